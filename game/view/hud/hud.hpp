#pragma once

#include "game/view/hud/canvas.hpp"
#include "game/view/hud/plan.hpp"
#include "game/view/play/announcer.hpp"

namespace camber {

/// All that is written over a race.
class Hud {
public:
    explicit Hud(const Track& track);

    /// A line of small print that stays until the session's clock reads `until`.
    void notify(const QString& words, const QColor& colour, double until);
    [[nodiscard]] const QString& notice() const { return notice_; }
    void toggleHelp() { showsHelp_ = !showsHelp_; }
    [[nodiscard]] bool showsHelp() const { return showsHelp_; }

    void draw(Canvas& canvas, const Session& session, const Banner& banner) const;

private:
    void drawMap(Canvas& canvas, const Session& session) const;
    void drawNotice(Canvas& canvas, double seconds) const;

    TrackPlan plan_;
    QString mapName_;
    bool showsHelp_ = false;
    QString notice_;
    QColor noticeColour_;
    double noticeEnds_ = 0.0;
};

/// A pointer over each car, so that players can find their own from afar.
void drawCarTags(Canvas& canvas, const Session& session, const Viewpoint& viewpoint);

} // namespace camber
