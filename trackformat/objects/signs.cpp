// Boards, signs and posts.
#include "trackformat/objects/builders.hpp"
#include "trackformat/objects/shapes.hpp"
#include "trackformat/objects/sign_face.hpp"

#include <algorithm>
#include <array>

namespace camber::objects {
namespace {

constexpr float kBracketDepth = 0.3F;

void addChevron(SignFace& face, glm::vec2 tip, glm::vec2 arm, float thickness, const Shading& ink) {
    face.stroke(tip, tip - arm, thickness, ink);
    face.stroke(tip, tip - glm::vec2(arm.x, -arm.y), thickness, ink);
}

/// Camber's own name, and three plain words of racing that are nobody's mark.
std::array<SharedTexture, kAdvertisementCount> paintAdvertisements() {
    SignFace camber(256, 64, kNavy);
    camber.write("CAMBER", {128.0F, 27.0F}, {216.0F, 28.0F}, kWhite, 0.2F);
    camber.stroke({22.0F, 53.0F}, {228.0F, 53.0F}, 5.0F, kOrange);

    SignFace yellow(256, 64, kYellow);
    yellow.stroke({34.0F, 32.0F}, {34.0F, 32.0F}, 48.0F, kBlack);
    yellow.stroke({34.0F, 32.0F}, {34.0F, 32.0F}, 22.0F, kYellow);
    yellow.write("OVERSTEER", {158.0F, 32.0F}, {180.0F, 28.0F}, kBlack, 0.2F);

    SignFace red(256, 64, kRed);
    red.write("FLAT OUT", {100.0F, 32.0F}, {180.0F, 30.0F}, kWhite, 0.2F);
    addChevron(red, {220.0F, 32.0F}, {15.0F, 17.0F}, 8.0F, kYellow);
    addChevron(red, {240.0F, 32.0F}, {15.0F, 17.0F}, 8.0F, kYellow);

    SignFace white(256, 64, kWhite);
    white.fill({0, 0}, {256, 8}, kGreen);
    white.fill({0, 56}, {256, 64}, kGreen);
    white.write("LATE APEX", {128.0F, 32.0F}, {230.0F, 26.0F}, kGreen);
    return {camber.picture(), yellow.picture(), red.picture(), white.picture()};
}

/// On an arm from under the road's edge, which is at the origin.
void addHungPole(Model& model, float x, float height) {
    model.addBox({std::min(x, 0.0F), -kBracketDepth, -0.05F}, {std::max(x, 0.0F), -0.18F, 0.05F}, kNavy);
    addBar(model, {x, -kBracketDepth, 0.0F}, {x, height, 0.0F}, 0.12F, kNavy);
}

void addPostHead(Model& model, float x) {
    model.addBox({x - 0.09F, 0.7F, -0.09F}, {x + 0.09F, 1.15F, 0.09F}, kOrange);
}

void addBendPlate(Model& model, float x, float pointsTo) {
    SignFace face(64, 64, kYellow);
    addChevron(face, {32.0F + 13.0F * pointsTo, 32.0F}, {24.0F * pointsTo, 21.0F}, 14.0F, kBlack);
    model.addBox({x - 0.72F, 1.15F, -0.05F}, {x + 0.72F, 2.59F, 0.05F}, kNavy);
    addPanel(model, {x - 0.66F, 1.21F}, {x + 0.66F, 2.53F}, 0.09F, face.picture());
}

} // namespace

SharedTexture advertisement(int which) {
    static const std::array<SharedTexture, kAdvertisementCount> pictures = paintAdvertisements();
    return pictures.at(which);
}

Model advertisingBoard(int which) {
    Model model;
    for (const float x : {-3.0F, 3.0F}) {
        addBar(model, {x, -kFooting, 0.0F}, {x, 1.2F, 0.0F}, 0.16F, kZinc);
    }
    model.addBox({-4.0F, 1.2F, -0.08F}, {4.0F, 3.3F, 0.08F}, kWhite);
    addPanel(model, {-3.92F, 1.28F}, {3.92F, 3.22F}, 0.13F, advertisement(which));
    addPanel(model, {3.92F, 1.28F}, {-3.92F, 3.22F}, -0.13F, advertisement(which));
    return model;
}

Model brakingBoard(std::string_view metres) {
    SignFace face(128, 64, kWhite);
    face.write(metres, {64.0F, 32.0F}, {116.0F, 42.0F}, kBlack);
    Model model;
    for (const float x : {-0.7F, 0.7F}) {
        addBar(model, {x, -kFooting, 0.0F}, {x, 1.1F, 0.0F}, 0.08F, kZinc);
    }
    model.addBox({-1.1F, 1.1F, -0.04F}, {1.1F, 2.3F, 0.04F}, kRed);
    addPanel(model, {-1.02F, 1.18F}, {1.02F, 2.22F}, 0.08F, face.picture());
    return model;
}

Model edgePost() {
    Model model;
    addBar(model, {0.0F, -kFooting, 0.0F}, {0.0F, 0.7F, 0.0F}, 0.14F, kWhite);
    addPostHead(model, 0.0F);
    return model;
}

Model hungPost(float side) {
    Model model;
    addHungPole(model, 0.6F * side, 0.7F);
    addPostHead(model, 0.6F * side);
    return model;
}

Model bendSign(float pointsTo) {
    Model model;
    addBar(model, {0.0F, -kFooting, 0.0F}, {0.0F, 1.15F, 0.0F}, 0.12F, kNavy);
    addBendPlate(model, 0.0F, pointsTo);
    return model;
}

Model hungSign(float pointsTo) {
    const float outside = -1.3F * pointsTo;
    Model model;
    addHungPole(model, outside, 1.15F);
    addBendPlate(model, outside, pointsTo);
    return model;
}

} // namespace camber::objects
