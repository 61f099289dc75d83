// SVG 1.1, section 8.3 (path data) and appendix F.6 (arcs).

#include "trackformat/error.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/imports/svg_geometry.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <numbers>

namespace camber {
namespace {

/// A drawing has no scale yet, so its curves are cut by how far they turn.
constexpr double kStepRadians = 0.03;
/// Relative moves add up their rounding errors, so places this share of their size apart are one.
constexpr double kSamePlaceShare = 1e-9;

double turnBetween(glm::dvec2 a, glm::dvec2 b) {
    return std::atan2(crossOf(a, b), glm::dot(a, b));
}

int stepsFor(double radians) {
    return std::isfinite(radians) ? 1 + static_cast<int>(std::abs(radians) / kStepRadians) : 1;
}

class SvgPathParser {
public:
    SvgPathParser(std::string_view data, int line, PointBudget& budget) : list_(data), line_(line), budget_(budget) {}

    std::vector<Outline> parse() {
        char command = 0;
        while (!list_.atEnd()) {
            const char next = list_.rest().front();
            if (std::string_view("MmZzLlHhVvCcSsQqTtAa").find(next) != std::string_view::npos) {
                command = next;
                list_.pass();
            } else if (command == 'M' || command == 'm') {
                command = command == 'M' ? 'L' : 'l';
            } else if (command == 0 || command == 'Z' || command == 'z') {
                refuse();
            }
            const bool relative = command >= 'a';
            base_ = relative ? at_ : glm::dvec2(0.0);
            const char kind = relative ? static_cast<char>(command - 'a' + 'A') : command;
            follow(kind);
            previous_ = kind;
        }
        return std::move(outlines_);
    }

private:
    void follow(char kind) {
        if (kind == 'M') {
            moveTo(point());
        } else if (kind == 'Z') {
            lineTo(start_);
            outlines_.back().closed = true;
            drawing_ = false;
        } else if (kind == 'L') {
            lineTo(point());
        } else if (kind == 'H') {
            lineTo({base_.x + number(), at_.y});
        } else if (kind == 'V') {
            lineTo({at_.x, base_.y + number()});
        } else if (kind == 'C' || kind == 'S') {
            const glm::dvec2 first = kind == 'C' ? point() : mirroredControl(previous_ == 'C' || previous_ == 'S');
            control_ = point();
            cubicTo(first, control_, point());
        } else if (kind == 'Q' || kind == 'T') {
            control_ = kind == 'Q' ? point() : mirroredControl(previous_ == 'Q' || previous_ == 'T');
            const glm::dvec2 end = point();
            cubicTo((at_ + 2.0 * control_) / 3.0, (end + 2.0 * control_) / 3.0, end);
        } else {
            followArc();
        }
    }

    [[nodiscard]] glm::dvec2 mirroredControl(bool hasOne) const { return hasOne ? 2.0 * at_ - control_ : at_; }

    void moveTo(glm::dvec2 to) {
        // Some programs lift the pen between all segments, and put it down where it was.
        drawing_ = drawing_ && glm::distance(to, at_) <= kSamePlaceShare * glm::length(to);
        at_ = to;
        start_ = to;
    }

    void lineTo(glm::dvec2 to) {
        if (!drawing_) {
            budget_.countPath();
            outlines_.push_back({{at_}});
            drawing_ = true;
        }
        budget_.countPoints();
        outlines_.back().points.push_back(to);
        at_ = to;
    }

    void cubicTo(glm::dvec2 first, glm::dvec2 second, glm::dvec2 end) {
        const glm::dvec2 from = at_;
        const glm::dvec2 chord = end - from;
        const int steps =
            stepsFor(std::abs(turnBetween(first - from, chord)) + std::abs(turnBetween(second - first, chord)) +
                     std::abs(turnBetween(end - second, chord)));
        for (int step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const double s = 1.0 - t;
            lineTo(s * s * s * from + 3.0 * s * t * (s * first + t * second) + t * t * t * end);
        }
        lineTo(end);
    }

    void followArc() {
        const glm::dvec2 radii = {std::abs(number()), std::abs(number())};
        const double tilt = glm::radians(number());
        const bool large = flag();
        const bool sweep = flag();
        const glm::dvec2 end = point();
        if (radii.x > 0.0 && radii.y > 0.0 && end != at_) {
            // Work where the ellipse is a unit circle. Radii too small to span the chord grow until they do.
            glm::dmat2 toDrawing(radii.x * glm::dvec2(std::cos(tilt), std::sin(tilt)),
                                 radii.y * glm::dvec2(-std::sin(tilt), std::cos(tilt)));
            glm::dvec2 half = glm::inverse(toDrawing) * (end - at_) / 2.0;
            const double growth = std::max(1.0, glm::length(half));
            toDrawing *= growth;
            half /= growth;
            const double sine = std::min(1.0, glm::length(half));
            const double side = (large == sweep ? -1.0 : 1.0) * std::sqrt(1.0 - sine * sine) / sine;
            const glm::dvec2 spoke = -half - side * glm::dvec2(-half.y, half.x);
            const glm::dvec2 centre = at_ - toDrawing * spoke;
            const double turn = 2.0 * (large ? std::numbers::pi - std::asin(sine) : std::asin(sine));
            const int steps = stepsFor(turn);
            for (int step = 1; step < steps; ++step) {
                const double angle = std::atan2(spoke.y, spoke.x) + (sweep ? turn : -turn) * step / steps;
                lineTo(centre + toDrawing * glm::dvec2(std::cos(angle), std::sin(angle)));
            }
        }
        lineTo(end);
    }

    double number() {
        const std::optional<double> value = list_.number();
        if (!value) {
            refuse();
        }
        return *value;
    }

    glm::dvec2 point() { return base_ + glm::dvec2{number(), number()}; }

    /// One digit, which needs no space after it.
    bool flag() {
        const bool set = list_.rest().starts_with('1');
        if (!set && !list_.rest().starts_with('0')) {
            refuse();
        }
        list_.pass();
        return set;
    }

    [[noreturn]] void refuse() const {
        throw MalformedSvg(fmt::format("cannot read a path's data at {}; save the drawing again as plain SVG",
                                       list_.atEnd() ? "its end" : inQuotes(list_.rest())),
                           {.line = line_});
    }

    NumberList list_;
    int line_;
    PointBudget& budget_;
    std::vector<Outline> outlines_;
    bool drawing_ = false;
    char previous_ = 0;
    glm::dvec2 at_ = {0.0, 0.0};
    glm::dvec2 start_ = {0.0, 0.0};
    glm::dvec2 base_ = {0.0, 0.0};
    glm::dvec2 control_ = {0.0, 0.0};
};

} // namespace

std::vector<Outline> parseSvgPath(std::string_view data, int line, PointBudget& budget) {
    return SvgPathParser(data, line, budget).parse();
}

} // namespace camber
