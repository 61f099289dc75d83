#pragma once

#include "trackformat/surface.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace camber {

/// What a file says of the road from one point to the next.
struct SourceSpan {
    std::optional<Surface> surface = {};
    bool gap = false;
    bool bridge = false;
    bool tunnel = false;

    bool operator==(const SourceSpan&) const = default;
};

/// A point of a surveyed, recorded or drawn centre line.
struct SourcePoint {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m; x east, y up, -z north.
    double width = 0.0;                    ///< m; 0 where the source gives none.
    double bank = 0.0;                     ///< Degrees; positive raises the driver's left edge.
    int line = 0;                          ///< Where it was read from; 0 is unknown.
    std::optional<double> time = {};       ///< s from any fixed moment. It runs on past midnight.
    double accuracy = 0.0;                 ///< m; the receiver's own estimate of its error in plan, as rms. 0 if none.
    std::optional<int> lap = {};           ///< The logger's own number for the lap that the point is in.
    SourceSpan span = {};
};

/// Where a logger times a lap or a sector. Loggers agree on its place, but not on how they give its direction.
struct TimingLine {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, as a SourcePoint's, with no height. On the road, or close beside it.
};

/// What a file says that a path is. A later one is more surely a pit lane.
enum class PathRole : std::uint8_t {
    Unknown,
    NamedPitLane, ///< By its name alone.
    PitLane,      ///< By a tag, or its role in a relation.
};

/// One line out of a file that another program wrote: plain points, in driving order.
struct SourcePath {
    std::string name = {}; ///< As the file gives it; may be empty.
    std::string id = {};   ///< Likewise.
    std::vector<SourcePoint> points = {};
    std::optional<bool> closed = {}; ///< Set where the file itself says so.
    /// Positive where the file hints that this is the road, and negative where it hints that it is not.
    int merit = 0;
    int line = 0; ///< Where it starts in the file; 0 is unknown.
    /// The longitude and latitude at x = z = 0, where the file was in degrees.
    std::optional<glm::dvec2> origin = {};
    PathRole role = PathRole::Unknown;
    /// Set on a path that was joined from pieces: the name that most of it has, or empty.
    std::optional<std::string> title = {};
    bool hasMixedDirections = false; ///< Its pieces were not all drawn the same way round.
    std::optional<TimingLine> startLine = {};
    std::vector<TimingLine> sectorLines = {}; ///< In any order.
    bool isOneWay = false;                    ///< The file says that it is driven the way that it is drawn.
};

} // namespace camber
