#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/trackformat/data_texts.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using ::testing::HasSubstr;

/// It must give no warning, and survive saving.
Layout cleanLayout(const std::string& text) {
    const LoadedLayout loaded = parseData(text);
    EXPECT_TRUE(loaded.warnings.empty()) << text << "\n" << loaded.warnings[0].message;
    EXPECT_EQ(layoutFrom(formatData(loaded.layout)), loaded.layout) << formatData(loaded.layout);
    return loaded.layout;
}

Layout withObjects(const std::string& rows) {
    return cleanLayout(kThreeCorners + "[objects]\n" + rows);
}

TEST(DataTrackside, TheFixtureOpensWholeAndSavesAsItWas) {
    const std::string text = readFile(sourcePath("tests/fixtures/circuit-v2.data"));
    const Layout layout = cleanLayout(text);
    EXPECT_EQ(layout.sideFrom(layout.corners[1], kLeftSide), (Roadside{Runoff{8.0}, Verge::Auto, Barrier::Armco}));
    EXPECT_EQ(layout.sideFrom(layout.corners[1], kRightSide), (Roadside{Runoff{30.0}, Verge::Gravel, Barrier::Tyres}));
    EXPECT_EQ(layout.sideFrom(layout.corners[2], kRightSide).runoff, Runoff{});
    EXPECT_EQ(layout.corners[4].kerbs, Kerbs::None);
    EXPECT_EQ(layout.kerbs, Kerbs::Both);
    EXPECT_EQ(layout.theme, LandTheme::Forest);
    EXPECT_EQ(layout.markings, Markings::Circuit);
    EXPECT_EQ(layout.start, 150.0);
    EXPECT_EQ(layout.sectors, (std::vector{500.0, 950.5}));
    EXPECT_EQ(layout.grid, 12);
    EXPECT_EQ(layout.pit, PitSide::Left);
    EXPECT_EQ(layout.textures, (std::vector<TextureFile>{{Material::Grass, "pictures/long grass.png"}}));
    ASSERT_EQ(layout.branches.size(), 1U);
    const BranchLayout& branch = layout.branches[0];
    EXPECT_EQ(branch.name, "Short loop");
    EXPECT_EQ(branch.width, 8.0);
    EXPECT_EQ(layout.width, kDefaultWidthMetres);
    EXPECT_EQ(branch.speedLimit, 60.0);
    ASSERT_EQ(branch.corners.size(), 3U);
    EXPECT_EQ(branch.corners[1].position, glm::dvec3(330.0, 5.0, -130.0));
    EXPECT_EQ(branch.corners[1].sides[kLeftSide].verge, Verge::Sand);
    EXPECT_EQ(branch.corners[1].line, 28);
    EXPECT_EQ(
        layout.objects,
        (std::vector<ObjectLine>{
            {.model = "grandstand", .anchor = Anchor::Road, .distance = 150.0, .offset = 6.0},
            {.model = "lamp", .anchor = Anchor::Road, .repeat = Repeat{400.0, 25.0}, .side = kLeftSide, .offset = 3.0},
            {.model = "models/barn.glb",
             .position = {100.0, 0.0, -90.0},
             .heading = 30.0,
             .scale = 2.0,
             .solid = false,
             .commentsAbove = "# The farm\n"},
            {.model = "models/hot air balloon.obj",
             .anchor = Anchor::Space,
             .position = {50.0, 40.0, -60.0},
             .comment = "# high up"}}));
    EXPECT_EQ(formatData(layout), text);
}

TEST(DataTrackside, OneSideOverrulesBothInEitherOrder) {
    for (const auto& [both, left] :
         {std::pair("runoff: 9\nrunoff-left: 4\n", "0 0 0 verge=sand verge-left=grass"),
          std::pair("runoff-left: 4 # a\nrunoff: 9 # b\n", "0 0 0 verge-left=grass verge=sand")}) {
        const Layout layout = cleanLayout(std::string(both) + left);
        EXPECT_EQ(layout.sideFrom(layout.corners[0], kLeftSide), (Roadside{Runoff{4.0}, Verge::Grass, Barrier::Auto}));
        EXPECT_EQ(layout.sideFrom(layout.corners[0], kRightSide), (Roadside{Runoff{9.0}, Verge::Sand, Barrier::Auto}));
    }
    const std::vector<Setting> settings = {{"barrier", "fence"}, {"texture-sand", "a.png"}};
    EXPECT_EQ(parseData("barrier-left: none\n0 0 0", "", settings).layout,
              layoutFrom("barrier: fence\ntexture-sand: a.png\n0 0 0"));
}

