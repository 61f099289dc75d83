// The files of an Assetto Corsa track, one by one.
#pragma once

#include "trackformat/exports/games/little_endian.hpp"
#include "trackformat/exports/games/pictures.hpp"
#include "trackformat/exports/games/scene.hpp"

#include <string>

namespace camber::assetto {

struct NamedMark {
    std::string name;
    RaceMark mark;
};

[[nodiscard]] std::string formatKn5(const Scene& scene, const std::vector<NamedMark>& marks);
[[nodiscard]] std::string formatAiLine(const DrivingLine& line);

} // namespace camber::assetto
