#include "trackformat/data/branch_keys.hpp"
#include "trackformat/data/corner_table.hpp"
#include "trackformat/data/ground_rows.hpp"
#include "trackformat/data/key_reader.hpp"
#include "trackformat/data/line_labels.hpp"
#include "trackformat/data/object_rows.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/models/load_assets.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace camber::data {
namespace {

/// Tells what each line is, and hands it to the reader of its part.
class Reader {
public:
    Reader(std::string file, CommaHabits habits) : reading_(std::move(file), habits) {
        tables_.emplace_back(reading_, Columns());
    }

    LoadedLayout read(std::string_view text, std::span<const Setting> settings) {
        lap().reserve(std::min<std::size_t>(std::ranges::count(text, '\n') + 1, kMaxCorners));
        while (!text.empty()) {
            ++reading_.line;
            try {
                readLine(table::takeLine(text));
                requireCornerCountInLimits(earlierCorners_ + tables_.back().size());
            } catch (const Error& error) {
                throw Error(error.what(), {reading_.file, reading_.line});
            }
        }
        for (const Setting& setting : settings) {
            keys_.apply(setting);
        }
        keepLastComments();
        finishPositions();
        return {std::move(reading_.layout), std::move(reading_.warnings)};
    }

    std::vector<LineLabel> label(std::string_view text) {
        std::vector<LineLabel> labels;
        while (!text.empty()) {
            const LineLabel before = nextRow();
            const std::string_view line = table::takeLine(text);
            ++reading_.line;
            label_ = {};
            readLine(line);
            const std::string_view body = trimmed(splitComment(line).body, " \t,;");
            if (label_.kind == LineKind::Other && nextRow() != before) {
                label_ = before;
            } else if (label_.kind == LineKind::Other && !body.empty() && std::ranges::all_of(body, isDigit)) {
                label_ = {LineKind::Count, before.road};
            }
            labels.push_back(label_);
        }
        return labels;
    }

private:
    [[nodiscard]] LineLabel nextRow() const {
        if (isAmongCorners()) {
            return {LineKind::CornerRow, tables_.size() - 1, tables_.back().size()};
        }
        return section_ == Section::Ground ? LineLabel{LineKind::GroundRow, 0, reading_.layout.groundPoints.size()}
                                           : LineLabel{LineKind::ObjectRow, 0, reading_.layout.objects.size()};
    }

    CornerTable& lap() { return tables_.front(); }
    [[nodiscard]] bool isAmongCorners() const { return section_ == Section::Corners || section_ == Section::Branch; }

    void readLine(std::string_view text) {
        if (isAmongCorners() && tables_.back().readPlainRow(text)) {
            return;
        }
        if (text.find(kNotUtf8) != std::string_view::npos) {
            reading_.warn("some characters are not UTF-8 and were replaced", "save the file as UTF-8", "not-utf8");
        }
        const std::string visible = withoutPageMarks(text);
        const CommentedLine line = splitComment(visible);
        const std::string_view body = table::plainPunctuation(line.body, storage_);
        const std::string_view content = trimmed(body, " \t,;\"()[]{}`|-");
        refuseSpreadsheetError(line.comment);
        if (content.empty() || (reading_.line == 1 && content.starts_with("sep=") && content.size() <= 5)) {
            reading_.keepComment(line.comment);
            return;
        }
        if (isLetter(content[0]) && (readHeading(body, line) || readKey(body, line))) {
            return;
        }
        if (isAmongCorners()) {
            tables_.back().readLine(body, line);
        } else if (section_ == Section::Ground) {
            ground_.readLine(body, line.comment);
        } else {
            objects_.readLine(line);
        }
    }

    bool readKey(std::string_view body, const CommentedLine& line) {
        std::optional<KeyAndValue> header = section_ == Section::Branch ? splitBranchKey(line.body) : std::nullopt;
        if (!header) {
            header = splitHeader(line.body);
            // An object's line has the looks of an unknown key, and a corner's label those of any.
            if (!header || (section_ == Section::Objects ? header->known == nullptr || !startsWithKey(body, *header)
                                                         : isLabelledCorner(*header, splitLabel(body)))) {
                return false;
            }
        }
        label_ = {LineKind::Key, section_ == Section::Branch ? tables_.size() - 1 : 0, 0,
                  header->known != nullptr ? std::string(header->known->name) : header->key};
        if (section_ == Section::Branch) {
            keys_.readBranchKey(*header, line.comment);
        } else {
            keys_.readTrackKey(*header, line.comment);
        }
        return true;
    }

    static bool startsWithKey(std::string_view body, const KeyAndValue& header) {
        return isSameWord(trimmed(body.substr(0, body.find_first_of(":=")), " \t,;\""), header.key);
    }

