#include "game/view/play/garage.hpp"

#include "game/files/folders.hpp"

#include <algorithm>

namespace camber {

Garage::Garage(const DriveOptions& options) : players_(options.players) {
    add(options.car.empty() ? defaultCar(carsFolder()) : readCar(options.car), options.players + options.opponents > 1);
    const std::size_t kinds = std::min<std::size_t>(options.opponentCars.size(), options.opponents);
    for (const std::filesystem::path& file : std::span(options.opponentCars).first(kinds)) {
        add(readCar(file), true);
    }
}

void Garage::add(const CarFile& car, bool hasRivals) {
    specs_.push_back(car.spec);
    const CarBody& body = bodies_.emplace_back(car, hasRivals);
    warnings_.insert(warnings_.end(), car.warnings.begin(), car.warnings.end());
    warnings_.insert(warnings_.end(), body.warnings().begin(), body.warnings().end());
}

const CarBody& Garage::bodyOf(std::size_t car) const {
    const std::size_t kinds = opponentSpecs().size();
    return bodies_[car < players_ || kinds == 0 ? 0 : 1 + (car - players_) % kinds];
}

} // namespace camber
