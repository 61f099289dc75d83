// The built-in objects. Each stands on its origin with y up and its front to +z, and reaches a little below y = 0, so
// that it meets sloping land. Their colours are sRGB.
#pragma once

#include "trackformat/circuit.hpp"
#include "trackformat/model.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace camber {

/// Fittings are what only Camber places, so a palette leaves them out.
enum class ObjectCategory : std::uint8_t { Nature, Buildings, Trackside, Signs, Fittings };

/// What a car hits of an object that is solid.
enum class SolidPart : std::uint8_t {
    Faces, ///< All that is drawn.
    Box,   ///< A box round all that a car can reach.
    Stem,  ///< Its trunk or pole.
    Legs,  ///< A box on each side of its span.
};

struct BuiltInObject {
    std::string_view name = {}; ///< In `[objects]` and in SceneryModel.
    std::string_view title = {};
    ObjectCategory category = ObjectCategory::Nature;
    bool solid = false; ///< Unless its line says otherwise.
    SolidPart solidPart = SolidPart::Box;
    Model (*build)() = nullptr;
    /// m clear between the legs of what spans the road, along x and centred on the origin; else 0. Stretch it to fit
    /// with SceneryObject::scale.x.
    float span = 0.0F;
    bool hasPlinth = false; ///< On a slope its footing shows, and none of it is buried.
};

inline constexpr float kPitGarageWidthMetres = 8.0F; ///< Garages this far apart along x make one building.
inline constexpr float kHeadroomMetres = 6.3F;       ///< Under whatever spans the road.

[[nodiscard]] std::span<const BuiltInObject> builtInObjects();

/// These two give null for an unknown name. A model is built on first use, on any thread, and then shared.
[[nodiscard]] const BuiltInObject* findBuiltInObject(std::string_view name);
[[nodiscard]] std::shared_ptr<const Model> builtInModel(std::string_view name);

/// `start-gantry` with `title` on its banner, or START if the built-in lettering cannot write that. Its start lights
/// are the only faces that are `painted`. They are round once it is scaled `stretch` times as much in x as in y.
[[nodiscard]] std::shared_ptr<const Model> titledGantry(std::string_view title, float stretch = 1.0F);

/// With snow on the roofs that are open to the sky.
[[nodiscard]] Model snowedOn(Model building);

/// The triangles that a car hits, in the model's frame: a few boxes for most built-in objects, and the whole of a
/// user's model.
[[nodiscard]] std::shared_ptr<const Model> solidPartOf(const SceneryModel& model);

/// The index of a model in the scenery, where it is added if its name is new.
[[nodiscard]] std::uint32_t addModelOnce(Scenery& scenery, const SceneryModel& model);

/// The same for a built-in object.
[[nodiscard]] std::uint32_t addBuiltInModel(Scenery& scenery, std::string_view name);

} // namespace camber
