#pragma once

#include "trackformat/imports/source_path.hpp"

#include <string_view>

namespace camber {

/// What OpenStreetMap's tags say of a road. https://wiki.openstreetmap.org/wiki/Tag:highway=raceway
struct WayTags {
    bool isRoad = false;
    bool isRaceway = false;
    bool isArea = false;
    bool isPitLane = false;
    int oneWay = 0;     ///< 1 as it is drawn, and -1 against that.
    double width = 0.0; ///< m; 0 if it has none.
    SourceSpan span = {};

    void take(std::string_view key, std::string_view value);
    /// Adds what tags that lie deeper in a GeoJSON feature say.
    void take(const WayTags& inner);
    void applyTo(SourcePath& path) const;
};

} // namespace camber
