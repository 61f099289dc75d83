#include "trackformat/data/object_rows.hpp"

#include "trackformat/data/attributes.hpp"
#include "trackformat/data/header.hpp"
#include "trackformat/data/object_attributes.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/models/model_loader.hpp"
#include "trackformat/side_names.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace camber::data {
namespace {

constexpr std::string_view kAfterModel = " \t,;:|(";
constexpr std::array<std::string_view, 5> kModelColumnNames = {"model", "object", "name", "file", "type"};
constexpr std::array<std::string_view, 3> kAxisColumnNames = {"x", "y", "z"};
constexpr std::array<std::string_view, 3> kMapColumnNames = {"east", "north", "height"};
constexpr std::size_t kLongestModelExtension = std::ranges::max(kModelExtensions, {}, &std::string_view::size).size();

struct ModelAndRest {
    std::string model;
    std::string_view rest;
};

/// Just past the first extension of a model's file, so that its path needs no quotes. 0 if there is none.
std::size_t endOfModelFile(std::string_view text) {
    for (std::size_t dot = text.find('.'); dot < text.find('='); dot = text.find('.', dot + 1)) {
        const std::string_view word = text.substr(dot, kLongestModelExtension + 1);
        const std::string_view extension = word.substr(0, word.find_first_of(kAfterModel));
        if (indexOfWord(kModelExtensions, extension)) {
            return dot + extension.size();
        }
    }
    return 0;
}

/// Past the words that come before any number or attribute, as in "tyre stack at=30".
std::size_t endOfModelWords(std::string_view text) {
    std::size_t end = std::min(text.find_first_of(" \t,;|("), text.size());
    while (text.substr(end).starts_with(' ')) {
        const std::string_view word = text.substr(end + 1, text.find_first_of(" \t,;|(", end + 1) - end - 1);
        if (word.empty() || !isLetter(word[0]) || word.find_first_of("=:") != std::string_view::npos ||
            findObjectAttribute(word) != nullptr || indexOfWord(kAxisColumnNames, word) ||
            indexOfWord(kMapColumnNames, word)) {
            break;
        }
        end += 1 + word.size();
    }
    return end;
}

ModelAndRest splitModel(std::string_view body) {
    const std::string_view text = trimmed(body, " \t,;|");
    for (const auto& [open, close] :
         {std::pair<std::string_view, std::string_view>("\"", "\""), {"\u201C", "\u201D"}}) {
        std::size_t end = text.starts_with(open) ? text.find(close, open.size()) : std::string_view::npos;
        while (end != std::string_view::npos && text.substr(end).starts_with("\"\"")) {
            end = text.find('"', end + 2);
        }
        if (end != std::string_view::npos) {
            return {unquoted(fmt::format("\"{}\"", text.substr(open.size(), end - open.size()))),
                    text.substr(end + close.size())};
        }
    }
    if (const std::size_t end = endOfModelFile(text); end > 0) {
        return {std::string(text.substr(0, end)), trimmed(text.substr(end), ":")};
    }
    const std::size_t end = endOfModelWords(text);
    const std::string_view model = trimmed(text.substr(0, end), ":");
    if (model.find('=') != std::string_view::npos || parseTypedNumber(model) ||
        parseTypedNumber(trimmed(text, "([ ").substr(0, 1 + trimmed(text, "([ ").find_first_not_of("+-.")))) {
        throw Error("the line names no object; start it with a built-in object or a .glb, .gltf or .obj file, and keep "
                    "corners above [objects]");
    }
    return {std::string(model), text.substr(end)};
}

/// One line's place and attributes.
class ObjectRow {
public:
    explicit ObjectRow(Reading& reading) : reading_(reading) {}

