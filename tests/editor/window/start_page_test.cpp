#include "editor/app/start_page.hpp"
#include "editor/views/track_card.hpp"
#include "tests/editor/window/editor_window.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QScrollBar>

namespace camber::editor {
namespace {

class Start : public EditorWindow {
protected:
    Start() { staysOnStartPage = true; }

    [[nodiscard]] StartPage& page() const { return named<StartPage>(); }
    [[nodiscard]] bool isEditing() const {
        return !page().isVisible() && plan().isVisible() && named<QDockWidget>("inspector").isVisible();
    }
};

TEST_F(Start, DrawingIsOneKeyOrOneClickAway) {
    launch();
    for (const char* key : {"Return", "D", "Esc"}) {
        ASSERT_TRUE(page().isVisible());
        press(key);
        EXPECT_TRUE(isEditing()) << key;
        choose("Start Page");
    }
    click(named<QWidget>("Draw a Track"), {8, 8});
    click(plan(), {100, 100});
    EXPECT_EQ(layout().corners.size(), 1U);
}

TEST_F(Start, RecentTracksAndSamplesArePicturedAndOpenWithAClick) {
    for (const char* name : {"gone.data", "spoilt.data", "quay.data"}) {
        launch(sandbox.write(name, formatData(hexagonLap())));
        EXPECT_TRUE(isEditing());
        window().close();
    }
    std::filesystem::remove(sandbox.path("gone.data"));
    sandbox.write("spoilt.data", "0 0\n1 oops\n");
    launch();
    EXPECT_EQ(page().findChild<TrackCard*>("gone"), nullptr);
    ASSERT_TRUE(eventually([this] { return !named<TrackCard>("First Lap").caption().isEmpty(); }));
    EXPECT_EQ(named<TrackCard>("spoilt").caption(), "Cannot be read");
    const QImage picture = named<TrackCard>("quay").grab().toImage();
    int asphalt = 0;
    for (int x = 0; x < picture.width(); ++x) {
        asphalt += picture.pixelColor(x, picture.height() / 3) == theme().asphalt ? 1 : 0;
    }
    EXPECT_GT(asphalt, 2);
    window().resize(1366, 700);
    EXPECT_TRUE(eventually([this] { return page().width() == 1366 && page().verticalScrollBar()->maximum() == 0; }));

    click(named<TrackCard>("quay"), {20, 20});
    EXPECT_TRUE(isEditing());
    EXPECT_EQ(layout(), hexagonLap());
    choose("Start Page");
    QApplication::processEvents();
    click(named<TrackCard>("First Lap"), {20, 20});
    EXPECT_EQ(layout().name, "First Lap");
}

TEST_F(Start, ItShowsNoticesAndLosesNeitherPanelsNorWork) {
    sandbox.write("camber/editor.json", "{");
    launch();
    EXPECT_THAT(named<QLabel>("notice").text().toStdString(), HasSubstr("settings are damaged"));
    window().close();
    launchWith(hexagonLap());
    EXPECT_TRUE(isEditing());
    raiseAll();
    choose("Start Page");
    onMessage("Save the changes", QMessageBox::Cancel);
    press("Return");
    press("Esc");
    EXPECT_TRUE(isEditing());
    EXPECT_TRUE(document().isModified());
}

} // namespace
} // namespace camber::editor
