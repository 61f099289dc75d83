#include "tests/support/disk_faults.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"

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

} // namespace
} // namespace camber::test
