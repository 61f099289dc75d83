#pragma once

#include "game/view/render/gl.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// The textures of a track's materials, in the graphics card's memory. Each is made when it first comes into sight.
class MaterialTextures {
public:
    struct Entry {
        GpuTexture texture = {};
        glm::vec3 meanColour = {};
        bool isCustom = false;
    };

    explicit MaterialTextures(bool anisotropic) : anisotropic_(anisotropic) {}

    /// Keeps those that the track before had too.
    void follow(const std::shared_ptr<const Track>& track);
    [[nodiscard]] const Entry& of(Material material);

private:
    bool anisotropic_;
    std::shared_ptr<const Track> track_;
    std::array<Entry, kMaterials.size()> entries_;
};

} // namespace camber
