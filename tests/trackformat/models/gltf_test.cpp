#include "tests/trackformat/models/cases.hpp"

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace camber::test {
namespace {

/// One triangle that faces +z, with its attributes interleaved.
class Gltf : public testing::Test {
protected:
    Gltf() {
        // Position, normal, uv and colour.
        const std::array<float, 33> vertices = {0, 0, 0, 0, 0, 1, 0, 0, 1, 0.2158605F, 0, //
                                                1, 0, 0, 0, 0, 1, 1, 0, 1, 1,          1, //
                                                0, 1, 0, 0, 0, 1, 0, 1, 1, 1,          1};
        buffer.assign(reinterpret_cast<const char*>(vertices.data()), sizeof(vertices));
        buffer += std::string("\0\1\2\0", 4);
        sandbox.write("a b.bin", buffer);
        sandbox.write("skin.png", picture);
    }

    ModelFile read() { return ModelLoader().parse(json.dump(), sandbox.path("a.gltf")); }
    std::string complaint() {
        return errorOf([&] { read(); }).what();
    }

    Sandbox sandbox;
    std::string buffer;
    std::string picture = readFile(modelCase("half-clear.png"));
    nlohmann::json json = nlohmann::json::parse(R"({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "sail", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "COLOR_0": 3},
                                    "indices": 4, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": 3, "type": "VEC2"},
                      {"bufferView": 0, "byteOffset": 32, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 132, "byteStride": 44},
                        {"buffer": 0, "byteOffset": 132, "byteLength": 3}],
        "buffers": [{"uri": "a%20b.bin", "byteLength": 136}]})");
};

TEST_F(Gltf, OutsideFilesDataUrisAndAGlbGiveOneModel) {
    const Model model = modelOf(read());
    ASSERT_EQ(model.batches.size(), 1U);
    EXPECT_EQ(model.batches[0].vertices.at(2).uv, glm::vec2(0.0F, 1.0F));
    EXPECT_LT(glm::distance(model.batches[0].vertices[0].shading.colour, glm::vec3(1.0F, 128.0F / 255, 0.0F)), 1e-3F);

    const auto uriOf = [](const std::string& bytes) {
        return "data:application/octet-stream;base64," + QByteArray::fromStdString(bytes).toBase64().toStdString();
    };
    json["buffers"][0]["uri"] = uriOf(buffer);
    json["images"][0]["uri"] = uriOf(picture);
    EXPECT_EQ(modelOf(ModelLoader().parse("\xEF\xBB\xBF" + json.dump(), "absent/a.GLTF")), model);

    json["buffers"][0].erase("uri");
    json["images"][0] = {{"bufferView", 2}};
    json["bufferViews"][2] = {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", picture.size()}};
    const auto chunk = [](const std::string& type, const std::string& bytes) {
        const std::uint32_t size = static_cast<std::uint32_t>(bytes.size());
        return std::string(reinterpret_cast<const char*>(&size), 4) + type + bytes;
    };
    const std::string glb = std::string("glTF\2\0\0\0\0\0\0\0", 12) + chunk("JSON", json.dump()) +
                            chunk(std::string("BIN\0", 4), buffer + picture);
    EXPECT_EQ(modelOf(ModelLoader().parse(glb, "absent/a.glb")), model);
    EXPECT_THAT(errorOf([&] { (void)ModelLoader().parse(glb.substr(0, glb.size() - 9), "a.glb"); }).what(),
                testing::HasSubstr("cut short"));
}

TEST_F(Gltf, NodesMoveTurnAndMirrorWhatTheyHold) {
    json["nodes"] = nlohmann::json::parse(R"([
        {"name": "mast", "children": [1, 2], "translation": [10, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068]},
        {"name": "sail", "mesh": 0, "scale": [-2, 1, 1]},
        {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}])");
    const ModelFile file = read();
    ASSERT_EQ(file.parts.size(), 2U);
    EXPECT_EQ(file.groups.at(file.parts[0].group).name, "sail");
    EXPECT_EQ(file.groups.at(file.groups[file.parts[0].group].parent.value()).name, "mast");
    const std::vector<ModelVertex>& sail = file.parts[0].vertices;
    EXPECT_LT(glm::distance(sail.at(1).position, glm::vec3(10, 0, 2)), 1e-5F);
    EXPECT_LT(glm::distance(sail[1].normal, glm::vec3(1, 0, 0)), 1e-5F);
    EXPECT_GT(glm::cross(sail[1].position - sail[0].position, sail[2].position - sail[0].position).x, 0.0F);
    EXPECT_LT(glm::distance(file.parts[1].vertices.at(0).position, glm::vec3(10, 5, 0)), 1e-5F);
}

