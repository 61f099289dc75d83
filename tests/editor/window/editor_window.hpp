#pragma once

#include "editor/app/main_window.hpp"
#include "tests/editor/layouts.hpp"

#include <QMessageBox>
#include <QPushButton>

#include <deque>

namespace camber::editor {

/// The whole editor in a real window, worked by mouse and keys. A dialog that no one expects fails the test.
class EditorWindow : public testing::Test {
protected:
    EditorWindow();
    ~EditorWindow() override;

    /// Ends the editor that is running, if any, and starts another with the same home.
    void launch(const std::filesystem::path& file = {});
    void launchWith(const Layout& layout);

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Document& document() const { return window_->document(); }
    [[nodiscard]] const Layout& layout() const { return document().layout(); }
    [[nodiscard]] PlanView& plan() const { return window_->workspace().plan(); }
    [[nodiscard]] QPoint planPixel(const glm::dvec3& place) const { return plan().camera().pixelOf(place).toPoint(); }
    [[nodiscard]] QPoint cornerPixel(std::size_t corner) const {
        return planPixel(layout().corners.at(corner).position);
    }

    template <typename Widget>
    [[nodiscard]] Widget& named(const char* name = nullptr) const {
        Widget* widget = window_->findChild<Widget*>(name);
        return widget != nullptr ? *widget : throw std::out_of_range("no such widget");
    }

    void click(QWidget& widget, const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    /// Presses at the first pixel and moves through the others.
    void hold(QWidget& widget, const QList<QPoint>& pixels, Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget& widget, const QList<QPoint>& pixels, Qt::MouseButton button = Qt::LeftButton);
    void press(const char* keys);
    void enter(const char* field, const QString& text);
    /// Picks the item of a combo box that starts with these words.
    void pick(const char* field, const QString& choice);
    /// Picks a menu's command by its text, without the ampersand or the dots.
    void choose(const QString& command);

    /// A quick edit.
    void raiseAll();
    /// Presses the keys, and waits until the export that they start has ended.
    void exportWith(const char* keys);
    void awaitExport();
    /// Presses Ctrl+R, and waits until the drive has begun or been refused.
    void startDrive();

    /// Waits for the land, and for the plan to have drawn it.
    [[nodiscard]] QImage settledPlan();

    void drop(const std::filesystem::path& file);
    /// Waits until the import dialog has a road, and gives the button that accepts it.
    static QPushButton& awaitImport(QWidget& dialog);

    // Dialogs wait for their answer, so these come before whatever opens them.
    void onDialog(std::function<void(QWidget&)> reply);
    /// Given a type, chooses it as in GNOME's dialog, where the name stays as it was.
    void onFileDialog(const std::filesystem::path& path, const QString& type = {});
    void onMessage(const std::string& expectedText, QMessageBox::StandardButton answer);

    Sandbox sandbox;
    bool staysOnStartPage = false; ///< Otherwise a launch with no file goes on to the blank plan.
    bool showsScene = false;       ///< Drawing it in software would be most of a test's time.

private:
    void replyToDialog();
    void awaitKeyboard();

    std::unique_ptr<MainWindow> window_;
    std::deque<std::function<void(QWidget&)>> replies_;
    QTimer dialogWatch_;
};

} // namespace camber::editor
