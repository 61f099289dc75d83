#include "game/view/play/viewport.hpp"

#include "game/view/play/presentation.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

std::vector<std::size_t> carsToFollow(const Session& session, const std::vector<std::size_t>& cars) {
    std::vector<std::size_t> humans = cars;
    std::erase_if(humans, [&](std::size_t car) { return session.isRobot(car); });
    return humans.empty() ? cars : humans;
}

} // namespace

Viewport::Viewport(const Session& session, const std::vector<std::size_t>& own)
    : cars(own), cameras(session, carsToFollow(session, own)), announcer(own) {}

std::vector<Viewport> makeViewports(const Session& session) {
    if (presentationOf(session).sharesViewport && session.cars().size() > 1) {
        return {Viewport(session, {0, 1})};
    }
    const std::size_t count = std::max<std::size_t>(session.humanCount(), 1);
    std::vector<Viewport> viewports;
    viewports.reserve(count);
    for (std::size_t car = 0; car < count; ++car) {
        viewports.emplace_back(session, std::vector<std::size_t>{car});
    }
    return viewports;
}

QSize viewportGrid(std::size_t count) {
    const int rows = static_cast<int>(std::ceil(std::sqrt(count)));
    return {(static_cast<int>(count) + rows - 1) / rows, rows};
}

QRect viewportArea(std::size_t index, std::size_t count, QSize window) {
    constexpr int kGapPixels = 2;
    const QSize grid = viewportGrid(count);
    const QSize pitch((window.width() + kGapPixels) / grid.width(), (window.height() + kGapPixels) / grid.height());
    const int cell = static_cast<int>(index);
    return {QPoint(cell % grid.width() * pitch.width(), cell / grid.width() * pitch.height()),
            (pitch - QSize(kGapPixels, kGapPixels)).expandedTo({1, 1})};
}

} // namespace camber
