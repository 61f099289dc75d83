#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace camber {

/// FNV-1a. Unlike std::hash, it is the same in every build, so it can name files.
class Hash {
public:
    /// The values must have no padding.
    template <typename T>
    void addAll(std::span<const T> values) {
        for (const std::byte byte : std::as_bytes(values)) {
            value_ = (value_ ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001b3U;
        }
    }

    template <typename... T>
    void add(const T&... values) {
        (addAll(std::span<const T>(&values, 1)), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325U;
};

} // namespace camber
