#include "game/files/car_file.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace camber::test {
namespace {

std::string carComplaint(std::string_view text) {
    return describe(errorOf([&] { (void)parseCar(text, "car.json"); }));
}

TEST(CarFile, TheThreeSamplesAreWholeAndHaveTheirOwnLayouts) {
    const nlohmann::json fields = nlohmann::json::parse(readFile(sourcePath("samples/cars/roadster.json")));
    for (const auto& [name, drive] :
         {std::pair("roadster", Drive::Rear), {"hatchback", Drive::Front}, {"rally", Drive::All}}) {
        const std::filesystem::path path = sourcePath(std::string("samples/cars/") + name + ".json");
        const CarFile car = readCar(path);
        EXPECT_EQ(car.spec.gearbox.drive, drive);
        EXPECT_TRUE(car.warnings.empty());
        EXPECT_EQ(car.model.value().path, path.parent_path() / "models" / (std::string(name) + ".obj"));
        for (const auto& field : fields.items()) {
            EXPECT_EQ(nlohmann::json::parse(readFile(path))[field.key()].size(), field.value().size()) << field.key();
        }
    }
}

TEST(CarFile, WhatIsLeftOutIsTheDefaultCarsExceptTheModel) {
    const CarFile car =
        parseCar("\xEF\xBB\xBF{\"version\": 1, // heavier\r\n \"body\": {\"mass_kg\": 1500}}", "cars/van.json");
    EXPECT_EQ(car.spec.name, "van");
    EXPECT_EQ(car.spec.body.mass, 1500.0);
    EXPECT_EQ(car.spec.wheels.wheelbase, 2.4);
    EXPECT_FALSE(car.model);
}

TEST(CarFile, ItCanOverruleEverySurfaceThatIsNotAsphalt) {
    for (const SurfaceProperties& row : kSurfaces) {
        if (row.grip != 1.0) {
            const std::string name(row.name);
            const CarFile car = parseCar(
                fmt::format(R"({{"version": 1, "surfaces": {{"{0}_grip_share": 0.9, "{0}_resistance_factor": 2}}}})",
                            name),
                "car.json");
            EXPECT_TRUE(car.warnings.empty()) << name;
            EXPECT_EQ(car.spec.gripOn(row.surface), 0.9) << name;
            EXPECT_EQ(car.spec.rollingResistanceOn(row.surface), 2.0 * car.spec.wheels.rollingResistance) << name;
        }
    }
}

TEST(CarFile, AnyFieldOfTheWrongKindIsNamed) {
    const nlohmann::json whole = nlohmann::json::parse(readFile(sourcePath("samples/cars/roadster.json")));
    const nlohmann::json leaves = whole.flatten();
    for (const auto& leaf : leaves.items()) {
        std::string field = leaf.key().substr(1);
        while (field[field.rfind('/') + 1] <= '9') { // An element of a list is reported as the list.
            field.resize(field.rfind('/'));
        }
        std::replace(field.begin(), field.end(), '/', '.');
        for (const nlohmann::json& wrong : {nlohmann::json(), nlohmann::json(-1), nlohmann::json(true)}) {
            nlohmann::json broken = whole;
            broken[nlohmann::json::json_pointer(leaf.key())] = wrong;
            EXPECT_THAT(carComplaint(broken.dump()), testing::HasSubstr(field));
        }
    }
}

TEST(CarFile, MessagesSayWhatToDo) {
    EXPECT_EQ(carComplaint(R"({"version": 1, "body": {"mass_kg": "1260 kg"}})").substr(0, 42),
              "car.json: error: body.mass_kg is the text ");
    EXPECT_THAT(carComplaint(R"({"version": 1, "gearbox": {"drive": "rear"}})"),
                testing::HasSubstr("one of fwd, rwd, 4wd"));
    EXPECT_THAT(carComplaint("{\"version\": 1,\n\"name\": \"a\"\n\"hull\": \"box\"}"),
                testing::StartsWith("car.json:3: error"));
    EXPECT_THAT(carComplaint(R"({"version": 2})"), testing::HasSubstr("update Camber"));
    EXPECT_THAT(carComplaint("[]"), testing::HasSubstr("not a car file"));
    EXPECT_THAT(carComplaint(R"({"version": 1, "body": {"mass_kg": 1e999}})"), testing::HasSubstr("too large"));
}

TEST(CarFile, AMisspeltFieldGetsAWarningWithTheNearestName) {
    const CarFile car = parseCar(R"({"version": 1, "body": {"mass": 900}})");
    ASSERT_EQ(car.warnings.size(), 1U);
    EXPECT_THAT(car.warnings[0].message, testing::HasSubstr("did you mean body.mass_kg?"));
}

TEST(CarFile, TheFixtureOpensAndEveryTruncationOfItIsRefused) {
    const std::string bytes = readFile(sourcePath("tests/fixtures/car-v1.json"));
    const CarFile car = parseCar(bytes);
    EXPECT_TRUE(car.warnings.empty());
    EXPECT_EQ(car.spec.body.mass, 1120.0);
    EXPECT_EQ(car.spec.gearbox.drive, Drive::Front);
    for (std::size_t size = 0; size < bytes.rfind('}'); ++size) {
        ASSERT_THROW((void)parseCar(bytes.substr(0, size)), Error) << size;
    }
}

TEST(CarFile, CarsAtTheEndsOfTheRangesStillRestAndDrive) {
    for (const char* fields :
         {R"("body": {"mass_kg": 50}, "wheels": {"damper_n_s_per_m": 1e6, "inertia_kg_m2": 0.01})",
          R"("body": {"mass_kg": 50000}, "wheels": {"damper_n_s_per_m": 2e5, "travel_m": 0.04})"}) {
        TestDrive car(skidPad(), {parseCar(std::string(R"({"version": 1, )") + fields + "}").spec}, {0.0, 0.3, 0.0});
        car.hold({}, 5.0);
        EXPECT_LT(car.state().speed(), 0.01) << fields;
        car.hold({.throttle = 1.0}, 20.0);
        EXPECT_GT(car.state().forwardSpeed(), 0.2) << fields;
    }
}

} // namespace
} // namespace camber::test
