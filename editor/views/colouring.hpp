#pragma once

#include "editor/document/review.hpp"

#include <QColor>

namespace camber::editor {

enum class Colouring : std::uint8_t { Surface, Curvature, Slope, Speed };

/// What the two ends of heatColour() stand for.
struct Legend {
    QString cool;
    QString hot;
};

/// One scale for the robot's speed and the driver's, so that they can be compared.
class SpeedScale {
public:
    explicit SpeedScale(const RobotReport& robot);

    [[nodiscard]] QColor colourOf(double metresPerSecond) const;
    [[nodiscard]] Legend legend() const;

private:
    double topKmh_ = 0.0;
};

/// The colour of each stretch of a road.
class RoadColours {
public:
    RoadColours(Colouring colouring, const BuiltRoad& road, const RobotReport& robot);

    /// Of the steps from one row to a later one, which are of one kind of span.
    [[nodiscard]] QColor between(std::size_t row, std::size_t later) const;
    [[nodiscard]] std::optional<Legend> legend() const;

private:
    Colouring colouring_;
    const BuiltRoad& road_;
    const std::vector<double>& speeds_;
    SpeedScale speedScale_;
    std::array<QColor, kSurfaceNames.size()> surfaces_;
};

} // namespace camber::editor
