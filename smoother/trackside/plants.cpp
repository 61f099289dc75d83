// The world is cut into square plots, each with at most one plant, so that no plant need know of another.
#include "smoother/trackside/plants.hpp"

#include "smoother/trackside/flora.hpp"
#include "smoother/trackside/footprint.hpp"
#include "smoother/trackside/object_model.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/sea.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <unordered_set>
#include <vector>

namespace camber::trackside {
namespace {

constexpr double kPlotMetres = 9.0;
constexpr int kPlotsAlongBlock = 4; ///< A block of plots asks once how far the road is.
constexpr double kBlockMetres = kPlotsAlongBlock * kPlotMetres;
constexpr double kPlantedMetres = 330.0;   ///< From the road. Woods shrink to nothing on the way there.
constexpr double kTreeLineMetres = 110.0;  ///< From the road, within which woods are at their thickest.
constexpr double kWoodMetres = 150.0;      ///< About the size of a wood or a clearing.
constexpr double kStandMetres = 70.0;      ///< Likewise of a stand of one species.
constexpr double kBerthMetres = 2.0;       ///< Between a crown and a run-off or an object; it clears any barrier.
constexpr double kWidestPlantMetres = 8.0; ///< From a trunk to the edge of its crown.
constexpr double kShoreMetres = 0.6;       ///< Nothing grows nearer than this to sea level, if there is a sea.
constexpr double kCrownShare = 0.45;       ///< Of a tree's radius, that stays in its plot. Twigs may mingle.
/// Twice this much road gets half the plants, and so on, which keeps the longest stage's file to a sane size.
constexpr double kFullyPlantedLengthMetres = 40'000.0;

/// Keeps a plot's number in an int, however far from zero the layout is.
constexpr double kWoodsRepeatMetres = 1e9;

/// The independent random numbers of one plot.
enum class Draw : std::uint32_t { Layer, Species, Scale, Height, Yaw, X, Z, Wood, Copse, Stand, Count };

/// m from a model's upright axis to its furthest point.
double planRadiusOf(const Model& model) {
    float radius = 0.0F;
    for (const ModelBatch& batch : model.batches) {
        for (const LitVertex& vertex : batch.vertices) {
            radius = std::max(radius, glm::length(glm::vec2(vertex.position.x, vertex.position.z)));
        }
    }
    return radius;
}

class Planter {
public:
    Planter(const Layout& layout, Track& track, land::Surroundings& land)
        : track_(track), land_(land), flora_(kFloras[static_cast<std::size_t>(layout.theme)]),
          seed_(layout.seed.value_or(kDefaultSeed)),
          origin_(std::fmod(track.origin.x, kWoodsRepeatMetres), std::fmod(track.origin.z, kWoodsRepeatMetres)),
          thinning_(std::ceil(track.length() / kFullyPlantedLengthMetres)), mayHaveSea_(mayHaveSea(track)),
          objects_(footprintsOf(track.scenery)) {}

    /// Spreads outward from the road, so the cost follows its length and not the area of its box.
    void plantAll() {
        for (std::size_t row = 0; row < track_.rowCount(); row += track_.stepsPerSpan()) {
            const glm::dvec2 place = planOf(track_.centre(row)) + origin_;
            visit(glm::ivec2(glm::floor(place / kBlockMetres)));
            while (!pending_.empty()) {
                const glm::ivec2 block = pending_.back();
                pending_.pop_back();
                plantBlock(block);
            }
        }
    }

private:
    struct Kind {
        const BuiltInObject* object = nullptr;
        double radius = 0.0; ///< m, at scale 1.
        std::optional<std::uint32_t> model = {};
    };

    struct Block {
        double roadDistance = 0.0; ///< m, from its middle.
        bool isNearRunoff = false;
        bool isNearObject = false;
    };

    void visit(const glm::ivec2& block) {
        if (visited_.insert(keyOfCell(block.x, block.y)).second) {
            pending_.push_back(block);
        }
    }

    void plantBlock(const glm::ivec2& index) {
        const glm::dvec2 middle = (glm::dvec2(index) + 0.5) * kBlockMetres - origin_;
        const double roadDistance = land_.roadDistanceAt(middle, kPlantedMetres);
        if (roadDistance >= kPlantedMetres) {
            return;
        }
        for (const glm::ivec2& step : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            visit(index + step);
        }
        const double reach = kBlockMetres + kWidestPlantMetres + kBerthMetres;
        const Block block = {roadDistance, land_.clearanceAt(middle, reach) < reach,
                             objects_.overlaps(squareAround(middle, reach))};
        for (int row = 0; row < kPlotsAlongBlock; ++row) {
            for (int column = 0; column < kPlotsAlongBlock; ++column) {
                plantPlot(index * kPlotsAlongBlock + glm::ivec2(column, row), block);
            }
        }
    }

