// GPX 1.0 and 1.1: tracks and routes. https://www.topografix.com/GPX/1/1/

#include "trackformat/error.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

class GpxReader {
public:
    explicit GpxReader(std::string_view bytes) : xml_(bytes, "gpx") {}

    SourceFile read() {
        readTopLevel();
        finishPaths(file_, "export a track or a route, since waypoints have no order");
        projectToMetres(file_.paths);
        return std::move(file_);
    }

private:
    void readTopLevel() {
        while (xml_.nextChild()) {
            if (xml_.is("trk") || xml_.is("rte")) {
                budget_.countPath();
                readPathInto(file_.paths.emplace_back(SourcePath{.line = xml_.line()}));
            } else if (xml_.is("name")) {
                file_.name = xml_.text();
            } else if (xml_.is("metadata")) {
                readTopLevel();
            } else {
                xml_.skip();
            }
        }
    }

    /// A track's segments are one line: a receiver starts a new one whenever it pauses or loses its fix.
    void readPathInto(SourcePath& path) {
        while (xml_.nextChild()) {
            if (xml_.is("trkpt") || xml_.is("rtept")) {
                readPointInto(path.points);
            } else if (xml_.is("trkseg")) {
                readPathInto(path);
            } else if (xml_.is("name")) {
                path.name = xml_.text();
            } else {
                xml_.skip();
            }
        }
    }

    void readPointInto(std::vector<SourcePoint>& points) {
        budget_.countPoints();
        const double latitude = numberIn(xml_.attribute("lat"), "latitude");
        points.push_back(pointInDegrees(latitude, numberIn(xml_.attribute("lon"), "longitude"), kMissing, xml_.line()));
        readDetailsOf(points.size() - 1, points);
    }

    void readDetailsOf(std::size_t point, std::vector<SourcePoint>& points) {
        while (xml_.nextChild()) {
            if (xml_.is("ele")) {
                // Loggers write an empty height, or NaN, while they have too few satellites.
                const std::string height = oneLine(xml_.text());
                points[point].position.y = height.empty() || height == "NaN" ? kMissing : numberIn(height, "height");
            } else if (xml_.is("rpt")) {
                readPointInto(points); // Garmin's programs keep the road between two route points here.
            } else if (xml_.is("extensions") || xml_.is("RoutePointExtension")) {
                readDetailsOf(point, points);
            } else {
                xml_.skip();
            }
        }
    }

    [[nodiscard]] double numberIn(const std::string& text, std::string_view what) const {
        NumberList list(text);
        const std::optional<double> value = list.number();
        if (!value || !list.atEnd()) {
            throw Error(fmt::format("a point's {} is {}; give a number with a decimal point", what,
                                    text.empty() ? "missing" : inQuotes(text)),
                        {.line = xml_.line()});
        }
        return *value;
    }

    XmlReader xml_;
    PointBudget budget_;
    SourceFile file_;
};

std::size_t countPointTags(std::string_view bytes) {
    std::size_t count = 0;
    for (std::size_t at = bytes.find('<'); at != std::string_view::npos; at = bytes.find('<', at + 1)) {
        count += bytes.substr(at).starts_with("<trkpt") || bytes.substr(at).starts_with("<rtept") ? 1 : 0;
    }
    return count;
}

} // namespace

SourceFile parseGpx(std::string_view bytes) {
    requirePointCountInLimits(countPointTags(bytes));
    return GpxReader(bytes).read();
}

} // namespace camber