TEST_F(Gltf, ATextureTransformScalesThenTurnsThenMovesItsOwnSet) {
    json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
        {"offset", {0.5, 0.25}}, {"scale", {2, 3}}, {"rotation", 1.5707963}, {"texCoord", 1}};
    nlohmann::json& attributes = json["meshes"][0]["primitives"][0]["attributes"];
    attributes.erase("TEXCOORD_0");
    attributes["TEXCOORD_1"] = 2;
    const std::vector<ModelVertex> vertices = read().parts.at(0).vertices;
    EXPECT_LT(glm::distance(vertices.at(1).uv, glm::vec2(0.5F, -1.75F)), 1e-5F);
    EXPECT_LT(glm::distance(vertices.at(2).uv, glm::vec2(3.5F, 0.25F)), 1e-5F);
}

TEST_F(Gltf, AMaterialSaysWhetherItHasHolesAndABack) {
    EXPECT_EQ(texelOf(*read().materials.at(0).texture, 0), glm::ivec4(0, 128, 0, 255));
    json["materials"][0].update({{"alphaMode", "MASK"}, {"doubleSided", true}});
    const ModelBatch batch = modelOf(read()).batches.at(0);
    EXPECT_NEAR(texelOf(*batch.texture, 0).a, 128, 1);
    ASSERT_EQ(batch.indices.size(), 6U);
    EXPECT_EQ(batch.vertices.back().normal, glm::vec3(0, 0, -1));
    EXPECT_LT(batch.vertices.back().position.z, 0.0F);
}

TEST_F(Gltf, ABrokenFileSaysHowItIsBroken) {
    const nlohmann::json sound = json;
    const std::vector<std::tuple<std::string, nlohmann::json, std::string>> faults = {
        {"/asset/version", "1.0", "not glTF 2.0"},
        {"/nodes/0/children", {0}, "inside itself"},
        {"/nodes/0/mesh", 7, "meshes[7]"},
        {"/nodes/0/mesh", "a", "wrong type"},
        {"/nodes/0/scale", {1e11, 1, 1}, "far too large"},
        {"/accessors/0/byteOffset", 40, "reaches past"},
        {"/accessors/1/count", 2, "differ in length"},
        {"/accessors/4/count", 9'000'000, "2,000,000 triangles"},
        {"/accessors/0/componentType", 5122, "quantised"},
        {"/bufferViews/1/byteOffset", 21, "a face names a vertex"},
        {"/bufferViews/0/byteLength", 999, "shorter than it says"},
        {"/buffers/0/uri", "other.bin", "'other.bin' is missing"},
        {"/meshes/0/primitives/0/mode", 1, "no faces"}};
    for (const auto& [place, value, reason] : faults) {
        json = sound;
        json[nlohmann::json::json_pointer(place)] = value;
        EXPECT_THAT(complaint(), testing::HasSubstr(reason)) << place;
    }
}

TEST_F(Gltf, ItUsesNoFileOutsideItsFolder) {
    std::filesystem::create_directory(sandbox.path("kit"));
    std::filesystem::create_symlink(sandbox.path("a b.bin"), sandbox.path("kit/link.bin"));
    const auto readInKit = [&](const ModelOptions& options) {
        return ModelLoader(options).parse(json.dump(), sandbox.path("kit/a.gltf"));
    };
    json["images"][0]["uri"] = "../skin.png";
    for (const std::string& uri : std::vector<std::string>{"../a b.bin", sandbox.path("a b.bin"), "link.bin"}) {
        json["buffers"][0]["uri"] = uri;
        EXPECT_THAT(errorOf([&] { readInKit({}); }).what(), testing::HasSubstr("outside the model's folder"));
        EXPECT_TRUE(readInKit({.sharedFolder = sandbox.path()}).materials.at(0).texture);
        EXPECT_TRUE(readInKit({.usesAnyFile = true}).materials.at(0).texture);
    }
    json["buffers"][0]["uri"] = sandbox.write("kit/own.bin", buffer).string();
    const ModelFile file = readInKit({});
    EXPECT_FALSE(file.materials.at(0).texture);
    EXPECT_EQ(file.warnings.at(0).code, "file-outside-folder");
}

} // namespace
} // namespace camber::test
