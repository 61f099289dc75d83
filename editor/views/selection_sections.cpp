#include "editor/views/selection_sections.hpp"

#include "editor/document/branch_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/tools/timing_handles.hpp"
#include "smoother/trackside/object_placer.hpp"
#include "trackformat/data/branch_keys.hpp"
#include "trackformat/data/object_attributes.hpp"
#include "trackformat/limits.hpp"

#include <QWidget>

#include <algorithm>
#include <array>

namespace camber::editor {
namespace {

constexpr std::array<std::string_view, 2> kBranchKindWords = {"short cut", "pit lane"};
/// In the order of Anchor.
constexpr std::array<std::string_view, 3> kAnchorWords = {"on the land", "at a set height", "beside the road"};
constexpr double kMaxCopiesTyped = 10'000.0;

/// The fields of the selected lines of `[objects]`.
class ObjectFields {
public:
    using Get = std::function<PropertyValue(const ObjectLine&)>;
    /// Is also told where the line's first copy stands, if it stands anywhere.
    using Set = std::function<void(ObjectLine&, const PropertyValue&, const StandingObject*)>;

    explicit ObjectFields(InspectorForm& form) : form_(form) {}

    /// The field shows while every selected line is one that it `suits`.
    void add(const Property& property, const Get& get, const Set& set,
             const std::function<bool(const ObjectLine&)>& suits = {}) {
        const Document& document = form_.document();
        const auto read = [get](const EditState& state) {
            return sharedValue(state.selection.objects(),
                               [&](std::size_t line) { return get(state.layout.objects[line]); });
        };
        const auto write = [set, &document](EditState& state, const PropertyValue& value) {
            for (const std::size_t line : state.selection.objects()) {
                const std::vector<StandingObject>& copies = document.objects().copiesOf(line);
                set(state.layout.objects[line], value, copies.empty() ? nullptr : &copies.front());
            }
        };
        QWidget& field = form_.addField(property, !isSet(get({})), read, write);
        if (suits) {
            form_.showIf(field, [suits, &document] {
                return std::ranges::all_of(document.selection().objects(),
                                           [&](std::size_t line) { return suits(document.layout().objects[line]); });
            });
        }
    }

