// Reads the game's binary files field by field, in the order that Content Manager's AcTools does. Each throws
// std::out_of_range if the bytes end too soon or too late.
#pragma once

#include <glm/mat4x4.hpp>

#include <array>
#include <map>
#include <string>
#include <vector>

namespace camber::test {

struct Kn5Model {
    std::map<std::string, std::string> textures = {};
    std::map<std::string, glm::mat4> markers = {};
    std::map<std::string, std::vector<std::array<glm::vec3, 3>>> meshes = {};

    /// The surface keys of the solid faces that look up and lie `minHeight` to `maxHeight` metres under the point.
    [[nodiscard]] std::vector<std::string> keysUnder(const glm::vec3& point, float minHeight, float maxHeight) const;
};

[[nodiscard]] Kn5Model parseKn5(std::string_view bytes);

struct AiPoint {
    glm::vec3 position;
    float distance;
    int index;
};

struct AiDetails {
    float speed, gas, brake, unused, radius, roomLeft, roomRight, camber, direction;
    glm::vec3 normal;
    float length;
    glm::vec3 forward;
    float tag, slope;
};

struct AiLine {
    std::vector<AiPoint> points = {};
    std::vector<AiDetails> details = {};
    /// The middle of each cell of the lookup grid, and the points that it lists.
    std::vector<std::pair<glm::vec3, std::vector<int>>> cells = {};
};

[[nodiscard]] AiLine parseAiLine(std::string_view bytes);

} // namespace camber::test
