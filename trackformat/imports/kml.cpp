// KML 2.2 and 2.3: lines, rings and recorded tracks. https://www.ogc.org/standard/kml/

#include "trackformat/error.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

class KmlReader {
public:
    explicit KmlReader(std::string_view bytes) : xml_(bytes, "kml") {}

    SourceFile read() {
        file_.name = readContainer();
        finishPaths(file_, "draw the road as a path or a polygon, since pins have no order");
        projectToMetres(file_.paths);
        return std::move(file_);
    }

private:
    /// Reads the lines inside an element, and returns its name.
    std::string readContainer() {
        std::string name;
        while (xml_.nextChild()) {
            if (xml_.is("name")) {
                name = xml_.text();
            } else if (xml_.is("Document")) {
                name = readContainer();
            } else if (xml_.is("Placemark")) {
                readPlacemark();
            } else if (xml_.is("LineString") || xml_.is("LinearRing") || xml_.is("Track") || xml_.is("MultiTrack")) {
                budget_.countPath();
                SourcePath& path = file_.paths.emplace_back(SourcePath{.line = xml_.line()});
                path.closed = xml_.is("LinearRing") ? std::optional(true) : std::nullopt;
                readLineInto(path.points);
            } else {
                readContainer();
            }
        }
        return name;
    }

    void readPlacemark() {
        const std::size_t first = file_.paths.size();
        const std::string id = oneLine(xml_.attribute("id"));
        const std::string name = oneLine(readContainer());
        for (std::size_t i = first; i < file_.paths.size(); ++i) {
            file_.paths[i].name = name;
            file_.paths[i].id = id;
        }
    }

    void readLineInto(std::vector<SourcePoint>& points) {
        while (xml_.nextChild()) {
            const int line = xml_.line();
            if (xml_.is("coordinates") || xml_.is("coord")) {
                const bool commasJoin = xml_.is("coordinates");
                readTuplesInto(points, xml_.text(), commasJoin, line);
            } else if (xml_.is("Track")) {
                readLineInto(points);
            } else {
                xml_.skip();
            }
        }
    }

    /// A line has many tuples, each "longitude,latitude[,height]"; a track's `coord` has one, with spaces for commas.
    void readTuplesInto(std::vector<SourcePoint>& points, const std::string& text, bool commasJoin, int line) {
        for (NumberList list(text); !list.atEnd();) {
            const std::string_view tuple = list.rest();
            const auto next = [&] { return list.passedComma() || !commasJoin ? list.number() : std::nullopt; };
            const std::optional<double> longitude = list.number();
            const std::optional<double> latitude = next();
            const std::optional<double> height = next();
            if (!longitude || !latitude) {
                throw Error(fmt::format("cannot read the coordinates at {}; write longitude,latitude,height for each "
                                        "point, with decimal points",
                                        inQuotes(tuple)),
                            {.line = line});
            }
            budget_.countPoints();
            points.push_back(pointInDegrees(*latitude, *longitude, height.value_or(kMissing), line));
        }
    }

    XmlReader xml_;
    PointBudget budget_;
    SourceFile file_;
};

/// A line of many tuples has one more than it has spaces between numbers. A pin's one tuple is not counted.
std::size_t countTuples(std::string_view bytes) {
    constexpr std::string_view kTag = "<coordinates>";
    std::size_t count = 0;
    for (std::size_t at = bytes.find(kTag); at != std::string_view::npos; at = bytes.find(kTag, at)) {
        const std::size_t before = count;
        char lastVisible = '>';
        for (at += kTag.size(); at < bytes.size() && bytes[at] != '<'; ++at) {
            if (bytes[at] > ' ') {
                count += bytes[at - 1] <= ' ' && isDigit(lastVisible) && bytes[at] != ',' ? 1 : 0;
                lastVisible = bytes[at];
            }
        }
        count += count > before ? 1 : 0;
    }
    return count;
}

} // namespace

SourceFile parseKml(std::string_view bytes) {
    requirePointCountInLimits(countTuples(bytes));
    return KmlReader(bytes).read();
}

} // namespace camber
