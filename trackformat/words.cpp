#include "trackformat/words.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace camber {
namespace {

constexpr std::size_t kLongestQuote = 40;
constexpr std::size_t kLongestLine = 200;

constexpr char toLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Whether the byte is any but the first of a character in UTF-8.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Levenshtein's distance.
std::size_t slipsBetween(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 1; at < costs.size(); ++at) {
            const std::size_t replaced = diagonal + (toLower(letter) == to[at - 1] ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view junk) {
    text.remove_prefix(std::min(text.find_first_not_of(junk), text.size()));
    return text.substr(0, text.find_last_not_of(junk) + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), toLower);
    return lower;
}

bool isSameWord(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, {}, toLower, toLower);
}

std::optional<std::size_t> indexOfWord(std::span<const std::string_view> words, std::string_view word) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (isSameWord(words[index], word)) {
            return index;
        }
    }
    return std::nullopt;
}

std::string_view nearestWord(std::span<const std::string_view> words, std::string_view word) {
    const std::string_view start = word.substr(0, kLongestQuote);
    return *std::ranges::min_element(words, {}, [start](std::string_view known) { return slipsBetween(start, known); });
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min(text.size(), kLongestQuote);
    while (length > 0 && length < text.size() && continuesCharacter(text[length])) {
        --length; // Never cut a character in two.
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return "'" + shown + (length < text.size() ? "...'" : "'");
}

std::string oneLine(std::string_view text) {
    std::string line;
    bool spaceIsDue = false;
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) <= ' ' || letter == '\x7F') {
            spaceIsDue = !line.empty();
            continue;
        }
        if (line.size() >= kLongestLine && !continuesCharacter(letter)) {
            return line + "...";
        }
        line.append(spaceIsDue ? 1 : 0, ' ').push_back(letter);
        spaceIsDue = false;
    }
    return line;
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : ' ';
        const bool belongs = isLetter(letter) || isDigit(letter) || static_cast<unsigned char>(letter) >= 0x80U;
        const bool isHump = at > 0 && letter >= 'A' && letter <= 'Z' && text[at - 1] >= 'a' && text[at - 1] <= 'z';
        if (!belongs || isHump) {
            words.push_back(lowerCase(text.substr(start, at - start)));
            start = belongs ? at : at + 1;
        }
    }
    std::erase(words, "");
    return words;
}

} // namespace camber
