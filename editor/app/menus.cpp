#include "editor/app/menus.hpp"

#include "editor/app/command_registry.hpp"
#include "editor/app/dialogs.hpp"
#include "editor/app/samples.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/branch_edits.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/selection_edits.hpp"
#include "editor/document/track_edits.hpp"
#include "game/view/track_view.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolButton>

namespace camber::editor {
namespace {

class Menus : public CommandRegistry, private CommandTargets {
public:
    Menus(QMainWindow& window, const CommandTargets& targets)
        : CommandRegistry(window, targets.document), CommandTargets(targets), window_(window),
          context_(new QMenu(&window)) {
        window.addToolBar(&drive);
        for (QToolBar* bar : std::array<QToolBar*, 2>{&toolbar(), &drive}) {
            bar->setMovable(false);
            bar->setIconSize({22, 22});
        }
        addFileMenu(window.menuBar()->addMenu(tr("&File")));
        addEditMenu(window.menuBar()->addMenu(tr("&Edit")));
        addToolsMenu(window.menuBar()->addMenu(tr("T&ools")));
        addTrackMenu(window.menuBar()->addMenu(tr("&Track")));
        addViewMenu(window.menuBar()->addMenu(tr("&View")));
        addHelpMenu(window.menuBar()->addMenu(tr("&Help")));
        for (const DragView* view : std::array<DragView*, 2>{&workspace.plan(), &workspace.profile()}) {
            connect(view, &DragView::menuRequested, context_, [this](const QPoint& pixel) { context_->popup(pixel); });
        }
    }

private:
    [[nodiscard]] std::function<void()> editing(const QString& name, const Edit& edit) {
        return [this, name, edit] { document.edit(name, edit); };
    }

    void addFileMenu(QMenu* menu) {
        add(menu, {tr("&New"), [this] { files.startNew(); }, keys(QKeySequence::New), {}, Icon::New});
        add(menu, {tr("&Open…"), [this] { files.chooseAndOpen(); }, keys(QKeySequence::Open), {}, Icon::Open});
        QMenu* recent = menu->addMenu(tr("Open &Recent"));
        connect(menu, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            recent->setEnabled(!settings.recentFiles.empty());
            for (const QString& path : settings.recentFiles) {
                add(recent, {QString(path).replace("&", "&&"), [this, path] { files.open(path.toStdString()); }});
            }
        });
        QMenu* samples = menu->addMenu(tr("Open Sa&mple"));
        for (const Sample& sample : bundledSamples()) {
            add(samples, {sample.name, [this, sample] { files.openSample(sample.path); }});
        }
        samples->setEnabled(!samples->isEmpty());
        add(menu, {tr("Start &Page"), showStartPage});
        menu->addSeparator();
        add(menu, {tr("&Save"), [this] { files.save(); }, keys(QKeySequence::Save), {}, Icon::Save});
        add(menu, {tr("Save &As…"), [this] { files.saveAs(); }, keys(QKeySequence::SaveAs, "Ctrl+Shift+S")});
        menu->addSeparator();
        add(menu, {tr("&Import…"), [this] { files.chooseAndImport(); }, keys("Ctrl+I")});
        add(menu, {tr("&Export a File…"), [this] { files.exports().chooseFile(); }, keys("Ctrl+E"), Needs::Corners});
        for (const ExportTarget& target : exportTargets()) {
            if (target.simulator != nullptr) {
                add(menu, {tr("Export for %1…").arg(toQString(target.title)),
                           [this, &target] { files.exports().chooseForSimulator(target); },
                           {},
                           Needs::Corners});
            }
        }
        add(menu, {tr("Export A&gain"), [this] { files.exports().repeat(); }, keys("F9"), Needs::Corners});
        menu->addSeparator();
        // On the window as well, to work during a drive.
        window_.addAction(add(menu, {tr("&Quit"), [this] { window_.close(); }, keys(QKeySequence::Quit, "Ctrl+Q")}));
        toolbar().addSeparator();
    }

    void addHistoryCommand(QMenu* menu, QAction* action, Icon icon, const Keys& shortcuts) {
        action->setIcon(iconOf(icon));
        action->setShortcuts(shortcuts);
        menu->addAction(action);
        toolbar().addAction(action);
    }

