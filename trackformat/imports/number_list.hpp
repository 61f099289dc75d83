#pragma once

#include <optional>
#include <string_view>

namespace camber {

/// Reads numbers as XML formats write them: with a decimal point, between spaces or commas, or packed as in "1.5.5-2".
class NumberList {
public:
    explicit NumberList(std::string_view text) : rest_(text) { skipSpaces(); }

    /// The next finite number, and the spaces and one comma after it; nothing, and no move, if none comes next.
    [[nodiscard]] std::optional<double> number();
    /// Passes `count` characters and what number() would pass after them.
    void pass(std::size_t count = 1);

    [[nodiscard]] bool passedComma() const { return passedComma_; }
    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    void skipSpaces();

    std::string_view rest_;
    bool passedComma_ = false;
};

/// The finite number that is all of the text, but for spaces round it.
[[nodiscard]] std::optional<double> parseLoneNumber(std::string_view text);

} // namespace camber
