#pragma once

#include "game/physics/car_spec.hpp"
#include "trackformat/track.hpp"

#include <map>
#include <optional>
#include <string>

namespace camber {

/// A hash of named values, in which order does not count. A value that is at its default is left out, so adding one
/// keeps the hash of everything that does not use it.
class LapKey {
public:
    void add(const std::string& name, double value, std::optional<double> byDefault = {});
    void add(const std::string& name, std::string_view word, std::optional<std::string_view> byDefault = {});

    [[nodiscard]] std::uint64_t hash() const;

private:
    std::map<std::string, std::string> values_;
};

/// A file name for the best lap of this road, car, handling model and aids. It follows the roads' shape, the start
/// line, what is solid and the car's numbers, so an edited track or a tuned car starts afresh.
[[nodiscard]] std::string lapFileName(const Track& track, const CarSetup& car);

/// The name that the first release gave the same lap. It did not say whether aids were on, so it counts as a lap with
/// them, which was the default; without them, or on a track that it could not make, there is none.
[[nodiscard]] std::optional<std::string> legacyLapFileName(const Track& track, const CarSetup& car);

} // namespace camber
