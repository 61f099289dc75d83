#include "tests/smoother/trackside/trackside_faults.hpp"

#include "trackformat/model.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace camber::test {
namespace {

using Face = std::array<glm::dvec3, 3>;

std::optional<double> heightOfFace(const Face& face, double x, double z) {
    std::array<double, 3> shares = {};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec3& from = face[(corner + 1) % 3];
        const glm::dvec3& to = face[(corner + 2) % 3];
        shares[corner] = (from.x - x) * (to.z - z) - (from.z - z) * (to.x - x);
    }
    const double whole = shares[0] + shares[1] + shares[2];
    if (whole == 0.0 || std::ranges::any_of(shares, [whole](double share) { return share / whole < 0.0; })) {
        return std::nullopt;
    }
    return (shares[0] * face[0].y + shares[1] * face[1].y + shares[2] * face[2].y) / whole;
}

Face faceOf(const Mesh& mesh, const glm::uvec3& triangle) {
    return {mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]};
}

class FaceGrid {
public:
    explicit FaceGrid(double cellMetres) : cell_(cellMetres) {}

    void add(const Face& face) {
        const glm::dvec3 low = glm::min(face[0], glm::min(face[1], face[2]));
        const glm::dvec3 high = glm::max(face[0], glm::max(face[1], face[2]));
        for (long x = cellOf(low.x); x <= cellOf(high.x); ++x) {
            for (long z = cellOf(low.z); z <= cellOf(high.z); ++z) {
                cells_[x * kStride + z].push_back(faces_.size());
            }
        }
        faces_.push_back(face);
    }

    void add(const Mesh& mesh) {
        for (const glm::uvec3& triangle : mesh.triangles) {
            add(faceOf(mesh, triangle));
        }
    }

    [[nodiscard]] bool hasAnyNear(const glm::dvec3& point, double reach) const {
        for (long x = cellOf(point.x - reach); x <= cellOf(point.x + reach); ++x) {
            for (long z = cellOf(point.z - reach); z <= cellOf(point.z + reach); ++z) {
                if (cells_.contains(x * kStride + z)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Whether the point is from `minHeight` to `maxHeight` metres over a face.
    [[nodiscard]] bool isUnder(const glm::dvec3& point, double minHeight, double maxHeight) const {
        const auto cell = cells_.find(cellOf(point.x) * kStride + cellOf(point.z));
        return cell != cells_.end() && std::ranges::any_of(cell->second, [&](std::size_t index) {
                   const std::optional<double> height = heightOfFace(faces_[index], point.x, point.z);
                   return height && point.y - *height >= minHeight && point.y - *height <= maxHeight;
               });
    }

    /// Likewise for any point of a triangle's sides.
    [[nodiscard]] bool isUnder(const Face& face, double minHeight, double maxHeight) const {
        constexpr double kStepMetres = 0.7;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec3& to = face[(corner + 1) % 3];
            const int steps = 1 + static_cast<int>(glm::distance(face[corner], to) / kStepMetres);
            for (int step = 0; step < steps; ++step) {
                if (isUnder(glm::mix(face[corner], to, 1.0 * step / steps), minHeight, maxHeight)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    static constexpr long kStride = 1'000'003;

    [[nodiscard]] long cellOf(double metres) const { return std::lround(metres / cell_); }

    double cell_;
    std::vector<Face> faces_;
    std::unordered_map<long, std::vector<std::size_t>> cells_;
};

std::vector<Face> facesOf(const SceneryObject& object, const Model& model) {
    const double cosine = std::cos(object.yaw);
    const double sine = std::sin(object.yaw);
    std::vector<Face> faces;
    for (const ModelBatch& batch : model.batches) {
        for (std::size_t index = 0; index < batch.indices.size(); ++index) {
            const glm::dvec3 at = batch.vertices[batch.indices[index]].position * object.scale;
            (index % 3 == 0 ? faces.emplace_back() : faces.back())[index % 3] =
                glm::dvec3(object.position) +
                glm::dvec3(cosine * at.x + sine * at.z, at.y, cosine * at.z - sine * at.x);
        }
    }
    return faces;
}

FaceGrid runoffsOf(const Track& track) {
    FaceGrid grid(6.0);
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        for (const std::vector<RunoffSlice>& slices : track.roadAt(road).runoffs) {
            for (std::size_t index = 1; index < slices.size(); ++index) {
                grid.add({slices[index - 1].edge, slices[index - 1].rim, slices[index].rim});
                grid.add({slices[index - 1].edge, slices[index].rim, slices[index].edge});
            }
        }
    }
    return grid;
}

} // namespace

std::vector<double> heightsOf(const Mesh& mesh, double x, double z) {
    std::vector<double> heights;
    for (const glm::uvec3& triangle : mesh.triangles) {
        if (const std::optional<double> height = heightOfFace(faceOf(mesh, triangle), x, z)) {
            heights.push_back(*height);
        }
    }
    return heights;
}

std::vector<std::string> tracksideFaults(const Track& track) {
    constexpr double kCarMetres = 2.5;
    constexpr double kClearOfSurface = 0.02; // m
    FaceGrid roads(6.0);
    roads.add(track.road);
    for (const Branch& branch : track.branches) {
        roads.add(branch.surface);
    }
    const FaceGrid runoffs = runoffsOf(track);
    FaceGrid land(40.0);
    land.add(track.ground);
    std::vector<std::string> faults;
    const auto report = [&](std::string_view what, std::string_view fault, const glm::dvec3& at) {
        faults.push_back(fmt::format("{} {} at {:.1f} {:.1f} {:.1f}", what, fault, at.x, at.y, at.z));
    };
    for (const glm::uvec3& triangle : track.barriers.triangles) {
        if (roads.isUnder(faceOf(track.barriers, triangle), kClearOfSurface, kCarMetres)) {
            report("a barrier", "is on a road", track.barriers.positions[triangle.x]);
        }
    }
    std::vector<Box> bounds(track.scenery.models.size());
    std::ranges::transform(track.scenery.models, bounds.begin(),
                           [](const SceneryModel& model) { return model.model->bounds(); });
    for (const SceneryObject& object : track.scenery.objects) {
        const SceneryModel& model = track.scenery.models[object.model];
        const Box& box = bounds[object.model];
        const glm::vec3 reach = glm::max(-box.low, box.high) * object.scale;
        const double radius = std::hypot(reach.x, reach.z);
        if (object.source) {
            continue;
        }
        const bool isFixedToRoad = model.name.starts_with("hung-") || model.name.ends_with("-gantry");
        const glm::dvec3 foot = object.position + glm::vec3(0.0F, box.low.y * object.scale.y, 0.0F);
        if (!isFixedToRoad && !land.isUnder(foot, -HUGE_VAL, kClearOfSurface)) {
            report(model.name, "is in the air", object.position);
        }
        if (!roads.hasAnyNear(object.position, radius) && !runoffs.hasAnyNear(object.position, radius)) {
            continue;
        }
        const std::vector<Face> faces = facesOf(object, *model.model);
        for (const auto& [grid, fault] : {std::pair<const FaceGrid*, const char*>(&roads, "is on a road"),
                                          std::pair<const FaceGrid*, const char*>(&runoffs, "is in a run-off")}) {
            const FaceGrid& under = *grid;
            if (std::ranges::any_of(
                    faces, [&](const Face& face) { return under.isUnder(face, kClearOfSurface, kCarMetres); })) {
                report(model.name, fault, object.position);
            }
        }
    }
    return faults;
}

} // namespace camber::test
