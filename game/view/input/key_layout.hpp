#pragma once

#include <QString>

class QKeyEvent;

// The second player's keys are the four that lie where W A S D do on a US keyboard, whatever their letters.
namespace camber {

/// The event's Qt::Key, but Key_W, Key_A, Key_S and Key_D mean those four places. Where the window system does not
/// number keys as X11 and Wayland do, they go by their letters. The keypad's Enter is Key_Return.
[[nodiscard]] int keyByPosition(const QKeyEvent& event);

/// Ctrl+Q; or, on a keyboard that has no Latin letters, Ctrl and the key in Q's place.
[[nodiscard]] bool isQuitKey(const QKeyEvent& event);

/// The letters in the places of W A S D, with spaces between them: "Z Q S D" in France.
[[nodiscard]] QString letterKeyLabels();

} // namespace camber
