#pragma once

#include "trackformat/model.hpp"

#include <map>
#include <string>

namespace camber {

/// The models and pictures that a layout names, by their names as typed. What could not be read is missing here.
struct Assets {
    std::map<std::string, std::shared_ptr<const Model>> models = {};
    std::map<std::string, SharedTexture> pictures = {};
};

} // namespace camber
