// Equality of the parts of a Track that are shared, and so held by pointer.
#include "trackformat/model.hpp"
#include "trackformat/track.hpp"

#include <tuple>

namespace camber {
namespace {

template <typename Value>
bool holdTheSame(const std::shared_ptr<const Value>& first, const std::shared_ptr<const Value>& second) {
    return first == second || (first && second && *first == *second);
}

} // namespace

bool ModelBatch::operator==(const ModelBatch& other) const {
    return holdTheSame(texture, other.texture) && vertices == other.vertices && indices == other.indices;
}

bool Branch::operator==(const Branch& other) const {
    const auto partsOf = [](const Branch& of) {
        return std::tie(of.name, of.kind, of.from, of.to, of.surface, of.joins, of.pitLane);
    };
    return partsOf(*this) == partsOf(other) && holdTheSame(way, other.way);
}

bool SceneryModel::operator==(const SceneryModel& other) const {
    return name == other.name && holdTheSame(model, other.model);
}

bool CustomTexture::operator==(const CustomTexture& other) const {
    return material == other.material && holdTheSame(texture, other.texture);
}

} // namespace camber
