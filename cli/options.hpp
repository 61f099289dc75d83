// What the four programs' command lines share, so that they take the same numbers and complain in the same words.
#pragma once

#include "cli/program.hpp"
#include "trackformat/error.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {

/// Reads a number as it would be read in a file. Throws Error, naming the range, if it is outside.
template <typename Number>
[[nodiscard]] Number numberFor(const std::string& option, std::string_view text, double min, double max) {
    const std::optional<double> value = parseTypedNumber(trimmed(text));
    if (!value || !(*value >= min && *value <= max) || static_cast<Number>(*value) != *value) {
        throw Error(fmt::format("{} cannot be {}; give a {}number within the limits of {} to {}", option,
                                inQuotes(text), std::is_integral_v<Number> ? "whole " : "", min, max));
    }
    return static_cast<Number>(*value);
}

/// The target is a Number, or an optional one.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& app, const std::string& name, Target& target, double min, double max,
                       const std::string& help) {
    const auto take = [=, &target](const std::string& text) { target = numberFor<Number>(name, text, min, max); };
    return app.add_option_function<std::string>(name, take, help)->type_name(std::is_integral_v<Number> ? "N" : "M");
}

/// The words are in the order of Choice. The target is a Choice, or an optional one.
template <typename Choice, typename Target>
void addChoice(CLI::App& app, const std::string& name, std::span<const std::string_view> words, Target& target,
               const std::string& help) {
    const auto take = [=, &target](const std::string& text) {
        const std::optional<std::size_t> index = indexOfWord(words, text);
        if (!index) {
            throw Error(fmt::format("{} cannot be {}; give one of {}", name, inQuotes(text), fmt::join(words, ", ")));
        }
        target = static_cast<Choice>(*index);
    };
    app.add_option_function<std::string>(name, take, help)->type_name(fmt::format("{}", fmt::join(words, "|")));
}

/// Adds --version, and parses. `validate` throws Error for what the options' own rules cannot see.
/// Having printed the help, the version or what is wrong, this throws EarlyExit.
inline void parseArguments(
    CLI::App& app, int count, const char* const* arguments, const std::function<void()>& validate = [] {}) {
    app.set_version_flag("--version", app.get_name() + " " CAMBER_VERSION)->group("Options");
    std::string message;
    try {
        app.parse(count, arguments);
        validate();
        return;
    } catch (const CLI::Success& finished) {
        app.exit(finished);
        throw EarlyExit{ExitStatus::Done};
    } catch (const CLI::ParseError& error) {
        message = fmt::format("{}; see {} --help", error.what(), app.get_name());
        fmt::print(stderr, "{}: error: {}\n", app.get_name(), message);
    } catch (const Error& error) {
        message = error.what();
        fmt::print(stderr, "{}\n", describe(error, app.get_name()));
    }
    throw EarlyExit{ExitStatus::BadCommandLine, message};
}

} // namespace camber
