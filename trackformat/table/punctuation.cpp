#include "trackformat/table/punctuation.hpp"

#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber::table {
namespace {

/// A flag for each TextKind. They differ since a typed row's words are kept as typed, and a number's ° has a meaning.
using Kinds = std::array<bool, 3>;
constexpr Kinds kRows = {true, false, false};
constexpr Kinds kNumbers = {false, true, false};
constexpr Kinds kNames = {false, false, true};
constexpr Kinds kNotNames = {true, true, false};
constexpr Kinds kAllKinds = {true, true, true};

struct Substitute {
    std::string_view fancy;
    std::string_view plain;
    Kinds appliesTo;
    bool groupsDigits = false;
};

constexpr Substitute kSubstitutes[] = {
    {"\u2212", "-", kNotNames},
    {"\u2013", "-", kRows},
    {"\u2011", "-", kRows},
    {"\u00A0", " ", kAllKinds, true},
    {"\u202F", " ", kNotNames, true},
    {"\u2009", " ", kRows, true},
    {"\u3000", " ", kRows},
    {"\u201C", "\"", kRows},
    {"\u201D", "\"", kRows},
    {"\u200B", "", kRows},
    {"\uFEFF", "", kRows},
    {"\u2019", "'", kNumbers},
    {"°", " ", kNames},
    {"\uFF08", " ", kNames},
    {"\uFF09", " ", kNames},
    {kNotUtf8, " ", kNames},
};

} // namespace

std::string_view plainPunctuation(std::string_view text, std::string& storage, TextKind kind) {
    if (std::ranges::none_of(text, [](unsigned char c) { return c > 0x7F; })) {
        return text;
    }
    // Only where something else parts the numbers can a space stand between thousands.
    const bool delimited = trimmed(text, " \t;").find_first_of(";\t") != std::string_view::npos;
    storage.clear();
    const std::string_view whole = text;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(kSubstitutes, [text, kind](const Substitute& each) {
            return each.appliesTo[static_cast<std::size_t>(kind)] && text.starts_with(each.fancy);
        });
        // In a name only the first of each mark is replaced, or a table could be read by other columns than it was.
        if (found == std::end(kSubstitutes) ||
            (kind == TextKind::CsvName && whole.find(found->fancy) < whole.size() - text.size())) {
            storage += text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(found->fancy.size());
        const bool inNumber = !storage.empty() && isDigit(storage.back()) && !text.empty() && isDigit(text.front());
        storage += found->groupsDigits && delimited && inNumber ? "" : found->plain;
    }
    return storage;
}

} // namespace camber::table
