#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

class QKeyEvent;

// A key is known by its place: Key_W is the one that lies where W does on a US keyboard, whatever its letter.
namespace camber {

/// The Qt::Key that a US keyboard has in this place; the keypad and the right Shift have numbers of their own, but the
/// keypad's Enter is Key_Return. Where the window system does not number keys as X11 and Wayland do, they go by their
/// letters.
[[nodiscard]] int keyByPosition(const QKeyEvent& event);

/// Ctrl+Q; or, on a keyboard that has no Latin letters, Ctrl and the key in Q's place.
[[nodiscard]] bool isQuitKey(const QKeyEvent& event);

/// Its name on a US keyboard, as in the file. Empty for a key that cannot be bound, such as Esc, F1 or Ctrl.
[[nodiscard]] std::string keyName(int key);
[[nodiscard]] std::optional<int> keyNamed(std::string_view name);

/// What is written on these keys of the user's own keyboard: Z for Key_W in France.
[[nodiscard]] QStringList keyLabels(const std::vector<int>& keys);

} // namespace camber
