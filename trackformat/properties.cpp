#include "trackformat/properties.hpp"

#include "trackformat/data/place_keys.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

/// A corkscrew's bank counts its whole turns.
constexpr double kMaxBankDegrees = 1e5;
constexpr double kMaxHillsMetres = 2000.0;
constexpr std::array<std::string_view, 2> kUpAxisNames = {"y", "z"};

PropertyValue negated(const PropertyValue& value) {
    return 0.0 - std::get<double>(value); // Never -0.
}

PropertyValue wallsOnOtherSide(const PropertyValue& value) {
    const Walls walls = static_cast<Walls>(std::get<int>(value));
    return static_cast<int>(walls == Walls::Left ? Walls::Right : (walls == Walls::Right ? Walls::Left : walls));
}

/// It follows from the rest of the layout, so there is nothing to set.
constexpr Accessor<Layout> kVersionAccessor = {
    [](const Layout& layout) { return PropertyValue(std::to_string(data::versionOf(layout))); },
    [](Layout&, const PropertyValue&) {}, [](const Layout&, const Layout&) { return true; }};

/// A new key or attribute is a member in layout.hpp and an entry here. The `.data` reader and writer, the editor's
/// inspector and the edits in layout_edits.hpp then know it.
constexpr Property kProperties[] = {
    {.name = data::kVersionKey, .key = kVersionAccessor, .parse = data::parseVersion},
    {.name = "name",
     .label = "Name",
     .help = "What the game calls the track",
     .key = member<&Layout::name>(),
     .strict = true},
    {.name = "width",
     .label = "Width",
     .help = "From edge to edge",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::width>(),
     .key = member<&Layout::width>(),
     .range = {"m", kMinWidthMetres, kMaxWidthMetres, 3},
     .parse = data::parseAnyNumber, // The reader checks the limit once it has ruled out a slip in the columns.
     .strict = true},
    {.name = "closed",
     .label = "Closed",
     .help = "A lap, or else a run from start to finish",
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
     .label = "Level",
     .help = "Each level doubles the road's steps from one corner to the next",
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
     .help = "The height of made-up relief away from the road",
     .kind = PropertyKind::Number,
     .key = member<&Layout::hills>(),
     .range = {"m", 0.0, kMaxHillsMetres, 1}},
    {.name = "seed",
     .label = "Seed",
     .help = "Another number gives other hills and scenery",
     .kind = PropertyKind::Number,
     .key = member<&Layout::seed>(),
     .range = {"", 0, UINT32_MAX, 0},
     .numberIfUnset = kDefaultSeed},
    {.name = "bank",
     .label = "Bank",
     .help = "Positive raises the driver's left edge",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::bank>(),
     .range = {"°", -kMaxBankDegrees, kMaxBankDegrees, 2},
     .parse = data::parseAnyNumber,
     .strict = true,
     .withSidesSwapped = negated},
    {.name = "radius",
     .label = "Radius",
     .help = "Rounds the corner off; at 0 the road passes through it",
     .scope = PropertyScope::Corner,
     .kind = PropertyKind::Number,
     .attribute = member<&Corner::radius>(),
     .key = member<&Layout::radius>(),
     .range = {"m", 0.0, kMaxExtentMetres, 3},
     .parse = data::parseRadius,
     .strict = true,
     .scalesWithTrack = true},
    {.name = "surface",
     .label = "Surface",
     .help = "Asphalt grips best; boost pushes the car",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = member<&Corner::surface>(),
     .key = member<&Layout::surface>(),
     .choices = kSurfaceNames,
     .strict = true},
    {.name = "walls",
     .label = "Walls",
     .help = "On the driver's left or right",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Choice,
     .attribute = member<&Corner::walls>(),
     .key = member<&Layout::walls>(),
     .choices = kWallsNames,
     .strict = true,
     .withSidesSwapped = wallsOnOtherSide},
    {.name = "gap",
     .label = "Gap",
     .help = "No road: the car must jump",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::gap>(),
     .strict = true},
    {.name = "bridge",
     .label = "Bridge",
     .help = "Forces or forbids a bridge, where the track has ground",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::bridge>()},
    {.name = "tunnel",
     .label = "Tunnel",
     .help = "Forces or forbids a tunnel, where the track has ground",
     .scope = PropertyScope::Span,
     .kind = PropertyKind::Flag,
     .attribute = member<&Corner::tunnel>()},
};

template <typename Owner>
const Property* findProperty(std::string_view name, Accessor<Owner> Property::*accessor) {
    const auto found = std::ranges::find_if(
        kProperties, [&](const Property& property) { return property.*accessor && isSameWord(property.name, name); });
    return found == std::end(kProperties) ? nullptr : found;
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
    return kProperties;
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
