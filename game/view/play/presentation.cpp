#include "game/view/play/presentation.hpp"

#include "game/view/hud/race_board.hpp"
#include "game/view/hud/results.hpp"
#include "game/view/hud/scoreboard.hpp"
#include "game/view/hud/style.hpp"

namespace camber {
namespace {

QString timeTrialGoal(const Session& /*session*/) {
    return "Set a time, then beat your ghost";
}

QString duelGoal(const Session& session) {
    return QString("Get %1 m ahead to score, and stay on the road").arg(session.options().leadMetres);
}

Banner duelPoint(const Session& session) {
    const Point point = session.race().lastPoint().value_or(Point());
    if (!point.winner) {
        return {"NO POINT", "Both cars fell"};
    }
    const std::size_t loser = 1 - *point.winner;
    QString reason = "First to the finish";
    if (point.reason == PointReason::Lead) {
        reason = QString("Got %1 m ahead").arg(session.options().leadMetres);
    } else if (point.reason == PointReason::Fall) {
        reason = (session.isRobot(loser) ? "The robot" : "Player " + QString::number(loser + 1)) +
                 (session.race().standing(loser).falling ? " fell off" : " was stranded");
    }
    return {"POINT TO " + playerName(session, *point.winner), reason, carColour(*point.winner)};
}

Banner duelResult(const Session& session) {
    const Race& race = session.race();
    const std::size_t winner = race.winner().value_or(0);
    return {playerName(session, winner) + " WINS",
            QString("%1 : %2").arg(race.standing(winner).points).arg(race.standing(1 - winner).points),
            carColour(winner)};
}

QString lapRaceGoal(const Session& session) {
    const int laps = session.options().laps;
    return session.track().closed && laps > 1 ? QString("First to finish %1 laps wins").arg(laps)
                                              : QString("First to the finish wins");
}

Banner lapRaceFlag(const Session& session, std::size_t car) {
    return {"FINISHED " + ordinalOf(session.race().position(car)), resultOf(session, car), kGold};
}

} // namespace

RacePresentation presentationOf(const Session& session) {
    if (session.race().settings().mode == RaceMode::Duel) {
        return {.sharesViewport = true,
                .drawScoreboard = drawDuelScore,
                .goal = duelGoal,
                .pointBanner = duelPoint,
                .resultBanner = duelResult,
                .cutTitle = "CUT",
                .cutDetail = "A short cut adds nothing to a lead"};
    }
    if (session.race().settings().mode == RaceMode::Laps) {
        return {.drawScoreboard = drawRaceBoard,
                .goal = lapRaceGoal,
                .flagBanner = lapRaceFlag,
                .hasResultsTable = true,
                .tagsRobots = false,
                .cutTitle = "CUT",
                .cutDetail = "A car that cuts the track cannot win"};
    }
    return {.drawScoreboard = drawLapTimes, .goal = timeTrialGoal};
}

} // namespace camber
