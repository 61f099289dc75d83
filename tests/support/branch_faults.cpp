#include "tests/support/branch_faults.hpp"

#include "tests/support/road_faults.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber::test {
namespace {

constexpr double kOnEdgeMetres = 0.001;
constexpr double kProbeMetres = 0.004; ///< To either side of a seam.
constexpr double kMaxStepMetres = 0.004;
constexpr double kMaxTangentDegrees = 4.0;
constexpr double kMaxFaceTiltDegrees = 8.0; ///< From a triangle's vertex normals.

/// The triangles of a mesh near a join, to drop a plumb line on.
class Patch {
public:
    Patch(const Mesh& mesh, const glm::dvec3& middle, double reach) {
        for (const glm::uvec3& triangle : mesh.triangles) {
            const std::array<glm::dvec3, 3> corners = {mesh.positions[triangle.x], mesh.positions[triangle.y],
                                                       mesh.positions[triangle.z]};
            const glm::dvec3 low = glm::min(corners[0], glm::min(corners[1], corners[2]));
            const glm::dvec3 high = glm::max(corners[0], glm::max(corners[1], corners[2]));
            if (glm::distance(glm::clamp(middle, low, high), middle) < reach) {
                faces_.push_back({corners, low, high});
            }
        }
    }

    /// Of a face within 2 m above or below the point.
    [[nodiscard]] std::optional<double> heightAt(const glm::dvec3& point) const {
        for (const auto& [corners, low, high] : faces_) {
            if (point.x < low.x || point.x > high.x || point.z < low.z || point.z > high.z) {
                continue;
            }
            glm::dvec3 weights(0.0);
            for (int corner = 0; corner < 3; ++corner) {
                weights[corner] = glm::cross(corners[(corner + 1) % 3] - point, corners[(corner + 2) % 3] - point).y;
            }
            const double height =
                glm::dot(weights, {corners[0].y, corners[1].y, corners[2].y}) / (weights.x + weights.y + weights.z);
            if (std::min({weights.x, weights.y, weights.z}) >= 0.0 && std::abs(height - point.y) < 2.0) {
                return height;
            }
        }
        return std::nullopt;
    }

private:
    struct Face {
        std::array<glm::dvec3, 3> corners;
        glm::dvec3 low;
        glm::dvec3 high;
    };
    std::vector<Face> faces_;
};

bool isWellOn(const Patch& patch, const glm::dvec3& point) {
    constexpr glm::dvec3 kEast = {kProbeMetres, 0.0, 0.0};
    constexpr glm::dvec3 kSouth = {0.0, 0.0, kProbeMetres};
    return patch.heightAt(point + kEast) && patch.heightAt(point - kEast) && patch.heightAt(point + kSouth) &&
           patch.heightAt(point - kSouth);
}

glm::dvec3 edgeOf(const Track& road, std::size_t row, std::size_t side) {
    return side == kLeftSide ? road.left(row) : road.right(row);
}

class JoinJudge {
public:
    JoinJudge(const Track& lap, const Branch& branch, std::size_t end, std::vector<std::string>& faults)
        : lap_(lap), branch_(branch), way_(*branch.way), join_(branch.joins[end]), end_(end), faults_(faults),
          endRow_(end == 0 ? 0 : way_.stepCount()), tip_(edgeOf(way_, endRow_, join_.side)),
          nose_(edgeOf(way_, join_.noseRow, 1 - join_.side)), reach_(glm::distance(tip_, nose_) + 40.0),
          onLap_(lap.road, nose_, reach_), onBranch_(branch.surface, nose_, reach_) {}

