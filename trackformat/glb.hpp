#pragma once

#include "trackformat/track.hpp"

#include <nlohmann/json.hpp>

#include <deque>
#include <vector>

namespace camber {

inline constexpr std::uint32_t kGlbMagic = 0x46546C67;       // "glTF"
inline constexpr std::uint32_t kGlbJsonChunk = 0x4E4F534A;   // "JSON"
inline constexpr std::uint32_t kGlbBinaryChunk = 0x004E4942; // "BIN"
inline constexpr int kGltfUnsignedInt = 5125;
inline constexpr int kGltfFloat = 5126;

/// Godot's importer gives a static body to each mesh whose name ends in this.
inline constexpr std::string_view kGodotSolidSuffix = "-col";

/// A Track's meshes and the names of their nodes.
struct TrackNode {
    std::string_view name;
    Mesh Track::*mesh;
};

inline constexpr std::array<TrackNode, 6> kTrackNodes = {{{"road", &Track::road},
                                                          {"kerbs", &Track::kerbs},
                                                          {"walls", &Track::walls},
                                                          {"underside", &Track::underside},
                                                          {"ground", &Track::ground},
                                                          {"structures", &Track::structures}}};

/// A track as a glTF 2.0 binary. It points into the track's arrays and copies none, so the track must outlive it.
class Glb {
public:
    /// Has a node for each mesh that is not empty, and a plain material, by its name, for each Material in use.
    explicit Glb(const Track& track);

    /// The glTF document, to add to.
    [[nodiscard]] nlohmann::json& document() { return document_; }

    /// Stores bytes, such as an image, and returns the index of their buffer view.
    std::size_t addView(std::string bytes);

    /// The file, in order. Valid until the next call. Throws Error if it would pass glTF's limit of 4 GiB.
    [[nodiscard]] std::vector<std::string_view> pieces();

private:
    std::size_t borrowView(std::string_view bytes);
    template <typename Element>
    std::size_t addAccessor(const Element* elements, std::size_t count);
    std::size_t materialIndex(Material material);
    void addNode(std::string_view name, const Mesh& mesh);

    nlohmann::json document_;
    std::deque<std::string> owned_;
    std::vector<std::string_view> binary_;
    std::size_t binarySize_ = 0;
    std::string head_;
};

} // namespace camber
