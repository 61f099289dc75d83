#include "trackformat/textures/textures.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

/// The mean difference between the bytes of two rows.
double rowDifference(const Texture& texture, int one, int other) {
    double sum = 0.0;
    for (int byte = 0; byte < 4 * texture.width; ++byte) {
        sum += std::abs(texture.rgba[4 * texture.width * one + byte] - texture.rgba[4 * texture.width * other + byte]);
    }
    return sum / (4 * texture.width);
}

TEST(RoadTextures, RepeatAlongTheRoadWithoutASeam) {
    for (std::size_t material = 0; material < kMaterialNames.size(); ++material) {
        const Texture texture = makeTexture(static_cast<Material>(material));
        ASSERT_EQ(texture.rgba.size(), std::size_t{4} * texture.width * texture.height);
        EXPECT_LT(rowDifference(texture, texture.height - 1, 0), 1.5 * rowDifference(texture, 0, 1) + 0.5)
            << kMaterialNames[material];
    }
}

TEST(RoadTextures, AsphaltHasALineAlongEachEdge) {
    const Texture asphalt = makeTexture(Material::Asphalt);
    const auto redAt = [&](double u) { return asphalt.rgba[4 * static_cast<std::size_t>(u * asphalt.width)]; };
    EXPECT_GT(redAt(0.027), 190);
    EXPECT_GT(redAt(0.973), 190);
    EXPECT_LT(redAt(0.3), 110);
}

} // namespace
} // namespace camber::test
