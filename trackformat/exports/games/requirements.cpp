#include "trackformat/exports/games/requirements.hpp"

#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {

std::string plainTrackId(std::string_view name) {
    constexpr std::size_t kLongestId = 32;
    std::string id = lowerCase(name.substr(0, kLongestId));
    std::ranges::replace_if(
        id, [](char letter) { return !isLetter(letter) && !isDigit(letter); }, '_');
    return id.empty() ? "track" : id;
}

int levelForStep(const Track& road, double stepMetres) {
    constexpr int kCoarsestLevel = 2; // However close the corners are, the road between them still curves.
    const double steps = road.length() / static_cast<double>(road.spans.size()) / stepMetres;
    return std::clamp(static_cast<int>(std::ceil(std::log2(steps))), kCoarsestLevel, kMaxLevel);
}

void requireNoLongerThan(const Track& road, double maxMetres, std::string_view game) {
    if (road.length() > maxMetres) {
        throw Error(fmt::format("at {:.1f} km the road is over the limit of {:.0f} km for {}; split it",
                                road.length() / 1000.0, maxMetres / 1000.0, game));
    }
}

} // namespace camber
