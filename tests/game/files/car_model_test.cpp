#include "game/files/car_model.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

std::string objBox(std::string_view group, const Vec3& middle, const Vec3& half) {
    const Hull box = boxHull(middle - half, middle + half);
    std::string text = fmt::format("g {}\n", group);
    for (const Vec3& point : box.points) {
        text += fmt::format("v {} {} {} 1 1 1\n", point.x, point.y, point.z);
    }
    for (const HullFace& face : box.faces) {
        const auto index = [&](std::size_t corner) { return static_cast<int>(face.corners[corner]) - 8; };
        text += fmt::format("f {} {} {} {}\n", index(0), index(1), index(2), index(3));
    }
    return text;
}

/// A toy at half scale that faces +z, so its left is +x.
class ToyCar : public testing::Test {
protected:
    ToyCar() {
        const Vec3 wheel = {0.05, 0.15, 0.15};
        sandbox.write("toy.obj",
                      "mtllib toy.mtl\nusemtl paint\n" + objBox("body", {0, 0.4, 1.1}, {0.4, 0.25, 1.0}) +
                          objBox("Wheel_FL", {0.4, 0.15, 1.6}, wheel) + objBox("wheel.001", {-0.4, 0.15, 1.6}, wheel) +
                          objBox("tyre3", {0.4, 0.15, 0.4}, wheel) + objBox("tire4", {-0.4, 0.15, 0.4}, wheel) +
                          objBox("spare-wheel", {0, 0.4, 0.3}, wheel));
        sandbox.write("toy.mtl", "newmtl paint\nKd 1 0 0\nmap_Kd .\\paint.png\n");
        std::filesystem::copy(sourcePath("tests/trackformat/models/cases/half-clear.png"), sandbox.path("paint.png"));
    }

    [[nodiscard]] CarFile car(std::string_view hull = "box") const {
        return parseCar(
            fmt::format(R"({{"version": 1, "hull": "{}", "model": {{"file": "toy.obj", "scale": 2, "facing": "+z"}}}})",
                        hull),
            sandbox.path("toy.json"));
    }

    [[nodiscard]] std::string complaint() const {
        return describe(errorOf([&] { (void)readCarModel(car().model.value(), car().spec); }));
    }

    Sandbox sandbox;
};

TEST_F(ToyCar, IsScaledTurnedAndStoodOnItsWheels) {
    const CarModel model = readCarModel(car().model.value(), car().spec);
    ASSERT_EQ(model.parts.size(), 6U);
    const std::vector<std::optional<std::size_t>> wheels = {std::nullopt, 0, 1, 2, 3, std::nullopt};
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        EXPECT_EQ(model.parts[i].wheel, wheels[i]) << "part " << i;
        EXPECT_EQ(model.parts[i].vertices.size(), 36U);
    }
    EXPECT_LT(glm::distance(model.hubs[0], Vec3(-0.8, 0.3 - kRoadsterCentreHeight, -1.2)), 1e-6);
    EXPECT_NEAR(std::abs(model.parts[1].vertices[0].position.y), 0.3, 1e-6);
    EXPECT_EQ(model.materials.at(0).name, "paint");
    EXPECT_EQ(model.materials[0].texture->width, 2);
    EXPECT_TRUE(showsPaint(model));
}

TEST_F(ToyCar, ItsMeshCanBeItsHullAndThenCarriesItOnItsRoof) {
    const CarSpec spec = car("mesh").spec;
    EXPECT_EQ(spec.hull().points.size(), 8U);
    EXPECT_EQ(spec.hull().edges.size(), 12U);
    TestDrive drive(skidPad(), {spec});
    drive.world.place(0, {{{0.0, 2.0, 0.0}, facing({0, 0, -1}, {0, -1, 0})}});
    drive.hold({}, 2.0);
    EXPECT_NEAR(drive.position().y, 1.3 - kRoadsterCentreHeight, 0.005);
}

