#include "smoother/mesher/sweep.hpp"

#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/triangles.hpp"
#include "smoother/parallel.hpp"

#include <algorithm>

namespace camber::mesher {
namespace {

/// Adding a zero would turn -0 into 0, and so change a file's bytes.
glm::vec3 moved(const glm::vec3& from, float distance, const glm::vec3& direction) {
    return distance == 0.0F ? from : from + distance * direction;
}

/// Takes an opening out of the stretches on its side, with any piece that it leaves under `shortest` metres.
std::vector<Stretch> without(const Track& track, const std::vector<Stretch>& stretches, const Opening& opening,
                             double shortest) {
    constexpr double kShortestPieceMetres = 0.05; // Of a step.
    const double from = opening.from;
    const double to = opening.to;
    const Buffer<double>& distances = track.distances;
    const auto lengthOf = [&](std::size_t step) { return distances[step + 1] - distances[step]; };
    std::vector<Stretch> kept;
    for (const Stretch& stretch : stretches) {
        const double first = distances[stretch.begin] + stretch.beginCut * lengthOf(stretch.begin);
        const double last = distances[stretch.end] - stretch.endCut * lengthOf(stretch.end - 1);
        if (stretch.side != opening.side || to <= first || from >= last) {
            kept.push_back(stretch);
            continue;
        }
        if (from > first + shortest) {
            Stretch& before = kept.emplace_back(stretch);
            before.end = std::ranges::lower_bound(distances, from - kShortestPieceMetres) - distances.begin();
            before.endCut = static_cast<float>(std::max(0.0, distances[before.end] - from) / lengthOf(before.end - 1));
        }
        if (to < last - shortest) {
            Stretch& after = kept.emplace_back(stretch);
            after.begin = std::ranges::upper_bound(distances, to + kShortestPieceMetres) - distances.begin() - 1;
            after.beginCut = static_cast<float>(std::max(0.0, to - distances[after.begin]) / lengthOf(after.begin));
        }
    }
    return kept;
}

class Sweep {
public:
    Sweep(const FinishedRoad& road, const CrossSection& section, std::span<const Stretch> stretches)
        : road_(road), track_(road.track), section_(section), stretches_(stretches),
          pointCount_(static_cast<std::uint32_t>(section.points.size())), trianglesPerRow_(2 * section.faces.size()) {
        for (const Stretch& stretch : stretches_) {
            for (std::size_t row = stretch.begin; row <= stretch.end; ++row) {
                if (section.solid || road.keyRows[row] != 0 || row == stretch.begin || row == stretch.end) {
                    rows_.push_back(static_cast<std::uint32_t>(row));
                }
            }
            firstRows_.push_back(rows_.size());
        }
    }

    Mesh build() {
        if (stretches_.empty()) {
            return {};
        }
        allocate();
        parallelFor(firstRows_.back(), kRowsPerChunk, road_.threads,
                    [this](std::size_t begin, std::size_t end) { buildRows(begin, end); });
        bool anySliver = false;
        for (std::size_t index = 0; index < stretches_.size(); ++index) {
            if (!section_.cap.empty()) {
                buildCaps(index);
            }
            anySliver = markSlivers(index) || anySliver;
        }
        if (anySliver) {
            dropSlivers(mesh_);
        }
        return mesh_.triangles.empty() ? Mesh{} : std::move(mesh_);
    }

private:
    void allocate() {
        const std::size_t caps = section_.cap.empty() ? 0 : 2 * stretches_.size();
        const std::size_t vertices = firstRows_.back() * pointCount_ + 4 * caps;
        mesh_.positions.resize(vertices);
        mesh_.normals.resize(vertices);
        mesh_.uvs.resize(vertices);
        mesh_.triangles.resize((firstRows_.back() - stretches_.size()) * trianglesPerRow_ + 2 * caps);
        mesh_.parts = {{section_.material, 0, mesh_.triangles.size()}};
    }

