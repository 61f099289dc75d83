#include "editor/app/main_window.hpp"

#include "editor/app/menus.hpp"
#include "editor/style/icons.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/object_palette.hpp"
#include "editor/views/problem_list.hpp"
#include "editor/views/status_bar.hpp"
#include "trackformat/models/model_loader.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>

#include <iostream>
#include <utility>

namespace camber::editor {
namespace {

constexpr QSize kFirstWindowSize = {1400, 880};
constexpr int kPanelCharacters = 34;

Settings settingsOrDefaults(const std::filesystem::path& file, QString& problem) {
    try {
        return readSettings(file);
    } catch (const Error& error) {
        problem = QString::fromStdString(describe(error));
        return {};
    }
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const EditorHome& home)
    : home_(home), settings_(settingsOrDefaults(home.settingsFile, settingsProblem_)), review_(document_),
      workspace_(document_, review_),
      files_(*this, document_, review_, settings_, QString::fromStdString(home.autosaveFolder.string())),
      edits_(document_, workspace_), land_(*this, document_), trackside_(document_, workspace_),
      drive_(document_, review_, workspace_, settings_) {
    setWindowIcon(iconOf(Icon::Editor));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(&pages_);
    addStartPage();
    addPanels();
    addPalette();
    addMenus(*this, {document_, workspace_, files_, edits_, land_, trackside_, drive_, settings_, review_.study(),
                     [this] { showStartPage(true); }});
    restoreSettings();

    connect(&files_, &FileCommands::titleChanged, this, &MainWindow::showTitle);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::replaced, &drive_, &TestDrive::stop);
    connect(&drive_, &TestDrive::drivingChanged, this, &MainWindow::showDriving);
    showTitle();
    workspace_.setFocus();
}

MainWindow::~MainWindow() {
    // These widgets refer to members, so they must not outlive them as the base class's children would.
    qDeleteAll(findChildren<QDockWidget*>());
    delete statusBar();
    document_.history().disconnect();
}

void MainWindow::begin(const std::filesystem::path& file) {
    if (!settingsProblem_.isEmpty()) {
        emit document_.notice(settingsProblem_);
    }
    if (!files_.offerRecovery()) {
        file.empty() ? showStartPage(true) : files_.open(file);
    }
}

bool MainWindow::event(QEvent* event) {
    // With no window manager, nothing else gives the keyboard back after a dialog.
    if (event->type() == QEvent::WindowUnblocked) {
        activateWindow();
    } else if (event->type() == QEvent::WindowActivate) {
        files_.checkDiskSoon();
        review_.retryLand();
        document_.reloadAssets();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    drive_.stop();
    showStartPage(false); // So that the panels are remembered as they are for editing.
    workspace_.setFocus();
    event->setAccepted(files_.exports().mayAbandon() && files_.mayDiscard());
    if (event->isAccepted()) {
        saveSettings();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event).isEmpty() || event->mimeData()->hasFormat(kModelMimeType));
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (event->mimeData()->hasFormat(kModelMimeType)) {
        workspace_.dropModel(event->mimeData()->data(kModelMimeType).toStdString(),
                             mapToGlobal(event->position().toPoint()));
        return;
    }
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, file = droppedFile(*event)] { takeDropped(file.toStdString()); });
}

void MainWindow::takeDropped(const std::filesystem::path& file) {
    if (hasModelExtension(file.string())) {
        return trackside_.addModel(file);
    }
    switch (land_.useOf(file)) {
    case LandCommands::FileUse::Elevation:
        return land_.useElevation(file);
    case LandCommands::FileUse::Picture:
        return edits_.traceOver(file);
    case LandCommands::FileUse::Other:
        return files_.open(file);
    case LandCommands::FileUse::Cancelled:
        return;
    }
}

void MainWindow::addPanels() {
    const auto addPanel = [this](const QString& name, const QString& title, QWidget* content) {
        QDockWidget* dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setWidget(content);
        addDockWidget(Qt::RightDockWidgetArea, dock);
        return dock;
    };
    Inspector* inspector = new Inspector(document_, properties());
    connect(inspector, &Inspector::done, &workspace_, qOverload<>(&QWidget::setFocus));
    connect(inspector, &Inspector::elevationFileWanted, this, [this] { land_.chooseElevation(files_.folder()); });
    connect(inspector, &Inspector::pictureWanted, this,
            [this](Material material) { trackside_.chooseTexture(material, files_.folder()); });
    connect(inspector, &Inspector::sectorLineWanted, &trackside_, &TracksideCommands::addSectorLine);
    connect(inspector, &Inspector::pitBranchWanted, &trackside_, &TracksideCommands::turnPitLaneIntoBranch);
    QScrollArea* scroller = new QScrollArea;
    scroller->setWidget(inspector);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setMinimumWidth(textWidth(fontMetrics(), kPanelCharacters));
    // What has just been selected is at the top.
    connect(&document_, &Document::changed, scroller, [this, scroller, shown = Selection()]() mutable {
        if (std::exchange(shown, document_.selection()) != document_.selection() && !shown.empty()) {
            scroller->ensureVisible(0, 0);
        }
    });
    ProblemList* problems = new ProblemList(document_, review_);
    connect(problems, &ProblemList::chosen, &workspace_, &Workspace::goTo);
    const QList<QDockWidget*> docks = {addPanel("inspector", tr("Inspector"), scroller),
                                       addPanel("problems", tr("Problems"), problems)};
    connect(problems, &QWidget::windowTitleChanged, docks.back(), &QWidget::setWindowTitle);
    resizeDocks(docks, {3 * kFirstWindowSize.height() / 4, kFirstWindowSize.height() / 6}, Qt::Vertical);

    StatusBar* status = new StatusBar(document_, review_);
    connect(status, &StatusBar::failureChosen, &workspace_, &Workspace::goTo);
    status->addPermanentWidget(files_.exports().makeIndicator());
    setStatusBar(status);
}