    void judge() {
        const double first = end_ == 0 ? branch_.from : join_.noseDistance;
        const double length =
            std::fmod((end_ == 0 ? join_.noseDistance : branch_.to) - first + lap_.length(), lap_.length());
        expect(glm::distance(edgeAt(end_ == 0 ? first : first + length), tip_) < kOnEdgeMetres,
               "its tip is off the edge");
        expect(glm::distance(edgeAt(join_.noseDistance), nose_) < kOnEdgeMetres, "its nose is off the edge");
        const double inward = end_ == 0 ? 0.01 : -0.01;
        const double tip = end_ == 0 ? first : first + length;
        const glm::dvec3 leaving = edgeOf(way_, end_ == 0 ? 1 : endRow_ - 1, join_.side) - tip_;
        expect(degreesBetween(leaving, edgeAt(tip + inward) - edgeAt(tip)) < kMaxTangentDegrees, "it is not tangent");
        judgeSeam(first, length);
        judgeRows();
        judgeWalls();
    }

private:
    void expect(bool holds, std::string_view fault) {
        const std::string message = fmt::format("join {} of '{}': {}", end_, branch_.name, fault);
        if (!holds && std::ranges::find(faults_, message) == faults_.end()) {
            faults_.push_back(message);
        }
    }

    [[nodiscard]] glm::dvec3 edgeAt(double distance) const {
        distance = std::fmod(distance + lap_.length(), lap_.length());
        const std::size_t row = std::ranges::upper_bound(lap_.distances, distance) - lap_.distances.begin() - 1;
        return glm::mix(edgeOf(lap_, row, join_.side), edgeOf(lap_, row + 1, join_.side),
                        (distance - lap_.distances[row]) / (lap_.distances[row + 1] - lap_.distances[row]));
    }

    void judgeSeam(double first, double length) {
        constexpr double kStride = 0.37;   // m
        constexpr double kTipMetres = 1.5; // Where the branch is too thin to probe.
        const Patch lapWalls(lap_.walls, nose_, reach_);
        const Patch lapKerbs(lap_.kerbs, nose_, reach_);
        for (int probe = 0; kTipMetres + probe * kStride < length - 0.1; ++probe) {
            const double fromTip = kTipMetres + probe * kStride;
            const double distance = first + (end_ == 0 ? fromTip : length - fromTip);
            const glm::dvec3 edge = edgeAt(distance);
            const glm::dvec3 ahead = edgeAt(distance + 0.001) - edge;
            const glm::dvec3 outward =
                (join_.side == kLeftSide ? -1.0 : 1.0) * glm::normalize(glm::dvec3(-ahead.z, 0.0, ahead.x));
            const std::optional<double> height = onBranch_.heightAt(edge + kProbeMetres * outward);
            expect(height && onBranch_.heightAt(edge), "a crack along the lap's edge");
            expect(std::abs(height.value_or(edge.y) - edge.y) < kMaxStepMetres, "a step at the lap's edge");
            expect(!onBranch_.heightAt(edge - kProbeMetres * outward), "it overlaps the lap's edge");
            expect(!lapWalls.heightAt(edge + 0.2 * outward), "the lap's wall stands across it");
            expect(!lapKerbs.heightAt(edge - 0.1 * outward), "the lap's kerb lies across it");
        }
    }

    /// Each place on the way is on the lap or on the branch's surface, and never on both.
    void judgeRows() {
        constexpr std::size_t kRowsPastNose = 6;
        const std::size_t first = end_ == 0 ? 0 : join_.noseRow - std::min(join_.noseRow, kRowsPastNose);
        const std::size_t last = end_ == 0 ? std::min(join_.noseRow + kRowsPastNose, way_.stepCount()) : endRow_;
        for (std::size_t row = first; row < last; ++row) {
            const glm::dvec3 outer = edgeOf(way_, row, join_.side);
            expect(row == endRow_ || !onLap_.heightAt(outer), "its outer edge is on the lap");
            for (const double share : {0.03, 0.21, 0.43, 0.62, 0.81, 0.97}) {
                const glm::dvec3 point = glm::mix(
                    glm::mix(outer, edgeOf(way_, row + 1, join_.side), 0.4),
                    glm::mix(edgeOf(way_, row, 1 - join_.side), edgeOf(way_, row + 1, 1 - join_.side), 0.4), share);
                expect(onLap_.heightAt(point) || onBranch_.heightAt(point), "a hole");
                expect(!isWellOn(onLap_, point) || !isWellOn(onBranch_, point), "it overlaps the lap");
            }
        }
    }

