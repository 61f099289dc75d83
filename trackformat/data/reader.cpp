#include "trackformat/data/corner_row.hpp"
#include "trackformat/data/header.hpp"
#include "trackformat/data/lines.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/data/typed_row.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace camber::data {
namespace {

constexpr std::size_t kMaxWarnings = 50;
constexpr std::size_t kMaxUnknownKeys = 1000;

class Reader {
public:
    Reader(std::string file, CommaHabits habits) : file_(std::move(file)), habits_(habits) {}

    LoadedLayout read(std::string_view text, std::span<const Setting> settings) {
        layout_.corners.reserve(std::min<std::size_t>(std::ranges::count(text, '\n') + 1, kMaxCorners));
        while (!text.empty()) {
            ++line_;
            try {
                readLine(table::takeLine(text));
            } catch (const Error& error) {
                throw Error(error.what(), {file_, line_});
            }
        }
        if (layout_.groundPoints.empty()) {
            comments_.insert(0, std::exchange(layout_.groundComments, {}));
        }
        for (const Setting& setting : settings) {
            applySetting(layout_, setting);
            keysSeen_.insert(findKey(setting.key)->name);
        }
        (begun_ ? layout_.closingComments : layout_.openingComments) = std::move(comments_);
        checkCount();
        checkColumns();
        turnUpright();
        return {std::move(layout_), std::move(warnings_)};
    }

private:
    void warn(const std::string& code, const std::string& fault, const std::string& cure) {
        if (warnings_.size() < kMaxWarnings && warned_.insert(fault).second) {
            warnings_.push_back(makeWarning(code, fault, cure, {file_, line_}));
        }
    }

    void keepComment(std::string_view comment) {
        if (!comment.empty()) {
            comments_ += fmt::format("{}\n", comment);
        }
    }

    std::string takeComments() {
        if (!std::exchange(begun_, true)) {
            layout_.openingComments = std::exchange(comments_, {});
        }
        return std::exchange(comments_, {});
    }

    void readLine(std::string_view text) {
        if (section_ == Section::Corners && !layout_.corners.empty() && margin_ && margin_->empty == 0 &&
            splitPlainRow(text, habits_.separate, cells_)) {
            readCorner({}, {});
            return;
        }
        if (text.find(kNotUtf8) != std::string_view::npos) {
            warn("not-utf8", "some characters are not UTF-8 and were replaced", "save the file as UTF-8");
        }
        const std::string visible = withoutPageMarks(text);
        const CommentedLine line = splitComment(visible);
        const std::string_view body = table::plainPunctuation(line.body, storage_);
        const std::string_view content = trimmed(body, " \t,;\"()[]{}`|-");
        refuseSpreadsheetError(line.comment);
        if (content.empty() || (line_ == 1 && content.starts_with("sep=") && content.size() <= 5)) {
            keepComment(line.comment);
            return;
        }
        if (const std::optional<Section> section = sectionNamed(body)) {
            startSection(*section, line.comment);
            return;
        }
        const LabelledRow labelled = splitLabel(body);
        const std::optional<KeyAndValue> header = isLetter(content[0]) ? splitHeader(line.body) : std::nullopt;
        if (header && !isLabelledCorner(*header, labelled)) {
            readHeader(*header, line.comment);
            return;
        }
        split(labelled.row);
        if (section_ == Section::Ground) {
            readGroundLine(body, labelled.label, line.comment);
            return;
        }
        if (layout_.corners.empty() && labelled.label.empty() && readPreamble(body, line)) {
            keepComment(line.comment);
            return;
        }
        alignCells(body);
        readCorner(labelled.label, line.comment);
    }

    /// Tells "Turn 1: 0 0" from a key. A key that is not strict may be a corner's name too, as in "Hills: 90 4 0".
    bool isLabelledCorner(const KeyAndValue& header, const LabelledRow& line) {
        const bool likeLabel = !layout_.corners.empty() || count_ || isLikeCornerName(line.label);
        if (line.label.empty() || !likeLabel || (header.known != nullptr && header.known->strict)) {
            return false;
        }
        split(line.row);
        const bool needsHeight = header.known != nullptr && !layout_.corners.empty() && !flat_;
        return cells_.size() >= (needsHeight ? 3U : 2U) && parseTypedNumber(cells_[0]) && parseTypedNumber(cells_[1]);
    }

