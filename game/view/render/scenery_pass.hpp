#pragma once

#include "game/view/land/far_woods.hpp"
#include "game/view/render/gl.hpp"
#include "game/view/scenery/scenery_look.hpp"

#include <functional>
#include <list>
#include <map>

namespace camber {

/// Draws a track's scenery: each model's instances in one call, and each far cell in one.
class SceneryPass {
public:
    /// Models that the last look had too stay in the graphics card's memory.
    void show(std::shared_ptr<const SceneryLook> look, const FarWoods& woods);

    /// `defines` are those of the frame's other shaders.
    void draw(const Sight& sight, const QByteArray& defines);
    void drawFarWoods(const Frustum& frustum, const QByteArray& defines);
    /// Their bare triangles, for a shadow map. `transform` takes points relative to the sight's eye.
    void drawShapes(const Sight& sight, const glm::mat4& transform);

private:
    struct Batch {
        Geometry geometry;
        std::size_t triangles = 0;
        GpuTexture texture;    ///< May be null.
        bool hasHoles = false; ///< Where the texture is transparent.
    };

    /// Makes a program ready, given the defines that the triangles to come need.
    using UseProgram = std::function<void(const QByteArray&)>;

    std::list<Batch>& batchesOf(const std::shared_ptr<const Model>& model);
    void drawInstances(const std::shared_ptr<const Model>& model, const std::vector<Stance>& stances,
                       const QByteArray& defines, const UseProgram& use);
    void drawChoice(const UseProgram& use);
    Program& programWith(const QByteArray& defines);

    std::shared_ptr<const SceneryLook> look_;
    SceneryChoice choice_;
    std::map<std::shared_ptr<const Model>, std::list<Batch>> models_;
    std::optional<Geometry> farMesh_;
    std::optional<Geometry> woodsMesh_;
    std::vector<FarWoods::Patch> woodPatches_;
    std::map<QByteArray, Program> programs_; ///< By their defines.
};

} // namespace camber
