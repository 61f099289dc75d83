#include "game/view/sound/synthesiser.hpp"
#include "tests/game/view/stage.hpp"

#include <complex>
#include <numbers>

namespace camber::test {
namespace {

/// The left channel's second quarter of a second, or its first.
std::vector<float> heard(const Soundscape& soundscape, bool settled = true) {
    Synthesiser synthesiser;
    synthesiser.play(soundscape);
    std::vector<float> both(kSampleRate / 2);
    for (int quarter = 0; quarter < (settled ? 2 : 1); ++quarter) {
        synthesiser.render(both);
    }
    std::vector<float> left;
    for (std::size_t index = 0; index < both.size(); index += 2) {
        left.push_back(both[index]);
    }
    return left;
}

/// The amplitude of all the sound from `low` to `high` Hz.
double levelOf(const std::vector<float>& samples, int low, int high) {
    double power = 0.0;
    for (int hertz = low; hertz <= high; hertz += 4) {
        const std::complex<double> step = std::polar(1.0, 2.0 * std::numbers::pi * hertz / kSampleRate);
        std::complex<double> sum;
        for (const float sample : samples) {
            sum = sum * step + static_cast<double>(sample);
        }
        power += std::norm(sum);
    }
    return 2.0 * std::sqrt(power) / static_cast<double>(samples.size());
}

TEST(Sound, TheEnginesNoteFollowsItsRpm) {
    const std::vector<float> low = heard({{{{.volume = 1.0F, .rpm = 3000.0F, .load = 1.0F}}}});
    const std::vector<float> high = heard({{{{.volume = 1.0F, .rpm = 7200.0F, .load = 1.0F}}}});
    // Four cylinders fire twice a turn.
    EXPECT_GT(levelOf(low, 96, 104), 5.0 * levelOf(low, 236, 244));
    EXPECT_GT(levelOf(high, 236, 244), 5.0 * levelOf(high, 96, 104));
    EXPECT_GT(levelOf(high, 236, 244), 0.05);
}

TEST(Sound, TyresSquealOnAsphaltAndHissOnIce) {
    const auto slideOn = [](Surface surface, float skid) {
        return heard({{{{.volume = 1.0F, .skid = skid, .contact = 1.0F, .speed = 5.0F, .surface = surface}}}});
    };
    const double squeal = levelOf(slideOn(Surface::Asphalt, 1.0F), 980, 1180);
    EXPECT_GT(squeal, 10.0 * levelOf(slideOn(Surface::Asphalt, 0.0F), 980, 1180));
    EXPECT_GT(squeal, 2.0 * levelOf(slideOn(Surface::Dirt, 1.0F), 980, 1180));
    EXPECT_GT(levelOf(slideOn(Surface::Ice, 1.0F), 4200, 4400),
              3.0 * levelOf(slideOn(Surface::Dirt, 1.0F), 4200, 4400));
}

TEST(Sound, EachLooseSurfaceIsTheLoudestAtAPitchOfItsOwn) {
    const std::array<std::pair<Surface, int>, 4> pitches = {
        {{Surface::Grass, 120}, {Surface::Snow, 600}, {Surface::Gravel, 1400}, {Surface::Sand, 3400}}};
    const auto slideOn = [](Surface surface, int hertz) {
        return levelOf(heard({{{{.volume = 1.0F, .skid = 0.5F, .contact = 1.0F, .surface = surface}}}}), hertz,
                       hertz + 200);
    };
    for (const auto& [surface, hertz] : pitches) {
        for (const std::pair<Surface, int>& other : pitches) {
            if (other.first != surface) {
                EXPECT_GT(slideOn(surface, hertz), slideOn(other.first, hertz))
                    << nameOf(surface) << " and " << nameOf(other.first);
            }
        }
    }
}

TEST(Sound, AKerbDrumsFasterWithSpeed) {
    const auto rollAt = [](float speed, float kerb) {
        return heard({{{{.volume = 1.0F, .contact = 1.0F, .speed = speed, .kerb = kerb}}}});
    };
    EXPECT_GT(levelOf(rollAt(30.0F, 0.5F), 48, 260), 4.0 * levelOf(rollAt(30.0F, 0.0F), 48, 260));
    EXPECT_GT(levelOf(rollAt(60.0F, 0.5F), 100, 124), 2.0 * levelOf(rollAt(40.0F, 0.5F), 100, 124));

    Game game(roadFrom("ground: flat\ntheme: bare\nkerbs: both\nclosed: no\n0 0\n0 500\n"), {.countdown = false});
    EXPECT_EQ(game.takeSound().cars[0].kerb, 0.0F);
    EXPECT_TRUE(
        play(game, 10.0, {{{.throttle = 0.4, .steer = 0.1}}}, [&] { return game.takeSound().cars[0].kerb > 0.0F; }));
}

TEST(Sound, HittingAWallThudsAndThenFallsSilent) {
    Game game(roadFrom("closed: no\nwalls: both\n0 0\n0 500\n"), {.countdown = false});
    Soundscape knock;
    play(game, 2.0, {{{.throttle = 1.0}}});
    EXPECT_EQ(game.takeSound().impact, 0.0F);
    ASSERT_TRUE(play(game, 5.0, {{{.throttle = 1.0, .steer = 1.0}}}, [&] {
        knock.impact = game.takeSound().impact;
        return knock.impact > 0.3F;
    }));
    EXPECT_GT(levelOf(heard(knock, false), 60, 140), 0.02);
    EXPECT_LT(levelOf(heard(knock), 60, 140), 0.2 * levelOf(heard(knock, false), 60, 140));
    EXPECT_LT(levelOf(heard({}), 60, 140), 1e-6);
}

} // namespace
} // namespace camber::test
