#pragma once

#include "trackformat/data/lines.hpp"
#include "trackformat/data_file.hpp"

#include <set>

namespace camber::data {

/// What the readers of a file's parts share: the result so far, the line in hand, and comments that await a line.
class Reading {
public:
    Reading(std::string fileName, CommaHabits commaHabits) : file(std::move(fileName)), habits(commaHabits) {}

    /// Of the key or attribute on the line in hand. The same fault is told once.
    void warn(const std::string& fault, const std::string& cure, const std::string& code = "unknown-key");
    /// `kind` is "key" or "attribute".
    void warnOfUnknown(std::string_view kind, std::string_view word, std::string_view guess);
    /// `reason` is an Error's message.
    void warnOfIgnoredValue(std::string_view reason);

    void keepComment(std::string_view comment);
    /// Keeps a label such as "Turn 3", but not a row's number.
    void keepLabel(std::string_view label);
    /// The comments above the line in hand. Those above the first line open the layout instead.
    [[nodiscard]] std::string takeComments();

    /// Fills `cells`. Throws an Error with no place if the row has no one reading.
    void split(std::string_view row);

    std::string file;
    CommaHabits habits;
    Layout layout;
    std::vector<Warning> warnings;
    int line = 0;
    std::vector<std::string_view> cells;
    std::string comments; ///< Waiting for the line that they stand above.
    bool begun = false;   ///< Something other than comments has been read.

private:
    std::set<std::string> warned_;
};

/// Adds a line's own comment after whatever of its row had to be kept as one.
void appendComment(std::string& kept, std::string_view comment);

/// From east, north and height.
[[nodiscard]] inline glm::dvec3 upright(const glm::dvec3& typed) {
    return {typed.x, typed.z, 0.0 - typed.y};
}

} // namespace camber::data
