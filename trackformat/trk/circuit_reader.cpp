#include "trackformat/trk/circuit_reader.hpp"

#include "trackformat/trk/records.hpp"

#include <algorithm>

namespace camber::trk {
namespace {

using nlohmann::json;

/// Distances are sums of floats, which were not all added in the same order.
constexpr double kLengthSlackMetres = 0.1;
constexpr float kMaxObjectScale = 1e5F;
constexpr float kMaxYawRadians = 1e5F;

bool isOn(const Track& road, double distance) {
    return distance >= -kLengthSlackMetres && distance <= road.length() + kLengthSlackMetres;
}

TimingLines timingOf(const json& info, const Track& track) {
    TimingLines timing = {.start = distanceOn(track, info.at("start")),
                          .gridSlots = static_cast<int>(wholeNumber(info.at("grid"), kMaxGridSlots))};
    for (const json& line : listOf(info, "sectors", kMaxSectorLines)) {
        timing.sectors.push_back(distanceOn(track, line));
    }
    return timing;
}

std::vector<RunoffSlice> slicesOf(const std::vector<RunoffRecord>& records, const Track& track) {
    std::vector<RunoffSlice> slices;
    slices.reserve(records.size());
    for (const RunoffRecord& record : records) {
        expect(isOn(track, record.distance) && (slices.empty() || slices.back().distance <= record.distance),
               "its run-offs are out of order");
        expect(isWithin(record.edge, kMaxVertexMetres) && isWithin(record.rim, kMaxVertexMetres) &&
                   record.verge < kSurfaces.size() && record.barrier < kBarrierNames.size() &&
                   static_cast<Barrier>(record.barrier) != Barrier::Auto,
               "a run-off makes no sense");
        slices.push_back({record.distance, record.edge, record.rim, static_cast<Surface>(record.verge),
                          static_cast<Barrier>(record.barrier)});
    }
    return slices;
}

std::vector<BarrierLine> barrierLinesOf(GlbReader& glb, const json& info) {
    const std::vector<glm::vec3> points = glb.recordsAt<glm::vec3>(info.at("points"));
    expect(std::ranges::all_of(points, [](const glm::vec3& point) { return isWithin(point, kMaxVertexMetres); }),
           "a barrier's point is not a sensible number");
    std::vector<BarrierLine> lines;
    auto first = points.begin();
    for (const json& line : listOf(info, "lines")) {
        const Barrier kind = static_cast<Barrier>(choiceOf(line.at("kind"), kBarrierNames));
        const std::size_t count = wholeNumber(line.at("count"), points.end() - first);
        expect(kind != Barrier::Auto && kind != Barrier::None && count >= 2, "a barrier has no kind or no length");
        lines.push_back({kind, {first, first + count}});
        first += count;
    }
    return lines;
}

bool isSensible(const LitVertex& vertex) {
    constexpr float kMaxShare = 100.0F; // A colour may be brighter than white.
    const Shading& shading = vertex.shading;
    return isWithin(vertex.position, kMaxVertexMetres) && isWithin(vertex.normal, 1.01F) &&
           isWithin(vertex.uv, kMaxTextureCoordinate) && isWithin(shading.colour, kMaxShare) &&
           isWithin(glm::vec3(shading.gloss, shading.painted, shading.lamp), kMaxShare);
}

SceneryModel modelOf(GlbReader& glb, const json& entry) {
    Model model;
    for (const json& stored : listOf(entry, "batches", kMaxModelParts)) {
        ModelBatch batch = {stored.at("image").is_null() ? nullptr : glb.imageAt(stored.at("image")),
                            glb.recordsAt<LitVertex>(stored.at("vertices")),
                            glb.recordsAt<std::uint32_t>(stored.at("indices"))};
        expect(std::ranges::all_of(batch.vertices, isSensible), "a model's vertex is not a sensible number");
        const auto isVertex = [&batch](std::uint32_t index) { return index < batch.vertices.size(); };
        expect(batch.indices.size() % 3 == 0 && std::ranges::all_of(batch.indices, isVertex),
               "a model's triangle names a vertex that is not there");
        model.batches.push_back(std::move(batch));
    }
    return {entry.at("name").get<std::string>(), std::make_shared<const Model>(std::move(model))};
}

Scenery sceneryOf(GlbReader& glb, const json& info) {
    Scenery scenery;
    for (const json& entry : listOf(info, "models")) {
        scenery.models.push_back(modelOf(glb, entry));
    }
    const std::vector<ObjectRecord> records = glb.recordsAt<ObjectRecord>(info.at("objects"));
    scenery.objects.reserve(records.size());
    for (const ObjectRecord& record : records) {
        expect(record.model < scenery.models.size(), "an object names a model that is not there");
        expect(isWithin(record.position, kMaxVertexMetres) && std::abs(record.yaw) <= kMaxYawRadians &&
                   isWithin(record.scale, kMaxObjectScale) && isWithin(1.0F / record.scale, kMaxObjectScale),
               "an object's place or size is not a sensible number");
        scenery.objects.push_back({record.model, record.position, record.yaw, record.scale, record.solid != 0,
                                   record.source == kPlacedByCamber ? std::nullopt : std::optional(record.source)});
    }
    return scenery;
}

} // namespace

double distanceOn(const Track& road, const json& value) {
    expect(value.is_number() && isOn(road, value.get<double>()), "a distance lies off the road");
    return value.get<double>();
}

void readCircuit(GlbReader& glb, const json& info, Track& track) {
    if (info.contains("theme")) {
        track.theme = static_cast<LandTheme>(choiceOf(info["theme"], kLandThemeNames));
    }
    if (info.contains("markings")) {
        track.markings = static_cast<Markings>(choiceOf(info["markings"], kMarkingsNames));
    }
    if (info.contains("timing")) {
        track.timing = timingOf(info["timing"], track);
    }
    if (info.contains("runoffs")) {
        for (const std::size_t side : kLeftAndRight) {
            track.runoffs[side] = slicesOf(glb.recordsAt<RunoffRecord>(info["runoffs"].at(side)), track);
        }
    }
    if (info.contains("barriers")) {
        track.barrierLines = barrierLinesOf(glb, info["barriers"]);
    }
    if (info.contains("scenery")) {
        track.scenery = sceneryOf(glb, info["scenery"]);
    }
    for (const json& texture : listOf(info, "textures", kMaterials.size())) {
        const Material material = static_cast<Material>(choiceOf(texture.at("material"), kMaterialNames));
        track.textures.push_back({material, glb.imageAt(texture.at("image"))});
    }
}

} // namespace camber::trk