    void judgeWalls() {
        for (std::size_t vertex = 0; vertex < way_.walls.positions.size(); ++vertex) {
            const glm::dvec3 at = way_.walls.positions[vertex];
            const float u = way_.walls.uvs[vertex].x;
            if ((u == 0.0F || u == 1.0F) && glm::distance(at, tip_) < glm::distance(tip_, nose_) + 15.0) {
                expect(!isWellOn(onLap_, at), "its wall stands on the lap");
            }
        }
    }

    const Track& lap_;
    const Branch& branch_;
    const Track& way_;
    const Join& join_;
    std::size_t end_;
    std::vector<std::string>& faults_;
    std::size_t endRow_;
    glm::dvec3 tip_;
    glm::dvec3 nose_;
    double reach_;
    Patch onLap_;
    Patch onBranch_;
};

/// Degrees from a triangle's face to its vertices' normals; NaN if it has no area.
double tiltOf(const Mesh& mesh, const glm::uvec3& triangle) {
    const glm::dvec3 first = mesh.positions[triangle.x];
    const glm::dvec3 face =
        glm::cross(glm::dvec3(mesh.positions[triangle.y]) - first, glm::dvec3(mesh.positions[triangle.z]) - first);
    return degreesBetween(glm::normalize(face),
                          mesh.normals[triangle.x] + mesh.normals[triangle.y] + mesh.normals[triangle.z]);
}

void judgeSurface(const Track& lap, const Branch& branch, std::vector<std::string>& faults) {
    const Track& way = *branch.way;
    const auto isInJoin = [&](const glm::vec3& point, std::size_t end) {
        const glm::vec3& tip = way.centre(end == 0 ? 0 : way.stepCount());
        return glm::distance(point, tip) < glm::distance(way.centre(branch.joins[end].noseRow), tip);
    };
    double worst = 0.0;
    for (const glm::uvec3& triangle : branch.surface.triangles) {
        const double tilt = tiltOf(branch.surface, triangle);
        if (!(tilt < 90.0)) {
            faults.push_back(fmt::format("'{}' has a triangle that is folded or has no area", branch.name));
            return;
        }
        const glm::vec3& point = branch.surface.positions[triangle.x];
        worst = isInJoin(point, 0) || isInJoin(point, 1) ? std::max(worst, tilt) : worst;
    }
    // A lap of one or two steps a span has creases of its own, which a join must follow.
    double ofLap = 0.0;
    for (std::size_t index = 0; index < lap.road.triangles.size() && lap.level < 2; ++index) {
        ofLap = std::max(ofLap, tiltOf(lap.road, lap.road.triangles[index]));
    }
    if (worst > kMaxFaceTiltDegrees + ofLap) {
        faults.push_back(fmt::format("'{}' has a triangle in a join that tilts by {:.0f} degrees", branch.name, worst));
    }
}

} // namespace

std::vector<std::string> branchFaults(const Track& track) {
    std::vector<std::string> faults;
    for (const Branch& branch : track.branches) {
        std::ranges::copy(roadFaults(*branch.way), std::back_inserter(faults));
        judgeSurface(track, branch, faults);
        for (std::size_t end = 0; end < 2; ++end) {
            JoinJudge(track, branch, end, faults).judge();
        }
    }
    return faults;
}

bool meetsLapBetweenJoins(const Track& track, const Branch& branch) {
    const Track& way = *branch.way;
    const Patch lap(track.road, way.centre(0), way.length());
    for (std::size_t row = branch.joins[0].noseRow; row <= branch.joins[1].noseRow; ++row) {
        for (const float share : {0.05F, 0.5F, 0.95F}) {
            if (lap.heightAt(glm::mix(way.left(row), way.right(row), share))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace camber::test
