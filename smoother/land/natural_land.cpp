#include "smoother/land/natural_land.hpp"

#include "smoother/land/relief.hpp"
#include "trackformat/elevation/elevation.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace camber::land {
namespace {

/// The land passes over the road's smaller rises and dips, which leaves low banks and cuttings, as beside real roads.
constexpr double kFollowingSoftnessMetres = 24.0;

// Made-up relief grows in between these distances from the road: first hills, then the ranges on the horizon.
constexpr double kHillsFromMetres = 5.0;
constexpr double kHillsToMetres = 170.0;
constexpr double kMountainsFromMetres = 300.0;
constexpr double kMountainsToMetres = 3000.0;
constexpr double kMountainsPerHill = 18.0;
constexpr double kMesasToMetres = 1200.0;
constexpr double kMesaShare = 0.7; ///< Of the mountains' height.

/// A forced bridge gets a valley this deep and a forced tunnel a ridge this high, if it is long enough for their sides.
constexpr double kValleyMetres = 14.0;
constexpr double kRidgeMetres = 18.0;
constexpr double kValleySideSlope = 0.5;

/// An elevation file is wrong by up to about this share of its cell, and the land bends that far to meet the road.
constexpr double kSurveyErrorPerCell = 0.25;
constexpr double kLargestSurveyErrorMetres = 25.0;
/// The bending fades out between these distances from the road, in cells.
constexpr double kBendFromCells = 0.3;
constexpr double kBendToCells = 2.5;

bool isForced(const Corner& corner) {
    return corner.bridge == true || corner.tunnel == true;
}

/// For each panel, the metres by which a forced bridge lowers the land there, or a forced tunnel raises it.
std::vector<double> valleysAndRidges(const Site& site) {
    std::vector<double> rises(site.panels().size());
    for (const bool isTunnel : {false, true}) {
        const auto isOfKind = [&](std::size_t panel) {
            return isForced(site.cornerOf(panel)) && (site.cornerOf(panel).tunnel == true) == isTunnel;
        };
        for (const std::vector<std::size_t>& run : site.runsOf(isOfKind)) {
            const double length = site.lengthOf(run);
            double along = 0.0;
            for (const std::size_t panel : run) {
                const double side = kValleySideSlope * std::min(along, length - along);
                rises[panel] =
                    isTunnel ? std::min(kTunnelCoverMetres + side, kRidgeMetres) : -std::min(side, kValleyMetres);
                along += site.panels()[panel].length;
            }
        }
    }
    return rises;
}

std::vector<HeightSample> roadHeightsOf(const Site& site) {
    std::vector<HeightSample> samples;
    for (std::size_t index = 0; index < site.panels().size(); ++index) {
        const Panel& panel = site.panels()[index];
        samples.push_back({planOf(panel.middle()), panel.middle().y, panel.length});
    }
    return samples;
}

} // namespace

NaturalLand::NaturalLand(const Site& site)
    : kind_(groundKindOf(site.layout())), elevation_(kind_ == GroundKind::File ? site.layout().elevation : nullptr),
      origin_(site.track().origin),
      hills_(site.layout().hills.value_or(kind_ == GroundKind::Land ? kDefaultHillsMetres : 0.0)),
      seed_(site.layout().seed.value_or(kDefaultSeed)), hasMesas_(site.layout().theme == LandTheme::Desert),
      hillside_(kind_ == GroundKind::Land ? Hillside(roadHeightsOf(site)) : Hillside()),
      road_(samplesOf(site), elevation_ ? std::max(kBendFromCells * elevation_->cellMetres(), kLongestPanelMetres)
                                        : kFollowingSoftnessMetres) {
    lowestRoad_ = site.panels()[0].ends[0].centre.y;
    double highestRoad = lowestRoad_;
    for (std::size_t panel = 0; panel < site.panels().size(); ++panel) {
        lowestRoad_ = std::min(lowestRoad_, site.panels()[panel].ends[1].centre.y);
        highestRoad = std::max(highestRoad, site.panels()[panel].ends[1].centre.y);
    }
    // A road that climbs far belongs among higher mountains.
    mountains_ = kMountainsPerHill * hills_ + std::min(hills_ / kDefaultHillsMetres, 1.0) * (highestRoad - lowestRoad_);
    for (const GroundPoint& point : site.layout().groundPoints) {
        const glm::dvec3 position = point.position - origin_;
        mounds_.push_back({planOf(position), point.radius, position.y - heightWithoutMounds(planOf(position))});
    }
}

double NaturalLand::surveyedHeightAt(const glm::dvec2& point) const {
    return elevation_->heightAt(point + planOf(origin_)) - origin_.y;
}

std::vector<HeightSample> NaturalLand::samplesOf(const Site& site) const {
    const std::vector<double> rises = valleysAndRidges(site);
    std::vector<HeightSample> samples;
    for (std::size_t index = 0; index < site.panels().size(); ++index) {
        const Panel& panel = site.panels()[index];
        const bool forced = isForced(site.cornerOf(index));
        if (site.footingOf(index) != Footing::Ground && !forced) {
            continue;
        }
        double height = panel.middle().y + rises[index] - hillside_.riseAt(planOf(panel.middle()));
        if (elevation_) {
            const double limit = std::min(kSurveyErrorPerCell * elevation_->cellMetres(), kLargestSurveyErrorMetres);
            const double error = height - surveyedHeightAt(planOf(panel.middle()));
            // A real valley or hill that is deep enough is no error.
            height = forced && error * rises[index] <= 0.0 ? 0.0 : std::clamp(error, -limit, limit);
        }
        samples.push_back({planOf(panel.middle()), height, panel.length});
    }
    return samples;
}

double NaturalLand::heightWithoutMounds(const glm::dvec2& point) const {
    const HeightBlend::Value road = road_.at(point);
    double height =
        kind_ == GroundKind::Land && std::isfinite(road.distance) ? road.height + hillside_.riseAt(point) : lowestRoad_;
    if (elevation_) {
        const double cells = road.distance / elevation_->cellMetres();
        height = surveyedHeightAt(point) + road.height * (1.0 - glm::smoothstep(kBendFromCells, kBendToCells, cells));
    }
    const glm::dvec2 place = point + planOf(origin_);
    if (hills_ > 0.0) {
        height +=
            hills_ * glm::smoothstep(kHillsFromMetres, kHillsToMetres, road.distance) * rollingHillsAt(place, seed_);
    }
    if (hills_ > 0.0 && !elevation_ && road.distance > kMountainsFromMetres) {
        const double room =
            glm::smoothstep(kMountainsFromMetres, hasMesas_ ? kMesasToMetres : kMountainsToMetres, road.distance);
        height +=
            mountains_ * (hasMesas_ ? kMesaShare * mesasAt(place, room, seed_) : room * mountainsAt(place, seed_));
    }
    return height;
}

double NaturalLand::heightAt(const glm::dvec2& point) const {
    // Alone, a mound is a bell. Its weight grows without bound toward its middle, so that among others it is still met.
    constexpr double kNearlyOne = 1.0 + 1e-9;
    double weights = 1.0;
    double rise = 0.0;
    for (const Mound& mound : mounds_) {
        const glm::dvec2 offset = point - mound.position;
        if (const double square = glm::dot(offset, offset); square < mound.radius * mound.radius) {
            const double bell = 1.0 - glm::smoothstep(0.0, mound.radius, std::sqrt(square));
            weights += bell / (kNearlyOne - bell);
            rise += bell / (kNearlyOne - bell) * mound.rise;
        }
    }
    return heightWithoutMounds(point) + rise / weights;
}

} // namespace camber::land
