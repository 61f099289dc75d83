#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace camber::data {

enum class LineKind : std::uint8_t { Other, Key, Count, Heading, CornerRow, GroundRow, ObjectRow };

/// What a line of a file stands for. Two spellings of one layout give their lines the same labels.
struct LineLabel {
    LineKind kind = LineKind::Other;
    std::size_t road = 0;  ///< 0 for the lap, and then the branches.
    std::size_t row = 0;   ///< Among those of its kind and road; for a heading, its Section.
    std::string name = {}; ///< A key's.

    bool operator==(const LineLabel&) const = default;
};

/// One for each line of decoded text. Throws Error as parseData() does.
[[nodiscard]] std::vector<LineLabel> labelLines(std::string_view text);

} // namespace camber::data
