#include "tests/trackformat/models/cases.hpp"
#include "trackformat/assets.hpp"
#include "trackformat/models/load_assets.hpp"

namespace camber::test {
namespace {

class LayoutFiles : public testing::Test {
protected:
    LayoutFiles() {
        std::filesystem::create_directories(sandbox.path("track/models"));
        sandbox.write("track/skin.png", readFile(modelCase("yellow.png")));
        sandbox.write("track/models/kit.mtl", "newmtl a\nmap_Kd ../skin.png\n");
        for (const char* const name : {"track/models/barn.obj", "track/models/shed.obj"}) {
            sandbox.write(name, "mtllib kit.mtl\nusemtl a\n" + std::string(kObjTriangle));
        }
    }

    std::shared_ptr<const Assets> load() { return loadAssets(layout, sandbox.path("track"), warnings); }

    Sandbox sandbox;
    Layout layout;
    std::vector<Warning> warnings;
};

TEST_F(LayoutFiles, BuiltInObjectsNeedNone) {
    layout.objects = {{.model = "grandstand"}};
    EXPECT_FALSE(load());
    EXPECT_TRUE(warnings.empty());
}

TEST_F(LayoutFiles, AreKnownByTheirTypedNamesAndShareTheirPictures) {
    layout.objects = {{.model = "models/barn.obj"}, {.model = "Models\\Shed.OBJ"}};
    layout.textures = {{Material::Grass, "skin.png"}};
    layout.assets = load();
    EXPECT_TRUE(warnings.empty());
    const SharedTexture skin = layout.assets->pictures.at("skin.png");
    EXPECT_EQ(layout.assets->models.at("models/barn.obj")->batches.at(0).texture, skin);
    EXPECT_EQ(layout.assets->models.at("Models\\Shed.OBJ")->batches.at(0).texture, skin);
    EXPECT_EQ(load()->models, layout.assets->models);
}

TEST_F(LayoutFiles, EachThatCannotBeReadIsOneWarningAtItsFirstLine) {
    sandbox.write("track/broken.glb", "glTF");
    layout.objects = {{.model = "absent.glb", .line = 7},
                      {.model = "absent.glb"},
                      {.model = "broken.glb"},
                      {.model = "barn.fbx"},
                      {.model = "models/barn.obj"}};
    layout.textures = {{Material::Grass, "absent.png"}};
    const std::shared_ptr<const Assets> assets = load();
    EXPECT_EQ(assets->models.size(), 1U);
    EXPECT_TRUE(assets->pictures.empty());
    ASSERT_EQ(warnings.size(), 4U);
    EXPECT_THAT(warnings[0].fault,
                testing::HasSubstr("'absent.png' of texture-grass is not used: the file is missing"));
    EXPECT_EQ(warnings[1].place.line, 7);
    EXPECT_THAT(warnings[2].fault, testing::HasSubstr("'broken.glb': the file is cut short"));
    EXPECT_EQ(warnings[2].place.object, 2U);
    EXPECT_THAT(warnings[3].fault, testing::HasSubstr("not a .glb, .gltf or .obj"));
}

TEST_F(LayoutFiles, APictureFromOutsideTheFolderIsNotCopiedInUnsaid) {
    sandbox.write("private.png", readFile(modelCase("yellow.png")));
    layout.textures = {{Material::Grass, "../private.png"}};
    EXPECT_EQ(load()->pictures.size(), 1U);
    EXPECT_EQ(warnings.at(0).code, "file-outside-folder");
}

} // namespace
} // namespace camber::test
