#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/hud/plan.hpp"
#include "game/view/input/control_labels.hpp"
#include "game/view/play/viewport.hpp"

namespace camber {

/// All that is written over a race.
class Hud {
public:
    explicit Hud(const Track& track);

    /// A line of small print that stays until the session's clock reads `until`.
    void notify(const QString& words, const QColor& colour, double until);
    [[nodiscard]] const QString& notice() const { return notice_; }
    void setControls(const ControlLabels& controls) { controls_ = controls; }
    [[nodiscard]] const ControlLabels& controls() const { return controls_; }
    void toggleHelp() { showsHelp_ = !showsHelp_; }
    [[nodiscard]] bool showsHelp() const { return showsHelp_; }

    void draw(HudLayer& layer, const Session& session, const Viewport& viewport) const;

private:
    void drawMap(HudLayer& layer, const Session& session, std::size_t own) const;
    void drawInstruments(HudLayer& layer, const Session& session, const Viewport& viewport) const;
    void drawNotice(HudLayer& layer, double seconds) const;

    TrackPlan plan_;
    QString mapName_;
    ControlLabels controls_;
    bool showsHelp_ = false;
    QString notice_;
    QColor noticeColour_;
    double noticeEnds_ = 0.0;
};

/// A pointer over the cars that a player has to find: their own from afar, and their rival's.
void drawCarTags(HudLayer& layer, const Session& session, const Viewport& viewport);

} // namespace camber
