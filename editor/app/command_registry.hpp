#pragma once

#include "editor/document/document.hpp"
#include "editor/style/icons.hpp"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace camber::editor {

using Keys = QList<QKeySequence>;

/// The platform's keys for a command, and another that people expect where the platform has none.
[[nodiscard]] Keys keys(QKeySequence::StandardKey standard, const char* other = nullptr);
[[nodiscard]] Keys keys(const char* only);

/// What a command is disabled without.
enum class Needs : std::uint8_t {
    Nothing,
    Corners,
    SelectedCorners,
    Selection,
    TracingPicture,
    ElevationFile,
    SelectedObjects,
    SelectedBranch,
    CornersOrObjects,
    ReadyMadePit
};

struct Command {
    QString text;
    std::function<void()> run;
    Keys shortcuts = {};
    Needs needs = Needs::Nothing;
    Icon icon = Icon::None; ///< A command with an icon is on the toolbar too.
};

/// Turns commands into a window's actions. The window owns it.
class CommandRegistry : public QObject {
public:
    CommandRegistry(QMainWindow& window, const Document& document);

    [[nodiscard]] QToolBar& toolbar() const { return *toolbar_; }

    QAction* add(QMenu* menu, const Command& command);

    /// A command that turns a setting on and off. Its present value is applied at once.
    void addToggle(QMenu* menu, Command command, bool& setting, const std::function<void(bool)>& apply);

    /// One command for each value of a setting, whose present value is applied at once.
    template <typename Choice>
    void addChoices(QMenu* menu, const QStringList& names, Choice& setting, const std::function<void(Choice)>& apply) {
        QActionGroup* group = new QActionGroup(menu);
        for (qsizetype index = 0; index < names.size(); ++index) {
            const Choice choice = static_cast<Choice>(index);
            QAction* action = add(menu, {names[index], [&setting, choice, apply] { apply(setting = choice); }});
            action->setActionGroup(group);
            action->setCheckable(true);
            action->setChecked(choice == setting);
        }
        apply(setting);
    }

private:
    [[nodiscard]] bool has(Needs needs) const;

    const Document& document_;
    QWidget& views_;
    QToolBar* toolbar_;
};

} // namespace camber::editor
