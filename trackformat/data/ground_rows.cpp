#include "trackformat/data/ground_rows.hpp"

#include "trackformat/data/attributes.hpp"
#include "trackformat/data/corner_row.hpp"
#include "trackformat/limits.hpp"

#include <fmt/format.h>

namespace camber::data {
namespace {

/// Its position is as typed.
GroundPoint groundPointOf(const CornerRow& row) {
    const Corner& typed = row.corner;
    if (row.flat) {
        throw Error("a ground point needs three numbers; write 'x y z radius=R', or name the columns in a row above");
    }
    // A fourth number, which on a corner is its width, is the radius.
    const std::string_view radiusName = typed.radius ? "radius" : "width";
    for (const Property& property : properties()) {
        if (property.attribute && property.name != radiusName && !property.attribute.equal(typed, Corner())) {
            throw Error(fmt::format("a ground point has no {}; write 'x y z radius=R', and keep corners above [ground]",
                                    property.name));
        }
    }
    GroundPoint point = {typed.position, typed.radius.value_or(typed.width.value_or(kDefaultGroundRadiusMetres))};
    if (point.radius < kMinGroundRadiusMetres || point.radius > kMaxGroundRadiusMetres) {
        throw Error(
            fmt::format("a radius of {:g} m is outside the limit for a ground point; use 1 to 20,000 m", point.radius));
    }
    point.comment = typed.comment;
    if (!typed.unknownAttributes.empty()) {
        keepAsComment(typed.unknownAttributes, point.comment);
    }
    return point;
}

} // namespace

void GroundRows::readLine(std::string_view body, std::string_view comment) {
    std::vector<GroundPoint>& points = reading_.layout.groundPoints;
    const LabelledRow labelled = splitLabel(body);
    reading_.split(labelled.row);
    if (const std::optional<Columns> columns = isProse(reading_.cells) ? readColumnNames(body) : std::nullopt) {
        columns_ = *columns;
        reading_.keepComment(comment);
        return;
    }
    if (points.size() == kMaxGroundPoints) {
        throw Error("[ground] is over the limit of 10,000 points; thin them out, or use an elevation file");
    }
    const CornerRow row = readCornerRow(reading_.cells, columns_, reading_.habits.marks);
    for (const std::string_view word : row.unknownWords) {
        reading_.warnOfUnknown("attribute", word, "radius");
    }
    reading_.keepLabel(labelled.label);
    GroundPoint& point = points.emplace_back(groundPointOf(row));
    point.commentsAbove = reading_.takeComments();
    appendComment(point.comment, comment);
    heightsNamed_.push_back(columns_.upKnown);
}

void GroundRows::finish(UpAxis up) {
    for (std::size_t index = 0; index < heightsNamed_.size(); ++index) {
        if (heightsNamed_[index] || up == UpAxis::Z) {
            glm::dvec3& position = reading_.layout.groundPoints[index].position;
            position = upright(position);
        }
    }
}

} // namespace camber::data
