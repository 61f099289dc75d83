#include "game/physics/barrier_solids.hpp"

#include "course/barrier_shape.hpp"
#include "course/vectors.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace camber {
namespace {

constexpr Vec3 kPlumbUp = {0.0, 1.0, 0.0};

/// The inner foot, the inner top, the outer top and the outer foot.
using BarrierSection = std::array<glm::vec3, 4>;

/// From one point of a line to the next.
struct BarrierPiece {
    Vec3 outward = {0.0, 0.0, 0.0};
    Barrier kind = Barrier::Armco;
};

BarrierPiece pieceOf(const BarrierLine& line, std::size_t first) {
    const Vec3 run = Vec3(line.points[first + 1]) - Vec3(line.points[first]);
    return {unitOr(glm::cross(kPlumbUp, run), Vec3(0.0)), line.kind};
}

BarrierSection sectionBetween(const Vec3& foot, const BarrierPiece& before, const BarrierPiece& after) {
    constexpr double kLongestMitre = 2.0; // Of the thickness.
    const Vec3 outward = unitOr(before.outward + after.outward, after.outward);
    const double mitre = 1.0 / std::max(glm::dot(outward, after.outward), 1.0 / kLongestMitre);
    const Vec3 back = outward * (mitre * std::max(barrierThickness(before.kind), barrierThickness(after.kind)));
    const Vec3 low = foot - kPlumbUp * kBarrierFootingMetres;
    const Vec3 high = foot + kPlumbUp * std::max(barrierHeight(before.kind), barrierHeight(after.kind));
    return {glm::vec3(low), glm::vec3(high), glm::vec3(high + back), glm::vec3(low + back)};
}

void addBarrierFace(Mesh& mesh, const BarrierSection& corners) {
    const std::uint32_t first = static_cast<std::uint32_t>(mesh.positions.size());
    const Vec3 normal = unitOr(glm::cross(Vec3(corners[2] - corners[0]), Vec3(corners[3] - corners[1])), kPlumbUp);
    for (const glm::vec3& corner : corners) {
        mesh.positions.push_back(corner);
        mesh.normals.emplace_back(normal);
    }
    mesh.triangles.emplace_back(first, first + 1, first + 2);
    mesh.triangles.emplace_back(first, first + 2, first + 3);
}

/// The pieces at the ends of lines, by their end points.
class BarrierEnds {
public:
    void add(const glm::vec3& point, const BarrierPiece& piece) { pieces_[{point.x, point.y, point.z}] = piece; }

    [[nodiscard]] const BarrierPiece* at(const glm::vec3& point) const {
        const auto found = pieces_.find({point.x, point.y, point.z});
        return found != pieces_.end() ? &found->second : nullptr;
    }

private:
    std::map<std::array<float, 3>, BarrierPiece> pieces_;
};

/// `before` and `after` are the pieces that it joins, if any.
void addBarrierLine(Mesh& mesh, const BarrierLine& line, const BarrierPiece* before, const BarrierPiece* after) {
    const std::size_t pieces = line.points.size() - 1;
    BarrierPiece piece = pieceOf(line, 0);
    BarrierSection behind = sectionBetween(line.points.front(), before != nullptr ? *before : piece, piece);
    if (before == nullptr) {
        addBarrierFace(mesh, behind);
    }
    for (std::size_t point = 1; point <= pieces; ++point) {
        const BarrierPiece next = point < pieces ? pieceOf(line, point) : after != nullptr ? *after : piece;
        const BarrierSection ahead = sectionBetween(line.points[point], piece, next);
        for (std::size_t side = 0; side + 1 < ahead.size(); ++side) {
            addBarrierFace(mesh, {behind[side], ahead[side], ahead[side + 1], behind[side + 1]});
        }
        behind = ahead;
        piece = next;
    }
    if (after == nullptr) {
        std::ranges::reverse(behind);
        addBarrierFace(mesh, behind);
    }
}

} // namespace

Mesh barrierSolids(std::span<const BarrierLine> lines) {
    BarrierEnds starts;
    BarrierEnds ends;
    for (const BarrierLine& line : lines) {
        if (line.points.size() >= 2) {
            starts.add(line.points.front(), pieceOf(line, 0));
            ends.add(line.points.back(), pieceOf(line, line.points.size() - 2));
        }
    }
    Mesh mesh;
    for (const Material material : {Material::Concrete, Material::Tyres}) {
        const std::size_t first = mesh.triangles.size();
        for (const BarrierLine& line : lines) {
            if (line.points.size() >= 2 && (line.kind == Barrier::Tyres) == (material == Material::Tyres)) {
                addBarrierLine(mesh, line, ends.at(line.points.front()), starts.at(line.points.back()));
            }
        }
        mesh.parts.push_back({material, first, mesh.triangles.size() - first});
    }
    return mesh;
}

} // namespace camber
