// Lights, flags and the small things that lie about a circuit.
#include "trackformat/objects/builders.hpp"
#include "trackformat/objects/shapes.hpp"
#include "trackformat/objects/sign_face.hpp"

#include <array>

namespace camber::objects {
namespace {

constexpr Shading kLampGlass = {{1.0F, 0.96F, 0.80F}, 0.5F, 0.0F, 1.0F};

} // namespace

Model lamp() {
    Model model;
    addLathe(model, {.sides = 5},
             {{0.17F, -kFooting, kNavy}, {0.17F, 1.2F, kZinc}, {0.11F, 1.3F, kZinc}, {0.08F, 8.0F}});
    addBar(model, {0.0F, 7.9F, 0.0F}, {0.0F, 8.6F, 1.3F}, 0.11F, kZinc);
    model.addBox({-0.22F, 8.52F, 1.1F}, {0.22F, 8.72F, 2.1F}, kNavy);
    model.addBox({-0.17F, 8.44F, 1.3F}, {0.17F, 8.52F, 2.05F}, kLampGlass);
    return model;
}

Model floodlight() {
    Model model;
    addLathe(model, {}, {{0.42F, -kFooting, kZinc}, {0.18F, 19.0F}});
    model.addBox({-2.1F, 18.0F, 0.1F}, {2.1F, 20.2F, 0.45F}, kNavy);
    for (const float y : {18.2F, 19.2F}) {
        for (const float x : {-1.9F, -0.9F, 0.1F, 1.1F}) {
            model.addBox({x, y, 0.45F}, {x + 0.8F, y + 0.8F, 0.6F}, kLampGlass);
        }
    }
    return model;
}

Model flag() {
    constexpr std::array kRipples = {0.0F, 0.2F, -0.1F, 0.22F, -0.05F};
    Model model;
    addLathe(model, {.sides = 4}, {{0.1F, -kFooting, kWhite}, {0.06F, 8.0F, kYellow}, {0.0F, 8.2F}});
    for (std::size_t column = 0; column + 1 < kRipples.size(); ++column) {
        for (std::size_t row = 0; row < 3; ++row) {
            const auto at = [&](std::size_t across, std::size_t up) {
                return glm::vec3(0.05F + 0.6F * across, 6.1F + 0.6F * up - 0.07F * across, kRipples[across]);
            };
            addSheet(model, {at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)},
                     (row + column) % 2 == 0 ? kBlack : kWhite);
        }
    }
    return model;
}

Model tyreStack() {
    Model model;
    std::vector<Ring> rings = {{0.3F, -0.3F, kBlack}};
    float y = 0.0F;
    for (const Shading& tyre : {kBlack, kWhite, kBlack, kRed}) {
        rings.insert(rings.end(), {{0.3F, y, shaded(tyre, 0.7F)}, {0.38F, y + 0.06F, tyre}, {0.38F, y + 0.2F, tyre}});
        y += 0.26F;
    }
    rings.insert(rings.end(), {{0.3F, y, kRed}, {0.19F, y, kBlack}, {0.0F, y - 0.3F}});
    addLathe(model, {.sides = 8}, rings);
    return model;
}

Model cone() {
    Model model;
    model.addBox({-0.22F, -0.05F, -0.22F}, {0.22F, 0.05F, 0.22F}, kOrange);
    addLathe(model, {},
             {{0.17F, 0.05F, kOrange},
              {0.12F, 0.3F, kWhite},
              {0.085F, 0.48F, kOrange},
              {0.035F, 0.72F, kBlack},
              {0.0F, 0.72F}});
    return model;
}

Model hayBale() {
    const Shading straw = {{0.85F, 0.72F, 0.36F}};
    Model model;
    addPrism(model, -0.7F, 0.7F,
             {{-0.4F, -0.2F}, {-0.4F, 0.55F}, {-0.3F, 0.65F}, {0.3F, 0.65F}, {0.4F, 0.55F}, {0.4F, -0.2F}}, straw);
    for (const float x : {-0.35F, 0.3F}) {
        addPrism(model, x, x + 0.05F,
                 {{-0.41F, 0.0F}, {-0.41F, 0.56F}, {-0.31F, 0.66F}, {0.31F, 0.66F}, {0.41F, 0.56F}, {0.41F, 0.0F}},
                 kTimber);
    }
    return model;
}

Model balloon() {
    Model model;
    addLathe(model, {.sides = 12},
             {{0.0F, 4.0F, kBlack},
              {1.3F, 3.0F, kNavy},
              {3.6F, 6.0F, kRed},
              {6.6F, 10.0F, kOrange},
              {8.0F, 13.0F, kYellow},
              {8.3F, 15.5F, kWhite},
              {7.5F, 18.2F, kOrange},
              {5.6F, 20.5F, kRed},
              {3.0F, 21.9F, kRed},
              {0.0F, 22.4F}});
    model.addBox({-0.9F, 0.0F, -0.9F}, {0.9F, 1.3F, 0.9F}, kTimber);
    for (const float x : {-0.8F, 0.8F}) {
        for (const float z : {-0.8F, 0.8F}) {
            addBar(model, {x, 1.3F, z}, {x, 3.2F, z}, 0.1F, kNavy);
        }
    }
    return model;
}

Model placeholder() {
    const Shading magenta = {{0.9F, 0.2F, 0.75F}};
    SignFace face(64, 64, magenta);
    face.write("!", {32.0F, 32.0F}, {60.0F, 40.0F}, kWhite);
    const SharedTexture picture = face.picture();
    Model model;
    model.addBox({-1.0F, 0.0F, -1.0F}, {1.0F, 2.0F, 1.0F}, magenta);
    addPanel(model, {-1.0F, 0.0F}, {1.0F, 2.0F}, 1.03F, picture);
    addPanel(model, {1.0F, 0.0F}, {-1.0F, 2.0F}, -1.03F, picture);
    return model;
}

} // namespace camber::objects
