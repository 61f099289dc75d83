#include "editor/views/ground_field.hpp"

#include "editor/document/display_text.hpp"
#include "trackformat/elevation/elevation_file.hpp"

#include <array>

namespace camber::editor {
namespace {

// The items are in the order of GroundKind. The one that asks for a file is last, after the file in use if any.
constexpr int kFileItem = static_cast<int>(GroundKind::File);
constexpr std::array<const char*, kFileItem> kGroundOfItem = {"sky", "land", "flat"};

} // namespace

GroundField::GroundField() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addItems({tr("None: in the sky"), tr("Rolling land"), tr("A flat plain"), tr("Elevation file…")});
    connect(this, &QComboBox::activated, this, [this](int item) {
        if (item == count() - 1) {
            emit fileWanted();
        } else if (item != static_cast<int>(groundKindOf({.ground = ground_}))) {
            emit chosen(kGroundOfItem[item]);
        }
    });
}

void GroundField::display(const Layout& layout) {
    const GroundKind kind = groundKindOf(layout);
    if (layout.ground != ground_) {
        ground_ = layout.ground;
        if (count() > kFileItem + 1) {
            removeItem(kFileItem);
        }
        if (kind == GroundKind::File) {
            insertItem(kFileItem, toQString(parseElevationFile(ground_).path.filename().string()));
        }
    }
    setCurrentIndex(static_cast<int>(kind));
}

} // namespace camber::editor
