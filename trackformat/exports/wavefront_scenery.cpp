#include "trackformat/exports/wavefront_scenery.hpp"

#include "trackformat/error.hpp"
#include "trackformat/trk/glb.hpp"
#include "trackformat/words.hpp"

#include <fmt/compile.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace camber {
namespace {

/// About 2 GB of text.
constexpr std::size_t kMaxBakedTriangles = 20'000'000;
/// A scan has a colour for every face, and so gets coarser ones.
constexpr std::size_t kMaxColoursInBatch = 256;

/// Numbers each distinct vector from 0.
class VectorPool {
public:
    std::uint32_t add(const glm::vec3& vector) {
        const auto [entry, isNew] = numbers_.try_emplace({vector.x, vector.y, vector.z}, vectors_.size());
        if (isNew) {
            vectors_.push_back(vector);
        }
        return entry->second;
    }
    [[nodiscard]] const std::vector<glm::vec3>& vectors() const { return vectors_; }

private:
    std::map<std::array<float, 3>, std::uint32_t> numbers_;
    std::vector<glm::vec3> vectors_;
};

glm::vec3 turnedByYaw(const glm::vec3& vector, float cosine, float sine) {
    return {cosine * vector.x + sine * vector.z, vector.y, cosine * vector.z - sine * vector.x};
}

/// Each triangle's sRGB colour, as one of at most kMaxColoursInBatch.
std::vector<std::array<float, 3>> faceColoursOf(const ModelBatch& batch) {
    std::vector<std::array<float, 3>> colours(batch.indices.size() / 3);
    for (float steps = 255.0F;; steps = std::floor(steps / 2.0F)) {
        for (std::size_t face = 0; face < colours.size(); ++face) {
            glm::vec3 sum(0.0F);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                sum += batch.vertices[batch.indices[3 * face + corner]].shading.colour;
            }
            const glm::vec3 colour = glm::round(glm::clamp(sum / 3.0F, 0.0F, 1.0F) * steps) / steps;
            colours[face] = {colour.r, colour.g, colour.b};
        }
        if (std::set(colours.begin(), colours.end()).size() <= kMaxColoursInBatch) {
            return colours;
        }
    }
}

class SceneryBaker {
public:
    SceneryBaker(fmt::memory_buffer& text, std::size_t firstVertex) : out_(text), next_(firstVertex) {}

    void append(const SceneryModel& model, std::span<const SceneryObject* const> uses) {
        const Welded welded = weld(*model.model);
        std::string name = oneLine(model.name);
        std::ranges::replace_if(
            name, [](char c) { return c == ' ' || c == '#' || c == '\\'; }, '_');
        fmt::format_to(out_, "o object.{}\n", name);
        for (const glm::vec3& uv : welded.uvs.vectors()) {
            fmt::format_to(out_, FMT_COMPILE("vt {} {}\n"), uv.x, 1.0F - uv.y);
        }
        for (const SceneryObject* use : uses) {
            appendVertices(welded, *use);
        }
        const Numbers stride = {welded.positions.vectors().size(), 0, welded.normals.vectors().size()};
        for (const auto& [material, corners] : welded.cornersByMaterial) {
            fmt::format_to(out_, "s 1\nusemtl {}\n", materials[material].name);
            for (std::size_t use = 0; use < uses.size(); ++use) {
                appendFaces(corners, next_ + use * stride);
            }
        }
        next_ += uses.size() * stride + Numbers(0, welded.uvs.vectors().size(), 0);
    }

    [[nodiscard]] std::size_t nextPosition() const { return next_.x; }

    std::vector<SceneryMaterial> materials;

private:
    /// Of a position, a texture coordinate and a normal.
    using Numbers = glm::vec<3, std::size_t>;

    struct Welded {
        VectorPool positions;
        VectorPool uvs;
        VectorPool normals;
        std::map<std::size_t, std::vector<Numbers>> cornersByMaterial;
    };

