#include "trackformat/data/columns.hpp"

#include "trackformat/error.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber::data {
namespace {

constexpr std::size_t kLongestNamesRow = 4096;
constexpr std::array<std::string_view, 5> kHeightNames = {"height", "elevation", "altitude", "alt", "ele"};
constexpr std::array<std::string_view, 2> kNorthNames = {"north", "northing"};
constexpr std::array<std::string_view, 2> kLatitudeNames = {"lat", "latitude"};

constexpr std::array<std::string_view, 10> kRowNumberNames = {"n", "no",    "nr",  "number", "id",
                                                              "i", "index", "row", "point",  "corner"};

Column columnNamed(std::string_view word) {
    if (word == "x" || word == "east" || word == "easting") {
        return {Field::X};
    }
    if (word == "y" || word == "z") {
        return {word == "y" ? Field::Y : Field::Z};
    }
    if (const Property* attribute =
            findAttribute(word == "w" ? "width" : (word == "banking" || word == "roll" ? "bank" : word))) {
        return {Field::Attribute, attribute};
    }
    return {indexOfWord(kRowNumberNames, word) ? Field::RowNumber : Field::Other};
}

/// The word that tells: "x" of "X (m)", "x_m" or "pos.x", and "width" of "Road width".
std::string keyWordOf(std::string_view name) {
    const std::string lower = lowerCase(name);
    std::string first;
    for (auto at = lower.begin(); at != lower.end();) {
        const auto start = std::find_if(at, lower.end(), isLetter);
        at = std::find_if_not(start, lower.end(), isLetter);
        std::string word(start, at);
        if (columnNamed(word).field <= Field::Attribute || indexOfWord(kHeightNames, word) ||
            indexOfWord(kNorthNames, word)) {
            return word;
        }
        first = first.empty() ? word : first;
    }
    return first;
}

std::vector<std::string> keyWordsOf(std::string_view row) {
    row = trimmed(row, " \t,;");
    const std::string_view delimiters = row.find_first_of(",;\t|") == std::string_view::npos ? " " : ",;\t|";
    std::vector<std::string> words;
    for (std::size_t at = 0; at < row.size();) {
        const std::size_t end = std::min(row.find_first_of(delimiters, at), row.size());
        const std::string_view name = trimmed(row.substr(at, end - at), " \"()[]");
        if (parseTypedNumber(name)) {
            return {};
        }
        if (!name.empty() && !isUnit(name)) {
            words.push_back(keyWordOf(name));
        }
        at = end + 1;
    }
    return words;
}

bool holds(const std::vector<Column>& fields, Column field) {
    return std::ranges::find(fields, field) != fields.end();
}

} // namespace

std::optional<Columns> readColumnNames(std::string_view row) {
    const std::vector<std::string> words = keyWordsOf(row.substr(0, kLongestNamesRow));
    const auto mentions = [&words](std::span<const std::string_view> names) {
        return std::ranges::any_of(words,
                                   [names](const std::string& word) { return indexOfWord(names, word).has_value(); });
    };
    const bool hasY = std::ranges::find(words, "y") != words.end();
    const bool hasZ = std::ranges::find(words, "z") != words.end();
    // Beside z alone, a height is the y of "x y z". Beside y, or north, it is the third of "east north height".
    const bool heightIsY = hasZ && !hasY && !mentions(kNorthNames);

    Columns columns = {{}, words.size(), mentions(kNorthNames) || (mentions(kHeightNames) && !hasZ)};
    for (const std::string& word : words) {
        Column column = indexOfWord(kNorthNames, word) ? Column{Field::Y} : columnNamed(word);
        column = indexOfWord(kHeightNames, word) ? Column{heightIsY ? Field::Y : Field::Z} : column;
        columns.fields.push_back(holds(columns.fields, column) ? Column() : column);
    }
    if (!holds(columns.fields, {Field::X}) ||
        !(holds(columns.fields, {Field::Y}) || holds(columns.fields, {Field::Z}))) {
        if (mentions(kLatitudeNames) && words.size() > 1) {
            throw Error("these columns are latitude and longitude, not metres; name the file .csv to import them");
        }
        return std::nullopt;
    }
    for (const Column field : {columnNamed("width"), columnNamed("bank")}) {
        if (!holds(columns.fields, field)) {
            columns.fields.push_back(field);
        }
    }
    return columns;
}

} // namespace camber::data
