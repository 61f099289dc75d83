#include "trackformat/properties.hpp"

#include "trackformat/data/place_keys.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/data/trackside_keys.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace camber {
namespace {

/// A corkscrew's bank counts its whole turns.
constexpr double kMaxBankDegrees = 1e5;
constexpr double kMaxHillsMetres = 2000.0;
constexpr std::array<std::string_view, 2> kUpAxisNames = {"y", "z"};

PropertyValue negated(const PropertyValue& value) {
    return 0.0 - std::get<double>(value); // Never -0.
}

template <typename Sides>
PropertyValue onOtherSide(const PropertyValue& value) {
    const Sides sides = static_cast<Sides>(std::get<int>(value));
    return static_cast<int>(sides == Sides::Left ? Sides::Right : (sides == Sides::Right ? Sides::Left : sides));
}

/// It follows from the rest of the layout, so there is nothing to set.
constexpr Accessor<Layout> kVersionAccessor = {
    [](const Layout& layout) { return PropertyValue(std::to_string(data::versionOf(layout))); },
    [](Layout&, const PropertyValue&) {}, [](const Layout&, const Layout&) { return true; }};

constexpr std::array<std::string_view, 2> kSceneryNames = {"auto", "none"};
constexpr Accessor<Layout> kSceneryAccessor = {
    [](const Layout& layout) { return PropertyValue(layout.autoScenery ? 0 : 1); },
    [](Layout& layout, const PropertyValue& value) { layout.autoScenery = value != PropertyValue(1); },
    [](const Layout& one, const Layout& other) { return one.autoScenery == other.autoScenery; }};

/// A new key or attribute is a member in layout.hpp and an entry here. The `.data` reader and writer, the editor's
/// inspector and the edits in layout_edits.hpp then know it.
constexpr Property kListedProperties[] = {
    {.name = data::kVersionKey, .key = kVersionAccessor, .parse = data::parseVersion},
    {.name = "name",
     .label = "Name",
     .help = "What the game calls the track",
     .key = member<&Layout::name>(),
     .strict = true},
    {.name = "width",
     .label = "Width",
     .help = "Of the road, from edge to edge",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::width>(),
     .key = member<&Layout::width>(),
     .range = {"m", kMinWidthMetres, kMaxWidthMetres, 3},
     .parse = data::parseAnyNumber, // The reader checks the limit once it has ruled out a slip in the columns.
     .strict = true},
    {.name = "closed",
     .label = "Closed lap",
     .help = "The last corner joins the first. Otherwise the road is a run from start to finish",
     .kind = PropertyKind::Flag,
     .key = member<&Layout::closed>(),
     .strict = true},
    {.name = "up",
     .kind = PropertyKind::Choice,
     .key = member<&Layout::up>(),
     .choices = kUpAxisNames,
     .parse = data::parseUpAxis,
     .strict = true},
    {.name = "level",
     .label = "Smoothness",
     .help = "How many flat steps make the road from one corner to the next. More make larger files",
     .kind = PropertyKind::Number,
     .key = member<&Layout::level>(),
     .range = {"", 0, kMaxLevel, 0},
     .numberIfUnset = kDefaultLevel,
     .strict = true},
    {.name = "picture", .key = member<&Layout::picture>(), .strict = true},
    {.name = "ground", .key = member<&Layout::ground>(), .parse = data::parseGround},
    {.name = "location",
     .key = {data::getLocation, data::setLocation,
             [](const Layout& one, const Layout& other) { return one.location == other.location; }},
     .parse = data::parseLocation},
    {.name = "hills",
     .label = "Hills",
     .help = "How high the made-up hills are, away from the road",
     .kind = PropertyKind::Number,
     .key = member<&Layout::hills>(),
     .range = {"m", 0.0, kMaxHillsMetres, 1}},
    {.name = "seed",
     .label = "Variation",
     .help = "Another number gives other hills, trees and rocks",
     .kind = PropertyKind::Number,
     .key = member<&Layout::seed>(),
     .range = {"", 0, UINT32_MAX, 0},
     .numberIfUnset = kDefaultSeed},
    {.name = "bank",
     .label = "Bank",
     .help = "Leans the road. Above 0 the driver's left edge is higher, which suits a right-hand bend",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::bank>(),
     .range = {"°", -kMaxBankDegrees, kMaxBankDegrees, 2},
     .parse = data::parseAnyNumber,
     .strict = true,
     .withSidesSwapped = negated},
    {.name = "radius",
     .label = "Rounding",
     .help = "Cuts the corner with an even bend of this radius. With 0, the road passes through it",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::radius>(),
     .key = member<&Layout::radius>(),
     .range = {"m", 0.0, kMaxExtentMetres, 3},
     .parse = data::parseRadius,
     .strict = true,
     .scalesWithTrack = true},
    {.name = "straight",
     .label = "Straight",
     .help = "Exactly straight, seen from above, as far as the next corner",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::straight>()},
    {.name = "surface",
     .label = "Surface",
     .help = "What the road is made of. Asphalt grips best, and boost pushes the car",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = member<&Corner::surface>(),
     .key = member<&Layout::surface>(),
     .choices = kSurfaceNames,
     .strict = true},
    {.name = "walls",
     .label = "Walls",
     .help = "Low walls on the road's very edge, on the driver's left or right",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = member<&Corner::walls>(),
     .key = member<&Layout::walls>(),
     .choices = kWallsNames,
     .strict = true,
     .withSidesSwapped = onOtherSide<Walls>},
    {.name = "gap",
     .label = "Gap",
     .help = "Leaves the road out, so that the car must jump",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::gap>(),
     .strict = true},
    {.name = "bridge",
     .label = "Bridge",
     .help = "Automatic builds one where the road is high above the land",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::bridge>()},
    {.name = "tunnel",
     .label = "Tunnel",
     .help = "Automatic digs one where the road is deep under the land",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::tunnel>()},
    {.name = "runoff-left",
     .label = "Left run-off",
     .help = "Open ground between the road and the barrier. Automatic gives fast bends more",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Number,
     .attribute = data::sideMember<Corner, &Roadside::runoff, kLeftSide>(),
     .key = data::sideMember<Layout, &Roadside::runoff, kLeftSide>(),
     .choices = data::kRunoffWords,
     .range = {"m", 0.0, kMaxRunoffMetres, 2},
     .swapsWith = "runoff-right",
     .shorthand = "runoff"},
    {.name = "runoff-right",
     .label = "Right run-off",
     .help = "Open ground between the road and the barrier. Automatic gives fast bends more",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Number,
     .attribute = data::sideMember<Corner, &Roadside::runoff, kRightSide>(),
     .key = data::sideMember<Layout, &Roadside::runoff, kRightSide>(),
     .choices = data::kRunoffWords,
     .range = {"m", 0.0, kMaxRunoffMetres, 2},
     .shorthand = "runoff"},
    {.name = "verge-left",
     .label = "Left verge",
     .help = "What the run-off is made of. Automatic is grass, with gravel traps outside fast bends",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = data::sideMember<Corner, &Roadside::verge, kLeftSide>(),
     .key = data::sideMember<Layout, &Roadside::verge, kLeftSide>(),
     .choices = kVergeNames,
     .swapsWith = "verge-right",
     .shorthand = "verge"},
    {.name = "verge-right",
     .label = "Right verge",
     .help = "What the run-off is made of. Automatic is grass, with gravel traps outside fast bends",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = data::sideMember<Corner, &Roadside::verge, kRightSide>(),
     .key = data::sideMember<Layout, &Roadside::verge, kRightSide>(),
     .choices = kVergeNames,
     .shorthand = "verge"},
    {.name = "barrier-left",
     .label = "Left barrier",
     .help = "What stops a car at the far edge of the run-off",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = data::sideMember<Corner, &Roadside::barrier, kLeftSide>(),
     .key = data::sideMember<Layout, &Roadside::barrier, kLeftSide>(),
     .choices = kBarrierNames,
     .swapsWith = "barrier-right",
     .shorthand = "barrier"},
    {.name = "barrier-right",
     .label = "Right barrier",
     .help = "What stops a car at the far edge of the run-off",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = data::sideMember<Corner, &Roadside::barrier, kRightSide>(),
     .key = data::sideMember<Layout, &Roadside::barrier, kRightSide>(),
     .choices = kBarrierNames,
     .shorthand = "barrier"},
    {.name = "kerbs",
     .label = "Kerbs",
     .help = "Red and white, on the driver's left or right. Automatic puts them in bends",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = member<&Corner::kerbs>(),
     .key = member<&Layout::kerbs>(),
     .choices = kKerbsNames,
     .withSidesSwapped = onOtherSide<Kerbs>},
    {.name = "theme",
     .label = "Theme",
     .help = "The land's surface, plants and sky",
     .kind = PropertyKind::Choice,
     .key = member<&Layout::theme>(),
     .choices = kLandThemeNames},
    {.name = "scenery",
     .label = "Scenery",
     .help = "Whether Camber places gantries, signs and stands; plants go by the theme",
     .kind = PropertyKind::Choice,
     .key = kSceneryAccessor,
     .choices = kSceneryNames},
    {.name = "markings",
     .label = "Markings",
     .help = "A road has centre dashes, and a circuit edge lines alone",
     .kind = PropertyKind::Choice,
     .key = member<&Layout::markings>(),
     .choices = kMarkingsNames},
    {.name = "start",
     .label = "Start line",
     .help = "How far along the road it is from the first corner. You can also drag its tag on the plan",
     .kind = PropertyKind::Number,
     .key = member<&Layout::start>(),
     .range = data::kDistanceRange,
     .scalesWithTrack = true},
    {.name = "sectors",
     .label = "Sectors",
     .help = "Where split times are taken: metres from the first corner, such as 400 900, or none",
     .key = {data::getSectors, data::setSectors,
             [](const Layout& one, const Layout& other) { return one.sectors == other.sectors; }},
     .parse = data::parseSectors},
    {.name = "grid",
     .label = "Grid slots",
     .help = "How many cars have a painted place behind the start line",
     .kind = PropertyKind::Number,
     .key = member<&Layout::grid>(),
     .range = {"", 1, kMaxGridSlots, 0},
     .numberIfUnset = kDefaultGridSlots},
    {.name = "pit",
     .label = "Pit lane",
     .help = "Adds a ready-made one beside the start straight, on the driver's left or right",
     .kind = PropertyKind::Choice,
     .key = member<&Layout::pit>(),
     .choices = kPitSideNames,
     .withSidesSwapped = onOtherSide<PitSide>},
};

/// Reads as its left side does.
template <auto Member>
constexpr Property shorthandNamed(std::string_view name) {
    const Property& left = *std::ranges::find(kListedProperties, name, &Property::shorthand);
    return {.name = name,
            .scope = left.scope,
            .kind = left.kind,
            .attribute = data::bothSidesMember<Corner, Member>(),
            .key = data::bothSidesMember<Layout, Member>(),
            .choices = left.choices,
            .range = left.range};
}

constexpr std::array kShorthands = {shorthandNamed<&Roadside::runoff>("runoff"),
                                    shorthandNamed<&Roadside::verge>("verge"),
                                    shorthandNamed<&Roadside::barrier>("barrier")};

template <std::size_t... Index>
constexpr std::array<Property, sizeof...(Index)> textureKeys(std::index_sequence<Index...> /*materials*/) {
    return {data::textureKey<static_cast<Material>(Index)>()...};
}

constexpr std::array kProperties = [] {
    std::array<Property, std::size(kListedProperties) + kMaterials.size() + kShorthands.size()> all = {};
    auto next = std::ranges::copy(kListedProperties, all.begin()).out;
    next = std::ranges::copy(textureKeys(std::make_index_sequence<kMaterials.size()>()), next).out;
    std::ranges::copy(kShorthands, next);
    return all;
}();

/// For each of kProperties; the second may be null.
constexpr std::array kMeanings = [] {
    std::array<std::array<const Property*, 2>, kProperties.size()> meanings = {};
    for (std::size_t index = 0; index < kProperties.size(); ++index) {
        meanings[index][0] = &kProperties[index];
        std::size_t found = 0;
        for (const Property& side : kProperties) {
            if (side.shorthand == kProperties[index].name) {
                meanings[index][found++] = &side;
            }
        }
    }
    return meanings;
}();

template <typename Owner>
const Property* findProperty(std::string_view name, Accessor<Owner> Property::*accessor) {
    const auto found = std::ranges::find_if(
        kProperties, [&](const Property& property) { return property.*accessor && isSameWord(property.name, name); });
    return found == std::end(kProperties) ? nullptr : &*found;
}

template <typename Owner>
std::vector<std::string_view> propertyNames(Accessor<Owner> Property::*accessor) {
    std::vector<std::string_view> names;
    for (const Property& property : kProperties) {
        if (property.*accessor) {
            names.push_back(property.name);
        }
    }
    return names;
}

} // namespace

