#include "trackformat/exports/writers.hpp"
#include "trackformat/trk/glb.hpp"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace camber {
namespace {

nlohmann::json nodeOfMark(std::string_view kind, std::size_t index, const RaceMark& mark) {
    const glm::quat turn = glm::normalize(glm::quatLookAtRH(-mark.forward, mark.up));
    return {{"name", fmt::format("{}.{}", kind, index)},
            {"translation", {mark.position.x, mark.position.y, mark.position.z}},
            {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
}

double toThousandths(double value) {
    return std::round(value * 1000.0) / 1000.0;
}

} // namespace

void addRaceNodes(Glb& glb, const RaceMarks& marks) {
    for (std::size_t slot = 0; slot < marks.grid.size(); ++slot) {
        glb.addNode(nodeOfMark("grid", slot, marks.grid[slot]));
    }
    for (std::size_t box = 0; box < marks.pitBoxes.size(); ++box) {
        glb.addNode(nodeOfMark("pit", box, marks.pitBoxes[box]));
    }
    for (std::size_t index = 0; index < marks.gates.size(); ++index) {
        const TimingGate& gate = marks.gates[index];
        nlohmann::json node = nodeOfMark("gate", index, gate.middle);
        node["extras"] = {{"left", toThousandths(glm::distance(gate.left, gate.middle.position))},
                          {"right", toThousandths(glm::distance(gate.right, gate.middle.position))}};
        glb.addNode(std::move(node));
    }
    nlohmann::json points = nlohmann::json::array();
    for (const LinePoint& point : marks.racingLine.points) {
        const glm::vec3& at = point.mark.position;
        points.push_back({toThousandths(at.x), toThousandths(at.y), toThousandths(at.z), toThousandths(point.speed)});
    }
    glb.addNode(
        {{"name", "racing-line"}, {"extras", {{"closed", marks.racingLine.closed}, {"points", std::move(points)}}}});
}

} // namespace camber
