#pragma once

#include <nlohmann/json.hpp>

namespace camber {

/// The object in a JSON file whose `version` is at most `newest`. `kind` names the file in messages, and `cure` says
/// what to do if it is broken. Throws Error.
[[nodiscard]] nlohmann::json parseVersionedJson(std::string_view bytes, const std::string& file, int newest,
                                                std::string_view kind, std::string_view cure);

[[nodiscard]] inline bool isNumberIn(const nlohmann::json& value, double min, double max) {
    return value.is_number() && value.get<double>() >= min && value.get<double>() <= max;
}

} // namespace camber
