#pragma once

#include "smoother/land/outlines.hpp"
#include "smoother/land/panel_tree.hpp"
#include "smoother/land/runoff_plan.hpp"

namespace camber::land {

/// The run-offs of all the roads, as areas seen from above. With the road on the ground they make the enclosure: all
/// that a car can reach without passing a barrier.
class Runoffs {
public:
    /// The site must outlive this, and its footings stay as they are.
    Runoffs(const Site& site, Strips strips);
    Runoffs(const Runoffs&) = delete;
    Runoffs& operator=(const Runoffs&) = delete;
    Runoffs(Runoffs&&) = delete;
    Runoffs& operator=(Runoffs&&) = delete;
    ~Runoffs() = default;

    [[nodiscard]] const Strip& stripOf(std::size_t panel, std::size_t side) const { return strips_[panel][side]; }
    [[nodiscard]] double widest() const { return widest_; } ///< m
    /// Of panels that reach from rim to rim.
    [[nodiscard]] const PanelTree& enclosure() const { return enclosure_; }

    /// The rims, and the borders between one verge and another.
    void addOutlines(std::vector<Outline>& lines) const;

    /// What lies at a point of the enclosure that has this nearest point on a road.
    [[nodiscard]] Surface vergeAt(const NearestPoint& road) const;

private:
    void outlineSide(std::size_t side, std::vector<Outline>& lines) const;

    const Site& site_;
    Strips strips_;
    Panels widened_;
    PanelTree enclosure_;
    double widest_ = 0.0;
};

} // namespace camber::land