    /// The corners a to d run counter-clockwise, unless mirrored.
    static void setQuad(glm::uvec3* triangles, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d,
                        bool mirrored) {
        triangles[0] = {a, mirrored ? c : b, mirrored ? b : c};
        triangles[1] = {a, mirrored ? d : c, mirrored ? c : d};
    }

    /// Slides a stretch's end that is cut toward the next row.
    void placeCutPoints(const Stretch& stretch, std::size_t row, std::size_t vertex) {
        const float cut = row == stretch.begin ? stretch.beginCut : row == stretch.end ? stretch.endCut : 0.0F;
        if (cut == 0.0F) {
            placePoints(stretch, row, vertex);
            return;
        }
        placePoints(stretch, row == stretch.begin ? row + 1 : row - 1, vertex);
        const std::vector<glm::vec3> positions(&mesh_.positions[vertex], &mesh_.positions[vertex] + pointCount_);
        const float v = mesh_.uvs[vertex].y;
        placePoints(stretch, row, vertex);
        for (const glm::vec3& position : positions) {
            mesh_.positions[vertex] += cut * (position - mesh_.positions[vertex]);
            mesh_.uvs[vertex].y += cut * (v - mesh_.uvs[vertex].y);
            ++vertex;
        }
    }

    void placePoints(const Stretch& stretch, std::size_t row, std::size_t vertex) {
        const Mesh& surface = track_.road;
        const Row& frame = road_.rows[row];
        const std::size_t edge = track_.vertexAt(row, edgeColumn(stretch.side));
        const glm::vec3 up = section_.up == SectionUp::OfEdge ? surface.normals[edge] : frame.up();
        const glm::vec3 outward = static_cast<float>(stretch.side) * frame.right;
        const float lowest = -section_.maxDepthPerHalfWidth * frame.halfWidth;
        const bool tapers = (row == stretch.begin || row == stretch.end) && row != 0 && row != track_.stepCount();
        const double along = track_.distances[row] - track_.distances[stretch.begin];
        const float v =
            section_.textureRepeat ? static_cast<float>(along / *section_.textureRepeat) : surface.uvs[edge].y;
        for (const SectionPoint& point : section_.points) {
            const std::size_t anchor = edge - stretch.side * point.column;
            glm::vec3 position =
                moved(moved(surface.positions[anchor], std::max(point.up, lowest), up), point.outward, outward);
            if (point.inward != 0.0F) {
                const glm::vec3 toNext = surface.positions[anchor - stretch.side] - surface.positions[anchor];
                const float share = std::min(section_.maxInwardShare, point.inward / glm::length(toNext));
                position += share * (tapers ? section_.endInwardShare : 1.0F) * toNext;
            }
            mesh_.positions[vertex] = position;
            mesh_.normals[vertex] = point.normalOutward == 0.0F
                                        ? point.normalUp * up
                                        : moved(point.normalOutward * outward, point.normalUp, up);
            mesh_.uvs[vertex++] = {point.u, v};
        }
    }

    void buildRows(std::size_t begin, std::size_t end) {
        std::size_t index = std::ranges::upper_bound(firstRows_, begin) - firstRows_.begin() - 1;
        for (std::size_t at = begin; at < end; ++at) {
            index += at == firstRows_[index + 1] ? 1 : 0;
            const Stretch& stretch = stretches_[index];
            const std::size_t row = rows_[at];
            const std::uint32_t first = static_cast<std::uint32_t>(at * pointCount_);
            placeCutPoints(stretch, row, first);
            for (std::size_t face = 0; face < section_.faces.size() && row < stretch.end; ++face) {
                const std::uint32_t here = first + section_.faces[face];
                const std::uint32_t ahead = here + pointCount_;
                setQuad(&mesh_.triangles[(at - index) * trianglesPerRow_ + 2 * face], here, here + 1, ahead + 1, ahead,
                        stretch.side < 0);
            }
        }
    }

