#include "smoother/trackside/dress.hpp"

#include "course/timing.hpp"
#include "smoother/trackside/automatic_objects.hpp"
#include "smoother/trackside/barriers.hpp"
#include "smoother/trackside/paint.hpp"
#include "smoother/trackside/runoff_check.hpp"
#include "smoother/trackside/user_objects.hpp"
#include "trackformat/objects/catalogue.hpp"

namespace camber::trackside {
namespace {

void snowOnBuildings(Scenery& scenery) {
    for (SceneryModel& model : scenery.models) {
        const BuiltInObject* builtIn = findBuiltInObject(model.name);
        if (builtIn != nullptr && builtIn->category == ObjectCategory::Buildings) {
            model.model = std::make_shared<const Model>(snowedOn(*model.model));
        }
    }
}

} // namespace

void markOut(const Layout& layout, SmoothedRoad& road) {
    Track& track = road.track;
    const bool inSky = groundKindOf(layout) == GroundKind::Sky;
    track.theme = layout.theme;
    track.markings = layout.markings.value_or(layout.closed && !inSky ? Markings::Circuit : Markings::Road);
    for (const TextureFile& texture : layout.textures) {
        if (layout.assets && layout.assets->pictures.contains(texture.file)) {
            track.textures.push_back({texture.material, layout.assets->pictures.at(texture.file)});
        }
    }
    track.timing = placeTimingLines(layout, track, road.keptCorners, road.warnings);
    if (inSky) {
        warnOfMissingGround(layout, road.warnings);
    }
}

void dress(const Layout& layout, const Route& lap, land::Surroundings* land, SmoothedRoad& road) {
    Track& track = road.track;
    LandHeight landHeight;
    if (land != nullptr) {
        landHeight = [land](const glm::dvec2& point) { return land->heightAt(point); };
        warnOfShortRunoffs(layout, lap, road);
    }
    if (track.timing) {
        MeshBuilder paint(std::move(track.paint));
        paintTimingLines(paint, track);
        track.paint = paint.finish();
    }
    const bool furnishes = track.timing && layout.autoScenery;
    if (furnishes || !layout.objects.empty()) {
        const ObjectPlacer placer(track, landHeight);
        placeUserObjects(layout, placer, track, road.warnings);
        if (furnishes) {
            placeAutomaticObjects(track, placer, lap);
        }
    }
    if (land != nullptr && layout.theme == LandTheme::Snow) {
        snowOnBuildings(track.scenery);
    }
    track.barriers = buildBarriers(track.barrierLines);
}

} // namespace camber::trackside
