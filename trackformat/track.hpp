#pragma once

#include "trackformat/branch.hpp"
#include "trackformat/circuit.hpp"
#include "trackformat/mesh.hpp"

#include <string>

namespace camber {

/// A wall's inner face rises from the road's edge along the edge's normal.
inline constexpr float kWallHeightMetres = 1.1F;
inline constexpr float kWallThicknessMetres = 0.4F;

/// The road's texture repeats about this often along the centre line; a lap holds a whole number of repeats.
inline constexpr double kTextureRepeatMetres = 12.0;

/// The road from one row to a later one.
struct RowRange {
    std::size_t first = 0;
    std::size_t last = 0;

    bool operator==(const RowRange&) const = default;
};

/// A finished road: all that a `.trk` file holds.
struct Track {
    std::string name = {};
    bool closed = true;
    int level = 0;                       ///< Each span has 2^level steps.
    int across = 5;                      ///< Vertices in a row; odd.
    glm::dvec3 origin = {0.0, 0.0, 0.0}; ///< m; added to a position, gives the layout's coordinates.
    std::vector<Span> spans = {};
    Buffer<double> distances = {}; ///< m along the centre line to each row; see measureRows().

    /// The vertices are a grid: rows in driving order, each from the driver's left to the right. A closed track's
    /// last row repeats its first. Each cell of the grid has two triangles, except that a gap has none and a
    /// hairpin's inside loses those without area. Within a part, triangles come in driving order.
    /// Texture u runs from 0 to 1 across.
    Mesh road = {};
    /// Paint, not obstacles: strips that lie just above the road's edges in bends. u runs from the road's edge
    /// inward, and v gains 1 for each pair of stripes.
    Mesh kerbs = {};
    /// u runs from the inner foot (0) over the top (0.4 to 0.6) to the outer foot (1); v is the road's.
    Mesh walls = {};
    /// u runs from 0 to 1 across; v is the road's.
    Mesh underside = {};

    /// The land, of grass, rock and concrete: one sheet that faces up, with openings where the road lies in it and at
    /// the mouths of tunnels. Empty for a road in the sky. Triangles near in a part are near on the land. u and v are
    /// x and z over kTextureRepeatMetres.
    Mesh ground = {};
    /// Parapets and piers; the linings, shoulders, lamps and portals of tunnels. Flat faces, all solid.
    Mesh structures = {};
    /// In driving order. One that crosses the start of a lap stands as two. Stunts count as bridges.
    std::vector<RowRange> bridges = {};
    std::vector<RowRange> tunnels = {};

    LandTheme theme = LandTheme::Meadow;
    Markings markings = Markings::Road;
    std::optional<TimingLines> timing = {}; ///< Unset, a race finds its own start line.
    /// Left and right, in driving order, a few metres apart and from end to end. Empty for a road in the sky.
    std::array<std::vector<RunoffSlice>, 2> runoffs = {};
    std::vector<BarrierLine> barrierLines = {}; ///< Round the lap and its branches together.
    Mesh barriers = {};                         ///< What stands on those lines; solid.
    Mesh paint = {}; ///< Grid slots, timing lines and the like, just above the roads; not solid.
    Scenery scenery = {};
    std::vector<CustomTexture> textures = {};
    std::vector<Branch> branches = {};

    [[nodiscard]] bool hasGround() const { return !ground.triangles.empty(); }

    [[nodiscard]] std::size_t stepsPerSpan() const { return std::size_t{1} << static_cast<unsigned>(level); }
    [[nodiscard]] std::size_t stepCount() const { return spans.size() * stepsPerSpan(); }
    [[nodiscard]] std::size_t rowCount() const { return spans.empty() ? 0 : stepCount() + 1; }
    [[nodiscard]] double length() const { return distances.empty() ? 0.0 : distances.back(); } ///< m

    /// The span that holds the step from `row` to the next.
    [[nodiscard]] const Span& spanOfStep(std::size_t row) const { return spans[row >> static_cast<unsigned>(level)]; }

    [[nodiscard]] std::size_t vertexAt(std::size_t row, int column) const { return row * across + column; }
    [[nodiscard]] const glm::vec3& left(std::size_t row) const { return road.positions[vertexAt(row, 0)]; }
    [[nodiscard]] const glm::vec3& centre(std::size_t row) const { return road.positions[vertexAt(row, across / 2)]; }
    [[nodiscard]] const glm::vec3& right(std::size_t row) const { return road.positions[vertexAt(row, across - 1)]; }
    [[nodiscard]] const glm::vec3& up(std::size_t row) const { return road.normals[vertexAt(row, across / 2)]; }

    /// Sets `distances` from the road's middle vertices.
    void measureRows();

    /// The lap is road 0, and the branches follow it.
    [[nodiscard]] std::size_t roadCount() const { return 1 + branches.size(); }
    [[nodiscard]] const Track& roadAt(std::size_t index) const { return index == 0 ? *this : *branches[index - 1].way; }

    bool operator==(const Track&) const = default;
};

} // namespace camber
