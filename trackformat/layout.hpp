#pragma once

#include "trackformat/location.hpp"
#include "trackformat/object_line.hpp"
#include "trackformat/span.hpp"

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace camber {

inline constexpr double kDefaultWidthMetres = 12.0;
inline constexpr int kDefaultLevel = 4;
inline constexpr double kDefaultHillsMetres = 20.0; ///< On `ground: land`.
inline constexpr std::uint32_t kDefaultSeed = 1;
inline constexpr double kDefaultGroundRadiusMetres = 100.0;

class Elevation;
struct Assets;

/// Drivable ground beyond the road's edge.
struct Runoff {
    std::optional<double> metres = {}; ///< Unset is `auto`.

    bool operator==(const Runoff&) const = default;
};

/// One side of the road. What a Corner leaves unset comes from the Layout, and what that leaves unset is `auto`.
struct Roadside {
    std::optional<Runoff> runoff = {};
    std::optional<Verge> verge = {};
    std::optional<Barrier> barrier = {};

    bool operator==(const Roadside&) const = default;
};

/// A point that the road passes through, or rounds off. Values left out come from the Layout.
struct Corner {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m; x east, y up, -z north, whatever the file's `up`.
    std::optional<double> width = {};      ///< m
    double bank = 0.0;                     ///< Degrees; positive raises the driver's left edge.
    std::optional<double> radius = {};     ///< m; 0 passes through the corner.

    // These three describe the span from this corner to the next.
    std::optional<Surface> surface = {};
    std::optional<Walls> walls = {};
    bool gap = false;

    std::string unknownAttributes = {}; ///< As typed, with spaces between.
    std::string commentsAbove = {};     ///< Whole lines, each with its '#' and '\n'.
    std::string comment = {};           ///< The end of the corner's own line, with its '#'.
    int line = 0;                       ///< Where it was read from; 0 if it was not.

    // For the span to the next corner: true forces one, false forbids it, and unset leaves it to the land.
    std::optional<bool> bridge = {};
    std::optional<bool> tunnel = {};

    // For the span to the next corner.
    std::array<Roadside, 2> sides = {}; ///< Left and right.
    std::optional<Kerbs> kerbs = {};
    bool straight = false; ///< Exactly so, in plan.

    /// Ignores `line`, which is no part of the track.
    bool operator==(const Corner& other) const;
};

/// Which column of a `.data` file is height.
enum class UpAxis : std::uint8_t { Y, Z };

/// A `key: value` line that Layout has no field for, or that has comments to keep.
struct HeaderLine {
    std::string key = {};
    std::string value = {};         ///< Only if it was not understood: otherwise it is in its field.
    std::string commentsAbove = {}; ///< As in Corner.
    std::string comment = {};

    bool operator==(const HeaderLine&) const = default;
};

/// A point that the land passes through.
struct GroundPoint {
    glm::dvec3 position = {0.0, 0.0, 0.0};      ///< m, as a Corner's.
    double radius = kDefaultGroundRadiusMetres; ///< m; how far its effect reaches.
    std::string commentsAbove = {};             ///< As in Corner.
    std::string comment = {};

    bool operator==(const GroundPoint&) const = default;
};

/// A `[branch NAME]`: a second road. Its first and last corners are on or near the lap, in driving order.
struct BranchLayout {
    std::string name = {};
    BranchKind kind = BranchKind::Shortcut;
    std::optional<double> width = {};      ///< m; unset is the lap's.
    std::optional<double> speedLimit = {}; ///< km/h, in a pit lane.
    std::vector<Corner> corners = {};
    std::string commentsAbove = {}; ///< Of the line `[branch NAME]`, as in Corner.
    std::string comment = {};
    std::vector<HeaderLine> headerLines = {};

    bool operator==(const BranchLayout&) const = default;
};

/// A `texture-NAME` key.
struct TextureFile {
    Material material = Material::Asphalt;
    std::string file = {}; ///< From the layout's folder.

    bool operator==(const TextureFile&) const = default;
};

/// A track as people write it: all that a `.data` file holds.
struct Layout {
    std::string name = {};
    double width = kDefaultWidthMetres; ///< m
    bool closed = true;
    UpAxis up = UpAxis::Y;
    std::optional<int> level = {};
    std::string picture = {}; ///< The editor's tracing image, in the editor's own words.
    double radius = 0.0;      ///< m
    Surface surface = Surface::Asphalt;
    Walls walls = Walls::None;
    std::vector<Corner> corners = {};

    std::string openingComments = {}; ///< Above everything else, as in Corner::commentsAbove.
    std::vector<HeaderLine> headerLines = {};
    std::string closingComments = {}; ///< Below the last row.

    /// As typed: empty or "sky" for none, "land", "flat", or an elevation file and its options. See groundKindOf().
    std::string ground = {};
    std::optional<Location> location = {};  ///< Of x = 0, z = 0.
    std::optional<double> hills = {};       ///< m of made-up relief away from the road.
    std::optional<std::uint32_t> seed = {}; ///< Varies whatever is made up.
    std::vector<GroundPoint> groundPoints = {};
    std::string groundComments = {}; ///< Above the line `[ground]`.
    /// The heights in the file that `ground` names, once loadElevation() has read them. readData() calls it.
    std::shared_ptr<const Elevation> elevation = {};

    std::array<Roadside, 2> sides = {}; ///< Left and right.
    Kerbs kerbs = Kerbs::Auto;
    LandTheme theme = LandTheme::Meadow;
    std::optional<Markings> markings = {};
    std::optional<double> start = {};                ///< m from the first corner to the start line.
    std::optional<std::vector<double>> sectors = {}; ///< m from the first corner to each further timing line.
    std::optional<int> grid = {};                    ///< The number of slots.
    PitSide pit = PitSide::None;
    std::vector<TextureFile> textures = {};
    std::vector<BranchLayout> branches = {};
    std::vector<ObjectLine> objects = {};
    std::string objectsComments = {}; ///< Above the line `[objects]`.
    /// The files that `objects` and `textures` name, once they have been read. readData() reads them.
    std::shared_ptr<const Assets> assets = {};
    bool autoScenery = true; ///< Camber places gantries, signs, stands and the like. Plants go by the theme.

    [[nodiscard]] double widthAt(const Corner& corner) const { return corner.width.value_or(width); }
    [[nodiscard]] double radiusAt(const Corner& corner) const { return corner.radius.value_or(radius); }
    [[nodiscard]] Span spanFrom(const Corner& corner) const;
    /// One side of the span from a corner, with every member set.
    [[nodiscard]] Roadside sideFrom(const Corner& corner, std::size_t side) const;
    /// Ignores `elevation` and `assets`, which are not saved.
    bool operator==(const Layout& other) const;
};

enum class GroundKind : std::uint8_t { Sky, Land, Flat, File };

[[nodiscard]] GroundKind groundKindOf(const Layout& layout);

struct Bounds {
    glm::dvec3 low = {0.0, 0.0, 0.0};  ///< m
    glm::dvec3 high = {0.0, 0.0, 0.0}; ///< m

    [[nodiscard]] glm::dvec3 size() const { return high - low; }
    [[nodiscard]] glm::dvec3 middle() const { return 0.5 * low + 0.5 * high; }
};

/// The box round the corners; a point at zero if there are none.
[[nodiscard]] Bounds boundsOf(const Layout& layout);

} // namespace camber
