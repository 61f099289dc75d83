#include "trackformat/objects/catalogue.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace camber::test {
namespace {

SceneryModel builtIn(std::string_view name) {
    return {std::string(name), builtInModel(name)};
}

TEST(BuiltInObjects, EachIsBuiltOnceOfSoundTrianglesAndMeetsTheGround) {
    for (const BuiltInObject& object : builtInObjects()) {
        SCOPED_TRACE(object.name);
        EXPECT_EQ(findBuiltInObject(object.name), &object);
        EXPECT_EQ(object.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string_view::npos);
        const std::shared_ptr<const Model> model = builtInModel(object.name);
        EXPECT_EQ(model, builtInModel(object.name));
        EXPECT_LE(model->bounds().low.y, 0.0F);
        std::size_t triangles = 0;
        for (const ModelBatch& batch : model->batches) {
            for (std::size_t index = 0; index < batch.indices.size(); index += 3, ++triangles) {
                const auto corner = [&](std::size_t which) { return batch.vertices.at(batch.indices[index + which]); };
                const glm::vec3 face =
                    glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
                ASSERT_GT(glm::dot(glm::normalize(face), corner(0).normal), 0.9F);
            }
        }
        EXPECT_LT(triangles, object.category == ObjectCategory::Nature ? 100U : 3'000U);
    }
    EXPECT_EQ(builtInModel("no-such-thing"), nullptr);
}

TEST(BuiltInObjects, OnlyATreesTrunkIsSolid) {
    for (const char* name : {"tree", "pine", "palm", "snowy-fir"}) {
        const Box trunk = solidPartOf(builtIn(name))->bounds();
        EXPECT_LT(trunk.high.x - trunk.low.x, 1.0F) << name;
        EXPECT_TRUE(trunk.overlaps({{0.0F, 1.0F, 0.0F}, {0.0F, 1.0F, 0.0F}})) << name;
    }
    const SceneryModel own = {"barn.glb", builtInModel("chalet")};
    EXPECT_EQ(solidPartOf(own), own.model);
}

TEST(BuiltInObjects, WhatSpansTheRoadLeavesItClear) {
    for (const char* name : {"start-gantry", "finish-gantry", "footbridge"}) {
        for (const std::shared_ptr<const Model>& model : {builtInModel(name), solidPartOf(builtIn(name))}) {
            for (const LitVertex& vertex : model->batches[0].vertices) {
                ASSERT_TRUE(std::abs(vertex.position.x) > findBuiltInObject(name)->span / 2.0F - 0.01F ||
                            vertex.position.y > kHeadroomMetres - 0.01F)
                    << name;
            }
        }
    }
}

TEST(BuiltInObjects, AGantrySaysStartIfItCannotWriteTheTitle) {
    const Model& plain = *builtInModel("start-gantry");
    EXPECT_FALSE(*titledGantry("Pinewood Ring") == plain);
    for (const std::string& title : {std::string(), std::string("鈴鹿"), std::string(500, 'A')}) {
        EXPECT_TRUE(*titledGantry(title) == plain);
    }
}

TEST(BuiltInObjects, AStretchedGantrysLightsAreRound) {
    const std::shared_ptr<const Model> gantry = titledGantry("Ring", 2.5F);
    Box middleLight;
    for (const LitVertex& vertex : gantry->batches[0].vertices) {
        if (vertex.shading.painted > 0.0F && std::abs(2.5F * vertex.position.x) < 0.4F) {
            middleLight.add(vertex.position);
        }
    }
    EXPECT_NEAR(2.5F * (middleLight.high.x - middleLight.low.x), middleLight.high.y - middleLight.low.y, 1e-3F);
}

TEST(BuiltInObjects, SnowLiesOnARoofAndNotUnderIt) {
    Model shelter;
    shelter.addBox({-1.0F, 0.0F, -1.0F}, {1.0F, 3.0F, 1.0F}, {{0.0F, 0.0F, 0.0F}});
    shelter.addBox({-2.0F, 5.0F, -3.0F}, {2.0F, 6.0F, 3.0F}, {{0.0F, 0.0F, 0.0F}});
    const Model snowy = snowedOn(shelter);
    for (const LitVertex& vertex : snowy.batches.at(0).vertices) {
        EXPECT_EQ(vertex.shading.colour.r > 0.8F, vertex.normal.y > 0.9F && vertex.position.y == 6.0F);
    }
}

} // namespace
} // namespace camber::test
