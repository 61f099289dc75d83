#include "game/app/game/controls_page.hpp"

#include "game/view/hud/style.hpp"
#include "game/view/input/key_layout.hpp"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace camber {
namespace {

constexpr std::size_t kGearboxRow = kActions.size();
constexpr std::size_t kButtonRow = kGearboxRow + 1;
constexpr std::size_t kColumnCount = kSeatCount * kDeviceKinds.size();

constexpr double kPageMargin = 24.0;
constexpr double kFirstColumn = 210.0;
constexpr double kColumnPitch = 146.0;
constexpr double kPlayerGap = 16.0;
constexpr double kFirstRow = 118.0;
constexpr double kRowPitch = 490.0 / (kButtonRow + 1);

void writeOnPage(QPainter& painter, const QRectF& box, int flags, const QString& words, const QFont& font,
                 const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, flags | Qt::AlignVCenter | Qt::TextDontClip, words);
}

} // namespace

std::optional<ControlSlot> ControlsPage::Cell::slot() const {
    if (row >= kGearboxRow) {
        return std::nullopt;
    }
    return ControlSlot{player(), kDeviceKinds[column % kDeviceKinds.size()], kActions[row].action};
}

QRectF ControlsPage::Cell::box() const {
    const std::size_t first = slot() ? column : player() * kDeviceKinds.size();
    const std::size_t count = slot() ? 1 : kDeviceKinds.size();
    return {kFirstColumn + kColumnPitch * static_cast<double>(first) + kPlayerGap * static_cast<double>(player()),
            kFirstRow + kRowPitch * static_cast<double>(row) + (row == kButtonRow ? 12.0 : 0.0),
            kColumnPitch * static_cast<double>(count) - 2.0, kRowPitch - 4.0};
}

std::vector<ControlsPage::Cell> ControlsPage::everyCell() {
    std::vector<Cell> cells;
    for (std::size_t row = 0; row <= kButtonRow; ++row) {
        for (std::size_t column = 0; column < kColumnCount; column += row < kGearboxRow ? 1 : kDeviceKinds.size()) {
            cells.push_back({row, column});
        }
    }
    return cells;
}

ControlsPage::ControlsPage(InputDevices& devices, std::filesystem::path file, QWidget* parent)
    : QWidget(parent), devices_(devices), editor_(devices, std::move(file)) {
    QLayout* cover = new QHBoxLayout(parent);
    cover->setContentsMargins({});
    cover->addWidget(this);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
}

void ControlsPage::open() {
    focused_ = {};
    editor_.refresh();
    devices_.setListener([this](const std::vector<Press>& presses) { takePoll(presses); });
    show();
    setFocus();
}

void ControlsPage::leave() {
    devices_.setListener({});
    hide();
    parentWidget()->setFocus();
    emit closed();
}

void ControlsPage::takePoll(const std::vector<Press>& presses) {
    const QString message = editor_.message();
    if (editor_.awaited()) {
        editor_.takePoll(presses);
    } else if (!presses.empty()) {
        navigate(presses.front().key);
    }
    std::vector<int> levels = {static_cast<int>(devices_.controllers().joysticks().size())};
    for (const ControlSlot& slot : everyControlSlot()) {
        levels.push_back(qRound(100.0 * devices_.level(slot).value_or(-1.0)));
    }
    if (std::exchange(shownLevels_, levels) != levels || message != editor_.message()) {
        update();
    }
}

void ControlsPage::navigate(int key) {
    const std::optional<ControlSlot> slot = focused_.slot();
    const std::size_t across = slot ? 1 : kDeviceKinds.size();
    const auto move = [this](std::size_t rows, std::size_t columns) {
        focused_ = {(focused_.row + rows) % (kButtonRow + 1), (focused_.column + columns) % kColumnCount};
        editor_.cancel();
    };
    if (key == Qt::Key_Escape) {
        leave();
    } else if (key == Qt::Key_Up || key == Qt::Key_W) {
        move(kButtonRow, 0);
    } else if (key == Qt::Key_Down || key == Qt::Key_S) {
        move(1, 0);
    } else if (key == Qt::Key_Left || key == Qt::Key_A) {
        move(0, kColumnCount - across);
    } else if (key == Qt::Key_Right || key == Qt::Key_D) {
        move(0, across);
    } else if (key == Qt::Key_Return || key == Qt::Key_Space) {
        activate();
    } else if (slot && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        editor_.clear(*slot);
    }
    update();
}

void ControlsPage::activate() {
    if (const std::optional<ControlSlot> slot = focused_.slot()) {
        editor_.await(*slot);
    } else if (focused_.row == kGearboxRow) {
        editor_.switchGearbox(focused_.player());
    } else if (focused_.player() == 0) {
        leave();
    } else {
        editor_.reset();
    }
}

void ControlsPage::keyPressEvent(QKeyEvent* event) {
    if (isQuitKey(*event)) {
        event->ignore();
        return;
    }
    // Or the key that has just been bound would go on to work the page.
    if (event->isAutoRepeat()) {
        return;
    }
    if (editor_.awaited()) {
        editor_.takeKey(keyByPosition(*event));
        update();
    } else {
        navigate(keyByPosition(*event));
    }
}

QTransform ControlsPage::toWidget() const {
    return designToWindow(size());
}

QRectF ControlsPage::slotArea(const ControlSlot& slot) const {
    const std::size_t column = slot.player * kDeviceKinds.size() + static_cast<std::size_t>(slot.device);
    return toWidget().mapRect(Cell{static_cast<std::size_t>(slot.action), column}.box());
}

