#pragma once

#include <cstdlib>
#include <string>

namespace camber::test {

/// For the size or the first seed of a sweep, which is small unless a variable asks for more.
[[nodiscard]] inline unsigned numberFromEnvironment(const char* variable, unsigned otherwise) {
    const char* const text = std::getenv(variable);
    return text != nullptr ? static_cast<unsigned>(std::stoul(text)) : otherwise;
}

} // namespace camber::test
