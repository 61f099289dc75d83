#include "editor/app/command_registry.hpp"

#include <QToolBar>

namespace camber::editor {

Keys keys(QKeySequence::StandardKey standard, const char* other) {
    Keys all = QKeySequence::keyBindings(standard);
    if (other != nullptr && !all.contains(QKeySequence(other))) {
        all.append(QKeySequence(other));
    }
    return all;
}

Keys keys(const char* only) {
    return {QKeySequence(only)};
}

CommandRegistry::CommandRegistry(QMainWindow& window, const Document& document)
    : QObject(&window), document_(document), views_(*window.centralWidget()), toolbar_(window.addToolBar(tr("Edit"))) {
    toolbar_->setObjectName("edit");
}

QAction* CommandRegistry::add(QMenu* menu, const Command& command) {
    QAction* action = menu->addAction(iconOf(command.icon), command.text);
    action->setShortcuts(command.shortcuts);
    connect(action, &QAction::triggered, this, [this, run = command.run] {
        // Leaving a field enters what was being typed there.
        if (!views_.isAncestorOf(views_.window()->focusWidget())) {
            views_.setFocus();
        }
        run();
    });
    if (command.needs != Needs::Nothing) {
        const auto enable = [this, action, needs = command.needs] { action->setEnabled(has(needs)); };
        connect(&document_, &Document::changed, action, enable);
        enable();
    }
    if (command.icon != Icon::None) {
        const QString shortcut = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(action->iconText().remove(QChar(u'…')) +
                           (command.needs == Needs::SelectedCorners ? tr(" at the selected corner") : QString()) +
                           (shortcut.isEmpty() ? QString() : " (" + shortcut + ")"));
        toolbar_->addAction(action);
    }
    return action;
}

void CommandRegistry::addToggle(QMenu* menu, Command command, bool& setting, const std::function<void(bool)>& apply) {
    command.run = [&setting, apply] { apply(setting = !setting); };
    QAction* action = add(menu, command);
    action->setCheckable(true);
    action->setChecked(setting);
    apply(setting);
}

bool CommandRegistry::has(Needs needs) const {
    switch (needs) {
    case Needs::Corners:
        return !document_.layout().corners.empty();
    case Needs::SelectedCorners:
        return document_.selection().cornerCount() > 0;
    case Needs::SelectedObjects:
        return !document_.selection().objects().empty();
    case Needs::SelectedBranch:
        return document_.selection().road() > 0;
    case Needs::CornersOrObjects:
        return has(Needs::SelectedCorners) || has(Needs::SelectedObjects);
    case Needs::ReadyMadePit:
        return document_.layout().pit != PitSide::None;
    case Needs::Selection:
        return !document_.selection().empty();
    case Needs::ElevationFile:
        return groundKindOf(document_.layout()) == GroundKind::File && document_.road().exists();
    case Needs::TracingPicture:
        return !document_.layout().picture.empty();
    default:
        return true;
    }
}

} // namespace camber::editor
