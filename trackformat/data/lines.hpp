#pragma once

#include "trackformat/typed_number.hpp"

#include <span>
#include <string>
#include <string_view>

namespace camber::data {

/// Drops form feeds and DOS's end-of-file marks from the line's ends, and makes spaces of those within it.
[[nodiscard]] std::string withoutPageMarks(std::string_view line);

/// A row cut after a label such as "1:", "2)" or "Turn 3:".
struct LabelledRow {
    std::string_view label; ///< May be empty.
    std::string_view row;
};

[[nodiscard]] LabelledRow splitLabel(std::string_view body);

/// As "A", "Turn 1" and "Start" are: before a colon and two numbers, they name a corner even among the keys.
[[nodiscard]] bool isLikeCornerName(std::string_view label);

/// Whether the cells are prose rather than a corner, even a mistyped one.
[[nodiscard]] bool isProse(std::span<const std::string_view> cells);

/// What the file as a whole shows of its commas.
struct CommaHabits {
    DecimalMarks marks = {};
    bool separate = false; ///< Some row parts its numbers by bare commas.
};

[[nodiscard]] CommaHabits commaHabitsOf(std::string_view text);

} // namespace camber::data
