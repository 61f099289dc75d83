#include "smoother/program/protected_files.hpp"

#include "trackformat/error.hpp"

namespace camber {

void ProtectedFiles::add(const std::filesystem::path& file, std::string refusal) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    if (!missing) {
        bySize_.emplace(size, File{file, std::move(refusal)});
    }
}

void ProtectedFiles::requireReplaceable(const std::filesystem::path& output) const {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(output, missing);
    for (auto file = bySize_.lower_bound(size); file != bySize_.end() && file->first == size; ++file) {
        if (std::filesystem::equivalent(file->second.path, output, missing)) {
            throw Error(file->second.refusal);
        }
    }
}

} // namespace camber
