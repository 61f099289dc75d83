#include "game/view/scene/scenery.hpp"

#include "course/centre_line.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/scene/car_body.hpp"
#include "game/view/scene/props.hpp"
#include "trackformat/row_geometry.hpp"
#include "trackformat/textures/noise.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kSignSpacing = 11.0;     ///< m; posts stand at every other place.
constexpr double kSignedRadius = 95.0;    ///< m; tighter bends get signs.
constexpr double kMaxPropLength = 12'000; ///< m; a longer track's props stand further apart.
constexpr double kTunnelBerth = 4.0;      ///< m; no prop stands nearer to a portal.
constexpr float kLongestLeg = 30.0F;      ///< m; on a higher bridge, the deck carries a gantry.
constexpr double kLowestBalloon = 170.0;  ///< m over the land.
constexpr int kBalloonsOverLand = 3;

Pose standingAt(const RoadFrame& road, double across) {
    return {road.centre + road.right * across, facing(road.forward, road.up)};
}

/// Inside a hairpin a row's end may lie far along the road, so a frame's edges are held to the road's own width.
RoadFrame sliceAt(const Track& track, double distance) {
    RoadFrame road = frameAt(track, distance);
    const std::size_t row = stepAt(track, distance);
    const double halfWidth = std::max(widthAt(track, row), widthAt(track, row + 1)) / 2.0;
    road.leftWidth = std::min(road.leftWidth, halfWidth);
    road.rightWidth = std::min(road.rightWidth, halfWidth);
    return road;
}

class PropPlacer {
public:
    explicit PropPlacer(Scene& scene)
        : scene_(scene), track_(*scene.track), stretch_(std::max(track_.length() / kMaxPropLength, 1.0)),
          sliceSpacing_(5.0 * stretch_) {
        for (int slice = 0; slice * sliceSpacing_ <= track_.length(); ++slice) {
            slices_.push_back(sliceAt(track_, slice * sliceSpacing_));
        }
    }

    /// Returns whether there was room for the arch.
    bool addLine(double distance, const QString& title) {
        paintChequers(distance);
        const RoadFrame road = sliceAt(track_, distance);
        const std::array<Vec3, 2> legs = {road.centre - road.right * (road.leftWidth + kGantryLegOffset),
                                          road.centre + road.right * (road.rightWidth + kGantryLegOffset)};
        if (isInTheWay(legs[0]) || isInTheWay(legs[1]) || isInTheWay(road.centre + road.up * 9.0) ||
            isByTunnel(distance)) {
            return false;
        }
        add(makeGantry(static_cast<float>(road.leftWidth), static_cast<float>(road.rightWidth),
                       {dropToLand(legs[0], road.up), dropToLand(legs[1], road.up)}, title),
            standingAt(road, 0.0));
        return true;
    }

    void addRoadside() {
        using Pair = std::array<std::shared_ptr<const Model>, 2>;
        const Mounting usual = track_.hasGround() ? Mounting::InGround : Mounting::OnBracket;
        const Pair posts = {makeEdgePost(-1.0F, usual), makeEdgePost(1.0F, usual)};
        const Pair usualSigns = {makeBendSign(-1.0F, usual), makeBendSign(1.0F, usual)};
        const Pair bridgeSigns = {makeBendSign(-1.0F, Mounting::OnBracket), makeBendSign(1.0F, Mounting::OnBracket)};
        const double spacing = kSignSpacing * stretch_;
        for (int place = 1; (place + 0.5) * spacing < track_.length(); ++place) {
            const double distance = place * spacing;
            if (isByTunnel(distance)) {
                continue;
            }
            const bool onBridge = holdsStep(track_.bridges, stepAt(track_, distance));
            const Pair& signs = onBridge ? bridgeSigns : usualSigns;
            const RoadFrame road = sliceAt(track_, distance);
            const Vec3 turn = frameAt(track_, distance + 8.0).forward - frameAt(track_, distance - 8.0).forward;
            const double curvature = glm::dot(turn, road.right) / 16.0;
            for (const std::size_t side : {0, 1}) {
                const double outward = side == 0 ? -1.0 : 1.0;
                const bool outsideOfBend = -outward * curvature > 1.0 / kSignedRadius;
                const bool walled = side == 0 ? road.span.hasLeftWall() : road.span.hasRightWall();
                const Pose edge = standingAt(road, side == 0 ? -road.leftWidth : road.rightWidth);
                if (!road.span.gap && (outsideOfBend || (place % 2 == 0 && !walled && !onBridge)) &&
                    !isInTheWay(edge.position + road.right * outward)) {
                    add(outsideOfBend ? signs[side] : posts[side], edge);
                }
            }
        }
    }

