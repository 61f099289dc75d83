#include "game/app/game/game_window.hpp"

#include "game/app/library/library.hpp"
#include "game/view/input/key_layout.hpp"
#include "game/view/play/game.hpp"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QIcon>
#include <QShortcut>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace camber {
namespace {

struct Choice {
    const char* name;
    const char* hint;
};

/// In the order of Handling.
constexpr std::array<Choice, 3> kHandlingChoices = {
    {{"Simulation", "Tyres, gears and weight: brake before the bend"},
     {"Arcade", "Turns where you point it; the handbrake swings it round"},
     {"Drifter", "One long flat slide; for tracks with no jump or loop"}}};

/// A race that the menu offers. To offer another, add a row.
struct RaceChoice {
    const char* name = "";
    const char* hint = ""; ///< KEYS1 and KEYS2 stand for the players' keys.
    RaceMode mode = RaceMode::TimeTrial;
    int players = 1;
    bool robot = false; ///< As in DriveOptions.
};

constexpr std::array kRaceChoices = std::to_array<RaceChoice>({
    {.name = "Time trial", .hint = "One player, against the ghost of the best lap"},
    {.name = "Watch the robot", .hint = "The robot drives a time trial", .robot = true},
    {.name = "Two players", .hint = "A duel: KEYS1 against KEYS2", .mode = RaceMode::Duel, .players = 2},
    {.name = "Against the robot", .hint = "A duel for one player", .mode = RaceMode::Duel, .players = 2, .robot = true},
    {.name = "Race", .hint = "One player, from the back of a grid of robots", .mode = RaceMode::Laps},
    {.name = "Race for two",
     .hint = "A split screen: KEYS1 above and KEYS2 below",
     .mode = RaceMode::Laps,
     .players = 2},
    {.name = "Watch a race", .hint = "The robots race each other", .mode = RaceMode::Laps, .robot = true},
});

/// Of the rows for these players, the one of the kind that is named, or else the first.
std::size_t raceChoiceOf(const GameSettings& settings) {
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < kRaceChoices.size(); ++row) {
        const RaceChoice& race = kRaceChoices[row];
        if (race.players == settings.players && race.robot == settings.robot &&
            (!found || infoOf(race.mode).name == settings.mode)) {
            found = row;
        }
    }
    return found.value_or(0);
}

/// In the order of Drive.
constexpr std::array<const char*, 3> kDriveWords = {"front-wheel drive", "rear-wheel drive", "four-wheel drive"};

std::size_t stepped(std::size_t index, int step, std::size_t count) {
    return (index + count + step) % count;
}

std::size_t indexOf(const std::vector<std::filesystem::path>& files, const std::filesystem::path& file) {
    return std::find(files.begin(), files.end(), file) - files.begin();
}

MenuCard cardOf(const Track& track) {
    return {QString::fromStdString(track.name),
            QString("%1 km%2").arg(track.length() / 1000.0, 0, 'f', 1).arg(track.closed ? "" : ", open"),
            TrackPlan(track, PauseMenu::kPlanBox)};
}

void printWarning(const Warning& warning) {
    fmt::print(stderr, "{}\n", describe(warning, "camber-game"));
}

} // namespace

