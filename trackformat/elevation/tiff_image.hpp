#pragma once

#include "trackformat/elevation/raster.hpp"

#include <iosfwd>

struct tiff;

namespace camber {

/// How a file's numbers become metres.
struct HeightCoding {
    double noData = kVoid;
    double scale = 1.0;
    double offset = 0.0; ///< m
};

/// The first band of a TIFF file's first image, through libtiff. Throws Error.
class TiffImage {
public:
    /// The stream must outlive this.
    explicit TiffImage(std::istream& file);

    [[nodiscard]] tiff* handle() const { return tiff_.get(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// A tag's value; empty if the file has none of that type.
    [[nodiscard]] std::span<const double> numbers(std::uint32_t tag) const;
    [[nodiscard]] std::string_view text(std::uint32_t tag) const;

    /// Unpacks only the tiles or strips that the window touches.
    void read(const CellWindow& window, const HeightCoding& coding, const RowSink& sink) const;

private:
    using Converter = void (*)(const char* samples, std::size_t stride, const HeightCoding&, std::span<float> heights);

    template <typename Number>
    [[nodiscard]] Number field(std::uint32_t tag) const;
    template <typename Item>
    [[nodiscard]] std::span<const Item> list(std::uint32_t tag, int type) const;
    void readSampleFormat();

    std::unique_ptr<tiff, void (*)(tiff*)> tiff_;
    glm::ivec2 size_ = {0, 0};
    glm::ivec2 blockSize_ = {0, 0}; ///< Of a tile or a strip.
    std::size_t pixelBytes_ = 0;
    Converter convert_ = nullptr;
};

} // namespace camber