TEST(DataTrackside, SectorsAndTheStartAsPeopleTypeThem) {
    for (const std::string typed : {"sectors: 400 900", "Sectors: 400, 900", "sectors = 400,900", "sectors:;400;900;",
                                    "sectors: [400 m, 900 m]", "sectors: 400m\t900m"}) {
        EXPECT_EQ(cleanLayout(fmt::format("{}\n{}", typed, kThreeCorners)).sectors, (std::vector{400.0, 900.0}))
            << typed;
    }
    EXPECT_EQ(cleanLayout(kThreeCorners + "sectors: 1 2 3").sectors, (std::vector{1.0, 2.0, 3.0}));
    EXPECT_EQ(cleanLayout("sectors: none\n" + kThreeCorners).sectors, std::vector<double>());
    EXPECT_EQ(cleanLayout("start: 12,5\n0,5;0;0\n").start, 12.5);
    const Layout labelled = cleanLayout("Start: 5 0 0\nPit: 90 0 0\nGrid: 90 0 -70\n");
    EXPECT_EQ(labelled.corners.size(), 3U);
    EXPECT_EQ(labelled.start, std::nullopt);
}

TEST(DataTrackside, AnOldFilesOwnNotesStayWarningsAndAreKept) {
    for (const std::string note : {"theme: seaside", "start: by the church", "grid: OSGB", "grid: 1000", "pit: yes",
                                   "sectors: three", "runoff: wide", "runoff-left: 900", "kerbs: red and white",
                                   "markings: faded", "barrier: hay", "texture-grass: lush", "texture-lava: a.png"}) {
        LoadedLayout loaded = parseData(fmt::format("{}\n{}", note, kThreeCorners));
        EXPECT_EQ(loaded.warnings.size(), 1U) << note;
        const HeaderLine kept = layoutFrom(formatData(loaded.layout)).headerLines.at(0);
        EXPECT_EQ(kept.key + ": " + kept.value, note);
        loaded.layout.headerLines.clear();
        EXPECT_EQ(loaded.layout, layoutFrom(kThreeCorners)) << note;
    }
    const LoadedLayout loaded = parseData("0 0 0 runoff=lots kerbs verge=mud");
    EXPECT_EQ(loaded.warnings.size(), 3U);
    EXPECT_EQ(loaded.layout.corners[0], Corner{.unknownAttributes = "runoff=lots kerbs verge=mud"});
}

TEST(DataBranch, HeadingsKeysAndRowsAsPeopleTypeThem) {
    const BranchLayout expected = {.name = "Pit lane",
                                   .kind = BranchKind::Pit,
                                   .speedLimit = 60.5,
                                   .corners = {{.position = {10.0, 0.0, -5.0}}, {.position = {50.0, 0.0, -9.0}}}};
    for (const std::string& text :
         {kThreeCorners + "[branch Pit lane]\nkind: pit\nspeed-limit: 60.5\n10 0 -5\n50 0 -9",
          kThreeCorners +
              "[ Branch: \"Pit lane\" ]\r\nKIND = Pit\r\nspeed-limit: 60,5 km/h\r\n2\r\n1: 10 0 -5\r\n2: 50 0 -9",
          kThreeCorners + "\"[branch Pit lane]\";;\nkind;pit;\nspeed-limit;60.5;\neast;north;height\n10;5;0\n50;9;0",
          std::string("0 0\n90 0\n90 70\n[branch Pit lane]\n10 5\n50 9\nkind: pit\nspeed-limit: 60.5kph"),
          std::string("up: z\n0 0 0\n[branch Pit lane]\nkind pit\nspeed-limit 60.5\n10 5 0\n50 9 0")}) {
        EXPECT_EQ(cleanLayout(text).branches, std::vector{expected}) << text;
    }
    EXPECT_NEAR(*cleanLayout(kThreeCorners + "[branch]\nspeed-limit: 50 mph").branches[0].speedLimit, 80.4672, 1e-9);
}

TEST(DataBranch, AnyNameSurvivesSaving) {
    for (const std::string name :
         {"", "#1", "a] [b", "\"x\"", ": colon", " edge ", "Eau \u2013 Rouge", "a, b; c", "12"}) {
        Layout layout = layoutFrom(kThreeCorners);
        layout.branches.push_back({.name = name});
        layout.objects.push_back({.model = name + ".glb"});
        EXPECT_EQ(cleanLayout(formatData(layout)), layout) << formatData(layout);
    }
}

TEST(DataBranch, ItsKeysNeverReachTheLap) {
    const LoadedLayout loaded =
        parseData(kThreeCorners + "[branch A]\nsurface: dirt\nkind: tunnel\nwidth: 0\nsped-limit: 5\n1 0 0");
    ASSERT_EQ(loaded.warnings.size(), 4U);
    EXPECT_THAT(loaded.warnings[0].message, HasSubstr("surface=... at the branch's corners"));
    EXPECT_THAT(loaded.warnings[3].message, HasSubstr("'speed-limit'"));
    EXPECT_EQ(loaded.layout.surface, Surface::Asphalt);
    EXPECT_THAT(formatData(loaded.layout),
                HasSubstr("[branch A]\nsurface: dirt\nkind: tunnel\nwidth: 0\nsped-limit: 5\n"));
}

