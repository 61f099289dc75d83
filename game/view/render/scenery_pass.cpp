#include "game/view/render/scenery_pass.hpp"

#include "game/view/scene/texture_image.hpp"

#include <algorithm>

namespace camber {
namespace {

/// A transparent part of a painted texture shows the paint, and is no hole.
bool hasHoles(const ModelBatch& batch) {
    constexpr int kLeastSolidAlpha = 128;
    bool isTransparent = false;
    for (std::size_t alpha = 3; alpha < batch.texture->rgba.size() && !isTransparent; alpha += 4) {
        isTransparent = batch.texture->rgba[alpha] < kLeastSolidAlpha;
    }
    return isTransparent &&
           std::ranges::none_of(batch.vertices, [](const LitVertex& vertex) { return vertex.shading.painted > 0.0F; });
}

} // namespace

void SceneryPass::show(std::shared_ptr<const SceneryLook> look, const FarWoods& woods) {
    look_ = std::move(look);
    std::erase_if(models_, [](const std::pair<const std::shared_ptr<const Model>, std::list<Batch>>& entry) {
        return entry.first.use_count() == 1;
    });
    farMesh_.emplace();
    farMesh_->addVertices(look_->farVertices(), {3, 3, 4});
    farMesh_->setIndices(look_->farTriangles());
    woodsMesh_.emplace();
    woodsMesh_->addVertices(woods.vertices, {3, 3, 4});
    woodsMesh_->setIndices(woods.triangles);
    woodPatches_ = woods.patches;
}

std::list<SceneryPass::Batch>& SceneryPass::batchesOf(const std::shared_ptr<const Model>& model) {
    const auto [entry, isNew] = models_.try_emplace(model);
    for (std::size_t index = 0; isNew && index < model->batches.size(); ++index) {
        const ModelBatch& source = model->batches[index];
        Batch& batch = entry->second.emplace_back();
        batch.geometry.addVertices(source.vertices, {3, 3, 2, 3, 3});
        batch.geometry.addInstances({3, 2, 3, 4});
        batch.geometry.setIndices(source.indices);
        batch.triangles = source.indices.size() / 3;
        if (source.texture) {
            batch.texture = upload(imageOf(*source.texture), Mipmaps::Made);
            batch.texture->setWrapMode(QOpenGLTexture::Repeat);
            batch.texture->setLevelofDetailBias(-0.5F);
            batch.hasHoles = hasHoles(source);
        }
    }
    return entry->second;
}

Program& SceneryPass::programWith(const QByteArray& defines) {
    Program& program =
        programs_.try_emplace(defines, QStringList{"scenery.vert", "scenery.frag"}, defines).first->second;
    program.use();
    return program;
}

void SceneryPass::drawInstances(const std::shared_ptr<const Model>& model, const std::vector<Stance>& stances,
                                const QByteArray& defines, const UseProgram& use) {
    if (stances.empty()) {
        return;
    }
    for (Batch& batch : batchesOf(model)) {
        use(defines + (batch.texture ? "#define TEXTURED\n" : "") + (batch.hasHoles ? "#define HOLES\n" : ""));
        if (batch.texture) {
            batch.texture->bind();
        }
        batch.geometry.replaceVertices(stances);
        batch.geometry.drawInstances(batch.triangles, stances.size());
    }
}

void SceneryPass::drawChoice(const UseProgram& use) {
    const std::vector<SceneryKind>& kinds = look_->kinds();
    for (std::size_t detail = 0; detail < kDetailCount; ++detail) {
        // Plants come together, since a change of shader costs a software renderer dearly.
        for (const bool isNatural : {false, true}) {
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                if (kinds[kind].isNatural == isNatural) {
                    drawInstances(kinds[kind].versions[detail], choice_.stances[kind][detail],
                                  isNatural ? "" : "#define BUILT\n", use);
                }
            }
        }
    }
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        drawInstances(kinds[kind].versions.front(), choice_.seenThrough[kind], "#define SEEN_THROUGH\n", use);
    }
    if (!choice_.farRuns.empty()) {
        use("#define IN_PLACE\n");
    }
    for (const SceneryChoice::Run& run : choice_.farRuns) {
        farMesh_->drawTriangles(run.firstTriangle, run.triangleCount);
    }
}

void SceneryPass::draw(const Sight& sight, const QByteArray& defines) {
    look_->choose(sight, choice_);
    drawChoice([&](const QByteArray& own) { programWith(defines + own); });
}

void SceneryPass::drawFarWoods(const Frustum& frustum, const QByteArray& defines) {
    programWith(defines + "#define IN_PLACE\n");
    for (const FarWoods::Patch& patch : woodPatches_) {
        if (frustum.touches(patch.bounds)) {
            woodsMesh_->drawTriangles(patch.firstTriangle, patch.triangleCount);
        }
    }
}

void SceneryPass::drawShapes(const Sight& sight, const glm::mat4& transform) {
    look_->choose(sight, choice_);
    drawChoice([&](const QByteArray& own) {
        const bool isPlain = !own.contains("IN_PLACE") && !own.contains("HOLES");
        Program& program = programWith("#define CASTER\n" + (isPlain ? QByteArray() : own));
        program.set("transform", transform);
        program.set("origin", sight.eye);
    });
}

} // namespace camber
