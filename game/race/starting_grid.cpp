#include "game/race/starting_grid.hpp"

#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "game/race/grid_slot.hpp"

namespace camber {
namespace {

std::optional<StartingGrid> tracksOwnGrid(const Track& track, const TimingLines& lines, const RaceSettings& settings) {
    const std::size_t cars = settings.entrants.size();
    StartingGrid grid = {lines.start, lines.start, !infoOf(settings.mode).startsLevel};
    if (slotsThatFit(track, lines.start, static_cast<int>(cars)) < static_cast<int>(cars)) {
        const std::optional<double> line = findSafeLine(track, settings.entrants[0].car, cars, lines.start);
        if (!line) {
            return std::nullopt;
        }
        grid.gridLine = *line;
        grid.isPainted = false;
    }
    grid.sectors.reserve(lines.sectors.size());
    for (const double line : lines.sectors) {
        grid.sectors.push_back(wrapDistance(track, line - lines.start));
    }
    return grid;
}

} // namespace

StartingGrid startingGridOf(const BranchMap& map, const RaceSettings& settings) {
    const Track& track = map.track();
    const std::size_t cars = settings.entrants.size();
    const auto behind = [](double line) { return StartingGrid{line, line}; };
    if (settings.firstCar.place && cars == 1) {
        return behind(
            wrapDistance(track, map.lapDistance(placeNearest(track, *settings.firstCar.place)) + kGridSetbackMetres));
    }
    const std::optional<double> chosen =
        settings.startAt ? findSafeLine(track, settings.entrants[0].car, cars, wrapDistance(track, *settings.startAt))
                         : std::nullopt;
    if (chosen) {
        return behind(wrapDistance(track, *chosen));
    }
    const std::optional<StartingGrid> own = track.timing ? tracksOwnGrid(track, *track.timing, settings) : std::nullopt;
    return own ? *own : behind(findGridLine(track, cars));
}

} // namespace camber