    void addBalloons() {
        const std::array<glm::vec3, 4> colours = {
            {{0.92F, 0.16F, 0.2F}, {1.0F, 0.72F, 0.1F}, {0.1F, 0.66F, 0.55F}, {0.5F, 0.26F, 0.85F}}};
        const std::shared_ptr<const Model> balloon = makeBalloon();
        const int count =
            track_.hasGround() ? kBalloonsOverLand : std::clamp(static_cast<int>(track_.length() / 240.0), 7, 24);
        for (int index = 0; index < count; ++index) {
            const RoadFrame road = frameAt(track_, track_.length() * (index + 0.6) / count);
            const double across = (70.0 + 130.0 * whiteNoise(index, 0, 90)) * (index % 2 == 0 ? 1.0 : -1.0);
            Vec3 place = road.centre + road.forward * 90.0 + road.right * (track_.hasGround() ? 3.0 * across : across) +
                         Vec3(0.0, 65.0 * whiteNoise(index, 1, 90) - 25.0, 0.0);
            if (const std::optional<float> land = scene_.landscape ? scene_.landscape->heightAt(place) : std::nullopt) {
                place.y = *land + kLowestBalloon + 65.0 * whiteNoise(index, 1, 90);
            }
            const bool crowded = std::any_of(slices_.begin(), slices_.end(), [&](const RoadFrame& slice) {
                return glm::distance(slice.centre, place) < 45.0 + slice.leftWidth + sliceSpacing_;
            });
            if (!crowded) {
                add(balloon, {place}).paint = colours[index % colours.size()];
            }
        }
    }

private:
    Instance& add(const std::shared_ptr<const Model>& model, const Pose& pose) {
        // A faint glow keeps signs legible from their shady side.
        return scene_.scenery.emplace_back(Instance{.model = model, .transform = matrixOf(pose), .lamps = 0.2F});
    }

    [[nodiscard]] bool isByTunnel(double distance) const {
        return std::ranges::any_of(std::array{-kTunnelBerth, 0.0, kTunnelBerth}, [&](double along) {
            return holdsStep(track_.tunnels, stepAt(track_, wrapDistance(track_, distance + along)));
        });
    }

    /// m for a gantry's leg to reach down from beside the road; 0 in the sky, and if it would stand on other road.
    [[nodiscard]] float dropToLand(const Vec3& point, const Vec3& up) const {
        const float drop =
            scene_.landscape ? scene_.landscape->distanceToLand(point, -up, kLongestLeg).value_or(0.0F) : 0.0F;
        return isInTheWay(point - up * static_cast<double>(drop)) ? 0.0F : drop;
    }

    /// Whether a prop at `point` would stand on a road, or stick up through one.
    [[nodiscard]] bool isInTheWay(const Vec3& point) const {
        return std::any_of(slices_.begin(), slices_.end(), [&](const RoadFrame& slice) {
            const Vec3 offset = point - slice.centre;
            return std::abs(glm::dot(offset, slice.forward)) < 3.5 && std::abs(glm::dot(offset, slice.up)) < 4.5 &&
                   glm::dot(offset, slice.right) > -slice.leftWidth - 0.2 &&
                   glm::dot(offset, slice.right) < slice.rightWidth + 0.2;
        });
    }

    void paintChequers(double distance) {
        constexpr double kSquare = 0.7; ///< m
        constexpr double kLift = 0.03;  ///< m
        const RoadFrame middle = sliceAt(track_, distance);
        const int columns = std::clamp(static_cast<int>((middle.leftWidth + middle.rightWidth) / kSquare), 4, 64);
        // A straight band, which would fan out if it followed a bend. It takes only its heights from the road.
        const auto corner = [&](double along, bool right) {
            const RoadFrame road = frameAt(track_, distance + along * kSquare);
            const Vec3 flat = middle.centre + middle.forward * (along * kSquare) +
                              middle.right * (right ? middle.rightWidth : -middle.leftWidth);
            return glm::vec3(flat + road.up * (kLift - glm::dot(flat - road.centre, road.up)));
        };
        const std::array<glm::vec3, 4> corners = {corner(-1.5, false), corner(-1.5, true), corner(1.5, true),
                                                  corner(1.5, false)};
        scene_.roadPaint.push_back({makeChequers(corners, columns)});
    }

    Scene& scene_;
    const Track& track_;
    double stretch_;
    double sliceSpacing_; ///< m
    std::vector<RoadFrame> slices_;
};

} // namespace

std::optional<std::size_t> addScenery(Scene& scene, double startLine, double finishLine) {
    const Track& track = *scene.track;
    PropPlacer placer(scene);
    std::optional<std::size_t> lamps;
    if (placer.addLine(startLine, track.name.empty() ? "CAMBER" : QString::fromStdString(track.name).toUpper())) {
        lamps = scene.scenery.size();
        scene.scenery.push_back(
            {.model = makeStartLamps(), .transform = scene.scenery.back().transform, .lamps = 1.0F});
    }
    if (!track.closed) {
        placer.addLine(finishLine, "FINISH");
    }
    placer.addRoadside();
    placer.addBalloons();
    return lamps;
}

} // namespace camber
