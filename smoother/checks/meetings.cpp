// Where the road meets itself. A tree of boxes over the segments, in driving order, finds the pairs worth a closer
// look.

#include "smoother/checks/car_size.hpp"
#include "smoother/checks/finders.hpp"
#include "trackformat/box.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kGoodHeadroomMetres = 4.0F;
constexpr float kSameLevelMetres = 0.5F;
constexpr float kEdgeSlackMetres = 0.25F; ///< Edges that only touch do not overlap.
constexpr float kHalfLaneMetres = 1.25F;
constexpr float kCrossingCosine = 0.94F; ///< Of 20°.
constexpr float kMinTurnToMeet = 2.0F;   ///< Radians.
constexpr std::size_t kSegmentsInLeaf = 8;
/// A tangle meets itself nearly everywhere. Giving up on it keeps the time linear.
constexpr std::size_t kMaxContacts = 50'000;

Box boxOf(const Segment& segment) {
    const glm::vec3 reach = segment.halfWidth * glm::abs(segment.left()) + kGoodHeadroomMetres / 2.0F;
    return segment.gap
               ? Box()
               : Box{glm::min(segment.start, segment.end()) - reach, glm::max(segment.start, segment.end()) + reach};
}

/// A convex polygon in a segment's own axes: along it, across it, and above it.
struct Patch {
    std::array<glm::vec3, 16> corners = {};
    std::size_t count = 0;

    /// Sutherland and Hodgman's clipping.
    [[nodiscard]] Patch between(int axis, float low, float high) const {
        return clipped(axis, low, 1.0F).clipped(axis, high, -1.0F);
    }

    [[nodiscard]] Patch clipped(int axis, float limit, float side) const {
        Patch kept;
        for (std::size_t i = 0; i < count && kept.count + 2 <= corners.size(); ++i) {
            const glm::vec3& from = corners[i];
            const glm::vec3& to = corners[(i + 1) % count];
            const bool isInside = side * (from[axis] - limit) >= 0.0F;
            if (isInside) {
                kept.corners[kept.count++] = from;
            }
            if (isInside != (side * (to[axis] - limit) >= 0.0F)) {
                kept.corners[kept.count++] = glm::mix(from, to, (limit - from[axis]) / (to[axis] - from[axis]));
            }
        }
        return kept;
    }
};

/// Another stretch of road within the space that a car needs above a segment.
struct Contact {
    std::size_t first = 0; ///< The earlier of the two segments.
    std::size_t second = 0;
    float headroom = 0.0F;   ///< m
    bool blocksLane = false; ///< In the middle of the road.
    bool blocksLeft = false; ///< Along that edge.
    bool blocksRight = false;
};

class MeetingFinder {
public:
    MeetingFinder(const Track& track, const SegmentedRoad& road) : track_(track), segments_(road.segments) {
        levels_.emplace_back((segments_.size() + kSegmentsInLeaf - 1) / kSegmentsInLeaf);
        for (std::size_t segment = 0; segment < segments_.size(); ++segment) {
            levels_[0][segment / kSegmentsInLeaf].add(boxOf(segments_[segment]));
        }
        while (levels_.back().size() > 1) {
            std::vector<Box> parents((levels_.back().size() + 1) / 2);
            for (std::size_t child = 0; child < levels_.back().size(); ++child) {
                parents[child / 2].add(levels_.back()[child]);
            }
            levels_.push_back(std::move(parents));
        }
    }

    std::vector<Contact> find() {
        search(levels_.size() - 1, 0, 0);
        return std::move(contacts_);
    }

private:
    void search(std::size_t level, std::size_t a, std::size_t b) {
        if (b >= levels_[level].size() || contacts_.size() >= kMaxContacts ||
            !levels_[level][a].overlaps(levels_[level][b])) {
            return;
        }
        const std::size_t size = kSegmentsInLeaf << level;
        const std::size_t end = std::min((b + 1) * size, segments_.size());
        if (segments_[end - 1].turned - segments_[a * size].turned < kMinTurnToMeet) {
            return;
        }
        if (level > 0) {
            for (const std::size_t first : {2 * a, 2 * a + 1}) {
                for (std::size_t second = std::max(first, 2 * b); second <= 2 * b + 1; ++second) {
                    search(level - 1, first, second);
                }
            }
            return;
        }
        for (std::size_t first = a * size; first < std::min((a + 1) * size, end); ++first) {
            for (std::size_t second = std::max(first + 1, b * size); second < end; ++second) {
                compare(first, second);
            }
        }
    }

    void compare(std::size_t first, std::size_t second) {
        const Segment& a = segments_[first];
        const Segment& b = segments_[second];
        if (b.turned - a.turned < kMinTurnToMeet || !boxOf(a).overlaps(boxOf(b))) {
            return;
        }
        // The two sides of one hairpin are a tight bend, and are reported as that.
        const double between = track_.distances[b.row] - track_.distances[a.row];
        const double apart =
            std::min(between - a.length, track_.closed ? track_.length() - between - b.length : between);
        if (apart > 2.0 * (a.halfWidth + b.halfWidth)) {
            lookAbove(first, second);
            lookAbove(second, first);
        }
    }

