#include "tests/trackformat/models/cases.hpp"

namespace camber::test {
namespace {

class Obj : public testing::Test {
protected:
    ModelFile read(const std::string& obj, std::string_view mtl) {
        sandbox.write("my kit.mtl", mtl);
        return ModelLoader().read(sandbox.write("a.obj", obj + std::string(kObjTriangle)));
    }

    Sandbox sandbox;
    std::string yellow = readFile(modelCase("yellow.png"));
};

TEST_F(Obj, TexturesAreFoundAndShownAsOtherProgramsSaveThem) {
    const SharedTexture wanted = ModelLoader().readPicture(modelCase("yellow.png"));
    for (const char* const name : {"blender-no-kd-black.obj", "absolute-texture-path.obj", "texture-letter-case.obj"}) {
        const ModelFile file = ModelLoader().read(modelCase(name));
        const Model model = modelOf(file);
        EXPECT_TRUE(file.warnings.empty()) << name;
        ASSERT_TRUE(model.batches.back().texture) << name;
        EXPECT_EQ(*model.batches.back().texture, *wanted) << name;
        EXPECT_EQ(model.batches.back().vertices[0].shading.colour, glm::vec3(1.0F)) << name;
    }
}

TEST_F(Obj, WithoutItsMaterialFileItIsPlainWithAWarning) {
    const ModelFile file = ModelLoader().read(modelCase("mtl-missing.obj"));
    EXPECT_EQ(modelOf(file).batches.at(0).vertices.at(0).shading.colour, glm::vec3(0.8F));
    ASSERT_EQ(file.warnings.size(), 1U);
    EXPECT_THAT(file.warnings[0].message, testing::HasSubstr("'mtl-missing.mtl' is missing"));
}

TEST_F(Obj, NamesMayHaveSpacesAndAnotherComputersFolders) {
    std::filesystem::create_directory(sandbox.path("Textures"));
    sandbox.write("Textures/Old Paint.png", yellow);
    for (const std::string name : {R"(D:\kit\textures\old paint.png)", "Old Paint.png", R"(\\nas\kit\Old Paint.png)"}) {
        const ModelFile file = read("mtllib C:\\kit\\My Kit.mtl\r\nusemtl a\r\n", "newmtl a\nKd 0 0 0\nmap_Kd " + name);
        EXPECT_TRUE(file.materials.at(0).texture) << name;
        EXPECT_EQ(file.materials[0].colour, glm::vec3(1.0F));
        EXPECT_EQ(file.parts.at(0).vertices.at(0).uv, glm::vec2(0.0F, 0.75F));
    }
}

TEST_F(Obj, OnlyTexturesInUseAreWarnedOf) {
    sandbox.write("broken.png", "\x89PNG");
    const ModelFile file =
        read("mtllib my kit.mtl\nusemtl b\n", "newmtl a\nmap_Kd absent.png\nnewmtl b\nKd 1 0 0\nmap_Kd broken.png\n");
    ASSERT_EQ(file.warnings.size(), 1U);
    EXPECT_THAT(file.warnings[0].message, testing::HasSubstr("'broken.png' is left out: the PNG picture is damaged"));
    EXPECT_EQ(modelOf(file).batches.at(0).vertices.at(0).shading.colour, glm::vec3(1.0F, 0.0F, 0.0F));
}

TEST_F(Obj, FacesOverTheLimitsAreRefused) {
    const auto face = [](std::size_t corners) {
        std::string line = "f";
        for (std::size_t i = 0; i < corners; ++i) {
            line += " 1";
        }
        return line + '\n';
    };
    EXPECT_THAT(errorOf([&] { read(face(kMaxFaceCorners + 1), ""); }).what(), testing::HasSubstr("2,000 corners"));
    const std::string largest = face(kMaxFaceCorners);
    std::string many;
    for (std::size_t triangles = 0; triangles <= kMaxModelTriangles; triangles += kMaxFaceCorners - 2) {
        many += largest;
    }
    EXPECT_THAT(errorOf([&] { read(many, ""); }).what(), testing::HasSubstr("2,000,000 triangles"));
}

} // namespace
} // namespace camber::test
