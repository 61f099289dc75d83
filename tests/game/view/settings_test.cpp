#include "game/app/game/settings.hpp"
#include "tests/support/disk_faults.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

const GameSettings kFixtureSettings{"track01.trk", "/home/me/cars/van.json", Handling::Arcade, 1, true, false};

std::string settingsFixture() {
    return readFile(sourcePath("tests/fixtures/game-settings-v1.json"));
}

std::string faultOfSettings(const std::string& bytes) {
    return errorOf([&] { (void)parseGameSettings(bytes); }).what();
}

TEST(StoredSettings, TheFirstVersionStillOpens) {
    EXPECT_EQ(parseGameSettings(settingsFixture()), kFixtureSettings);
    EXPECT_EQ(parseGameSettings("\xEF\xBB\xBF" + settingsFixture()), kFixtureSettings);
}

TEST(StoredSettings, WhatIsLeftOutIsTheDefault) {
    EXPECT_EQ(parseGameSettings(R"({"version": 1, "later": true})"), GameSettings());
    EXPECT_EQ(readGameSettings(Sandbox().path("none.json")), GameSettings());
}

TEST(StoredSettings, EveryWrongValueIsCalledDamage) {
    for (const std::string field : {R"("players": 3)", R"("handling": "boat")", R"("track": 7)", R"("cars": 17)",
                                    R"("cars": 2.5)", R"("laps": 0)", R"("skill": 1.5)"}) {
        EXPECT_EQ(faultOfSettings(R"({"version": 1, )" + field + "}"),
                  "the settings file is damaged; choose the settings again in the menu")
            << field;
    }
}

TEST(StoredSettings, EveryTruncationIsRefused) {
    const std::string whole = settingsFixture();
    for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
        EXPECT_EQ(faultOfSettings(whole.substr(0, length)),
                  "the settings file ends too soon; choose the settings again in the menu")
            << length;
    }
}

TEST(StoredSettings, AMissingOrNewerVersionIsRefusedByName) {
    for (const char* bytes : {"[]", R"({"version": "1"})"}) {
        EXPECT_THAT(faultOfSettings(bytes), testing::HasSubstr(R"(no "version" number)")) << bytes;
    }
    EXPECT_THAT(faultOfSettings(R"({"version": 2})"), testing::HasSubstr("version 2"));
}

TEST(StoredSettings, DiskFaultsLeaveTheOldOnesWhole) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.path("game.json");
    writeGameSettings(kFixtureSettings, file);
    expectDiskFaultsLeaveWhole(file, [&] { writeGameSettings({}, file); });
    EXPECT_EQ(readGameSettings(file), kFixtureSettings);
}

TEST(StoredSettings, APathThatIsNotUtf8ComesBackTheSame) {
    const Sandbox sandbox;
    const GameSettings settings{.track = "/tracks/N\xFCrburg 100%.trk", .car = "/cars/citro\xEBn.json"};
    writeGameSettings(settings, sandbox.path("game.json"));
    EXPECT_EQ(readGameSettings(sandbox.path("game.json")), settings);
}

TEST(StoredSettings, TheirFolderIsMadeIfItIsMissing) {
    const Sandbox sandbox;
    writeGameSettings(kFixtureSettings, sandbox.path("new/folder/game.json"));
    EXPECT_EQ(readGameSettings(sandbox.path("new/folder/game.json")), kFixtureSettings);
}

} // namespace
} // namespace camber::test
