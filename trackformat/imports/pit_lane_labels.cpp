#include "trackformat/imports/pit_lane_labels.hpp"

#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 5> kPitLaneKeys = {"role", "raceway", "service", "highway", "raceway:type"};
constexpr std::array<std::string_view, 3> kPitLaneValues = {"pit", "pits", "pitlane"};
constexpr std::array kPitLanePhrases = std::to_array<std::string_view>(
    {" pitlane ", " pit lane ", " pit road ", " pit entry ", " pit entrance ", " pit exit ", " pit in ", " pit out ",
     " pitstraat ", " boxengasse ", " boxeneinfahrt ", " boxenausfahrt ", " voie des stands ", " corsia box ",
     " corsia dei box ", " calle de boxes "});
constexpr std::array<std::string_view, 2> kJapanesePitLanes = {"ピットレーン", "ピットロード"};

bool isPitLaneValue(std::string_view value) {
    std::string letters;
    std::ranges::copy_if(value, std::back_inserter(letters), [](char c) { return isLetter(c) || isDigit(c); });
    return indexOfWord(kPitLaneValues, letters).has_value();
}

bool isPitLaneName(std::string_view name) {
    std::string words = " ";
    for (const std::string& word : wordsOf(name)) {
        words.append(word).append(" ");
    }
    const auto isIn = [](std::string_view text) {
        return [text](std::string_view phrase) { return text.find(phrase) != std::string_view::npos; };
    };
    const bool isBeside = words.find(" straight ") != std::string::npos;
    return isPitLaneValue(name) || std::ranges::any_of(kJapanesePitLanes, isIn(name)) ||
           (!isBeside && std::ranges::any_of(kPitLanePhrases, isIn(words)));
}

} // namespace

bool isPitLaneTag(std::string_view key, std::string_view value) {
    if (key == "other_tags") { // As GDAL and QGIS write them: "key"=>"value",...
        return value.find(R"("raceway"=>"pit)") != std::string_view::npos ||
               value.find(R"("service"=>"pit)") != std::string_view::npos;
    }
    return indexOfWord(kPitLaneKeys, key) ? isPitLaneValue(value) : value == "yes" && isPitLaneValue(key);
}

void takeRoleFromName(SourcePath& path) {
    if (path.role == PathRole::Unknown && (isPitLaneName(path.name) || isPitLaneName(path.id))) {
        path.role = PathRole::NamedPitLane;
    }
}

} // namespace camber
