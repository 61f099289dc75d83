#pragma once

#include "game/files/json_file.hpp"
#include "trackformat/error.hpp"

#include <span>

namespace camber {

/// One object of a car file, over the same object of the default car. Every fault names the field.
class CarFields {
public:
    CarFields(const nlohmann::json& given, const nlohmann::json& defaults, std::string file, std::string prefix = {});

    [[nodiscard]] bool isGiven(const char* key) const { return given_.contains(key); }
    /// Whether the default car has it.
    [[nodiscard]] bool isKnown(const char* key) const { return defaults_.contains(key); }
    [[nodiscard]] const nlohmann::json& value(const char* key) const;

    [[nodiscard]] CarFields object(const char* key) const;
    [[nodiscard]] double number(const char* key, double min, double max) const;
    [[nodiscard]] std::string text(const char* key) const;
    /// Which of the words it is.
    [[nodiscard]] std::size_t choice(const char* key, std::span<const std::string_view> words) const;

    [[noreturn]] void refuse(std::string_view key, std::string_view fault) const;

    /// Warns of each field, here and further in, that the default car does not have.
    void warnOfUnknownFields(std::vector<Warning>& warnings) const;

private:
    const nlohmann::json& given_;
    const nlohmann::json& defaults_;
    std::string file_;
    std::string prefix_;
};

} // namespace camber