    /// Tells "Turn 1: 0 0" from a key. A key that is not strict may be a corner's name too, as in "Hills: 90 4 0".
    bool isLabelledCorner(const KeyAndValue& header, const LabelledRow& line) {
        const bool likeLabel = lap().hasBegun() || isLikeCornerName(line.label);
        if (line.label.empty() || !likeLabel) {
            return false;
        }
        if (const DecimalMarks& marks = reading_.habits.marks;
            header.known != nullptr && (header.known->strict || header.key == "sectors" ||
                                        (marks.comma && parseTypedNumber(trimmed(line.row, " \t;"), marks)))) {
            return false;
        }
        reading_.split(line.row);
        const std::vector<std::string_view>& cells = reading_.cells;
        const bool needsHeight = header.known != nullptr && lap().size() > 0 && !lap().isFlat();
        return cells.size() >= (needsHeight ? 3U : 2U) && parseTypedNumber(cells[0]) && parseTypedNumber(cells[1]);
    }

    bool readHeading(std::string_view body, const CommentedLine& line) {
        // A branch's name keeps its own dashes and spaces.
        std::optional<SectionHeading> heading = readSectionHeading(line.body);
        heading = heading && heading->section != Section::Unknown ? heading : readSectionHeading(body);
        if (!heading || (heading->section == Section::Unknown && section_ == Section::Corners && lap().size() == 0)) {
            return false;
        }
        if (heading->section == Section::Unknown) {
            throw Error(fmt::format("{} is no section; write [ground], [objects] or [branch NAME]",
                                    inQuotes(fmt::format("[{}]", *heading->name))));
        }
        if (!lap().hasBegun()) {
            throw Error("a section comes before the corners; move it below them");
        }
        section_ = heading->section;
        label_ = {LineKind::Heading, section_ == Section::Branch ? tables_.size() : 0,
                  static_cast<std::size_t>(section_)};
        Layout& layout = reading_.layout;
        if (section_ == Section::Branch) {
            startBranch(heading->name, line.comment);
            return true;
        }
        reading_.keepComment(line.comment);
        if (section_ == Section::Ground) {
            ground_.startSection(lap().columnsToInherit());
            layout.groundComments += layout.groundPoints.empty() ? reading_.takeComments() : "";
        } else {
            objects_.startSection(lap().columnsToInherit().upKnown);
            layout.objectsComments += layout.objects.empty() ? reading_.takeComments() : "";
        }
        return true;
    }

    void startBranch(const std::optional<std::string>& name, std::string_view comment) {
        std::vector<BranchLayout>& branches = reading_.layout.branches;
        if (branches.size() == kMaxBranches) {
            throw Error(fmt::format("the track is over the limit of {} branches; remove some", kMaxBranches));
        }
        BranchLayout branch = {.name = name.value_or(fmt::format("Branch {}", branches.size() + 1)),
                               .commentsAbove = reading_.takeComments(),
                               .comment = std::string(comment)};
        if (std::ranges::any_of(branches,
                                [&](const BranchLayout& other) { return isSameWord(other.name, branch.name); })) {
            reading_.warn(fmt::format("two branches are named {}", inQuotes(branch.name)),
                          "rename one, so that messages and --via can tell them apart", "same-name");
        }
        branches.push_back(std::move(branch));
        keys_.startBranch();
        earlierCorners_ += tables_.back().size();
        tables_.emplace_back(reading_, lap().columnsToInherit());
    }

    /// A section with no rows is not saved, but its comments are.
    void keepLastComments() {
        Layout& layout = reading_.layout;
        if (layout.objects.empty()) {
            reading_.comments.insert(0, std::exchange(layout.objectsComments, {}));
        }
        if (layout.groundPoints.empty()) {
            reading_.comments.insert(0, std::exchange(layout.groundComments, {}));
        }
        (reading_.begun ? layout.closingComments : layout.openingComments) = std::move(reading_.comments);
    }

    void finishPositions() {
        Layout& layout = reading_.layout;
        layout.corners = lap().finish(layout.up);
        for (std::size_t index = 0; index < layout.branches.size(); ++index) {
            std::vector<Corner>& corners = layout.branches[index].corners = tables_[index + 1].finish(layout.up);
            if (tables_[index + 1].isFlat() && !lap().isFlat()) {
                throw Error("the branch's rows have two numbers (east, north) but the lap's have heights; give every "
                            "row three",
                            {reading_.file, corners[0].line});
            }
        }
        ground_.finish(layout.up);
        objects_.finish(layout.up, lap().isFlat());
        if (keys_.wasGiven("up")) {
            return;
        }
        if (lap().showsUp()) {
            layout.up = UpAxis::Z; // Saving then writes the numbers that were typed.
        } else {
            doubtUpAxis(layout, reading_.file, reading_.warnings);
        }
    }

    Reading reading_;
    KeyReader keys_ = KeyReader(reading_);
    std::deque<CornerTable> tables_; ///< The lap's, then each branch's.
    std::size_t earlierCorners_ = 0; ///< In all but the last of those.
    GroundRows ground_ = GroundRows(reading_);
    ObjectRows objects_ = ObjectRows(reading_);
    Section section_ = Section::Corners;
    std::string storage_; ///< Reused from line to line.
    LineLabel label_;     ///< Of the last key or heading.
};

} // namespace

std::vector<LineLabel> labelLines(std::string_view text) {
    return Reader({}, commaHabitsOf(text)).label(text);
}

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
    loaded.layout.assets = loadAssets(loaded.layout, path.parent_path(), loaded.warnings);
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
