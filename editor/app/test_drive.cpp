#include "editor/app/test_drive.hpp"

#include "course/centre_line.hpp"
#include "editor/app/dialogs.hpp"
#include "editor/document/current_error.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roadside.hpp"
#include "editor/style/icons.hpp"
#include "game/files/car_file.hpp"
#include "game/files/folders.hpp"
#include "game/view/input/controls_file.hpp"
#include "game/view/track_view.hpp"

#include <QComboBox>
#include <QLayout>

namespace camber::editor {

namespace {

/// With a branch selected, a drive starts on the lap this far before it.
constexpr double kRunUpToBranchMetres = 60.0;

} // namespace

TestDrive::TestDrive(Document& document, Review& review, Workspace& workspace, Settings& settings)
    : QToolBar(tr("Drive")), document_(document), review_(review), workspace_(workspace), settings_(settings),
      cars_(bundledCars()) {
    setObjectName("drive");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    start_ = addAction(iconOf(Icon::Drive), tr("&Drive"), this, &TestDrive::start);
    start_->setShortcut(tr("Ctrl+R"));
    start_->setToolTip(tr("Drive the track as it is now, from the selected corner or the start (Ctrl+R)"));
    back_ = addAction(iconOf(Icon::Back), tr("Back to Editing (Esc)"), this, &TestDrive::stop);
    back_->setVisible(false);

    QStringList carNames;
    for (const std::filesystem::path& car : cars_) {
        carNames.append(capitalised(car.stem().string()));
    }
    const auto lastCar = std::find_if(cars_.begin(), cars_.end(), [&](const std::filesystem::path& car) {
        return pathText(car.filename()) == settings.car;
    });
    car_ = addChoice(tr("Car"), carNames, lastCar == cars_.end() ? 0 : static_cast<int>(lastCar - cars_.begin()));
    handling_ = addChoice(tr("Handling"), choicesOf(kHandlingNames), static_cast<int>(settings.handling));
    players_ = addChoice(tr("Players"), {tr("1 player"), tr("2 players")}, settings.players - 1);
    applyChoices();

    if (const TrackView* view = workspace.scene().view()) {
        connect(view, &TrackView::escapePressed, this, &TestDrive::stop);
    }
}

bool TestDrive::isDriving() const {
    return back_->isVisible();
}

void TestDrive::start() {
    workspace_.setFocus(); // Enters what was being typed into a field.
    TrackView* view = workspace_.scene().view();
    if (view == nullptr) {
        emit document_.notice(capitalised(workspace_.scene().problem().toStdString()));
        return;
    }
    if (document_.layout().corners.size() < 2) {
        emit document_.notice(tr("There is no road to drive yet; click a few corners first"));
        return;
    }
    try {
        document_.buildFullRoad();
        const BuiltRoad road = document_.road();
        if (!road.exists()) {
            throw Error(*road.error());
        }
        const Indices& selection = document_.selection().corners();
        options_.startDistance = selection.empty() ? std::nullopt : std::optional(road.distanceOf(selection.front()));
        if (const BuiltRoad branch = road.roadAt(document_.selection().road()); branch.number() > 0) {
            const double join = distanceNearest(road.track(), branch.centre(0));
            options_.startDistance = wrapDistance(road.track(), join - kRunUpToBranchMetres);
        }
        view->stopDriving();
        workspace_.scene().syncWithDocument();
        // The game may have changed them since the last drive.
        if (const std::optional<Warning> warning = view->loadControls(userSettingsFolder() / kControlsFileName)) {
            emit document_.notice(capitalised(warning->message));
        }
        view->drive(options_);
        showDriving(true);
    } catch (...) {
        stop();
        emit document_.notice(capitalised(currentError().what()));
    }
}

void TestDrive::stop() {
    if (isDriving()) {
        TrackView* view = workspace_.scene().view();
        workspace_.plan().showDrive(view->record());
        view->stopDriving();
        showDriving(false);
        workspace_.scene().syncWithDocument();
        workspace_.setFocus();
        if (!workspace_.plan().drive().falls.empty() && document_.layout().walls == Walls::None) {
            emit document_.notice(tr("Crosses mark your falls. The track's Walls, in the inspector, keep a car on."));
        }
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
    options_ = {.car = cars_.empty() ? std::filesystem::path() : cars_[car_->currentIndex()],
                .handling = static_cast<Handling>(handling_->currentIndex()),
                .players = players_->currentIndex() + 1,
                .countdown = players_->currentIndex() > 0};
    settings_.car = pathText(options_.car.filename());
    settings_.handling = options_.handling;
    settings_.players = options_.players;
    try {
        review_.setCar({(options_.car.empty() ? defaultCar() : readCar(options_.car)).spec, options_.handling});
    } catch (const Error& error) {
        emit document_.notice(QString::fromStdString(describe(error)));
    }
    if (isDriving()) {
        start();
    }
}

void TestDrive::showDriving(bool driving) {
    if (driving != isDriving()) {
        back_->setVisible(driving);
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
