#include "smoother/simulators/export_targets.hpp"
#include "tests/editor/window/editor_window.hpp"
#include "trackformat/files.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QToolButton>

namespace camber::editor {
namespace {

using Exports = EditorWindow;

TEST_F(Exports, TheDialogListsEveryFormatAndStartsOnTheLastOne) {
    launchWith(hexagonLap());
    onFileDialog(sandbox.path("line.trk"), "Racing line");
    exportWith("Ctrl+E");
    EXPECT_THAT(sandbox.read("line.csv"), testing::StartsWith("distance_m,x_m,y_m,z_m,speed_m_s\n"));

    onDialog([](QWidget& dialog) {
        const QComboBox* types = dialog.findChild<QComboBox*>("fileTypeCombo");
        for (const ExportTarget& target : exportTargets()) {
            EXPECT_EQ(types->findText(std::string(target.title).c_str(), Qt::MatchStartsWith) >= 0,
                      target.format.has_value())
                << target.title;
        }
        EXPECT_EQ(types->currentText().toStdString(), "Racing line (*.csv)");
        dialog.close();
    });
    exportWith("Ctrl+E");
}

TEST_F(Exports, AFolderIsTheSmoothersAndOneKeyWritesItAgainInALaterRun) {
    launchWith(hexagonLap());
    std::filesystem::create_directory(sandbox.path("tracks"));
    onMessage("export it as a folder", QMessageBox::Yes);
    onFileDialog(sandbox.path("tracks"));
    onMessage("looks for the folder in steamapps/common/assettocorsa/content/tracks", QMessageBox::Ok);
    choose("Export for Assetto Corsa");
    awaitExport();
    const test::Outcome same =
        sandbox.shell("smoother track.data track --to assetto-corsa && diff -r track tracks/track");
    EXPECT_EQ(same.status, 0) << same.out;

    raiseAll();
    exportWith("F9"); // With no question, and no warning that has been shown.
    const std::string raised = sandbox.read("tracks/track/track.kn5");
    EXPECT_FALSE(raised == sandbox.read("track/track.kn5"));

    onMessage("Save the changes", QMessageBox::Discard);
    ASSERT_TRUE(window().close());
    launch(sandbox.path("track.data"));
    onMessage("no pit lane", QMessageBox::Ok);
    exportWith("F9");
    EXPECT_TRUE(sandbox.read("tracks/track/track.kn5") == sandbox.read("track/track.kn5"));
}

TEST_F(Exports, ATrackWithNoNameAndNoFileIsNamedForTheGame) {
    launch();
    document().reset(hexagonLap());
    onDialog([](QWidget& dialog) { dialog.close(); });
    choose("Export for SuperTuxKart");
    EXPECT_EQ(layout().name, "");

    onDialog([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>()->setText(" Heron  Park ");
        dynamic_cast<QDialog&>(dialog).accept();
    });
    onMessage("export it as a folder", QMessageBox::Yes);
    onFileDialog(sandbox.path(""));
    onMessage("Exported", QMessageBox::Ok);
    choose("Export for Assetto Corsa");
    awaitExport();
    EXPECT_EQ(layout().name, "Heron Park");
    EXPECT_THAT(sandbox.read("heron_park/ui/ui_track.json"), HasSubstr("Heron Park"));
}

TEST_F(Exports, AnotherTrackIsNotExportedOverTheLast) {
    launchWith(hexagonLap());
    onFileDialog(sandbox.path("one.svg"));
    exportWith("F9");
    const std::string first = sandbox.read("one.svg");

    onFileDialog(sandbox.write("other.data", "0 0\n300 0\n300 200\n0 200\n"));
    press("Ctrl+O");
    onFileDialog(sandbox.path("two"));
    exportWith("F9");
    EXPECT_EQ(sandbox.read("one.svg"), first);
    EXPECT_THAT(sandbox.read("two.svg"), HasSubstr("<svg"));
}

TEST_F(Exports, TheWindowCarriesOnMeanwhileAndStoppingLeavesTheOldFile) {
    launchWith(hexagonLap());
    onFileDialog(sandbox.path("lap.trk"));
    exportWith("Ctrl+E");
    const std::string first = sandbox.read("lap.trk");
    EXPECT_EQ(named<QWidget>("export").findChild<QProgressBar*>()->value(), 100);

    sandbox.write("lap.trk", "old");
    choose("Export Again");
    ASSERT_TRUE(named<QWidget>("export").isVisible());
    named<QToolButton>("stop export").click();
    awaitExport();
    EXPECT_EQ(sandbox.read("lap.trk"), "old");
    EXPECT_EQ(sandbox.shell("ls *.part").out, "");

    choose("Export Again");
    raiseAll();
    awaitExport();
    ASSERT_TRUE(document().isModified());
    EXPECT_TRUE(sandbox.read("lap.trk") == first) << "it holds the track as it was when asked";
}

TEST_F(Exports, WhatTheGameCannotHoldIsNamed) {
    launch(test::sourcePath("tests/cases/loop.data"));
    onMessage("zip file", QMessageBox::No);
    onFileDialog(sandbox.path("loop"));
    onMessage("cannot hold the loop", QMessageBox::Ok);
    choose("Export for Assetto Corsa");
    awaitExport();
    EXPECT_FALSE(std::filesystem::exists(sandbox.path("loop.zip")));
}

} // namespace
} // namespace camber::editor