    /// A stretch that runs right round a lap keeps its caps too: they hide inside it.
    void buildCaps(std::size_t index) {
        const Stretch& stretch = stretches_[index];
        for (const bool isFar : {false, true}) {
            const std::size_t cap = 2 * index + (isFar ? 1 : 0);
            const std::size_t source = (isFar ? firstRows_[index + 1] - 1 : firstRows_[index]) * pointCount_;
            const std::size_t step = isFar ? stretch.end - 1 : stretch.begin;
            const glm::vec3 ahead = glm::normalize(track_.centre(step + 1) - track_.centre(step));
            const std::uint32_t first = static_cast<std::uint32_t>(firstRows_.back() * pointCount_ + 4 * cap);
            for (std::size_t corner = 0; corner < 4; ++corner) {
                mesh_.positions[first + corner] = mesh_.positions[source + section_.cap[corner]];
                mesh_.normals[first + corner] = isFar ? ahead : -ahead;
                mesh_.uvs[first + corner] = mesh_.uvs[source + section_.cap[corner]];
            }
            setQuad(&mesh_.triangles[(firstRows_.back() - stretches_.size()) * trianglesPerRow_ + 2 * cap], first,
                    first + 1, first + 2, first + 3, isFar == (stretch.side < 0));
        }
    }

    /// Only on a step that may fold can an edge stand still, and leave a triangle with no area.
    bool markSlivers(std::size_t index) {
        const Stretch& stretch = stretches_[index];
        bool any = false;
        for (auto step = std::ranges::lower_bound(road_.stepsThatMayFold, stretch.begin);
             step != road_.stepsThatMayFold.end() && *step < stretch.end; ++step) {
            const auto at =
                std::lower_bound(rows_.begin() + firstRows_[index], rows_.begin() + firstRows_[index + 1], *step);
            const std::size_t first = (at - rows_.begin() - index) * trianglesPerRow_;
            for (glm::uvec3& triangle : std::span(mesh_.triangles).subspan(first, trianglesPerRow_)) {
                const glm::dvec3 a = mesh_.positions[triangle.x];
                if (glm::cross(glm::dvec3(mesh_.positions[triangle.y]) - a,
                               glm::dvec3(mesh_.positions[triangle.z]) - a) == glm::dvec3(0.0)) {
                    triangle = kSliver;
                    any = true;
                }
            }
        }
        return any;
    }

    const FinishedRoad& road_;
    const Track& track_;
    const CrossSection& section_;
    std::span<const Stretch> stretches_;
    std::uint32_t pointCount_;
    std::size_t trianglesPerRow_;              ///< Between one cross-section and the next.
    std::vector<std::uint32_t> rows_;          ///< The road's row for each cross-section.
    std::vector<std::size_t> firstRows_ = {0}; ///< How many cross-sections come before each stretch, and in all.
    Mesh mesh_;
};

} // namespace

Mesh sweep(const FinishedRoad& road, const CrossSection& section, std::span<const Stretch> stretches) {
    const Track& track = road.track;
    constexpr double kShortestWallMetres = 0.1;
    constexpr double kShortestKerbMetres = 6.0; // A stub looks like a slip.
    const double shortest = section.solid ? kShortestWallMetres : kShortestKerbMetres;
    std::vector<Stretch> open(stretches.begin(), stretches.end());
    for (const Opening& opening : road.openings) {
        if ((opening.keepsWall && section.material == Material::Wall) || section.material == Material::Underside) {
            continue;
        }
        for (const double laps : {0.0, -1.0, 1.0}) {
            if (laps == 0.0 || track.closed) {
                const double shift = laps * track.length();
                open = without(track, open, {opening.from + shift, opening.to + shift, opening.side}, shortest);
            }
        }
    }
    return Sweep(road, section, open).build();
}

} // namespace camber::mesher