    void plantPlot(const glm::ivec2& plot, const Block& block) {
        // Rows are staggered like bricks, or avenues would show.
        const glm::dvec2 middle = (glm::dvec2(plot) + glm::dvec2(plot.y % 2 == 0 ? 0.25 : 0.75, 0.5)) * kPlotMetres;
        const FloraLayer* layer = layerAt(plot, middle, block.roadDistance);
        if (layer == nullptr) {
            return;
        }
        const Species& species = speciesAt(plot, middle, *layer);
        Kind& kind = kindOf(species);
        const float scale = glm::mix(species.minScale, species.maxScale, draw(plot, Draw::Scale));
        const double radius = kind.radius * scale;
        const double room = kind.object->solidPart == SolidPart::Stem ? kCrownShare * radius : radius;
        const glm::dvec2 stray = glm::dvec2(draw(plot, Draw::X), draw(plot, Draw::Z)) - 0.5;
        const glm::dvec2 place = middle + stray * std::max(kPlotMetres - 2.0 * room, 0.0) - origin_;
        const double berth = radius + kBerthMetres;
        if ((block.isNearRunoff && land_.clearanceAt(place, berth) < berth) ||
            (block.isNearObject && objects_.overlaps(squareAround(place, berth)))) {
            return;
        }
        const std::optional<double> height = soilAt(place, layer->maxSlope);
        if (!height) {
            return;
        }
        if (!kind.model) {
            kind.model = addBuiltInModel(track_.scenery, species.model);
        }
        track_.scenery.objects.push_back({*kind.model, glm::vec3(place.x, *height, place.y),
                                          2.0F * std::numbers::pi_v<float> * draw(plot, Draw::Yaw),
                                          scale * glm::vec3(1.0F, 0.88F + 0.28F * draw(plot, Draw::Height), 1.0F),
                                          kind.object->solid});
    }

    /// Null for an empty plot.
    [[nodiscard]] const FloraLayer* layerAt(const glm::ivec2& plot, const glm::dvec2& place, double distance) const {
        constexpr double kFringe = 0.06; // Of the noise's range, on each side of a wood's edge.
        const double remaining = 1.0 - glm::smoothstep(0.55 * kPlantedMetres, kPlantedMetres, distance);
        const double wooded = remaining * glm::mix(flora_.woodedNear, flora_.woodedFar,
                                                   glm::smoothstep(0.5, 1.5, distance / kTreeLineMetres));
        const double noise =
            0.7 * patches(place / kWoodMetres, Draw::Wood) + 0.3 * patches(3.3 * place / kWoodMetres, Draw::Copse);
        const double wood = glm::smoothstep(-kFringe, kFringe, glm::mix(0.1, 0.85, wooded) - noise);
        double left = draw(plot, Draw::Layer) * thinning_;
        for (const FloraLayer& layer : flora_.layers) {
            left -= glm::mix(remaining * layer.inOpen, layer.inWood, wood) + 4.0 * wood * (1.0 - wood) * layer.onFringe;
            if (left < 0.0) {
                return &layer;
            }
        }
        return nullptr;
    }

    [[nodiscard]] const Species& speciesAt(const glm::ivec2& plot, const glm::dvec2& place,
                                           const FloraLayer& layer) const {
        double left = patches(place / kStandMetres, Draw::Stand) + 0.5 * (draw(plot, Draw::Species) - 0.5);
        for (const Species& species : layer.species) {
            left -= species.share;
            if (left < 0.0) {
                return species;
            }
        }
        return layer.species.back();
    }

    /// The land's height in metres, unless it is missing, steep or sea.
    [[nodiscard]] std::optional<double> soilAt(const glm::dvec2& place, double maxSlope) {
        constexpr double kStep = 0.5; // m
        const std::optional<double> here = land_.heightAt(place);
        const std::optional<double> east = land_.heightAt(place + glm::dvec2(kStep, 0.0));
        const std::optional<double> south = land_.heightAt(place + glm::dvec2(0.0, kStep));
        if (!here || !east || !south || glm::length(glm::dvec2(*east, *south) - *here) > maxSlope * kStep ||
            (mayHaveSea_ && std::abs(*here + track_.origin.y) < kShoreMetres)) {
            return std::nullopt;
        }
        return here;
    }

    Kind& kindOf(const Species& species) {
        Kind& kind = kinds_[&species];
        if (kind.object == nullptr) {
            kind = {findBuiltInObject(species.model), planRadiusOf(*builtInModel(species.model))};
        }
        return kind;
    }

    /// From 0 to 1.
    [[nodiscard]] float draw(const glm::ivec2& cell, Draw which) const {
        return whiteNoise(cell.x, cell.y,
                          seed_ * static_cast<std::uint32_t>(Draw::Count) + static_cast<std::uint32_t>(which));
    }

    /// Smooth noise from 0 to 1, with features about 1 apart.
    [[nodiscard]] double patches(const glm::dvec2& point, Draw which) const {
        const glm::ivec2 cell(glm::floor(point));
        const glm::dvec2 share = glm::smoothstep(0.0, 1.0, point - glm::dvec2(cell));
        const auto row = [&](int y) {
            return glm::mix<double>(draw(cell + glm::ivec2(0, y), which), draw(cell + glm::ivec2(1, y), which),
                                    share.x);
        };
        return glm::mix(row(0), row(1), share.y);
    }

    Track& track_;
    land::Surroundings& land_;
    const Flora& flora_;
    std::uint32_t seed_;
    glm::dvec2 origin_; ///< m; x and z.
    double thinning_;
    bool mayHaveSea_;
    FootprintMap objects_;
    std::map<const Species*, Kind> kinds_;
    std::unordered_set<std::uint64_t> visited_;
    std::vector<glm::ivec2> pending_;
};

} // namespace

void plant(const Layout& layout, Track& track, land::Surroundings& land) {
    if (layout.theme != LandTheme::Bare) {
        Planter(layout, track, land).plantAll();
    }
}

} // namespace camber::trackside
