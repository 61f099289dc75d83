#include "smoother/trackside/barriers.hpp"

#include "course/barrier_shape.hpp"
#include "course/nearest_share.hpp"
#include "course/vectors.hpp"
#include "smoother/mesh_builder.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

constexpr Vec3 kSkyward = {0.0, 1.0, 0.0};
/// A barrier's texture repeats as often.
constexpr double kPostPitchMetres = 4.0;
/// The texture's u at the top of the face. It is 0 at the foot.
constexpr double kFaceU = 0.4;

/// A point of a barrier's cross-section.
struct ProfilePoint {
    double back = 0.0;   ///< m behind the inner face.
    double height = 0.0; ///< m over the line.
    double u = 0.0;      ///< Of the texture.
};

/// Faces from each point to the next: up the front, over the top and down the back.
struct BarrierProfile {
    Material material = Material::Concrete;
    std::vector<ProfilePoint> points = {};
};

struct BarrierPost {
    double front = 0.0; ///< m behind the inner face.
    double depth = 0.0; ///< m
    double width = 0.0; ///< m
    double foot = 0.0;  ///< m over the line.
    double top = 0.0;   ///< Likewise.
    double first = 0.0; ///< m along the line, to where the texture shows one.
};

struct BarrierDesign {
    std::vector<BarrierProfile> profiles = {};
    std::optional<BarrierPost> post = {};
};

BarrierProfile concreteWall(double height, double thickness) {
    constexpr double kFoot = -kBarrierFootingMetres;
    const double top = height / kPostPitchMetres;
    const double over = thickness / kPostPitchMetres;
    return {Material::Concrete,
            {{0.0, kFoot, kFoot / kPostPitchMetres},
             {0.0, height, top},
             {0.6 * thickness, height, top + over},
             {thickness, 2.0 * kFoot, 2.0 * (top - kFoot / kPostPitchMetres) + over}}};
}

/// Land often falls away behind a barrier, so its back reaches twice as deep as its front.
BarrierDesign designOf(Barrier kind) {
    constexpr double kFoot = -kBarrierFootingMetres;
    const double height = barrierHeight(kind);
    const double thickness = barrierThickness(kind);
    const double footU = kFaceU * kFoot / height;
    if (kind == Barrier::Armco) {
        constexpr double kRail = 0.08; // m thick.
        return {{{Material::Armco,
                  {{0.0, kFoot, footU}, {0.0, height, kFaceU}, {kRail, height, kFaceU}, {kRail, kFoot, footU}}}},
                BarrierPost{kRail, thickness - kRail, 0.14, 2.0 * kFoot, height + 0.08, 1.0}};
    }
    if (kind == Barrier::Tyres) {
        // Two rows deep: the texture's top shows one, so it is run through and back.
        return {{{Material::Tyres,
                  {{0.0, kFoot, footU},
                   {0.0, height, kFaceU},
                   {thickness / 2.0, height, 1.0 - kFaceU},
                   {thickness, height, kFaceU},
                   {thickness, 2.0 * kFoot, 2.0 * footU}}}}};
    }
    if (kind == Barrier::Fence) {
        constexpr double kPlinth = 1.0; // m high.
        constexpr double kWireU = kFaceU / 4.0;
        return {{concreteWall(kPlinth, thickness),
                 {Material::Fence, {{0.0, kPlinth, kWireU}, {0.0, height, kFaceU}, {0.0, kPlinth, kWireU}}}},
                BarrierPost{0.02, 0.12, 0.1, kPlinth - 0.2, height + 0.1, 2.0}};
    }
    return {{concreteWall(height, thickness)}};
}

Vec3 levelFrom(const Vec3& from, const Vec3& to) {
    return flattened(to - from, kSkyward);
}

/// The line less the points that add nothing: repeats, and those on a straight between their neighbours.
std::vector<Vec3> cornersOf(const BarrierLine& line) {
    constexpr double kSlackMetres = 0.015;
    constexpr std::size_t kMaxSkipped = 8;
    std::vector<Vec3> corners;
    std::vector<Vec3> skipped;
    for (const glm::vec3& stored : line.points) {
        const Vec3 point = stored;
        if (!corners.empty() && glm::length(levelFrom(corners.back(), point)) == 0.0) {
            continue;
        }
        if (corners.size() >= 2) {
            skipped.push_back(corners.back());
            const Vec3 from = corners[corners.size() - 2];
            const auto liesBetween = [&](const Vec3& other) {
                const double share = shareAbreast(other, from, point);
                return share > 0.0 && share < 1.0 && glm::distance(glm::mix(from, point, share), other) < kSlackMetres;
            };
            if (skipped.size() <= kMaxSkipped && std::ranges::all_of(skipped, liesBetween)) {
                corners.pop_back();
            } else {
                skipped.clear();
            }
        }
        corners.push_back(point);
    }
    return corners;
}

/// Where one cross-section stands.
struct BarrierJoint {
    Vec3 foot;
    Vec3 mitre;            ///< To a point 1 m behind both faces that meet here.
    Vec3 behind;           ///< Unit, for normals.
    double distance = 0.0; ///< m along the line.
};