TEST(DataBranch, BadOnesAreRefused) {
    EXPECT_THAT(refusalOfData(kThreeCorners + "[branch A]\n1 2\n3 4"), HasSubstr("two numbers"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[branch A]\n3\n1 2 3"), HasSubstr("the count says 3"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[branch A]\n1 2 3 5000"), HasSubstr("1,000"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[brnach A]\n"), HasSubstr("is no section"));
    EXPECT_EQ(parseData(kThreeCorners + "[branch A]\n[branch a]").warnings.at(0).code, "same-name");
    std::string many = kThreeCorners;
    for (std::size_t branch = 0; branch < kMaxBranches; ++branch) {
        many += "[branch]\n";
    }
    EXPECT_EQ(cleanLayout(many).branches.back().name, "Branch 64");
    EXPECT_THAT(refusalOfData(many + "[branch]"), HasSubstr("limit of 64"));
}

TEST(DataObjects, LinesAsPeopleTypeThem) {
    const ObjectLine barn = {.model = "my models/Old barn 2.GLB", .position = {100.5, 0.0, -90.0}, .heading = 30.0};
    for (const std::string rows :
         {"my models/Old barn 2.GLB 100.5 -90 heading=30", "\"my models/Old barn 2.GLB\",100.5,-90,Heading = 30°",
          "my models/Old barn 2.GLB;100,5;-90;heading: 30;;",
          "\u201Cmy models/Old barn 2.GLB\u201D\t100.5m\t\u221290\theading 30",
          "my models/Old barn 2.GLB: (100.5, -90) heading=30",
          "Model,East,North,Height,Heading\nmy models/Old barn 2.GLB,100.5,90,,30",
          "object heading z x\nmy models/Old barn 2.GLB 30 -90 100.5"}) {
        EXPECT_EQ(withObjects(rows).objects, std::vector{barn}) << rows;
    }
    EXPECT_EQ(withObjects("tyre stack at 12,5 m side LEFT solid").objects[0],
              (ObjectLine{
                  .model = "tyre stack", .anchor = Anchor::Road, .distance = 12.5, .side = kLeftSide, .solid = true}));
    EXPECT_EQ(withObjects("C:\\models\\a.obj 1 2").objects[0].model, "C:\\models\\a.obj");
    EXPECT_EQ(withObjects("3d/a.gltf to=90").objects[0].repeat, (Repeat{90.0, 25.0}));
    EXPECT_EQ(withObjects("cone 1 2\ntheme: snow").theme, LandTheme::Snow);
}

TEST(DataObjects, PositionsFollowTheCornersAxes) {
    for (const std::string text :
         {"0 0 0\n[objects]\ntree 5 -7\ncone 1 2 -3", "0 0 0\n[objects]\ntree 5 7\ncone 1 3 2\nup: z",
          "east north height\n0 0 0\n[objects]\ntree 5 7\ncone 1 3 2", "0 0\n[objects]\ntree 5 7\ncone 1 2 -3"}) {
        const Layout layout = cleanLayout(text);
        EXPECT_EQ(layout.objects.at(0).position, glm::dvec3(5.0, 0.0, -7.0)) << text;
        EXPECT_EQ(layout.objects.at(1).position, glm::dvec3(1.0, 2.0, -3.0)) << text;
    }
}

TEST(DataObjects, WhatMakesNoSenseIsAWarningAndIsKept) {
    for (const auto& [row, kept] :
         {std::pair("cone 1 2 heading=north", "heading=north"), std::pair("cone 1 2 scale=0", "scale=0"),
          std::pair("cone 1 2 side=left", "side=left"), std::pair("cone at=5 every=3", "every=3"),
          std::pair("cone at=5 colour=red", "colour=red"), std::pair("cone at=5 at=6", "# at=6"),
          std::pair("cone # one day", "# cone # one day\n"), std::pair("cone 7", "# cone 7\n")}) {
        const LoadedLayout loaded = parseData(kThreeCorners + "[objects]\n" + row);
        ASSERT_EQ(loaded.warnings.size(), 1U) << row;
        EXPECT_EQ(loaded.warnings[0].place.line, 5);
        EXPECT_THAT(formatData(loaded.layout), HasSubstr(kept));
        EXPECT_EQ(layoutFrom(formatData(loaded.layout)), loaded.layout) << row;
    }
    EXPECT_TRUE(layoutFrom(kThreeCorners + "[objects]\ncone from=far to=50").objects.empty());
}

TEST(DataObjects, BadOnesAreRefused) {
    EXPECT_THAT(refusalOfData(kThreeCorners + "[objects]\n10 0 20"), HasSubstr("keep corners above"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[objects]\ncone 1 2 3 4"), HasSubstr("too many numbers"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[objects]\ncone 1 1e999"), HasSubstr("finite"));
    std::string many = kThreeCorners + "[objects]\n";
    for (std::size_t object = 0; object <= kMaxObjects; ++object) {
        many += "a 1 2\n";
    }
    EXPECT_THAT(refusalOfData(many), HasSubstr("limit of 200,000"));
}

} // namespace
} // namespace camber::test
