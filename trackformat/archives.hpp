#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct zip;

// Packing and unpacking, in memory. Unpacking throws Error if the bytes are damaged or would unpack to over `maxBytes`.
namespace camber {

[[nodiscard]] bool isZip(std::string_view bytes);
[[nodiscard]] bool isGzip(std::string_view bytes);

[[nodiscard]] std::string gunzip(std::string_view bytes, std::size_t maxBytes);

struct PackedFile {
    std::string name; ///< With / between folders.
    std::string bytes;
};

[[nodiscard]] std::string formatZip(const std::vector<PackedFile>& files);

class ZipArchive {
public:
    /// The bytes must outlive this.
    explicit ZipArchive(std::string_view bytes);

    /// Each entry's path inside the archive.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] std::string unpack(std::size_t index, std::size_t maxBytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<std::string> names_;
};

} // namespace camber
