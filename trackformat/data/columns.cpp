#include "trackformat/data/columns.hpp"

#include "trackformat/error.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/table/column_names.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber::data {
namespace {

using table::Quantity;
using table::quantityInData;

constexpr std::size_t kMaxNamesRowBytes = 4096;

/// The word that tells: "x" of "X (m)", "x_m" or "pos.x", and "width" of "Road width".
std::string keyWordOf(std::string_view name) {
    const std::string lower = lowerCase(name);
    std::string first;
    for (auto at = lower.begin(); at != lower.end();) {
        const auto start = std::find_if(at, lower.end(), isLetter);
        at = std::find_if_not(start, lower.end(), isLetter);
        std::string word(start, at);
        const Property* attribute = findAttribute(word); // "Bridge height" is a height.
        if (quantityInData(word).value_or(Quantity::RowNumber) <= Quantity::Bank ||
            (attribute != nullptr && attribute->strict)) {
            return word;
        }
        first = first.empty() ? word : first;
    }
    return first;
}

std::vector<std::string> keyWordsOf(std::string_view row) {
    row = trimmed(row, " \t,;");
    const table::CellSplitter splitter(row.find_first_of(",;\t|") == std::string_view::npos ? " " : ",;\t|",
                                       table::Quotes::Ignored);
    std::vector<std::string> words;
    for (std::size_t at = 0; at < row.size(); at += splitter.cellAt(row, at).size() + 1) {
        const std::string_view name = trimmed(splitter.cellAt(row, at), " \"()[]");
        if (parseTypedNumber(name)) {
            return {};
        }
        if (!name.empty() && !isUnit(name)) {
            words.push_back(findAttribute(name) != nullptr ? lowerCase(name) : keyWordOf(name));
        }
    }
    return words;
}

Column columnNamed(const std::string& word, Field ofHeight) {
    const std::optional<Quantity> quantity = quantityInData(word);
    if (quantity && *quantity <= Quantity::Height) {
        return {std::array{Field::X, Field::Y, Field::Z, ofHeight}[static_cast<std::size_t>(*quantity)]};
    }
    if (const Property* attribute = findAttribute(quantity ? nameOf(*quantity) : word)) {
        return {Field::Attribute, attribute};
    }
    return {quantity == Quantity::RowNumber ? Field::RowNumber : Field::Other};
}

} // namespace

std::optional<Columns> readColumnNames(std::string_view row) {
    const std::vector<std::string> words = keyWordsOf(row.substr(0, kMaxNamesRowBytes));
    const auto count = [&words](Quantity quantity) { return std::ranges::count(words, quantity, quantityInData); };
    const bool hasZ = count(Quantity::South) > 0;
    const bool saysNorth = count(Quantity::North) > std::ranges::count(words, "y");
    Columns columns = {{}, words.size(), saysNorth || (count(Quantity::Height) > 0 && !hasZ)};
    const auto holds = [&columns](Column column) { return std::ranges::count(columns.fields, column) > 0; };
    // Beside z alone, a height is the y of "x y z". Beside y, or north, it is the third of "east north height".
    const Field ofHeight = hasZ && count(Quantity::North) == 0 ? Field::Y : Field::Z;
    for (const std::string& word : words) {
        const Column column = columnNamed(word, ofHeight);
        columns.fields.push_back(holds(column) ? Column() : column);
    }
    if (!holds({Field::X}) || !(holds({Field::Y}) || holds({Field::Z}))) {
        if (count(Quantity::Latitude) > 0 && words.size() > 1) {
            throw Error("these columns are latitude and longitude, not metres; name the file .csv to import them");
        }
        return std::nullopt;
    }
    for (const Column& column : Columns().fields) {
        if (column.field == Field::Attribute && !holds(column)) {
            columns.fields.push_back(column);
        }
    }
    return columns;
}

} // namespace camber::data
