#include "tests/support/disk_faults.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/staged_files.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

TEST(Files, DiskFaultsLeaveTheOldFileWhole) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.write("track.data", "old");
    expectDiskFaultsLeaveWhole(file, [&] { saveFile(file, std::string(100'000, 'x')); });
}

TEST(Files, AMissingFileOrFolderIsNamedWithTheCause) {
    const Sandbox sandbox;
    const Error reading = errorOf([&] { (void)readFile(sandbox.path("none.data")); });
    EXPECT_THAT(describe(reading), testing::AllOf(HasSubstr("none.data: error"), HasSubstr("No such file")));
    EXPECT_THAT(errorOf([&] { saveFile(sandbox.path("none/a.trk"), "x"); }).what(), HasSubstr("No such file"));
}

TEST(Files, AFileOverTheLimitIsRefusedByName) {
    const Sandbox sandbox;
    std::filesystem::resize_file(sandbox.write("huge.data", ""), kMaxInputBytes + 1);
    EXPECT_THAT(errorOf([&] { (void)readFile(sandbox.path("huge.data")); }).what(), HasSubstr("256 MiB"));
}

TEST(Files, ASaveGoesThroughLinksAndKeepsPermissions) {
    namespace fs = std::filesystem;
    const Sandbox sandbox;
    const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(sandbox.write("real/old.data", "old"), ownerOnly);
    for (const std::string name : {"old.data", "new.data"}) {
        fs::create_symlink("real/" + name, sandbox.path(name));
        saveFile(sandbox.path(name), "saved");
        EXPECT_EQ(sandbox.read("real/" + name), "saved");
    }
    EXPECT_EQ(fs::status(sandbox.path("old.data")).permissions(), ownerOnly);
    fs::create_symlink("ring", sandbox.path("ring"));
    EXPECT_THAT(errorOf([&] { saveFile(sandbox.path("ring"), "x"); }).what(), HasSubstr("symbolic links"));
}

TEST(Files, ANameMayBeAnyBytesOfAnyLegalLength) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.path(std::string(255, '\xFC'));
    saveFile(file, "saved");
    EXPECT_EQ(std::filesystem::file_size(file), 5U);
    EXPECT_EQ(readFile(file), "saved");
}

TEST(Files, AFolderIsNoFile) {
    const Sandbox sandbox;
    EXPECT_THAT(errorOf([&] { (void)readFile(sandbox.path()); }).what(), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf([&] { saveFile(sandbox.path(), "x"); }).what(), HasSubstr("Is a directory"));
}

TEST(Files, ACommitThatFailsPartWayPutsBackWhatItReplaced) {
    const Sandbox sandbox;
    {
        StagedFiles files;
        files.add(sandbox.write("old", "old"), "changed");
        files.add(sandbox.path("new"), "made");
        files.add(sandbox.path("last"), "blocked");
        std::filesystem::create_directory(sandbox.path("last"));
        EXPECT_THAT(describe(errorOf([&] { files.commit(); })), HasSubstr("last: error: cannot write"));
    }
    EXPECT_EQ(sandbox.read("old"), "old");
    EXPECT_EQ(sandbox.shell("ls -A").out, "last\nold\n");
}

} // namespace
} // namespace camber::test
