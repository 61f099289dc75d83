#include "trackformat/data/branch_keys.hpp"

#include "trackformat/data/values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace camber::data {
namespace {

constexpr double kKmhPerMph = 1.609344;
constexpr Property kSpeedLimit = {.name = "speed-limit",
                                  .label = "Speed limit",
                                  .help = "In a pit lane",
                                  .kind = PropertyKind::Number,
                                  .range = {"km/h", 5.0, 500.0, 1},
                                  .numberIfUnset = kDefaultPitSpeedLimitKmh};

PropertyValue parseSpeedLimit(std::string_view text, DecimalMarks marks) {
    constexpr std::array<std::pair<std::string_view, double>, 4> kSpeedUnits = {
        {{"km/h", 1.0}, {"kmh", 1.0}, {"kph", 1.0}, {"mph", kKmhPerMph}}};
    for (const std::pair<std::string_view, double>& unit : kSpeedUnits) {
        if (lowerCase(text).ends_with(unit.first)) {
            const double number = readNumber(trimmed(text.substr(0, text.size() - unit.first.size())), marks);
            return requireInRange(kSpeedLimit, number * unit.second);
        }
    }
    return parseValue(kSpeedLimit, text, marks);
}

constexpr Property withParser(Property property, decltype(Property::parse) parse) {
    property.parse = parse;
    return property;
}

constexpr std::array<BranchKey, 3> kBranchKeys = {
    {{{.name = "kind",
       .label = "Kind",
       .help = "A pit lane has a speed limit and boxes",
       .kind = PropertyKind::Choice,
       .choices = kBranchKindNames},
      member<&BranchLayout::kind>()},
     {{.name = "width",
       .label = "Width",
       .help = "Wherever a corner of the branch has none of its own",
       .kind = PropertyKind::Number,
       .range = {"m", kMinWidthMetres, kMaxWidthMetres, 3}},
      member<&BranchLayout::width>()},
     {withParser(kSpeedLimit, parseSpeedLimit), member<&BranchLayout::speedLimit>()}}};

} // namespace

std::span<const BranchKey> branchKeys() {
    return kBranchKeys;
}

std::vector<std::string_view> branchKeyNames() {
    std::vector<std::string_view> names(kBranchKeys.size());
    std::ranges::transform(kBranchKeys, names.begin(), [](const BranchKey& key) { return key.property.name; });
    return names;
}

const BranchKey* findBranchKey(std::string_view name) {
    const auto found =
        std::ranges::find_if(kBranchKeys, [name](const BranchKey& key) { return isSameWord(key.property.name, name); });
    return found == kBranchKeys.end() ? nullptr : &*found;
}

std::optional<KeyAndValue> splitBranchKey(std::string_view body) {
    const std::optional<KeyAndValue> header = splitHeader(body, [](std::string_view name) -> const Property* {
        const BranchKey* const key = findBranchKey(name);
        return key == nullptr ? nullptr : &key->property;
    });
    return header && header->known != nullptr ? header : std::nullopt;
}

} // namespace camber::data
