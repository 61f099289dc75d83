#include "game/view/scene/car_body.hpp"

#include "game/files/car_model.hpp"
#include "game/files/folders.hpp"
#include "game/view/scene/texture_image.hpp"

#include <QBuffer>
#include <QImageReader>

namespace camber {
namespace {

/// Qt reads more kinds of picture than the loader does.
Texture parseWithQt(std::string_view bytes) {
    QByteArray copy(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&copy);
    QImageReader reader(&buffer);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error(reader.errorString().toLower().toStdString() + "; save it as PNG or JPEG");
    }
    return *textureFrom(image.scaled(image.size().boundedTo({kMaxTextureSide, kMaxTextureSide})));
}

Shading carShadingOf(const ModelMaterial& material) {
    Shading shading = shadingOf(material);
    shading.painted = material.name == kPaintMaterial ? 1.0F : 0.0F;
    shading.lamp = material.name == "brake-light" ? 1.0F : 0.0F;
    return shading;
}

} // namespace

glm::mat4 matrixOf(const Pose& pose) {
    glm::mat4 matrix = glm::mat4_cast(glm::quat(pose.orientation));
    matrix[3] = glm::vec4(pose.position, 1.0F);
    return matrix;
}

CarBody::CarBody(const CarFile& car, bool hasRivals) {
    const CarModel source = readCarModel(car.model ? *car.model : defaultCar(carsFolder()).model.value(), car.spec,
                                         {.parseOtherPicture = parseWithQt});
    warnings_ = source.warnings;
    Model body;
    std::array<Model, kWheelCount> wheels;
    for (const CarPart& part : source.parts) {
        const ModelMaterial& material = source.materials[part.material];
        addPart(part.wheel ? wheels[*part.wheel] : body, part, material, carShadingOf(material));
    }
    if (hasRivals && !showsPaint(source)) {
        addPart(body, racingStripesOf(source), {}, {.gloss = 0.5F, .painted = 1.0F});
    }

    Box bounds = body.bounds();
    bounds.add(car.spec.footprint());
    box_ = transformOf(bounds);
    body_ = std::make_shared<const Model>(std::move(body));
    modelHubs_ = source.hubs;
    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
        wheels_[wheel] = std::make_shared<const Model>(std::move(wheels[wheel]));
        restingHubs_[wheel] = car.spec.restingHub(wheel);
    }
}

CarInstance CarBody::instance(const CarState& state, const Instance& look) const {
    const glm::mat4 frame = matrixOf(state.pose);
    CarInstance car{std::vector<Instance>(1 + kWheelCount, look), frame * box_};
    car.pieces[0].model = body_;
    car.pieces[0].transform = frame;
    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
        Pose pose = state.wheels[wheel].pose();
        pose.position += modelHubs_[wheel] - restingHubs_[wheel];
        car.pieces[1 + wheel].model = wheels_[wheel];
        car.pieces[1 + wheel].transform = frame * matrixOf(pose);
    }
    return car;
}

CarInstance CarBody::instance(const Pose& pose, const Instance& look) const {
    CarState state{.pose = pose};
    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
        state.wheels[wheel].hub = restingHubs_[wheel];
    }
    return instance(state, look);
}

} // namespace camber