std::span<const Property> properties() {
    return propertiesAndShorthands().first(kProperties.size() - kShorthands.size());
}

std::span<const Property> propertiesAndShorthands() {
    return kProperties;
}

std::span<const Property* const> meaningsOf(const Property& property) {
    const std::array<const Property*, 2>& meanings = kMeanings[&property - kProperties.data()];
    return {meanings.data(), meanings[1] == nullptr ? 1U : 2U};
}

const Property* findKey(std::string_view name) {
    return findProperty(name, &Property::key);
}

const Property* findAttribute(std::string_view name) {
    return findProperty(name, &Property::attribute);
}

std::vector<std::string_view> keyNames() {
    return propertyNames(&Property::key);
}

std::vector<std::string_view> attributeNames() {
    return propertyNames(&Property::attribute);
}

PropertyValue valueOf(const Layout& layout, const Property& property) {
    const PropertyValue value = property.key ? property.key.get(layout) : PropertyValue();
    return !isSet(value) && property.numberIfUnset ? *property.numberIfUnset : value;
}

PropertyValue valueAt(const Layout& layout, const Corner& corner, const Property& property) {
    const PropertyValue own = property.attribute.get(corner);
    return isSet(own) ? own : valueOf(layout, property);
}

void setValueAt(const Layout& layout, Corner& corner, const Property& property, const PropertyValue& value) {
    property.attribute.set(corner, value == valueOf(layout, property) ? PropertyValue() : value);
}

} // namespace camber
