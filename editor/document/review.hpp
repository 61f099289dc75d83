#pragma once

#include "editor/document/background_job.hpp"
#include "editor/document/race_study.hpp"
#include "editor/document/road_builder.hpp"
#include "game/physics/car_spec.hpp"
#include "smoother/checks/checks.hpp"

#include <QTimer>

namespace camber::editor {

/// A jump at the robot's speed.
struct JumpArc {
    std::vector<glm::dvec3> path = {}; ///< m, in the layout's coordinates.
    double lipDistance = 0.0;          ///< m along the centre line.
    bool clears = false;
};

/// What the robot makes of a road.
struct RobotReport {
    std::vector<double> rowSpeeds = {}; ///< m/s that it plans for each row of the whole road.
    double topSpeed = 0.0;              ///< m/s; the greatest of those.
    std::vector<JumpArc> jumps = {};
    std::optional<double> lapSeconds = {};
    std::optional<Problem> failure = {}; ///< Neither this nor the time is set while it still drives.
};

/// Off the window's thread: has the full road built and, after each pause in editing, checks it and has the robot
/// drive it. Until then, the results are those for the layout before.
class Review : public QObject {
    Q_OBJECT

public:
    explicit Review(Document& document);

    void setCar(const CarSetup& car);
    /// Lists a reader's warnings with the problems, until another track is opened.
    void setFileWarnings(std::vector<Warning> warnings);
    void retryLand() { builder_.retryLand(); }

    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] const RobotReport& robot() const { return robot_; }
    [[nodiscard]] const RaceStudy& study() const { return study_; }
    [[nodiscard]] RaceStudy& study() { return study_; }

signals:
    void problemsChanged();
    void robotChanged();

private:
    void restart();
    void check();
    void forecast();
    void drive();
    void showFailure(const Error& error);

    Document& document_;
    std::optional<CarSetup> car_;
    std::vector<Warning> fileWarnings_;
    std::vector<Problem> problems_;
    RobotReport robot_;
    bool checking_ = false; ///< The job is the checks, and not yet the robot's.
    QTimer pause_;
    BackgroundJob job_;
    RoadBuilder builder_;
    RaceStudy study_;
};

} // namespace camber::editor
