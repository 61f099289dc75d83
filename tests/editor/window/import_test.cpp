#include "tests/editor/window/editor_window.hpp"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include <cmath>
#include <numbers>

namespace camber::editor {
namespace {

class Importing : public EditorWindow {
protected:
    /// Circles about the origin, one after the other, with these radii.
    std::filesystem::path writeCircles(const char* name, std::initializer_list<double> radii) {
        QString text = "east,north\n";
        for (const double radius : radii) {
            for (int step = 0; step < 100; ++step) {
                const double angle = step * std::numbers::pi / 50.0;
                text += QString("%1,%2\n").arg(radius * std::cos(angle)).arg(radius * std::sin(angle));
            }
        }
        return sandbox.write(name, text.toStdString());
    }

    void onImportChooseFile(const char* field, const std::filesystem::path& file) {
        onDialog([field](QWidget& dialog) {
            awaitImport(dialog);
            // The file dialog can be answered only once this reply has ended.
            QComboBox* choice = dialog.findChild<QComboBox*>(field);
            QMetaObject::invokeMethod(
                choice, [choice] { QTest::keyClick(choice, Qt::Key_End); }, Qt::QueuedConnection);
        });
        onFileDialog(file);
    }
};

TEST_F(Importing, ShowsTheLapsTheirAverageAndTheProblemsAndTakesOneLap) {
    launch();
    onDialog([](QWidget& dialog) {
        const QLabel& notes = *dialog.findChild<QLabel*>("notes");
        const QListWidget& problems = *dialog.findChild<QListWidget*>("problems");
        QComboBox* lap = dialog.findChild<QComboBox*>("Lap");
        awaitImport(dialog);
        EXPECT_EQ(lap->currentText(), "The average of all 3");
        EXPECT_THAT(notes.text().toStdString(), testing::HasSubstr("The laps scatter by"));
        EXPECT_THAT(problems.item(0)->text().toStdString(), testing::HasSubstr("recording is poor"));
        QTest::keyClick(lap, Qt::Key_End);
        QPushButton& accept = awaitImport(dialog);
        EXPECT_THAT(lap->currentText().toStdString(), testing::StartsWith("Lap 3"));
        EXPECT_EQ(problems.item(0)->text(), "None found");
        accept.click();
    });
    drop(writeCircles("day.csv", {200.0, 207.0, 214.0}));
    ASSERT_TRUE(eventually([this] { return document().road().exists(); }));
    EXPECT_NEAR(document().road().track().length(), 2.0 * std::numbers::pi * 214.0, 10.0);
}

TEST_F(Importing, TakesTheOtherEdgeAndAnElevationFile) {
    launch();
    onImportChooseFile("Other edge", writeCircles("outer.csv", {209.0}));
    onImportChooseFile("Elevation",
                       sandbox.write("maps/plain.asc", "ncols 3\nnrows 3\nxllcenter -1000\nyllcenter -1000\n"
                                                       "cellsize 1000\n70 70 70\n70 70 70\n70 70 70\n"));
    onDialog([](QWidget& dialog) { awaitImport(dialog).click(); });
    drop(writeCircles("inner.csv", {200.0}));
    ASSERT_TRUE(eventually([this] { return document().road().land() != nullptr; }));
    EXPECT_NEAR(layout().width, 9.0, 0.2);
    EXPECT_NEAR(document().road().track().length(), 2.0 * std::numbers::pi * 204.5, 5.0);
    EXPECT_NEAR(layout().corners.front().position.y, 70.0, 1.0);
    EXPECT_THAT(layout().ground, testing::EndsWith("maps/plain.asc"));
}

} // namespace
} // namespace camber::editor
