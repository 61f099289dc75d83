#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/render/gl.hpp"

#include <map>

namespace camber {

/// Draws all that takes no light: marks, smoke, lines and the layer.
class FlatPass {
public:
    FlatPass();

    /// `matrix` takes points relative to `eye`.
    void setCamera(const glm::mat4& matrix, const glm::vec3& eye);
    void drawBlobs(const FlatVertices& triangles);
    void drawLines(const FlatVertices& lines);
    /// For lines that seldom change.
    void drawStaticLines(const std::shared_ptr<const FlatVertices>& lines);
    void drawSprites(const std::vector<Sprite>& sprites, QSize pixels);

private:
    struct SpriteTexture {
        QImage image;
        GpuTexture texture;
    };

    void use(Program& program);

    Program triangleProgram_{{"flat.vert", "flat.frag"}};
    Program lineProgram_{{"flat.vert", "line.geom", "line.frag"}};
    glm::mat4 matrix_ = glm::mat4(1.0F);
    glm::vec3 eye_ = {0.0F, 0.0F, 0.0F};
    Geometry stream_;
    Geometry staticGeometry_;
    std::shared_ptr<const FlatVertices> staticLines_;
    GpuTexture blob_;
    std::map<qint64, SpriteTexture> spriteTextures_;
    FlatVertices spriteVertices_;
};

} // namespace camber
