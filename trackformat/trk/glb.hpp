#pragma once

#include "trackformat/mesh.hpp"
#include "trackformat/model.hpp"

#include <nlohmann/json.hpp>

#include <deque>
#include <map>
#include <span>
#include <vector>

namespace camber {

inline constexpr std::uint32_t kGlbMagic = 0x46546C67;       // "glTF"
inline constexpr std::uint32_t kGlbJsonChunk = 0x4E4F534A;   // "JSON"
inline constexpr std::uint32_t kGlbBinaryChunk = 0x004E4942; // "BIN"
inline constexpr int kGltfUnsignedInt = 5125;
inline constexpr int kGltfFloat = 5126;
inline constexpr int kGltfVertexTarget = 34962;
inline constexpr int kGltfIndexTarget = 34963;

/// Godot's importer gives a static body to each mesh whose name ends in this.
inline constexpr std::string_view kGodotSolidSuffix = "-col";

/// Builds a glTF 2.0 binary. It points into the arrays that it borrows, so they must outlive it. Whatever adds a thing
/// returns its index.
class Glb {
public:
    Glb();
    Glb(Glb&&) = default;
    Glb(const Glb&) = delete;

    /// The glTF document, to add to.
    [[nodiscard]] nlohmann::json& document() { return document_; }

    /// A buffer view, which must not be empty.
    std::size_t addView(std::string bytes);
    std::size_t borrowView(std::string_view bytes);
    template <typename Elements>
    [[nodiscard]] static std::string_view bytesOf(const Elements& elements) {
        return {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(elements[0])};
    }

    /// Borrows its arrays. Each Material gets one plain material, by its name.
    std::size_t addMesh(std::string_view name, const Mesh& mesh);
    /// At the scene's root.
    void addNode(nlohmann::json node);
    /// Nodes as JSON text, each after a comma, since building so many as values would be slow. One node holds them all.
    void setNodeGroup(std::string name, std::size_t count, std::string nodes);

    /// Stores each picture once, however often it is added.
    std::size_t addImage(const SharedTexture& picture, std::string_view name);
    /// Its clear texels cut holes in the material.
    void setTexture(nlohmann::json& material, const SharedTexture& picture, bool repeatsInU);
    /// Does nothing if no mesh has the material, or if it has a texture already.
    void setTexture(Material material, const SharedTexture& picture);
    /// In the order in which meshes brought them.
    [[nodiscard]] std::vector<Material> materialsInUse() const;

    /// The file, in order. Valid until the next call. Throws Error if it would pass glTF's limit of 4 GiB.
    [[nodiscard]] std::vector<std::string_view> pieces();

private:
    struct NodeGroup {
        std::string name = {};
        std::size_t count = 0;
        std::string nodes = {};
    };

    template <typename Element>
    std::size_t addAccessor(std::span<const Element> elements);
    std::size_t materialIndex(Material material);
    [[nodiscard]] std::string formatDocument() const;

    nlohmann::json document_;
    std::vector<std::pair<Material, std::size_t>> materials_;
    std::map<SharedTexture, std::size_t> images_;
    NodeGroup group_;
    std::deque<std::string> owned_;
    std::vector<std::string_view> binary_;
    std::size_t binarySize_ = 0;
    std::string head_;
};

/// What stands before the binary data of a glTF binary. Throws Error if the file would pass glTF's limit of 4 GiB.
[[nodiscard]] std::string glbHeadOf(std::string document, std::size_t binaryBytes);

/// On one line. Bytes that are not UTF-8 are replaced.
[[nodiscard]] std::string formatJson(const nlohmann::json& value);

/// As glTF and OBJ want a Shading's colour.
[[nodiscard]] glm::vec3 linearColourOf(const glm::vec3& srgb);

} // namespace camber