void MainWindow::addPalette() {
    ObjectPalette* models = new ObjectPalette(document_);
    QDockWidget* dock = new QDockWidget(tr("Objects"));
    dock->setObjectName("objects");
    // It comes and goes with its tool.
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->toggleViewAction()->setVisible(false);
    dock->setWidget(models);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    connect(models, &ObjectPalette::chosen, &workspace_, &Workspace::placeModel);
    connect(models, &ObjectPalette::modelFileWanted, this, [this] { trackside_.chooseModel(files_.folder()); });
    connect(&trackside_, &TracksideCommands::modelAdded, models, &ObjectPalette::choose);
    connect(&workspace_.plan(), &PlanView::toolChanged, dock,
            [dock](ToolKind tool) { dock->setVisible(tool == ToolKind::Object); });
}

void MainWindow::addStartPage() {
    pages_.addWidget(&workspace_);
    pages_.addWidget(&startPage_);
    pages_.setFocusProxy(&workspace_);
    connect(&startPage_, &StartPage::drawChosen, &files_, &FileCommands::startNew);
    connect(&startPage_, &StartPage::importChosen, &files_, &FileCommands::chooseAndImport);
    connect(&startPage_, &StartPage::openChosen, &files_, &FileCommands::chooseAndOpen);
    connect(&startPage_, &StartPage::recentChosen, &files_, &FileCommands::open);
    connect(&startPage_, &StartPage::sampleChosen, &files_, &FileCommands::openSample);
    connect(&document_, &Document::notice, &startPage_, &StartPage::showNotice);
    // Whatever acts on the track brings it to the front.
    const auto leave = [this] { showStartPage(false); };
    connect(&startPage_, &StartPage::dismissed, this, leave);
    connect(&document_, &Document::layoutChanged, this, leave);
    connect(&workspace_.plan(), &PlanView::toolChanged, this, leave);
    connect(drive_.startAction(), &QAction::triggered, this, leave);
}

void MainWindow::showStartPage(bool shown) {
    if (shown == (pages_.currentWidget() == &startPage_)) {
        return;
    }
    if (shown) {
        drive_.stop();
        startPage_.fill(settings_.recentFiles, !document_.layout().corners.empty());
    } else {
        startPage_.showNotice({});
    }
    setPanelsHidden(shown);
    layout()->activate();
    QWidget* page = shown ? static_cast<QWidget*>(&startPage_) : &workspace_;
    pages_.setCurrentWidget(page);
    pages_.setFocusProxy(page);
    page->setFocus();
}

void MainWindow::restoreSettings() {
    if (!restoreGeometry(settings_.windowGeometry)) {
        resize(kFirstWindowSize.boundedTo(screen()->availableSize()));
    }
    restoreState(settings_.windowState);
    findChild<QDockWidget*>("objects")->hide();
    workspace_.setPaneSizes(settings_.paneSizes);
}

void MainWindow::saveSettings() {
    settings_.windowGeometry = saveGeometry();
    settings_.windowState = saveState();
    settings_.paneSizes = workspace_.paneSizes();
    try {
        writeSettings(settings_, home_.settingsFile);
    } catch (const Error& error) {
        // Not worth keeping the window open for.
        std::cerr << describe(error.place(), "warning", error.what()) << '\n';
    }
}

void MainWindow::showTitle() {
    // Qt would take a name's own "[*]" for the place of the mark.
    setWindowTitle(tr("%1[*] – Camber Editor").arg(files_.title().replace("[*]", "[*][*]")));
    if (isWindowModified() != document_.isModified()) {
        setWindowModified(document_.isModified());
    }
}

void MainWindow::showDriving(bool driving) {
    // With the menus and the toolbar go their shortcuts, which leaves every key to the game.
    menuBar()->setEnabled(!driving);
    setPanelsHidden(driving, &drive_);
}

void MainWindow::setPanelsHidden(bool hidden, const QWidget* kept) {
    if (hidden) {
        hiddenPanels_ = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        hiddenPanels_.removeIf([this, kept](const QWidget* child) {
            const bool isPanel = child->inherits("QDockWidget") || child->inherits("QToolBar") || child == statusBar();
            return !isPanel || child == kept || !child->isVisible();
        });
    }
    for (QWidget* panel : hiddenPanels_) {
        panel->setVisible(!hidden);
    }
}

} // namespace camber::editor
