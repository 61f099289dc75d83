// What SuperTuxKart needs to hold a race, as plain data. Positions are in metres from Track::origin.
#pragma once

#include <glm/vec3.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace camber::stk {

struct LineAcross {
    glm::vec3 left = {};
    glm::vec3 right = {};
};

/// A piece of road that the game's karts steer through, and by which it ranks them.
struct Quad {
    LineAcross entry = {};
    LineAcross exit = {};
};

/// A branch's part of the drive line.
struct SideLine {
    std::vector<Quad> quads = {};
    std::size_t leavesFrom = 0; ///< Index into KartCourse::lap.
    std::size_t leadsTo = 0;    ///< Likewise, and always greater.
    bool forPlayersOnly = false;
};

/// Takes hold of a kart that crosses `launch`, and carries it along `path`.
struct Cannon {
    LineAcross launch = {};
    LineAcross landing = {};
    std::vector<glm::vec3> path = {};
};

struct KartCourse {
    std::vector<Quad> lap = {}; ///< From the start line. It has none where a cannon carries the karts.
    std::vector<SideLine> sideLines = {};
    std::vector<std::string> branchesLeftOut = {}; ///< The names of the shortcuts that have no side line.
    /// From the start line, in driving order. A kart must cross one line of each for its lap to count.
    std::vector<std::vector<LineAcross>> checks = {};
    std::vector<Cannon> cannons = {};
    std::vector<glm::vec3> itemBoxes = {};
    std::vector<glm::vec3> nitro = {};
    int kartsPerRow = 1; ///< On the grid.
};

inline constexpr double kGridColumnMetres = 2.5;
/// Each kart stands this far behind the last, so that the game's 20 fit in kGridDepthMetres.
inline constexpr double kGridStepMetres = 1.6;
inline constexpr double kGridDepthMetres = 35.0;

} // namespace camber::stk
