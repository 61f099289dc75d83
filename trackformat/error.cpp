#include "trackformat/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace camber {

Error::Error(const std::string& message, Place place) : std::runtime_error(message), place_(std::move(place)) {}

Warning makeWarning(std::string code, std::string fault, std::string cure, Place place) {
    std::string message = cure.empty() ? fault : fmt::format("{}; {}", fault, cure);
    return {std::move(code), std::move(message), std::move(place), std::move(fault), std::move(cure)};
}

std::string describe(const Place& place, std::string_view severity, std::string_view message, std::string_view file) {
    const std::string_view name = place.file.empty() ? file : place.file;
    if (place.line > 0) {
        return fmt::format("{}{}{}: {}: {}", name, name.empty() ? "line " : ":", place.line, severity, message);
    }
    return fmt::format("{}{}{}: {}", name, name.empty() ? "" : ": ", severity, message);
}

std::string describe(const Error& error, std::string_view file) {
    return describe(error.place(), "error", error.what(), file);
}

std::string describe(const Warning& warning, std::string_view file) {
    return describe(warning.place, "warning", warning.message, file);
}

} // namespace camber
