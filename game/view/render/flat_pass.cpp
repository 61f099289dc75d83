#include "game/view/render/flat_pass.hpp"

#include "trackformat/textures/noise.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace camber {
namespace {

/// White, solid in the middle and ragged towards its rim.
QImage paintBlob() {
    constexpr int kTexels = 64;
    QImage image(kTexels, kTexels, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < kTexels; ++y) {
        for (int x = 0; x < kTexels; ++x) {
            const glm::vec2 uv = glm::vec2(x, y) / (kTexels - 1.0F);
            const float reach = glm::length(2.0F * uv - 1.0F) * (1.0F + 0.7F * fractalNoise(uv, {5, 5}, 3, 70));
            const int alpha = static_cast<int>(255.0F * (1.0F - glm::smoothstep(0.25F, 1.2F, reach)));
            image.setPixel(x, y, qRgba(alpha, alpha, alpha, alpha));
        }
    }
    return image;
}

} // namespace

FlatPass::FlatPass() : blob_(upload(paintBlob(), Mipmaps::None)) {
    for (Geometry* geometry : {&stream_, &staticGeometry_}) {
        geometry->addVertices(FlatVertices(), {3, 2, 4});
    }
}

void FlatPass::setCamera(const glm::mat4& matrix, const glm::vec3& eye) {
    matrix_ = matrix;
    eye_ = eye;
}

void FlatPass::use(Program& program) {
    program.use();
    program.set("transform", matrix_);
    program.set("origin", eye_);
}

void FlatPass::drawBlobs(const FlatVertices& triangles) {
    if (!triangles.empty()) {
        use(triangleProgram_);
        blob_->bind();
        stream_.replaceVertices(triangles);
        stream_.drawVertices(GL_TRIANGLES, 0, triangles.size());
    }
}

void FlatPass::drawLines(const FlatVertices& lines) {
    if (!lines.empty()) {
        use(lineProgram_);
        stream_.replaceVertices(lines);
        stream_.drawVertices(GL_LINES, 0, lines.size());
    }
}

void FlatPass::drawStaticLines(const std::shared_ptr<const FlatVertices>& lines) {
    if (!lines || lines->empty()) {
        return;
    }
    if (lines != staticLines_) {
        staticLines_ = lines;
        staticGeometry_.replaceVertices(*lines);
    }
    use(lineProgram_);
    staticGeometry_.drawVertices(GL_LINES, 0, lines->size());
}

void FlatPass::drawSprites(const std::vector<Sprite>& sprites, QSize pixels) {
    // An image that nobody else holds has been dropped by the layer.
    std::erase_if(spriteTextures_,
                  [](const std::pair<const qint64, SpriteTexture>& entry) { return entry.second.image.isDetached(); });
    spriteVertices_.clear();
    for (const Sprite& sprite : sprites) {
        addQuad(spriteVertices_, sprite.corners);
    }
    stream_.replaceVertices(spriteVertices_);
    setCamera(glm::ortho<float>(0.0F, pixels.width(), pixels.height(), 0.0F), glm::vec3(0.0F));
    use(triangleProgram_);
    for (std::size_t first = 0, end = 0; first < sprites.size(); first = end) {
        const QImage& image = sprites[first].image;
        while (end < sprites.size() && sprites[end].image.cacheKey() == image.cacheKey()) {
            ++end;
        }
        SpriteTexture& entry = spriteTextures_[image.cacheKey()];
        if (!entry.texture) {
            entry = {image, upload(image, Mipmaps::None)};
        }
        entry.texture->bind();
        stream_.drawVertices(GL_TRIANGLES, 6 * first, 6 * (end - first));
    }
}

} // namespace camber
