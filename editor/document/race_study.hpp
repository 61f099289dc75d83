#pragma once

#include "editor/document/background_job.hpp"
#include "editor/document/document.hpp"
#include "game/race/driven_point.hpp"
#include "game/race/robot_race.hpp"

namespace camber::editor {

struct SectorTime {
    glm::dvec3 middle = {0.0, 0.0, 0.0}; ///< m, in the layout's coordinates.
    double seconds = 0.0;
};

/// The racing line, as it is drawn.
struct StudiedLine {
    std::vector<DrivenPoint> points = {};   ///< On a lap, the first comes again at the end.
    std::vector<DrivenPoint> extremes = {}; ///< The slowest point of each bend, and the fastest between two.
    std::vector<SectorTime> sectors = {};
    double seconds = 0.0;  ///< From the start line to the finish.
    double topSpeed = 0.0; ///< m/s
};

[[nodiscard]] StudiedLine studyLine(const Track& track);

/// How the track races, worked out off the window's thread and only when asked. An edit clears the results; the line
/// then comes back by itself, and the race does not.
class RaceStudy : public QObject {
    Q_OBJECT

public:
    explicit RaceStudy(Document& document);

    void setCar(const CarSetup& car) { car_ = car; }
    void showLine(bool shown);
    void runRace();

    [[nodiscard]] const std::optional<StudiedLine>& line() const { return line_; }
    /// Its events are in the layout's coordinates.
    [[nodiscard]] const std::optional<RobotRace>& race() const { return race_; }
    [[nodiscard]] bool isRacing() const { return racing_; }

signals:
    void changed();

private:
    void clear();
    void findLine();
    void startRace();

    Document& document_;
    std::optional<CarSetup> car_;
    bool lineShown_ = false;
    bool racing_ = false;
    std::optional<StudiedLine> line_;
    std::optional<RobotRace> race_;
    BackgroundJob lineJob_;
    BackgroundJob raceJob_;
};

} // namespace camber::editor
