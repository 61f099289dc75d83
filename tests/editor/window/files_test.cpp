#include "tests/editor/window/editor_window.hpp"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>

#include <csignal>

namespace camber::editor {
namespace {

class Files : public EditorWindow {
protected:
    [[nodiscard]] QStringList autosaves(const char* pattern) const {
        return QDir(sandbox.path("camber/autosave")).entryList({pattern});
    }
};

TEST_F(Files, ABadFileGetsTheSmoothersMessageAndTheOpenTrackStays) {
    launchWith(hexagonLap());
    const std::filesystem::path bad = sandbox.write("bad.data", "0 0 0\n100 zero 0\n50 0 80\n");
    const std::string message = sandbox.run("smoother", {bad, "out.trk"}).err;
    ASSERT_THAT(message, HasSubstr("bad.data:2: error: "));
    onFileDialog(bad);
    onMessage(message.substr(0, message.find('\n')), QMessageBox::Ok);
    press("Ctrl+O");
    EXPECT_EQ(layout().corners, hexagonLap().corners);
    EXPECT_THAT(window().windowTitle().toStdString(), HasSubstr("track.data"));
}

TEST_F(Files, ClosingAsksAboutUnsavedWorkAndRemembersTheLayout) {
    launchWith(hexagonLap());
    raiseAll();
    choose("Problems");
    choose("Dark");
    onMessage("Save the changes to track.data?", QMessageBox::Cancel);
    press("Ctrl+Q");
    ASSERT_TRUE(window().isVisible());
    onMessage("Save the changes", QMessageBox::Save);
    EXPECT_TRUE(window().close());
    EXPECT_EQ(readData(sandbox.path("track.data")).layout.corners[0].position.y, 1.0);
    EXPECT_EQ(readSettings(sandbox.path("camber/editor.json")).recentFiles,
              QStringList{sandbox.path("track.data").c_str()});

    applyAppearance(Appearance::Light);
    launch();
    EXPECT_FALSE(named<QDockWidget>("problems").isVisible());
    EXPECT_LT(theme().paper.lightnessF(), 0.2F);
}

TEST_F(Files, WorkIsOfferedBackAfterAKill) {
    const std::filesystem::path path = sandbox.write("track.data", formatData(hexagonLap()));
    const auto editUntilKilled = [&] {
        Document document;
        TrackFile file(document);
        Autosave autosave(document, file, sandbox.path("camber/autosave").c_str());
        file.open(path);
        document.edit("Rename", [](EditState& state) { state.layout.name = "Unsaved"; });
        autosave.write();
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(editUntilKilled(), testing::KilledBySignal(SIGKILL), "");

    onMessage("unsaved work on " + path.string(), QMessageBox::Cancel);
    launch();
    EXPECT_TRUE(layout().corners.empty());
    onMessage("6 corners", QMessageBox::Yes);
    launch();
    EXPECT_TRUE(window().isWindowModified());
    press("Ctrl+S");
    EXPECT_EQ(readData(path).layout.name, "Unsaved");
    EXPECT_TRUE(autosaves("*.data").empty());
}

TEST_F(Files, DamagedSettingsAndAutosavesDoNotStopAStart) {
    sandbox.write("camber/editor.json", R"({"window_state": "AAAA)");
    sandbox.write("camber/autosave/old.data", std::string(40, '\0'));
    onMessage("autosave is damaged", QMessageBox::Ok);
    launchWith(hexagonLap());
    EXPECT_EQ(layout().corners.size(), 6U);
    EXPECT_EQ(autosaves("old.*"), QStringList{"old.data.damaged"});
}

TEST_F(Files, AChangeOnDiskIsReloadedUnlessThereIsUnsavedWork) {
    launchWith(hexagonLap());
    sandbox.write("track.data", "0 0\n200 0\n0 200\n");
    ASSERT_TRUE(eventually([this] { return layout().corners.size() == 3; }));
    raiseAll();
    bool asked = false;
    onDialog([&](QWidget& question) { asked = question.close(); });
    sandbox.write("track.data", "0 0\n");
    ASSERT_TRUE(eventually([&] { return asked; }));
    EXPECT_EQ(layout().corners.at(2).position.y, 1.0);
}

TEST_F(Files, AnExportThatCamberCouldNotReadBackIsWrittenWithAWarning) {
    // A cheap way to such a file: a plan has three shapes a span, and the importer takes 100,000.
    Layout zigzag = {.closed = false, .level = 0};
    for (int index = 0; index < 34'000; ++index) {
        zigzag.corners.push_back({.position = {5.0 * index, 0.0, 0.1 * (index % 2)}});
    }
    launchWith(zigzag);
    onFileDialog(sandbox.path("plan.svg"));
    onMessage("plan.svg: warning: Camber will not open this file again", QMessageBox::Ok);
    exportWith("Ctrl+E");
    EXPECT_TRUE(std::filesystem::exists(sandbox.path("plan.svg")));
}

TEST_F(Files, ADroppedDrawingIsImportedWithTheChosenPath) {
    launch();
    const std::filesystem::path drawing = sandbox.write("two.svg", R"(<svg xmlns="http://www.w3.org/2000/svg">
        <circle id="big" r="400"/><circle id="small" r="100"/></svg>)");
    onDialog([](QWidget& dialog) {
        QComboBox* path = dialog.findChild<QComboBox*>("Path");
        awaitImport(dialog);
        QTest::keyClick(path, Qt::Key_Down);
        awaitImport(dialog);
        EXPECT_THAT(path->currentText().toStdString(), HasSubstr("small"));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    drop(drawing);
    ASSERT_TRUE(eventually([this] { return document().road().exists(); }));
    EXPECT_NEAR(document().road().track().length(), 628.0, 10.0);
    EXPECT_EQ(layout().ground, "land");
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, ADroppedTextFileIsImportedOnlyIfItHoldsARecording) {
    launch();
    drop(sandbox.write("corners.txt", "width: 7\n0 0\n200 0\n0 200\n"));
    ASSERT_TRUE(eventually([this] { return layout().width == 7.0; }));
    onDialog([](QWidget& dialog) { awaitImport(dialog).click(); });
    drop(sandbox.write("log.txt", "$GPGLL,6000.0,N,00700.0,E\n$GPGLL,6000.2,N,00700.0,E\n"));
    ASSERT_TRUE(eventually([this] { return layout().location.has_value(); }));
    EXPECT_NEAR(layout().location->latitude, 60.0, 1e-9);
}

TEST_F(Files, TheProgramExplainsItsCommandLine) {
    EXPECT_THAT(sandbox.run("camber-editor", {"--help"}).out, HasSubstr("Examples"));
    const test::Outcome wrong = sandbox.run("camber-editor", {"one.data", "two.data"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, testing::StartsWith("camber-editor: error: "));
}

} // namespace
} // namespace camber::editor
