#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace camber::test {
namespace {

using testing::HasSubstr;

/// An old file, and a child process that tries to replace it. A limit on file size stands in for a full disk.
class SavingOverAFile : public testing::Test {
protected:
    static void limitFileSize() {
        const rlimit limit = {1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    [[noreturn]] void saveAndReport() const {
        std::fputs(errorOf([this] { saveFile(file, std::string(100'000, 'x')); }).what(), stderr);
        _exit(0);
    }

    void TearDown() override { EXPECT_EQ(sandbox.read("track.data"), "old"); }

    Sandbox sandbox;
    std::filesystem::path file = sandbox.write("track.data", "old");
};

TEST_F(SavingOverAFile, AFullDiskLeavesItWholeAndNoLitter) {
    const auto save = [this] {
        std::signal(SIGXFSZ, SIG_IGN);
        limitFileSize();
        saveAndReport();
    };
    EXPECT_EXIT(save(), testing::ExitedWithCode(0), "cannot write the file: File too large");
    EXPECT_EQ(sandbox.shell("ls -A").out, "track.data\n");
}

TEST_F(SavingOverAFile, AKillDuringTheWriteLeavesItWhole) {
    const auto save = [this] {
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        limitFileSize();
        saveAndReport();
    };
    EXPECT_EXIT(save(), testing::KilledBySignal(SIGKILL), "");
}

TEST_F(SavingOverAFile, AReadOnlyFolderLeavesItWhole) {
    ASSERT_EQ(sandbox.shell("chmod 666 track.data && chmod 555 .").status, 0);
    const auto save = [this] {
        constexpr uid_t kNobody = 65534;
        if (geteuid() == 0 && setuid(kNobody) != 0) { // Root may write anywhere.
            _exit(1);
        }
        saveAndReport();
    };
    EXPECT_EXIT(save(), testing::ExitedWithCode(0), "cannot write the file: Permission denied");
    sandbox.shell("chmod 755 .");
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
