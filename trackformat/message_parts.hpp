#pragma once

#include <string_view>

namespace camber {

/// The two halves of "what is wrong; what to do". They point into the message.
struct MessageParts {
    std::string_view fault = {};
    std::string_view cure = {}; ///< May be empty.
};

/// Cuts at the last semicolon, since the fault may quote the user's own text.
[[nodiscard]] constexpr MessageParts splitMessage(std::string_view message) {
    const std::size_t cut = message.rfind("; ");
    return cut == std::string_view::npos ? MessageParts{message}
                                         : MessageParts{message.substr(0, cut), message.substr(cut + 2)};
}

} // namespace camber
