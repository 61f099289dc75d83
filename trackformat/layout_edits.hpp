#pragma once

#include "trackformat/layout.hpp"

#include <functional>

// Edits that concern every key and attribute, and so follow the table in properties.cpp.
namespace camber {

/// Rounds a length that Camber works out, so that it is short in a file. Never -0.
[[nodiscard]] double toMillimetres(double metres);

/// What was on the driver's left is on the right, on branches and for objects along the road too. Moves no corner.
void swapSides(Layout& layout);

/// The same road, driven the other way from what was its last corner; likewise each branch. Distances along the
/// road need its length, so they are left to reverseDistances().
void reverseCorners(Layout& layout);

/// Whether anything is placed by metres along the lap: the start line, sector lines or objects.
[[nodiscard]] bool hasDistances(const Layout& layout);

/// Keeps those in their places on a reversed road of this length: a run, or a lap that keeps its first corner.
void reverseDistances(Layout& layout, double length);

/// Keeps those in their places on a lap of this length whose first corner is now `metres` further on.
void shiftDistances(Layout& layout, double metres, double length);

/// The corners of the lap and its branches, the ground points, and the objects that are not placed along the road.
void forEachPosition(Layout& layout, const std::function<void(glm::dvec3&)>& visit);

/// Turns the objects with a track that is mirrored from east to west, or turned clockwise.
void mirrorHeadings(Layout& layout);
void turnHeadings(Layout& layout, double degrees);

/// About zero, with every position and distance along the road. Widths, run-offs, objects' sizes and the spacing of
/// their rows stay as they are. The road no longer fits the map, so its location is dropped,
/// and any heights that were found by it: tell the user.
void scaleLayout(Layout& layout, double factor);

/// For a corner that splits the span after `from`: both parts are as the whole was.
void copySpanAttributes(const Corner& from, Corner& to);

/// For a corner that follows `from`: its span has the same surface, walls and whatever else a whole track can have.
/// A gap does not carry on.
void continueSpanAttributes(const Corner& from, Corner& to);

/// For a corner `dropped` that is taken out just after `kept`: what it says of its span holds for the joined span.
void joinSpanAttributes(Corner& kept, const Corner& dropped);

/// Copies the keys that are attributes' defaults.
void copyDefaults(const Layout& from, Layout& to);

/// Readies `pasted`'s corners to stand in `track`: a default that its header states, and the track does not share,
/// becomes the corners' own.
void pinDefaults(Layout& pasted, const Layout& track);

} // namespace camber
