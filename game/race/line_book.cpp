#include "game/race/line_book.hpp"

#include "course/quickest_line.hpp"
#include "course/route_via.hpp"
#include "game/race/racecraft.hpp"

namespace camber {

const Lines& LineBook::linesFor(const std::vector<std::size_t>& branches, const PointCar& car) {
    const auto [found, isNew] = lines_.try_emplace({branches, car.spec().mass, car.spec().edgeMargin, car.topSpeed()});
    Lines& lines = found->second;
    if (isNew) {
        Route& racing = lines[indexOf(Lane::Racing)];
        racing = routeVia(track_, branches);
        layRacingLine(racing, car.spec().edgeMargin);
        for (const Lane lane : {Lane::Left, Lane::Right}) {
            lines[indexOf(lane)] = racing;
            layLane(lines[indexOf(lane)], lane, kLaneGapMetres);
        }
        quickenLine(racing, car);
    }
    return lines;
}

} // namespace camber
