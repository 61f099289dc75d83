// A height map: a grey picture with north at the top.

#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstring>

namespace camber {
namespace {

constexpr png_uint_32 kMaxPngSide = 16'385;
constexpr int kPngChannels = 4;
constexpr int kPngWhite = 65'535;
/// A grey that was saved in colour may be a little off.
constexpr int kPngGreySlack = kPngWhite / 50;

/// Gives any PNG's rows as 16-bit red, green, blue and alpha, with no gamma applied: heights are not light.
class PngRows {
public:
    explicit PngRows(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(
              PNG_LIBPNG_VER_STRING, nullptr, [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
              [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
    }
    ~PngRows() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngRows(const PngRows&) = delete;
    PngRows& operator=(const PngRows&) = delete;

    /// Returns the picture's size.
    glm::ivec2 readHeader() {
        attempt([this] {
            png_set_read_fn(png_, &rest_, takeBytes);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
        const glm::uvec2 size = {png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
        if (std::max(size.x, size.y) > kMaxPngSide) {
            throw Error("the picture is over the limit of 16,385 pixels a side; scale it down");
        }
        attempt([this] {
            png_set_expand_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, kPngWhite, PNG_FILLER_AFTER);
            png_read_update_info(png_, info_);
        });
        row_.resize(png_get_rowbytes(png_, info_));
        return size;
    }

    [[nodiscard]] bool isInterlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }

    void readRow() {
        attempt([this] { png_read_row(png_, row_.data(), nullptr); });
    }

    /// From 0 for black to 1 for white; a transparent pixel is a void.
    [[nodiscard]] double greyAt(int pixel) const {
        const auto channel = [&](int index) { return png_get_uint_16(&row_[2 * (kPngChannels * pixel + index)]); };
        if (channel(3) == 0) {
            return kVoid;
        }
        if (std::abs(channel(0) - channel(1)) > kPngGreySlack || std::abs(channel(2) - channel(1)) > kPngGreySlack) {
            throw Error("the picture is in colour, so it is not a height map; save it as 16-bit grey");
        }
        return static_cast<double>(channel(1)) / kPngWhite;
    }

private:
    /// libpng reports a fault by jumping out of the call, which must therefore own nothing.
    template <typename Call>
    void attempt(const Call& call) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw Error("the file is not a PNG picture, or is damaged; export or copy it again");
        }
        call();
    }

    static void takeBytes(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > rest.size()) {
            png_error(png, "cut short");
        }
        std::memcpy(to, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    png_structp png_;
    png_infop info_;
    std::vector<png_byte> row_;
};

/// Reads the pixels that lie `step` apart from `first`: the whole picture, or one pass of an interlaced one.
void readPngPass(PngRows& rows, glm::ivec2 size, glm::ivec2 first, glm::ivec2 step, const ElevationOptions& options,
                 const RowSink& sink) {
    std::vector<float> heights(size.x, kVoid);
    for (int row = first.y; row < size.y && first.x < size.x; row += step.y) {
        rows.readRow();
        for (int column = first.x, pixel = 0; column < size.x; column += step.x, ++pixel) {
            heights[column] = heightAsFloat(*options.low + rows.greyAt(pixel) * (*options.high - *options.low));
        }
        sink({0, row}, heights);
    }
}

} // namespace

void requirePictureSize(const ElevationOptions& options) {
    if (!(options.width.value_or(0.0) > 0.0) || !options.low || !options.high) {
        throw Error("a picture does not say how large it is; add its width and the heights of black and white in "
                    "metres, as in 'width=2000 low=0 high=300' after its name and a semicolon");
    }
}

Elevation parseHeightPng(std::string_view bytes, const ElevationSite& site, const ElevationOptions& options) {
    requirePictureSize(options);
    PngRows rows(bytes);
    const glm::ivec2 size = rows.readHeader();
    const double cell = *options.width / size.x;
    const glm::dvec2 middle = {options.east.value_or(0.0), options.north.value_or(0.0)};
    const auto read = [&](const CellWindow&, const RowSink& sink) {
        if (!rows.isInterlaced()) {
            readPngPass(rows, size, {0, 0}, {1, 1}, options, sink);
            return;
        }
        for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
            readPngPass(rows, size, {PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)},
                        {PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)}, options, sink);
        }
    };
    return sampleLocalGrid({.size = size,
                            .firstMiddle = middle + 0.5 * cell * glm::dvec2(1 - size.x, size.y - 1),
                            .steps = {cell, 0.0, 0.0, -cell},
                            .cureForNoSystem = "raise 'width=', or move its middle with 'east=' and 'north='",
                            .read = read},
                           site);
}

} // namespace camber