    Welded weld(const Model& model) {
        Welded welded;
        for (const ModelBatch& batch : model.batches) {
            const std::vector<std::array<float, 3>> colours = faceColoursOf(batch);
            for (std::size_t corner = 0; corner < batch.indices.size(); ++corner) {
                const LitVertex& vertex = batch.vertices[batch.indices[corner]];
                welded.cornersByMaterial[materialWith(batch.texture, colours[corner / 3])].emplace_back(
                    welded.positions.add(vertex.position),
                    welded.uvs.add(batch.texture ? glm::vec3(vertex.uv, 0.0F) : glm::vec3(0.0F)),
                    welded.normals.add(vertex.normal));
            }
        }
        return welded;
    }

    std::size_t materialWith(const SharedTexture& texture, const std::array<float, 3>& srgb) {
        const auto [entry, isNew] = materialNumbers_.try_emplace({texture, srgb}, materials.size());
        if (isNew) {
            materials.push_back(
                {fmt::format("object-{}", materials.size() + 1), linearColourOf({srgb[0], srgb[1], srgb[2]}), texture});
        }
        return entry->second;
    }

    void appendVertices(const Welded& welded, const SceneryObject& use) {
        const float cosine = std::cos(use.yaw);
        const float sine = std::sin(use.yaw);
        for (const glm::vec3& position : welded.positions.vectors()) {
            const glm::vec3 at = use.position + turnedByYaw(position * use.scale, cosine, sine);
            fmt::format_to(out_, FMT_COMPILE("v {} {} {}\n"), at.x, at.y, at.z);
        }
        for (const glm::vec3& normal : welded.normals.vectors()) {
            constexpr float kSteps = 1000.0F; // Finer normals look no different, and fill the file.
            const glm::vec3 turned = glm::normalize(turnedByYaw(normal / use.scale, cosine, sine));
            const glm::vec3 brief = glm::round(turned * kSteps) / kSteps;
            fmt::format_to(out_, FMT_COMPILE("vn {} {} {}\n"), brief.x, brief.y, brief.z);
        }
    }

    void appendFaces(const std::vector<Numbers>& corners, const Numbers& first) {
        for (std::size_t corner = 0; corner < corners.size(); corner += 3) {
            const Numbers a = first + corners[corner];
            const Numbers b = first + corners[corner + 1];
            const Numbers c = first + corners[corner + 2];
            fmt::format_to(out_, FMT_COMPILE("f {}/{}/{} {}/{}/{} {}/{}/{}\n"), a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y,
                           c.z);
        }
    }

    fmt::appender out_;
    Numbers next_;
    std::map<std::pair<SharedTexture, std::array<float, 3>>, std::size_t> materialNumbers_;
};

} // namespace

std::vector<SharedTexture> picturesOf(const Scenery& scenery) {
    std::vector<SharedTexture> pictures;
    std::set<SharedTexture> seen = {nullptr};
    for (const SceneryModel& model : scenery.models) {
        for (const ModelBatch& batch : model.model->batches) {
            if (seen.insert(batch.texture).second) {
                pictures.push_back(batch.texture);
            }
        }
    }
    return pictures;
}

std::vector<SceneryMaterial> appendScenery(fmt::memory_buffer& text, const Scenery& scenery, std::size_t& firstVertex) {
    std::vector<std::vector<const SceneryObject*>> uses(scenery.models.size());
    std::size_t triangles = 0;
    for (const SceneryObject& object : scenery.objects) {
        uses[object.model].push_back(&object);
        for (const ModelBatch& batch : scenery.models[object.model].model->batches) {
            triangles += batch.indices.size() / 3;
        }
    }
    if (triangles > kMaxBakedTriangles) {
        throw Error(fmt::format("the scenery has {} triangles, over the limit of 20,000,000 for an .obj file; write a "
                                ".glb, which stores each model once, or use 'theme: bare'",
                                triangles));
    }
    SceneryBaker baker(text, firstVertex);
    for (std::size_t model = 0; model < uses.size(); ++model) {
        if (!uses[model].empty()) {
            baker.append(scenery.models[model], uses[model]);
        }
    }
    firstVertex = baker.nextPosition();
    return std::move(baker.materials);
}

} // namespace camber
