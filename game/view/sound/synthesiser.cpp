#include "game/view/sound/synthesiser.hpp"

#include "game/view/scene/surface_colours.hpp"
#include "trackformat/textures/noise.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

constexpr float kSampleSeconds = 1.0F / kSampleRate;
constexpr float kFullTurn = 2.0F * std::numbers::pi_v<float>;

constexpr std::array<float, 1> kCountNotes = {440.0F};
constexpr std::array<float, 1> kGoNotes = {880.0F};
constexpr std::array<float, 2> kPointNotes = {659.0F, 988.0F};
constexpr std::array<float, 4> kWinNotes = {523.0F, 659.0F, 784.0F, 1047.0F};
/// In the order of Chime.
constexpr std::array<std::span<const float>, 4> kChimeNotes = {kCountNotes, kGoNotes, kPointNotes, kWinNotes};

/// Cylinders that fire a little unevenly are what tells an engine from a buzzer.
constexpr std::array<float, 4> kCylinderStrengths = {1.0F, 0.72F, 0.9F, 0.62F};

/// Keeps fading numbers out of the subnormal range, where arithmetic is slow.
constexpr float kFaintest = 1e-9F;

void glide(float& value, float wanted, float seconds) {
    value += (wanted + kFaintest - value) * (kSampleSeconds / seconds);
}

float softClip(float sample) {
    return sample / std::sqrt(1.0F + sample * sample);
}

} // namespace

void SoundFilter::feed(float sample, float hertz, float damping) {
    const float rate = kFullTurn * kSampleSeconds * std::min(hertz, kSampleRate / 8.0F);
    low += rate * band;
    band += rate * (sample - low - damping * band);
}

float CarVoice::engine(float noise) {
    cycle_ += now_.rpm / 120.0F * kSampleSeconds;
    cycle_ -= std::floor(cycle_);
    const float firing = 4.0F * cycle_;
    const float since = firing - std::floor(firing);
    // Each firing is a puff that swells quickly and dies away; its mean is taken off, so the wave is about zero.
    const float puff = 9.5F * since * (1.0F - since) * (1.0F - since) * (1.0F - since);
    const float strength = kCylinderStrengths[static_cast<std::size_t>(firing) % 4];
    const float wave = puff * (strength + 0.3F * noise) - 0.385F;
    exhaust_.feed(softClip(wave * (1.6F + 2.0F * now_.load)), 260.0F + now_.rpm * (0.07F + 0.16F * now_.load), 0.7F);
    return exhaust_.low * (0.17F + 0.17F * now_.load);
}

float CarVoice::tyres(float noise) {
    const float rolling = now_.contact * std::min(now_.speed / 30.0F, 1.0F);
    const TyreEffect effect = propertiesOf(wanted_.surface).tyreEffect;
    if (isLoose(wanted_.surface)) {
        const Debris& debris = debrisOf(wanted_.surface);
        // Cubed noise is mostly quiet, with the odd stone.
        surface_.feed(noise * glm::mix(0.5F, noise * noise, debris.crunch), debris.hertz + 200.0F * now_.skid, 1.0F);
        // A higher band is wider, and would be far louder.
        const float loudness = std::sqrt(Debris().hertz / debris.hertz);
        return (surface_.low + surface_.band) * loudness * (0.6F * rolling + 1.1F * now_.skid);
    }
    if (effect == TyreEffect::Spray) {
        surface_.feed(noise, 4300.0F, 0.7F);
        return surface_.band * (0.04F * rolling + 0.3F * now_.skid);
    }
    wobble_.feed(noise, 45.0F, 1.0F);
    squealPhase_ += (820.0F + 260.0F * now_.skid + 1500.0F * wobble_.low) * kSampleSeconds;
    squealPhase_ -= std::floor(squealPhase_);
    surface_.feed(noise, 1500.0F, 0.5F);
    const float squeal = std::sin(kFullTurn * squealPhase_) + 0.4F * std::sin(2.0F * kFullTurn * squealPhase_);
    return (0.11F * squeal + 0.16F * surface_.band) * now_.skid;
}

