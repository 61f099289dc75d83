#include "editor/views/corner_fields.hpp"

#include "editor/document/bends.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/roadside.hpp"
#include "trackformat/properties.hpp"

#include <QComboBox>

#include <algorithm>
#include <array>
#include <set>

namespace camber::editor {
namespace {

// The file's words, in the inspector's. Each list is in the order of its enumeration.
constexpr std::array<std::string_view, 1> kRunoffChoices = {"automatic"};
constexpr std::array<std::string_view, 5> kVergeChoices = {"automatic", "grass", "gravel", "sand", "asphalt"};
constexpr std::array<std::string_view, 6> kBarrierChoices = {"automatic", "none",          "steel rail",
                                                             "tyre wall", "concrete wall", "wall and fence"};
static_assert(kVergeChoices.size() == kVergeNames.size() && kBarrierChoices.size() == kBarrierNames.size());

struct SideField {
    std::string_view shorthand;
    std::string_view label;
    std::span<const std::string_view> choices;
    std::string_view (*builtAt)(const RunoffSlice&) = nullptr; ///< For a field that is a choice.
};

constexpr std::array<SideField, 3> kSideFields = {{
    {"runoff", "Run-off", kRunoffChoices},
    {"verge", "Made of", kVergeChoices, [](const RunoffSlice& slice) { return nameOf(slice.verge); }},
    {"barrier", "Barrier", kBarrierChoices,
     [](const RunoffSlice& slice) { return kBarrierChoices[static_cast<std::size_t>(slice.barrier)]; }},
}};

/// From the file's bank to the field's, and back.
double bankTurnedInward(double bank, double turn) {
    return rounded(wholeTurns(bank) + leanIntoBend(bank - wholeTurns(bank), turn));
}

QString bankRemark(double degrees, double turn) {
    const double lean = std::remainder(degrees, 360.0);
    if (lean == 0.0 || std::abs(lean) == 180.0) {
        return lean == 0.0 ? QObject::tr("level") : QObject::tr("upside down");
    }
    return leanText(leanIntoBend(lean, turn), turn);
}

/// In a file, no word and `auto` differ only in what they overrule; here the first choice is both.
PropertyValue orAutomatic(const PropertyValue& value) {
    return isSet(value) ? value : PropertyValue(0);
}

/// Such as "Auto: grass". Plain "Automatic" until the selected spans have been built.
QString automaticText(const Document& document, const SideField& field, std::size_t side) {
    const BuiltRoad road = document.fittingDressedRoad(document.selection().road());
    std::set<std::string_view> built;
    for (const std::size_t corner :
         road.exists() && document.hasFullRoad() ? document.selection().corners(road.number()) : Indices()) {
        std::ranges::transform(runoffFrom(road, corner, side), std::inserter(built, built.end()), field.builtAt);
    }
    if (built.size() > 1) {
        return built.contains(nameOf(Surface::Gravel)) ? QObject::tr("Auto: part gravel") : QObject::tr("Auto: mixed");
    }
    return built.empty() ? capitalised(field.choices.front()) : QObject::tr("Auto: %1").arg(toQString(*built.begin()));
}

Property sideProperty(const SideField& field, std::size_t side) {
    Property property = *meaningsOf(*findAttribute(field.shorthand))[side];
    property.label = field.label;
    property.choices = field.choices;
    return property;
}

void addSelectedSideField(InspectorForm& form, const SideField& field, std::size_t side) {
    const Property property = sideProperty(field, side);
    const auto read = [property](const EditState& state) {
        return sharedBySelectedCorners(state, [&](const Layout& defaults, const Item& corner) {
            return orAutomatic(valueAt(defaults, cornerOf(state.layout, corner), property));
        });
    };
    const auto write = [property](EditState& state, const PropertyValue& value) {
        const PropertyValue stored = value == orAutomatic(valueOf(state.layout, property)) ? PropertyValue() : value;
        eachSelected([&](Corner& corner) { property.attribute.set(corner, stored); })(state);
    };
    if (QComboBox* choice = qobject_cast<QComboBox*>(&form.addField(property, false, read, write))) {
        form.onRefresh([&document = form.document(), &field, side, choice] {
            const bool isAutomatic = choice->currentIndex() == 0;
            choice->setItemText(0, isAutomatic ? automaticText(document, field, side)
                                               : capitalised(field.choices.front()));
        });
    }
}

void addWholeSideField(InspectorForm& form, const SideField& field, std::size_t side) {
    const Property property = sideProperty(field, side);
    const auto read = [property](const EditState& state) { return orAutomatic(valueOf(state.layout, property)); };
    const auto write = [property](EditState& state, const PropertyValue& value) {
        property.key.set(state.layout, value == PropertyValue(0) ? PropertyValue() : value);
    };
    form.fold(form.addField(property, false, read, write),
              [&document = form.document(), read] { return read(document.state()) != PropertyValue(0); });
}

} // namespace

void addBankField(InspectorForm& form, Property bank) {
    bank.help = "Above 0 the road leans into the bend. Where there is no bend, above 0 raises the driver's left edge";
    const auto read = [](const EditState& state) {
        return sharedBySelectedCorners(state, [&state](const Layout&, const Item& corner) {
            return bankTurnedInward(cornerOf(state.layout, corner).bank, turnAt(state.layout, corner));
        });
    };
    const auto write = [](EditState& state, const PropertyValue& degrees) {
        for (const Item& corner : state.selection.allCorners()) {
            cornerOf(state.layout, corner).bank =
                bankTurnedInward(std::get<double>(degrees), turnAt(state.layout, corner));
        }
    };
    const auto remark = [&document = form.document()](double degrees) {
        const std::optional<Item> corner = document.selection().firstCorner();
        return " " + bankRemark(degrees, corner ? turnAt(document.layout(), *corner) : 0.0);
    };
    form.addField(bank, false, read, write, {.remark = remark});
}

void addSideSections(InspectorForm& form, bool ofSelection) {
    for (const std::size_t side : kLeftAndRight) {
        const QString name = side == kLeftSide ? "left" : "right";
        const QString title =
            side == kLeftSide ? (ofSelection ? QObject::tr("On the driver's left") : QObject::tr("Whole left side"))
                              : (ofSelection ? QObject::tr("On the driver's right") : QObject::tr("Whole right side"));
        form.beginSection(ofSelection ? name : "track-" + name, [&document = form.document(), title, ofSelection] {
            const bool applies =
                isOnLand(document.layout()) && (!ofSelection || document.selection().cornerCount() > 0);
            return applies ? title : QString();
        });
        for (const SideField& field : kSideFields) {
            ofSelection ? addSelectedSideField(form, field, side) : addWholeSideField(form, field, side);
        }
    }
}

} // namespace camber::editor
