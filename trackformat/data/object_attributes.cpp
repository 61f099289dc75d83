#include "trackformat/data/object_attributes.hpp"

#include "trackformat/data/trackside_keys.hpp"
#include "trackformat/side_names.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber::data {
namespace {

constexpr double kMaxOffsetMetres = 10'000.0;
constexpr double kMaxHeadingDegrees = 1e5;

constexpr Property numberAttribute(std::string_view name, NumberRange range) {
    return {.name = name, .kind = PropertyKind::Number, .range = range};
}

constexpr std::array kObjectAttributes = {numberAttribute("at", kDistanceRange),
                                          numberAttribute("from", kDistanceRange),
                                          numberAttribute("to", kDistanceRange),
                                          numberAttribute("every", {"m", 0.1, kDistanceRange.max, 3}),
                                          Property{.name = "side", .kind = PropertyKind::Choice, .choices = kSideNames},
                                          numberAttribute("offset", {"m", -kMaxOffsetMetres, kMaxOffsetMetres, 3}),
                                          numberAttribute("heading", {"°", -kMaxHeadingDegrees, kMaxHeadingDegrees, 2}),
                                          numberAttribute("scale", {"", 0.001, 1000.0, 3}),
                                          Property{.name = "solid", .kind = PropertyKind::Flag}};

} // namespace

const Property* findObjectAttribute(std::string_view name) {
    const auto found =
        std::ranges::find_if(kObjectAttributes, [name](const Property& each) { return isSameWord(each.name, name); });
    return found == kObjectAttributes.end() ? nullptr : &*found;
}

std::vector<std::string_view> objectAttributeNames() {
    std::vector<std::string_view> names(kObjectAttributes.size());
    std::ranges::transform(kObjectAttributes, names.begin(), &Property::name);
    return names;
}

} // namespace camber::data
