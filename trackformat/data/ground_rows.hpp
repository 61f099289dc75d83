#pragma once

#include "trackformat/data/columns.hpp"
#include "trackformat/data/reading.hpp"

namespace camber::data {

/// Reads the lines of `[ground]` into the layout. Throws Errors with no place.
class GroundRows {
public:
    explicit GroundRows(Reading& reading) : reading_(reading) {}

    void startSection(Columns columns) { columns_ = std::move(columns); }
    void readLine(std::string_view body, std::string_view comment);

    /// Turns the positions so that y is up.
    void finish(UpAxis up);

private:
    Reading& reading_;
    Columns columns_;
    std::vector<bool> heightsNamed_; ///< For each point, whether its columns said east, north and height.
};

} // namespace camber::data
