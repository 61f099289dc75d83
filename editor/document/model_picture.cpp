#include "editor/document/model_picture.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace camber::editor {
namespace {

/// A picture is drawn this many times too large each way, and shrunk, to smooth its edges.
constexpr int kOversampling = 3;
constexpr float kAmbientLight = 0.6F;
constexpr double kLargestViewPixels = 256.0;
constexpr std::size_t kMaxKeptViews = 512;

glm::vec4 texelOf(const Texture* texture, const glm::vec2& uv) {
    if (texture == nullptr || texture->rgba.empty() || !std::isfinite(uv.x + uv.y)) {
        return glm::vec4(1.0F);
    }
    const glm::ivec2 size = {texture->width, texture->height};
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1);
    const std::uint8_t* channels = &texture->rgba[4 * (static_cast<std::size_t>(texel.y) * size.x + texel.x)];
    return glm::vec4(channels[0], channels[1], channels[2], channels[3]) / 255.0F;
}

/// Draws triangles with a depth buffer. After `turn`, x is to the right, y is down and z is toward the eye.
class ModelCanvas {
public:
    /// The picture spans `shown` in x and y.
    ModelCanvas(const glm::mat3& turn, const Box& shown, QSize size)
        : turn_(turn), low_(shown.low), image_(size * kOversampling, QImage::Format_ARGB32_Premultiplied),
          scale_(glm::vec3(image_.width(), image_.height(), 1.0F) / glm::max(shown.high - shown.low, 1e-6F)),
          depths_(static_cast<std::size_t>(image_.width()) * image_.height(), std::numeric_limits<float>::lowest()) {
        image_.fill(Qt::transparent);
    }

    [[nodiscard]] QImage draw(const Model& model) {
        for (const ModelBatch& batch : model.batches) {
            for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
                fill({&batch.vertices[batch.indices[first]], &batch.vertices[batch.indices[first + 1]],
                      &batch.vertices[batch.indices[first + 2]]},
                     batch.texture.get());
            }
        }
        return image_.scaled(image_.size() / kOversampling, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    void fill(const std::array<const LitVertex*, 3>& corners, const Texture* texture) {
        const glm::vec3 a = (turn_ * corners[0]->position - low_) * scale_;
        const glm::vec3 b = (turn_ * corners[1]->position - low_) * scale_;
        const glm::vec3 c = (turn_ * corners[2]->position - low_) * scale_;
        const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        if (!std::isnormal(area)) {
            return;
        }
        const glm::vec2 last = {image_.width() - 1, image_.height() - 1};
        const glm::ivec2 from = glm::clamp(glm::vec2(glm::min(a, glm::min(b, c))), glm::vec2(0.0F), last);
        const glm::ivec2 to = glm::clamp(glm::vec2(glm::max(a, glm::max(b, c))), glm::vec2(0.0F), last);
        const glm::vec3 sun = glm::normalize(glm::vec3(-0.35F, 0.8F, 0.5F));
        const float light = kAmbientLight + 0.5F * std::max(glm::dot(corners[0]->normal, sun), 0.0F);
        for (int y = from.y; y <= to.y; ++y) {
            QRgb* const line = reinterpret_cast<QRgb*>(image_.scanLine(y));
            for (int x = from.x; x <= to.x; ++x) {
                const glm::vec2 arm = glm::vec2(x, y) + 0.5F - glm::vec2(a);
                const float ofB = (arm.x * (c.y - a.y) - arm.y * (c.x - a.x)) / area;
                const float ofC = (arm.y * (b.x - a.x) - arm.x * (b.y - a.y)) / area;
                const float ofA = 1.0F - ofB - ofC;
                const float depth = ofA * a.z + ofB * b.z + ofC * c.z;
                float& nearest = depths_[static_cast<std::size_t>(y) * image_.width() + x];
                if (std::min({ofA, ofB, ofC}) < 0.0F || depth < nearest) {
                    continue;
                }
                const glm::vec4 texel =
                    texelOf(texture, ofA * corners[0]->uv + ofB * corners[1]->uv + ofC * corners[2]->uv);
                if (texel.a >= 0.5F) {
                    const glm::ivec3 colour =
                        255.0F * glm::clamp(light * corners[0]->shading.colour * glm::vec3(texel), 0.0F, 1.0F);
                    line[x] = qRgb(colour.r, colour.g, colour.b);
                    nearest = depth;
                }
            }
        }
    }

    glm::mat3 turn_;
    glm::vec3 low_;
    QImage image_;
    glm::vec3 scale_;
    std::vector<float> depths_;
};

glm::mat3 turnToward(const glm::vec3& eye, const glm::vec3& right) {
    return glm::transpose(glm::mat3(right, glm::cross(right, eye), eye));
}

Box turnedBounds(const Model& model, const glm::mat3& turn) {
    Box box;
    for (const ModelBatch& batch : model.batches) {
        for (const LitVertex& vertex : batch.vertices) {
            box.add(turn * vertex.position);
        }
    }
    return box.low.x <= box.high.x ? box : Box{glm::vec3(0.0F), glm::vec3(1.0F)};
}

} // namespace

QImage drawPortrait(const Model& model, int pixels) {
    const glm::vec3 eye = glm::normalize(glm::vec3(0.55F, 0.42F, 1.0F));
    const glm::mat3 turn = turnToward(eye, glm::normalize(glm::vec3(eye.z, 0.0F, -eye.x)));
    const Box box = turnedBounds(model, turn);
    const glm::vec3 middle = (box.low + box.high) / 2.0F;
    const float reach = 0.52F * std::max(box.high.x - box.low.x, box.high.y - box.low.y);
    return ModelCanvas(turn, {middle - reach, middle + reach}, {pixels, pixels}).draw(model);
}

QImage drawFromAbove(const Model& model, int pixels) {
    const glm::mat3 turn = turnToward({0.0F, 1.0F, 0.0F}, {1.0F, 0.0F, 0.0F});
    const Box box = turnedBounds(model, turn);
    const glm::vec2 extent = glm::max(box.high - box.low, 1e-6F);
    const glm::ivec2 size = glm::ceil(extent * (static_cast<float>(pixels) / std::max(extent.x, extent.y)));
    return ModelCanvas(turn, box, QSize(size.x, size.y).expandedTo({1, 1})).draw(model);
}

const QImage& ViewsFromAbove::of(const std::shared_ptr<const Model>& model, double pixels) {
    if (views_.size() >= kMaxKeptViews) {
        views_.clear();
    }
    const int size =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, 4.0, kLargestViewPixels))));
    QImage& view = views_[{model, size}];
    if (view.isNull()) {
        view = drawFromAbove(*model, size);
    }
    return view;
}

} // namespace camber::editor
