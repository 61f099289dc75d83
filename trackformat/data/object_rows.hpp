#pragma once

#include "trackformat/data/reading.hpp"
#include "trackformat/data/typed_row.hpp"

namespace camber::data {

/// Reads the lines of `[objects]` into the layout. Throws Errors with no place.
class ObjectRows {
public:
    explicit ObjectRows(Reading& reading) : reading_(reading) {}

    /// If the lap's columns were named east, north and height, so are these.
    void startSection(bool lapColumnsShowUp);
    void readLine(const CommentedLine& line);

    /// Turns the positions so that y is up. Two numbers are east and north if the lap's were, and else x and z.
    void finish(UpAxis up, bool lapIsFlat);

private:
    bool readColumnNames(std::string_view model);

    Reading& reading_;
    std::vector<std::string> columns_;        ///< After the model's: "x", "y", "z", an attribute, or anything else.
    std::optional<UpAxis> axis_;              ///< What the columns' names show, whatever `up` says.
    std::vector<std::optional<UpAxis>> axes_; ///< Likewise, for each object.
    std::string storage_;
};

} // namespace camber::data