TEST_F(ToyCar, TheModelIsNotOpenedForABoxHull) {
    std::filesystem::remove(sandbox.path("toy.obj"));
    EXPECT_NO_THROW((void)car());
    EXPECT_THROW((void)car("mesh"), Error);
}

TEST_F(ToyCar, AMissingTextureOrMaterialFileIsNamed) {
    const auto warning = [&] { return describe(readCarModel(car().model.value(), car().spec).warnings.at(0)); };
    std::filesystem::remove(sandbox.path("paint.png"));
    EXPECT_THAT(warning(), testing::ContainsRegex("toy.mtl: warning: the texture .*paint.png.* is missing"));
    std::filesystem::remove(sandbox.path("toy.mtl"));
    EXPECT_THAT(warning(), testing::ContainsRegex("toy.obj: warning: the material file .*toy.mtl.* is missing"));
}

TEST_F(ToyCar, WithNoPaintItGetsStripesFromNoseToTail) {
    sandbox.write("toy.mtl", "newmtl livery\nKd 1 0 0\n");
    const CarModel model = readCarModel(car().model.value(), car().spec);
    EXPECT_FALSE(showsPaint(model));
    Box stripes;
    for (const ModelVertex& vertex : racingStripesOf(model).vertices) {
        stripes.add(vertex.position);
    }
    EXPECT_NEAR(stripes.high.z - stripes.low.z, 4.016, 1e-4);
    EXPECT_NEAR(stripes.high.y, 1.308 - kRoadsterCentreHeight, 1e-4);
    EXPECT_NEAR(stripes.high.x, 0.32, 1e-4);
}

TEST_F(ToyCar, AGltfWheelTurnsWithAllThatItHolds) {
    const std::array<float, 9> triangle = {-1, -1, -1, 1, -1, 1, 0, 1, 0};
    sandbox.write("toy.bin", {reinterpret_cast<const char*>(triangle.data()), sizeof(triangle)});
    const ModelSource source = {sandbox.write("toy.gltf", R"({"asset": {"version": "2.0"},
        "nodes": [{"name": "four-wheeler", "mesh": 0, "scale": [1, 1, 2], "children": [1, 2, 4]},
                  {"name": "wheel", "mesh": 0, "scale": [0.1, 0.3, 0.1], "translation": [-0.8, -0.7, -0.6]},
                  {"name": "wheel", "children": [3], "scale": [0.1, 0.3, 0.1], "translation": [0.8, -0.7, 0.6]},
                  {"name": "rim", "mesh": 0},
                  {"name": "lamp", "mesh": 0, "scale": [0.1, 0.1, 0.1], "translation": [0.8, -0.5, -0.9]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "toy.bin", "byteLength": 36}]})")};
    std::vector<std::optional<std::size_t>> wheels;
    for (const CarPart& part : readCarModel(source, car().spec).parts) {
        wheels.emplace_back(part.wheel);
    }
    EXPECT_THAT(wheels, testing::ElementsAre(std::nullopt, 0U, 3U, std::nullopt));
}

TEST_F(ToyCar, ABrokenObjSaysHowItIsBroken) {
    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (const auto& [obj, reason] : {std::pair(corners, "no faces"),
                                      {corners + "f 1 2 9\n", "does not have"},
                                      {corners + "f 1 2 -9\n", "does not have"},
                                      {corners + "f 1/5 2/5 3/5\n", "does not have"},
                                      {corners + "f 1 2 x\n", "is broken"},
                                      {"v 0 0 0\nv 400 0 0\nv 0 9 0\nf 1 2 3\n", "set model.scale to about 0.01"}}) {
        sandbox.write("toy.obj", obj);
        EXPECT_THAT(complaint(), testing::HasSubstr(reason));
    }
}

TEST_F(ToyCar, AFlatModelHasNoHull) {
    sandbox.write("toy.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 1 0 1\nf 1 2 4 3\n");
    EXPECT_THAT(errorOf([&] { (void)car("mesh"); }).what(), testing::HasSubstr("no volume"));
}

} // namespace
} // namespace camber::test
