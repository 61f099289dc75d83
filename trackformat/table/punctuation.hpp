#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace camber::table {

enum class TextKind : std::uint8_t { TypedRow, CsvNumber, CsvName };

/// The text with word processors' dashes, quotes and spaces made plain. The result may point into `storage`.
[[nodiscard]] std::string_view plainPunctuation(std::string_view text, std::string& storage,
                                                TextKind kind = TextKind::TypedRow);

} // namespace camber::table