    template <auto Member>
    void addMember(const Property& property, const std::function<bool(const ObjectLine&)>& suits = {}) {
        const Accessor<ObjectLine> accessor = member<Member>();
        add(
            property, accessor.get,
            [accessor](ObjectLine& line, const PropertyValue& value, const StandingObject*) {
                accessor.set(line, value);
            },
            suits);
    }

private:
    InspectorForm& form_;
};

Property objectAttribute(std::string_view name, std::string_view label, std::string_view help) {
    Property property = *data::findObjectAttribute(name);
    property.label = label;
    property.help = help;
    return property;
}

const StandingObject& standing(const StandingObject* first) {
    return first != nullptr ? *first : throw Error("objects stand by the road; draw some road first");
}

bool isBesideRoad(const ObjectLine& line) {
    return line.anchor == Anchor::Road;
}

void addPlaceFields(ObjectFields& fields, const Document& document) {
    fields.add(
        {.label = "Stands",
         .help = "Beside the road, it follows the road when that is moved",
         .kind = PropertyKind::Choice,
         .choices = kAnchorWords},
        [](const ObjectLine& line) { return static_cast<int>(line.anchor); },
        [&document](ObjectLine& line, const PropertyValue& anchor, const StandingObject* first) {
            const StandingObject& copy = standing(first);
            setAnchor(line, static_cast<Anchor>(std::get<int>(anchor)), copy, document.dressedRoad().track());
        });
    for (const Property& axis : coordinateProperties()) {
        const bool isHeight = &axis == &coordinateProperties().back();
        fields.add(
            axis, [&axis](const ObjectLine& line) { return coordinateOf(line.position, axis); },
            [&axis](ObjectLine& line, const PropertyValue& metres, const StandingObject*) {
                setCoordinate(line.position, axis, metres);
            },
            [isHeight](const ObjectLine& line) {
                return isHeight ? line.anchor == Anchor::Space : !isBesideRoad(line);
            });
    }
    fields.add(
        objectAttribute("at", "Along", "How far along the road it is from the first corner"),
        [](const ObjectLine& line) { return line.distance; },
        [&document](ObjectLine& line, const PropertyValue& metres, const StandingObject* first) {
            const double length = first != nullptr ? rowLengthOf(line, document.dressedRoad().track()) : 0.0;
            line.distance = std::get<double>(metres);
            if (line.repeat && first != nullptr) {
                setRowLength(line, length, *first, document.dressedRoad().track());
            }
        },
        isBesideRoad);
    fields.add(
        objectAttribute("side", "Side", "The driver's left or right"),
        [](const ObjectLine& line) { return static_cast<int>(line.side); },
        [](ObjectLine& line, const PropertyValue& side, const StandingObject*) { line.side = std::get<int>(side); },
        isBesideRoad);
    fields.addMember<&ObjectLine::offset>(
        objectAttribute("offset", "Set back", "How far it stands behind the run-off's edge"), isBesideRoad);
}

void addRowFields(ObjectFields& fields, const Document& document) {
    fields.add(
        {.label = "Copies",
         .help = "More than one makes a row along the road",
         .kind = PropertyKind::Number,
         .range = {"", 1.0, kMaxCopiesTyped, 0}},
        [&document](const ObjectLine& line) {
            const BuiltRoad& road = document.dressedRoad();
            return road.exists() ? static_cast<double>(trackside::copyCountOf(line, road.track())) : 1.0;
        },
        [&document](ObjectLine& line, const PropertyValue& count, const StandingObject* first) {
            const StandingObject& copy = standing(first);
            setCopyCount(line, static_cast<std::size_t>(std::get<double>(count)), copy, document.dressedRoad().track());
        });
    fields.add(
        objectAttribute("every", "Every", "The distance from one copy to the next"),
        [](const ObjectLine& line) { return line.repeat.value_or(Repeat()).every; },
        [](ObjectLine& line, const PropertyValue& metres, const StandingObject*) {
            if (line.repeat) {
                line.repeat->every = std::get<double>(metres);
            }
        },
        [](const ObjectLine& line) { return line.repeat.has_value(); });
}

} // namespace

void addBranchSection(InspectorForm& form) {
    Document& document = form.document();
    const auto selected = [](auto& state) -> auto& {
        return state.layout.branches.at(state.selection.road() - 1);
    };
    form.beginSection("branch",
                      [&document] { return document.selection().road() > 0 ? QObject::tr("Branch") : QString(); });
    form.addField(
        {.label = "Name", .help = "What the game calls the branch"}, false,
        [selected](const EditState& state) { return selected(state).name; },
        [](EditState& state, const PropertyValue& name) {
            if (state.selection.road() > 0) {
                renameBranch(state.layout, state.selection.road(), isSet(name) ? std::get<std::string>(name) : "");
            }
        });
    for (const data::BranchKey& key : data::branchKeys()) {
        Property shown = key.property;
        const bool isWidth = shown.name == "width";
        if (shown.kind == PropertyKind::Choice) {
            shown.choices = kBranchKindWords;
        }
        const auto read = [&key, selected, isWidth](const EditState& state) {
            const PropertyValue value = key.member.get(selected(state));
            return isSet(value) ? value : isWidth ? state.layout.width : key.property.numberIfUnset.value_or(0.0);
        };
        QWidget& field =
            form.addField(shown, false, read, [&key, selected](EditState& state, const PropertyValue& value) {
                if (state.selection.road() > 0) {
                    key.member.set(selected(state), value);
                }
            });
        if (shown.name == "speed-limit") {
            form.showIf(field, [&document, selected] { return selected(document.state()).kind == BranchKind::Pit; });
        }
    }
    form.addButton(QObject::tr("Delete Branch"), [&document] {
        document.edit(QObject::tr("Delete Branch"),
                      [](EditState& state) { deleteBranch(state, state.selection.road()); });
    });
}

void addGroundPointSection(InspectorForm& form) {
    const Document& document = form.document();
    form.beginSection("point", [&document] {
        const Indices& selected = document.selection().groundPoints();
        if (selected.size() == 1) {
            return QObject::tr("Ground point %1 of %2")
                .arg(selected.front() + 1)
                .arg(document.layout().groundPoints.size());
        }
        return selected.empty() ? QString() : QObject::tr("%1 ground points").arg(selected.size());
    });
    using Get = std::function<PropertyValue(const GroundPoint&)>;
    using Set = std::function<void(GroundPoint&, const PropertyValue&)>;
    const auto add = [&form](const Property& property, const Get& get, const Set& set) {
        const auto read = [get](const EditState& state) {
            return sharedValue(state.selection.groundPoints(),
                               [&](std::size_t index) { return get(state.layout.groundPoints[index]); });
        };
        form.addField(property, false, read, [set](EditState& state, const PropertyValue& value) {
            for (const std::size_t index : state.selection.groundPoints()) {
                set(state.layout.groundPoints[index], value);
            }
        });
    };
    for (const Property& axis : coordinateProperties()) {
        add(
            axis, [&axis](const GroundPoint& point) { return coordinateOf(point.position, axis); },
            [&axis](GroundPoint& point, const PropertyValue& metres) { setCoordinate(point.position, axis, metres); });
    }
    add({.label = "Radius",
         .help = "How far from the point the land rises or sinks with it",
         .kind = PropertyKind::Number,
         .range = {"m", kMinGroundRadiusMetres, kMaxGroundRadiusMetres, 3}},
        member<&GroundPoint::radius>().get, member<&GroundPoint::radius>().set);
}

void addObjectSection(InspectorForm& form) {
    const Document& document = form.document();
    form.beginSection("object", [&document] {
        const Indices& selected = document.selection().objects();
        if (selected.size() == 1) {
            return objectTitle(document.layout().objects[selected.front()].model);
        }
        return selected.empty() ? QString() : QObject::tr("%1 objects").arg(selected.size());
    });
    ObjectFields fields(form);
    addPlaceFields(fields, document);
    addRowFields(fields, document);
    fields.addMember<&ObjectLine::heading>(
        objectAttribute("heading", "Turn", "Clockwise. At 0 it faces the road if it stands beside it, or else north"));
    fields.addMember<&ObjectLine::scale>(
        objectAttribute("scale", "Size", "1 is the model's own size, and 2 is twice that"));
    fields.addMember<&ObjectLine::solid>(objectAttribute("solid", "Solid", "Whether a car hits it, or passes through"));
}

void addTimingLineSection(InspectorForm& form) {
    const Document& document = form.document();
    const auto selectedLine = [&document]() -> std::optional<std::size_t> {
        const Indices& selected = document.selection().timingLines();
        const bool exists = selected.size() == 1 && document.road().exists() &&
                            selected.front() < timingLinesOf(document.road().track()).size();
        return exists ? std::optional(selected.front()) : std::nullopt;
    };
    form.beginSection("line", [selectedLine] {
        const std::optional<std::size_t> line = selectedLine();
        return line ? QObject::tr("%1 line").arg(timingLineName(*line)) : QString();
    });
    form.addField(
        objectAttribute("at", "Along", "How far along the road it is from the first corner"), false,
        [&document, selectedLine](const EditState&) {
            return roundedTo(timingLinesOf(document.road().track())[selectedLine().value_or(0)], 0.1);
        },
        [&document, selectedLine](EditState& state, const PropertyValue& metres) {
            if (const std::optional<std::size_t> line = selectedLine()) {
                moveTimingLine(state, document.road().track(), *line, std::get<double>(metres));
            }
        });
}

} // namespace camber::editor
