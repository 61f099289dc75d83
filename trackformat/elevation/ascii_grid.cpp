// ESRI's ASCII grid: a few lines of `name value`, then the heights, the northern row first.

#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace camber {
namespace {

constexpr std::array<std::string_view, 10> kGridKeys = {
    "ncols", "nrows", "xllcorner", "yllcorner", "xllcenter", "yllcenter", "cellsize", "dx", "dy", "nodata_value"};
constexpr std::size_t kMaxPrjBytes = 65'536;

/// The words of a text, one by one.
class GridWords {
public:
    explicit GridWords(std::string_view text) : text_(text) { advance(); }

    /// Empty at the end.
    [[nodiscard]] std::string_view word() const { return text_.substr(start_, end_ - start_); }
    [[nodiscard]] Place place() const { return {.line = line_}; }

    void advance() {
        for (start_ = end_; start_ < text_.size() && isSpace(text_[start_]); ++start_) {
            line_ += text_[start_] == '\n' ? 1 : 0;
        }
        for (end_ = start_; end_ < text_.size() && !isSpace(text_[end_]);) {
            ++end_;
        }
    }

    [[nodiscard]] double number() const {
        double value = 0.0;
        if (const std::from_chars_result read = std::from_chars(&text_[start_], text_.data() + end_, value);
            read.ec == std::errc() && read.ptr == text_.data() + end_) {
            return value;
        }
        // ArcGIS writes decimal commas where the desktop has them, and never groups digits.
        if (const std::optional<double> typed = parseTypedNumber(word(), {.comma = true})) {
            return *typed;
        }
        throw Error(fmt::format("{} is not a number; an .asc grid has numbers with spaces between", inQuotes(word())),
                    place());
    }

private:
    /// DOS ended a text with 0x1A.
    static bool isSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }

    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    int line_ = 1;
};

class GridHeader {
public:
    explicit GridHeader(GridWords& words) {
        while (const std::optional<std::size_t> key = indexOfWord(kGridKeys, words.word())) {
            words.advance();
            if (words.word().empty()) {
                break;
            }
            values_[kGridKeys[*key]] = words.number();
            words.advance();
        }
        end_ = words.place();
    }

    [[nodiscard]] bool has(std::string_view key) const { return values_.contains(key); }

    [[nodiscard]] double at(std::string_view key) const {
        if (!has(key)) {
            throw Error(fmt::format("the header has no '{}'; an ESRI grid starts with ncols, nrows, xllcorner, "
                                    "yllcorner and cellsize, each with its number",
                                    key),
                        end_);
        }
        return values_.at(key);
    }

    [[nodiscard]] int count(std::string_view key) const {
        if (!(at(key) >= 1.0 && at(key) <= 1e8 && at(key) == std::floor(at(key)))) {
            throw Error(fmt::format("'{}' is {}; give a whole number from 1 to 100,000,000", key, at(key)));
        }
        return static_cast<int>(at(key));
    }

    [[nodiscard]] MapGrid grid() const {
        const glm::ivec2 size = {count("ncols"), count("nrows")};
        const glm::dvec2 cell = has("dx") ? glm::dvec2{at("dx"), at("dy")} : glm::dvec2(at("cellsize"));
        if (!(cell.x > 0.0 && cell.y > 0.0)) {
            throw Error("the cells' size is not above zero; correct 'cellsize'");
        }
        const double west = has("xllcenter") ? at("xllcenter") : at("xllcorner") + cell.x / 2.0;
        const double south = has("yllcenter") ? at("yllcenter") : at("yllcorner") + cell.y / 2.0;
        return {.size = size,
                .firstMiddle = {west, south + cell.y * (size.y - 1)},
                .steps = {cell.x, 0.0, 0.0, -cell.y},
                .cureForNoSystem = "if the grid is on a map, put its .prj file beside it"};
    }

private:
    std::map<std::string_view, double> values_;
    Place end_;
};

MapSystem systemOfPrj(std::string_view bytes) {
    const std::string text = decodeText(bytes.substr(0, kMaxPrjBytes));
    if (bytes.size() > kMaxPrjBytes || text.find('[') == std::string::npos) {
        throw Error("the .prj file beside it is not well-known text (WKT) of up to 64 KiB; write it again, as with "
                    "'gdalsrsinfo -o wkt_esri'");
    }
    return MapSystem::fromWkt(std::string(trimmed(text, " \t\r\n")));
}

/// Every height is counted, since one too few or too many would shift all the rest. Only the window's are read.
void readGridHeights(GridWords words, glm::ivec2 size, double noData, double unit, const CellWindow& window,
                     const RowSink& sink) {
    const CellWindow part = window.within({{0, 0}, size});
    std::vector<float> heights;
    for (int row = 0; row < size.y; ++row) {
        heights.clear();
        for (int column = 0; column < size.x; ++column, words.advance()) {
            if (words.word().empty()) {
                throw Error(fmt::format("the heights end in row {} of {}; the file may have been cut short, so copy it "
                                        "again",
                                        row + 1, size.y),
                            words.place());
            }
            if (row >= part.low.y && row < part.high.y && column >= part.low.x && column < part.high.x) {
                const double value = words.number();
                heights.push_back(value == noData ? kVoid : heightAsFloat(value * unit));
            }
        }
        sink({part.low.x, row}, heights);
    }
    if (!words.word().empty()) {
        throw Error(
            fmt::format("{} follows the last of the {} by {} heights; correct 'ncols' and 'nrows', or remove it",
                        inQuotes(words.word()), size.x, size.y),
            words.place());
    }
}

} // namespace

Elevation parseAsciiGrid(std::string_view bytes, std::string_view prj, const ElevationSite& site,
                         const ElevationOptions& options) {
    const std::string text = decodeText(bytes);
    GridWords words(text);
    const GridHeader header(words);
    MapGrid grid = header.grid();
    if (!trimmed(prj, " \t\r\n").empty()) {
        grid.system = systemOfPrj(prj);
    }
    const double noData = header.has("nodata_value") ? header.at("nodata_value") : kVoid;
    const double unit = heightUnitOf(grid, options, std::nullopt);
    grid.read = [&](const CellWindow& window, const RowSink& sink) {
        readGridHeights(words, grid.size, noData, unit, window, sink);
    };
    return sampleMapGrid(grid, site);
}

} // namespace camber
