#pragma once

#include "trackformat/track.hpp"

#include <unordered_map>

namespace camber::test {

/// A mesh's triangles as seen from above.
class Sheet {
public:
    /// The mesh must outlive this.
    explicit Sheet(const Mesh& mesh);

    /// Of every triangle over or under the point, lowest first.
    [[nodiscard]] std::vector<double> heightsAt(const glm::dvec3& point) const;

private:
    const Mesh& mesh_;
    std::unordered_map<std::uint64_t, std::vector<glm::uvec3>> cells_;
};

[[nodiscard]] bool holdsStep(const std::vector<RowRange>& ranges, std::size_t step);

/// How the land breaks the promises of the `.trk` format; empty if it is sound. Shares no code with the smoother.
[[nodiscard]] std::vector<std::string> groundFaults(const Track& track);

} // namespace camber::test
