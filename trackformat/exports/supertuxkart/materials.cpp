#include "trackformat/exports/supertuxkart/parts.hpp"
#include "trackformat/exports/xml_writer.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/textures/png.hpp"

#include <set>

namespace camber::stk {
namespace {

/// With this, grass leaves a kart two thirds of its speed and sand a little over a third, as on the game's own tracks.
constexpr double kSlowingPerPloughing = 8.0;
/// The height of the road's unit normal, below which a kart slides off unless the road pulls it.
constexpr float kSteepestWithoutPull = 0.85F;

bool isRoadway(SceneContact contact) {
    return contact == SceneContact::Road || contact == SceneContact::PitLane;
}

/// Kerbs lie just above the road, and their edges would trip a kart.
bool isPassedThrough(SceneContact contact) {
    return contact == SceneContact::None || contact == SceneContact::Kerb;
}

bool hasSteepRoad(const Track& track) {
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        for (std::size_t row = 0; row < road.rowCount(); ++row) {
            if (road.up(row).y < kSteepestWithoutPull) {
                return true;
            }
        }
    }
    return false;
}

const char* yesOrNo(bool value) {
    return value ? "Y" : "N";
}

} // namespace

std::string pictureNameOf(const BatchKind& kind) {
    if (isRoadway(kind.contact) || kind.contact == SceneContact::Land) {
        return fmt::format("camber_{}_{}_{}.png", kind.texture, nameOf(kind.surface),
                           isRoadway(kind.contact) ? "road" : "land");
    }
    return fmt::format("camber_{}_{}.png", kind.texture, isPassedThrough(kind.contact) ? "look" : "wall");
}

std::vector<PackedFile> materialFilesOf(const Scene& scene, const Track& track) {
    const bool roadPulls = hasSteepRoad(track);
    std::vector<PackedFile> files;
    std::set<std::string> names;
    XmlWriter xml("materials");
    for (const SceneBatch& batch : scene.batches) {
        const BatchKind& kind = batch.kind;
        const std::string name = pictureNameOf(kind);
        if (!names.insert(name).second) {
            continue;
        }
        const Texture& picture = scene.textures[kind.texture];
        const SurfaceProperties& surface = propertiesOf(kind.surface);
        const double slowing = kind.contact == SceneContact::Land ? kSlowingPerPloughing * surface.ploughing : 0.0;
        files.push_back({name, formatPng(picture)});
        const XmlWriter::Element material =
            xml.open("material", {{"name", name},
                                  {"shader", hasTransparency(picture) ? "alphatest" : "solid"},
                                  {"ignore", yesOrNo(isPassedThrough(kind.contact))},
                                  {"has-gravity", yesOrNo(roadPulls && isRoadway(kind.contact))},
                                  {"max-speed", fmt::format("{:.2f}", 1.0 / (1.0 + slowing))}});
        if (surface.boost > 0.0) {
            xml.add("zipper", {{"duration", 0.5}, {"fade-out-time", 1.5}, {"max-speed-increase", 10.0}});
        }
    }
    files.push_back({"materials.xml", xml.finish()});
    return files;
}

} // namespace camber::stk
