#pragma once

#include "game/view/play/game.hpp"
#include "tests/support/roads.hpp"

#include <QStringList>
#include <gmock/gmock.h>

class QWidget;

// What the view's tests share.
namespace camber::test {

/// Open and level, and 2 km long.
[[nodiscard]] TrackPtr straightRoad(double width, std::string_view surface = "asphalt");

inline constexpr float kAspect = 16.0F / 9.0F;

/// Plays at 60 frames a second until `done`, or for `seconds` at most. Returns whether it was done.
bool play(Game& game, double seconds, const PlayerControls& controls = {}, const std::function<bool()>& done = {});
[[nodiscard]] const Scene& sceneOf(Game& game);

/// Runs the event loop until the condition holds. The limit is there only to end a test that has failed.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);
/// Shows the widget, small so as to spare a software renderer, and gives it the keyboard.
void showOnScreen(QWidget& widget);
/// Sends real events through the X server, such as xdotool("keydown Up").
void xdotool(const QString& words);
void dragMouse(const QWidget& widget, int button, QPoint by);
void clickAt(const QWidget& widget, QPointF place);

/// How many pixels differ clearly.
[[nodiscard]] int pixelsChanged(const QImage& before, const QImage& after);
/// In a screen that is split between two players, each sees a car of their own colour from behind.
void expectEachHalfToShowItsCar(const QImage& picture);

} // namespace camber::test
