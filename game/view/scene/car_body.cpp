#include "game/view/scene/car_body.hpp"

#include "game/files/car_model.hpp"
#include "game/files/folders.hpp"
#include "game/view/scene/texture_image.hpp"
#include "trackformat/files.hpp"

#include <QBuffer>
#include <QHash>
#include <QImageReader>

#include <algorithm>
#include <map>

namespace camber {
namespace {

constexpr int kLargestTexture = 4096; ///< Texels; every card with OpenGL 3.3 in use takes this many.

SharedTexture readTexture(const std::filesystem::path& path) {
    if (path.empty()) {
        return {};
    }
    QByteArray bytes = QByteArray::fromStdString(readFile(path));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error("the car's texture cannot be read (" + reader.errorString().toLower().toStdString() +
                        "); save it as PNG or JPEG",
                    {path.string()});
    }
    return textureFrom(image.scaled(image.size().boundedTo({kLargestTexture, kLargestTexture})));
}

Shading shadingOf(const ModelMaterial& material) {
    return {.colour = material.colour,
            .gloss = std::clamp(material.specular.g, 0.0F, 1.0F),
            .painted = material.name == "paint" ? 1.0F : 0.0F,
            .lamp = material.name == "brake-light" ? 1.0F : 0.0F};
}

/// Corners that triangles share are stored once, and so are shaded once.
void addPart(Model& model, const ModelPart& part, const Shading& shading, const SharedTexture& texture) {
    ModelBatch& batch = model.batchWith(texture);
    QHash<QByteArrayView, std::uint32_t> known;
    for (const ModelVertex& vertex : part.vertices) {
        const QByteArrayView bytes(reinterpret_cast<const char*>(&vertex), sizeof(vertex));
        const std::uint32_t index = known.value(bytes, static_cast<std::uint32_t>(batch.vertices.size()));
        if (index == batch.vertices.size()) {
            known.insert(bytes, index);
            batch.vertices.push_back({vertex.position, vertex.normal, {vertex.uv.x, 1.0F - vertex.uv.y}, shading});
        }
        batch.indices.push_back(index);
    }
}

} // namespace

glm::mat4 matrixOf(const Pose& pose) {
    glm::mat4 matrix = glm::mat4_cast(glm::quat(pose.orientation));
    matrix[3] = glm::vec4(pose.position, 1.0F);
    return matrix;
}

CarBody::CarBody(const CarFile& car) {
    const CarModel source = readCarModel(car.model ? *car.model : defaultCar(carsFolder()).model.value(), car.spec);
    std::map<std::filesystem::path, SharedTexture> textures;
    Model body;
    std::array<Model, kWheelCount> wheels;
    for (const ModelPart& part : source.parts) {
        const ModelMaterial& material = source.materials[part.material];
        if (!textures.contains(material.texture)) {
            textures[material.texture] = readTexture(material.texture);
        }
        addPart(part.wheel ? wheels[*part.wheel] : body, part, shadingOf(material), textures[material.texture]);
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
