// What spans the road.
#include "trackformat/objects/builders.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/objects/shapes.hpp"
#include "trackformat/objects/sign_face.hpp"

#include <algorithm>

namespace camber::objects {
namespace {

constexpr float kLegDepth = 4.0F; ///< Beside a banked road, the land on the low side is well below the origin.
constexpr float kBannerFoot = kHeadroomMetres + 1.0F;
constexpr std::size_t kLongestTitle = 40; ///< More letters would be too small to read from the grid.

SharedTexture banner(std::string_view title) {
    constexpr int kSquare = 16;
    SignFace face(512, 4 * kSquare, kNavy);
    for (int column = 0; column < 3; ++column) {
        for (int row = column % 2; row < 4; row += 2) {
            for (const int x : {column * kSquare, 512 - (column + 1) * kSquare}) {
                face.fill({x, row * kSquare}, {x + kSquare, (row + 1) * kSquare}, kWhite);
            }
        }
    }
    face.write(title, {256.0F, 32.0F}, {390.0F, 34.0F}, kYellow, 0.18F);
    return face.picture();
}

Model gantry(std::string_view title) {
    constexpr float kHalf = kGantrySpan / 2.0F;
    constexpr float kBannerHalf = 9.0F;
    constexpr float kTop = kBannerFoot + kBannerHalf / 4.0F;
    Model model;
    for (const float x : {-kHalf - 0.42F, kHalf + 0.42F}) {
        model.addBox({x - 0.3F, 1.6F, -0.4F}, {x + 0.3F, kTop + 0.4F, 0.4F}, kWhite);
        model.addBox({x - 0.42F, -kLegDepth, -0.52F}, {x + 0.42F, 1.6F, 0.52F}, kOrange);
    }
    model.addBox({-kHalf - 0.2F, kBannerFoot - 0.12F, -0.25F}, {kHalf + 0.2F, kTop + 0.12F, 0.25F}, kNavy);
    const SharedTexture picture = banner(title);
    addPanel(model, {-kBannerHalf, kBannerFoot}, {kBannerHalf, kTop}, 0.31F, picture);
    addPanel(model, {kBannerHalf, kBannerFoot}, {-kBannerHalf, kTop}, -0.31F, picture);
    return model;
}

} // namespace

Model gantryWithLights(std::string_view title, float stretch) {
    const bool legible = !title.empty() && title.size() <= kLongestTitle && SignFace::canWrite(title);
    const Shading light = {{0.45F, 0.08F, 0.07F}, 0.0F, 1.0F, 1.0F};
    Model model = gantry(legible ? title : "START");
    const float widening = std::min(1.0F / stretch, kGantrySpan / 5.0F); // No wider than the span.
    model.addBox({-2.2F * widening, kHeadroomMetres, -0.15F}, {2.2F * widening, kBannerFoot - 0.12F, 0.15F}, kBlack);
    for (const float x : {-1.7F, -0.85F, 0.0F, 0.85F, 1.7F}) {
        const auto at = [&](float across, float up) {
            return glm::vec3((x + across) * widening, kHeadroomMetres + 0.44F + up, 0.21F);
        };
        addFace(model,
                {at(0.32F, -0.13F), at(0.32F, 0.13F), at(0.13F, 0.32F), at(-0.13F, 0.32F), at(-0.32F, 0.13F),
                 at(-0.32F, -0.13F), at(-0.13F, -0.32F), at(0.13F, -0.32F)},
                light);
    }
    return model;
}

Model startGantry() {
    return gantryWithLights("START", 1.0F);
}

Model finishGantry() {
    return gantry("FINISH");
}

Model footbridge() {
    constexpr int kBays = 8;
    constexpr float kHalf = kFootbridgeSpan / 2.0F;
    constexpr float kBay = kFootbridgeSpan / kBays;
    constexpr float kFloor = kHeadroomMetres + 0.4F;
    constexpr float kRail = kFloor + 1.45F;
    constexpr float kEaves = kFloor + 3.0F;
    Model model;
    model.addBox({-kHalf, kHeadroomMetres, -1.4F}, {kHalf, kRail, 1.4F}, kNavy);
    addPrism(model, -kHalf, kHalf, {{-1.8F, kEaves}, {0.0F, kEaves + 0.6F}, {1.8F, kEaves}}, kWhite);
    for (const float side : {-1.0F, 1.0F}) {
        for (int bay = 0; bay < kBays; ++bay) {
            const float x = -kHalf + kBay * bay;
            const glm::vec3 apex(x + kBay / 2.0F, kEaves, 1.3F * side);
            addBar(model, {x, kRail, apex.z}, apex, 0.14F, kWhite);
            addBar(model, {x + kBay, kRail, apex.z}, apex, 0.14F, kWhite);
        }
        for (int board = 0; board < 4; ++board) {
            const float x = side * (-kHalf + 2.0F * kBay * board + 0.2F);
            addPanel(model, {x, kHeadroomMetres + 0.1F}, {x + side * 6.6F, kRail - 0.1F}, 1.46F * side,
                     advertisement(board % 2 + 1));
        }
        const float x = side * (kHalf + 1.5F);
        model.addBox({x - 1.5F, -kLegDepth, -2.0F}, {x + 1.5F, kEaves + 0.8F, 2.0F}, kWhite);
        model.addBox({x - 0.5F, 3.0F, -2.06F}, {x + 0.5F, kEaves, 2.06F}, kGlass);
        model.addBox({x - 0.6F, 0.0F, -2.06F}, {x + 0.6F, 2.2F, 2.06F}, kNavy);
        model.addBox({x - 1.7F, kEaves + 0.8F, -2.2F}, {x + 1.7F, kEaves + 1.2F, 2.2F}, kRed);
    }
    return model;
}

} // namespace camber::objects