    void lookAbove(std::size_t floor, std::size_t roof) {
        const Segment& segment = segments_[floor];
        const std::size_t from = segments_[roof].row;
        const std::size_t to = roof + 1 < segments_.size() ? segments_[roof + 1].row : track_.stepCount();
        Patch patch;
        for (const glm::vec3& vertex : {track_.left(from), track_.right(from), track_.right(to), track_.left(to)}) {
            const glm::vec3 way = vertex - segment.start;
            patch.corners[patch.count++] = {glm::dot(way, segment.forward), glm::dot(way, segment.left()),
                                            glm::dot(way, segment.up)};
        }
        const float side = segment.halfWidth - kEdgeSlackMetres;
        patch = patch.between(0, 0.0F, segment.length)
                    .between(1, -side, side)
                    .between(2, -kSameLevelMetres, kGoodHeadroomMetres);
        if (patch.count == 0) {
            return;
        }
        Contact contact = {std::min(floor, roof), std::max(floor, roof), kGoodHeadroomMetres};
        for (std::size_t i = 0; i < patch.count; ++i) {
            contact.headroom = std::min(contact.headroom, patch.corners[i].z);
        }
        const Patch low = patch.clipped(2, kRoofMetres, -1.0F);
        contact.blocksLane = low.between(1, -kHalfLaneMetres, kHalfLaneMetres).count > 0;
        contact.blocksLeft = low.clipped(1, side - kHalfLaneMetres, 1.0F).count > 0;
        contact.blocksRight = low.clipped(1, kHalfLaneMetres - side, -1.0F).count > 0;
        contacts_.push_back(contact);
    }

    const Track& track_;
    const Buffer<Segment>& segments_;
    std::vector<std::vector<Box>> levels_; ///< The leaves first.
    std::vector<Contact> contacts_;
};

/// The contacts between one stretch and another.
struct Meeting {
    Contact worst;
    Contact latest;
};

std::vector<Meeting> groupContacts(std::vector<Contact> contacts, const Track& track, const Buffer<Segment>& segments) {
    const auto areNear = [&](std::size_t a, std::size_t b) {
        const double apart = std::abs(track.distances[segments[a].row] - track.distances[segments[b].row]);
        const double reach = std::max(segments[a].length, segments[b].length) + 6.0F * segments[a].halfWidth;
        return apart <= reach || (track.closed && track.length() - apart <= reach);
    };
    // Across a lap's start line, the earlier stretch becomes the later.
    const auto adjoin = [&](const Contact& a, const Contact& b) {
        return (areNear(a.first, b.first) && areNear(a.second, b.second)) ||
               (areNear(a.first, b.second) && areNear(a.second, b.first));
    };
    const auto offCentre = [&](const Contact& contact) {
        const Segment& a = segments[contact.first];
        const Segment& b = segments[contact.second];
        return std::pair(!contact.blocksLane, glm::distance(a.start + a.end(), b.start + b.end()));
    };
    constexpr std::ptrdiff_t kOpenMeetings = 16;
    std::ranges::sort(contacts, {}, [](const Contact& contact) { return std::pair(contact.first, contact.second); });
    std::vector<Meeting> meetings;
    for (const Contact& contact : contacts) {
        const auto open = meetings.end() - std::min(kOpenMeetings, std::ssize(meetings));
        const auto meeting = std::find_if(open, meetings.end(), [&](const Meeting& known) {
            return adjoin(known.latest, contact) || adjoin(known.worst, contact);
        });
        if (meeting == meetings.end()) {
            meetings.push_back({contact, contact});
            continue;
        }
        const Contact known = meeting->worst;
        *meeting = {offCentre(contact) < offCentre(known) ? contact : known, contact};
        meeting->worst.headroom = std::min(known.headroom, contact.headroom);
        meeting->worst.blocksLeft = known.blocksLeft || contact.blocksLeft;
        meeting->worst.blocksRight = known.blocksRight || contact.blocksRight;
    }
    return meetings;
}

} // namespace

void findMeetings(const Track& track, const SegmentedRoad& road, std::vector<RawProblem>& problems) {
    for (const Meeting& meeting : groupContacts(MeetingFinder(track, road).find(), track, road.segments)) {
        const Contact& contact = meeting.worst;
        const Segment& a = road.segments[contact.first];
        const Segment& b = road.segments[contact.second];
        const bool crosses = contact.blocksLane && std::abs(glm::dot(a.forward, b.forward)) < kCrossingCosine;
        const bool isBridge = contact.headroom > kSameLevelMetres;
        const ProblemKind onTheLevel = crosses ? ProblemKind::Crossing : ProblemKind::Overlap;
        problems.push_back(
            {.kind = isBridge ? ProblemKind::Headroom : onTheLevel,
             .severity = errorIf(contact.blocksLane && (!isBridge || (contact.blocksLeft && contact.blocksRight))),
             .row = a.row,
             .value = contact.headroom,
             .otherRow = b.row});
    }
}

} // namespace camber
