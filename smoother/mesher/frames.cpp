#include "smoother/mesher/frames.hpp"

#include "smoother/parallel.hpp"

#include <atomic>
#include <cmath>

namespace camber::mesher {
namespace {

constexpr float kSteepSine = 0.766F; // 50°
/// How much the pitch's sine may rise again across the top of a loop. Limiting the height there makes it waver.
constexpr float kMaxPitchWobble = 0.15F;

bool isSteep(const Row& row) {
    return std::abs(row.tangent.y) > kSteepSine;
}

/// Any level direction will do where the road is vertical.
glm::vec3 levelRight(const glm::vec3& tangent) {
    const float run = std::sqrt(tangent.x * tangent.x + tangent.z * tangent.z);
    return run > 1e-6F ? glm::vec3(-tangent.z / run, 0.0F, tangent.x / run) : glm::vec3(1.0F, 0.0F, 0.0F);
}

/// Radians a metre. To stay level, a road that climbs and turns must twist.
float levelTwist(const Row& row) {
    const glm::vec3& ahead = row.tangent;
    return (row.bending.z * ahead.x - row.bending.x * ahead.z) * ahead.y / (ahead.x * ahead.x + ahead.z * ahead.z);
}

void roll(Row& row, float radians) {
    if (radians != 0.0F) {
        row.right = std::cos(radians) * row.right - std::sin(radians) * row.up();
    }
}

/// Carries the frame through the stretches where level has no meaning.
class SteepStretches {
public:
    SteepStretches(std::span<Row> rows, bool closed) : rows_(rows), closed_(closed), last_(rows.size() - 1) {
        // A lap's first corner may be inside a loop, but its lowest gentle row is the right way up.
        const auto rank = [closed](const Row& row) { return std::pair(isSteep(row), closed ? row.centre.y : 0.0F); };
        anchor_ = std::ranges::min_element(rows.first(closed ? last_ : last_ + 1), {}, rank) - rows.begin();
    }

    void orient() {
        const std::size_t end = closed_ ? anchor_ + last_ : last_;
        for (std::size_t row = closed_ ? 0 : anchor_; row > 0; --row) {
            carry(row, row - 1);
        }
        for (std::size_t from = anchor_; from < end; ++from) {
            if (!isSteep(at(from + 1))) {
                continue;
            }
            std::size_t to = from + 1;
            for (; isSteep(at(to)) && (to < end || (to == end && !closed_)); ++to) {
                carry(to - 1, to);
                if (to == end) {
                    return; // An open track that ends steeply has nothing to meet.
                }
            }
            const glm::vec3 arriving = parallelTransport(at(to - 1).right, at(to - 1).tangent, at(to).tangent);
            if (glm::dot(arriving, at(to).right) < 0.0F) {
                invertIfTopOfLoop(to, end);
            }
            spreadMismatch(from, to, arriving);
            from = to - 1;
        }
    }

private:
    Row& at(std::size_t row) { return rows_[closed_ ? row % last_ : row]; }

    void carry(std::size_t from, std::size_t to) {
        at(to).right = parallelTransport(at(from).right, at(from).tangent, at(to).tangent);
    }

    void invertIfTopOfLoop(std::size_t first, std::size_t end) {
        float lowest = at(first - 1).tangent.y;
        if (lowest < 0.0F) {
            return;
        }
        std::size_t row = first;
        for (; row < end && !isSteep(at(row)); ++row) {
            if (at(row).tangent.y > lowest + kMaxPitchWobble) {
                return;
            }
            lowest = std::min(lowest, at(row).tangent.y);
        }
        if (at(row).tangent.y < -kSteepSine) {
            for (std::size_t top = first; top < row; ++top) {
                at(top).right = -at(top).right;
            }
        }
    }

    /// Rolls the rows between `from` and `to` so that the frame meets the one at `to`, with no jump in twist.
    void spreadMismatch(std::size_t from, std::size_t to, const glm::vec3& arriving) {
        const auto stepLengthTo = [this](std::size_t row) { return glm::distance(at(row - 1).centre, at(row).centre); };
        double length = 0.0;
        for (std::size_t row = from + 1; row <= to; ++row) {
            length += stepLengthTo(row);
        }
        const Row& far = at(to);
        const double mismatch =
            std::atan2(-glm::dot(far.right, glm::cross(arriving, far.tangent)), glm::dot(far.right, arriving));
        const auto slopeAt = [&](const Row& row) {
            return isSteep(row) ? 0.0 : limitSlope(-levelTwist(row) * length, mismatch, mismatch);
        };
        const Cubic angle = {0.0, mismatch, slopeAt(at(from)), slopeAt(far)};
        double distance = 0.0;
        for (std::size_t row = from + 1; row < to && length > 0.0; ++row) {
            distance += stepLengthTo(row);
            roll(at(row), static_cast<float>(angle.at(distance / length)));
            at(row).twist -= static_cast<float>(angle.slopeAt(distance / length) / length);
        }
    }

    std::span<Row> rows_;
    bool closed_;
    std::size_t last_;
    std::size_t anchor_ = 0;
};

} // namespace

void orientRows(std::span<Row> rows, bool closed, unsigned threads) {
    std::atomic<bool> anySteep = false;
    parallelFor(rows.size(), kRowsPerChunk, threads, [&](std::size_t begin, std::size_t end) {
        for (Row& row : rows.subspan(begin, end - begin)) {
            row.right = levelRight(row.tangent);
            if (isSteep(row)) {
                anySteep.store(true, std::memory_order_relaxed);
            } else {
                row.twist += levelTwist(row);
            }
        }
    });
    if (anySteep) {
        SteepStretches(rows, closed).orient();
    }
    parallelFor(rows.size(), kRowsPerChunk, threads, [&](std::size_t begin, std::size_t end) {
        for (Row& row : rows.subspan(begin, end - begin)) {
            roll(row, row.bank);
        }
    });
    rows.back() = closed ? rows.front() : rows.back();
}

glm::vec3 parallelTransport(const glm::vec3& direction, const glm::vec3& fromTangent, const glm::vec3& toTangent) {
    // A reflection in the plane between the tangents. Where they are opposite, any turn is as small as another.
    const glm::vec3 between = fromTangent + toTangent;
    const float squared = glm::dot(between, between);
    const glm::vec3 moved =
        squared > 1e-6F ? direction - 2.0F * glm::dot(direction, between) / squared * between : direction;
    return glm::normalize(moved - glm::dot(moved, toTangent) * toTangent);
}

} // namespace camber::mesher