    /// Empty if the line gives no place. The position is as typed, with two numbers in x and y.
    std::optional<ObjectLine> read(std::span<const std::string> columns) {
        Cells cells = reading_.cells;
        for (std::size_t column = 0; column < columns.size() && !cells.empty(); ++column) {
            if (cells[0].find('=') != std::string_view::npos) {
                break;
            }
            readNamedCell(columns[column], takeCell(cells));
        }
        for (std::size_t axis = 0; !cells.empty() && (cells[0].empty() || !isLetter(cells[0][0]));) {
            if (const std::string_view cell = takeCell(cells); !cell.empty()) {
                if (axis == 3 || !columns.empty()) {
                    throw Error("the object has too many numbers; write 'x z' or 'x y z', and name the rest, as in "
                                "heading=30");
                }
                coordinates_[axis++] = readNumber(cell, reading_.habits.marks);
            }
        }
        while (!cells.empty()) {
            readAttribute(cells);
        }
        return placed() ? std::optional(std::move(object_)) : std::nullopt;
    }

private:
    void readNamedCell(std::string_view column, std::string_view cell) {
        if (cell.empty()) {
            return;
        }
        if (const std::optional<std::size_t> axis = indexOfWord(kAxisColumnNames, column)) {
            coordinates_[*axis] = readNumber(cell, reading_.habits.marks);
        } else if (const Property* const known = findObjectAttribute(column); known == nullptr) {
            keepAsComment(cell, object_.comment);
        } else if (!set(*known, cell)) {
            keep({column, cell, true});
        }
    }

    void readAttribute(Cells& cells) {
        const TypedAttribute typed = takeAttribute(cells);
        if (typed.key.empty() || !isLetter(typed.key[0])) {
            if (typed.key.empty() && !typed.hasMark) {
                return;
            }
            throw Error(fmt::format("{} follows the word before it; write an object's numbers first, and start a "
                                    "comment with #",
                                    inQuotes(typed.key)));
        }
        const Property* const known = findObjectAttribute(typed.key);
        if (known == nullptr) {
            const bool isSide = indexOfWord(kSideNames, typed.key).has_value();
            reading_.warnOfUnknown("attribute", typed.key,
                                   isSide ? "side=" + lowerCase(typed.key)
                                          : std::string(nearestWord(objectAttributeNames(), typed.key)));
            keep(typed);
            return;
        }
        Cells following = cells;
        const bool isBareFlag = known->kind == PropertyKind::Flag && !typed.hasMark;
        if (set(*known, isBareFlag ? "yes" : trimmed(typed.value.empty() ? takeCell(following) : typed.value, "\""))) {
            cells = following;
        } else if (typed.hasMark) {
            keep(typed);
        } else {
            keepAsComment(typed.key, object_.comment); // Saved as it is, it might take the next word for its value.
        }
    }

    /// False if the value makes no sense.
    bool set(const Property& property, std::string_view text) {
        // `from` is another word for `at`.
        const std::string_view name = property.name == "from" ? "at" : property.name;
        try {
            const PropertyValue value = parseValue(property, text, reading_.habits.marks);
            if (values_.try_emplace(name, value).first->second != value) {
                reading_.warnOfIgnoredValue(fmt::format("the object has a second value for {}; keep one", name));
                keepAsComment(fmt::format("{}={}", property.name, text), object_.comment);
            }
            return true;
        } catch (const Error& error) {
            reading_.warnOfIgnoredValue(error.what());
            hasBadDistance_ = hasBadDistance_ || name == "at";
            return false;
        }
    }

    void keep(const TypedAttribute& typed) { keepAttribute(typed, object_.unknownAttributes, object_.comment); }

    template <typename Type>
    std::optional<Type> take(std::string_view name) {
        const auto found = values_.extract(name);
        return found ? std::optional(std::get<Type>(found.mapped())) : std::nullopt;
    }

    bool placed() {
        const std::ptrdiff_t count = 3 - std::ranges::count(coordinates_, std::optional<double>());
        if (count >= 2 && coordinates_[0]) {
            object_.anchor = count == 2 ? Anchor::Land : Anchor::Space;
            object_.position = {*coordinates_[0], coordinates_[coordinates_[1] ? 1 : 2].value_or(0.0),
                                count == 2 ? 0.0 : *coordinates_[2]};
        } else if (count == 0 && (values_.contains("at") || (values_.contains("to") && !hasBadDistance_))) {
            object_.anchor = Anchor::Road;
            object_.distance = take<double>("at").value_or(0.0);
            object_.side = take<int>("side").value_or(kRightSide);
            object_.offset = take<double>("offset").value_or(0.0);
            if (const std::optional<double> to = take<double>("to")) {
                object_.repeat = Repeat{*to, take<double>("every").value_or(Repeat().every)};
            }
        } else {
            return false;
        }
        object_.heading = take<double>("heading").value_or(0.0);
        object_.scale = take<double>("scale").value_or(1.0);
        object_.solid = take<bool>("solid");
        for (const auto& [name, value] : values_) {
            reading_.warnOfIgnoredValue(
                object_.anchor == Anchor::Road
                    ? "'every' has no end; write 'from=M to=M every=M'"
                    : fmt::format("'{}' is for a place along the road; remove it, or the object's coordinates", name));
            keep({name, formatValue(*findObjectAttribute(name), value), true});
        }
        return true;
    }

