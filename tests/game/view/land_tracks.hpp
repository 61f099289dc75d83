#pragma once

#include "tests/support/roads.hpp"

// Tracks on land that the view's tests share.
namespace camber::test {

/// A lap with a forced bridge over a valley, and then a forced tunnel with a bend in it.
[[nodiscard]] inline TrackPtr bridgeAndTunnel() {
    static const TrackPtr track = roadFrom("ground: land\nhills: 40\n0 0 0\n100 0 0\n200 2 -10 bridge\n300 4 -50\n"
                                           "320 4 -130\n270 3 -190 tunnel\n190 2 -150 tunnel\n110 2 -200\n0 0 -170\n"
                                           "-60 0 -70\n");
    return track;
}

/// m along the road to the middle of a stretch.
[[nodiscard]] inline double middleOf(const Track& track, const RowRange& rows) {
    return (track.distances[rows.first] + track.distances[rows.last]) / 2.0;
}

} // namespace camber::test
