#pragma once

#include <string>

namespace camber {

/// The ends of an axis, as SDL reads it.
inline constexpr int kAxisLeast = -32768;
inline constexpr int kAxisMost = 32767;

/// One key, one button, or one direction of an axis or a hat.
struct Binding {
    enum class Kind { Unbound, Key, Button, Axis, Hat };

    Kind kind = Kind::Unbound;
    int number = 0;          ///< A key, as from keyByPosition(), or else SDL's number for the part.
    int rest = 0;            ///< What an axis reads when it is left alone.
    int full = 0;            ///< What it reads at the end of its travel; or a hat's direction, as SDL's bit.
    std::string device = {}; ///< A joystick's name; empty for keys and gamepads.
    int twin = 0;            ///< Tells apart joysticks of one name, in the order that they were plugged in.

    [[nodiscard]] bool isBound() const { return kind != Kind::Unbound; }
    /// Whether one movement works both. The two halves of an axis are separate, as with two pedals that share it.
    [[nodiscard]] bool overlaps(const Binding& other) const {
        return isBound() && kind == other.kind && number == other.number && device == other.device &&
               twin == other.twin &&
               (kind == Kind::Axis ? (full > rest) == (other.full > other.rest) : full == other.full);
    }

    bool operator==(const Binding&) const = default;
};

} // namespace camber
