#pragma once

#include "game/view/drive_options.hpp"
#include "game/view/scene/car_body.hpp"

namespace camber {

/// The cars of a race, as their files give them: the players' own, and those that the opponents take in turn.
class Garage {
public:
    /// Throws Error if one cannot be used.
    explicit Garage(const DriveOptions& options);

    [[nodiscard]] const CarSpec& playersSpec() const { return specs_.front(); }
    /// Empty if they have the players' car.
    [[nodiscard]] std::span<const CarSpec> opponentSpecs() const { return std::span(specs_).subspan(1); }
    [[nodiscard]] const CarBody& bodyOf(std::size_t car) const;
    [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

private:
    void add(const CarFile& car, bool hasRivals);

    std::size_t players_;
    std::vector<CarSpec> specs_;
    std::vector<CarBody> bodies_; ///< One for each of the specs.
    std::vector<Warning> warnings_;
};

} // namespace camber
