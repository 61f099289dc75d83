#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <type_traits>

namespace camber {

/// The games' binary files are little-endian, with no padding.
template <typename... Values>
void put(std::string& bytes, const Values&... values) {
    static_assert(std::endian::native == std::endian::little && (std::is_trivially_copyable_v<Values> && ...));
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
}

inline void putCount(std::string& bytes, std::size_t count) {
    put(bytes, static_cast<std::int32_t>(count));
}

} // namespace camber