/// A sharp corner has two joints, so that each face keeps its own normal.
std::vector<BarrierJoint> jointsOf(const std::vector<Vec3>& corners) {
    constexpr double kSmoothCosine = 0.87; // 30°
    constexpr double kLongestMitre = 1.5;
    const std::size_t last = corners.size() - 1;
    const bool isRing = corners.front() == corners.back();
    const auto behindPiece = [&](std::size_t piece) {
        return glm::cross(kSkyward, glm::normalize(levelFrom(corners[piece], corners[piece + 1])));
    };
    std::vector<BarrierJoint> joints;
    double distance = 0.0;
    for (std::size_t index = 0; index <= last; ++index) {
        const Vec3 in = behindPiece(index > 0 ? index - 1 : isRing ? last - 1 : 0);
        const Vec3 out = behindPiece(index < last ? index : isRing ? 0 : last - 1);
        const Vec3 between = unitOr(in + out, out);
        const Vec3 mitre = between / std::max(glm::dot(between, out), 1.0 / kLongestMitre);
        distance += index > 0 ? glm::distance(corners[index - 1], corners[index]) : 0.0;
        const bool isSmooth = glm::dot(in, out) > kSmoothCosine;
        joints.push_back({corners[index], mitre, isSmooth ? between : in, distance});
        if (!isSmooth) {
            joints.push_back({corners[index], mitre, out, distance});
        }
    }
    return joints;
}

Vec3 pointOf(const BarrierJoint& joint, const ProfilePoint& point) {
    return joint.foot + point.back * joint.mitre + point.height * kSkyward;
}

void sweepProfile(MeshBuilder& mesh, const BarrierProfile& profile, const std::vector<BarrierJoint>& joints) {
    for (std::size_t face = 0; face + 1 < profile.points.size(); ++face) {
        const ProfilePoint& low = profile.points[face];
        const ProfilePoint& high = profile.points[face + 1];
        for (std::size_t index = 0; index < joints.size(); ++index) {
            const BarrierJoint& joint = joints[index];
            const Vec3 normal =
                glm::normalize((low.height - high.height) * joint.behind + (high.back - low.back) * kSkyward);
            const double v = joint.distance / kPostPitchMetres;
            const std::uint32_t here = mesh.addVertex(pointOf(joint, low), normal, {low.u, v});
            mesh.addVertex(pointOf(joint, high), normal, {high.u, v});
            if (index > 0) {
                mesh.addQuad(profile.material, here - 2, here, here + 1, here - 1);
            }
        }
    }
}

/// Closes the end of the first profile, which is the barrier's body. `facing` is -1 at the start and 1 at the end.
void capBarrier(MeshBuilder& mesh, const BarrierProfile& body, const BarrierJoint& joint, double facing) {
    const Vec3 normal = facing * glm::cross(glm::normalize(joint.mitre), kSkyward);
    const std::vector<ProfilePoint>& points = body.points;
    const std::array<ProfilePoint, 4> outline = {points[0], points[1], points[points.size() - 2], points.back()};
    const double uPerMetre = (outline[1].u - outline[0].u) / (outline[1].height - outline[0].height);
    std::array<std::uint32_t, 4> corners = {};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const ProfilePoint& point = outline[facing > 0.0 ? corners.size() - 1 - index : index];
        corners[index] =
            mesh.addVertex(pointOf(joint, point), normal, {point.height * uPerMetre, point.back / kPostPitchMetres});
    }
    mesh.addQuad(body.material, corners[0], corners[1], corners[2], corners[3]);
}

/// Three-sided, with a flat back: from a car it passes for a girder, at half the triangles.
void addBarrierPost(MeshBuilder& mesh, const BarrierPost& post, const Vec3& foot, const Vec3& along) {
    constexpr glm::dvec2 kBareSteel = {0.28, 0.5};
    const Vec3 behind = glm::cross(kSkyward, along);
    const Vec3 back = foot + (post.front + post.depth) * behind;
    const std::array<Vec3, 3> plan = {foot + post.front * behind, back + post.width / 2.0 * along,
                                      back - post.width / 2.0 * along};
    const Vec3 middle = (plan[0] + plan[1] + plan[2]) / 3.0;
    std::array<std::uint32_t, 3> feet = {};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 outward = glm::normalize(plan[corner] - middle);
        feet[corner] = mesh.addVertex(plan[corner] + post.foot * kSkyward, outward, kBareSteel);
        mesh.addVertex(plan[corner] + post.top * kSkyward, glm::normalize(outward + 0.3 * kSkyward), kBareSteel);
    }
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::uint32_t next = feet[(corner + 1) % 3];
        mesh.addQuad(Material::Armco, feet[corner], next, next + 1, feet[corner] + 1);
    }
    mesh.addTriangle(Material::Armco, {feet[0] + 1, feet[1] + 1, feet[2] + 1});
}

void addBarrierPosts(MeshBuilder& mesh, const BarrierPost& post, const std::vector<BarrierJoint>& joints) {
    int count = 0;
    for (std::size_t index = 1; index < joints.size(); ++index) {
        const BarrierJoint& from = joints[index - 1];
        const BarrierJoint& to = joints[index];
        for (; post.first + count * kPostPitchMetres < to.distance; ++count) {
            const double share =
                (post.first + count * kPostPitchMetres - from.distance) / (to.distance - from.distance);
            addBarrierPost(mesh, post, glm::mix(from.foot, to.foot, share),
                           glm::normalize(levelFrom(from.foot, to.foot)));
        }
    }
}

} // namespace

Mesh buildBarriers(std::span<const BarrierLine> lines) {
    MeshBuilder mesh;
    for (const BarrierLine& line : lines) {
        const std::vector<Vec3> corners = cornersOf(line);
        if (corners.size() < 2) {
            continue;
        }
        const BarrierDesign design = designOf(line.kind);
        const std::vector<BarrierJoint> joints = jointsOf(corners);
        for (const BarrierProfile& profile : design.profiles) {
            sweepProfile(mesh, profile, joints);
        }
        if (corners.front() != corners.back()) {
            capBarrier(mesh, design.profiles.front(), joints.front(), -1.0);
            capBarrier(mesh, design.profiles.front(), joints.back(), 1.0);
        }
        if (design.post) {
            addBarrierPosts(mesh, *design.post, joints);
        }
    }
    return mesh.finish();
}

} // namespace camber::trackside
