#pragma once

#include "game/view/scene/viewpoint.hpp"
#include "game/view/scenery/stance.hpp"
#include "game/view/scenery/stand_in.hpp"

#include <span>

namespace camber {

class LandLight;

/// A model and its stand-ins.
struct SceneryKind {
    std::array<std::shared_ptr<const Model>, kDetailCount> versions = {};
    Box bounds = {};
    bool isNatural = false; ///< A plant or a rock; a user's model is judged by its shape.
};

/// A corner of a far stand-in, in its place.
struct FarVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 colour;
    float sun;
};

/// What scenery is chosen for.
struct Sight {
    Frustum frustum;
    glm::vec3 eye = {};
    float focalPixels = 0.0F;                ///< What a metre covers at a range of one metre.
    float leastRange = 0.0F;                 ///< m; what is nearer counts as this far off.
    std::span<const glm::vec3> watched = {}; ///< Points that no plant may hide.
};

/// The scenery that is in sight, roughly from near to far.
struct SceneryChoice {
    struct Run {
        std::size_t firstTriangle = 0;
        std::size_t triangleCount = 0;
    };

    std::vector<std::array<std::vector<Stance>, kDetailCount>> stances = {}; ///< By kind, and then by detail.
    std::vector<std::vector<Stance>> seenThrough = {}; ///< By kind: what stands before a watched point.
    std::vector<Run> farRuns = {};                     ///< Of SceneryLook::farTriangles().
};

/// A track's scenery, sorted into square cells so that a frame's work follows what is in sight. A far cell's stand-ins
/// lie ready in one mesh, since a software renderer pays more for each instance than for its few triangles.
class SceneryLook {
public:
    /// `light` is null in the sky.
    SceneryLook(const Scenery& scenery, const LandLight* light);

    /// In the order of Scenery::models.
    [[nodiscard]] const std::vector<SceneryKind>& kinds() const { return kinds_; }
    [[nodiscard]] const std::vector<FarVertex>& farVertices() const { return farVertices_; }
    [[nodiscard]] const std::vector<glm::uvec3>& farTriangles() const { return farTriangles_; }

    /// Refills `choice`, whose memory then serves from frame to frame.
    void choose(const Sight& sight, SceneryChoice& choice) const;

private:
    struct Item {
        Stance stance;
        Sphere bounds;
        std::uint32_t kind;
        std::size_t firstFarTriangle;
    };

    /// Its items from `first` up to `plain` have far stand-ins, and come largest first. Those from there up to `end`
    /// have none.
    struct Cell {
        Box bounds = {};
        std::size_t first = 0;
        std::size_t plain = 0;
        std::size_t end = 0;
    };

    [[nodiscard]] bool hasFarStandIn(std::uint32_t kind) const;
    void addFarStandIn(const Item& item);
    void chooseItem(const Item& item, const Sight& sight, SceneryChoice& choice) const;

    std::vector<SceneryKind> kinds_;
    std::vector<Item> items_; ///< Cell by cell, and then one more that only marks the end.
    std::vector<Cell> cells_;
    std::vector<FarVertex> farVertices_;
    std::vector<glm::uvec3> farTriangles_;
};

} // namespace camber
