// KML 2.2 and 2.3: lines, rings and recorded tracks. https://www.ogc.org/standard/kml/

#include "trackformat/archives.hpp"
#include "trackformat/error.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

class KmlReader {
public:
    explicit KmlReader(std::string_view bytes) : xml_(bytes, "kml") {}

    SourceFile read() {
        try {
            file_.name = readContainer();
        } catch (const XmlCutOff& cut) {
            if (times_.empty()) { // Only a recording is of use without its end.
                throw;
            }
            endLine(file_.paths.back().points);
            keepIfCutOff(file_, cut);
        }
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
                endLine(path.points);
            } else if (xml_.is("altitudeMode")) { // A polygon's.
                readAltitudeMode();
            } else if (xml_.is("LookAt") || xml_.is("Camera") || xml_.is("Region") || xml_.is("Point")) {
                xml_.skip();
            } else {
                readContainer();
            }
        }
        return name;
    }

    void readPlacemark() {
        const std::size_t first = file_.paths.size();
        isClamped_ = true;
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
            } else if (xml_.is("when")) {
                whenBudget_.countPoints();
                times_.push_back(parseClockTime(trimmed(xml_.text(), kWhitespace)));
            } else if (xml_.is("altitudeMode")) {
                readAltitudeMode();
            } else if (xml_.is("Track")) {
                readLineInto(points);
            } else {
                xml_.skip();
            }
        }
    }

    void readAltitudeMode() { isClamped_ = xml_.text().find("clamp") != std::string::npos; }

    /// On a line that is clamped to the ground, Google Earth writes 0 for each point that has been moved or added.
    void endLine(std::vector<SourcePoint>& points) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            double& height = points[i].position.y;
            height = isClamped_ && height == 0.0 ? kMissing : height;
            points[i].time = times_.size() == points.size() ? times_[i] : std::nullopt;
        }
        times_.clear();
    }

    /// A line has many tuples, each "longitude,latitude[,height]"; a track's `coord` has one, with spaces for commas.
    void readTuplesInto(std::vector<SourcePoint>& points, const std::string& text, bool commasJoin, int line) {
        if (points.empty()) {
            reservePoints(points, countOccurrences(text, ",") / 2);
        }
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
    bool isClamped_ = true;
    std::vector<std::optional<double>> times_; ///< Of the line that is being read.
    PointBudget whenBudget_;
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

SourceFile parseKmz(std::string_view bytes) {
    if (!isZip(bytes)) { // Some programs only change the extension.
        return parseKml(bytes);
    }
    const ZipArchive archive(bytes);
    std::vector<std::string> names = archive.names();
    // The document is the first that lies in no folder. macOS adds a hidden namesake of each file.
    const auto rank = [](const std::string& name) {
        const bool isKml = lowerCase(name).ends_with(".kml") && !name.starts_with("__MACOSX/");
        return isKml ? static_cast<std::size_t>(std::ranges::count(name, '/')) : std::string::npos;
    };
    const auto takeDocument = [&]() -> std::optional<std::string> {
        const std::vector<std::string>::iterator name = std::ranges::min_element(names, {}, rank);
        if (name == names.end() || rank(*name) == std::string::npos) {
            return {};
        }
        name->clear();
        return archive.unpack(name - names.begin(), kMaxUnpackedKmlBytes);
    };
    const std::optional<std::string> document = takeDocument();
    if (!document) {
        throw Error("the archive holds no .kml file; save the path again from Google Earth");
    }
    // GDAL's document is only a link to its layer's file.
    const bool isLink =
        document->find("<NetworkLink") != std::string::npos && document->find("coord") == std::string::npos;
    const std::optional<std::string> layer = isLink ? takeDocument() : std::nullopt;
    return parseKml(layer ? *layer : *document);
}

} // namespace camber
