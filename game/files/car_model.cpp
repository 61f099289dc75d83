#include "game/files/car_model.hpp"

#include "game/physics/step_tree.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

Box boxAround(const ModelPart& part) {
    Box box;
    for (const ModelVertex& vertex : part.vertices) {
        box.add(vertex.position);
    }
    return box;
}

glm::vec3 middleOf(const Box& box) {
    return 0.5F * (box.low + box.high);
}

/// The name says that it is a wheel, and its place says which: modellers disagree on whose left is meant.
/// A steering wheel, a spare and a group of all four are not at a corner.
std::optional<std::size_t> wheelOf(const std::string& group, const Box& box, const Box& whole) {
    // From the model's middle, as shares of its size.
    constexpr float kLeastAside = 0.15F;
    constexpr float kLeastAlong = 0.1F;
    constexpr float kHighest = 0.1F;
    const std::string name = lowerCase(group);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    const glm::vec3 place = (middleOf(box) - middleOf(whole)) / (whole.high - whole.low);
    const bool atCorner = std::abs(place.x) > kLeastAside && std::abs(place.z) > kLeastAlong && place.y < kHighest;
    if (!atCorner || has("steer") || has("arch") || !(has("wheel") || has("tyre") || has("tire"))) {
        return std::nullopt;
    }
    return (place.z < 0.0F ? 0 : 2) + (place.x < 0.0F ? 0 : 1);
}

void scaleAndTurn(ModelFile& model, const ModelSource& source) {
    const Vec3 up = {0.0, 1.0, 0.0};
    const glm::mat3 turn = glm::transpose(glm::dmat3(glm::cross(source.facing, up), up, -source.facing));
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position = turn * vertex.position * static_cast<float>(source.scale);
            vertex.normal = turn * vertex.normal;
        }
    }
}

void requireCarSize(const Box& whole, const ModelSource& source, const CarSpec& spec) {
    constexpr double kMaxTimesOut = 8.0;
    const double size = glm::distance(Vec3(whole.low), Vec3(whole.high));
    if (size == 0.0) {
        throw Error("all the model's vertices are at one point; export it again", {source.path.string()});
    }
    if (size > kMaxTimesOut * spec.body.length || size < spec.body.length / kMaxTimesOut) {
        throw Error(fmt::format("the model is {:.3g} m across, and the car {} m long; set model.scale to about {:.2g}",
                                size, spec.body.length, source.scale * spec.body.length / size),
                    {source.path.string()});
    }
}

/// Each group's box, with all that it holds.
std::vector<Box> boxesOfGroups(const ModelFile& file) {
    std::vector<Box> boxes(file.groups.size());
    for (const ModelPart& part : file.parts) {
        const Box box = boxAround(part);
        for (std::optional<std::size_t> group = part.group; group; group = file.groups[*group].parent) {
            boxes[*group].add(box);
        }
    }
    return boxes;
}

/// The part of a polygon where `sign` times x is at least `limit`.
std::vector<ModelVertex> clippedAcross(const std::vector<ModelVertex>& polygon, float sign, float limit) {
    std::vector<ModelVertex> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const ModelVertex& from = polygon[i];
        const ModelVertex& to = polygon[(i + 1) % polygon.size()];
        const float before = sign * from.position.x - limit;
        const float after = sign * to.position.x - limit;
        if (before >= 0.0F) {
            kept.push_back(from);
        }
        if ((before >= 0.0F) != (after >= 0.0F)) {
            const float share = before / (before - after);
            kept.push_back({glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share)});
        }
    }
    return kept;
}

void addStripe(ModelPart& stripes, const ModelPart& part, float left, float right) {
    constexpr float kClearMetres = 0.008F;
    for (auto first = part.vertices.begin(); first != part.vertices.end(); first += 3) {
        const std::vector<ModelVertex> piece =
            clippedAcross(clippedAcross({first, first + 3}, 1.0F, left), -1.0F, -right);
        for (std::size_t last = 2; last < piece.size(); ++last) {
            for (const ModelVertex& vertex : {piece[0], piece[last - 1], piece[last]}) {
                stripes.vertices.push_back({vertex.position + kClearMetres * vertex.normal, vertex.normal});
            }
        }
    }
}

} // namespace

CarModel readCarModel(const ModelSource& source, const CarSpec& spec, ModelOptions options) {
    options.usesAnyFile = true;
    ModelFile file = ModelLoader(std::move(options)).read(source.path);
    scaleAndTurn(file, source);
    const std::vector<Box> groups = boxesOfGroups(file);
    Box whole;
    for (const Box& box : groups) {
        whole.add(box);
    }
    requireCarSize(whole, source, spec);

    CarModel model = {.materials = std::move(file.materials), .warnings = std::move(file.warnings)};
    std::array<std::optional<Box>, kWheelCount> wheels;
    for (ModelPart& read : file.parts) {
        CarPart& part = model.parts.emplace_back(CarPart{std::move(read)});
        for (std::optional<std::size_t> group = part.group; group && !part.wheel; group = file.groups[*group].parent) {
            part.wheel = wheelOf(file.groups[*group].name, groups[*group], whole);
        }
        if (part.wheel) {
            wheels[*part.wheel] = wheels[*part.wheel].value_or(Box());
            wheels[*part.wheel]->add(boxAround(part));
        }
    }
    glm::vec3 ground = middleOf(whole);
    if (std::count(wheels.begin(), wheels.end(), std::nullopt) == 0) {
        ground = 0.25F * (middleOf(*wheels[0]) + middleOf(*wheels[1]) + middleOf(*wheels[2]) + middleOf(*wheels[3]));
    }
    ground.y = whole.low.y;

    const glm::vec3 shift = glm::vec3(spec.footprint()) - ground;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        model.hubs[i] = wheels[i] ? Vec3(middleOf(*wheels[i]) + shift) : spec.restingHub(i);
    }
    for (CarPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position += part.wheel ? -middleOf(*wheels[*part.wheel]) : shift;
        }
    }
    return model;
}

bool showsPaint(const CarModel& model) {
    return std::ranges::any_of(model.parts, [&](const CarPart& part) {
        const ModelMaterial& material = model.materials[part.material];
        return material.name == kPaintMaterial && (!material.texture || hasTransparency(*material.texture));
    });
}

ModelPart racingStripesOf(const CarModel& model) {
    // From the body's middle, as shares of its width.
    constexpr float kInnerEdge = 0.03F;
    constexpr float kOuterEdge = 0.2F;
    Box body;
    for (const CarPart& part : model.parts) {
        body.add(part.wheel ? Box() : boxAround(part));
    }
    const float middle = middleOf(body).x;
    const float width = body.high.x - body.low.x;
    ModelPart stripes;
    for (const CarPart& part : model.parts) {
        if (!part.wheel) {
            addStripe(stripes, part, middle - kOuterEdge * width, middle - kInnerEdge * width);
            addStripe(stripes, part, middle + kInnerEdge * width, middle + kOuterEdge * width);
        }
    }
    return stripes;
}

} // namespace camber
