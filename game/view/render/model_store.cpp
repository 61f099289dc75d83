#include "game/view/render/model_store.hpp"

#include "game/view/land/landscape.hpp"
#include "game/view/scene/texture_image.hpp"

#include <glm/geometric.hpp>

namespace camber {
namespace {

/// Beyond this many of its own radii, a model is a few pixels.
constexpr float kRadiiInSight = 160.0F;

QImage clearImage() {
    QImage image(1, 1, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

glm::mat4 relativeTo(glm::mat4 transform, const glm::vec3& origin) {
    transform[3] -= glm::vec4(origin, 0.0F);
    return transform;
}

ModelStore::Copy& ModelStore::copyOf(const std::shared_ptr<const Model>& model) {
    const bool isNew = !copies_.contains(model);
    Copy& copy = copies_[model];
    if (isNew) {
        const Box box = model->bounds();
        copy.bounds = sphereAround(box);
        copy.box = transformOf(box);
        for (const ModelBatch& source : model->batches) {
            Batch& batch = copy.batches.emplace_back();
            batch.geometry.addVertices(source.vertices, {3, 3, 2, 3, 3});
            batch.geometry.setIndices(source.indices);
            batch.triangles = source.indices.size() / 3;
            batch.texture = upload(source.texture ? imageOf(*source.texture) : clearImage(), Mipmaps::Made);
            batch.texture->setWrapMode(QOpenGLTexture::Repeat);
            batch.texture->setLevelofDetailBias(-0.5F);
        }
    }
    return copy;
}

std::vector<glm::mat4> ModelStore::draw(const std::vector<Instance>& instances, Program& program,
                                        const Frustum& frustum, const Scene& scene) {
    const glm::vec3& eye = scene.viewpoint.eye;
    std::vector<glm::mat4> drawn;
    for (const Instance& instance : instances) {
        Copy& copy = copyOf(instance.model);
        const Sphere bounds{instance.transform * glm::vec4(copy.bounds.centre, 1.0F), copy.bounds.radius};
        // A lit lamp shows however small it is.
        const bool isTooSmall =
            instance.lamps == 0.0F && glm::distance(bounds.centre, eye) > kRadiiInSight * bounds.radius;
        if (isTooSmall || !frustum.touches(bounds)) {
            continue;
        }
        drawn.push_back(instance.transform * copy.box);
        program.set("placement", relativeTo(instance.transform, eye));
        program.set("paint", instance.paint);
        program.set("lamps", instance.lamps);
        program.set("opacity", instance.opacity);
        if (scene.landscape) {
            const Shelter shelter = scene.landscape->light().round(bounds.centre);
            program.set("shelter", glm::vec4(shelter.sun, shelter.indoors, shelter.lampPhase, shelter.lampSpread));
        }
        for (Batch& batch : copy.batches) {
            batch.texture->bind();
            batch.geometry.drawTriangles(0, batch.triangles);
        }
    }
    return drawn;
}

void ModelStore::drawShapes(const std::vector<Instance>& instances, Program& program, const glm::mat4& transform,
                            const glm::vec3& origin) {
    const Frustum frustum(transform, origin);
    for (const Instance& instance : instances) {
        Copy& copy = copyOf(instance.model);
        if (frustum.touches({instance.transform * glm::vec4(copy.bounds.centre, 1.0F), copy.bounds.radius})) {
            program.set("transform", transform * relativeTo(instance.transform, origin));
            for (Batch& batch : copy.batches) {
                batch.geometry.drawTriangles(0, batch.triangles);
            }
        }
    }
}

void ModelStore::dropUnused() {
    std::erase_if(copies_, [](const std::pair<const std::shared_ptr<const Model>, Copy>& entry) {
        return entry.first.use_count() == 1;
    });
}

} // namespace camber
