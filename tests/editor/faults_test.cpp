#include "editor/app/settings.hpp"
#include "editor/document/autosave.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/files.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace camber::editor {
namespace {

enum class DiskFault : std::uint8_t { Full, ReadOnlyFolder, Kill };

constexpr int kReportedFailure = 3;

/// For a child process: there is no way back.
void provoke(DiskFault fault, const std::filesystem::path& folder) {
    if (fault == DiskFault::ReadOnlyFolder) {
        using std::filesystem::perms;
        std::filesystem::permissions(folder,
                                     perms::owner_read | perms::owner_exec | perms::others_read | perms::others_exec);
        constexpr uid_t kNobody = 65534;
        std::ignore = setuid(kNobody); // Root may write anywhere. Anyone else is refused this, and has no need of it.
        return;
    }
    const rlimit room = {20, 20};
    setrlimit(RLIMIT_FSIZE, &room);
    std::signal(
        SIGXFSZ, fault == DiskFault::Full ? SIG_IGN : +[](int) { std::raise(SIGKILL); });
}

class SavingDeathTest : public EventLoopTest, public testing::WithParamInterface<DiskFault> {
protected:
    /// `save` tells whether it has reported a failure.
    void expectOldFileSurvives(const std::filesystem::path& path, const std::function<bool()>& save) {
        const std::string old = readFile(path);
        const auto ending = [](int status) {
            return GetParam() == DiskFault::Kill ? testing::KilledBySignal(SIGKILL)(status)
                                                 : testing::ExitedWithCode(kReportedFailure)(status);
        };
        const auto child = [&] {
            provoke(GetParam(), sandbox.path());
            std::_Exit(save() ? kReportedFailure : 0);
        };
        EXPECT_EXIT(child(), ending, "");
        std::filesystem::permissions(sandbox.path(), std::filesystem::perms::owner_all);
        EXPECT_EQ(readFile(path), old);
    }

    static bool isRefused(const std::function<void()>& save) {
        try {
            save();
            return false;
        } catch (const Error&) {
            return true;
        }
    }

    Sandbox sandbox;
    Document document;
    TrackFile file = TrackFile(document);
};

TEST_P(SavingDeathTest, LeavesTheOldTrackWholeAndTheWorkUnsaved) {
    const std::filesystem::path path = sandbox.write("lap.data", "0 0\n90 0\n0 90\n");
    file.adopt(hexagonLap(), path);
    expectOldFileSurvives(path, [&] { return isRefused([&] { file.save(path); }) && document.isModified(); });
}

TEST_P(SavingDeathTest, LeavesTheOldAutosaveWhole) {
    Autosave autosave(document, file, sandbox.path().c_str());
    file.adopt(hexagonLap());
    ASSERT_TRUE(autosave.write());
    file.adopt(caseLayout("loop"));
    expectOldFileSurvives(QDir(sandbox.path()).entryInfoList({"*.data"}).at(0).filesystemFilePath(),
                          [&] { return !autosave.write(); });
}

TEST_P(SavingDeathTest, LeavesTheOldSettingsWhole) {
    const std::filesystem::path path = sandbox.path("editor.json");
    writeSettings({}, path);
    expectOldFileSurvives(path, [&] { return isRefused([&] { writeSettings({.players = 2}, path); }); });
}

INSTANTIATE_TEST_SUITE_P(Faults, SavingDeathTest,
                         testing::Values(DiskFault::Full, DiskFault::ReadOnlyFolder, DiskFault::Kill));

} // namespace
} // namespace camber::editor