    void split(std::string_view row) {
        const Commas commas = commasOf(row);
        const bool doubtful = commas == Commas::Either && habits_.separate;
        splitCells(row, commas == Commas::Separate || doubtful, cells_);
        if (doubtful && row.find(", ") == std::string_view::npos && !isProse(cells_)) {
            throw Error("the commas are ambiguous: here they look decimal, but elsewhere they part numbers; write "
                        "decimal points");
        }
    }

    /// `reason` is an Error's message.
    void warnOfIgnoredValue(std::string_view reason) {
        const std::size_t cut = std::min(reason.rfind("; "), reason.size());
        warn("unknown-key", fmt::format("{}, so it has no effect", reason.substr(0, cut)),
             std::string(trimmed(reason.substr(cut), "; ")));
    }

    /// False if the value makes no sense and the property is not strict.
    bool readKey(const Property& property, std::string_view value) {
        if (property.name == kVersionKey) {
            refuseNewerVersion(value);
        }
        const PropertyValue before = property.key.get(layout_);
        const std::string textBefore = valueOfKey(layout_, property);
        try {
            setKey(layout_, property, value, habits_.marks);
            if (!keysSeen_.insert(property.name).second && textBefore != valueOfKey(layout_, property)) {
                throw Error(fmt::format("'{}' is given twice, with different values; keep one", property.name));
            }
        } catch (const Error& error) {
            if (property.strict) {
                throw;
            }
            property.key.set(layout_, before);
            warnOfIgnoredValue(error.what());
            return false;
        }
        return true;
    }

    void readHeader(const KeyAndValue& header, std::string_view comment) {
        // A key that was cleared is saved with no value, to keep its comments in their place.
        const bool isCleared = header.known != nullptr && !header.known->strict && header.value.empty() &&
                               (!comment.empty() || (begun_ && !comments_.empty()));
        const bool understood = isCleared || (header.known != nullptr && readKey(*header.known, header.value));
        if (!understood && layout_.headerLines.size() > kMaxUnknownKeys) {
            throw Error(fmt::format("over {} lines have unknown keys; is this a .data file?", kMaxUnknownKeys));
        }
        if (header.known == nullptr) {
            warn("unknown-key", fmt::format("the key {} is unknown and has no effect", inQuotes(header.key)),
                 fmt::format("did you mean '{}'?", nearestWord(keyNames(), header.key)));
        }
        HeaderLine kept = {header.key, understood ? "" : header.value, takeComments(), std::string(comment)};
        if (!understood || !kept.commentsAbove.empty() || !kept.comment.empty()) {
            layout_.headerLines.push_back(std::move(kept));
        }
    }

    /// Reads what may stand before the first corner: the count, column names or a title.
    bool readPreamble(std::string_view body, const CommentedLine& line) {
        const std::optional<double> count =
            cells_.size() == 1 ? parseTypedNumber(cells_[0], {.point = true}) : std::nullopt;
        if (count && !count_ && *count >= 0.0 && *count == std::floor(*count)) {
            requireCornerCountInLimits(static_cast<std::size_t>(std::min(*count, 1e15)));
            count_ = {static_cast<std::size_t>(*count), line_};
            comments_ = takeComments();
            return true;
        }
        if (!isProse(cells_)) {
            return false;
        }
        if (const std::optional<Columns> columns = readColumnNames(body)) {
            columns_ = *columns;
            margin_ = {emptyCellsAtStart(body), columns_.namedCount};
        } else {
            // The space keeps a title such as "#N/A" from being read back as a spreadsheet's error.
            const std::string_view title = trimmed(line.body, " \t,;\"");
            keepComment(fmt::format("{}{}", title.starts_with("# ") ? "" : "# ", title));
        }
        return true;
    }