    void addEditMenu(QMenu* menu) {
        addHistoryCommand(menu, document.history().createUndoAction(this), Icon::Undo, keys(QKeySequence::Undo));
        addHistoryCommand(menu, document.history().createRedoAction(this), Icon::Redo,
                          keys(QKeySequence::Redo, "Ctrl+Y"));
        menu->addSeparator();
        context_->addActions({
            add(menu, {tr("Cu&t"), [this] { edits.cut(); }, keys(QKeySequence::Cut), Needs::CornersOrObjects}),
            add(menu, {tr("&Copy"), [this] { edits.copy(); }, keys(QKeySequence::Copy), Needs::CornersOrObjects}),
            add(menu, {tr("&Paste"), [this] { edits.paste(); }, keys(QKeySequence::Paste)}),
            add(menu,
                {tr("&Delete"), [this] { edits.remove(); }, {Qt::Key_Delete, Qt::Key_Backspace}, Needs::Selection}),
        });
        menu->addSeparator();
        const auto selectAll = [this] {
            const Layout& layout = document.layout();
            Selection all;
            for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
                all.setCorners(indexRange(0, cornersOf(layout, road).size()), road);
            }
            all.setObjects(indexRange(0, layout.objects.size()));
            document.select(all);
        };
        add(menu, {tr("Select &All"), selectAll, keys(QKeySequence::SelectAll), Needs::Corners});
        add(menu, {tr("Select &Next Corner"), [this] { edits.selectNeighbour(1); }, keys("."), Needs::Corners});
        add(menu, {tr("Select Pre&vious Corner"), [this] { edits.selectNeighbour(-1); }, keys(","), Needs::Corners});
        menu->addSeparator();
        const auto raiseBy = [](double metres) {
            return [metres](EditState& state) { moveSelected(state, {0.0, metres, 0.0}); };
        };
        add(menu, {tr("Ra&ise 1 m"), editing(tr("Raise"), raiseBy(1.0)), keys("PgUp"), Needs::Selection});
        add(menu, {tr("&Lower 1 m"), editing(tr("Lower"), raiseBy(-1.0)), keys("PgDown"), Needs::Selection});
        menu->addSeparator();
        addObjectCommands(menu);
        toolbar().addSeparator();
    }

    void addObjectCommands(QMenu* menu) {
        constexpr double kTurnDegrees = 15.0;
        constexpr double kSizeFactor = 1.25;
        const auto turn = [this](double degrees) {
            return editing(tr("Turn"), [degrees](EditState& state) { turnSelectedObjects(state, degrees); });
        };
        const auto size = [this](double factor) {
            return editing(tr("Scale"), [factor](EditState& state) { scaleSelectedObjects(state, factor); });
        };
        add(menu, {tr("Turn Object Clock&wise"), turn(kTurnDegrees), keys("R"), Needs::SelectedObjects});
        add(menu, {tr("Turn Object &Back"), turn(-kTurnDegrees), keys("Shift+R"), Needs::SelectedObjects});
        add(menu, {tr("Make Object Lar&ger"), size(kSizeFactor), keys("E"), Needs::SelectedObjects});
        add(menu, {tr("Make Object S&maller"), size(1.0 / kSizeFactor), keys("Shift+E"), Needs::SelectedObjects});
    }

