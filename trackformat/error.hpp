#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace camber {

/// Where in the input something is. Each part may be unknown.
struct Place {
    std::string file = {};
    int line = 0;                           ///< From 1; 0 is unknown.
    std::optional<std::size_t> corner = {}; ///< Index into Layout::corners. Messages show it plus one.
    /// Index into Track::branches, which begins as Layout::branches does. If it is set, `corner` is that branch's.
    std::optional<std::size_t> branch = {};
    std::optional<std::size_t> object = {}; ///< Index into Layout::objects.
};

/// Bad input. what() reads "what is wrong; what to do", without the place.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, Place place = {});

    [[nodiscard]] const Place& place() const { return place_; }

private:
    Place place_;
};

/// Something that the user should know, though the work went on. makeWarning() fills it in.
struct Warning {
    std::string code;    ///< Stable name of the kind, such as "double-click".
    std::string message; ///< `fault` and `cure` as one sentence, to show.
    Place place = {};
    std::string fault = {}; ///< What is wrong.
    std::string cure = {};  ///< What to do; may be empty.
};

[[nodiscard]] Warning makeWarning(std::string code, std::string fault, std::string cure, Place place = {});

/// "FILE:LINE: severity: message". `file` stands in where the place names none.
[[nodiscard]] std::string describe(const Place& place, std::string_view severity, std::string_view message,
                                   std::string_view file = {});
[[nodiscard]] std::string describe(const Error& error, std::string_view file = {});
[[nodiscard]] std::string describe(const Warning& warning, std::string_view file = {});

} // namespace camber
