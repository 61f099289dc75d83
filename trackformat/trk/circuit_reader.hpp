#pragma once

#include "trackformat/track.hpp"
#include "trackformat/trk/glb_reader.hpp"

namespace camber::trk {

/// Reads what lies beside a road from its `info`: all of circuit.hpp. The road itself must have been read.
void readCircuit(GlbReader& glb, const nlohmann::json& info, Track& track);

/// Metres along the road.
[[nodiscard]] double distanceOn(const Track& road, const nlohmann::json& value);

} // namespace camber::trk
