#include "trackformat/data/corner_row.hpp"

#include "trackformat/data/attributes.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace camber::data {
namespace {

constexpr std::size_t kMaxProperties = 128;

bool mayHoldWords(const Column& column) {
    const Property* attribute = column.attribute;
    return attribute == nullptr ? column.field > Field::Z
                                : !attribute->strict || attribute->kind != PropertyKind::Number;
}

class RowReader {
public:
    RowReader(std::span<const std::string_view> cells, DecimalMarks marks) : cells_(cells), marks_(marks) {}

    CornerRow read(const Columns& columns) {
        for (; !cells_.empty() && isPositional(columns); cells_ = cells_.subspan(1), ++row_.numbers) {
            if (row_.numbers == columns.fields.size()) {
                throw Error("the row has too many numbers for 'x y z width bank'; remove any row number, and beside "
                            "decimal commas part the numbers with spaces or semicolons");
            }
            const Column& column = columns.fields[row_.numbers];
            if (!cells_[0].empty()) {
                readCell(column, cells_[0]);
            } else if (column.field <= Field::Z) {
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
        const bool namedText = row_.numbers < columns.namedCount && mayHoldWords(columns.fields[row_.numbers]);
        return (namedText && cell.find('=') == std::string_view::npos) || row_.numbers < 2 ||
               parseTypedNumber(cell).has_value();
    }

    [[nodiscard]] bool has(Field field) const { return coordinatesGiven_[static_cast<std::size_t>(field)]; }

    void settleCoordinates(const Columns& columns) {
        if (!has(Field::X) || !(has(Field::Y) || has(Field::Z))) {
            throw Error("a corner needs at least two numbers; write 'x y z', or check that the file is not cut short");
        }
        row_.flat = !has(Field::Y) || !has(Field::Z);
        if (columns.namedCount > 0 && !has(Field::Y)) {
            row_.corner.position = {row_.corner.position.x, -row_.corner.position.z, 0.0};
        }
    }

    void readAttribute() {
        if (cells_[0].empty()) {
            takeCell(cells_);
            return;
        }
        if (!isLetter(cells_[0][0])) {
            throw Error(fmt::format("{} follows the word before it; write a corner's numbers first, and start a "
                                    "comment with #",
                                    inQuotes(cells_[0])));
        }
        const TypedAttribute typed = takeAttribute(cells_);
        if (const Property* known = findAttribute(typed.key)) {
            const Cells following = cells_;
            const bool isBareFlag = known->kind == PropertyKind::Flag && !typed.hasMark;
            if (setAttribute(
                    *known, isBareFlag ? "yes" : trimmed(typed.value.empty() ? takeCell(cells_) : typed.value, "\""))) {
                return;
            }
            cells_ = following;
        } else {
            row_.unknownWords.push_back(typed.key);
        }
        keepAttribute(typed, row_.corner.unknownAttributes, row_.corner.comment);
    }

    void readCell(const Column& column, std::string_view text) {
        if (column.field <= Field::Z) {
            coordinatesGiven_.set(static_cast<std::size_t>(column.field));
            row_.corner.position[static_cast<int>(column.field)] = readNumber(text, marks_);
        } else if (column.field == Field::Attribute ? !setAttribute(*column.attribute, text)
                                                    : column.field == Field::Other || !parseTypedNumber(text)) {
            keepAsComment(text, row_.corner.comment);
        }
    }

    static std::size_t indexOf(const Property& property) { return &property - propertiesAndShorthands().data(); }

    /// False if the value makes no sense and the property is not strict.
    bool setAttribute(const Property& property, std::string_view text) {
        const std::size_t index = indexOf(property);
        try {
            if (attributesGiven_.test(index)) {
                throw Error(fmt::format("the corner has two values for {}; keep one", property.name));
            }
            const bool namesItself = property.kind == PropertyKind::Flag && isSameWord(text, property.name);
            const PropertyValue value = parseValue(property, namesItself ? "yes" : text, marks_);
            // An attribute for one side overrules that for both, wherever it stands.
            for (const Property* meant : meaningsOf(property)) {
                if (!attributesGiven_.test(indexOf(*meant))) {
                    meant->attribute.set(row_.corner, value);
                }
            }
        } catch (const Error& error) {
            if (property.strict) {
                throw;
            }
            row_.ignoredValues.emplace_back(error.what());
            return false;
        }
        attributesGiven_.set(index);
        return true;
    }

    std::span<const std::string_view> cells_;
    DecimalMarks marks_;
    std::bitset<3> coordinatesGiven_;
    std::bitset<kMaxProperties> attributesGiven_; ///< By indexOf().
    CornerRow row_;
};

} // namespace

CornerRow readCornerRow(std::span<const std::string_view> cells, const Columns& columns, DecimalMarks marks) {
    return RowReader(cells, marks).read(columns);
}

} // namespace camber::data
