#include "tests/editor/window/editor_window.hpp"

#include "game/view/track_view.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>

namespace camber::editor {
namespace {

constexpr QSize kPlanSize = {540, 460};

/// Unfolds and scrolls to a pixel, as a user would have to, and gives its place in the window.
QPoint revealed(QWidget& widget, const QPoint& pixel) {
    if (QAbstractButton* more =
            widget.window()->findChild<QAbstractButton*>(widget.objectName().section('.', 0, 0) + ".More");
        more != nullptr && widget.isHidden()) {
        more->click();
        QApplication::processEvents();
    }
    for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (QScrollArea* scroller = qobject_cast<QScrollArea*>(parent)) {
            const QPoint inside = widget.mapTo(scroller->widget(), pixel);
            scroller->ensureVisible(inside.x(), inside.y());
        }
    }
    const QPoint place = widget.mapTo(widget.window(), pixel);
    EXPECT_TRUE(widget.isAncestorOf(widget.window()->childAt(place)))
        << pixel.x() << ", " << pixel.y() << " is not on " << widget.metaObject()->className();
    return place;
}

} // namespace

EditorWindow::EditorWindow() {
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { replyToDialog(); });
    dialogWatch_.start(10);
}

EditorWindow::~EditorWindow() {
    EXPECT_TRUE(replies_.empty()) << "an expected dialog never opened";
}

void EditorWindow::launch(const std::filesystem::path& file) {
    window_.reset();
    window_ =
        std::make_unique<MainWindow>(EditorHome{sandbox.path("camber/editor.json"), sandbox.path("camber/autosave")});
    window_->workspace().scene().setVisible(showsScene);
    // Tests point at pixels of the plan, and the room that is left for it depends on the font.
    plan().setMinimumSize(kPlanSize);
    window_->resize(1100, 720);
    window_->show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(window_.get(), 90'000));
    window_->activateWindow();
    window_->begin(file);
    awaitKeyboard();
    if (!staysOnStartPage && !plan().isVisible()) {
        press("Esc");
    }
}

void EditorWindow::launchWith(const Layout& layout) {
    launch(sandbox.write("track.data", formatData(layout)));
}

void EditorWindow::click(QWidget& widget, const QPoint& pixel, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, modifiers, revealed(widget, pixel));
}

void EditorWindow::hold(QWidget& widget, const QList<QPoint>& pixels, Qt::MouseButton button) {
    QTest::mousePress(window_->windowHandle(), button, {}, revealed(widget, pixels.front()));
    for (const QPoint& pixel : pixels.mid(1)) {
        QTest::mouseMove(window_->windowHandle(), widget.mapTo(window_.get(), pixel));
    }
}

void EditorWindow::drag(QWidget& widget, const QList<QPoint>& pixels, Qt::MouseButton button) {
    hold(widget, pixels, button);
    QTest::mouseRelease(window_->windowHandle(), button, {}, widget.mapTo(window_.get(), pixels.back()));
}

void EditorWindow::press(const char* keys) {
    awaitKeyboard();
    QTest::keySequence(window_->windowHandle(), QKeySequence(keys));
}

void EditorWindow::enter(const char* field, const QString& text) {
    QWidget& widget = named<QWidget>(field);
    click(widget, {20, 8});
    press("Ctrl+A");
    QTest::keyClicks(&widget, text);
    press("Return");
}

void EditorWindow::pick(const char* field, const QString& choice) {
    QComboBox& box = named<QComboBox>(field);
    const int item = box.findText(choice, Qt::MatchStartsWith);
    ASSERT_GE(item, 0);
    box.setCurrentIndex(item);
    emit box.activated(item);
}

void EditorWindow::choose(const QString& command) {
    for (QAction* action : window_->findChildren<QAction*>()) {
        if (action->iconText().remove(QChar(u'…')) == command && action->isEnabled()) {
            return action->trigger();
        }
    }
    ADD_FAILURE() << "no enabled command " << command.toStdString();
}

void EditorWindow::raiseAll() {
    press("Ctrl+A");
    press("PgUp");
}

void EditorWindow::exportWith(const char* keys) {
    press(keys);
    awaitExport();
}

void EditorWindow::awaitExport() {
    ASSERT_TRUE(eventually([this] { return named<QWidget>("export").isHidden(); }));
}

void EditorWindow::startDrive() {
    press("Ctrl+R");
    ASSERT_TRUE(eventually([this] { return !named<TestDrive>().isPreparing(); }));
}

QImage EditorWindow::settledPlan() {
    EXPECT_TRUE(eventually([this] { return document().hasFullRoad(); }));
    // Painting asks for the new relief. Beside an OpenGL widget, repaint() may be put off, and grab() never is.
    std::ignore = plan().grab();
    EXPECT_TRUE(eventually([this] { return plan().relief().isCurrent(); }));
    return plan().grab().toImage();
}

void EditorWindow::drop(const std::filesystem::path& file) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(file.c_str())});
    // Newer Qt takes a QPointF here, and deprecates the QPoint that older Qt needs.
    using Point = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>,
                                     QPointF, QPoint>;
    QDragEnterEvent entry(Point(9, 9), Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &entry);
    QApplication::sendEvent(window_.get(), &release);
}

QPushButton& EditorWindow::awaitImport(QWidget& dialog) {
    QPushButton& accept = *dialog.findChild<QPushButton*>("import");
    EXPECT_TRUE(eventually([&accept] { return accept.isEnabled(); }));
    return accept;
}

void EditorWindow::onDialog(std::function<void(QWidget&)> reply) {
    replies_.push_back(std::move(reply));
}

void EditorWindow::onFileDialog(const std::filesystem::path& path, const QString& type) {
    onDialog([path, type](QWidget& dialog) {
        if (!type.isEmpty()) {
            QComboBox* types = dialog.findChild<QComboBox*>("fileTypeCombo");
            types->setCurrentIndex(types->findText(type, Qt::MatchStartsWith));
        }
        QLineEdit* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        // A file that is selected in the list gives way only to a name that is typed with the focus.
        dialog.activateWindow();
        name->setFocus();
        EXPECT_TRUE(eventually([name] { return name->hasFocus(); }));
        name->setText(path.c_str());
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void EditorWindow::onMessage(const std::string& expectedText, QMessageBox::StandardButton answer) {
    onDialog([expectedText, answer](QWidget& dialog) {
        const QMessageBox& box = dynamic_cast<QMessageBox&>(dialog);
        EXPECT_THAT(box.text().toStdString(), HasSubstr(expectedText));
        QTest::mouseClick(box.button(answer), Qt::LeftButton);
    });
}

void EditorWindow::replyToDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr) {
        return;
    }
    if (replies_.empty()) {
        ADD_FAILURE() << "unexpected dialog: " << dialog->property("text").toString().toStdString();
        dialog->close();
        return;
    }
    const std::function<void(QWidget&)> reply = replies_.front();
    replies_.pop_front();
    reply(*dialog);
}

void EditorWindow::awaitKeyboard() {
    ASSERT_TRUE(eventually([this] { return window_->isActiveWindow(); }));
}

} // namespace camber::editor

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Qt's file dialog keeps settings of its own.
    const camber::test::Sandbox home;
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    camber::TrackView::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    camber::setDataFolder(camber::test::buildPath("share/camber"));
    return RUN_ALL_TESTS();
}
