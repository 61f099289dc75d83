#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small helpers for words in files. They know ASCII only, so no locale changes them.
namespace camber {

[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view junk = " \t");
[[nodiscard]] std::string lowerCase(std::string_view text);

/// These ignore letter case.
[[nodiscard]] bool isSameWord(std::string_view one, std::string_view other);
[[nodiscard]] std::optional<std::size_t> indexOfWord(std::span<const std::string_view> words, std::string_view word);

/// The one of `words` that the fewest typing slips would turn into `word`.
[[nodiscard]] std::string_view nearestWord(std::span<const std::string_view> words, std::string_view word);

/// The user's text in quotes for a message: shortened, and with nothing that a terminal would obey.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// The text with each run of spaces and control characters turned into one space, and none at its ends.
/// A very long text is cut short.
[[nodiscard]] std::string oneLine(std::string_view text);

/// The text in lower case, cut at everything but letters and digits, and before the capital in "camelCase".
[[nodiscard]] std::vector<std::string> wordsOf(std::string_view text);

} // namespace camber
