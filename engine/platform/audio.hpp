// Plays synthesised effects and one loop of music. Without a device, every call quietly does nothing.
#pragma once

#include "engine/media/synthesiser.hpp"
#include "engine/platform/handle.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace carom::platform {

using SoundLibrary = std::map<std::string, media::Sound, std::less<>>;

struct Playback {
    int semitones = 0;
    float gain = 1; // 0..1
    float pan = 0;  // -1 is left, 1 is right
};

class Audio {
public:
    enum class Output : std::uint8_t { device, silent };

    // Only one Audio may have the device at a time.
    explicit Audio(Output output);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio(Audio&&) = delete;
    Audio& operator=(const Audio&) = delete;
    Audio& operator=(Audio&&) = delete;

    [[nodiscard]] bool audible() const { return audible_; }

    // Replaces every sound. Music that was playing starts again from its new description.
    void load(SoundLibrary effects, SoundLibrary music);
    // Each is 0..1.
    void set_volumes(float effects, float music);
    // Returns whether it started: not if the name is unknown or every channel is busy.
    bool play(std::string_view name, Playback playback = {});
    // Fades over to this loop, unless it is already playing. An unknown or empty name fades to silence.
    void play_music(std::string_view name);

private:
    struct Recording {
        std::vector<std::int16_t> samples;
        detail::Handle<Mix_Chunk> chunk;
    };

    static Recording record(const media::Sound& sound, int semitones);

    std::optional<Subsystem> subsystem_;
    bool audible_ = false;
    SoundLibrary sounds_;
    SoundLibrary loops_;
    std::map<std::pair<std::string, int>, Recording> effects_;
    // One loop fades out on its channel while the next fades in on the other.
    std::array<std::optional<Recording>, 2> music_;
    int music_channel_ = 0;
    std::string music_name_;
    float effects_volume_ = 1;
    float music_volume_ = 1;
};

} // namespace carom::platform
