// Where a road meets itself or another. A tree of boxes over the segments, in driving order, finds the pairs worth a
// closer look.

#include "smoother/box_tree.hpp"
#include "smoother/checks/car_size.hpp"
#include "smoother/checks/finders.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr float kGoodHeadroomMetres = 4.0F;
constexpr float kSameLevelMetres = 0.5F;
constexpr float kEdgeSlackMetres = 0.25F; ///< Edges that only touch do not overlap.
constexpr float kHalfLaneMetres = 1.25F;
constexpr float kCrossingCosine = 0.94F;      ///< Of 20°.
constexpr float kMinTurnToMeet = 2.0F;        ///< Radians.
constexpr float kOneMeetingHalfWidths = 6.0F; ///< Contacts that are no further apart are told as one.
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
    std::size_t first = 0; ///< The first road's segment; within one road, the earlier.
    std::size_t second = 0;
    float headroom = 0.0F;   ///< m
    bool blocksLane = false; ///< In the middle of the road.
    bool blocksLeft = false; ///< Along that edge.
    bool blocksRight = false;
};

BoxTree boxTreeOf(const Buffer<Segment>& segments) {
    std::vector<Box> leaves((segments.size() + kSegmentsInLeaf - 1) / kSegmentsInLeaf);
    for (std::size_t segment = 0; segment < segments.size(); ++segment) {
        leaves[segment / kSegmentsInLeaf].add(boxOf(segments[segment]));
    }
    return boxTreeOver(std::move(leaves));
}

/// Between two roads, or within one if they are the same.
class MeetingFinder {
public:
    MeetingFinder(const CheckedRoad& first, const CheckedRoad& second, const MayMeet& mayMeet)
        : first_(first), second_(second), mayMeet_(mayMeet), isOneRoad_(&first.track == &second.track) {}

    std::vector<Contact> find() {
        firstLevels_ = boxTreeOf(first_.segments);
        if (!isOneRoad_) {
            secondLevels_ = boxTreeOf(second_.segments);
            // The two are descended in step, so the shallower repeats its root.
            const std::size_t depth = std::max(firstLevels_.size(), secondLevels_.size());
            for (BoxTree* tree : {&firstLevels_, &secondLevels_}) {
                tree->resize(depth, std::vector<Box>(tree->back()));
            }
        }
        search(firstLevels_.size() - 1, 0, 0);
        return std::move(contacts_);
    }

private:
    void search(std::size_t level, std::size_t a, std::size_t b) {
        const std::vector<Box>& firstBoxes = firstLevels_[level];
        const std::vector<Box>& secondBoxes = isOneRoad_ ? firstBoxes : secondLevels_[level];
        if (a >= firstBoxes.size() || b >= secondBoxes.size() || contacts_.size() >= kMaxContacts ||
            !firstBoxes[a].overlaps(secondBoxes[b])) {
            return;
        }
        const std::size_t size = kSegmentsInLeaf << level;
        const std::size_t end = std::min((b + 1) * size, second_.segments.size());
        if (isOneRoad_ && first_.segments[end - 1].turned - first_.segments[a * size].turned < kMinTurnToMeet) {
            return;
        }
        if (level > 0) {
            for (const std::size_t first : {2 * a, 2 * a + 1}) {
                for (std::size_t second = std::max(isOneRoad_ ? first : 0, 2 * b); second <= 2 * b + 1; ++second) {
                    search(level - 1, first, second);
                }
            }
            return;
        }
        for (std::size_t first = a * size; first < std::min((a + 1) * size, first_.segments.size()); ++first) {
            for (std::size_t second = std::max(isOneRoad_ ? first + 1 : 0, b * size); second < end; ++second) {
                compare(first, second);
            }
        }
    }

    /// The two sides of one hairpin are a tight bend, and are reported as that.
    [[nodiscard]] bool areTwoStretches(const Segment& a, const Segment& b) const {
        const Track& track = first_.track;
        const double between = track.distances[b.row] - track.distances[a.row];
        const double apart = std::min(between - a.length, track.closed ? track.length() - between - b.length : between);
        return b.turned - a.turned >= kMinTurnToMeet && apart > 2.0 * (a.halfWidth + b.halfWidth);
    }

    void compare(std::size_t first, std::size_t second) {
        const Segment& a = first_.segments[first];
        const Segment& b = second_.segments[second];
        if ((isOneRoad_ ? areTwoStretches(a, b) : mayMeet_(a, b)) && boxOf(a).overlaps(boxOf(b))) {
            lookAbove(a, second_, second, {first, second, kGoodHeadroomMetres});
            lookAbove(b, first_, first, {first, second, kGoodHeadroomMetres});
        }
    }

    void lookAbove(const Segment& segment, const CheckedRoad& other, std::size_t roof, Contact contact) {
        const Track& track = other.track;
        const std::size_t from = other.segments[roof].row;
        const std::size_t to = roof + 1 < other.segments.size() ? other.segments[roof + 1].row : track.stepCount();
        Patch patch;
        for (const glm::vec3& vertex : {track.left(from), track.right(from), track.right(to), track.left(to)}) {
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
        for (std::size_t i = 0; i < patch.count; ++i) {
            contact.headroom = std::min(contact.headroom, patch.corners[i].z);
        }
        const Patch low = patch.clipped(2, kRoofMetres, -1.0F);
        contact.blocksLane = low.between(1, -kHalfLaneMetres, kHalfLaneMetres).count > 0;
        contact.blocksLeft = low.clipped(1, side - kHalfLaneMetres, 1.0F).count > 0;
        contact.blocksRight = low.clipped(1, kHalfLaneMetres - side, -1.0F).count > 0;
        contacts_.push_back(contact);
    }

    const CheckedRoad& first_;
    const CheckedRoad& second_;
    const MayMeet& mayMeet_;
    bool isOneRoad_;
    BoxTree firstLevels_;
    BoxTree secondLevels_;
    std::vector<Contact> contacts_;
};

/// The contacts between one stretch and another.
struct Meeting {
    Contact worst;
    Contact latest;
};

std::vector<Meeting> groupContacts(std::vector<Contact> contacts, const CheckedRoad& first, const CheckedRoad& second) {
    const auto areNear = [](const CheckedRoad& road, std::size_t a, std::size_t b) {
        const Track& track = road.track;
        const Buffer<Segment>& segments = road.segments;
        const double apart = std::abs(track.distances[segments[a].row] - track.distances[segments[b].row]);
        const double reach =
            std::max(segments[a].length, segments[b].length) + kOneMeetingHalfWidths * segments[a].halfWidth;
        return apart <= reach || (track.closed && track.length() - apart <= reach);
    };
    // Across a lap's start line, the earlier stretch becomes the later.
    const auto adjoin = [&](const Contact& a, const Contact& b) {
        return (areNear(first, a.first, b.first) && areNear(second, a.second, b.second)) ||
               (&first.track == &second.track && areNear(first, a.first, b.second) &&
                areNear(first, a.second, b.first));
    };
    const auto offCentre = [&](const Contact& contact) {
        const Segment& a = first.segments[contact.first];
        const Segment& b = second.segments[contact.second];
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
    findMeetings({track, road.segments}, {track, road.segments}, {}, problems);
}

void findMeetings(const CheckedRoad& first, const CheckedRoad& second, const MayMeet& mayMeet,
                  std::vector<RawProblem>& problems) {
    for (const Meeting& meeting : groupContacts(MeetingFinder(first, second, mayMeet).find(), first, second)) {
        const Contact& contact = meeting.worst;
        const Segment& a = first.segments[contact.first];
        const Segment& b = second.segments[contact.second];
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