    /// A table may stand away from a sheet's left edge. But if one row starts later than the rest, it lacks a cell.
    void alignCells(std::string_view body) {
        const Margin own = {emptyCellsAtStart(body), cells_.size()};
        const Margin table = margin_.value_or(own);
        margin_ = table;
        // Tabs may be mere indentation, unless the rows end in the same column.
        const bool tabsOnly = body.find_first_of(",;") == std::string_view::npos;
        if (own.empty == table.empty || (tabsOnly && own.empty + own.filled != table.empty + table.filled)) {
            return;
        }
        if (columns_.namedCount == 0) {
            throw Error("the first cell of this row or of the first row is empty; write 0 if that is meant");
        }
        if (own.empty < table.empty) {
            throw Error("the first column has no name; if it counts 1, 2, 3, delete it or name it 'no'");
        }
        cells_.insert(cells_.begin(), std::min(own.empty - table.empty, columns_.namedCount), {});
    }

    void readCorner(std::string_view label, std::string_view comment) {
        requireCornerCountInLimits(layout_.corners.size() + 1);
        CornerRow row = readCornerRow(cells_, columns_, habits_.marks);
        if (!layout_.corners.empty() && row.flat != flat_) {
            throw Error(fmt::format("rows of two numbers (east, north) are mixed with longer ones (x, height, z), as "
                                    "on line {}; give every row three, or check that the file is not cut short",
                                    layout_.corners[0].line));
        }
        flat_ = row.flat;
        firstColumnUnnamed_ = firstColumnUnnamed_ && label.empty() && !row.flat && row.numbers > columns_.namedCount;
        for (const std::string_view word : row.unknownWords) {
            const std::string guess = indexOfWord(kSurfaceNames, word)
                                          ? "surface=" + lowerCase(word)
                                          : std::string(nearestWord(attributeNames(), word));
            warn("unknown-key", fmt::format("the attribute {} is unknown and has no effect", inQuotes(word)),
                 fmt::format("did you mean '{}'?", guess));
        }
        for (const std::string& reason : row.ignoredValues) {
            warnOfIgnoredValue(reason);
        }
        row.corner.commentsAbove = takeComments();
        if (!label.empty() && isLetter(label[0])) {
            row.corner.commentsAbove += fmt::format("# {}\n", label);
        }
        row.corner.comment += row.corner.comment.empty() || comment.empty() ? "" : " ";
        row.corner.comment += comment;
        row.corner.line = line_;
        layout_.corners.push_back(std::move(row.corner));
    }

    void startSection(Section section, std::string_view comment) {
        if (layout_.corners.empty() && !count_) {
            throw Error("a section comes before the corners; move it below them");
        }
        section_ = section;
        groundColumns_ = flat_ ? Columns() : columns_;
        keepComment(comment);
        if (layout_.groundPoints.empty()) {
            layout_.groundComments += takeComments();
        }
    }

    void readGroundLine(std::string_view body, std::string_view label, std::string_view comment) {
        if (const std::optional<Columns> columns = isProse(cells_) ? readColumnNames(body) : std::nullopt) {
            groundColumns_ = *columns;
            keepComment(comment);
            return;
        }
        if (layout_.groundPoints.size() == kMaxGroundPoints) {
            throw Error("[ground] is over the limit of 10,000 points; thin them out, or use an elevation file");
        }
        const CornerRow row = readCornerRow(cells_, groundColumns_, habits_.marks);
        for (const std::string_view word : row.unknownWords) {
            warn("unknown-key", fmt::format("the attribute {} is unknown and has no effect", inQuotes(word)),
                 "did you mean 'radius'?");
        }
        if (!label.empty() && isLetter(label[0])) {
            keepComment(fmt::format("# {}", label));
        }
        GroundPoint& point = layout_.groundPoints.emplace_back(groundPointOf(row));
        point.commentsAbove = takeComments();
        point.comment += point.comment.empty() || comment.empty() ? "" : " ";
        point.comment += comment;
        groundHeightsNamed_.push_back(groundColumns_.upKnown);
    }

    void checkCount() const {
        const std::size_t found = layout_.corners.size();
        if (count_ && count_->corners != found) {
            throw Error(fmt::format("the count says {} corners but {} follow; check that the file is not cut short, "
                                    "then correct or delete the count",
                                    count_->corners, found),
                        {file_, count_->line});
        }
    }

