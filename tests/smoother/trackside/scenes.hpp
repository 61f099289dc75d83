#pragma once

#include "smoother/checks/checks.hpp"
#include "tests/support/layouts.hpp"

#include <algorithm>
#include <string>

namespace camber::test {

/// Clockwise from the middle of a straight that runs east for 600 m along z = 0, with four bends of 30 m radius.
inline Layout oblongWith(const std::string& keys, const std::string& sections = "") {
    return layoutFrom("radius: 30\n" + keys + "\n0 0 0\n300 0 0\n300 0 200\n-300 0 200\n-300 0 0\n" + sections);
}

/// Open, straight and level, for 500 m to the north.
inline Layout dragStripWith(const std::string& keys, const std::string& sections = "") {
    return layoutFrom("closed: no\n" + keys + "\n0 0 0\n0 0 -250\n0 0 -500\n" + sections);
}

inline std::vector<Warning> warningsCoded(const SmoothedRoad& road, std::string_view code) {
    std::vector<Warning> found = road.warnings;
    std::erase_if(found, [code](const Warning& warning) { return warning.code != code; });
    return found;
}

inline std::vector<SceneryObject> objectsNamed(const Track& track, std::string_view name) {
    std::vector<SceneryObject> found = track.scenery.objects;
    std::erase_if(found, [&](const SceneryObject& object) { return track.scenery.models[object.model].name != name; });
    return found;
}

} // namespace camber::test
