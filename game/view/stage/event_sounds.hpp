// Decides what each event sounds like.
#pragma once

#include "game/view/stage/frame.hpp"

#include <map>
#include <optional>
#include <string_view>

namespace carom::platform {
class Audio;
}

namespace carom::view::detail {

struct SoundCue {
    std::string_view name;
    int semitones = 0;

    friend auto operator<=>(const SoundCue&, const SoundCue&) = default;
};

// Each bounce of a shot, or each turner that counts, is a step higher than the last, up a pentatonic scale.
std::optional<SoundCue> sound_of(const RoomFacts& room, const Event& event);

class EventSounds {
public:
    explicit EventSounds(platform::Audio& audio) : audio_(&audio) {}

    // The same sound many times at once would only be louder, so it plays once. `pan` is -1 to 1.
    void play(SoundCue cue, float pan);
    void advance(float seconds);

private:
    platform::Audio* audio_;
    std::map<SoundCue, float> seconds_until_free_;
};

} // namespace carom::view::detail
