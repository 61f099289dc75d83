#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace camber {

/// A point of a surveyed, recorded or drawn centre line.
struct SourcePoint {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m; x east, y up, -z north.
    double width = 0.0;                    ///< m; 0 where the source gives none.
    double bank = 0.0;                     ///< Degrees; positive raises the driver's left edge.
    int line = 0;                          ///< Where it was read from; 0 is unknown.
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
};

} // namespace camber
