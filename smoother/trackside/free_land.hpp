#pragma once

#include "smoother/trackside/object_placer.hpp"

namespace camber::trackside {

/// Adds Camber's own objects to a track's scenery where there is room: off the roads, run-offs and barriers, on dry
/// land, and clear of every object so far.
class FreeLand {
public:
    /// Both must outlive this.
    FreeLand(Track& track, const ObjectPlacer& placer);

    struct Wish {
        std::string_view model = {}; ///< A built-in object.
        std::size_t road = 0;
        double distance = 0.0; ///< m along that road.
        std::size_t side = kRightSide;
        double offset = 0.0;  ///< m beyond the run-off. It moves a little further out if it must.
        double turn = 0.0;    ///< From 0, facing the road, to 1, facing the cars that come.
        double stretch = 1.0; ///< Of its width.
        double maxRise = 3.0; ///< m that the land under it may be above or below the run-off's edge.
    };

    /// Each returns whether there was room.
    bool addBeside(const Wish& wish);
    /// What spans the lap, with its legs as near as they can stand.
    bool addAcross(const ObjectModel& model, double distance, double farthest);
    /// What is fixed to a road's edge, and so needs no land.
    bool addHung(std::string_view model, const Vec3& position, const Vec3& forward);

private:
    const ObjectModel& builtIn(std::string_view name);
    [[nodiscard]] bool isClear(const SceneryObject& object, const Box& box) const;
    [[nodiscard]] bool isOnDryLand(const SceneryObject& object, const Box& box, double level, double maxRise) const;
    [[nodiscard]] bool hasRoomForLeg(const SceneryObject& object, const ObjectModel& model, std::size_t side) const;
    void add(SceneryObject object, const ObjectModel& model);

    Track& track_;
    const ObjectPlacer& placer_;
    bool mayHaveSea_;
    FootprintMap enclosure_; ///< Run-offs, and the faces of barriers.
    FootprintMap barrierBodies_;
    FootprintMap objects_;
    std::map<std::string_view, ObjectModel> builtIns_;
};

} // namespace camber::trackside
