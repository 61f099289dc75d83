#pragma once

#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/triangles.hpp"
#include "smoother/parallel.hpp"

// Meshes made by drawing a cross-section along stretches of the finished road.
namespace camber::mesher {

/// Steps from `begin` up to but not `end`, on one side of the road.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
    int side = 1;
};

/// Appends each longest stretch whose steps all pass the test.
template <typename Test>
void findStretches(const Track& track, int side, std::vector<Stretch>& stretches, const Test& includes) {
    const std::size_t count = track.stepCount();
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t begin = step;
        while (step < count && includes(step)) {
            ++step;
        }
        if (step > begin) {
            stretches.push_back({begin, step, side});
        }
    }
}

/// Where a cross-section's vertices go.
struct SectionVertices {
    glm::vec3* positions;
    glm::vec3* normals;
    glm::vec2* uvs;
};

/// A Section has:
/// - kMaterial;
/// - kPoints vertices, set by lay(stretch, row, vertices). On the right side they run clockwise, as the driver sees
///   them, round the solid; the left side is its mirror image;
/// - kFaces: the points that are joined to their next by a face;
/// - kCap: no points, or the four that outline an end.
template <typename Section>
class Sweep {
public:
    /// Draws the section at each stretch's ends, and at the rows between that `isKey` marks; at all if it is empty.
    Sweep(const Track& track, const Section& section, std::vector<Stretch> stretches,
          std::span<const std::uint8_t> isKey)
        : track_(track), section_(section), stretches_(std::move(stretches)) {
        for (const Stretch& stretch : stretches_) {
            for (std::size_t row = stretch.begin; row <= stretch.end; ++row) {
                if (isKey.empty() || isKey[row] != 0 || row == stretch.begin || row == stretch.end) {
                    rows_.push_back(static_cast<std::uint32_t>(row));
                }
            }
            firstRows_.push_back(rows_.size());
        }
    }

    /// Only on `doubtful` steps can an edge stand still and leave a triangle with no area.
    Mesh lay(std::span<const std::size_t> doubtful, unsigned threads) {
        if (stretches_.empty()) {
            return {};
        }
        allocate();
        parallelFor(firstRows_.back(), kRowsPerLot, threads,
                    [this](std::size_t begin, std::size_t end) { layRows(begin, end); });
        bool anySliver = false;
        for (std::size_t index = 0; index < stretches_.size(); ++index) {
            if constexpr (kCapped) {
                layCaps(index);
            }
            anySliver = markSlivers(index, doubtful) || anySliver;
        }
        if (anySliver) {
            dropSlivers(mesh_);
        }
        return mesh_.triangles.empty() ? Mesh{} : std::move(mesh_);
    }

private:
    static constexpr bool kCapped = !Section::kCap.empty();
    static constexpr std::size_t kPerStep = 2 * Section::kFaces.size();

    void allocate() {
        const std::size_t caps = kCapped ? 2 * stretches_.size() : 0;
        const std::size_t vertices = firstRows_.back() * Section::kPoints + 4 * caps;
        mesh_.positions.resize(vertices);
        mesh_.normals.resize(vertices);
        mesh_.uvs.resize(vertices);
        mesh_.triangles.resize((firstRows_.back() - stretches_.size()) * kPerStep + 2 * caps);
        mesh_.parts = {{Section::kMaterial, 0, mesh_.triangles.size()}};
    }

    /// The corners a to d run counter-clockwise, unless mirrored.
    static void layQuad(glm::uvec3* triangles, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d,
                        bool mirrored) {
        triangles[0] = {a, mirrored ? c : b, mirrored ? b : c};
        triangles[1] = {a, mirrored ? d : c, mirrored ? c : d};
    }

    void layRows(std::size_t begin, std::size_t end) {
        std::size_t index = std::ranges::upper_bound(firstRows_, begin) - firstRows_.begin() - 1;
        for (std::size_t at = begin; at < end; ++at) {
            index += at == firstRows_[index + 1] ? 1 : 0;
            const Stretch& stretch = stretches_[index];
            const std::size_t row = rows_[at];
            const std::uint32_t first = static_cast<std::uint32_t>(at * Section::kPoints);
            section_.lay(stretch, row, {&mesh_.positions[first], &mesh_.normals[first], &mesh_.uvs[first]});
            for (std::size_t face = 0; face < Section::kFaces.size() && row < stretch.end; ++face) {
                const std::uint32_t near = first + Section::kFaces[face];
                const std::uint32_t far = near + Section::kPoints;
                layQuad(&mesh_.triangles[(at - index) * kPerStep + 2 * face], near, near + 1, far + 1, far,
                        stretch.side < 0);
            }
        }
    }

    /// A stretch that runs right round a lap keeps its caps too: they hide inside it.
    void layCaps(std::size_t index) {
        const Stretch& stretch = stretches_[index];
        for (const bool isFar : {false, true}) {
            const std::size_t cap = 2 * index + (isFar ? 1 : 0);
            const std::size_t source = (isFar ? firstRows_[index + 1] - 1 : firstRows_[index]) * Section::kPoints;
            const std::size_t step = isFar ? stretch.end - 1 : stretch.begin;
            const glm::vec3 ahead = glm::normalize(track_.centre(step + 1) - track_.centre(step));
            const std::uint32_t first = static_cast<std::uint32_t>(firstRows_.back() * Section::kPoints + 4 * cap);
            for (std::size_t corner = 0; corner < 4; ++corner) {
                mesh_.positions[first + corner] = mesh_.positions[source + Section::kCap[corner]];
                mesh_.normals[first + corner] = isFar ? ahead : -ahead;
                mesh_.uvs[first + corner] = mesh_.uvs[source + Section::kCap[corner]];
            }
            layQuad(&mesh_.triangles[(firstRows_.back() - stretches_.size()) * kPerStep + 2 * cap], first, first + 1,
                    first + 2, first + 3, isFar == (stretch.side < 0));
        }
    }

    bool markSlivers(std::size_t index, std::span<const std::size_t> doubtful) {
        const Stretch& stretch = stretches_[index];
        bool any = false;
        for (auto step = std::ranges::lower_bound(doubtful, stretch.begin);
             step != doubtful.end() && *step < stretch.end; ++step) {
            const auto at =
                std::lower_bound(rows_.begin() + firstRows_[index], rows_.begin() + firstRows_[index + 1], *step);
            const std::size_t first = (at - rows_.begin() - index) * kPerStep;
            for (glm::uvec3& triangle : std::span(mesh_.triangles).subspan(first, kPerStep)) {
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

    const Track& track_;
    const Section& section_;
    std::vector<Stretch> stretches_;
    std::vector<std::uint32_t> rows_;          ///< The road's row for each cross-section.
    std::vector<std::size_t> firstRows_ = {0}; ///< How many cross-sections come before each stretch, and in all.
    Mesh mesh_;
};

} // namespace camber::mesher
