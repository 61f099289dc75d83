#pragma once

#include "trackformat/location.hpp"

#include <glm/vec2.hpp>

#include <memory>
#include <optional>
#include <string>

namespace camber {

/// A coordinate reference system, through PROJ, which may open nothing but its own database: no grid that a file
/// names, and no network. For one thread at a time. What makes one throws Error if the system is unknown.
class MapSystem {
public:
    [[nodiscard]] static MapSystem fromEpsg(int code);
    [[nodiscard]] static MapSystem fromWkt(const std::string& text);
    /// `datumCode` is the EPSG code of the system in degrees that it stands on, if that is known.
    [[nodiscard]] static MapSystem fromProjString(const std::string& text, std::optional<int> datumCode);

    /// m in the unit of heights of an EPSG vertical system; nothing if there is no such system.
    [[nodiscard]] static std::optional<double> heightUnitOfEpsg(int code);

    /// A PJ_CONTEXT that is as quiet and confined as these are, for another library that calls PROJ.
    [[nodiscard]] static std::shared_ptr<void> makeProjContext();

    /// East and north, or longitude and latitude. Not finite where the projection has no value.
    [[nodiscard]] glm::dvec2 pointAt(const Location& place) const;

    [[nodiscard]] bool isInDegrees() const { return unitMetres_ == 0.0; }
    [[nodiscard]] double unitMetres() const { return unitMetres_; } ///< 0 for degrees.
    [[nodiscard]] std::optional<double> heightUnitMetres() const { return heightUnitMetres_; }

    /// For a file that uses a known projection with another unit.
    void setUnitMetres(double metres);

private:
    struct Proj;
    explicit MapSystem(std::shared_ptr<Proj> proj);

    std::shared_ptr<Proj> proj_;
    double unitMetres_ = 0.0;
    double scale_ = 1.0;
    std::optional<double> heightUnitMetres_;
};

} // namespace camber
