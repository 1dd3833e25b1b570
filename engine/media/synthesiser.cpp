#include "engine/media/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

namespace carom::media {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float sample_seconds = 1.0F / sample_rate;
constexpr float vibrato_hertz = 5.5F;
constexpr int echoes = 4;

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

// Removes and returns the text before the first of `separators`.
std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
}

std::optional<int> parse_key(std::string_view word) {
    constexpr std::string_view lower_scale = "c d ef g a b";
    constexpr std::string_view upper_scale = "C D EF G A B";
    if (word.size() < 2 || word.back() < '0' || word.back() > '8') {
        return std::nullopt;
    }
    const std::size_t letter = std::min(lower_scale.find(word.front()), upper_scale.find(word.front()));
    const std::string_view accidental = word.substr(1, word.size() - 2);
    if (letter == std::string_view::npos || !(accidental.empty() || accidental == "#" || accidental == "b")) {
        return std::nullopt;
    }
    const int shift = static_cast<int>(accidental == "#") - static_cast<int>(accidental == "b");
    return ((word.back() - '0' + 1) * 12) + static_cast<int>(letter) + shift;
}

bool add_step(Tune& tune, std::string_view word) {
    if (word == "-") {
        for (Note& note : tune.notes) {
            note.length += static_cast<int>(note.start + note.length == tune.steps);
        }
    } else if (word != ".") {
        while (!word.empty()) {
            const std::optional<int> key = parse_key(take_until(word, "+"));
            if (!key) {
                return false;
            }
            tune.notes.push_back({.start = tune.steps, .key = *key});
        }
    }
    ++tune.steps;
    return true;
}

// A fixed value in -1..1 for each whole number.
float scatter(std::uint32_t index) {
    index = (index ^ (index >> 15U)) * 0x2c1b3c6dU;
    index = (index ^ (index >> 12U)) * 0x297a2d39U;
    return (static_cast<float>(index >> 16U) / 32768) - 1;
}

float sine_of(double cycles) {
    return std::sin(full_turn * static_cast<float>(cycles - std::floor(cycles)));
}

float oscillate(Wave wave, double cycles) {
    const auto phase = static_cast<float>(cycles - std::floor(cycles));
    switch (wave) {
    case Wave::sine:
        return sine_of(cycles);
    case Wave::triangle:
        return (4 * std::abs(phase - 0.5F)) - 1;
    case Wave::square:
        // Sloped sides keep the harsh overtones down.
        return 0.6F * std::clamp(5 * sine_of(cycles), -1.0F, 1.0F);
    case Wave::saw:
        return 0.7F * (std::min(phase / 0.94F, (1 - phase) / 0.06F) * 2 - 1);
    case Wave::bell:
        return (0.7F * sine_of(cycles)) + (0.2F * sine_of(cycles * 2.76)) + (0.1F * sine_of(cycles * 5.4));
    case Wave::noise:
        break;
    }
    // Noise that changes at the note's pitch, so low notes rumble and high notes hiss.
    const double position = cycles * 4;
    const auto index = static_cast<std::uint32_t>(position);
    return std::lerp(scatter(index), scatter(index + 1), static_cast<float>(position - index));
}

std::vector<float> render_note(const Voice& voice, int key, float held) {
    constexpr std::size_t retune_interval = 32;
    constexpr float shortest_ramp = 0.001F;
    const float duration = held + voice.release;
    const float fall = voice.decay > 0 ? std::exp(-sample_seconds / voice.decay) : 1;
    std::vector<float> samples(samples_in(duration));
    double cycles = 0;
    float hertz = 0;
    float level = voice.volume;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float time = static_cast<float>(index) * sample_seconds;
        if (index % retune_interval == 0) {
            const float bend =
                (voice.slide * time / duration) + (voice.vibrato * sine_of(time * vibrato_hertz));
            hertz = 440 * std::exp2((static_cast<float>(key - 69) + bend) / 12);
        }
        const float swell = std::min(1.0F, time / std::max(voice.attack, shortest_ramp));
        const float fade = std::min(1.0F, (duration - time) / std::max(voice.release, shortest_ramp));
        samples[index] = oscillate(voice.wave, cycles) * level * swell * fade * fade;
        cycles += hertz * sample_seconds;
        level *= fall;
    }
    return samples;
}

// Adds `part` from `start` on. A loop wraps round; anything else grows to fit.
void overlay(std::vector<float>& track, const std::vector<float>& part, std::size_t start, float gain,
             bool wraps) {
    if (!wraps) {
        track.resize(std::max(track.size(), start + part.size()));
    }
    if (track.empty()) {
        return;
    }
    std::size_t position = start % track.size();
    for (const float sample : part) {
        track[position] += sample * gain;
        position = position + 1 == track.size() ? 0 : position + 1;
    }
}

void add_voice(std::vector<float>& track, const Sound& sound, const Voice& voice, int semitones) {
    std::map<std::pair<int, int>, std::vector<float>> rendered;
    const int end = sound.loops ? sound.steps() : voice.tune.steps;
    for (const Note note : voice.tune.notes) {
        std::vector<float>& samples = rendered[{note.key, note.length}];
        if (samples.empty()) {
            samples = render_note(voice, note.key + semitones, static_cast<float>(note.length) * sound.step);
        }
        for (int start = note.start; start < end; start += voice.tune.steps) {
            overlay(track, samples, samples_in(static_cast<float>(start) * sound.step), 1, sound.loops);
        }
    }
}

} // namespace

std::optional<Tune> parse_tune(std::string_view text, std::string_view& bad_word) {
    Tune tune;
    while (!text.empty()) {
        const std::string_view word = take_until(text, " \t\r\n|");
        if (!word.empty() && !add_step(tune, word)) {
            bad_word = word;
            return std::nullopt;
        }
    }
    return tune;
}

int Sound::steps() const {
    int longest = 0;
    for (const Voice& voice : voices) {
        longest = std::max(longest, voice.tune.steps);
    }
    return longest;
}

std::vector<float> synthesise(const Sound& sound, int semitones) {
    std::vector<float> dry(samples_in(static_cast<float>(sound.steps()) * sound.step));
    for (const Voice& voice : sound.voices) {
        add_voice(dry, sound, voice, semitones);
    }
    std::vector<float> track = dry;
    float gain = sound.echo;
    for (int echo = 1; echo <= echoes && gain > 0; ++echo) {
        overlay(track, dry, samples_in(sound.echo_delay * static_cast<float>(echo)), gain, sound.loops);
        gain *= sound.echo;
    }
    for (float& sample : track) {
        // Loud passages are squeezed rather than clipped.
        sample /= std::sqrt(1 + (sample * sample));
    }
    return track;
}

} // namespace carom::media
