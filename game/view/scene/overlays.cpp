#include "game/view/scene/overlays.hpp"

#include "course/ideal_lap.hpp"
#include "game/view/hud/style.hpp"

#include <bit>

namespace camber {
namespace {

constexpr std::size_t kMaxLinedRows = 8192; ///< A longer track shows every second row, or fourth, and so on.
constexpr float kNormalLength = 1.6F;       ///< m

void addNormals(const Track& track, std::size_t row, FlatVertices& lines) {
    for (int column = 0; column < track.across; ++column) {
        const std::size_t vertex = track.vertexAt(row, column);
        const glm::vec3& foot = track.road.positions[vertex];
        addLine(lines, foot, foot + track.road.normals[vertex] * kNormalLength, {0.95F, 0.1F, 0.55F, 1.0F}, 2.0F);
        lines.back().colour = premultiplied(kGold);
    }
}

/// A row and the lines from it to the next. Spans take two colours in turn, and a corner's row is bold.
void addSegment(const Track& track, std::size_t row, std::size_t next, FlatVertices& lines) {
    const auto point = [&](std::size_t atRow, int column) {
        const std::size_t vertex = track.vertexAt(atRow, column);
        return track.road.positions[vertex] + track.road.normals[vertex] * 0.04F;
    };
    const bool isCorner = row % track.stepsPerSpan() == 0;
    const glm::vec4 colour =
        row / track.stepsPerSpan() % 2 == 0 ? glm::vec4(0.2F, 0.95F, 1.0F, 1.0F) : premultiplied(kGood);
    addLine(lines, point(row, 0), point(row, track.across - 1), isCorner ? premultiplied(kGold) : colour,
            isCorner ? 4.0F : 1.6F);
    for (int column = 0; column < track.across && next < track.rowCount(); ++column) {
        addLine(lines, point(row, column), point(next, column), colour * 0.6F, 1.2F);
    }
}

} // namespace

void Overlays::set(Overlay overlay, bool shown) {
    shown_.set(static_cast<std::size_t>(overlay), shown);
    lines_.reset();
}

std::shared_ptr<const FlatVertices> Overlays::roadLines(const std::shared_ptr<const Track>& track) {
    if (!track || !(shows(Overlay::Normals) || shows(Overlay::Segments))) {
        return nullptr;
    }
    if (!lines_ || linedTrack_.lock() != track) {
        FlatVertices lines;
        const std::size_t stride = std::bit_ceil(track->rowCount() / kMaxLinedRows + 1);
        for (std::size_t row = 0; row < track->rowCount(); row += stride) {
            if (shows(Overlay::Segments)) {
                addSegment(*track, row, row + stride, lines);
            }
            if (shows(Overlay::Normals)) {
                addNormals(*track, row, lines);
            }
        }
        lines_ = std::make_shared<const FlatVertices>(std::move(lines));
        linedTrack_ = track;
    }
    return lines_;
}

const Route& Overlays::racingLine(const std::shared_ptr<const Track>& track) {
    if (racedTrack_.lock() != track) {
        racingLine_ = idealLapOf(*track);
        racedTrack_ = track;
    }
    return racingLine_;
}

} // namespace camber