std::optional<ControlsPage::Cell> ControlsPage::cellAt(QPointF place) const {
    for (const Cell& cell : everyCell()) {
        if (toWidget().mapRect(cell.box()).contains(place)) {
            return cell;
        }
    }
    return std::nullopt;
}

void ControlsPage::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Cell> cell = cellAt(event->position());
        cell && !editor_.awaited() && cell->box() != focused_.box()) {
        focused_ = *cell;
        editor_.cancel();
        update();
    }
}

void ControlsPage::mousePressEvent(QMouseEvent* event) {
    if (editor_.awaited()) {
        editor_.cancel();
    } else if (const std::optional<Cell> cell = cellAt(event->position())) {
        focused_ = *cell;
        navigate(event->button() == Qt::RightButton ? Qt::Key_Delete : Qt::Key_Return);
    }
    update();
}

QString ControlsPage::wordsIn(const Cell& cell) const {
    if (const std::optional<ControlSlot> slot = cell.slot()) {
        return editor_.awaited() == slot ? "…" : editor_.labels().of(*slot);
    }
    if (cell.row == kGearboxRow) {
        return editor_.labels().hasManualGears(cell.player()) ? "Manual" : "Automatic";
    }
    return cell.player() == 0 ? "Back" : "Reset to the defaults";
}

QString ControlsPage::hint() const {
    if (const std::optional<ControlSlot> slot = focused_.slot()) {
        const QString device = QString::fromStdString(devices_.bindings().at(*slot).device);
        const QString where = devices_.level(*slot) ? "On %1.  " : "On %1, which is not plugged in.  ";
        return (device.isEmpty() ? QString() : where.arg(device)) + "Enter changes it, Delete clears it, Esc goes back";
    }
    return focused_.row == kGearboxRow
               ? "With Simulation handling only. The brake, held at a standstill, still reverses"
               : "";
}

QString ControlsPage::pluggedIn() const {
    QStringList names;
    for (const Controllers::Joysticks::value_type& entry : devices_.controllers().joysticks()) {
        names << QString::fromStdString(entry.second.name);
    }
    return names.isEmpty() ? "No gamepad or wheel is plugged in" : "Plugged in: " + names.join(", ");
}

void ControlsPage::paintHeadings(QPainter& painter) const {
    constexpr std::array<const char*, 3> kDeviceHeadings = {"Keys", "Gamepad", "Wheel, pedals"};
    writeOnPage(painter, {kPageMargin, 16.0, 400.0, 44.0}, Qt::AlignLeft, "CONTROLS", displayFont(36.0F), Qt::white);
    for (std::size_t column = 0; column < kColumnCount; ++column) {
        writeOnPage(painter, Cell{0, column}.box().translated(0.0, -30.0), Qt::AlignHCenter,
                    kDeviceHeadings[column % kDeviceKinds.size()], plainFont(15.0F), kMuted);
    }
    for (std::size_t player = 0; player < kSeatCount; ++player) {
        QRectF box = Cell{kGearboxRow, player * kDeviceKinds.size()}.box();
        box.moveTop(kFirstRow - 56.0);
        writeOnPage(painter, box, Qt::AlignHCenter, QString("PLAYER %1").arg(player + 1), displayFont(20.0F),
                    kPlayerColours[player]);
    }
    for (std::size_t row = 0; row <= kGearboxRow; ++row) {
        QRectF box = Cell{row, 0}.box();
        box.moveLeft(kPageMargin);
        writeOnPage(painter, box, Qt::AlignLeft, row < kGearboxRow ? kActions[row].label : "Gearbox",
                    displayFont(17.0F), row == focused_.row ? kGold : QColor(Qt::white));
    }
}

void ControlsPage::paintCell(QPainter& painter, const Cell& cell) const {
    const QRectF box = cell.box();
    const bool isFocused = box == focused_.box();
    const std::optional<ControlSlot> slot = cell.slot();
    const std::optional<double> level = slot ? devices_.level(*slot) : std::nullopt;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isFocused ? (editor_.awaited() ? QColor(Qt::white) : kGold) : kInk.lighter(200));
    painter.drawPolygon(slanted(box));
    painter.fillRect(QRectF(box.left() + 3.0, box.bottom() - 4.0, level.value_or(0.0) * (box.width() - 14.0), 4.0),
                     kGood);
    const bool isIdle = slot && (slot->isFixed() || (slot->device != DeviceKind::Keys && !level));
    const QColor colour = isIdle ? faded(kMuted, 0.7F) : QColor(Qt::white);
    writeOnPage(painter, box, Qt::AlignHCenter, wordsIn(cell), slot ? plainFont(16.0F) : displayFont(17.0F),
                isFocused ? kInk : colour);
}

void ControlsPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), kInk);
    painter.setTransform(toWidget());
    paintHeadings(painter);
    for (const Cell& cell : everyCell()) {
        paintCell(painter, cell);
    }
    const QRectF line(kPageMargin, 630.0, kDesignSize.width() - 2.0 * kPageMargin, 48.0);
    const QString& message = editor_.message();
    writeOnPage(painter, line, Qt::TextWordWrap, message.isEmpty() ? hint() : message, plainFont(17.0F),
                message.isEmpty() ? QColor(Qt::white) : kGold);
    writeOnPage(painter, line.translated(0.0, 40.0), Qt::AlignLeft, pluggedIn(), plainFont(14.0F), kMuted);
}

} // namespace camber
