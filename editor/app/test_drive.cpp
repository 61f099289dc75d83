#include "editor/app/test_drive.hpp"

#include "course/centre_line.hpp"
#include "editor/app/dialogs.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roadside.hpp"
#include "editor/style/icons.hpp"
#include "game/files/car_file.hpp"
#include "game/files/folders.hpp"
#include "game/view/input/controls_file.hpp"
#include "game/view/play/game.hpp"
#include "game/view/track_view.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLayout>
#include <QShortcut>

#include <utility>

namespace camber::editor {

namespace {

/// With a branch selected, a drive starts on the lap this far before it.
constexpr double kRunUpToBranchMetres = 60.0;
/// After this long, the plan says what is being waited for.
constexpr int kUnexplainedWaitMilliseconds = 300;
/// After this long with no edit, the next drive is made ahead of being asked for.
constexpr int kIdleMilliseconds = 500;
// A race against robots.
constexpr int kRivalRobots = 7;
constexpr int kLapsAgainstRobots = 3;

/// In the order of the toolbar's choices.
enum class Field : std::uint8_t { OnePlayer, TwoPlayers, Robots };

std::optional<double> startOfDrive(const BuiltRoad& road, const Selection& selection) {
    if (const BuiltRoad branch = road.roadAt(selection.road()); branch.number() > 0) {
        return wrapDistance(road.track(), distanceNearest(road.track(), branch.centre(0)) - kRunUpToBranchMetres);
    }
    return selection.corners().empty() ? std::nullopt : std::optional(road.distanceOf(selection.corners().front()));
}

} // namespace

TestDrive::TestDrive(Document& document, Review& review, Workspace& workspace, Settings& settings)
    : QToolBar(tr("Drive")), document_(document), review_(review), workspace_(workspace), settings_(settings),
      cars_(bundledCars()), cancel_(new QShortcut(Qt::Key_Escape, &workspace)),
      job_([this](const Error& error) { fail(error); }) {
    setObjectName("drive");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    start_ = addAction(iconOf(Icon::Drive), tr("&Drive"), this, &TestDrive::start);
    start_->setShortcut(tr("Ctrl+R"));
    start_->setToolTip(tr("Drive the track as it is now, from the selected corner or the start (Ctrl+R)"));
    race_ = addAction(iconOf(Icon::Race), tr("Race"), this, [this] {
        playersBeforeRace_ = playersBeforeRace_.value_or(players_->currentIndex());
        players_->setCurrentIndex(static_cast<int>(Field::Robots));
        applyChoices();
        start();
    });
    race_->setToolTip(tr("Race %1 robots over %2 laps").arg(kRivalRobots).arg(kLapsAgainstRobots));
    back_ = addAction(iconOf(Icon::Back), tr("Back to Editing (Esc)"), this, &TestDrive::stop);
    back_->setVisible(false);
    cancel_->setEnabled(false);
    connect(cancel_, &QShortcut::activated, this, &TestDrive::stop);
    waitNotice_.setSingleShot(true);
    connect(&waitNotice_, &QTimer::timeout, this,
            [this] { emit document_.notice(tr("Getting ready to drive… Esc cancels")); });
    connect(&document, &Document::fullRoadBuilt, this, [this] {
        if (isPreparing()) {
            prepareGame();
        }
    });
    connect(&document, &Document::layoutChanged, this, [this] {
        if (isPreparing() && !isDriving()) {
            stop();
        }
        setPreparing(false);
        forgetGame();
    });
    idle_.setSingleShot(true);
    idle_.setInterval(kIdleMilliseconds);
    connect(&idle_, &QTimer::timeout, this, &TestDrive::prepareAhead);
    connect(&document, &Document::changed, &idle_, qOverload<>(&QTimer::start));

    QStringList carNames;
    for (const std::filesystem::path& car : cars_) {
        carNames.append(capitalised(car.stem().string()));
    }
    const auto lastCar = std::find_if(cars_.begin(), cars_.end(), [&](const std::filesystem::path& car) {
        return pathText(car.filename()) == settings.car;
    });
    car_ = addChoice(tr("Car"), carNames, lastCar == cars_.end() ? 0 : static_cast<int>(lastCar - cars_.begin()));
    handling_ = addChoice(tr("Handling"), choicesOf(kHandlingNames), static_cast<int>(settings.handling));
    players_ = addChoice(tr("Players"), {tr("1 player"), tr("2 players"), tr("Race robots")},
                         settings.racesRobots ? static_cast<int>(Field::Robots) : settings.players - 1);
    connect(players_, &QComboBox::activated, this, [this] { playersBeforeRace_.reset(); });
    players_->setToolTip(tr("Drive alone, duel with a friend, or race %1 robots over %2 laps")
                             .arg(kRivalRobots)
                             .arg(kLapsAgainstRobots));
    handling_->setToolTip(tr("How the car handles: with real tyres and weight, as in an arcade, or in one long slide"));
    applyChoices();

    if (const TrackView* view = workspace.scene().view()) {
        connect(view, &TrackView::escapePressed, this, &TestDrive::stop);
    }
}

bool TestDrive::isDriving() const {
    return back_->isVisible();
}

bool TestDrive::isPreparing() const {
    return cancel_->isEnabled();
}

void TestDrive::start() {
    if (!isDriving()) {
        workspace_.setFocus(); // Enters what was being typed into a field.
    }
    if (workspace_.scene().view() == nullptr) {
        emit document_.notice(capitalised(workspace_.scene().problem().toStdString()));
        return;
    }
    if (document_.layout().corners.size() < 2) {
        emit document_.notice(tr("There is no road to drive yet; click a few corners first"));
        return;
    }
    setPreparing(true);
    prepareGame();
}

void TestDrive::prepareGame() {
    if (!document_.hasFullRoad()) {
        return;
    }
    const BuiltRoad& road = document_.road();
    if (!road.exists()) {
        return fail(*road.error());
    }
    DriveOptions options = options_;
    options.startDistance = settings_.racesRobots ? std::nullopt : startOfDrive(road, document_.selection());
    if (next_.track == road.sharedTrack() && next_.startDistance == options.startDistance) {
        return beginIfReady();
    }
    next_ = {road.sharedTrack(), options.startDistance};
    job_.start([this, track = next_.track, options,
                landscape = workspace_.scene().view()->landscape()](const std::atomic<bool>&) {
        return [this, game = std::make_shared<Game>(track, options, landscape)] {
            next_.game = game;
            beginIfReady();
        };
    });
}

void TestDrive::prepareAhead() {
    // Only on land is the wait worth saving, and there the 3D view must have made the landscape first.
    const TrackView* view = workspace_.scene().view();
    if (view == nullptr || !view->isVisible() || isDriving() || !document_.hasFullRoad() || !document_.land()) {
        return;
    }
    if (view->landscape() && view->landscape()->track() == document_.road().sharedTrack()) {
        prepareGame();
    } else {
        idle_.start();
    }
}

void TestDrive::forgetGame() {
    job_.cancel();
    next_ = {};
    idle_.start();
}

void TestDrive::beginIfReady() {
    if (!isPreparing() || !next_.game) {
        return;
    }
    setPreparing(false);
    // The user has turned to something else meanwhile.
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    TrackView& view = *workspace_.scene().view();
    // The game may have changed them since the last drive.
    if (const std::optional<Warning> warning = view.loadControls(userSettingsFolder() / kControlsFileName)) {
        emit document_.notice(capitalised(warning->message));
    }
    view.drive(std::exchange(next_, {}).game);
    showDriving(true);
}

void TestDrive::setPreparing(bool preparing) {
    if (isPreparing() && !waitNotice_.isActive()) {
        emit document_.notice({});
    }
    cancel_->setEnabled(preparing);
    preparing ? waitNotice_.start(kUnexplainedWaitMilliseconds) : waitNotice_.stop();
}

void TestDrive::fail(const Error& error) {
    next_ = {};
    if (isPreparing()) {
        stop();
        emit document_.notice(capitalised(error.what()));
    }
}

void TestDrive::stop() {
    setPreparing(false);
    if (isDriving()) {
        TrackView* view = workspace_.scene().view();
        workspace_.plan().showDrive(view->record());
        view->stopDriving();
        showDriving(false);
        idle_.start();
        workspace_.scene().syncWithDocument();
        workspace_.setFocus();
        if (!workspace_.plan().drive().falls.empty() && document_.layout().walls == Walls::None) {
            emit document_.notice(tr("Crosses mark your falls. The track's Walls, in the inspector, keep a car on."));
        }
    }
    if (const std::optional<int> players = std::exchange(playersBeforeRace_, std::nullopt)) {
        players_->setCurrentIndex(*players);
        applyChoices();
    }
}

QComboBox* TestDrive::addChoice(const QString& name, const QStringList& choices, int chosen) {
    QComboBox* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setToolTip(name);
    choice->setAccessibleName(name);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->addItems(choices);
    choice->setCurrentIndex(chosen);
    addWidget(choice);
    connect(choice, &QComboBox::activated, this, &TestDrive::applyChoices);
    return choice;
}

void TestDrive::applyChoices() {
    const Field field = static_cast<Field>(players_->currentIndex());
    options_ = {.car = cars_.empty() ? std::filesystem::path() : cars_[car_->currentIndex()],
                .handling = static_cast<Handling>(handling_->currentIndex()),
                .players = field == Field::TwoPlayers ? 2 : 1,
                .countdown = field != Field::OnePlayer};
    settings_.racesRobots = field == Field::Robots;
    if (settings_.racesRobots) {
        options_.mode = RaceMode::Laps;
        options_.opponents = kRivalRobots;
        options_.laps = kLapsAgainstRobots;
    }
    settings_.car = pathText(options_.car.filename());
    settings_.handling = options_.handling;
    settings_.players = options_.players;
    try {
        review_.setCar({(options_.car.empty() ? defaultCar() : readCar(options_.car)).spec, options_.handling});
    } catch (const Error& error) {
        emit document_.notice(QString::fromStdString(describe(error)));
    }
    forgetGame();
    if (isDriving() || isPreparing()) {
        start();
    }
}

void TestDrive::showDriving(bool driving) {
    if (driving != isDriving()) {
        back_->setVisible(driving);
        race_->setVisible(!driving);
        start_->setText(driving ? tr("Start Again") : tr("&Drive"));
        // The panels come or go in one repaint.
        workspace_.setUpdatesEnabled(false);
        // The 3D view makes new buffers for each size that it is given, so it is given only the last.
        QLayout& sceneLayout = *workspace_.scene().layout();
        sceneLayout.setEnabled(false);
        // The panes are measured, and given their sizes back, while the panels are in place.
        if (driving) {
            workspace_.setSceneAlone(true);
        }
        emit drivingChanged(driving);
        window()->layout()->activate();
        if (!driving) {
            workspace_.setSceneAlone(false);
        }
        sceneLayout.setEnabled(true);
        sceneLayout.invalidate();
        sceneLayout.activate();
        workspace_.setUpdatesEnabled(true);
    }
}

} // namespace camber::editor
