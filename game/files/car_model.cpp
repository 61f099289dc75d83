#include "game/files/car_model.hpp"

#include "game/files/obj_file.hpp"
#include "game/physics/step_tree.hpp"
#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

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
    const std::string name = lowerCase(group);
    const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
    const glm::vec3 place = (middleOf(box) - middleOf(whole)) / (whole.high - whole.low);
    const bool atCorner = std::abs(place.x) > 0.15F && std::abs(place.z) > 0.1F && place.y < 0.1F;
    if (!atCorner || has("steer") || has("arch") || !(has("wheel") || has("tyre") || has("tire"))) {
        return std::nullopt;
    }
    return (place.z < 0.0F ? 0 : 2) + (place.x < 0.0F ? 0 : 1);
}

void scaleAndTurn(CarModel& model, const ModelSource& source) {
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
        throw Error("all the model's vertices are at one point; export it again as a Wavefront OBJ",
                    {source.path.string()});
    }
    if (size > kMaxTimesOut * spec.body.length || size < spec.body.length / kMaxTimesOut) {
        throw Error(fmt::format("the model is {:.3g} m across, and the car {} m long; set model.scale to about {:.2g}",
                                size, spec.body.length, source.scale * spec.body.length / size),
                    {source.path.string()});
    }
}

} // namespace

CarModel parseCarModel(std::string_view bytes, const ModelSource& source, const CarSpec& spec) {
    CarModel model = parseObj(bytes, source.path);
    scaleAndTurn(model, source);
    Box whole;
    std::map<std::string, Box> groups;
    for (const ModelPart& part : model.parts) {
        groups[part.group].add(boxAround(part));
        whole.add(groups[part.group]);
    }
    requireCarSize(whole, source, spec);

    std::array<std::optional<Box>, kWheelCount> wheels;
    for (ModelPart& part : model.parts) {
        part.wheel = wheelOf(part.group, groups[part.group], whole);
        if (part.wheel) {
            wheels[*part.wheel] = wheels[*part.wheel].value_or(Box());
            wheels[*part.wheel]->add(groups[part.group]);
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
    for (ModelPart& part : model.parts) {
        for (ModelVertex& vertex : part.vertices) {
            vertex.position += part.wheel ? -middleOf(*wheels[*part.wheel]) : shift;
        }
    }
    return model;
}

CarModel readCarModel(const ModelSource& source, const CarSpec& spec) {
    return parseCarModel(readFile(source.path), source, spec);
}

} // namespace camber
