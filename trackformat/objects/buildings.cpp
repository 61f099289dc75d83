#include "trackformat/objects/builders.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/objects/shapes.hpp"
#include "trackformat/textures/noise.hpp"

#include <algorithm>
#include <array>

namespace camber::objects {
namespace {

constexpr float kFoundation = 3.0F; ///< A wide building needs more than kFooting to meet a slope.
constexpr float kGarageHeight = 4.8F;

/// A coloured patch on a wall that faces +z.
void addPatch(Model& model, glm::vec2 low, glm::vec2 high, float z, const Shading& shading) {
    addFace(model, {{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}, shading);
}

void addSpectator(Model& model, const glm::vec3& seat, int place, int row) {
    static constexpr std::array kShirts = {kRed, kRed, kWhite, kWhite, kYellow, kOrange, kBlue, kNavy, kGreen};
    const Shading shirt = {kShirts[static_cast<std::size_t>(whiteNoise(place, row, 1) * kShirts.size())].colour};
    const Shading skin = shaded({{0.93F, 0.73F, 0.58F}}, 1.0F - 0.5F * whiteNoise(place, row, 2));
    const float height = 0.6F + 0.3F * whiteNoise(place, row, 3);
    const auto at = [&](float x, float y, float z) { return seat + glm::vec3(x, y, z); };
    addFace(model, {at(-0.26F, 0, 0.2F), at(0.26F, 0, 0.2F), at(0.22F, height, 0), at(-0.22F, height, 0)}, shirt);
    addFace(model, {at(0.26F, 0, 0.2F), at(0, 0, -0.4F), at(0.22F, height, 0)}, shirt);
    addFace(model, {at(0, 0, -0.4F), at(-0.26F, 0, 0.2F), at(-0.22F, height, 0)}, shirt);
    addFace(model, {at(0, 0, -0.4F), at(-0.22F, height, 0), at(0.22F, height, 0)}, shirt);
    addLathe(model, {at(0, height, 0), 3}, {{0.0F, -0.12F, skin}, {0.19F, 0.2F, shaded(skin, 0.5F)}, {0.0F, 0.32F}});
}

/// Adds `part` turned about the upright axis by so many right angles, from +z toward +x.
void addTurned(Model& model, const Model& part, int quarters) {
    for (const ModelBatch& source : part.batches) {
        ModelBatch& batch = model.batchWith(source.texture);
        const std::uint32_t first = static_cast<std::uint32_t>(batch.vertices.size());
        for (LitVertex vertex : source.vertices) {
            for (int quarter = 0; quarter < quarters; ++quarter) {
                vertex.position = {vertex.position.z, vertex.position.y, -vertex.position.x};
                vertex.normal = {vertex.normal.z, vertex.normal.y, -vertex.normal.x};
            }
            batch.vertices.push_back(vertex);
        }
        for (const std::uint32_t index : source.indices) {
            batch.indices.push_back(first + index);
        }
    }
}

/// What is on a grandstand's end wall, which faces +z here. The seats rise toward `rear`, -1 or 1 in x.
Model grandstandEnd(float z, float rear) {
    Model end;
    const auto band = [&](float below, float depth, const Shading& shading) {
        std::vector<glm::vec3> corners = {{-6.0F * rear, 2.2F - below - depth, z},
                                          {5.2F * rear, 8.0F - below - depth, z},
                                          {5.2F * rear, 8.0F - below, z},
                                          {-6.0F * rear, 2.2F - below, z}};
        if (rear < 0.0F) {
            std::ranges::reverse(corners);
        }
        addFace(end, corners, shading);
    };
    band(0.0F, 0.7F, kNavy);
    band(0.9F, 0.3F, kRed);
    addPatch(end, {-5.6F - 0.4F * rear, -kFoundation}, {5.6F - 0.4F * rear, 0.6F}, z, shaded(kConcrete, 0.8F));
    addPatch(end, {3.6F * rear - 0.8F, 0.6F}, {3.6F * rear + 0.8F, 2.6F}, z, kNavy);
    addPanel(end, {2.4F * rear - 2.4F, 3.0F}, {2.4F * rear + 2.4F, 4.2F}, z + 0.03F, advertisement(0));
    return end;
}

/// One bay of a row, with its door half open on a lit workshop.
void addGarage(Model& model, float x, float front, float back, const Shading& team) {
    const float left = x - kPitGarageWidthMetres / 2.0F;
    const float right = x + kPitGarageWidthMetres / 2.0F;
    const float eaves = kGarageHeight - 0.1F;
    const float door = front - 0.4F;
    const float inside = front - 3.5F;
    model.addBox({left, -kFoundation, back}, {right, eaves, inside}, kWhite);
    model.addBox({left, -kFoundation, inside}, {left + 0.7F, 3.6F, front}, kWhite);
    model.addBox({right - 0.7F, -kFoundation, inside}, {right, 3.6F, front}, kWhite);
    model.addBox({left, 3.6F, inside}, {right, eaves, front}, kWhite);
    model.addBox({left + 0.7F, -kFoundation, inside}, {right - 0.7F, 0.05F, front}, shaded(kConcrete, 0.6F));
    addPatch(model, {x - 3.3F, 3.8F}, {x + 3.3F, 4.45F}, front + 0.05F, team);
    addPatch(model, {x - 3.3F, 0.0F}, {x + 3.3F, 1.5F}, inside + 0.05F, shaded(kZinc, 0.5F));
    addPatch(model, {x - 3.3F, 1.5F}, {x + 3.3F, 1.9F}, inside + 0.05F, shaded(team, 0.7F));
    addPatch(model, {x - 3.3F, 1.9F}, {x + 3.3F, 3.6F}, inside + 0.05F, shaded(kZinc, 0.35F));
    for (int slat = 0; slat < 3; ++slat) {
        addPatch(model, {x - 3.3F, 2.7F + 0.3F * slat}, {x + 3.3F, 3.0F + 0.3F * slat}, door,
                 shaded(kZinc, slat % 2 == 0 ? 1.15F : 1.0F));
    }
    model.addBox({x - 3.0F, 0.0F, door - 1.2F}, {x - 1.8F, 1.1F, door - 0.5F}, team);
    addLathe(model, {{x + 2.6F, 0.0F, door - 0.8F}}, {{0.38F, 0.0F, kBlack}, {0.38F, 1.2F, kBlack}, {0.0F, 1.1F}});

    addPatch(model, {right, 3.8F}, {left, 4.45F}, back - 0.05F, team);
    addPatch(model, {x + 2.8F, 0.0F}, {x + 1.6F, 2.3F}, back - 0.05F, kNavy);
    addPatch(model, {x + 0.4F, 1.3F}, {x - 2.8F, 2.3F}, back - 0.05F, kGlass);
    model.addBox({left, eaves, back}, {right, kGarageHeight + 0.15F, front + 0.3F}, kZinc);
}

/// A storey of glass between white posts, under a flat roof with a red edge.
void addGlazedStorey(Model& model, const glm::vec3& low, const glm::vec3& high, int panes, float eaves) {
    model.addBox(low, high, kGlass);
    for (int post = 0; post <= panes; ++post) {
        const float x = low.x + (high.x - low.x) * post / panes;
        for (const float z : {low.z, high.z}) {
            addBar(model, {x, low.y, z}, {x, high.y, z}, 0.22F, kWhite);
        }
    }
    const glm::vec3 roofLow(low.x - eaves, high.y, low.z - eaves);
    const glm::vec3 roofHigh(high.x + eaves, high.y + 0.3F, high.z + eaves);
    model.addBox(roofLow, roofHigh, kWhite);
    model.addBox(roofLow + glm::vec3(-0.1F, 0.3F, -0.1F), roofHigh + glm::vec3(0.1F, 0.35F, 0.1F), kRed);
    model.addBox(roofLow + glm::vec3(0.4F, 0.65F, 0.4F), roofHigh + glm::vec3(-0.4F, 0.5F, -0.4F), kConcrete);
}

} // namespace

Model grandstand() {
    constexpr int kRows = 8;
    constexpr int kBays = 4;
    constexpr int kSeatsInBay = 10;
    constexpr float kHalf = 18.0F;
    constexpr float kBay = 2.0F * kHalf / kBays;
    constexpr float kFront = 6.0F;
    constexpr float kBack = -5.2F;
    Model model;
    for (int row = 0; row < kRows; ++row) {
        const float y = 1.7F + 0.7F * row;
        const float z = kFront - 0.4F - 1.35F * row;
        model.addBox({-kHalf, y - 0.7F, z - 1.35F}, {kHalf, y, z}, row % 2 == 0 ? kBlue : shaded(kBlue, 0.8F));
        for (int place = 0; place < kBays * kSeatsInBay; ++place) {
            const int bay = place / kSeatsInBay;
            const float x = -kHalf + kBay * bay + 1.1F + 0.75F * (place % kSeatsInBay);
            if (whiteNoise(place, row, 0) < 0.72F) {
                addSpectator(model, {x + 0.2F * whiteNoise(place, row, 4), y, z - 0.45F}, place, row);
            }
        }
    }
    for (const float x : {-kHalf - 0.3F, kHalf}) {
        addPrism(model, x, x + 0.3F, {{kBack, -kFoundation}, {kBack, 8.0F}, {kFront, 2.2F}, {kFront, -kFoundation}},
                 kWhite);
    }
    addTurned(model, grandstandEnd(kHalf + 0.36F, 1.0F), 1);
    addTurned(model, grandstandEnd(kHalf + 0.36F, -1.0F), 3);
    model.addBox({-kHalf, -kFoundation, kFront - 0.4F}, {kHalf, 2.1F, kFront}, kNavy);
    model.addBox({-kHalf, -kFoundation, kBack - 0.3F}, {kHalf, 8.0F, kBack}, kConcrete);
    for (int bay = 0; bay <= kBays; ++bay) {
        const float x = -kHalf + kBay * bay;
        addBar(model, {x, -kFoundation, kBack - 0.5F}, {x, 13.6F, kBack - 0.5F}, 0.45F, kWhite);
        addBar(model, {x, 13.4F, kBack - 0.5F}, {x, 11.9F, 3.0F}, 0.14F, kWhite);
        addBar(model, {x, 8.0F, kBack - 0.4F}, {x, 11.1F, 0.0F}, 0.25F, kWhite);
        if (bay < kBays) {
            addPanel(model, {x + 0.9F, 0.2F}, {x + 8.1F, 2.0F}, kFront + 0.06F, advertisement(bay));
            addPanel(model, {x + 8.1F, 5.4F}, {x + 0.9F, 7.2F}, kBack - 0.36F, advertisement(kBays - 1 - bay));
            addPatch(model, {x + 5.7F, 0.0F}, {x + 3.3F, 2.6F}, kBack - 0.36F, kNavy);
            addPatch(model, {x + kBay, 3.6F}, {x, 4.2F}, kBack - 0.36F, kRed);
        }
    }
    for (int strip = 0; strip < 2 * kBays + 1; ++strip) {
        const float width = (2.0F * kHalf + 1.6F) / (2 * kBays + 1);
        const float x = -kHalf - 0.8F + width * strip;
        addPrism(model, x, x + width, {{-6.4F, 10.3F}, {-6.4F, 10.6F}, {1.0F, 11.8F}, {6.4F, 11.9F}, {6.4F, 11.6F}},
                 strip % 2 == 0 ? kWhite : kRed);
    }
    return model;
}

Model pitGarage() {
    Model model;
    addGarage(model, 0.0F, 4.7F, -4.95F, kRed);
    // A saw-tooth roof, whose steep faces are skylights.
    const float roof = kGarageHeight + 0.15F;
    for (const float z : {-4.4F, -0.2F}) {
        addPrism(model, -3.4F, 3.4F, {{z, roof}, {z + 3.6F, roof + 1.0F}, {z + 3.6F, roof}}, kWhite);
        addPatch(model, {-3.1F, roof + 0.15F}, {3.1F, roof + 0.85F}, z + 3.65F, kGlass);
    }
    return model;
}

Model pitBuilding() {
    static constexpr std::array kTeams = {kRed, kBlue, kYellow, kGreen, kOrange, kNavy};
    constexpr float kHalf = kPitGarageWidthMetres * kTeams.size() / 2.0F;
    Model model;
    for (std::size_t bay = 0; bay < kTeams.size(); ++bay) {
        addGarage(model, -kHalf + kPitGarageWidthMetres * (bay + 0.5F), 6.7F, -7.0F, kTeams[bay]);
    }
    addGlazedStorey(model, {-kHalf + 1.6F, kGarageHeight, -5.4F}, {kHalf - 1.6F, 8.4F, 3.6F}, 14, 1.4F);
    addGlazedStorey(model, {kHalf - 14.4F, 9.1F, -3.4F}, {kHalf - 4.8F, 12.2F, 3.0F}, 4, 1.0F);
    model.addBox({-kHalf, kGarageHeight + 0.15F, 6.6F}, {kHalf, 5.9F, 6.8F}, kNavy);
    model.addBox({-16.2F, 9.1F, 3.0F}, {-3.8F, 12.5F, 3.3F}, kNavy);
    addPanel(model, {-16.0F, 9.35F}, {-4.0F, 12.35F}, 3.36F, advertisement(0));
    return model;
}

Model controlTower() {
    Model model;
    model.addBox({-2.6F, -kFoundation, -2.6F}, {2.6F, 12.0F, 2.6F}, kWhite);
    Model side;
    for (const float y : {3.3F, 5.5F, 7.7F}) {
        for (const float x : {-2.0F, -0.6F, 0.8F}) {
            addPatch(side, {x, y}, {x + 1.2F, y + 1.3F}, 2.66F, kGlass);
        }
        addPatch(side, {-2.6F, y - 0.35F}, {2.6F, y - 0.15F}, 2.66F, kRed);
    }
    addPanel(side, {-2.4F, 9.5F}, {2.4F, 10.7F}, 2.66F, advertisement(0));
    for (const float x : {-1.0F, 1.0F}) {
        addBar(side, {1.88F * x, 13.2F, 4.53F}, {2.1F * x, 15.6F, 5.08F}, 0.2F, kWhite);
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        addTurned(model, side, quarter);
    }
    addPatch(model, {-0.7F, 0.0F}, {0.7F, 2.2F}, 2.76F, kZinc);
    model.addBox({-2.7F, -kFoundation, -2.7F}, {2.7F, 2.6F, 2.7F}, kNavy);
    addLathe(model, {.sides = 8},
             {{2.5F, 11.0F, kWhite},
              {4.9F, 12.4F, kRed},
              {4.9F, 13.2F, kGlass},
              {5.5F, 15.6F, kWhite},
              {6.2F, 15.7F, kWhite},
              {6.2F, 16.2F, kConcrete},
              {0.0F, 17.0F}});
    addBar(model, {0.0F, 16.5F, 0.0F}, {0.0F, 21.0F, 0.0F}, 0.14F, kZinc);
    return model;
}

Model marshalPost() {
    Model model;
    model.addBox({-1.2F, -kFooting, -1.0F}, {1.2F, 0.8F, 1.0F}, kConcrete);
    model.addBox({-1.3F, 0.8F, -1.1F}, {1.3F, 1.8F, 1.1F}, kWhite);
    model.addBox({-1.34F, 1.35F, -1.14F}, {1.34F, 1.65F, 1.14F}, kOrange);
    model.addBox({-1.3F, 1.8F, -1.1F}, {1.3F, 3.1F, -1.0F}, kWhite);
    for (const float x : {-1.22F, 1.22F}) {
        addBar(model, {x, 1.8F, 1.02F}, {x, 3.3F, 1.02F}, 0.1F, kWhite);
    }
    addPrism(model, -1.6F, 1.6F, {{-1.4F, 3.0F}, {-1.4F, 3.15F}, {1.5F, 3.5F}, {1.5F, 3.3F}}, kOrange);
    addLathe(model, {{0.3F, 1.8F, 0.4F}, 5},
             {{0.28F, 0.0F, kOrange},
              {0.3F, 0.5F, kOrange},
              {0.1F, 0.62F, {{0.85F, 0.64F, 0.5F}}},
              {0.17F, 0.82F, kWhite},
              {0.0F, 0.98F}});
    addBar(model, {-1.3F, 1.6F, 1.1F}, {-2.1F, 3.1F, 1.3F}, 0.05F, kBlack);
    addSheet(model, {{-2.1F, 3.1F, 1.3F}, {-1.78F, 2.5F, 1.22F}, {-2.5F, 2.0F, 1.22F}, {-2.82F, 2.6F, 1.3F}}, kYellow);
    return model;
}

Model chalet() {
    constexpr float kPlinth = 6.0F;
    const Shading slate = {{0.33F, 0.30F, 0.32F}};
    Model model;
    model.addBox({-5.0F, 0.0F, -3.6F}, {5.0F, 2.4F, 3.6F}, kWhite);
    model.addBox({-5.2F, -kPlinth, -3.8F}, {5.2F, 0.0F, 4.6F}, shaded(kConcrete, 0.68F));
    model.addBox({-4.6F, 2.4F, 3.7F}, {4.6F, 3.2F, 4.5F}, kTimber);
    addPrism(model, -5.1F, 5.1F, {{-3.7F, 2.4F}, {-3.7F, 4.4F}, {0.0F, 6.9F}, {3.7F, 4.4F}, {3.7F, 2.4F}},
             shaded(kTimber, 1.25F));
    addPrism(model, -5.9F, 5.9F, {{-4.7F, 3.7F}, {-4.7F, 4.0F}, {0.0F, 7.2F}, {0.0F, 6.9F}}, slate);
    addPrism(model, -5.9F, 5.9F, {{0.0F, 6.9F}, {0.0F, 7.2F}, {4.7F, 4.0F}, {4.7F, 3.7F}}, slate);
    model.addBox({2.2F, 5.5F, -1.6F}, {3.1F, 7.8F, -0.7F}, kConcrete);
    addPatch(model, {-0.6F, 0.0F}, {0.6F, 2.1F}, 3.66F, kRed);
    for (const float x : {-3.0F, 3.0F}) {
        model.addBox({x - 1.2F, 0.8F, -3.66F}, {x + 1.2F, 2.0F, 3.66F}, kGreen);
        model.addBox({x - 0.6F, 0.85F, -3.72F}, {x + 0.6F, 1.95F, 3.72F}, kGlass);
    }
    for (const float z : {-1.4F, 1.4F}) {
        model.addBox({-5.16F, 3.0F, z - 0.6F}, {5.16F, 4.2F, z + 0.6F}, kGlass);
        model.addBox({-5.06F, 0.8F, z - 0.9F}, {5.06F, 2.0F, z + 0.9F}, kGreen);
        model.addBox({-5.12F, 0.85F, z - 0.45F}, {5.12F, 1.95F, z + 0.45F}, kGlass);
    }
    return model;
}

Model tent() {
    Model model;
    addLathe(model, {.sides = 4},
             {{0.0F, 2.7F, kConcrete}, {3.6F, 2.3F, kBlue}, {3.6F, 2.7F, kWhite}, {1.0F, 3.7F, kWhite}, {0.0F, 4.9F}});
    for (const float x : {-2.45F, 2.45F}) {
        for (const float z : {-2.45F, 2.45F}) {
            addBar(model, {x, -kFooting, z}, {x, 2.4F, z}, 0.1F, kZinc);
        }
    }
    model.addBox({-2.45F, -kFooting, -2.5F}, {2.45F, 2.4F, -2.44F}, kWhite);
    model.addBox({-1.8F, -kFooting, 1.2F}, {1.8F, 0.95F, 2.0F}, kBlue);
    return model;
}

} // namespace camber::objects
