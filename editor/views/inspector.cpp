#include "editor/views/inspector.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/views/corner_fields.hpp"
#include "editor/views/ground_field.hpp"
#include "editor/views/selection_sections.hpp"

#include <QKeyEvent>
#include <QVBoxLayout>

#include <algorithm>
#include <array>

namespace camber::editor {
namespace {

constexpr std::array<std::string_view, 3> kLandKeys = {"theme", "hills", "seed"};
constexpr std::array<std::string_view, 6> kRaceKeys = {"markings", "scenery", "start", "sectors", "grid", "pit"};
/// Folded away until they are given a value.
constexpr std::array<std::string_view, 3> kRareAttributes = {"gap", "bridge", "tunnel"};
constexpr std::array<std::string_view, 5> kRareKeys = {"radius", "kerbs", "markings", "scenery", "grid"};
/// Folded away whatever their value, since the editor sets them by other means.
constexpr std::array<std::string_view, 5> kIndirectKeys = {"level", "seed", "location", "start", "sectors"};

// The file's words, in the inspector's. Each list is in the order of its enumeration.

constexpr std::array<std::string_view, 5> kKerbsChoices = {"automatic", "none", "left", "right", "both"};
constexpr std::array<std::string_view, 2> kSceneryChoices = {"automatic", "none"};
constexpr std::array<std::string_view, 1> kUnsetSectors = {"thirds"};
static_assert(kKerbsChoices.size() == kKerbsNames.size());

bool isAmong(std::span<const std::string_view> names, const Property& property) {
    return std::ranges::find(names, property.name) != names.end();
}

/// Whether it goes with the other plain properties, and not in a section of its own.
bool isPlain(const Property& property) {
    return !property.label.empty() && property.shorthand.empty() && !isAmong(kLandKeys, property) &&
           !isAmong(kRaceKeys, property) && !property.name.starts_with("texture-");
}

Property inPlainWords(Property property) {
    if (property.name == "kerbs") {
        property.choices = kKerbsChoices;
    } else if (property.name == "scenery") {
        property.choices = kSceneryChoices;
    } else if (property.name == "sectors") {
        property.choices = kUnsetSectors;
    }
    return property;
}

/// Text first, then the attributes' defaults, then the rest, with check boxes last.
std::vector<const Property*> keysInDisplayOrder(std::span<const Property> table) {
    std::vector<const Property*> keys;
    for (const Property& property : table) {
        if (property.key && isPlain(property)) {
            keys.push_back(&property);
        }
    }
    const auto rank = [](const Property* key) {
        return std::array{key->kind != PropertyKind::Text, !key->attribute, key->kind == PropertyKind::Flag};
    };
    std::stable_sort(keys.begin(), keys.end(), [&](const Property* a, const Property* b) { return rank(a) < rank(b); });
    return keys;
}

const Property& textureKeyOf(Material material) {
    return *findKey("texture-" + std::string(nameOf(material)));
}

} // namespace

Inspector::Inspector(Document& document, std::span<const Property> table)
    : document_(document), table_(table), form_(document, *this) {
    QVBoxLayout* column = new QVBoxLayout(this);
    column->setSpacing(10);
    addBranchSection(form_);
    addCornerSections();
    addSideSections(form_, true);
    addGroundPointSection(form_);
    addObjectSection(form_);
    addTimingLineSection(form_);
    addTrackSection();
    addLandSection();
    addRaceSection();
    addSideSections(form_, false);
    addTextureSection();
    column->addStretch();
    connect(&document, &Document::changed, this, [this] { form_.refresh(); });
    form_.refresh();
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit done();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Inspector::addCornerSections() {
    const auto addAttributes = [this](std::span<const Property> from, PropertyScope scope) {
        for (const Property& property : from) {
            if (property.scope == scope && property.name == "bank") {
                addBankField(form_, property);
            } else if (property.scope == scope && isPlain(property)) {
                QWidget& field = form_.addAttribute(inPlainWords(property));
                if (isAmong(kRareAttributes, property)) {
                    form_.fold(field, [this, &property] {
                        return valueSharedBySelected(document_.state(), property) != valueAt({}, {}, property);
                    });
                }
            }
        }
    };
    form_.beginSection("corner", [this] { return cornerTitle(); });
    form_.addAttribute(coordinateProperties().back());
    addAttributes(table_, PropertyScope::Corner);
    for (const Property& axis : coordinateProperties().first<2>()) {
        form_.fold(form_.addAttribute(axis));
    }
    form_.beginSection("span", [this] {
        const std::size_t count = document_.selection().cornerCount();
        return count == 0 ? QString() : count == 1 ? tr("To the next corner") : tr("From each to the next");
    });
    addAttributes(table_, PropertyScope::Span);
}

void Inspector::addKey(const Property& key) {
    QWidget& field = form_.addKey(inPlainWords(key));
    if (isAmong(kIndirectKeys, key)) {
        form_.fold(field);
    } else if (isAmong(kRareKeys, key)) {
        form_.fold(field, [this, key] { return valueOf(document_.layout(), key) != valueOf({}, key); });
    }
}

void Inspector::addTrackSection() {
    form_.beginSection("track", [] { return tr("Whole track"); });
    for (const Property* key : keysInDisplayOrder(table_)) {
        addKey(*key);
    }
}

void Inspector::addLandSection() {
    form_.beginSection("land", [] { return tr("Land"); });
    GroundField* ground = new GroundField;
    form_.addRow(tr("Ground"), ground,
                 tr("Rolling land follows the road's heights; an elevation file gives real land"));
    connect(ground, &GroundField::chosen, this, [this](const std::string& words) {
        document_.edit(tr("Set Ground"), [&](EditState& state) { setGround(state.layout, words); });
    });
    connect(ground, &GroundField::fileWanted, this, [this] {
        emit elevationFileWanted();
        form_.refresh();
    });
    form_.onRefresh([this, ground] { ground->display(document_.layout()); });
    for (const std::string_view name : kLandKeys) {
        const Property& key = *findKey(name);
        // Only the hills are ever unset, and what that means depends on the ground.
        const auto read = [&key](const EditState& state) {
            const PropertyValue value = valueOf(state.layout, key);
            const bool rolls = groundKindOf(state.layout) == GroundKind::Land;
            return isSet(value) ? value : PropertyValue(rolls ? kDefaultHillsMetres : 0.0);
        };
        QWidget& field = form_.addField(key, false, read, [&key](EditState& state, const PropertyValue& value) {
            key.key.set(state.layout, value);
        });
        form_.onRefresh([this, &field] { field.setEnabled(isOnLand(document_.layout())); });
        if (isAmong(kIndirectKeys, key)) {
            form_.fold(field);
        }
    }
    Property location = *findKey("location");
    location.label = "Location";
    location.help = "Latitude and longitude of East 0, North 0, as in 43.7347 7.4206; it finds the track on a map";
    addKey(location);
}

void Inspector::addRaceSection() {
    form_.beginSection("race", [] { return tr("Circuit"); });
    for (const Property& key : table_) {
        if (!isAmong(kRaceKeys, key)) {
            continue;
        }
        addKey(key);
        if (key.name == "sectors") {
            form_.fold(form_.addButton(tr("Add a Sector Line"), [this] { emit sectorLineWanted(); }));
        } else if (key.name == "pit") {
            form_.showIf(form_.addButton(tr("Reshape It by Hand"), [this] { emit pitBranchWanted(); }),
                         [this] { return document_.layout().pit != PitSide::None; });
        }
    }
}

void Inspector::addTextureSection() {
    form_.beginSection("textures", [] { return tr("Your own textures"); });
    ChoiceField* material = new ChoiceField;
    material->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    material->addItems(choicesOf(kMaterialNames));
    form_.addRow(tr("Material"), material, tr("The part of the track that is to have a picture of your own"));
    ChoiceField* picture = new ChoiceField;
    picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_.addRow(tr("Picture"), picture, tr("A PNG or JPEG file, in place of the material's own"));
    for (ChoiceField* field : {material, picture}) {
        form_.fold(*field, [this] { return !document_.layout().textures.empty(); });
    }
    const auto chosen = [material] { return static_cast<Material>(material->currentIndex()); };
    const auto display = [this, material, picture, chosen] {
        const PropertyValue file = textureKeyOf(chosen()).key.get(document_.layout());
        picture->clear();
        picture->addItems({tr("Camber's own"), tr("Choose a file…")});
        if (isSet(file)) {
            picture->insertItem(1, toQString(std::get<std::string>(file)).section('/', -1));
        }
        picture->setCurrentIndex(isSet(file) ? 1 : 0);
        for (int index = 0; index < material->count(); ++index) {
            const bool hasOwn = isSet(textureKeyOf(static_cast<Material>(index)).key.get(document_.layout()));
            const QString name = capitalised(kMaterialNames[index]);
            material->setItemText(index, hasOwn ? tr("%1 (yours)").arg(name) : name);
        }
    };
    connect(material, &QComboBox::activated, this, display);
    connect(picture, &QComboBox::activated, this, [this, picture, chosen, display](int item) {
        if (item == picture->count() - 1) {
            emit pictureWanted(chosen());
        } else if (item == 0) {
            document_.edit(tr("Set Texture"),
                           [&](EditState& state) { textureKeyOf(chosen()).key.set(state.layout, {}); });
        }
        display();
    });
    form_.onRefresh([this, display, shown = std::optional<std::vector<TextureFile>>()]() mutable {
        if (shown != document_.layout().textures) {
            shown = document_.layout().textures;
            display();
        }
    });
}

QString Inspector::cornerTitle() const {
    const Selection& selection = document_.selection();
    if (selection.cornerCount() == 1) {
        return tr("Corner %1 of %2")
            .arg(selection.corners(selection.road()).front() + 1)
            .arg(cornersOf(document_.layout(), selection.road()).size());
    }
    return selection.cornerCount() == 0 ? QString() : tr("%1 corners").arg(selection.cornerCount());
}

} // namespace camber::editor
