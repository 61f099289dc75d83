#include "trackformat/exports/opendrive/reference_line.hpp"

#include "trackformat/row_geometry.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::opendrive {
namespace {

/// A row this near the end of a stretch would make a piece too short to have a direction.
constexpr double kShortestPieceMetres = 0.05;
/// Closer rows would swell the file, and the rounding of their positions would show in the headings.
constexpr double kClosestRowsMetres = 0.5;

glm::dvec3 withZUp(const glm::dvec3& vector) {
    return {vector.x, -vector.z, vector.y};
}

/// Of the parabola through a point and its neighbours, given the steps into it and out of it.
glm::dvec3 tangentBetween(const glm::dvec3& in, const glm::dvec3& out) {
    return glm::normalize(in / glm::dot(in, in) + out / glm::dot(out, out));
}

/// The first and last, and between them those that are not crowded or that start a span.
std::vector<std::size_t> rowsToWrite(const Track& road) {
    std::vector<std::size_t> rows = {0};
    for (std::size_t row = 1; row <= road.stepCount(); ++row) {
        const std::size_t spanEnd = (row + road.stepsPerSpan() - 1) / road.stepsPerSpan() * road.stepsPerSpan();
        const double room =
            std::min(road.distances[row] - road.distances[rows.back()], road.distances[spanEnd] - road.distances[row]);
        if (row == spanEnd || room >= kClosestRowsMetres) {
            rows.push_back(row);
        }
    }
    return rows;
}

glm::dvec3 tangentAmong(const Track& road, const std::vector<std::size_t>& rows, std::size_t index) {
    const std::size_t steps = rows.size() - 1;
    const auto step = [&](std::size_t from) { return withZUp(road.centre(rows[from + 1]) - road.centre(rows[from])); };
    if (!road.closed && (index == 0 || index == steps)) {
        return glm::normalize(step(std::min(index, steps - 1)));
    }
    return tangentBetween(step((index + steps - 1) % steps), step(index % steps));
}

Section sectionAtRow(const Track& road, std::size_t row, const glm::dvec3& forward) {
    const glm::dvec3 levelLeft = glm::normalize(glm::dvec3(-forward.y, forward.x, 0.0));
    const glm::dvec3 left = withZUp(road.left(row) - road.right(row));
    // A lane is flat, but a branch may be dished beside the lap. Half way up, the lane is near both middle and edges.
    const float dish = glm::dot(0.5F * (road.left(row) + road.right(row)) - road.centre(row), road.up(row));
    return {.centre = withZUp(road.origin + glm::dvec3(road.centre(row) + 0.5F * dish * road.up(row))),
            .forward = forward,
            .width = widthAt(road, row),
            .roll = std::atan2(glm::dot(left, glm::cross(forward, levelLeft)), glm::dot(left, levelLeft)),
            .surface = road.spanOfStep(std::min(row, road.stepCount() - 1)).surface};
}

double slopeOf(const Cubic& cubic, double p) {
    return cubic[1] + p * (2.0 * cubic[2] + 3.0 * p * cubic[3]);
}

/// `end` is the index of the first section or of the last.
void easeTo(std::vector<Section>& sections, std::size_t end, const Section& target) {
    const Section old = sections[end];
    const double reach = glm::distance(sections.front().centre, sections.back().centre);
    for (Section& section : sections) {
        const double share = 1.0 - glm::smoothstep(0.0, reach, glm::distance(section.centre, old.centre));
        section.centre += share * (target.centre - old.centre);
        section.width += share * (target.width - old.width);
        section.roll += share * (target.roll - old.roll);
    }
    for (std::size_t index = 1; index + 1 < sections.size(); ++index) {
        const glm::dvec3& centre = sections[index].centre;
        sections[index].forward =
            tangentBetween(centre - sections[index - 1].centre, sections[index + 1].centre - centre);
    }
    sections[end].forward = target.forward;
}

} // namespace

Cubic cubicBetween(double from, double fromSlope, double to, double toSlope, double range) {
    const double mean = (to - from) / range;
    return {from, fromSlope, (3.0 * mean - 2.0 * fromSlope - toSlope) / range,
            (fromSlope + toSlope - 2.0 * mean) / (range * range)};
}

Piece pieceBetween(const Section& from, const Section& to) {
    const glm::dvec2 along = glm::normalize(glm::dvec2(from.forward));
    const glm::dvec2 left(-along.y, along.x);
    const glm::dvec2 chord(to.centre - from.centre);
    const double speed = glm::length(chord);
    const glm::dvec2 leaving = speed * glm::normalize(glm::dvec2(to.forward));
    Piece piece = {.heading = std::atan2(along.y, along.x),
                   .u = cubicBetween(0.0, speed, glm::dot(chord, along), glm::dot(leaving, along), 1.0),
                   .v = cubicBetween(0.0, 0.0, glm::dot(chord, left), glm::dot(leaving, left), 1.0)};
    constexpr int kParts = 32;
    for (int part = 0; part < kParts; ++part) {
        const double p = (part + 0.5) / kParts;
        piece.length += std::hypot(slopeOf(piece.u, p), slopeOf(piece.v, p)) / kParts;
    }
    return piece;
}

ReferenceLine::ReferenceLine(const Track& road) {
    const std::vector<std::size_t> rows = rowsToWrite(road);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows_.push_back(sectionAtRow(road, rows[index], tangentAmong(road, rows, index)));
        distances_.push_back(road.distances[rows[index]]);
    }
}

Section ReferenceLine::at(double distance) const {
    const std::size_t row =
        std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) - distances_.begin() - 1;
    const Section& from = rows_[row];
    const Section& to = rows_[row + 1];
    const double length = distances_[row + 1] - distances_[row];
    const double p = (distance - distances_[row]) / length;
    Section section = {
        .width = std::lerp(from.width, to.width, p), .roll = std::lerp(from.roll, to.roll, p), .surface = from.surface};
    for (int axis = 0; axis < 3; ++axis) {
        const Cubic cubic =
            cubicBetween(from.centre[axis], length * from.forward[axis], to.centre[axis], length * to.forward[axis], 1);
        section.centre[axis] = cubic[0] + p * (cubic[1] + p * (cubic[2] + p * cubic[3]));
        section.forward[axis] = slopeOf(cubic, p);
    }
    section.forward = glm::normalize(section.forward);
    return section;
}

std::vector<Section> ReferenceLine::stretch(double from, double to) const {
    const double end = to > from ? to : to + distances_.back();
    std::vector<Section> sections = {at(from)};
    for (const double lap : {0.0, distances_.back()}) {
        for (std::size_t row = 0; row + 1 < rows_.size(); ++row) {
            const double distance = lap + distances_[row];
            if (distance > from + kShortestPieceMetres && distance < end - kShortestPieceMetres) {
                sections.push_back(rows_[row]);
            }
        }
    }
    sections.push_back(at(to));
    return sections;
}

void easeStartTo(std::vector<Section>& sections, const Section& target) {
    easeTo(sections, 0, target);
}

void easeEndTo(std::vector<Section>& sections, const Section& target) {
    easeTo(sections, sections.size() - 1, target);
}

} // namespace camber::opendrive
