#include "game/view/scene/scenery.hpp"

#include "course/signs.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/scene/car_body.hpp"
#include "game/view/scene/texture_image.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/textures/noise.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr float kGantryLegOffset = 1.3F; ///< m from the road's edge to the middle of a leg.
constexpr float kGantryLegWidth = 0.84F; ///< m
constexpr float kLongestLeg = 30.0F;     ///< m; on a higher bridge, the deck carries a gantry.
constexpr double kLowestBalloon = 170.0; ///< m over the land.
constexpr double kBalloonBerth = 50.0;   ///< m from any road.
constexpr int kBalloonsOverLand = 3;

Instance& addProp(Scene& scene, std::shared_ptr<const Model> model, const Pose& pose) {
    // A faint glow keeps signs legible from their shady side.
    return scene.scenery.emplace_back(Instance{.model = std::move(model), .transform = matrixOf(pose), .lamps = 0.2F});
}

/// Stretched to stand round a road of this width, on a beam under it. Its legs go on down for `drop` metres more, on
/// the left and on the right.
std::shared_ptr<const Model> fittedGantry(Model gantry, float width, glm::vec2 drop) {
    const Box bounds = gantry.bounds();
    const float half = width / 2.0F + kGantryLegOffset;
    for (ModelBatch& batch : gantry.batches) {
        for (LitVertex& vertex : batch.vertices) {
            glm::vec3& point = vertex.position;
            point.y = point.y == bounds.low.y ? -1.8F - drop[point.x < 0.0F ? 0 : 1] : point.y;
            point.x *= half / (bounds.high.x - kGantryLegWidth / 2.0F);
        }
    }
    gantry.addBox({-half, -1.7F, -0.3F}, {half, -1.2F, 0.3F}, {{0.16F, 0.20F, 0.30F}, 0.3F});
    return std::make_shared<const Model>(std::move(gantry));
}

/// Unless there is no room for it.
void addGantry(Scene& scene, const RoadSlices& slices, double distance, const Model& gantry) {
    const RoadFrame road = heldFrameAt(*scene.track, distance);
    const std::array<Vec3, 2> legs = {road.centre - road.right * (road.leftWidth + kGantryLegOffset),
                                      road.centre + road.right * (road.rightWidth + kGantryLegOffset)};
    if (slices.isInTheWay(legs[0]) || slices.isInTheWay(legs[1]) || slices.isInTheWay(road.centre + road.up * 9.0) ||
        isByTunnel(*scene.track, distance)) {
        return;
    }
    const auto dropToLand = [&](const Vec3& leg) {
        const float drop =
            scene.landscape ? scene.landscape->distanceToLand(leg, -road.up, kLongestLeg).value_or(0.0F) : 0.0F;
        return slices.isInTheWay(leg - road.up * static_cast<double>(drop)) ? 0.0F : drop;
    };
    const float width = static_cast<float>(road.leftWidth + road.rightWidth);
    addProp(scene, fittedGantry(gantry, width, {dropToLand(legs[0]), dropToLand(legs[1])}),
            {(legs[0] + legs[1]) / 2.0, facing(road.forward, road.up)})
        .paint = {0.16F, 0.05F, 0.05F};
}

SharedTexture chequers(int columns) {
    QImage squares(columns, 3, QImage::Format_RGB32);
    for (int row = 0; row < squares.height(); ++row) {
        for (int column = 0; column < columns; ++column) {
            squares.setPixel(column, row, (row + column) % 2 == 0 ? qRgb(232, 232, 226) : qRgb(34, 36, 42));
        }
    }
    return textureFrom(squares.scaled(64 * columns, 16 * squares.height()));
}

void paintChequers(Scene& scene, double distance) {
    constexpr double kSquare = 0.7; ///< m
    constexpr double kLift = 0.03;  ///< m
    const RoadFrame middle = heldFrameAt(*scene.track, distance);
    const int columns = std::clamp(static_cast<int>((middle.leftWidth + middle.rightWidth) / kSquare), 4, 64);
    // A straight band, which would fan out if it followed a bend. It takes only its heights from the road.
    const auto corner = [&](double along, bool right) {
        const RoadFrame road = frameAt(*scene.track, distance + along * kSquare);
        const Vec3 flat = middle.centre + middle.forward * (along * kSquare) +
                          middle.right * (right ? middle.rightWidth : -middle.leftWidth);
        return glm::vec3(flat + road.up * (kLift - glm::dot(flat - road.centre, road.up)));
    };
    Model band;
    band.addQuad({corner(-1.5, false), corner(-1.5, true), corner(1.5, true), corner(1.5, false)}, {},
                 chequers(columns));
    scene.roadPaint.push_back({std::make_shared<const Model>(std::move(band))});
}

bool isNearRoad(const Track& track, const Vec3& point) {
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        if (glm::distance(Vec3(track.centre(row)), point) <
            kBalloonBerth + glm::distance(track.centre(row), track.left(row))) {
            return true;
        }
    }
    return false;
}

void addBalloons(Scene& scene) {
    const Track& track = *scene.track;
    const std::array<glm::vec3, 4> colours = {
        {{0.92F, 0.16F, 0.2F}, {1.0F, 0.72F, 0.1F}, {0.1F, 0.66F, 0.55F}, {0.5F, 0.26F, 0.85F}}};
    const int count =
        track.hasGround() ? kBalloonsOverLand : std::clamp(static_cast<int>(track.length() / 240.0), 7, 24);
    for (int index = 0; index < count; ++index) {
        const RoadFrame road = frameAt(track, track.length() * (index + 0.6) / count);
        const double across = (70.0 + 130.0 * whiteNoise(index, 0, 90)) * (index % 2 == 0 ? 1.0 : -1.0);
        Vec3 place = road.centre + road.forward * 90.0 + road.right * (track.hasGround() ? 3.0 * across : across) +
                     Vec3(0.0, 65.0 * whiteNoise(index, 1, 90) - 25.0, 0.0);
        if (const std::optional<float> land = scene.landscape ? scene.landscape->heightAt(place) : std::nullopt) {
            place.y = *land + kLowestBalloon + 65.0 * whiteNoise(index, 1, 90);
        }
        if (!isNearRoad(track, place)) {
            addProp(scene, builtInModel("balloon"), {place}).paint = colours[index % colours.size()];
        }
    }
}

} // namespace

void addScenery(Scene& scene, double startLine, double finishLine) {
    const Track& track = *scene.track;
    if (!track.timing) {
        const RoadSlices slices(track);
        paintChequers(scene, startLine);
        addGantry(scene, slices, startLine, *titledGantry(track.name));
        if (!track.closed) {
            paintChequers(scene, finishLine);
            addGantry(scene, slices, finishLine, *builtInModel("finish-gantry"));
        }
        for (const RoadSign& sign : roadSignsOf(track)) {
            Vec3 foot = sign.position;
            if (scene.landscape && !sign.hangs) {
                foot.y = std::max<double>(foot.y, scene.landscape->heightAt(foot).value_or(foot.y));
            }
            addProp(scene, builtInModel(sign.model), {foot, facing(sign.forward, sign.up)});
        }
    }
    addBalloons(scene);
}

} // namespace camber
