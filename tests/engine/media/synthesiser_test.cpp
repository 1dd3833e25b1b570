#include "engine/media/synthesiser.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace carom::media {
namespace {

Tune tune_of(std::string_view text) {
    std::string_view bad_word;
    const std::optional<Tune> tune = parse_tune(text, bad_word);
    REQUIRE(tune);
    return *tune;
}

int rising_crossings(const std::vector<float>& samples) {
    int count = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        count += static_cast<int>(samples[index - 1] < 0 && samples[index] >= 0);
    }
    return count;
}

float peak_between(const std::vector<float>& samples, double from_seconds, double to_seconds) {
    float peak = 0;
    for (auto index = static_cast<std::size_t>(from_seconds * sample_rate);
         index < static_cast<std::size_t>(to_seconds * sample_rate); ++index) {
        peak = std::max(peak, std::abs(samples.at(index)));
    }
    return peak;
}

TEST_CASE("a tune reads notes, chords, holds and rests in any case and spacing") {
    const Tune tune = tune_of("  A4 - |\r\n. c4+Eb4 -\tf#2 ");
    CHECK(tune.steps == 6);
    CHECK(tune.notes == std::vector<Note>{{0, 2, 69}, {3, 2, 60}, {3, 2, 63}, {5, 1, 42}});
}

TEST_CASE("a tune names the word that is not a note") {
    for (const std::string_view word : {"h4", "c", "c9", "c##4", "c4++e4", "4"}) {
        std::string_view bad_word;
        CHECK_FALSE(parse_tune(word, bad_word));
        CHECK(bad_word == word);
    }
}

TEST_CASE("the A above middle C sounds at 440 Hz, and twelve semitones double it") {
    const Sound sound{.voices = {{.tune = tune_of("a4"), .release = 0}}, .step = 1};
    CHECK(std::abs(rising_crossings(synthesise(sound)) - 440) <= 1);
    CHECK(std::abs(rising_crossings(synthesise(sound, 12)) - 880) <= 1);
}

TEST_CASE("every wave is audible, stays in range however loud, and starts and ends without a click") {
    for (const Wave wave : {Wave::sine, Wave::triangle, Wave::square, Wave::saw, Wave::bell, Wave::noise}) {
        const std::vector<float> samples =
            synthesise({.voices = {{.wave = wave, .tune = tune_of("c4+e4+g4+c5"), .volume = 1}}});
        CHECK(peak_between(samples, 0, 0.1) > 0.5F);
        CHECK(peak_between(samples, 0, 0.1) < 1);
        CHECK(std::abs(samples.front()) < 0.01F);
        CHECK(std::abs(samples.back()) < 0.01F);
    }
}

TEST_CASE("a loop keeps its length, repeats its short voices and wraps its tail to the start") {
    const Voice late{.tune = tune_of(". . . a4"), .release = 0.1F};
    const std::vector<float> tail = synthesise({.voices = {late}, .loops = true});
    CHECK(tail.size() == sample_rate * 4 / 10);
    CHECK(peak_between(tail, 0, 0.05) > 0.1F);
    CHECK(peak_between(tail, 0.2, 0.29) == 0);

    const Voice pulse{.tune = tune_of("a4 ."), .release = 0};
    CHECK(peak_between(synthesise({.voices = {late, pulse}, .loops = true}), 0.2, 0.29) > 0.1F);
}

TEST_CASE("an echo comes back later and quieter") {
    const std::vector<float> samples =
        synthesise({.voices = {{.tune = tune_of("a4")}}, .echo = 0.5F, .echo_delay = 0.3F});
    CHECK(peak_between(samples, 0.2, 0.29) == 0);
    CHECK(peak_between(samples, 0.3, 0.4) > 0.1F);
    CHECK(peak_between(samples, 0.3, 0.4) < peak_between(samples, 0, 0.1));
}

} // namespace
} // namespace carom::media
