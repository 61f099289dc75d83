#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace camber {

/// Memory for a Buffer, in huge pages where the block is large and the system has them.
[[nodiscard]] void* allocateBuffer(std::size_t bytes);
void freeBuffer(void* block, std::size_t bytes) noexcept;

template <typename T>
struct BufferAllocator {
    using value_type = T;

    BufferAllocator() = default;
    template <typename U>
    BufferAllocator(const BufferAllocator<U>& /*other*/) {}

    [[nodiscard]] T* allocate(std::size_t count) { return static_cast<T*>(allocateBuffer(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { freeBuffer(block, count * sizeof(T)); }
    void construct(T* element) { ::new (static_cast<void*>(element)) T; }
    bool operator==(const BufferAllocator&) const = default;
};

/// A vector whose resize() leaves numbers unset: zeroing a large mesh would cost as much as filling it.
template <typename T>
using Buffer = std::vector<T, BufferAllocator<T>>;

} // namespace camber
