#pragma once

#include "game/view/sound/soundscape.hpp"

#include <span>

namespace camber {

inline constexpr int kSampleRate = 44'100;

/// Chamberlin's state-variable filter.
struct SoundFilter {
    float low = 0.0F;
    float band = 0.0F;

    /// Lower `damping` rings more. Stable up to a sixth of the sample rate.
    void feed(float sample, float hertz, float damping);
};

/// One car's engine, tyres and wind.
class CarVoice {
public:
    void aim(const CarSound& sound) { wanted_ = sound; }
    /// `noise` is white, from -1 to 1.
    [[nodiscard]] float next(float noise);
    [[nodiscard]] float pan() const { return wanted_.pan; }

private:
    [[nodiscard]] float engine(float noise);
    [[nodiscard]] float tyres(float noise);
    [[nodiscard]] float kerb(float noise);

    CarSound wanted_;
    CarSound now_;       ///< Glides towards `wanted_`, since a jump would click.
    float cycle_ = 0.0F; ///< From 0 to 1 in two turns of the crankshaft.
    float boost_ = 0.0F;
    float squealPhase_ = 0.0F;
    float ribPhase_ = 0.0F;
    SoundFilter ribs_;
    SoundFilter exhaust_;
    SoundFilter wobble_;
    SoundFilter surface_;
    SoundFilter wind_;
};

/// Makes every sound of the game from arithmetic. It knows nothing of sound devices.
class Synthesiser {
public:
    void play(const Soundscape& soundscape);
    /// Left and right in turn, from -1 to 1.
    void render(std::span<float> samples);

private:
    [[nodiscard]] float nextChime();

    std::array<CarVoice, 2> voices_;
    float impact_ = 0.0F;
    SoundFilter thud_;
    SoundFilter clang_;
    std::span<const float> notes_; ///< Hz; those of the chime that have yet to end.
    float noteSeconds_ = 0.0F;
    std::uint32_t sampleCount_ = 0;
};

} // namespace camber
