#pragma once

#include "trackformat/layout.hpp"

// Edits that concern every key and attribute, and so follow the table in properties.cpp.
namespace camber {

/// What was on the driver's left is on the right: the attributes' part of mirroring. Moves no corner.
void swapSides(Layout& layout);

/// The same road, driven the other way from what was its last corner.
void reverseCorners(Layout& layout);

/// About zero, with its ground points. Widths stay as they are. The road no longer fits the map, so its location is
/// dropped, and any heights that were found by it: tell the user.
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