    void addToolsMenu(QMenu* menu) {
        QActionGroup* tools = new QActionGroup(menu);
        const auto addTool = [&](ToolKind kind, Command command) {
            command.run = [this, kind] { workspace.plan().setTool(kind); };
            QAction* action = tools->addAction(add(menu, command));
            action->setCheckable(true);
            action->setChecked(workspace.plan().tool() == kind);
            connect(&workspace.plan(), &PlanView::toolChanged, action,
                    [action, kind](ToolKind tool) { action->setChecked(tool == kind); });
            if (QToolButton* button = qobject_cast<QToolButton*>(toolbar().widgetForAction(action))) {
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            }
        };
        addTool(ToolKind::Select, {tr("&Select"), {}, keys("S"), {}, Icon::Select});
        addTool(ToolKind::Draw, {tr("&Draw"), {}, keys("D"), {}, Icon::Draw});
        addTool(ToolKind::Branch, {tr("&Branch"), {}, keys("B"), {}, Icon::Branch});
        addTool(ToolKind::Land, {tr("&Land"), {}, keys("L"), {}, Icon::Land});
        addTool(ToolKind::Object, {tr("&Objects"), {}, keys("O"), {}, Icon::Objects});
        addToggle(menu, {tr("Snap to &Grid"), {}, keys("G"), {}, Icon::Snap}, settings.snapping,
                  [this](bool on) { workspace.setSnapping(on); });
        menu->addSeparator();
        add(menu, {tr("&Add a Model…"), [this] { trackside.chooseModel(files.folder()); }});
        const auto choosePicture = [this] {
            edits.traceOver(askFileToOpen(&window_, tr("Trace a Picture"),
                                          tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"), files.folder()));
        };
        add(menu, {tr("&Trace a Picture…"), choosePicture, {}, {}, Icon::Picture});
        addTool(ToolKind::Picture, {tr("&Move or Scale Picture"), {}, {}, Needs::TracingPicture});
        add(menu, {tr("&Remove Picture"),
                   editing(tr("Remove Picture"), [](EditState& state) { state.layout.picture.clear(); }),
                   {},
                   Needs::TracingPicture});
        toolbar().addSeparator();
    }

    void addBendCommands(QMenu* menu) {
        QAction* straight = add(
            menu, {tr("Strai&ght to the Next Corner"), [this] { edits.toggleStraight(); }, {}, Needs::SelectedCorners});
        straight->setCheckable(true);
        connect(&document, &Document::changed, straight,
                [this, straight] { straight->setChecked(isSelectionStraight(document.state())); });
        context_->addActions({
            straight,
            add(menu, {tr("Ban&k into the Bend"), [this] { edits.bank(); }, {}, Needs::SelectedCorners, Icon::Bank}),
            add(menu,
                {tr("&Bank It Steeply, with a Wall"), [this] { edits.bankSteeply(); }, {}, Needs::SelectedCorners}),
            add(menu,
                {tr("Gravel Trap O&utside the Bend"), [this] { edits.addGravelTrap(); }, {}, Needs::SelectedCorners}),
        });
    }

    /// Its text says whether it would act on the whole track or on a part.
    void addTransform(QMenu* menu, const QString& ofWhole, const QString& ofPart, const std::function<void()>& run) {
        QAction* action = add(menu, {ofWhole, run, {}, Needs::Corners});
        connect(&document, &Document::changed, action, [this, action, ofWhole, ofPart] {
            action->setText(isPartSelected(document.state()) ? ofPart : ofWhole);
        });
    }

    void addTrackMenu(QMenu* menu) {
        const auto stunt = [this](const QString& name, Stunt kind) {
            return [this, name, kind] { edits.addStunt(name, kind); };
        };
        const auto moveStart = editing(tr("Start Here"), startAtSelected);
        menu->addAction(drive.startAction());
        add(menu, {tr("Let the Rob&ots Race"), [this] { study.runRace(); }, keys("Ctrl+Shift+R"), Needs::Corners});
        menu->addSeparator();
        context_->addSeparator();
        addBendCommands(menu);
        menu->addSeparator();
        context_->addSeparator();
        context_->addActions({
            add(menu,
                {tr("Insert &Jump"), stunt(tr("Insert Jump"), Stunt::Jump), {}, Needs::SelectedCorners, Icon::Jump}),
            add(menu,
                {tr("Insert &Loop"), stunt(tr("Insert Loop"), Stunt::Loop), {}, Needs::SelectedCorners, Icon::Loop}),
            add(menu, {tr("Insert &Corkscrew"),
                       stunt(tr("Insert Corkscrew"), Stunt::Corkscrew),
                       {},
                       Needs::SelectedCorners,
                       Icon::Corkscrew}),
        });
        menu->addSeparator();
        context_->addSeparator();
        context_->addActions(
            {add(menu, {tr("Start &Here"), moveStart, {}, Needs::SelectedCorners}),
             add(menu, {tr("&Add Sector Line"), [this] { trackside.addSectorLine(); }, {}, Needs::Corners}),
             add(menu, {tr("Add P&it Lane"), [this] { trackside.addPitLane(); }, {}, Needs::Corners}),
             drive.startAction()});
        add(menu, {tr("&Turn Pit Lane into a Branch"),
                   [this] { trackside.turnPitLaneIntoBranch(); },
                   {},
                   Needs::ReadyMadePit});
        const auto removeBranch = [](EditState& state) { deleteBranch(state, state.selection.road()); };
        add(menu, {tr("Delete Bra&nch"), editing(tr("Delete Branch"), removeBranch), {}, Needs::SelectedBranch});
        menu->addSeparator();
        add(menu, {tr("Re&verse"), editing(tr("Reverse"), reverseTrack), {}, Needs::Corners});
        addTransform(menu, tr("&Mirror"), tr("&Mirror Selection"), [this] { edits.mirror(); });
        addTransform(menu, tr("&Rotate…"), tr("&Rotate Selection…"), [this] { edits.rotate(); });
        addTransform(menu, tr("&Scale to Length…"), tr("&Scale Selection…"), [this] { edits.scale(); });
        menu->addSeparator();
        add(menu, {tr("Use an &Elevation File…"), [this] { land.chooseElevation(files.folder()); }});
        add(menu, {tr("Dra&pe the Road on It"), [this] { land.drape(); }, {}, Needs::ElevationFile});
        toolbar().addSeparator();
    }

    void addViewMenu(QMenu* menu) {
        constexpr double kZoomFactor = 1.5;
        add(menu, {tr("&Fit to Window"),
                   [this] { workspace.fitTrack(); },
                   keys("F") << QKeySequence("Ctrl+0"),
                   {},
                   Icon::Fit});
        add(menu,
            {tr("&Zoom to Selection"), [this] { workspace.frameSelection(); }, keys("Shift+F"), Needs::Selection});
        add(menu,
            {tr("Zoom &In"), [this] { workspace.plan().zoomBy(kZoomFactor); }, keys(QKeySequence::ZoomIn, "Ctrl+=")});
        add(menu,
            {tr("Zoom &Out"), [this] { workspace.plan().zoomBy(1.0 / kZoomFactor); }, keys(QKeySequence::ZoomOut)});
        addToggle(menu, {tr("Racin&g Line"), {}, keys("Ctrl+L")}, settings.racingLine,
                  [this](bool on) { study.showLine(on); });
        menu->addSection(tr("Colour the road by"));
        addChoices<Colouring>(menu, {tr("S&urface"), tr("&Curvature"), tr("S&lope"), tr("&Robot's Speed")},
                              settings.colouring, [this](Colouring colouring) { workspace.setColouring(colouring); });
        if (TrackView* view = workspace.scene().view()) {
            menu->addSection(tr("Show in 3D"));
            const auto addOverlay = [&](const QString& text, Overlay overlay, const char* key) {
                QAction* action =
                    add(menu, {text, [view, overlay] { view->setOverlay(overlay, !view->showsOverlay(overlay)); },
                               keys(key)});
                action->setCheckable(true);
                // The same keys reach the view directly during a drive.
                connect(menu, &QMenu::aboutToShow, action,
                        [action, view, overlay] { action->setChecked(view->showsOverlay(overlay)); });
            };
            addOverlay(tr("&Normals"), Overlay::Normals, "F3");
            addOverlay(tr("&Segments"), Overlay::Segments, "F4");
        }
        menu->addSeparator();
        for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
            menu->addAction(dock->toggleViewAction());
        }
        addChoices<Appearance>(menu->addMenu(tr("&Palette")), {tr("&System"), tr("&Light"), tr("&Dark")},
                               settings.appearance, applyAppearance);
        toolbar().addSeparator();
    }

    void addHelpMenu(QMenu* menu) {
        const QString controls = tr(
            "Wheel: zoom. Right or middle drag: pan. Right click: a bank, a gravel trap or a stunt.\n"
            "Drag on empty ground: select a box. Shift: add to the selection.\n"
            "Arrow keys: nudge, ten times as far with Shift. Esc: cancel a drag.\n"
            "L: shape the land. Click for a hill; press and drag down for a hollow.\n"
            "B: draw a short cut or a pit lane, from the road back to the road.\n"
            "O: place objects. R turns the selected ones and E enlarges them; Shift does the opposite.\n"
            "Drag the run-off's edge, and the tags of the start and sector lines.\n"
            "In 3D, drag to orbit. Drag a corner or an object to move it, and the knob over a corner to raise it.\n\n"
            "Ctrl+R: drive, with the game's keys, at first the arrows. F1 shows them. Esc: come back.");
        const QString about =
            tr("Camber Editor %1\nSketch a race track, and drive it.").arg(QApplication::applicationVersion());
        add(menu,
            {tr("&Mouse and Keys"), [this, controls] { ask(&window_, QMessageBox::NoIcon, controls); }, keys("F1")});
        add(menu, {tr("&About"), [this, about] { ask(&window_, QMessageBox::NoIcon, about); }});
    }

    QMainWindow& window_;
    QMenu* context_;
};

} // namespace

void addMenus(QMainWindow& window, const CommandTargets& targets) {
    new Menus(window, targets);
}

} // namespace camber::editor