GameWindow::GameWindow(Launch launch)
    : launch_(std::move(launch)), view_(new TrackView(this)), menu_(new PauseMenu(view_)),
      controls_(new ControlsPage(view_->devices(), launch_.controlsFile, menu_)) {
    // The view fills the window, and the menu the view.
    for (QWidget* layer : std::array<QWidget*, 2>{view_, menu_}) {
        QLayout* layout = new QHBoxLayout(layer->parentWidget());
        layout->setContentsMargins({});
        layout->addWidget(layer);
    }
    setWindowIcon(QIcon(":/camber/camber-game.png"));
    setMinimumSize(480, 300);
    resize(1280, 720);

    connect(view_, &TrackView::escapePressed, this, &GameWindow::openMenu);
    connect(view_, &TrackView::gamepadPressed, menu_, &PauseMenu::press);
    connect(view_, &TrackView::warned, this, printWarning);
    connect(menu_, &PauseMenu::dismissed, this, &GameWindow::closeMenu);
    connect(menu_, &PauseMenu::cardChosen, this,
            [this](std::size_t card) { choose([&](GameSettings& settings) { settings.track = tracks_[card]; }); });
    connect(controls_, &ControlsPage::closed, this, &GameWindow::fillMenu);
    new QShortcut(Qt::Key_F11, this, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    if (const std::optional<Warning> warning = view_->loadControls(launch_.controlsFile)) {
        printWarning(*warning);
    }
    view_->setSoundOn(launch_.settings.sound);
    view_->setOverlay(Overlay::RacingLine, launch_.settings.racingLine);
    startRace(launch_.settings);
    if (launch_.opensOnMenu) {
        openMenu();
    }
}

void GameWindow::keyPressEvent(QKeyEvent* event) {
    if (isQuitKey(*event)) {
        close();
    }
}

void GameWindow::startRace(const GameSettings& settings) {
    DriveOptions options = launch_.options;
    options.car = settings.car;
    options.handling = settings.handling;
    const RaceChoice& race = kRaceChoices[raceChoiceOf(settings)];
    options.mode = race.mode;
    options.players = race.players;
    options.robot = race.robot;
    if (race.mode == RaceMode::Laps) {
        options.opponents = std::max(settings.cars - race.players, 0);
        options.laps = settings.laps;
        options.skill = settings.skill;
        options.opponentCars = settings.mixedCars ? bundledCars() : std::vector<std::filesystem::path>();
    }
    const std::shared_ptr<const Track> track =
        settings.track == launch_.settings.track ? launch_.track : loadTrack(settings.track);
    view_->drive(track, options);
    launch_.track = track;
    setWindowTitle(QString::fromStdString(track->name) + " - Camber");
}

void GameWindow::openMenu() {
    view_->setPaused(true);
    if (tracks_.empty()) {
        listChoices();
    }
    fillMenu();
    menu_->open();
}

void GameWindow::closeMenu() {
    if (std::exchange(launch_.opensOnMenu, false)) {
        choose([](GameSettings&) {});
    }
    menu_->hide();
    menu_->setProblem({});
    view_->setPaused(false);
}

void GameWindow::listChoices() {
    for (const std::filesystem::path& file : bundledTracks()) {
        try {
            cards_.push_back(cardOf(*loadTrack(file)));
            tracks_.push_back(file);
        } catch (const Error& error) {
            menu_->setProblem(QString::fromStdString(describe(error)));
        }
    }
    cars_ = bundledCars();
    if (indexOf(cars_, launch_.settings.car) == cars_.size()) {
        cars_.push_back(launch_.settings.car);
    }
}

std::function<void(int)> GameWindow::choice(const std::function<void(GameSettings&, int step)>& change) {
    return [this, change](int step) { choose([&](GameSettings& settings) { change(settings, step); }); };
}

std::vector<MenuRow> GameWindow::lapRaceRows() {
    const GameSettings& now = launch_.settings;
    std::vector<MenuRow> rows = {
        {"Cars", QString::number(std::max(now.cars, now.players)), "On the grid, with yours",
         choice([](GameSettings& next, int step) {
             next.cars = std::clamp(std::max(next.cars, next.players) + step, next.players, kMostCars);
         })},
        {"Laps", QString::number(now.laps), launch_.track->closed ? "" : "This track is open, so it is driven once",
         choice([](GameSettings& next, int step) { next.laps = std::clamp(next.laps + step, 1, kMostLaps); })},
        {"Skill", QString::number(now.skill), "The best robot's: 0 is a beginner, and 1 drives at the car's limit",
         choice([](GameSettings& next, int step) {
             next.skill = std::clamp((std::round(10.0 * next.skill) + step) / 10.0, 0.0, 1.0);
         })},
        {"Rivals", now.mixedCars ? "Mixed cars" : "Your car", "What the robots drive",
         choice([](GameSettings& next, int) { next.mixedCars = !next.mixedCars; })}};
    for (MenuRow& row : rows) {
        row.isAside = true;
    }
    return rows;
}

std::vector<MenuRow> GameWindow::choiceRows() {
    const GameSettings& now = launch_.settings;
    const CarSpec& car = view_->game()->session().carSpec();
    const std::size_t handling = static_cast<std::size_t>(now.handling);
    const std::size_t race = raceChoiceOf(now);
    const ControlLabels keys(view_->devices().bindings());
    std::vector<MenuRow> rows = {
        {"Track", QString::fromStdString(launch_.track->name), "Or click a plan below",
         choice([this](GameSettings& next, int step) {
             next.track = tracks_[stepped(indexOf(tracks_, next.track), step, tracks_.size())];
         })},
        {"Car", QString::fromStdString(car.name),
         QString("%1 kg, %2").arg(qRound(car.body.mass)).arg(kDriveWords[static_cast<std::size_t>(car.gearbox.drive)]),
         choice([this](GameSettings& next, int step) {
             next.car = cars_[stepped(indexOf(cars_, next.car), step, cars_.size())];
         })},
        {"Handling", kHandlingChoices[handling].name, kHandlingChoices[handling].hint,
         choice([handling](GameSettings& next, int step) {
             next.handling = static_cast<Handling>(stepped(handling, step, kHandlingChoices.size()));
         })},
        {"Mode", kRaceChoices[race].name,
         QString(kRaceChoices[race].hint)
             .replace("KEYS1", keys.drivingKeys(0).join(' '))
             .replace("KEYS2", keys.drivingKeys(1).join(' ')),
         choice([race](GameSettings& next, int step) {
             const RaceChoice& chosen = kRaceChoices[stepped(race, step, kRaceChoices.size())];
             next.players = chosen.players;
             next.robot = chosen.robot;
             next.mode = infoOf(chosen.mode).name;
         })}};
    if (kRaceChoices[race].mode == RaceMode::Laps) {
        std::ranges::move(lapRaceRows(), std::back_inserter(rows));
    }
    rows.push_back(
        {"Sound", now.sound ? "On" : "Off", {}, choice([](GameSettings& next, int) { next.sound = !next.sound; })});
    const bool showsLine = view_->showsOverlay(Overlay::RacingLine);
    rows.push_back({"Racing line", showsLine ? "On" : "Off", "On the road ahead: brake where it is red",
                    choice([this, showsLine](GameSettings& next, int) {
                        next.racingLine = !showsLine;
                        view_->setOverlay(Overlay::RacingLine, next.racingLine);
                    })});
    return rows;
}

void GameWindow::fillMenu() {
    const std::size_t card = indexOf(tracks_, launch_.settings.track);
    if (card == tracks_.size()) {
        tracks_.push_back(launch_.settings.track);
        cards_.push_back(cardOf(*launch_.track));
    }
    menu_->setCards(cards_, card);

    std::vector<MenuRow> rows = choiceRows();
    rows.insert(rows.begin(),
                {view_->game()->session().seconds() > 0.0 ? "Resume" : "Start", {}, "Esc does the same", [this](int) {
                     closeMenu();
                 }});
    rows.push_back({"Controls", {}, "Keys, gamepads, wheels and the gearbox", [this](int) { controls_->open(); }});
    rows.push_back({"Open a track file", {}, "A .trk or a .data file", [this](int) { openTrackFile(); }});
    rows.push_back({"Restart", {}, "Back to the grid", [this](int) {
                        closeMenu();
                        view_->restart();
                    }});
    rows.push_back({"Quit", {}, "Ctrl+Q quits at any time", [this](int) { close(); }});
    menu_->setRows(std::move(rows));
}

void GameWindow::choose(const std::function<void(GameSettings&)>& change) {
    GameSettings settings = launch_.settings;
    change(settings);
    try {
        menu_->setProblem({});
        if (settings.sound != launch_.settings.sound) {
            view_->setSoundOn(settings.sound);
        } else if (settings != launch_.settings && settings.racingLine == launch_.settings.racingLine) {
            startRace(settings);
            menu_->setProblem(view_->game()->hud().notice());
        }
        launch_.settings = settings;
        settings.track = nameToStore(settings.track);
        settings.car = nameToStore(settings.car);
        writeGameSettings(settings, launch_.settingsFile);
    } catch (const Error& error) {
        menu_->setProblem(QString::fromStdString(describe(error, settings.track.string())));
    }
    fillMenu();
}

void GameWindow::openTrackFile() {
    const QString file = QFileDialog::getOpenFileName(this, "Open a track", {}, "Camber tracks (*.trk *.data)");
    if (!file.isEmpty()) {
        choose([&](GameSettings& settings) { settings.track = file.toStdString(); });
    }
    activateWindow();
}

} // namespace camber
