#include "editor/app/settings.hpp"
#include "editor/document/autosave.hpp"
#include "tests/editor/layouts.hpp"
#include "tests/support/disk_faults.hpp"

namespace camber::editor {
namespace {

using test::expectDiskFaultsLeaveWhole;

class DiskFaults : public EventLoopTest {
protected:
    Sandbox sandbox;
    Document document;
    TrackFile file = TrackFile(document);
};

TEST_F(DiskFaults, LeaveTheOldTrackWholeAndTheWorkUnsaved) {
    const std::filesystem::path path = sandbox.write("lap.data", "0 0\n90 0\n0 90\n");
    file.startFrom(hexagonLap(), path, versionOnDisk(path));
    expectDiskFaultsLeaveWhole(path, [&] {
        const Error error = test::errorOf([&] { file.save(path); });
        throw document.isModified() ? error : Error("the work counts as saved");
    });
}

TEST_F(DiskFaults, LeaveTheOldAutosaveWhole) {
    Autosave autosave(document, file, sandbox.path().c_str());
    file.startFrom(hexagonLap());
    ASSERT_TRUE(autosave.write());
    file.startFrom(caseLayout("loop"));
    const auto save = [&] {
        if (!autosave.write()) {
            throw Error("not saved");
        }
    };
    expectDiskFaultsLeaveWhole(QDir(sandbox.path()).entryInfoList({"*.data"}).at(0).filesystemFilePath(), save,
                               test::Cause::Untold);
}

TEST_F(DiskFaults, LeaveTheOldSettingsWhole) {
    const std::filesystem::path path = sandbox.path("editor.json");
    writeSettings({}, path);
    expectDiskFaultsLeaveWhole(path, [&] { writeSettings({.players = 2}, path); });
}

} // namespace
} // namespace camber::editor
