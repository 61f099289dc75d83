// A new corner changes the curve in the spans beside it too, so the whole road is judged again after each round.

#include "smoother/drape/pins.hpp"

#include "trackformat/layout_edits.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace camber::drape {
namespace {

constexpr double kPlanToleranceMetres = 0.15;
constexpr double kShortestSpanStations = 1.5;
/// A split keeps this far from the span's ends, as a share of it, since very uneven spans bend abruptly.
constexpr double kSplitMargin = 0.4;
constexpr double kUnevenSpans = 2.0;
/// How much more or less sharply than before the road may turn: 1/m, and a share of its own curvature.
constexpr double kTurnTolerance = 1.0 / 600.0;
constexpr double kTurnToleranceShare = 0.2;
/// The stations are too far apart to measure a sharper turn (1/m).
constexpr double kSharpestMeasuredTurn = 0.15;
/// An eased bend starts this much further from its corner than a plain arc would, and wants some straight beyond.
constexpr double kBendRoom = 1.8;
constexpr double kSettledMetres = 0.005;
constexpr int kMaxPinRounds = 60;
/// Later rounds only add corners, so that they come to an end.
constexpr int kEveningRounds = 20;
constexpr int kEveningSweeps = 4;
/// Corners this far apart hardly feel each other, so they can be tried for removal together.
constexpr std::size_t kThinningStride = 5;
constexpr std::size_t kThinningRounds = 3 * kThinningStride;

/// The place where a span misses its goals by most.
struct Miss {
    double station = 0.0;
    double size = 0.0; ///< Over 1 is too much.
};

class Pinner {
public:
    Pinner(Layout layout, const Stations& stations, std::span<const HeightGoal> goals)
        : layout_(std::move(layout)), stations_(stations), goals_(goals), places_(stations.ofCorner) {
        for (std::size_t k = 0; k < layout_.corners.size(); ++k) {
            double& height = layout_.corners[k].position.y;
            const double lift = stations.between(
                places_[k], [&](std::size_t i) { return goals[i].height - stations.points[i].position.y; });
            height = toMillimetres(stations.nearest(places_[k]).isRigid ? height + lift : heightAt(places_[k]));
        }
    }

    Layout pin() {
        refine();
        for (std::size_t round = 0; round < kThinningRounds; ++round) {
            thin(round % kThinningStride);
        }
        refine();
        return std::move(layout_);
    }

private:
    void refine() {
        for (int round = 0; round < kMaxPinRounds && improve(); ++round) {
            if (round < kEveningRounds) {
                even();
            }
        }
    }

    [[nodiscard]] bool isAdded(std::size_t index) const {
        return !std::ranges::binary_search(stations_.ofCorner, places_[index]);
    }

    /// The curve is smoothest through evenly spaced corners, so where it misses, added ones slide toward that.
    void even() {
        const std::vector<bool> sound = soundSpans();
        std::vector<Corner>& corners = layout_.corners;
        for (int sweep = 0; sweep < kEveningSweeps; ++sweep) {
            for (std::size_t index = 1; index < corners.size(); ++index) {
                const std::size_t next = (index + 1) % corners.size();
                const bool isNearMiss =
                    !sound[index - 1] || !sound[index] || !sound[next] || (index > 1 && !sound[index - 2]);
                if (!isNearMiss || !isAdded(index) ||
                    layout_.radiusAt(corners[index - 1]) + layout_.radiusAt(corners[next]) > 0.0) {
                    continue;
                }
                const double middle = 0.5 * (places_[index - 1] + places_[index + 1]);
                if (stations_.nearest(middle).takesCorner) {
                    corners[index] = cornerAt(middle, corners[index - 1], corners[next]);
                    places_[index] = middle;
                }
            }
        }
    }

