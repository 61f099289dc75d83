#include "trackformat/data/key_reader.hpp"

#include "trackformat/data/branch_keys.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

namespace camber::data {
namespace {

constexpr std::size_t kMaxUnknownKeys = 1000;

} // namespace

void KeyReader::readTrackKey(const KeyAndValue& header, std::string_view comment) {
    Layout& layout = reading_.layout;
    bool understood = isCleared(header, comment);
    if (header.known == nullptr) {
        reading_.warnOfUnknown("key", header.key, nearestWord(keyNames(), header.key));
    } else if (!understood) {
        if (header.known->name == kVersionKey) {
            refuseNewerVersion(header.value);
        }
        if (const std::optional<PropertyValue> value = readValue(header, given_)) {
            // A key for one side overrules that for both, wherever it stands.
            for (const Property* meant : meaningsOf(*header.known)) {
                if (meant == header.known || !wasGiven(meant->name)) {
                    meant->key.set(layout, *value);
                }
            }
            requireWidthInLimits(layout.width);
            understood = true;
        }
    }
    keepLine(layout.headerLines, header, understood, comment);
}

void KeyReader::readBranchKey(const KeyAndValue& header, std::string_view comment) {
    BranchLayout& branch = reading_.layout.branches.back();
    const BranchKey* const own = findBranchKey(header.key);
    bool understood = false;
    if (own != nullptr) {
        const KeyAndValue known = {std::string(own->property.name), header.value, &own->property};
        understood = isCleared(known, comment);
        if (const std::optional<PropertyValue> value = understood ? std::nullopt : readValue(known, givenInBranch_)) {
            own->member.set(branch, *value);
            understood = true;
        }
    } else if (header.known == nullptr) {
        reading_.warnOfUnknown("key", header.key, nearestWord(branchKeyNames(), header.key));
    } else {
        reading_.warn(fmt::format("a branch has no key '{}', so it has no effect", header.key),
                      header.known->attribute
                          ? fmt::format("write {}=... at the branch's corners, or move the line to the top", header.key)
                          : "move the line to the top of the file");
    }
    keepLine(branch.headerLines, header, understood, comment);
}

void KeyReader::apply(const Setting& setting) {
    applySetting(reading_.layout, setting);
    given_.try_emplace(findKey(setting.key)->name);
}

/// Nothing if the value makes no sense and the property is not strict.
std::optional<PropertyValue> KeyReader::readValue(const KeyAndValue& header, Values& given) {
    const Property& property = *header.known;
    try {
        PropertyValue value = parseKey(property, header.value, reading_.habits.marks);
        if (given.try_emplace(property.name, value).first->second != value && property.name != kVersionKey) {
            throw Error(fmt::format("'{}' is given twice, with different values; keep one", property.name));
        }
        return value;
    } catch (const Error& error) {
        if (property.strict) {
            throw;
        }
        reading_.warnOfIgnoredValue(error.what());
        return std::nullopt;
    }
}

/// A key that was cleared is saved with no value, to keep its comments in their place.
bool KeyReader::isCleared(const KeyAndValue& header, std::string_view comment) const {
    return header.known != nullptr && !header.known->strict && header.value.empty() &&
           (!comment.empty() || (reading_.begun && !reading_.comments.empty()));
}

void KeyReader::keepLine(std::vector<HeaderLine>& lines, const KeyAndValue& header, bool understood,
                         std::string_view comment) {
    if (!understood && lines.size() > kMaxUnknownKeys) {
        throw Error(fmt::format("over {} lines have unknown keys; is this a .data file?", kMaxUnknownKeys));
    }
    HeaderLine kept = {header.key, understood ? "" : header.value, reading_.takeComments(), std::string(comment)};
    if (!understood || !kept.commentsAbove.empty() || !kept.comment.empty()) {
        lines.push_back(std::move(kept));
    }
}

} // namespace camber::data
