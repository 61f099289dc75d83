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

TEST(StoredSettings, TheFirstVersionStillOpens) {
    EXPECT_EQ(parseGameSettings(settingsFixture()), kFixtureSettings);
    EXPECT_EQ(parseGameSettings("\xEF\xBB\xBF" + settingsFixture()), kFixtureSettings);
}

TEST(StoredSettings, WhatIsLeftOutIsTheDefault) {
    EXPECT_EQ(parseGameSettings(R"({"version": 1, "later": true})"), GameSettings());
    EXPECT_EQ(readGameSettings(Sandbox().path("none.json")), GameSettings());
}

TEST(StoredSettings, EveryCutAndEveryWrongValueIsCalledDamage) {
    const std::string whole = settingsFixture();
    std::vector<std::string> damaged = {"[]",
                                        R"({"version": "1"})",
                                        R"({"version": 1, "players": 3})",
                                        R"({"version": 1, "handling": "boat"})",
                                        R"({"version": 1, "track": 7})",
                                        R"({"version": 1, "cars": 17})",
                                        R"({"version": 1, "cars": 2.5})",
                                        R"({"version": 1, "laps": 0})",
                                        R"({"version": 1, "skill": 1.5})"};
    for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
        damaged.push_back(whole.substr(0, length));
    }
    for (const std::string& bytes : damaged) {
        EXPECT_THAT(errorOf([&] { (void)parseGameSettings(bytes); }).what(), testing::HasSubstr("damaged")) << bytes;
    }
}

TEST(StoredSettings, ANewerVersionIsRefusedByName) {
    EXPECT_THAT(errorOf([] { (void)parseGameSettings(R"({"version": 2})"); }).what(), testing::HasSubstr("version 2"));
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
