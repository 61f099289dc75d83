#include "smoother/fit/trace.hpp"

#include "trackformat/from_above.hpp"

#include <algorithm>
#include <cmath>

namespace camber {

std::vector<double> Trace::distances() const {
    std::vector<double> distances(size() + 1, 0.0);
    for (std::size_t i = 0; i < size(); ++i) {
        distances[i + 1] = distances[i] + glm::length(step(i));
    }
    return distances;
}

bool Trace::isSteady() const {
    // A car's speed changes little from one fix to the next, but for stops and lost fixes.
    constexpr double kSteadyRatio = 1.3;
    constexpr double kMinSteadyShare = 0.65;
    std::size_t steady = 0;
    for (std::size_t i = 1; i + 1 < size(); ++i) {
        const double ratio = glm::length(step(i)) / glm::length(step(i - 1));
        steady += ratio < kSteadyRatio && ratio > 1.0 / kSteadyRatio ? 1 : 0;
    }
    return size() >= kMinRecordedPoints && steady > kMinSteadyShare * size();
}

void Trace::thin(double spacing) {
    std::size_t kept = std::min<std::size_t>(1, size());
    for (std::size_t i = 1; i < size(); ++i) {
        if (glm::distance(at(i), at(kept - 1)) >= spacing) {
            points[kept++] = points[i];
        } else if (i + 1 == size() && kept > 1 && glm::distance(at(i), at(kept - 2)) >= spacing / 2.0) {
            points[kept - 1] = points[i];
        }
    }
    points.resize(kept);
}

void Trace::keep(const std::vector<bool>& isKept) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        if (isKept[i]) {
            points[kept++] = points[i];
        }
    }
    points.resize(kept);
}

double angleBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

double distanceFromStep(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to) {
    const glm::dvec3 step = to - from;
    constexpr double kTinySquared = 1e-18; // For a step of no length.
    const double share = std::clamp(glm::dot(point - from, step) / (glm::dot(step, step) + kTinySquared), 0.0, 1.0);
    return glm::distance(point, from + share * step);
}

double lengthOf(std::span<const SourcePoint> points) {
    double length = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += glm::distance(points[i - 1].position, points[i].position);
    }
    return length;
}

double planDistance(const SourcePoint& a, const SourcePoint& b) {
    return glm::length(planOf(a.position - b.position));
}

SourcePoint pointBetween(const SourcePoint& from, const SourcePoint& to, double share) {
    SourcePoint point = share < 0.5 ? from : to;
    point.position = from.position + share * (to.position - from.position);
    point.width = from.width + share * (to.width - from.width);
    point.bank = from.bank + share * std::remainder(to.bank - from.bank, 360.0);
    point.span = from.span;
    if (from.time && to.time) {
        point.time = std::lerp(*from.time, *to.time, share);
    }
    return point;
}

SourcePoint meanOf(std::span<const SourcePoint> points) {
    SourcePoint mean = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        mean = pointBetween(mean, points[i], 1.0 / (i + 1));
    }
    return mean;
}

std::vector<SourcePoint> evenlyAlong(const Trace& trace, bool closed, std::size_t steps) {
    const std::vector<double> along = trace.distances();
    const std::size_t last = trace.size() - (closed ? 0 : 1);
    std::vector<SourcePoint> even;
    for (std::size_t i = 0, from = 0; i < steps + (closed ? 0 : 1); ++i) {
        const double distance = along[last] * i / steps;
        while (from + 1 < last && along[from + 1] < distance) {
            ++from;
        }
        even.push_back(pointBetween(trace.points[from], trace.points[(from + 1) % trace.size()],
                                    (distance - along[from]) / (along[from + 1] - along[from] + kTiny)));
    }
    return even;
}

double rounded(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit + 0.0; // Adding zero turns -0 into 0.
}

glm::dvec3 rounded(const glm::dvec3& position, double perUnit) {
    return {rounded(position.x, perUnit), rounded(position.y, perUnit), rounded(position.z, perUnit)};
}

double quantileOf(std::vector<double> values, double share) {
    const std::vector<double>::iterator wanted = values.begin() + std::lround(share * (values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

} // namespace camber
