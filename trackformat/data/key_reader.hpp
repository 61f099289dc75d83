#pragma once

#include "trackformat/data/header.hpp"
#include "trackformat/data/reading.hpp"

#include <map>

namespace camber::data {

/// Reads the `key: value` lines of the track, and of its branches. Throws Errors with no place.
class KeyReader {
public:
    explicit KeyReader(Reading& reading) : reading_(reading) {}

    void readTrackKey(const KeyAndValue& header, std::string_view comment);
    /// For the layout's last branch.
    void readBranchKey(const KeyAndValue& header, std::string_view comment);
    void startBranch() { givenInBranch_.clear(); }

    /// In place of the file's own.
    void apply(const Setting& setting);

    [[nodiscard]] bool wasGiven(std::string_view key) const { return given_.contains(key); }

private:
    using Values = std::map<std::string_view, PropertyValue>;

    std::optional<PropertyValue> readValue(const KeyAndValue& header, Values& given);
    [[nodiscard]] bool isCleared(const KeyAndValue& header, std::string_view comment) const;
    void keepLine(std::vector<HeaderLine>& lines, const KeyAndValue& header, bool understood, std::string_view comment);

    Reading& reading_;
    Values given_;
    Values givenInBranch_;
};

} // namespace camber::data
