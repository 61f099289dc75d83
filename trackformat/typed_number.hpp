#pragma once

#include <optional>
#include <string_view>

namespace camber {

/// What a file's numbers show of its decimal mark. This decides whether 1,200 is more than a thousand.
struct DecimalMarks {
    bool point = false;
    bool comma = false;

    /// Learns from one number, such as 0.5 or 12,25. Other text teaches nothing.
    void notice(std::string_view number);
};

/// Reads 12, +1.5e3, .5, 1,5 or 1,200.5, with or without a unit of metres or degrees, whatever the locale. NaN and
/// infinity are read too. Nothing if the text is no number, or is ambiguous.
[[nodiscard]] std::optional<double> parseTypedNumber(std::string_view text, DecimalMarks marks = {});

/// Whether the text is a number such as 1,200 that `marks` do not settle.
[[nodiscard]] bool isAmbiguousNumber(std::string_view text, DecimalMarks marks);

/// Whether the word is "m", "deg" or the like.
[[nodiscard]] bool isUnit(std::string_view word);

} // namespace camber
