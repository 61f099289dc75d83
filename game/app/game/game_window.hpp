#pragma once

#include "game/app/game/controls_page.hpp"
#include "game/app/game/menu.hpp"
#include "game/app/game/settings.hpp"
#include "game/view/track_view.hpp"

namespace camber {

/// What the game starts with.
struct Launch {
    GameSettings settings = {};              ///< With the paths of files, as findTrack() and findCar() give them.
    std::shared_ptr<const Track> track = {}; ///< That of the settings.
    DriveOptions options = {};               ///< For all that the settings do not say.
    std::filesystem::path settingsFile = {};
    std::filesystem::path controlsFile = {};
    bool opensOnMenu = false; ///< As the first launch does. Leaving the menu then stores the settings.
};

/// The race, and the pause menu over it. Each choice in the menu takes effect at once, and is remembered.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws Error if the race cannot start.
    explicit GameWindow(Launch launch);

    [[nodiscard]] const TrackView& view() const { return *view_; }
    [[nodiscard]] const PauseMenu& menu() const { return *menu_; }
    [[nodiscard]] const ControlsPage& controlsPage() const { return *controls_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startRace(const GameSettings& settings);
    void openMenu();
    void closeMenu();
    void fillMenu();
    void listChoices();
    [[nodiscard]] std::vector<MenuRow> choiceRows();
    [[nodiscard]] std::vector<MenuRow> lapRaceRows();
    /// What a row does that steps through a setting.
    [[nodiscard]] std::function<void(int)> choice(const std::function<void(GameSettings&, int step)>& change);
    /// Tries the settings as `change` leaves them. If they fail, the menu says why and the old ones stay.
    void choose(const std::function<void(GameSettings&)>& change);
    void openTrackFile();

    Launch launch_;
    TrackView* view_;
    PauseMenu* menu_;
    ControlsPage* controls_;
    std::vector<std::filesystem::path> tracks_;
    std::vector<MenuCard> cards_; ///< One for each of the tracks.
    std::vector<std::filesystem::path> cars_;
};

} // namespace camber
