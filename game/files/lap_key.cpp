#include "game/files/lap_key.hpp"

#include "game/physics/hash.hpp"
#include "trackformat/model.hpp"

#include <fmt/format.h>

#include <algorithm>

// Players' best laps are found by the names in this file, so never change one. Add a new value with its default.
namespace camber {
namespace {

/// The drifter model has no aids to switch off.
bool isUnaided(const CarSetup& car) {
    return !car.aids && car.handling != Handling::Drifter;
}

/// The edges at each corner and midway between, which is enough to tell roads apart and quick on a long one.
void addEdges(Hash& hash, const Track& track) {
    const std::size_t stride = std::max<std::size_t>(track.stepsPerSpan() / 2, 1);
    for (std::size_t row = 0; row < track.rowCount(); row += stride) {
        for (const glm::vec3& edge : {track.left(row), track.right(row)}) {
            hash.add(edge.x, edge.y, edge.z);
        }
    }
}

std::string inHex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

/// Barriers and solid objects. Where there are none, it is the hash of nothing.
std::uint64_t solidsHash(const Track& track) {
    Hash hash;
    for (const BarrierLine& line : track.barrierLines) {
        hash.add(line.kind);
        hash.addAll<glm::vec3>(line.points);
    }
    std::vector<std::optional<std::uint64_t>> shapes(track.scenery.models.size());
    for (const SceneryObject& object : track.scenery.objects) {
        if (!object.solid) {
            continue;
        }
        std::optional<std::uint64_t>& shape = shapes[object.model];
        if (!shape) {
            const Box bounds = track.scenery.models[object.model].model->bounds();
            Hash own;
            own.addAll<char>(track.scenery.models[object.model].name);
            own.add(bounds.low, bounds.high);
            shape = own.value();
        }
        hash.add(*shape, object.position, object.yaw, object.scale);
    }
    return hash.value();
}

LapKey roadKey(const Track& track) {
    Hash edges;
    addEdges(edges, track);
    LapKey key;
    key.add("edges", inHex(edges.value()));
    key.add("closed", track.closed ? "yes" : "no");
    key.add("level", track.level);
    key.add("ground", track.hasGround() ? "land" : "sky", "sky");
    for (std::size_t index = 0; index < track.spans.size(); ++index) {
        const Span& span = track.spans[index];
        const std::string name = fmt::format("span.{}.", index);
        key.add(name + "surface", nameOf(span.surface), "asphalt");
        key.add(name + "walls", nameOf(span.walls), "none");
        key.add(name + "gap", span.gap ? "yes" : "no", "no");
    }
    if (track.timing) {
        key.add("start", track.timing->start);
    }
    key.add("solids", inHex(solidsHash(track)), inHex(Hash().value()));
    for (std::size_t index = 0; index < track.branches.size(); ++index) {
        const Branch& branch = track.branches[index];
        const std::string name = fmt::format("branch.{}.", index);
        key.add(name + "way", inHex(roadKey(*branch.way).hash()));
        if (branch.pitLane) {
            key.add(name + "speed_limit_m_per_s", branch.pitLane->speedLimit);
            key.add(name + "limit_from_m", branch.pitLane->limitFrom);
            key.add(name + "limit_to_m", branch.pitLane->limitTo);
        }
    }
    return key;
}

void addChassis(LapKey& key, const CarSpec& car) {
    key.add("body.mass_kg", car.body.mass);
    key.add("body.front_weight_share", car.body.frontShare);
    key.add("body.centre_of_mass_height_m", car.body.centreOfMassHeight);
    key.add("body.length_m", car.body.length);
    key.add("body.width_m", car.body.width);
    key.add("body.height_m", car.body.height);
    key.add("body.floor_height_m", car.body.floorHeight);
    key.add("body.drag_area_m2", car.body.dragArea);
    key.add("wheels.wheelbase_m", car.wheels.wheelbase);
    key.add("wheels.track_m", car.wheels.track);
    key.add("wheels.radius_m", car.wheels.radius);
    key.add("wheels.inertia_kg_m2", car.wheels.inertia);
    key.add("wheels.travel_m", car.wheels.travel);
    key.add("wheels.damper_n_s_per_m", car.wheels.damper);
    key.add("wheels.anti_roll_share", car.wheels.antiRoll);
    key.add("wheels.steering_lock_deg", car.wheels.steeringLock);
    key.add("wheels.rolling_resistance", car.wheels.rollingResistance);
    key.add("brakes.front_torque_n_m", car.brakes.frontTorque);
    key.add("brakes.back_torque_n_m", car.brakes.backTorque);
    key.add("brakes.handbrake_torque_n_m", car.brakes.handbrakeTorque);
    key.add("hull", car.meshHull ? "mesh" : "box", "box");
}

void addTyres(LapKey& key, const CarSpec& car) {
    const auto addGrip = [&](const std::string& name, const GripCurve& curve) {
        key.add(name + ".peak_slip", curve.peakSlip);
        key.add(name + ".peak_grip", curve.peak);
        key.add(name + ".plateau_grip", curve.plateau);
    };
    addGrip("front_tyres.forward", car.frontTyres.forward);
    addGrip("front_tyres.sideways", car.frontTyres.sideways);
    addGrip("back_tyres.forward", car.backTyres.forward);
    addGrip("back_tyres.sideways", car.backTyres.sideways);
    for (const SurfaceProperties& row : kSurfaces) {
        const bool hasDefault = row.surface != Surface::Dirt && row.surface != Surface::Ice;
        key.add(fmt::format("surfaces.{}_grip_share", row.name), car.surfaces[row.surface].grip,
                hasDefault ? std::optional(row.grip) : std::nullopt);
        key.add(fmt::format("surfaces.{}_resistance_factor", row.name), car.surfaces[row.surface].resistance,
                hasDefault ? std::optional(row.rollingResistance) : std::nullopt);
    }
}

void addDrivetrain(LapKey& key, const EngineSpec& engine, const GearboxSpec& gearbox) {
    for (std::size_t point = 0; point < engine.torqueCurve.size(); ++point) {
        key.add(fmt::format("engine.torque_curve.{}.rpm", point), engine.torqueCurve[point].rpm);
        key.add(fmt::format("engine.torque_curve.{}.n_m", point), engine.torqueCurve[point].torque);
    }
    key.add("engine.idle_rpm", engine.idleRpm);
    key.add("engine.launch_rpm", engine.launchRpm);
    key.add("engine.limit_rpm", engine.limitRpm);
    key.add("engine.braking_torque_n_m", engine.brakingTorque);
    key.add("gearbox.drive", nameOf(gearbox.drive));
    for (std::size_t gear = 0; gear < gearbox.ratios.size(); ++gear) {
        key.add(fmt::format("gearbox.ratios.{}", gear), gearbox.ratios[gear]);
    }
    key.add("gearbox.reverse_ratio", gearbox.reverseRatio);
    key.add("gearbox.final_drive", gearbox.finalDrive);
    key.add("gearbox.reduction", gearbox.reduction);
    key.add("gearbox.efficiency", gearbox.efficiency);
    key.add("gearbox.shift_time_s", gearbox.shiftSeconds);
    key.add("gearbox.differential_lock_share", gearbox.differentialLock);
}

void addHandlingModels(LapKey& key, const CarSpec& car) {
    key.add("drift.starts_above", car.drift.startsAbove);
    key.add("drift.ends_below", car.drift.endsBelow);
    key.add("arcade.top_speed_m_per_s", car.arcade.topSpeed);
    key.add("arcade.acceleration_m_per_s2", car.arcade.acceleration);
    key.add("arcade.braking_m_per_s2", car.arcade.braking);
    key.add("arcade.turning_radius_m", car.arcade.turningRadius);
    key.add("arcade.turning_angle_deg", car.arcade.turningAngle);
    key.add("arcade.max_yaw_rate_deg_per_s", car.arcade.maxYawRate);
    key.add("arcade.min_yaw_rate_deg_per_s", car.arcade.minYawRate);
    key.add("arcade.side_grip", car.arcade.sideGrip);
    key.add("arcade.drift_grip", car.arcade.driftGrip);
    key.add("drifter.grip", car.drifter.grip);
    key.add("drifter.max_push", car.drifter.maxPush);
    key.add("drifter.push_step", car.drifter.pushPerTick);
    key.add("drifter.max_turn", car.drifter.maxTurn);
    key.add("drifter.turn_step", car.drifter.turnPerTick);
    key.add("drifter.skid_starts_above", car.drifter.skidStartsAbove);
    key.add("drifter.skid_ends_below", car.drifter.skidEndsBelow);
}

LapKey carKey(const CarSpec& car) {
    LapKey key;
    addChassis(key, car);
    addTyres(key, car);
    addDrivetrain(key, car.engine, car.gearbox);
    addHandlingModels(key, car);
    return key;
}

// The first release hashed its structs as they lay in memory. These two spell those bytes out, and take no new field.

std::uint64_t legacyRoadHash(const Track& track) {
    Hash hash;
    hash.add(static_cast<std::uint8_t>(track.closed), static_cast<std::int32_t>(track.level), track.length());
    addEdges(hash, track);
    for (const Span& span : track.spans) {
        hash.add(static_cast<std::uint8_t>(span.surface), static_cast<std::uint8_t>(span.walls),
                 static_cast<std::uint8_t>(span.gap));
    }
    return hash.value();
}

std::uint64_t legacyCarHash(const CarSpec& car) {
    Hash hash;
    const BodySpec& body = car.body;
    hash.add(body.mass, body.frontShare, body.centreOfMassHeight, body.length, body.width, body.height,
             body.floorHeight, body.dragArea);
    const WheelSpec& wheels = car.wheels;
    hash.add(wheels.wheelbase, wheels.track, wheels.radius, wheels.inertia, wheels.travel, wheels.damper,
             wheels.antiRoll, wheels.steeringLock, wheels.rollingResistance);
    for (const GripCurve& curve :
         {car.frontTyres.forward, car.frontTyres.sideways, car.backTyres.forward, car.backTyres.sideways}) {
        hash.add(curve.peakSlip, curve.peak, curve.plateau);
    }
    const SurfaceSpec& dirt = car.surfaces[Surface::Dirt];
    const SurfaceSpec& ice = car.surfaces[Surface::Ice];
    hash.add(dirt.grip, ice.grip, dirt.resistance, ice.resistance);
    hash.add(car.brakes.frontTorque, car.brakes.backTorque, car.brakes.handbrakeTorque);
    const ArcadeSpec& arcade = car.arcade;
    hash.add(arcade.topSpeed, arcade.acceleration, arcade.braking, arcade.turningRadius, arcade.turningAngle,
             arcade.maxYawRate, arcade.minYawRate, arcade.sideGrip, arcade.driftGrip);
    const DrifterSpec& drifter = car.drifter;
    hash.add(drifter.grip, drifter.maxPush, drifter.pushPerTick, drifter.maxTurn, drifter.turnPerTick,
             drifter.skidStartsAbove, drifter.skidEndsBelow);
    const GearboxSpec& gearbox = car.gearbox;
    hash.add(car.engine.launchRpm, car.engine.limitRpm, static_cast<std::uint8_t>(gearbox.drive), gearbox.finalDrive,
             gearbox.reduction, gearbox.efficiency, gearbox.shiftSeconds, gearbox.differentialLock);
    for (const TorquePoint& point : car.engine.torqueCurve) {
        hash.add(point.rpm, point.torque);
    }
    hash.addAll<double>(gearbox.ratios);
    return hash.value();
}

} // namespace

void LapKey::add(const std::string& name, double value, std::optional<double> byDefault) {
    if (value != byDefault) {
        values_[name] = fmt::format("{:.17g}", value + 0.0); // The sum turns -0 into 0.
    }
}

void LapKey::add(const std::string& name, std::string_view word, std::optional<std::string_view> byDefault) {
    if (word != byDefault) {
        values_[name] = word;
    }
}

std::uint64_t LapKey::hash() const {
    Hash lines;
    for (const std::pair<const std::string, std::string>& entry : values_) {
        lines.addAll<char>(entry.first + '=' + entry.second + '\n');
    }
    return lines.value();
}

std::string lapFileName(const Track& track, const CarSetup& car) {
    return fmt::format("{:016x}-{:016x}-{}-{}.json", roadKey(track).hash(), carKey(car.spec).hash(),
                       nameOf(car.handling), isUnaided(car) ? "no-aids" : "aids");
}

std::optional<std::string> legacyLapFileName(const Track& track, const CarSetup& car) {
    if (isUnaided(car) || track.hasGround() || track.timing || !track.branches.empty() ||
        solidsHash(track) != Hash().value()) {
        return std::nullopt;
    }
    return fmt::format("{:016x}-{:016x}-{}.json", legacyRoadHash(track), legacyCarHash(car.spec), nameOf(car.handling));
}

} // namespace camber
