#include "editor/views/object_palette.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/model_picture.hpp"
#include "editor/style/icons.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/object_tool.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <QMimeData>
#include <QScrollBar>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr int kPortraitPixels = 56;
constexpr int kTitleCharacters = 12;
constexpr int kPaletteColumns = 2;
constexpr int kNameRole = Qt::UserRole;

} // namespace

ObjectPalette::ObjectPalette(const Document& document) : document_(document) {
    setAccessibleName(tr("Objects"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragEnabled(true);
    setDragDropMode(DragOnly);
    setWordWrap(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({kPortraitPixels, kPortraitPixels});
    setGridSize({std::max(textWidth(fontMetrics(), kTitleCharacters), kPortraitPixels + 16),
                 kPortraitPixels + 2 * fontMetrics().height() + 8});
    connect(&document, &Document::assetsChanged, this, &ObjectPalette::fill);
    connect(&document, &Document::replaced, this, [this] {
        chosen_.clear();
        fill();
    });
    const auto take = [this](const QListWidgetItem* entry) {
        const std::string name = entry->data(kNameRole).toByteArray().toStdString();
        if (name.empty()) {
            emit modelFileWanted();
            setCurrentItem(itemOf(chosen_));
        } else {
            choose(name);
        }
    };
    connect(this, &QListWidget::itemClicked, this, take);
    connect(this, &QListWidget::itemActivated, this, take);
}

void ObjectPalette::choose(const std::string& model) {
    chosen_ = model;
    emit chosen(model);
    setCurrentItem(itemOf(model));
}

QListWidgetItem* ObjectPalette::itemOf(const std::string& model) const {
    for (int index = 0; index < count(); ++index) {
        if (item(index)->data(kNameRole).toByteArray().toStdString() == model) {
            return item(index);
        }
    }
    return nullptr;
}

QSize ObjectPalette::sizeHint() const {
    return {kPaletteColumns * gridSize().width() + verticalScrollBar()->sizeHint().width() + 4 * frameWidth() + 4,
            4 * gridSize().height()};
}

void ObjectPalette::showEvent(QShowEvent* event) {
    fill();
    QListWidget::showEvent(event);
}

QMimeData* ObjectPalette::mimeData(const QList<QListWidgetItem*>& items) const {
    QMimeData* dragged = new QMimeData;
    dragged->setData(kModelMimeType, items.front()->data(kNameRole).toByteArray());
    return dragged;
}

void ObjectPalette::fill() {
    // The pictures take a moment, which an editor that never shows them need not spend.
    if (!isVisible()) {
        return;
    }
    clear();
    std::erase_if(pictures_, [](const auto& picture) { return picture.first.use_count() == 1; });
    QListWidgetItem* own = new QListWidgetItem(iconOf(Icon::Open), tr("Your own model…"), this);
    own->setToolTip(tr("A glTF or OBJ file. You can also drop one on the window."));
    own->setFlags(Qt::ItemIsEnabled);
    own->setSizeHint(gridSize());
    for (const auto& [name, model] : document_.assets().assets()->models) {
        addModel(name, objectTitle(name), model);
    }
    // Plants and rocks come last, since the theme has scattered plenty.
    for (const bool late : {false, true}) {
        for (const BuiltInObject& object : builtInObjects()) {
            const bool isLate = object.category == ObjectCategory::Nature && object.name != kFirstModel;
            if (object.category != ObjectCategory::Fittings && isLate == late) {
                addModel(std::string(object.name), toQString(object.title), builtInModel(object.name));
            }
        }
    }
    if (chosen_.empty() || itemOf(chosen_) == nullptr) {
        chosen_ = kFirstModel;
    }
    setCurrentItem(itemOf(chosen_));
}

void ObjectPalette::addModel(const std::string& name, const QString& title, const std::shared_ptr<const Model>& model) {
    QIcon& picture = pictures_[model];
    if (picture.isNull()) {
        picture = QPixmap::fromImage(drawPortrait(*model, qRound(kPortraitPixels * devicePixelRatioF())));
    }
    const camber::Box box = model->bounds();
    QListWidgetItem* entry = new QListWidgetItem(picture, title, this);
    entry->setData(kNameRole, QByteArray::fromStdString(name));
    entry->setSizeHint(gridSize());
    entry->setToolTip(tr("<p>%1<br>%2 wide, %3 deep, %4 high</p>")
                          .arg(toQString(name).toHtmlEscaped(), lengthText(box.high.x - box.low.x),
                               lengthText(box.high.z - box.low.z), lengthText(box.high.y)));
}

} // namespace camber::editor
