#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <functional>

// Layouts that tests and benchmarks share.
namespace camber::test {

[[nodiscard]] Layout layoutFrom(std::string_view text);

/// Such as caseLayout("loop").
[[nodiscard]] Layout caseLayout(std::string_view name);

/// A track as a person might click it, careless corners included: a ring or a wandering line, with hills, widths
/// and banks.
[[nodiscard]] Layout clickedLayout(unsigned seed);

/// An open road of any length that winds and climbs outward in a spiral, and never meets itself.
[[nodiscard]] Layout longLayout(std::size_t corners);

/// The Error that the action throws, or one that says that it threw none.
[[nodiscard]] Error errorOf(const std::function<void()>& action);

} // namespace camber::test
