#include "game/files/car_file.hpp"

#include "default_car.hpp"
#include "game/files/car_fields.hpp"
#include "game/files/json_file.hpp"
#include "game/files/model_hull.hpp"
#include "trackformat/files.hpp"

namespace camber {
namespace {

BodySpec readBody(const CarFields& body) {
    const BodySpec spec = {.mass = body.number("mass_kg", 50, 50'000),
                           .frontShare = body.number("front_weight_share", 0.2, 0.8),
                           .centreOfMassHeight = body.number("centre_of_mass_height_m", 0.05, 3),
                           .length = body.number("length_m", 0.5, 12),
                           .width = body.number("width_m", 0.5, 4),
                           .height = body.number("height_m", 0.2, 5),
                           .floorHeight = body.number("floor_height_m", 0.02, 2),
                           .dragArea = body.number("drag_area_m2", 0, 10)};
    if (spec.centreOfMassHeight <= spec.floorHeight || spec.centreOfMassHeight >= spec.floorHeight + spec.height) {
        body.refuse("centre_of_mass_height_m", "is outside the body; put it between the floor and the roof");
    }
    return spec;
}

WheelSpec readWheels(const CarFields& wheels, const BodySpec& body) {
    return {.wheelbase = wheels.number("wheelbase_m", 0.3, body.length),
            .track = wheels.number("track_m", 0.3, 1.5 * body.width),
            .radius = wheels.number("radius_m", 0.05, 1.5),
            .inertia = wheels.number("inertia_kg_m2", 0.01, 500),
            .travel = wheels.number("travel_m", 0.04, 1),
            .damper = wheels.number("damper_n_s_per_m", 100, 1e6),
            .antiRoll = wheels.number("anti_roll_share", 0, 2),
            .steeringLock = wheels.number("steering_lock_deg", 5, 60),
            .rollingResistance = wheels.number("rolling_resistance", 0, 0.3)};
}

GripCurve readGrip(const CarFields& curve) {
    // The plateau is held down to the peak, so that one number is enough to make a tyre slippery.
    const double peak = curve.number("peak_grip", 0.01, 5);
    const double plateau = curve.number("plateau_grip", 0.005, 5);
    return {curve.number("peak_slip", 0.02, 0.5), peak, std::min(plateau, peak)};
}

TyreSpec readTyres(const CarFields& tyres) {
    return {readGrip(tyres.object("forward")), readGrip(tyres.object("sideways"))};
}

SurfaceSpecs readSurfaces(const CarFields& surfaces) {
    SurfaceSpecs specs;
    for (const SurfaceProperties& row : kSurfaces) {
        const std::string grip = std::string(row.name) + "_grip_share";
        const std::string resistance = std::string(row.name) + "_resistance_factor";
        if (surfaces.isKnown(grip.c_str())) {
            specs[row.surface] = {surfaces.number(grip.c_str(), 0.01, 2), surfaces.number(resistance.c_str(), 0, 20)};
        }
    }
    return specs;
}

EngineSpec readEngine(const CarFields& engine) {
    constexpr const char* kCurve = "torque_curve_rpm_n_m";
    constexpr std::size_t kMaxPoints = 200;
    EngineSpec spec;
    const nlohmann::json& curve = engine.value(kCurve);
    for (const nlohmann::json& point : curve) {
        const double above = spec.torqueCurve.empty() ? 0.0 : spec.torqueCurve.back().rpm + 1.0;
        if (point.is_array() && point.size() == 2 && isNumberIn(point[0], above, 30'000) &&
            isNumberIn(point[1], 0, 20'000)) {
            spec.torqueCurve.push_back({point[0].get<double>(), point[1].get<double>()});
        }
    }
    if (spec.torqueCurve.empty() || spec.torqueCurve.size() != curve.size() || curve.size() > kMaxPoints) {
        engine.refuse(kCurve, "is not a torque curve; give 1 to 200 pairs of [rpm, N·m], with rpm rising to at most "
                              "30000 and torque from 0 to 20000");
    }
    spec.limitRpm = engine.number("limit_rpm", 500, 30'000);
    spec.idleRpm = engine.number("idle_rpm", 0, 0.5 * spec.limitRpm);
    spec.launchRpm = engine.number("launch_rpm", spec.idleRpm, 0.9 * spec.limitRpm);
    spec.brakingTorque = engine.number("braking_torque_n_m", 0, 2'000);
    return spec;
}

GearboxSpec readGearbox(const CarFields& gearbox) {
    constexpr std::size_t kMaxGears = 18;
    const nlohmann::json& given = gearbox.value("ratios");
    std::vector<double> ratios;
    for (const nlohmann::json& ratio : given) {
        if (isNumberIn(ratio, 0.1, 30) && (ratios.empty() || ratio < ratios.back())) {
            ratios.push_back(ratio.get<double>());
        }
    }
    if (ratios.empty() || ratios.size() != given.size() || ratios.size() > kMaxGears) {
        gearbox.refuse("ratios",
                       "is not a list of gears; give 1 to 18 falling numbers from 30 to 0.1, first gear first");
    }
    return {.drive = static_cast<Drive>(gearbox.choice("drive", kDriveNames)),
            .ratios = ratios,
            .reverseRatio = gearbox.number("reverse_ratio", 0.1, 30),
            .finalDrive = gearbox.number("final_drive", 0.1, 30),
            .reduction = gearbox.number("reduction", 0.1, 30),
            .efficiency = gearbox.number("efficiency", 0.1, 1),
            .shiftSeconds = gearbox.number("shift_time_s", 0, 3),
            .differentialLock = gearbox.number("differential_lock_share", 0, 1)};
}

BrakeSpec readBrakes(const CarFields& brakes) {
    return {.frontTorque = brakes.number("front_torque_n_m", 1, 200'000),
            .backTorque = brakes.number("back_torque_n_m", 0, 200'000),
            .handbrakeTorque = brakes.number("handbrake_torque_n_m", 0, 200'000)};
}

DriftSpec readDrift(const CarFields& drift) {
    const double starts = drift.number("starts_above", 0.01, 10);
    return {starts, drift.number("ends_below", 0, starts)};
}

ArcadeSpec readArcade(const CarFields& arcade) {
    const double maxYawRate = arcade.number("max_yaw_rate_deg_per_s", 5, 720);
    return {.topSpeed = arcade.number("top_speed_m_per_s", 2, 150),
            .acceleration = arcade.number("acceleration_m_per_s2", 0.5, 100),
            .braking = arcade.number("braking_m_per_s2", 0.5, 100),
            .turningRadius = arcade.number("turning_radius_m", 0.5, 50),
            .turningAngle = arcade.number("turning_angle_deg", 0, 60),
            .maxYawRate = maxYawRate,
            .minYawRate = arcade.number("min_yaw_rate_deg_per_s", 1, maxYawRate),
            .sideGrip = arcade.number("side_grip", 0.05, 20),
            .driftGrip = arcade.number("drift_grip", 0.05, 20)};
}

DrifterSpec readDrifter(const CarFields& drifter) {
    const double skidStarts = drifter.number("skid_starts_above", 0.1, 100);
    return {.grip = drifter.number("grip", 0.005, 0.5),
            .maxPush = drifter.number("max_push", 0.1, 5),
            .pushPerTick = drifter.number("push_step", 0.001, 1),
            .maxTurn = drifter.number("max_turn", 0.1, 30),
            .turnPerTick = drifter.number("turn_step", 0.001, 30),
            .skidStartsAbove = skidStarts,
            .skidEndsBelow = drifter.number("skid_ends_below", 0, skidStarts)};
}

ModelSource readModelSource(const CarFields& model, const std::filesystem::path& folder) {
    constexpr std::array<std::string_view, 4> kFacings = {"-z", "+z", "-x", "+x"};
    const std::array<Vec3, 4> axes = {Vec3(0, 0, -1), Vec3(0, 0, 1), Vec3(-1, 0, 0), Vec3(1, 0, 0)};
    if (!model.isGiven("file")) {
        model.refuse("file", "is missing; give the path of a glTF or OBJ file, from the car file's folder");
    }
    return {folder / model.text("file"), model.number("scale", 1e-4, 1e4), axes[model.choice("facing", kFacings)]};
}

nlohmann::json parseCarJson(std::string_view bytes, const std::string& file) {
    return parseVersionedJson(bytes, file, kCarFileVersion, "car file",
                              "look for a missing or extra comma, quote or bracket here or just above");
}

} // namespace

CarFile parseCar(std::string_view bytes, const std::filesystem::path& file) {
    static const nlohmann::json defaults = parseCarJson(kDefaultCarJson, {});
    const nlohmann::json given = parseCarJson(bytes, file.string());
    const CarFields root(given, defaults, file.string());
    const BodySpec body = readBody(root.object("body"));
    CarFile car = {.spec = {.name = root.isGiven("name") ? root.text("name") : file.stem().string(),
                            .body = body,
                            .wheels = readWheels(root.object("wheels"), body),
                            .frontTyres = readTyres(root.object("front_tyres")),
                            .backTyres = readTyres(root.object("back_tyres")),
                            .surfaces = readSurfaces(root.object("surfaces")),
                            .engine = readEngine(root.object("engine")),
                            .gearbox = readGearbox(root.object("gearbox")),
                            .brakes = readBrakes(root.object("brakes")),
                            .drift = readDrift(root.object("drift")),
                            .arcade = readArcade(root.object("arcade")),
                            .drifter = readDrifter(root.object("drifter"))}};
    root.warnOfUnknownFields(car.warnings);
    if (root.isGiven("model")) {
        car.model = readModelSource(root.object("model"), file.parent_path());
    }
    if (constexpr std::array<std::string_view, 2> kHulls = {"box", "mesh"}; root.choice("hull", kHulls) == 1) {
        if (!car.model) {
            root.refuse("hull", R"(is "mesh", but the car has no model; name one in model.file, or use "box")");
        }
        const CarModel model = readCarModel(*car.model, car.spec, {.readsTextures = false});
        car.spec.meshHull = hullOfModel(model, car.spec, car.model->path.string());
    }
    return car;
}

CarFile readCar(const std::filesystem::path& path) {
    return parseCar(readFile(path), path);
}

CarFile defaultCar(const std::filesystem::path& carsFolder) {
    return parseCar(kDefaultCarJson, carsFolder / "roadster.json");
}

} // namespace camber
