#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

TEST(Readme, ItsFirstTrackSmoothsCleanlyIsLappedAndIsExported) {
    const std::string readme = readFile(sourcePath("README.md"));
    const std::size_t start = readme.find("cat > harbour.data");
    ASSERT_NE(start, std::string::npos);
    const Sandbox sandbox;
    std::filesystem::create_directories(sandbox.path("build/release"));
    std::filesystem::create_directory_symlink(buildPath("bin"), sandbox.path("build/release/bin"));

    const Outcome outcome = sandbox.shell("set -e\n" + readme.substr(start, readme.find("```", start) - start));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, testing::HasSubstr("5 corners, 640 triangles"));

    const std::size_t exporting = readme.find("build/release/bin/smoother harbour.data harbour --to");
    ASSERT_NE(exporting, std::string::npos);
    const Outcome exported = sandbox.shell(readme.substr(exporting, readme.find('\n', exporting) - exporting));
    EXPECT_EQ(exported.status, 0) << exported.err;
}

TEST(Samples, EachExplainsItselfAndPassesTheStrictCheck) {
    const Sandbox sandbox;
    int count = 0;
    for (const std::filesystem::path& sample : std::filesystem::directory_iterator(sourcePath("samples/tracks"))) {
        ++count;
        EXPECT_THAT(readFile(sample), testing::StartsWith("# "));
        const Outcome outcome = sandbox.run("smoother", {sample, "--check", "--strict"});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
    EXPECT_GE(count, 8);
}

} // namespace
} // namespace camber::test
