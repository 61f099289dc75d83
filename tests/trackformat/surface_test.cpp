#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/trk_file.hpp"

#include <gtest/gtest.h>

#include <string>

namespace camber::test {
namespace {

// These run over the tables, so that they cover a new row too.

TEST(Surfaces, EachGoesFromItsNameToItsMaterialInATrk) {
    for (const SurfaceProperties& row : kSurfaces) {
        const std::string text = "surface: " + std::string(row.name) + "\n0 0 0\n100 0 0\n100 0 -100\n0 0 -100\n";
        const Track track = parseTrk(formatTrk(smooth(layoutFrom(text)).track));
        EXPECT_EQ(track.spans.at(0).surface, row.surface) << row.name;
        ASSERT_EQ(track.road.parts.size(), 1U) << row.name;
        EXPECT_EQ(track.road.parts[0].material, row.material) << row.name;
        EXPECT_EQ(!track.kerbs.triangles.empty(), row.hasKerbs) << row.name;
    }
}

TEST(Surfaces, ARoadOfAnotherMaterialIsRefused) {
    Track track = smooth(layoutFrom("0 0 0\n100 0 0\n100 0 -100\n")).track;
    track.road.parts.at(0).material = Material::Kerb;
    EXPECT_THROW(static_cast<void>(parseTrk(formatTrk(track))), Error);
}

} // namespace
} // namespace camber::test
