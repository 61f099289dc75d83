#pragma once

#include "editor/document/review.hpp"

#include <QColor>

#include <span>

namespace camber::editor {

enum class Colouring : std::uint8_t { Surface, Curvature, Slope, Speed };

/// What the two ends of heatColour() stand for.
struct Legend {
    QString cool;
    QString hot;
    QString title = {};
};

/// One scale for the robot's speed, the racing line's and the driver's, so that they can be compared.
class SpeedScale {
public:
    /// It ends at a round speed, which is no less than `topSpeed` (m/s).
    explicit SpeedScale(double topSpeed = 0.0);

    [[nodiscard]] QColor colourOf(double metresPerSecond) const;
    [[nodiscard]] Legend legend() const;

private:
    double topKmh_ = 0.0;
};

/// What roads are coloured by, with the speeds that this may need.
struct ColourKey {
    Colouring colouring = Colouring::Surface;
    std::span<const double> rowSpeeds = {}; ///< As RobotReport's.
    SpeedScale speeds = SpeedScale();

    [[nodiscard]] std::optional<Legend> legend() const;
};

/// Good until the review changes.
[[nodiscard]] ColourKey colourKeyOf(Colouring colouring, const Review& review);

/// The colour of each stretch of a road.
class RoadColours {
public:
    RoadColours(const ColourKey& key, const BuiltRoad& road);

    /// Of the steps from one row to a later one, which are of one kind of span.
    [[nodiscard]] QColor between(std::size_t row, std::size_t later) const;

private:
    ColourKey key_;
    const BuiltRoad& road_;
    std::array<QColor, kSurfaceNames.size()> surfaces_;
};

} // namespace camber::editor
