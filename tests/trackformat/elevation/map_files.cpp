#include "tests/trackformat/elevation/map_files.hpp"

#include <geotiff.h>
#include <png.h>
#include <xtiffio.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace camber::test {
namespace {

void appendBigEndian(std::string& bytes, long value) {
    bytes += static_cast<char>(value >> 8);
    bytes += static_cast<char>(value);
}

void setTextTag(TIFF* tiff, std::uint32_t tag, const std::string& text) {
    static std::array<char, 5> name = {"GDAL"};
    const TIFFFieldInfo field = {tag, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()};
    if (!text.empty()) {
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, tag, text.c_str());
    }
}

void describeTiff(TIFF* tiff, const TiffPlan& plan) {
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, plan.size.x);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, plan.size.y);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, plan.isFloat ? 32 : 16);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, plan.isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_INT);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, plan.compression);
    const std::array<double, 3> scale = {plan.cell, plan.cell, 0.0};
    const std::array<double, 6> tiePoint = {0.0, 0.0, 0.0, plan.northWest.x, plan.northWest.y, 0.0};
    TIFFSetField(tiff, TIFFTAG_GEOPIXELSCALE, 3, scale.data());
    TIFFSetField(tiff, TIFFTAG_GEOTIEPOINTS, 6, tiePoint.data());
    setTextTag(tiff, 42112, plan.gdalMetadata);
    setTextTag(tiff, 42113, plan.noData);
    GTIF* const keys = GTIFNew(tiff);
    for (const auto& [key, code] : plan.keys) {
        GTIFKeySet(keys, static_cast<geokey_t>(key), TYPE_SHORT, 1, code);
    }
    for (const auto& [key, number] : plan.numberKeys) {
        GTIFKeySet(keys, static_cast<geokey_t>(key), TYPE_DOUBLE, 1, number);
    }
    GTIFWriteKeys(keys);
    GTIFFree(keys);
}

std::string tiffBlock(const TiffPlan& plan, glm::ivec2 first, glm::ivec2 size, const CellHeights& heights) {
    std::string bytes;
    for (int row = first.y; row < first.y + size.y; ++row) {
        for (int column = first.x; column < first.x + size.x; ++column) {
            const float real = static_cast<float>(heights(column, row));
            const std::int16_t whole = plan.isFloat ? std::int16_t{0} : static_cast<std::int16_t>(std::lround(real));
            bytes.append(plan.isFloat ? reinterpret_cast<const char*>(&real) : reinterpret_cast<const char*>(&whole),
                         plan.isFloat ? 4 : 2);
        }
    }
    return bytes;
}

} // namespace

std::string hgtFile(int side, const CellHeights& heights) {
    std::string bytes(std::size_t{2} * side * side, '\0');
    char* next = bytes.data();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const long height = std::lround(heights(column, row));
            *next++ = static_cast<char>(height >> 8);
            *next++ = static_cast<char>(height);
        }
    }
    return bytes;
}

std::string pngFile(glm::ivec2 size, const CellHeights& heights, bool interlaced) {
    std::vector<std::string> rows(size.y);
    std::vector<png_bytep> pointers;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            appendBigEndian(rows[row], std::lround(65535.0 * heights(column, row)));
        }
        pointers.push_back(reinterpret_cast<png_bytep>(rows[row].data()));
    }
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(reinterpret_cast<const char*>(data), count);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, size.x, size.y, 16, PNG_COLOR_TYPE_GRAY,
                 interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_gAMA(png, info, 0.45455); // As painting programs write it. It must change no height.
    png_set_rows(png, info, pointers.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string zipFile(const std::map<std::string, std::string>& entries) {
    const Sandbox sandbox;
    zip_t* const archive = zip_open(sandbox.path("a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : entries) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return sandbox.read("a.zip");
}

std::string gzipFile(const std::string& bytes) {
    const Sandbox sandbox;
    gzFile file = gzopen(sandbox.path("a.gz").c_str(), "wb1");
    gzwrite(file, bytes.data(), bytes.size());
    gzclose(file);
    return sandbox.read("a.gz");
}

std::string tiffFile(const TiffPlan& plan, const CellHeights& heights) {
    constexpr int kStripRows = 7;
    const Sandbox sandbox;
    TIFF* const tiff = XTIFFOpen(sandbox.path("a.tif").c_str(), plan.isFloat ? "w" : "wb");
    describeTiff(tiff, plan);
    if (plan.tileSide == 0) {
        TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, kStripRows);
        for (int row = 0; row < plan.size.y; row += kStripRows) {
            std::string bytes =
                tiffBlock(plan, {0, row}, {plan.size.x, std::min(kStripRows, plan.size.y - row)}, heights);
            TIFFWriteEncodedStrip(tiff, row / kStripRows, bytes.data(), std::ssize(bytes));
        }
    } else {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, plan.tileSide);
        TIFFSetField(tiff, TIFFTAG_TILELENGTH, plan.tileSide);
        for (int row = 0; row < std::min(plan.size.y, plan.written.y); row += plan.tileSide) {
            for (int column = 0; column < std::min(plan.size.x, plan.written.x); column += plan.tileSide) {
                std::string bytes = tiffBlock(plan, {column, row}, glm::ivec2(plan.tileSide), heights);
                TIFFWriteEncodedTile(tiff, TIFFComputeTile(tiff, column, row, 0, 0), bytes.data(), std::ssize(bytes));
            }
        }
    }
    XTIFFClose(tiff);
    return sandbox.read("a.tif");
}

} // namespace camber::test
