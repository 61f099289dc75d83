#include "tests/support/roads.hpp"

#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"

namespace camber::test {

TrackPtr roadOf(const Layout& layout, std::optional<int> level) {
    return std::make_shared<const Track>(smooth(layout, {.level = level}).track);
}

TrackPtr roadFrom(std::string_view text, std::optional<int> level) {
    return roadOf(layoutFrom(text), level);
}

TrackPtr caseRoad(std::string_view name, std::optional<int> level) {
    return roadOf(caseLayout(name), level);
}

} // namespace camber::test
