#include "trackformat/data/sections.hpp"

#include "trackformat/data/columns.hpp"
#include "trackformat/data/header.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::data {
namespace {

constexpr int kVersionWithSections = 2;
constexpr int kNewestDataVersion = kVersionWithSections;

/// 0 unless the text is digits alone: "2.5" or "3°" is someone's note of the road's own camber.
double versionIn(std::string_view text) {
    return std::ranges::all_of(text, isDigit) ? parseTypedNumber(text).value_or(0.0) : 0.0;
}

} // namespace

std::optional<SectionHeading> readSectionHeading(std::string_view body) {
    std::string_view text = trimmed(body, " \t,;:");
    std::string storage;
    if (text.starts_with('"')) { // A spreadsheet quotes a cell that holds a comma or a quote.
        storage = unquoted(text);
        text = trimmed(storage, " \t\":");
    }
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return std::nullopt;
    }
    const std::string_view inside = trimmed(text.substr(1, text.size() - 2));
    const std::string_view word = inside.substr(0, std::ranges::find_if_not(inside, isLetter) - inside.begin());
    const std::string_view rest = inside.substr(word.size());
    if (isSameWord(word, "branch") && (rest.empty() || rest.find_first_of(" \t:=\"") == 0 || isDigit(rest[0]))) {
        const std::string_view name = trimmed(rest.substr(std::min(rest.find_first_not_of(" \t:="), rest.size())));
        return SectionHeading{Section::Branch, name.empty() ? std::nullopt : std::optional(unquoted(name))};
    }
    if (isSameWord(inside, "ground")) {
        return SectionHeading{Section::Ground};
    }
    if (isSameWord(inside, "objects") || isSameWord(inside, "object")) {
        return SectionHeading{Section::Objects};
    }
    const bool isRow = word.empty() || parseTypedNumber(word) || readColumnNames(inside);
    return isRow ? std::nullopt : std::optional(SectionHeading{Section::Unknown, std::string(inside)});
}

std::string headingOfBranch(const std::string& name) {
    const bool isBare = !name.empty() && !name.starts_with(':') && !name.starts_with('=');
    return fmt::format("[branch {}]", isBare ? quotedIfNeeded(name) : withQuotes(name));
}

int versionOf(const Layout& layout) {
    return layout.groundPoints.empty() && layout.branches.empty() && layout.objects.empty() ? 1 : kVersionWithSections;
}

void refuseNewerVersion(std::string_view text) {
    if (versionIn(text) > kNewestDataVersion) {
        throw Error(fmt::format("the file is version {:g} of the .data format, and this Camber reads up to {}; get a "
                                "newer Camber, or put # before the line if it is a note of your own",
                                versionIn(text), kNewestDataVersion));
    }
}

PropertyValue parseVersion(std::string_view text, DecimalMarks /*marks*/) {
    refuseNewerVersion(text);
    if (versionIn(text) < 1.0) {
        throw Error(fmt::format("{} is not a version of the .data format; to tilt the road, give its corners a bank",
                                inQuotes(text)));
    }
    return std::string(text);
}

} // namespace camber::data
