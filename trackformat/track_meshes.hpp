#pragma once

#include "trackformat/track.hpp"

#include <array>

// A Track's meshes, as files name them.
namespace camber {

struct TrackMesh {
    std::string_view name;
    Mesh Track::*mesh;
    bool solid;
};

inline constexpr std::array<TrackMesh, 8> kTrackMeshes = {{{"road", &Track::road, true},
                                                           {"kerbs", &Track::kerbs, false},
                                                           {"walls", &Track::walls, true},
                                                           {"underside", &Track::underside, false},
                                                           {"ground", &Track::ground, true},
                                                           {"structures", &Track::structures, true},
                                                           {"barriers", &Track::barriers, true},
                                                           {"paint", &Track::paint, false}}};

/// "kerbs" on road 0, the lap, and "kerbs.1" on the first branch. A branch's "road" is its surface, "branch.1".
[[nodiscard]] std::string nameOfMesh(const TrackMesh& kind, std::size_t road);

struct NamedMesh {
    std::string name;
    const Mesh* mesh;
    bool solid;
};

/// All that is drawn of the lap and its branches, but for the scenery. None is empty.
[[nodiscard]] std::vector<NamedMesh> drawnMeshesOf(const Track& track);

} // namespace camber