    void checkColumns() const {
        if (firstColumnUnnamed_ && firstColumnCounts(layout_.corners)) {
            throw Error("the first column counts 1, 2, 3 like row numbers; delete it, write each as '1:', or name the "
                        "columns in a row above, such as 'no x y z'",
                        {file_, layout_.corners[0].line});
        }
        for (const Corner& corner : layout_.corners) {
            if (corner.width && !isWidthInLimits(*corner.width)) {
                requireWidthInLimits(*corner.width, {file_, corner.line});
            }
        }
    }

    void turnUpright() {
        const bool upGiven = keysSeen_.contains("up");
        const auto upright = [](const glm::dvec3& typed) { return glm::dvec3(typed.x, typed.z, 0.0 - typed.y); };
        for (std::size_t index = 0; index < layout_.groundPoints.size(); ++index) {
            if (groundHeightsNamed_[index] || layout_.up == UpAxis::Z) {
                layout_.groundPoints[index].position = upright(layout_.groundPoints[index].position);
            }
        }
        const bool secondIsNorth = flat_ || columns_.upKnown || layout_.up == UpAxis::Z;
        if (secondIsNorth) {
            for (Corner& corner : layout_.corners) {
                corner.position = upright(corner.position);
            }
            layout_.up = upGiven ? layout_.up : UpAxis::Z; // Saving then writes the numbers that were typed.
        } else if (!upGiven) {
            doubtUpAxis(layout_, file_, warnings_);
        }
    }

    struct Margin {
        std::size_t empty;  ///< Cells at the start of a row.
        std::size_t filled; ///< Cells after those.
    };

    struct Count {
        std::size_t corners;
        int line;
    };

    std::string file_;
    CommaHabits habits_;
    Layout layout_;
    std::vector<Warning> warnings_;
    std::set<std::string> warned_;
    std::set<std::string_view> keysSeen_;
    std::optional<Count> count_;
    Section section_ = Section::Corners;
    Columns columns_;
    Columns groundColumns_;
    std::vector<bool> groundHeightsNamed_; ///< For each point, whether its columns said east, north and height.
    std::optional<Margin> margin_;
    std::string comments_; ///< Waiting for the line that they stand above.
    int line_ = 0;
    bool begun_ = false; ///< Something other than comments has been read.
    bool flat_ = false;
    bool firstColumnUnnamed_ = true;
    // Reused from line to line.
    std::vector<std::string_view> cells_;
    std::string storage_;
};

} // namespace
} // namespace camber::data

namespace camber {

LoadedLayout parseData(std::string_view bytes, const std::string& file) {
    return parseData(bytes, file, {});
}

LoadedLayout parseData(std::string_view bytes, const std::string& file, std::span<const Setting> settings) {
    if (table::hasFarMoreRowsThan(bytes, kMaxCorners + kMaxGroundPoints)) {
        requireCornerCountInLimits(kMaxCorners + 1, {file});
    }
    const std::string text = decodeText(bytes);
    if (text.find('\0') != std::string::npos) {
        throw Error("the file is not plain text; save it as text in UTF-8, or in UTF-16 with a byte-order mark",
                    {file});
    }
    return data::Reader(file, data::commaHabitsOf(text)).read(text, settings);
}

LoadedLayout readData(const std::filesystem::path& path) {
    LoadedLayout loaded = parseData(readFile(path), path.string());
    loaded.layout.elevation = loadElevation(loaded.layout, path.parent_path());
    return loaded;
}

void applySetting(Layout& layout, const Setting& setting) {
    const Property* const property = findKey(setting.key);
    if (property == nullptr) {
        throw Error(fmt::format("the key {} is unknown; did you mean '{}'?", inQuotes(setting.key),
                                nearestWord(keyNames(), setting.key)));
    }
    if (setting.value.empty() && !property->strict) {
        property->key.set(layout, property->key.get(Layout()));
    } else {
        data::setKey(layout, *property, setting.value);
    }
}

} // namespace camber