    Reading& reading_;
    ObjectLine object_;
    std::array<std::optional<double>, 3> coordinates_;
    std::map<std::string_view, PropertyValue> values_;
    bool hasBadDistance_ = false;
};

} // namespace

void ObjectRows::startSection(bool lapColumnsShowUp) {
    columns_.clear();
    axis_ = lapColumnsShowUp ? std::optional(UpAxis::Z) : std::nullopt;
}

void ObjectRows::readLine(const CommentedLine& line) {
    std::vector<ObjectLine>& objects = reading_.layout.objects;
    ModelAndRest typed = splitModel(line.body);
    const std::string_view rest = table::plainPunctuation(typed.rest, storage_);
    if (const std::string_view first = trimmed(rest, " \t,;");
        columns_.empty() && !first.empty() && isLetter(first[0])) {
        splitCells(rest, false, reading_.cells); // With no coordinates, a comma between digits parts nothing.
    } else {
        reading_.split(rest);
    }
    if (readColumnNames(typed.model)) {
        reading_.keepComment(line.comment);
        return;
    }
    if (const std::size_t delimiters = emptyCellsAtStart(rest); !columns_.empty() && delimiters > 1) {
        reading_.cells.insert(reading_.cells.begin(), std::min(delimiters - 1, columns_.size()), {});
    }
    std::optional<ObjectLine> object = ObjectRow(reading_).read(columns_);
    if (!object || typed.model.empty()) {
        reading_.warn(fmt::format("{} has no place, so its line is kept as a comment", inQuotes(typed.model)),
                      "write 'x z' or 'x y z' after it, or at=M for metres along the road");
        std::string kept = fmt::format("# {}", trimmed(line.body));
        appendComment(kept, line.comment);
        reading_.keepComment(kept);
        return;
    }
    if (objects.size() == kMaxObjects) {
        throw Error("[objects] is over the limit of 200,000 objects; thin them out, or join some into one model");
    }
    object->model = std::move(typed.model);
    object->commentsAbove = reading_.takeComments();
    appendComment(object->comment, line.comment);
    object->line = reading_.line;
    objects.push_back(std::move(*object));
    axes_.push_back(axis_);
}

bool ObjectRows::readColumnNames(std::string_view model) {
    const std::vector<std::string_view>& cells = reading_.cells;
    const auto isName = [](std::string_view cell) {
        return cell.empty() || (isLetter(cell[0]) && cell.find_first_of("=:") == std::string_view::npos);
    };
    if (!indexOfWord(kModelColumnNames, model) || cells.empty() || !std::ranges::all_of(cells, isName)) {
        return false;
    }
    columns_.resize(cells.size());
    std::ranges::transform(cells, columns_.begin(), lowerCase);
    const auto has = [this](std::string_view name) { return std::ranges::count(columns_, name) > 0; };
    const bool isMap = has("north") || (has("y") && !has("z"));
    const bool isPlan = !isMap && has("z") && !has("y");
    axis_ = isMap || isPlan ? std::optional(isMap ? UpAxis::Z : UpAxis::Y) : std::nullopt;
    for (std::string& column : columns_) {
        if (const std::optional<std::size_t> axis = indexOfWord(kMapColumnNames, column)) {
            column = kAxisColumnNames[*axis == 2 && isPlan ? 1 : *axis];
        }
    }
    return true;
}

void ObjectRows::finish(UpAxis up, bool lapIsFlat) {
    for (std::size_t index = 0; index < axes_.size(); ++index) {
        ObjectLine& object = reading_.layout.objects[index];
        const bool isOnLand = object.anchor == Anchor::Land;
        if (axes_[index].value_or(isOnLand && lapIsFlat ? UpAxis::Z : up) == UpAxis::Z) {
            object.position = upright(object.position);
        } else if (isOnLand) {
            object.position = {object.position.x, 0.0, object.position.y};
        }
    }
}

} // namespace camber::data
