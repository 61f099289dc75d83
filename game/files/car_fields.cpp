#include "game/files/car_fields.hpp"

#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {
namespace {

std::string shown(const nlohmann::json& value) {
    if (value.is_string()) {
        return "the text " + inQuotes(value.get<std::string>());
    }
    return value.is_structured() ? fmt::format("an {}", value.type_name()) : value.dump();
}

} // namespace

CarFields::CarFields(const nlohmann::json& given, const nlohmann::json& defaults, std::string file, std::string prefix)
    : given_(given), defaults_(defaults), file_(std::move(file)), prefix_(std::move(prefix)) {}

const nlohmann::json& CarFields::value(const char* key) const {
    return isGiven(key) ? given_[key] : defaults_[key];
}

CarFields CarFields::object(const char* key) const {
    if (!value(key).is_object()) {
        refuse(key, fmt::format("is {}; write its fields inside {{ }}", shown(value(key))));
    }
    return {value(key), defaults_[key], file_, prefix_ + key + '.'};
}

double CarFields::number(const char* key, double min, double max) const {
    if (!isNumberIn(value(key), min, max)) {
        refuse(key, fmt::format("is {}; give a number from {} to {}", shown(value(key)), min, max));
    }
    return value(key).get<double>();
}

std::string CarFields::text(const char* key) const {
    if (!value(key).is_string()) {
        refuse(key, fmt::format("is {}; give text in double quotes", shown(value(key))));
    }
    return value(key).get<std::string>();
}

std::size_t CarFields::choice(const char* key, std::span<const std::string_view> words) const {
    const std::optional<std::size_t> index = indexOfWord(words, text(key));
    if (!index) {
        refuse(key, fmt::format("is {}; give one of {}", shown(value(key)), fmt::join(words, ", ")));
    }
    return *index;
}

void CarFields::refuse(std::string_view key, std::string_view fault) const {
    throw Error(fmt::format("{}{} {}", prefix_, key, fault), {file_});
}

void CarFields::warnOfUnknownFields(std::vector<Warning>& warnings) const {
    constexpr std::size_t kMaxWarnings = 20;
    std::vector<std::string_view> known;
    for (auto field = defaults_.begin(); field != defaults_.end(); ++field) {
        known.emplace_back(field.key());
    }
    for (auto field = given_.begin(); field != given_.end() && warnings.size() < kMaxWarnings; ++field) {
        const auto usual = defaults_.find(field.key());
        if (usual == defaults_.end()) {
            warnings.push_back(
                makeWarning("unknown-field",
                            fmt::format("the field {} is unknown, and is ignored", inQuotes(prefix_ + field.key())),
                            fmt::format("did you mean {}{}?", prefix_, nearestWord(known, field.key())), {file_}));
        } else if (usual->is_object()) {
            object(field.key().c_str()).warnOfUnknownFields(warnings);
        }
    }
}

} // namespace camber
