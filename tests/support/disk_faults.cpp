#include "tests/support/disk_faults.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace camber::test {
namespace {

constexpr int kReportedFailure = 3;

/// A limit on the size of files stands in for a full disk.
void fillDisk(void (*onOverflow)(int)) {
    const rlimit room = {20, 20};
    setrlimit(RLIMIT_FSIZE, &room);
    std::signal(SIGXFSZ, onOverflow);
}

void killSelf(int /*signal*/) {
    std::raise(SIGKILL);
}

/// The file itself stays writable, so that only the folder is in the way.
void lockFolderOf(const std::filesystem::path& file) {
    std::filesystem::permissions(file, static_cast<std::filesystem::perms>(0666));
    std::filesystem::permissions(file.parent_path(), static_cast<std::filesystem::perms>(0555));
    constexpr uid_t kNobody = 65534;
    if (geteuid() == 0 && setuid(kNobody) != 0) { // Root may write anywhere.
        std::_Exit(1);
    }
}

[[noreturn]] void saveAndExit(const std::function<void()>& save, std::string_view cause) {
    try {
        save();
    } catch (const Error& error) {
        std::_Exit(std::string_view(error.what()).find(cause) != std::string_view::npos ? kReportedFailure : 1);
    }
    std::_Exit(0);
}

std::ptrdiff_t countNeighbours(const std::filesystem::path& file) {
    return std::distance(std::filesystem::directory_iterator(file.parent_path()), {});
}

} // namespace

void expectDiskFaultsLeaveWhole(const std::filesystem::path& file, const std::function<void()>& save, Cause cause) {
    const std::string old = readFile(file);
    const std::ptrdiff_t neighbours = countNeighbours(file);
    const bool named = cause == Cause::Named;

    EXPECT_EXIT((fillDisk(SIG_IGN), saveAndExit(save, named ? "cannot write the file: File too large" : "")),
                testing::ExitedWithCode(kReportedFailure), "");
    EXPECT_EQ(readFile(file), old) << "on a full disk";

    EXPECT_EXIT((lockFolderOf(file), saveAndExit(save, named ? "cannot write the file: Permission denied" : "")),
                testing::ExitedWithCode(kReportedFailure), "");
    std::filesystem::permissions(file.parent_path(), std::filesystem::perms::owner_all);
    EXPECT_EQ(readFile(file), old) << "in a read-only folder";
    EXPECT_EQ(countNeighbours(file), neighbours);

    EXPECT_EXIT((fillDisk(killSelf), saveAndExit(save, "")), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(readFile(file), old) << "after a kill";
}

} // namespace camber::test
