#include "trackformat/elevation/tiff_image.hpp"

#include "trackformat/buffer.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"
#include "trackformat/lazy_library.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <xtiffio.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <istream>

namespace camber {
namespace {

constexpr std::uint32_t kMaxTiffSide = 100'000'000;

struct LibTiff {
    LazyLibrary library = {CAMBER_LIBTIFF, "GeoTIFF files"};
    CAMBER_LAZY_FUNCTION(library, TIFFSetErrorHandler);
    CAMBER_LAZY_FUNCTION(library, TIFFSetWarningHandler);
    CAMBER_LAZY_FUNCTION(library, TIFFClose);
    CAMBER_LAZY_FUNCTION(library, TIFFGetField);
    CAMBER_LAZY_FUNCTION(library, TIFFGetFieldDefaulted);
    CAMBER_LAZY_FUNCTION(library, TIFFFindField);
    CAMBER_LAZY_FUNCTION(library, TIFFFieldPassCount);
    CAMBER_LAZY_FUNCTION(library, TIFFFieldReadCount);
    CAMBER_LAZY_FUNCTION(library, TIFFIsCODECConfigured);
    CAMBER_LAZY_FUNCTION(library, TIFFIsTiled);
    CAMBER_LAZY_FUNCTION(library, TIFFGetStrileByteCountWithErr);
    CAMBER_LAZY_FUNCTION(library, TIFFReadEncodedStrip);
    CAMBER_LAZY_FUNCTION(library, TIFFReadEncodedTile);
    LazyLibrary geoLibrary = {CAMBER_LIBGEOTIFF, "GeoTIFF files"};
    CAMBER_LAZY_FUNCTION(geoLibrary, XTIFFClientOpen);

    /// Or it would print to the terminal.
    LibTiff() {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
    }
};

const LibTiff& libTiff() {
    static const LibTiff functions;
    return functions;
}

[[noreturn]] void refuseDamagedTiff() {
    throw Error("the file is not a TIFF, or is damaged or cut short; download or copy it again");
}

tmsize_t readTiffStream(thandle_t handle, void* to, tmsize_t count) {
    return static_cast<std::istream*>(handle)->rdbuf()->sgetn(static_cast<char*>(to), count);
}

toff_t seekTiffStream(thandle_t handle, toff_t offset, int from) {
    const std::ios::seekdir way = from == SEEK_SET ? std::ios::beg : from == SEEK_CUR ? std::ios::cur : std::ios::end;
    return static_cast<std::istream*>(handle)->rdbuf()->pubseekoff(static_cast<std::streamoff>(offset), way,
                                                                   std::ios::in);
}

toff_t sizeOfTiffStream(thandle_t handle) {
    const toff_t place = seekTiffStream(handle, 0, SEEK_CUR);
    const toff_t size = seekTiffStream(handle, 0, SEEK_END);
    seekTiffStream(handle, place, SEEK_SET);
    return size;
}

TIFF* openTiff(std::istream& file) {
    // 'm' maps nothing into memory, and 'O' reads the list of tiles only as far as it is needed.
    return libTiff().XTIFFClientOpen(
        "", "rmO", &file, readTiffStream, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seekTiffStream,
        [](thandle_t) { return 0; }, sizeOfTiffStream, nullptr, nullptr);
}

template <typename Sample>
void convertSamples(const char* samples, std::size_t stride, const HeightCoding& coding, std::span<float> heights) {
    // The mark is written in decimal, and must be rounded as the samples were.
    const double noData = std::is_same_v<Sample, float> ? heightAsFloat(coding.noData) : coding.noData;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        Sample sample;
        std::memcpy(&sample, samples + i * stride, sizeof sample);
        heights[i] = sample == noData ? kVoid : heightAsFloat(sample * coding.scale + coding.offset);
    }
}

} // namespace

template <typename Number>
Number TiffImage::field(std::uint32_t tag) const {
    Number value = 0;
    libTiff().TIFFGetFieldDefaulted(handle(), tag, &value);
    return value;
}

/// How a list is handed over depends on whether this release of libtiff knows the tag.
template <typename Item>
std::span<const Item> TiffImage::list(std::uint32_t tag, int type) const {
    const LibTiff& lib = libTiff();
    const TIFFField* const known = lib.TIFFFindField(handle(), tag, static_cast<TIFFDataType>(type));
    const Item* items = nullptr;
    std::uint32_t count = 0;
    if (known == nullptr) {
        return {};
    }
    if (lib.TIFFFieldPassCount(known) == 0) {
        const char* letters = nullptr;
        if (type == TIFF_ASCII && lib.TIFFGetField(handle(), tag, &letters) != 0 && letters != nullptr) {
            return {reinterpret_cast<const Item*>(letters), std::strlen(letters)};
        }
    } else if (lib.TIFFFieldReadCount(known) == TIFF_VARIABLE2) {
        lib.TIFFGetField(handle(), tag, &count, &items);
    } else {
        std::uint16_t shortCount = 0;
        lib.TIFFGetField(handle(), tag, &shortCount, &items);
        count = shortCount;
    }
    return {items, items == nullptr ? 0 : count};
}