    void remove(std::span<const std::size_t> indices) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < layout_.corners.size(); ++index) {
            if (!std::ranges::binary_search(indices, index)) {
                std::swap(layout_.corners[kept], layout_.corners[index]);
                places_[kept++] = places_[index];
            }
        }
        places_.erase(places_.begin() + kept, places_.begin() + std::ssize(layout_.corners));
        layout_.corners.resize(kept);
    }

    /// For each corner, whether the span from it keeps to its goals.
    [[nodiscard]] std::vector<bool> soundSpans() const {
        std::vector<Warning> ignored;
        const mesher::KeptCorners corners(layout_, ignored);
        const mesher::RoadCurve curve(corners, glm::dvec3(0.0), ignored);
        std::vector<bool> sound(layout_.corners.size(), true);
        for (std::size_t k = 0; k < corners.spanCount(); ++k) {
            const std::size_t index = corners.indices()[k];
            sound[index] = worstMiss(curve.span(k), places_[index], places_[endOfSpan(corners, k)]).size <= 1.0;
        }
        return sound;
    }

    /// Takes out again those of every few added corners that later ones have made needless.
    void thin(std::size_t first) {
        std::vector<std::size_t> tried;
        for (std::size_t index = first; index < layout_.corners.size(); index += kThinningStride) {
            if (isAdded(index)) {
                tried.push_back(index);
            }
        }
        Pinner trial = *this;
        trial.remove(tried);
        const std::vector<bool> sound = trial.soundSpans();
        std::vector<std::size_t> needless;
        for (std::size_t i = 0; i < tried.size(); ++i) {
            const std::size_t joined = tried[i] - i - 1 + sound.size();
            if (sound[(joined - 1) % sound.size()] && sound[joined % sound.size()] &&
                sound[(joined + 1) % sound.size()]) {
                needless.push_back(tried[i]);
            }
        }
        remove(needless);
    }

    /// An index into `places_`.
    [[nodiscard]] std::size_t endOfSpan(const mesher::KeptCorners& corners, std::size_t k) const {
        return corners.after(k) == 0 ? layout_.corners.size() : corners.indices()[k + 1];
    }

    [[nodiscard]] double heightAt(double station) const {
        return stations_.between(station, [this](std::size_t i) { return goals_[i].height; });
    }

    [[nodiscard]] glm::dvec3 pointAt(double station) const {
        const glm::dvec3 point = stations_.positionAt(station);
        return {toMillimetres(point.x), toMillimetres(heightAt(station)), toMillimetres(point.z)};
    }

    [[nodiscard]] std::optional<double> noRadius() const {
        return layout_.radius > 0.0 ? std::optional(0.0) : std::nullopt;
    }

    /// In tolerances, from the range of the stations' own curvature round that place.
    [[nodiscard]] double missOfTurn(double station, double curvature) const {
        double low = kSharpestMeasuredTurn;
        double high = -kSharpestMeasuredTurn;
        for (std::ptrdiff_t i = std::lround(station) - 1; i <= std::lround(station) + 1; ++i) {
            low = std::min(low, stations_.curvatureAt(i));
            high = std::max(high, stations_.curvatureAt(i));
        }
        const double sharpest = std::max(-low, high);
        const double excess = sharpest < kSharpestMeasuredTurn ? std::max(low - curvature, curvature - high) : 0.0;
        return excess / (kTurnTolerance + kTurnToleranceShare * sharpest);
    }

    [[nodiscard]] Miss missAt(const CurveSample& sample, double guess) const {
        const glm::dvec3 velocity = sample.piece->velocity(sample.u);
        const glm::dvec3 acceleration = sample.piece->acceleration(sample.u);
        const double speed = glm::length(planOf(velocity));
        const glm::dvec2 forward = planOf(velocity) / speed;
        const glm::dvec2 offset = planOf(sample.position - stations_.positionAt(guess));
        const double station = guess + glm::dot(offset, forward) / stations_.spacing;
        if (!std::isfinite(station) || !stations_.nearest(station).takesCorner) {
            return {};
        }
        const HeightGoal& goal = goals_[stations_.index(std::lround(station))];
        const double grade = velocity.y / speed;
        const double bend = (acceleration.y - grade * glm::dot(forward, planOf(acceleration))) / (speed * speed);
        const double curvature = (forward.x * acceleration.z - forward.y * acceleration.x) / (speed * speed);
        return {station, std::max({std::abs(offset.x * forward.y - offset.y * forward.x) / kPlanToleranceMetres,
                                   std::abs(sample.position.y - heightAt(station)) / goal.tolerance,
                                   missOfTurn(station, curvature), std::abs(grade) / goal.maxGrade,
                                   bend / goal.bend.low, bend / goal.bend.high})};
    }

    [[nodiscard]] Miss worstMiss(const mesher::SpanShape& shape, double from, double to) const {
        const std::vector<CurveSample> samples = samplesOf(shape, 0.5 * stations_.spacing);
        std::vector<double> runs(samples.size(), 0.0);
        for (std::size_t i = 1; i < samples.size(); ++i) {
            runs[i] = runs[i - 1] + glm::length(planOf(samples[i].position - samples[i - 1].position));
        }
        Miss worst;
        for (std::size_t i = 0; i < samples.size() && runs.back() > 0.0; ++i) {
            const Miss miss = missAt(samples[i], std::lerp(from, to, runs[i] / runs.back()));
            worst = miss.size > worst.size ? miss : worst;
        }
        return worst;
    }

    /// The station nearest to the miss where the span may have a new corner.
    [[nodiscard]] std::optional<double> splitFor(const Miss& miss, double from, double to) const {
        const double margin = std::max(kSplitMargin * (to - from), kShortestSpanStations);
        if (to - from < 2.0 * margin) {
            return std::nullopt;
        }
        for (const double station : {std::clamp(miss.station, from + margin, to - margin), miss.station}) {
            if (stations_.nearest(station).takesCorner &&
                std::min(station - from, to - station) >= kShortestSpanStations) {
                return station;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Corner cornerAt(double station, const Corner& before, const Corner& after) const {
        const auto along = [&](double Station::*member) {
            return toMillimetres(
                stations_.between(station, [&](std::size_t i) { return stations_.points[i].*member; }));
        };
        Corner corner = {
            .position = pointAt(station), .width = before.width, .bank = before.bank, .radius = noRadius()};
        if (const double one = layout_.widthAt(before), other = layout_.widthAt(after); one != other) {
            corner.width = std::clamp(along(&Station::width), std::min(one, other), std::max(one, other));
        }
        if (before.bank != after.bank) {
            corner.bank = along(&Station::bank);
        }
        copySpanAttributes(before, corner);
        return corner;
    }

    /// In stations from the corner; 0 if it has no radius.
    [[nodiscard]] double roomForBend(const mesher::KeptCorners& corners, std::size_t k) const {
        const double radius = layout_.radiusAt(corners[k]);
        if (radius <= 0.0 || corners.isEnd(k) || stations_.nearest(places_[corners.indices()[k]]).isRigid) {
            return 0.0;
        }
        const glm::dvec3 in = glm::normalize(corners.chord(corners.before(k)));
        const glm::dvec3 out = glm::normalize(corners.chord(k));
        return kShortestSpanStations +
               kBendRoom * radius * glm::length(out - in) / glm::length(out + in) / stations_.spacing;
    }

    /// A corner bends a long span only as far as the short one beside it is long, which crowds the bend into the short
    /// one. Then it is the long one that needs a corner, and the miss is moved there.
    [[nodiscard]] std::size_t spanToSplit(const mesher::KeptCorners& corners, std::size_t k, Miss& miss) const {
        const auto startOf = [&](std::size_t span) { return places_[corners.indices()[span]]; };
        const auto endOf = [&](std::size_t span) { return places_[endOfSpan(corners, span)]; };
        const bool isNearStart = miss.station < 0.5 * (startOf(k) + endOf(k));
        const std::size_t other = isNearStart ? corners.before(k) : corners.after(k);
        if (other >= corners.spanCount() || endOf(other) - startOf(other) < kUnevenSpans * (endOf(k) - startOf(k))) {
            return k;
        }
        const Miss moved = {isNearStart ? endOf(other) : startOf(other), miss.size};
        if (!splitFor(moved, startOf(other), endOf(other))) {
            return k;
        }
        miss = moved;
        return other;
    }

    /// One round. Returns whether it changed anything.
    bool improve() {
        std::vector<Warning> ignored;
        const mesher::KeptCorners corners(layout_, ignored);
        const mesher::RoadCurve curve(corners, glm::dvec3(0.0), ignored);
        std::vector<Corner> changed = layout_.corners;
        std::vector<std::optional<double>> splits(changed.size());
        // A corner with a radius lies off the road, so it is moved by what the middle of its bend misses.
        for (std::size_t k = 0; k < corners.spanCount(); ++k) {
            const std::size_t index = corners.indices()[k];
            const double miss = heightAt(places_[index]) - curve.span(k).pieces[0].start.y;
            if (roomForBend(corners, k) > 0.0 && std::abs(miss) > kSettledMetres) {
                changed[index].position.y = toMillimetres(changed[index].position.y + miss);
            }
        }
        for (std::size_t missed = 0; missed < corners.spanCount(); ++missed) {
            Miss miss =
                worstMiss(curve.span(missed), places_[corners.indices()[missed]], places_[endOfSpan(corners, missed)]);
            if (miss.size <= 1.0) {
                continue;
            }
            const std::size_t k = spanToSplit(corners, missed, miss);
            const std::size_t last = endOfSpan(corners, k);
            const std::array<double, 2> ends = {places_[corners.indices()[k]], places_[last]};
            std::optional<double>& split = splits[last - 1] = splitFor(miss, places_[last - 1], ends[1]);
            // A bend is flat, and cannot follow the land. Plain corners take its place.
            for (const std::size_t end : {0, 1}) {
                const std::size_t own = end == 0 ? k : corners.after(k);
                if (std::abs(split.value_or(miss.station) - ends[end]) < roomForBend(corners, own)) {
                    changed[corners.indices()[own]].position = pointAt(ends[end]);
                    changed[corners.indices()[own]].radius = noRadius();
                }
            }
        }
        return insert(changed, splits);
    }

    bool insert(const std::vector<Corner>& corners, std::span<const std::optional<double>> splits) {
        const std::vector<double> places = std::exchange(places_, {});
        const std::vector<Corner> before = std::exchange(layout_.corners, {});
        for (std::size_t k = 0; k < corners.size(); ++k) {
            layout_.corners.push_back(corners[k]);
            places_.push_back(places[k]);
            if (splits[k]) {
                layout_.corners.push_back(cornerAt(*splits[k], corners[k], corners[(k + 1) % corners.size()]));
                places_.push_back(*splits[k]);
            }
        }
        places_.insert(places_.end(), places.begin() + std::ssize(corners), places.end());
        return layout_.corners != before;
    }

    Layout layout_;
    const Stations& stations_;
    std::span<const HeightGoal> goals_;
    std::vector<double> places_; ///< As Stations::ofCorner, with the new corners.
};

} // namespace

Layout pinnedTo(Layout layout, const Stations& stations, std::span<const HeightGoal> goals) {
    return Pinner(std::move(layout), stations, goals).pin();
}

} // namespace camber::drape
