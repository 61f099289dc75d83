#pragma once

#include "trackformat/trackside.hpp"

#include <glm/vec3.hpp>

#include <optional>
#include <string>

namespace camber {

/// How a line of `[objects]` says where its object stands.
enum class Anchor : std::uint8_t {
    Land,  ///< At the x and z of `position`, on the land.
    Space, ///< At `position`.
    Road,  ///< At `distance`, `side` and `offset`, on the land.
};

/// Further copies along the road.
struct Repeat {
    double to = 0.0;     ///< m along the road. On a lap, less than the first copy's distance crosses the first corner.
    double every = 25.0; ///< m

    bool operator==(const Repeat&) const = default;
};

/// A line of `[objects]`: one object, or a row of them along the road.
struct ObjectLine {
    std::string model = {}; ///< A built-in object's name, or a file from the layout's folder.
    Anchor anchor = Anchor::Land;
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m, as a Corner's.
    double distance = 0.0;                 ///< m along the lap from the first corner: `at`, or `from`.
    std::optional<Repeat> repeat = {};
    std::size_t side = kRightSide;
    double offset = 0.0; ///< m outward from the run-off's edge to the object's near side.
    /// Degrees clockwise, seen from above. At 0 its front (+z) faces north, or the road if it is anchored to that.
    double heading = 0.0;
    double scale = 1.0;
    std::optional<bool> solid = {}; ///< Unset leaves it to the model.

    std::string unknownAttributes = {}; ///< These four are as in Corner.
    std::string commentsAbove = {};
    std::string comment = {};
    int line = 0;

    /// Ignores `line`.
    bool operator==(const ObjectLine& other) const;
};

} // namespace camber
