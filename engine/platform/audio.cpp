#include "engine/platform/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::platform {
namespace {

constexpr int speakers = 2;
constexpr int buffer_samples = 1024;
constexpr int music_channels = 2;
constexpr int effect_channels = 22;
constexpr int effect_group = 1;
constexpr int fade_milliseconds = 1200;

int mixer_volume(float volume) {
    return static_cast<int>(std::lround(std::clamp(volume, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

Uint8 speaker_level(float nearness) {
    return static_cast<Uint8>(std::clamp(1 + nearness, 0.0F, 1.0F) * 255);
}

} // namespace

Audio::Audio(Output output) {
    if (output == Output::silent) {
        return;
    }
    // No change of format is allowed, so SDL converts our samples to whatever the device wants.
    audible_ =
        subsystem_.emplace(SDL_INIT_AUDIO).started() &&
        Mix_OpenAudioDevice(media::sample_rate, AUDIO_S16SYS, speakers, buffer_samples, nullptr, 0) == 0;
    if (audible_) {
        Mix_AllocateChannels(music_channels + effect_channels);
        Mix_GroupChannels(music_channels, music_channels + effect_channels - 1, effect_group);
    }
}

Audio::~Audio() {
    effects_.clear();
    music_ = {};
    if (audible_) {
        Mix_CloseAudio();
    }
}

Audio::Recording Audio::record(const media::Sound& sound, int semitones) {
    const std::vector<float> mono = media::synthesise(sound, semitones);
    Recording recording;
    recording.samples.resize(mono.size() * speakers);
    for (std::size_t index = 0; index < recording.samples.size(); ++index) {
        recording.samples[index] =
            static_cast<std::int16_t>(mono[index / speakers] * std::numeric_limits<std::int16_t>::max());
    }
    const auto bytes = static_cast<Uint32>(recording.samples.size() * sizeof(std::int16_t));
    void* memory = recording.samples.data();
    recording.chunk.reset(Mix_QuickLoad_RAW(static_cast<Uint8*>(memory), bytes));
    return recording;
}

void Audio::load(SoundLibrary effects, SoundLibrary music) {
    sounds_ = std::move(effects);
    loops_ = std::move(music);
    effects_.clear();
    play_music(std::exchange(music_name_, {}));
}

void Audio::set_volumes(float effects, float music) {
    effects_volume_ = effects;
    music_volume_ = music;
    // A fade owns its channel's volume, so the setting goes on the recording instead.
    for (const std::optional<Recording>& loop : music_) {
        if (loop) {
            Mix_VolumeChunk(loop->chunk.get(), mixer_volume(music));
        }
    }
}

bool Audio::play(std::string_view name, Playback playback) {
    const auto sound = sounds_.find(name);
    const int channel = audible_ ? Mix_GroupAvailable(effect_group) : -1;
    if (channel < 0 || sound == sounds_.end()) {
        return false;
    }
    Recording& recording = effects_[{sound->first, playback.semitones}];
    if (!recording.chunk) {
        recording = record(sound->second, playback.semitones);
    }
    Mix_Volume(channel, mixer_volume(effects_volume_ * playback.gain));
    Mix_SetPanning(channel, speaker_level(-playback.pan), speaker_level(playback.pan));
    return Mix_PlayChannel(channel, recording.chunk.get(), 0) >= 0;
}

void Audio::play_music(std::string_view name) {
    if (!audible_ || name == music_name_) {
        return;
    }
    music_name_ = name;
    Mix_FadeOutChannel(music_channel_, fade_milliseconds);
    music_channel_ = (music_channel_ + 1) % music_channels;
    std::optional<Recording>& loop = music_.at(static_cast<std::size_t>(music_channel_));
    loop.reset();
    if (const auto sound = loops_.find(name); sound != loops_.end()) {
        Mix_Chunk* chunk = loop.emplace(record(sound->second, 0)).chunk.get();
        Mix_VolumeChunk(chunk, mixer_volume(music_volume_));
        Mix_Volume(music_channel_, MIX_MAX_VOLUME);
        Mix_FadeInChannel(music_channel_, chunk, -1, fade_milliseconds);
    }
}

} // namespace carom::platform
