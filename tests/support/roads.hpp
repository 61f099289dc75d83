#pragma once

#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <memory>
#include <string_view>

// Smoothed roads that tests and benchmarks share.
namespace camber::test {

using TrackPtr = std::shared_ptr<const Track>;

[[nodiscard]] TrackPtr roadOf(const Layout& layout, std::optional<int> level = {});
/// From the text of a `.data` file.
[[nodiscard]] TrackPtr roadFrom(std::string_view text, std::optional<int> level = {});
/// One of tests/cases, such as caseRoad("loop").
[[nodiscard]] TrackPtr caseRoad(std::string_view name, std::optional<int> level = {});

} // namespace camber::test
