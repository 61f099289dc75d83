#include "trackformat/textures/track_textures.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

TEST(TrackTextures, FollowTheMarkingsUnlessTheUserHasAPicture) {
    Track track;
    const auto isPaintedAt = [&](double u) {
        const SharedTexture asphalt = textureOf(track, Material::Asphalt);
        const std::size_t row = asphalt->height / 2;
        return asphalt->rgba[4 * static_cast<std::size_t>((static_cast<double>(row) + u) * asphalt->width)] > 190;
    };
    for (const Markings markings : {Markings::Road, Markings::Circuit, Markings::None}) {
        track.markings = markings;
        EXPECT_EQ(isPaintedAt(0.027), markings != Markings::None);
        EXPECT_EQ(isPaintedAt(0.5), markings == Markings::Road);
    }
    const SharedTexture picture = std::make_shared<const Texture>(Texture{1, 1, {1, 2, 3, 255}});
    track.textures.push_back({Material::Asphalt, picture});
    EXPECT_EQ(textureOf(track, Material::Asphalt), picture);
    EXPECT_EQ(*textureOf(track, Material::Kerb), makeTexture(Material::Kerb));
}

TEST(TrackTextures, AFenceHasHoles) {
    const Texture fence = makeTexture(Material::Fence);
    std::size_t clear = 0;
    for (std::size_t alpha = 3; alpha < fence.rgba.size(); alpha += 4) {
        clear += fence.rgba[alpha] == 0 ? 1 : 0;
    }
    EXPECT_NEAR(4.0 * clear / fence.rgba.size(), 0.45, 0.15);
}

} // namespace
} // namespace camber::test
