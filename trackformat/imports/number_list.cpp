#include "trackformat/imports/number_list.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace camber {

std::optional<double> NumberList::number() {
    double value = 0.0;
    const char* const begin = rest_.data() + (rest_.starts_with('+') ? 1 : 0);
    const std::from_chars_result result = std::from_chars(begin, rest_.data() + rest_.size(), value);
    if (result.ec != std::errc() || !std::isfinite(value)) {
        return {};
    }
    pass(result.ptr - rest_.data());
    return value;
}

void NumberList::pass(std::size_t count) {
    rest_.remove_prefix(count);
    skipSpaces();
    passedComma_ = rest_.starts_with(',');
    rest_.remove_prefix(passedComma_ ? 1 : 0);
    skipSpaces();
}

void NumberList::skipSpaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f"), rest_.size()));
}

std::optional<double> parseLoneNumber(std::string_view text) {
    NumberList list(text);
    const std::optional<double> value = list.number();
    return list.atEnd() ? value : std::nullopt;
}

} // namespace camber
