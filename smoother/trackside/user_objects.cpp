#include "smoother/trackside/user_objects.hpp"

#include "trackformat/limits.hpp"
#include "trackformat/models/load_assets.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber::trackside {
namespace {

/// What is higher over the road than this clears any car.
constexpr double kCarHeadroomMetres = 2.5;
/// Nobody reads more warnings of one kind.
constexpr std::size_t kMaxObjectWarnings = 500;

/// A few boxes that hold a model's triangles between them, and so leave the room under an arch or a bough free.
std::vector<Box> boxesRound(const ObjectModel& object) {
    constexpr int kCells = 6; // Along each axis.
    const glm::vec3 size = glm::max(object.bounds.high - object.bounds.low, 1e-6F);
    std::vector<Box> boxes(std::size_t{kCells} * kCells * kCells);
    for (const ModelBatch& batch : object.scenery.model->batches) {
        for (std::size_t first = 0; first + 2 < batch.indices.size(); first += 3) {
            Box triangle;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                triangle.add(batch.vertices[batch.indices[first + corner]].position);
            }
            const glm::vec3 share = (0.5F * triangle.low + 0.5F * triangle.high - object.bounds.low) / size;
            const glm::ivec3 cell = glm::clamp(glm::ivec3(share * static_cast<float>(kCells)), 0, kCells - 1);
            boxes[(cell.x * kCells + cell.y) * kCells + cell.z].add(triangle);
        }
    }
    std::erase_if(boxes, [](const Box& box) { return box.low.x > box.high.x; });
    return boxes;
}

class UserObjects {
public:
    UserObjects(const Layout& layout, const ObjectPlacer& placer, Track& track, std::vector<Warning>& warnings)
        : layout_(layout), placer_(placer), track_(track), warnings_(warnings) {}

    void addLine(std::size_t index) {
        const ObjectLine& line = layout_.objects[index];
        // So far out, a position is too coarse to use, and a `.trk` file that held it would be refused.
        const glm::dvec3 away = line.position - track_.origin;
        if (line.anchor != Anchor::Road &&
            std::hypot(away.x, line.anchor == Anchor::Space ? away.y : 0.0, away.z) > kMaxExtentMetres) {
            if (hasRoomFor("object-misplaced")) {
                warn("object-misplaced", index,
                     fmt::format("{} is over 200 km away, so it is left out", inQuotes(line.model)),
                     "give it coordinates like the corners'");
            }
            return;
        }
        const Known& known = knownAs(line.model);
        // A file that could not be read has had its warning from the reader.
        if (known.model.missing && !namesModelFile(line.model) && hasRoomFor("unknown-object")) {
            warn("unknown-object", index, fmt::format("no built-in object is called {}", inQuotes(line.model)),
                 fmt::format("did you mean {}? A model file needs its extension", nearestObjectName(line.model)));
        }
        warnIfAstray(index);
        std::optional<RoadPlace> onRoad;
        for (SceneryObject& object : placer_.place(line, known.model)) {
            object.model = known.index;
            object.source = static_cast<std::uint32_t>(index);
            onRoad = onRoad ? onRoad : placeUnder(object, known);
            track_.scenery.objects.push_back(object);
        }
        if (onRoad && hasRoomFor("object-on-road")) {
            const std::string road =
                onRoad->road == 0 ? "the road" : "the branch " + inQuotes(track_.branches[onRoad->road - 1].name);
            warn("object-on-road", index,
                 fmt::format("{} stands on {}, {:.0f} m along it", inQuotes(line.model), road, onRoad->distance),
                 line.anchor == Anchor::Road ? "change its offset, or its place along the road" : "move it aside");
        }
    }

private:
    struct Known {
        ObjectModel model;
        std::vector<Box> boxes;
        std::uint32_t index = 0; ///< In the scenery.
    };

