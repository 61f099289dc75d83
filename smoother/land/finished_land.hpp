#pragma once

#include "smoother/land/ground.hpp"
#include "smoother/land/surroundings.hpp"

#include <memory>

namespace camber::land {

/// Keeps what the trackside asks about once the land is laid.
class FinishedLand final : public Surroundings {
public:
    /// The run-offs are the site's.
    FinishedLand(std::unique_ptr<Site> site, std::unique_ptr<Runoffs> runoffs, Ground ground)
        : site_(std::move(site)), runoffs_(std::move(runoffs)), ground_(std::move(ground)),
          roads_(site_->panels(), [](std::size_t /*panel*/) { return true; }) {}

    [[nodiscard]] std::optional<double> heightAt(const glm::dvec2& point) override { return ground_.heightAt(point); }

    [[nodiscard]] double clearanceAt(const glm::dvec2& point, double reach) const override {
        return roads_.distanceTo(point, runoffs_->enclosure().distanceTo(point, reach));
    }

    [[nodiscard]] double roadDistanceAt(const glm::dvec2& point, double reach) const override {
        return roads_.distanceTo(point, reach);
    }

private:
    std::unique_ptr<Site> site_;
    std::unique_ptr<Runoffs> runoffs_;
    Ground ground_;
    PanelTree roads_;
};

} // namespace camber::land
