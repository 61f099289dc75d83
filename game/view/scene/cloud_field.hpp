#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace camber {

/// A sunlit layer of cumulus over the sea, as a height field that repeats. Lengths are in cells, and the sun
/// shines along x.
class CloudField {
public:
    static constexpr int kCells = 512;

    CloudField();

    /// The colour of the top in x, y and z, and its height in w.
    [[nodiscard]] glm::vec4 at(glm::vec2 place) const;

private:
    std::vector<glm::vec4> cells_;
};

} // namespace camber