TiffImage::TiffImage(std::istream& file) : tiff_(openTiff(file), libTiff().TIFFClose) {
    if (!tiff_) {
        refuseDamagedTiff();
    }
    readSampleFormat();
    const glm::uvec2 size = {field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), field<std::uint32_t>(TIFFTAG_IMAGELENGTH)};
    const glm::uvec2 block =
        libTiff().TIFFIsTiled(handle()) != 0
            ? glm::uvec2(field<std::uint32_t>(TIFFTAG_TILEWIDTH), field<std::uint32_t>(TIFFTAG_TILELENGTH))
            : glm::uvec2(size.x, std::min(size.y, field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP)));
    if (std::min({size.x, size.y, block.x, block.y}) == 0) {
        refuseDamagedTiff();
    }
    if (std::max(size.x, size.y) > kMaxTiffSide ||
        static_cast<double>(block.x) * block.y * static_cast<double>(pixelBytes_) > kMaxInputBytes) {
        throw Error("the file is over the limit of 100,000,000 cells a side, or of 256 MiB in one unpacked strip or "
                    "tile; cut it up, as with 'gdal_translate -co TILED=YES'");
    }
    size_ = size;
    blockSize_ = block;
}

void TiffImage::readSampleFormat() {
    struct Format {
        int kind;
        int bits;
        Converter convert;
    };
    static constexpr std::array<Format, 8> kFormats = {{{SAMPLEFORMAT_UINT, 8, convertSamples<std::uint8_t>},
                                                        {SAMPLEFORMAT_UINT, 16, convertSamples<std::uint16_t>},
                                                        {SAMPLEFORMAT_UINT, 32, convertSamples<std::uint32_t>},
                                                        {SAMPLEFORMAT_INT, 8, convertSamples<std::int8_t>},
                                                        {SAMPLEFORMAT_INT, 16, convertSamples<std::int16_t>},
                                                        {SAMPLEFORMAT_INT, 32, convertSamples<std::int32_t>},
                                                        {SAMPLEFORMAT_IEEEFP, 32, convertSamples<float>},
                                                        {SAMPLEFORMAT_IEEEFP, 64, convertSamples<double>}}};
    if (field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) > PHOTOMETRIC_MINISBLACK) {
        throw Error("the file is a picture in colour, not heights; download the elevation model (DEM or DTM) itself");
    }
    const int bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int kind = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const auto format =
        std::ranges::find_if(kFormats, [&](const Format& known) { return known.kind == kind && known.bits == bits; });
    if (format == kFormats.end() || libTiff().TIFFIsCODECConfigured(field<std::uint16_t>(TIFFTAG_COMPRESSION)) == 0) {
        throw Error(
            fmt::format("the file's {}-bit numbers are stored or compressed in a way that Camber does not read; "
                        "convert it, as with 'gdal_translate -ot Float32'",
                        bits));
    }
    convert_ = format->convert;
    const bool areBandsMixed = field<std::uint16_t>(TIFFTAG_PLANARCONFIG) != PLANARCONFIG_SEPARATE;
    pixelBytes_ =
        static_cast<std::size_t>(bits / 8) * (areBandsMixed ? field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) : 1);
}

std::span<const double> TiffImage::numbers(std::uint32_t tag) const {
    return list<double>(tag, TIFF_DOUBLE);
}

std::string_view TiffImage::text(std::uint32_t tag) const {
    const std::span<const char> letters = list<char>(tag, TIFF_ASCII);
    const std::string_view whole(letters.data(), letters.size());
    return whole.substr(0, whole.find('\0'));
}

void TiffImage::read(const CellWindow& window, const HeightCoding& coding, const RowSink& sink) const {
    const LibTiff& lib = libTiff();
    const CellWindow wanted = window.within({{0, 0}, size_});
    const CellWindow blocks = {wanted.low / blockSize_, (wanted.high + blockSize_ - 1) / blockSize_};
    // A strip is unpacked from edge to edge, and with all of its bands.
    requireElevationCellsInLimits(blocks.cellCount() * blockSize_.x * blockSize_.y *
                                  std::max(1.0, static_cast<double>(pixelBytes_) / sizeof(double)));
    const bool isTiled = lib.TIFFIsTiled(handle()) != 0;
    const std::uint32_t blocksAcross = (size_.x + blockSize_.x - 1) / blockSize_.x;
    const std::size_t rowBytes = pixelBytes_ * blockSize_.x;
    Buffer<char> bytes(rowBytes * blockSize_.y);
    std::vector<float> heights;
    for (glm::ivec2 block = blocks.low; block.y < blocks.high.y; ++block.y) {
        for (block.x = blocks.low.x; block.x < blocks.high.x; ++block.x) {
            const std::uint32_t index = block.y * blocksAcross + block.x;
            int failed = 0;
            if (lib.TIFFGetStrileByteCountWithErr(handle(), index, &failed) == 0 && failed == 0) {
                continue; // A sparse file leaves out what is all void.
            }
            const glm::ivec2 first = block * blockSize_;
            const CellWindow part = wanted.within({first, first + blockSize_});
            const tmsize_t count = (isTiled ? lib.TIFFReadEncodedTile : lib.TIFFReadEncodedStrip)(
                handle(), index, bytes.data(), static_cast<tmsize_t>(bytes.size()));
            if (count < static_cast<tmsize_t>(rowBytes * (part.high.y - first.y))) {
                refuseDamagedTiff();
            }
            heights.resize(part.high.x - part.low.x);
            for (int row = part.low.y; row < part.high.y; ++row) {
                convert_(&bytes[rowBytes * (row - first.y) + pixelBytes_ * (part.low.x - first.x)], pixelBytes_, coding,
                         heights);
                sink({part.low.x, row}, heights);
            }
        }
    }
}

} // namespace camber
