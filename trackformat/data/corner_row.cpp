#include "trackformat/data/corner_row.hpp"

#include "trackformat/data/values.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace camber::data {
namespace {

class RowReader {
public:
    RowReader(std::span<const std::string_view> cells, DecimalMarks marks) : cells_(cells), marks_(marks) {}

    CornerRow read(const Columns& columns) {
        for (; !cells_.empty() && isPositional(columns); cells_ = cells_.subspan(1), ++row_.numbers) {
            if (row_.numbers == columns.fields.size()) {
                throw Error("the row has too many numbers for 'x y z width bank'; remove any row number, and beside "
                            "decimal commas part the numbers with spaces or semicolons");
            }
            const Field field = columns.fields[row_.numbers];
            if (!cells_[0].empty()) {
                set(field, cells_[0]);
            } else if (field <= Field::Z) {
                throw Error("a coordinate's cell is empty; write 0 if that is meant");
            }
        }
        settleCoordinates(columns);
        while (!cells_.empty()) {
            readAttribute();
        }
        return std::move(row_);
    }

private:
    [[nodiscard]] bool isPositional(const Columns& columns) const {
        const std::string_view cell = cells_[0];
        if (cell.empty()) {
            return row_.numbers < columns.fields.size();
        }
        if (!isLetter(cell[0])) {
            return true;
        }
        const bool namedText = row_.numbers < columns.namedCount && columns.fields[row_.numbers] > Field::Radius;
        return (namedText && cell.find('=') == std::string_view::npos) || row_.numbers < 2 ||
               parseTypedNumber(cell).has_value();
    }

    [[nodiscard]] bool has(Field field) const { return given_[static_cast<std::size_t>(field)]; }

    void settleCoordinates(const Columns& columns) {
        if (!has(Field::X) || !(has(Field::Y) || has(Field::Z))) {
            throw Error("a corner needs at least two numbers; write 'x y z', or check that the file is not cut short");
        }
        row_.flat = !has(Field::Y) || !has(Field::Z);
        if (columns.namedCount > 0 && !has(Field::Y)) {
            row_.corner.position = {row_.corner.position.x, -row_.corner.position.z, 0.0};
        }
    }

    std::string_view take() {
        const std::string_view cell = cells_.empty() ? std::string_view() : cells_[0];
        cells_ = cells_.subspan(cells_.empty() ? 0 : 1);
        return cell;
    }

    /// Takes "key=value" however spaces have cut it, or a lone word.
    void readAttribute() {
        const std::string_view cell = take();
        if (cell.empty()) {
            return;
        }
        if (!isLetter(cell[0])) {
            throw Error(fmt::format("{} follows the word before it; write a corner's numbers first, and start a "
                                    "comment with #",
                                    inQuotes(cell)));
        }
        const std::string_view key = cell.substr(0, cell.find_first_of("=:"));
        std::string_view rest = cell.substr(key.size());
        rest = rest.empty() && !cells_.empty() && cells_[0].starts_with('=') ? take() : rest;
        const std::string_view value = rest.size() == 1 ? take() : rest.substr(rest.empty() ? 0 : 1);

        if (const std::optional<std::size_t> index = indexOfWord(kAttributeNames, key)) {
            const Field field = static_cast<Field>(*index + static_cast<std::size_t>(Field::Width));
            set(field, field == Field::Gap && rest.empty() ? "yes" : trimmed(value.empty() ? take() : value, "\""));
            return;
        }
        const std::string attribute = rest.empty() ? std::string(key) : fmt::format("{}={}", key, value);
        if (std::ranges::count(attribute, '"') % 2 == 1 || attribute.ends_with('=') ||
            attribute.find_first_of(" \t,;#()[]{}|") < attribute.find('"')) {
            keepAsComment(attribute); // As an attribute it would not be read back the same.
        } else {
            row_.corner.unknownAttributes += (row_.corner.unknownAttributes.empty() ? "" : " ") + attribute;
        }
        row_.unknownWords.push_back(key);
    }

    void keepAsComment(std::string_view text) {
        row_.corner.comment += fmt::format("{} {}", row_.corner.comment.empty() ? "#" : "", text);
        row_.corner.comment = std::string(trimmed(row_.corner.comment)); // As it will be read back.
    }

    void set(Field field, std::string_view text) {
        if (field >= Field::Width && field <= Field::Gap && has(field)) {
            throw Error(fmt::format("the corner has two values for {}; keep one",
                                    kAttributeNames[static_cast<int>(field) - static_cast<int>(Field::Width)]));
        }
        given_.set(static_cast<std::size_t>(field));
        Corner& corner = row_.corner;
        switch (field) {
        case Field::X:
        case Field::Y:
        case Field::Z:
            corner.position[static_cast<int>(field)] = readNumber(text, marks_);
            break;
        case Field::Width:
            corner.width = readNumber(text, marks_);
            break;
        case Field::Bank:
            corner.bank = readNumber(text, marks_);
            break;
        case Field::Radius:
            corner.radius = readRadius(text, marks_);
            break;
        case Field::Surface:
            corner.surface = readSurface(text);
            break;
        case Field::Walls:
            corner.walls = readWalls(text);
            break;
        case Field::Gap:
            corner.gap = lowerCase(text) == "gap" || readYesOrNo(text);
            break;
        case Field::RowNumber:
        case Field::Other:
            if (field == Field::Other || !parseTypedNumber(text)) {
                keepAsComment(text);
            }
            break;
        }
    }

    std::span<const std::string_view> cells_;
    DecimalMarks marks_;
    std::bitset<static_cast<std::size_t>(Field::Other) + 1> given_;
    CornerRow row_;
};

} // namespace

CornerRow readCornerRow(std::span<const std::string_view> cells, const Columns& columns, DecimalMarks marks) {
    return RowReader(cells, marks).read(columns);
}

} // namespace camber::data
