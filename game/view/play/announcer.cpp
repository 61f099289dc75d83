#include "game/view/play/announcer.hpp"

#include "game/race/lap_time.hpp"
#include "game/view/hud/scoreboard.hpp"

namespace camber {
namespace {

constexpr double kGoSeconds = 0.7;
constexpr double kLapNewsSeconds = 2.5;

Banner pointBanner(const Session& session, const Point& point) {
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
    return {"POINT TO " + playerName(session, *point.winner), reason, kPlayerColours[*point.winner]};
}

Banner winnerBanner(const Session& session) {
    const Race& race = session.race();
    const std::size_t winner = race.winner().value_or(0);
    return {playerName(session, winner) + " WINS",
            QString("%1 : %2").arg(race.standing(winner).points).arg(race.standing(1 - winner).points),
            kPlayerColours[winner]};
}

} // namespace

void Announcer::noteLap(const Session& session) {
    const std::vector<double>& laps = session.race().standing(0).laps;
    if (laps.size() > laps_ && !session.isDuel()) {
        const bool isBest = !bestSeconds_ || laps.back() < *bestSeconds_;
        const QString margin = bestSeconds_ ? QString::asprintf("  %+.2f", laps.back() - *bestSeconds_) : QString();
        const QString kind = session.track().closed ? "lap" : "time";
        lap_ = {{formatLapTime(laps.back()).c_str(), (isBest ? "New best " : "Off the best ") + kind + margin,
                 isBest ? kGood : QColor(Qt::white)},
                isBest ? Chime::Win : Chime::Point};
        lapAt_ = session.seconds();
    }
    laps_ = laps.size();
    if (const std::optional<RecordedLap>& best = session.race().bestLap()) {
        bestSeconds_ = best->seconds;
    }
}

Announcer::News Announcer::newsOf(const Session& session) const {
    const Race& race = session.race();
    if (race.phase() == RacePhase::Countdown) {
        return {{QString::number(std::max(std::ceil(race.countdown()), 1.0)), {}, kGold}, Chime::Count};
    }
    if (race.phase() == RacePhase::Finished) {
        return session.isDuel() ? News{winnerBanner(session), Chime::Win} : lap_;
    }
    if (const std::optional<Point> point = race.lastPoint(); point && race.phase() == RacePhase::PointScored) {
        return {pointBanner(session, *point), Chime::Point};
    }
    if (session.seconds() < heldAt_ + kGoSeconds) {
        return {{"GO!", {}, kGood}, Chime::Go};
    }
    if (session.seconds() < lapAt_ + kLapNewsSeconds) {
        return lap_;
    }
    for (std::size_t car = 0; car < session.cars().size(); ++car) {
        if (race.standing(car).wrongWay) {
            return {{"WRONG WAY", session.isDuel() ? playerName(session, car) : QString(), kBad}};
        }
    }
    return {};
}

std::optional<Chime> Announcer::watch(const Session& session) {
    if (session.race().phase() == RacePhase::Countdown) {
        heldAt_ = session.seconds();
    }
    noteLap(session);
    const News news = newsOf(session);
    if (news.banner.title == banner_.title) {
        return std::nullopt;
    }
    banner_ = news.banner;
    banner_.shownAt = session.seconds();
    return news.chime;
}

} // namespace camber
