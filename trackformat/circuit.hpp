// The parts of a Track that make a road a circuit. Positions are in metres from Track::origin.
#pragma once

#include "trackformat/surface.hpp"
#include "trackformat/trackside.hpp"

#include <glm/vec3.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace camber {

struct Model;
struct Texture;

/// A line across the run-off on one side of a road. It has no width beside a bridge, a tunnel or a gap.
struct RunoffSlice {
    double distance = 0.0;           ///< m along the road.
    glm::vec3 edge = {};             ///< On the road's edge.
    glm::vec3 rim = {};              ///< On the land, at the run-off's far edge.
    Surface verge = Surface::Grass;  ///< From here to the next slice.
    Barrier barrier = Barrier::None; ///< Likewise. Never Auto.

    bool operator==(const RunoffSlice&) const = default;
};

/// The foot of an unbroken barrier of one kind, on the land. Followed in order, it has the run-off on its right. Where
/// the kind changes, the next line starts at this one's last point. A ring repeats its first point.
struct BarrierLine {
    Barrier kind = Barrier::Armco; ///< Never Auto or None.
    std::vector<glm::vec3> points = {};

    bool operator==(const BarrierLine&) const = default;
};

/// Where a race starts and is timed.
struct TimingLines {
    double start = 0.0;               ///< m along the lap, from the first corner to the start line.
    std::vector<double> sectors = {}; ///< m from the first corner to each further timing line, in driving order.
    int gridSlots = kDefaultGridSlots;

    bool operator==(const TimingLines&) const = default;
};

/// A model as scenery uses it. Its origin is on the ground, and its front faces +z.
struct SceneryModel {
    std::string name = {}; ///< A built-in object's, or the file's as it was typed.
    std::shared_ptr<const Model> model = {};

    /// Compares the models, not their addresses.
    bool operator==(const SceneryModel& other) const;
};

/// One use of a model.
struct SceneryObject {
    std::uint32_t model = 0; ///< Index into Scenery::models.
    glm::vec3 position = {};
    float yaw = 0.0F; ///< Radians counter-clockwise, seen from above: it turns +z toward +x.
    glm::vec3 scale = {1.0F, 1.0F, 1.0F};
    bool solid = false;
    std::optional<std::uint32_t> source = {}; ///< Index into Layout::objects; none if Camber placed it.

    bool operator==(const SceneryObject&) const = default;
};

/// Plants, buildings, signs and users' objects. Each model stands here once.
struct Scenery {
    std::vector<SceneryModel> models = {};
    std::vector<SceneryObject> objects = {};

    bool operator==(const Scenery&) const = default;
};

/// A user's picture, in place of a material's own.
struct CustomTexture {
    Material material = Material::Asphalt;
    std::shared_ptr<const Texture> texture = {};

    /// Compares the pictures, not their addresses.
    bool operator==(const CustomTexture& other) const;
};

} // namespace camber
