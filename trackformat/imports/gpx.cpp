// GPX 1.0 and 1.1: tracks and routes. https://www.topografix.com/GPX/1/1/

#include "trackformat/error.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/gpx_pieces.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/xml_reader.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace camber {
namespace {

class GpxReader {
public:
    GpxReader(std::string_view bytes, std::size_t pointCount) : xml_(bytes, "gpx"), pointCount_(pointCount) {}

    SourceFile read() {
        try {
            readTopLevel();
        } catch (const XmlCutOff& cut) {
            endTrack();
            keepIfCutOff(file_, cut);
        }
        finishPaths(file_, "export a track or a route, since waypoints have no order");
        std::ranges::move(joinResumedTracks(file_.paths), std::back_inserter(file_.paths));
        projectToMetres(file_.paths);
        return std::move(file_);
    }

private:
    void readTopLevel() {
        while (xml_.nextChild()) {
            if (xml_.is("trk") || xml_.is("rte")) {
                budget_.countPath();
                SourcePath& track = track_.emplace(SourcePath{.line = xml_.line()});
                reservePoints(track.points, file_.paths.empty() ? pointCount_ : 0); // Most files hold one.
                readPathInto(track);
                endTrack();
            } else if (xml_.is("name")) {
                file_.name = xml_.text();
            } else if (xml_.is("metadata")) {
                readTopLevel();
            } else {
                xml_.skip();
            }
        }
    }

    void endTrack() {
        if (!track_) {
            return;
        }
        std::vector<SourcePath> paths = pathsOfTrack(std::move(*track_), std::exchange(segmentStarts_, {0}));
        track_.reset();
        for (std::size_t i = 1; i < paths.size(); ++i) {
            budget_.countPath();
        }
        std::ranges::move(paths, std::back_inserter(file_.paths));
    }

    void readPathInto(SourcePath& path) {
        while (xml_.nextChild()) {
            if (xml_.is("trkpt") || xml_.is("rtept")) {
                readPointInto(path.points);
            } else if (xml_.is("trkseg")) {
                if (segmentStarts_.back() < path.points.size()) {
                    segmentStarts_.push_back(path.points.size());
                }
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
            } else if (xml_.is("time")) {
                points[point].time = parseClockTime(trimmed(xml_.text(), kWhitespace));
            } else if (xml_.is("hdop") && points[point].accuracy == 0.0) {
                points[point].accuracy = accuracyFrom({}, parseLoneNumber(xml_.text()));
            } else if (xml_.is("accuracy") || xml_.is("accuracy_horizontal") || xml_.is("hAcc")) {
                points[point].accuracy = accuracyFrom(parseLoneNumber(xml_.text()), {}); // Phone apps' extensions.
            } else if (xml_.is("rpt")) {
                readPointInto(points); // Garmin's programs keep the road between two route points here.
            } else if (xml_.is("extensions") || xml_.is("RoutePointExtension") || xml_.is("TrackPointExtension")) {
                readDetailsOf(point, points);
            } else {
                xml_.skip();
            }
        }
    }

    [[nodiscard]] double numberIn(const std::string& text, std::string_view what) const {
        const std::optional<double> value = parseLoneNumber(text);
        if (!value) {
            throw Error(fmt::format("a point's {} is {}; give a number with a decimal point", what,
                                    text.empty() ? "missing" : inQuotes(text)),
                        {.line = xml_.line()});
        }
        return *value;
    }

    XmlReader xml_;
    std::size_t pointCount_;
    std::optional<SourcePath> track_; ///< The one that is being read.
    std::vector<std::size_t> segmentStarts_ = {0};
    PointBudget budget_;
    SourceFile file_;
};

} // namespace

SourceFile parseGpx(std::string_view bytes) {
    const std::size_t pointCount = countOccurrences(bytes, "<trkpt") + countOccurrences(bytes, "<rtept");
    requirePointCountInLimits(pointCount);
    return GpxReader(bytes, pointCount).read();
}

} // namespace camber
