#include "trackformat/buffer.hpp"

#include "trackformat/system.hpp"

namespace camber {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20U;
constexpr std::size_t kLargeBlockBytes = 2 * kHugePageBytes;

} // namespace

void* allocateBuffer(std::size_t bytes) {
    if (bytes < kLargeBlockBytes) {
        return ::operator new(bytes);
    }
    void* const block = ::operator new (bytes, std::align_val_t{kHugePageBytes});
    // Faulting a mesh in by small pages takes longer than computing it.
    askForHugePages(block, bytes);
    return block;
}

void freeBuffer(void* block, std::size_t bytes) noexcept {
    if (bytes < kLargeBlockBytes) {
        ::operator delete(block);
    } else {
        ::operator delete (block, std::align_val_t{kHugePageBytes});
    }
}

} // namespace camber
