// Turns a plain description of a sound into samples. One description serves both effects and
// music: some voices, each playing notes on a shared grid of steps. The same description always
// gives the same samples.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace carom::media {

inline constexpr int sample_rate = 44100;

enum class Wave : std::uint8_t { sine, triangle, square, saw, bell, noise };

struct Note {
    int start = 0;  // in steps
    int length = 1; // in steps
    int key = 69;   // in semitones; 69 is the A at 440 Hz

    friend bool operator==(Note, Note) = default;
};

struct Tune {
    std::vector<Note> notes;
    int steps = 0;
};

// Reads one word a step: a note (`c4`, `f#3`, `bb2`), a chord (`c4+e4`), `-` to hold the last or `.`
// to rest. Bar lines (`|`) are skipped. On failure `bad_word` is the word that made no sense.
[[nodiscard]] std::optional<Tune> parse_tune(std::string_view text, std::string_view& bad_word);

struct Voice {
    Wave wave = Wave::sine;
    Tune tune;
    float volume = 0.5F;
    float attack = 0.004F; // seconds for a note to swell
    float decay = 0;       // seconds for it to fall to a third; 0 sustains
    float release = 0.05F; // seconds that it lingers after its last step
    float slide = 0;       // semitones that it bends by its end
    float vibrato = 0;     // semitones that it wavers
};

struct Sound {
    std::vector<Voice> voices;
    float step = 0.1F;       // seconds
    float echo = 0;          // how much of the sound comes back, below 1
    float echo_delay = 0.1F; // seconds
    // A loop lasts as long as its longest voice. Shorter voices repeat, and tails wrap to the start.
    bool loops = false;

    // The length of the longest voice, without its tail.
    [[nodiscard]] int steps() const;
};

// Mono samples within -1..1 at `sample_rate`, with every note raised by `semitones`.
[[nodiscard]] std::vector<float> synthesise(const Sound& sound, int semitones = 0);

} // namespace carom::media