float CarVoice::kerb(float noise) {
    constexpr float kRibSpacingMetres = 0.5F;
    ribPhase_ += now_.speed / kRibSpacingMetres * kSampleSeconds;
    ribPhase_ -= std::floor(ribPhase_);
    // Each rib is a knock that dies away before the next, and rings in the tyre.
    const float knock = (1.0F - ribPhase_) * (1.0F - ribPhase_) * (1.0F - ribPhase_);
    ribs_.feed(knock * (1.0F + 0.6F * noise), 190.0F, 0.45F);
    return 0.9F * ribs_.band * std::min(2.0F * now_.kerb, 1.0F) * std::min(now_.speed / 8.0F, 1.0F);
}

float CarVoice::next(float noise) {
    glide(now_.volume, wanted_.volume, 0.03F);
    glide(now_.rpm, wanted_.rpm, 0.03F);
    glide(now_.load, wanted_.load, 0.05F);
    glide(now_.skid, wanted_.skid, 0.06F);
    glide(now_.contact, wanted_.contact, 0.03F);
    glide(now_.kerb, wanted_.kerb, 0.02F);
    glide(now_.speed, wanted_.speed, 0.1F);
    glide(boost_, propertiesOf(wanted_.surface).boost > 0.0 ? 1.0F : 0.0F, 0.15F);
    wind_.feed(noise, 200.0F + 9.0F * now_.speed + 1500.0F * boost_, 1.2F - 0.8F * boost_);
    const float wind = wind_.low * (0.45F * std::min(now_.speed / 60.0F, 1.0F) + 0.5F * boost_);
    return now_.volume * (engine(noise) + tyres(noise) + kerb(noise) + wind);
}

void Synthesiser::play(const Soundscape& soundscape) {
    for (std::size_t car = 0; car < voices_.size(); ++car) {
        voices_[car].aim(soundscape.cars[car]);
    }
    impact_ = std::max(impact_, soundscape.impact);
    if (soundscape.chime) {
        notes_ = kChimeNotes[static_cast<std::size_t>(*soundscape.chime)];
        noteSeconds_ = 0.0F;
    }
}

float Synthesiser::nextChime() {
    if (notes_.empty()) {
        return 0.0F;
    }
    const float length = notes_.size() == 1 ? 0.45F : 0.12F;
    const float envelope = std::min(noteSeconds_ / 0.005F, 1.0F) * (1.0F - noteSeconds_ / length);
    const float sample = 0.3F * envelope * softClip(1.5F * std::sin(kFullTurn * notes_.front() * noteSeconds_));
    noteSeconds_ += kSampleSeconds;
    if (noteSeconds_ >= length) {
        notes_ = notes_.subspan(1);
        noteSeconds_ = 0.0F;
    }
    return sample;
}

void Synthesiser::render(std::span<float> samples) {
    for (std::size_t left = 0; left + 1 < samples.size(); left += 2) {
        const auto noise = [&](int source) { return 2.0F * whiteNoise(source, 0, sampleCount_) - 1.0F; };
        ++sampleCount_;
        glide(impact_, 0.0F, 0.09F);
        thud_.feed(noise(2) * impact_, 95.0F, 0.35F);
        clang_.feed(noise(2) * impact_ * impact_, 1300.0F, 0.5F);
        const float middle = 7.0F * thud_.low + 1.2F * clang_.band + nextChime();
        const float first = voices_[0].next(noise(0));
        const float second = voices_[1].next(noise(1));
        const float lean = first * voices_[0].pan() + second * voices_[1].pan();
        samples[left] = softClip(middle + first + second - lean);
        samples[left + 1] = softClip(middle + first + second + lean);
    }
}

} // namespace camber
