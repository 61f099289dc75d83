// The editor replaces nothing on the disk that the user has not seen or agreed to lose.

#include "tests/editor/window/editor_window.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"

#include <array>

namespace camber::editor {
namespace {

constexpr const char* kNewerText = "name: Newer\n0 0\n200 0\n0 200\n";
constexpr const char* kConflict = "changes from elsewhere";

class Conflicts : public EditorWindow {
protected:
    void launchAndListen() {
        launchWith(hexagonLap());
        QObject::connect(&document(), &Document::notice, &document(),
                         [this](const QString& text) { notices += text.toStdString() + "\n"; });
    }

    void renameTrack() {
        document().edit("Rename", [](EditState& state) { state.layout.name = "Mine"; });
    }

    void leaveAutosave(const std::string& bytes) { sandbox.write("camber/autosave/crashed.data", bytes); }

    void leaveAutosaveOfTrack() {
        const std::filesystem::path path = sandbox.write("track.data", "0 0\n");
        leaveAutosave(formatAutosave({hexagonLap(), path, versionOnDisk(path)}));
    }

    [[nodiscard]] bool hasAutosave() const {
        return !QDir(sandbox.path("camber/autosave")).entryList({"*.data"}).empty();
    }

    std::string notices;
};

TEST_F(Conflicts, RecoveredWorkAsksBeforeReplacingAFileThatChangedSinceTheCrash) {
    leaveAutosaveOfTrack();
    sandbox.write("track.data", kNewerText);
    onMessage("The file has changed since", QMessageBox::Yes);
    launch();
    onMessage(kConflict, QMessageBox::Cancel);
    press("Ctrl+S");
    EXPECT_EQ(sandbox.read("track.data"), kNewerText);

    onMessage(kConflict, QMessageBox::Save);
    onFileDialog(sandbox.path("mine"));
    press("Ctrl+S");
    EXPECT_EQ(sandbox.read("track.data"), kNewerText);
    EXPECT_EQ(readData(sandbox.path("mine.data")).layout.corners, hexagonLap().corners);
}

TEST_F(Conflicts, AnAutosaveOfTheFirstFormatRecoversAndAsksOnce) {
    const std::filesystem::path path = sandbox.write("track.data", kNewerText);
    leaveAutosave("# camber-editor autosave 1 of:" + path.string() + "\n" + formatData(hexagonLap()));
    onMessage("6 corners", QMessageBox::Yes);
    launch();
    onMessage("may have changed", QMessageBox::Yes);
    press("Ctrl+S");
    EXPECT_EQ(readData(path).layout.corners, hexagonLap().corners);
    renameTrack();
    press("Ctrl+S");
    EXPECT_EQ(readData(path).layout.name, "Mine");
}

TEST_F(Conflicts, AFileWithATypoIsNotReplacedUnaskedEvenOnClosing) {
    launchAndListen();
    const std::string typo = "0 0 0\n100 zero 0\n50 0 80\n";
    sandbox.write("track.data", typo);
    ASSERT_TRUE(eventually([this] { return !notices.empty(); }));
    EXPECT_THAT(notices, HasSubstr("track.data:2: error"));
    onMessage("Save the changes", QMessageBox::Save);
    onMessage(kConflict, QMessageBox::Cancel);
    EXPECT_FALSE(window().close());

    onFileDialog(sandbox.path("track.data"));
    onMessage(kConflict, QMessageBox::Cancel);
    press("Ctrl+Shift+S");
    EXPECT_EQ(sandbox.read("track.data"), typo);
}

TEST_F(Conflicts, AReloadThatIsRefusedSaysSoAndKeepsTheWorkAndItsAutosave) {
    launchAndListen();
    renameTrack();
    ASSERT_TRUE(eventually([this] { return hasAutosave(); }));
    const auto tooWide = [this] { sandbox.write("track.data", "0 0\n900000 0\n0 200\n"); };
    const auto tooLong = [this] { std::filesystem::resize_file(sandbox.path("track.data"), kMaxInputBytes + 1); };
    for (const std::function<void()>& change : std::array<std::function<void()>, 2>{tooWide, tooLong}) {
        notices.clear();
        onMessage("Another program has changed", QMessageBox::Yes);
        change();
        ASSERT_TRUE(eventually([this] { return !notices.empty(); }));
        EXPECT_THAT(notices, testing::AllOf(HasSubstr("track.data: error"), testing::Not(HasSubstr("reloaded"))));
        EXPECT_EQ(layout().name, "Mine");
        EXPECT_TRUE(document().isModified());
        EXPECT_TRUE(hasAutosave());
        onMessage(kConflict, QMessageBox::Cancel);
        press("Ctrl+S");
    }
}

TEST_F(Conflicts, SaveAsAsksAboutTheNameThatItWillReallyUse) {
    launchWith(hexagonLap());
    sandbox.write("v1.2.data", kNewerText);
    onFileDialog(sandbox.path("v1.2"));
    onMessage("v1.2.data exists", QMessageBox::Cancel);
    press("Ctrl+Shift+S");
    EXPECT_EQ(sandbox.read("v1.2.data"), kNewerText);
}

TEST_F(Conflicts, ExportWritesTheChosenTypeAndAsksAboutEveryFileThatItReplaces) {
    launchWith(hexagonLap());
    sandbox.write("lap.mtl", "mine");
    sandbox.write("lap-asphalt.png", "mine");
    onFileDialog(sandbox.path("lap.trk"), "Wavefront");
    onMessage("lap-asphalt.png\nlap.mtl", QMessageBox::Cancel);
    exportWith("Ctrl+E");
    EXPECT_EQ(sandbox.read("lap.mtl"), "mine");
    EXPECT_FALSE(std::filesystem::exists(sandbox.path("lap.obj")));

    onFileDialog(sandbox.path("lap.trk"), "Wavefront");
    onMessage("lap.mtl", QMessageBox::Yes);
    exportWith("Ctrl+E");
    EXPECT_THAT(sandbox.read("lap.obj"), HasSubstr("mtllib lap.mtl"));
    EXPECT_THAT(sandbox.read("lap.mtl"), HasSubstr("newmtl"));
    EXPECT_FALSE(std::filesystem::exists(sandbox.path("lap.trk")));
}

TEST_F(Conflicts, ATrackWhoseNameIsNotUtf8IsOpenedWatchedAndSavedUnderThatName) {
    const std::filesystem::path path = sandbox.path("caf\xE9/caf\xE9.data");
    makeFolderFor(path);
    saveFile(path, formatData(hexagonLap()));
    launch(path);
    ASSERT_EQ(layout().corners, hexagonLap().corners);
    renameTrack();
    press("Ctrl+S");
    EXPECT_EQ(readData(path).layout.name, "Mine");

    saveFile(path, kNewerText);
    QEvent comingBack(QEvent::WindowActivate);
    QCoreApplication::sendEvent(&window(), &comingBack);
    EXPECT_TRUE(eventually([this] { return layout().name == "Newer"; }));
}

} // namespace
} // namespace camber::editor
