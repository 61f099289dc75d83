#include "game/view/play/announcer.hpp"

#include "game/race/lap_time.hpp"
#include "game/view/hud/scoreboard.hpp"
#include "game/view/play/presentation.hpp"

#include <utility>

namespace camber {
namespace {

constexpr double kGoSeconds = 0.7;
constexpr double kLapNewsSeconds = 2.5;
constexpr double kMishapSeconds = 2.0;

QString whyPutBack(IncidentKind kind) {
    switch (kind) {
    case IncidentKind::Fell:
        return "The car fell";
    case IncidentKind::Strayed:
        return "That was another part of the road";
    case IncidentKind::Stuck:
        return "The car was stuck";
    case IncidentKind::RolledOver:
        return "The car rolled over";
    case IncidentKind::Lost:
        return "Too far from the road";
    case IncidentKind::GaveUp:
        break;
    }
    return {};
}

} // namespace

void Announcer::noteMishaps(const Session& session) {
    const Race& race = session.race();
    for (std::size_t index = 0; index < cars_.size(); ++index) {
        const Standing& standing = race.standing(cars_[index]);
        const std::optional<Incident>& incident = race.lastIncident(cars_[index]);
        const bool racing = race.phase() == RacePhase::Racing;
        const Seen before =
            std::exchange(seen_[index], {standing.lapValid, racing ? std::optional(standing.placings) : std::nullopt});
        // In the sky, a fall speaks for itself.
        if (racing && before.placings.value_or(standing.placings) != standing.placings && incident &&
            session.track().hasGround()) {
            mishap_ = {"PUT BACK", whyPutBack(incident->kind), kGold, session.seconds()};
        } else if (before.lapValid && !standing.lapValid) {
            const RacePresentation presentation = presentationOf(session);
            mishap_ = {presentation.cutTitle, presentation.cutDetail, kBad, session.seconds()};
        }
    }
}

void Announcer::noteLap(const Session& session) {
    const std::vector<double>& laps = session.race().standing(cars_.front()).laps;
    if (laps.size() > laps_) {
        const bool isBest = !bestSeconds_ || laps.back() < *bestSeconds_;
        const QString margin = bestSeconds_ ? QString::asprintf("  %+.2f", laps.back() - *bestSeconds_) : QString();
        const QString kind = session.track().closed ? "lap" : "time";
        lap_ = {{formatLapTime(laps.back()).c_str(), (isBest ? "New best " : "Off the best ") + kind + margin,
                 isBest ? kGood : QColor(Qt::white)},
                isBest ? Chime::Win : Chime::Point};
        if (!session.race().standing(cars_.front()).validLaps.back()) {
            lap_ = {{lap_.banner.title, "Invalid " + kind + ": you cut the track", kBad}, Chime::Point};
        }
        if (static_cast<int>(laps.size()) + 1 == session.options().laps) {
            lap_.banner.detail = std::exchange(lap_.banner.title, "FINAL LAP");
        }
        lapAt_ = session.seconds();
    }
    laps_ = laps.size();
    bestSeconds_ = session.bestLapSeconds(cars_.front());
}

Announcer::News Announcer::newsOf(const Session& session) const {
    const Race& race = session.race();
    const RacePresentation presentation = presentationOf(session);
    if (race.phase() == RacePhase::Countdown) {
        return {{QString::number(std::max(std::ceil(race.countdown()), 1.0)), {}, kGold}, Chime::Count};
    }
    if (presentation.flagBanner != nullptr && race.standing(cars_.front()).finished) {
        return {presentation.flagBanner(session, cars_.front()), Chime::Win};
    }
    if (race.phase() == RacePhase::Finished) {
        return presentation.resultBanner != nullptr ? News{presentation.resultBanner(session), Chime::Win} : lap_;
    }
    if (race.phase() == RacePhase::PointScored && presentation.pointBanner != nullptr) {
        return {presentation.pointBanner(session), Chime::Point};
    }
    if (session.seconds() < heldAt_ + kGoSeconds) {
        return {{"GO!", {}, kGood}, Chime::Go};
    }
    if (session.seconds() < lapAt_ + kLapNewsSeconds) {
        return lap_;
    }
    if (!mishap_.title.isEmpty() && session.seconds() < mishap_.shownAt + kMishapSeconds) {
        return {mishap_};
    }
    for (const std::size_t car : cars_) {
        if (race.standing(car).wrongWay) {
            return {{"WRONG WAY", cars_.size() > 1 ? playerName(session, car) : QString(), kBad}};
        }
    }
    return {};
}

std::optional<Chime> Announcer::watch(const Session& session) {
    if (session.race().phase() == RacePhase::Countdown) {
        heldAt_ = session.seconds();
    }
    noteLap(session);
    noteMishaps(session);
    const News news = newsOf(session);
    if (news.banner.title == banner_.title) {
        return std::nullopt;
    }
    banner_ = news.banner;
    banner_.shownAt = session.seconds();
    return news.chime;
}

} // namespace camber