    const Known& knownAs(const std::string& name) {
        if (!byTypedName_.contains(name)) {
            ObjectModel model = objectModelOf(name, layout_.assets.get());
            const auto [entry, isNew] = models_.try_emplace({model.scenery.name, model.missing});
            if (isNew) {
                entry->second = {model, boxesRound(model), addModelOnce(track_.scenery, model.scenery)};
            }
            byTypedName_[name] = &entry->second;
        }
        return *byTypedName_.at(name);
    }

    [[nodiscard]] std::optional<RoadPlace> placeUnder(const SceneryObject& object, const Known& known) const {
        const auto roadUnder = [&](const Box& box) {
            constexpr double kTouchingMetres = 0.05; // An object with no offset only meets the edge.
            const glm::vec3 size = (box.high - box.low) * object.scale;
            Footprint footprint =
                footprintOf(object, box, -std::min<double>(kTouchingMetres, std::min(size.x, size.z) / 2.0F));
            footprint.low -= kCarHeadroomMetres;
            return placer_.roads().placeIn(footprint);
        };
        if (roadUnder(known.model.bounds)) {
            for (const Box& box : known.boxes) {
                if (const std::optional<RoadPlace> place = roadUnder(box)) {
                    return place;
                }
            }
        }
        return std::nullopt;
    }

    void warnIfAstray(std::size_t index) {
        const ObjectLine& line = layout_.objects[index];
        const glm::dvec2 point = planOf(line.position - track_.origin);
        if (line.anchor == Anchor::Road && !track_.closed && (line.distance < 0.0 || line.distance > track_.length())) {
            if (hasRoomFor("object-misplaced")) {
                warn("object-misplaced", index,
                     fmt::format("{} is placed {:.0f} m along a road of {:.0f} m, so it stands at the end",
                                 inQuotes(line.model), line.distance, track_.length()),
                     "give it a distance on the road");
            }
        } else if (line.anchor == Anchor::Land && track_.hasGround() && !placer_.landAt(point) &&
                   !placer_.roads().heightNear(point, 1.0) && hasRoomFor("object-misplaced")) {
            warn("object-misplaced", index, fmt::format("{} has no land to stand on", inQuotes(line.model)),
                 "move it nearer to the road, or give it x, y and z");
        }
    }

    [[nodiscard]] bool hasRoomFor(std::string_view code) { return ++counts_[code] <= kMaxObjectWarnings; }

    void warn(std::string code, std::size_t index, std::string fault, std::string cure) {
        warnings_.push_back(makeWarning(std::move(code), std::move(fault), std::move(cure),
                                        {.line = layout_.objects[index].line, .object = index}));
    }

    const Layout& layout_;
    const ObjectPlacer& placer_;
    Track& track_;
    std::vector<Warning>& warnings_;
    std::map<std::pair<std::string, bool>, Known> models_; ///< By name in the scenery, and whether it stands in.
    std::unordered_map<std::string, const Known*> byTypedName_;
    std::map<std::string_view, std::size_t> counts_;
};

} // namespace

std::string_view nearestObjectName(std::string_view name) {
    std::vector<std::string_view> names;
    for (const BuiltInObject& object : builtInObjects()) {
        if (object.category != ObjectCategory::Fittings) {
            names.push_back(object.name);
        }
    }
    return nearestWord(names, name);
}

void placeUserObjects(const Layout& layout, const ObjectPlacer& placer, Track& track, std::vector<Warning>& warnings) {
    std::size_t total = 0;
    for (std::size_t index = 0; index < layout.objects.size(); ++index) {
        total += copyCountOf(layout.objects[index], track);
        if (total > kMaxObjects) {
            throw Error("the objects pass the limit of 200,000 here, with each copy in a row counted; give the rows a "
                        "larger every, or remove some",
                        {.line = layout.objects[index].line, .object = index});
        }
    }
    track.scenery.objects.reserve(track.scenery.objects.size() + total);
    UserObjects objects(layout, placer, track, warnings);
    for (std::size_t index = 0; index < layout.objects.size(); ++index) {
        objects.addLine(index);
    }
}

} // namespace camber::trackside
