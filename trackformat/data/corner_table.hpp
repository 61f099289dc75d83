#pragma once

#include "trackformat/data/columns.hpp"
#include "trackformat/data/reading.hpp"
#include "trackformat/data/typed_row.hpp"

namespace camber::data {

/// Reads the corners of the lap or of one branch, and the count, title and column names that may stand above them.
/// What reads a line throws an Error with no place.
class CornerTable {
public:
    CornerTable(Reading& reading, Columns columns) : reading_(reading), columns_(std::move(columns)) {}

    void reserve(std::size_t count) { corners_.reserve(count); }

    /// The quick way for a row of plain numbers. False for any other line.
    [[nodiscard]] bool readPlainRow(std::string_view text);
    /// `body` is the line's with plain punctuation.
    void readLine(std::string_view body, const CommentedLine& line);

    /// Checks the count and the widths, and gives up the corners with y up.
    [[nodiscard]] std::vector<Corner> finish(UpAxis up);

    [[nodiscard]] std::size_t size() const { return corners_.size(); }
    [[nodiscard]] bool hasBegun() const { return !corners_.empty() || count_; }
    [[nodiscard]] bool isFlat() const { return flat_; }
    /// The rows are east, north and perhaps height, whatever `up` says.
    [[nodiscard]] bool showsUp() const { return flat_ || columns_.upKnown; }
    /// What a later section's rows hold, unless it names its own.
    [[nodiscard]] Columns columnsToInherit() const { return flat_ ? Columns() : columns_; }

private:
    struct Margin {
        std::size_t empty;  ///< Cells at the start of a row.
        std::size_t filled; ///< Cells after those.
    };

    struct Count {
        std::size_t corners;
        int line;
    };

    bool readPreamble(std::string_view body, const CommentedLine& line);
    void alignCells(std::string_view body);
    void readCorner(std::string_view label, std::string_view comment);

    Reading& reading_;
    Columns columns_;
    std::vector<Corner> corners_;
    std::optional<Count> count_;
    std::optional<Margin> margin_;
    bool flat_ = false;
    bool firstColumnUnnamed_ = true;
};

} // namespace camber::data
