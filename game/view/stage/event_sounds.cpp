#include "game/view/stage/event_sounds.hpp"

#include "engine/platform/audio.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr float seconds_between_repeats = 0.06F;

int pitch_of_bounce(int bounces) {
    constexpr std::array scale{0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24};
    return scale[std::clamp(bounces - 1, 0, static_cast<int>(scale.size()) - 1)];
}

// An empty name is silence.
struct Listener {
    const Content& content;
    Entity hero;

    [[nodiscard]] bool ours(SideId side) const { return is_ours(content, side); }

    SoundCue operator()(const event::Moved& moved) const {
        if (moved.motion == Motion::walk) {
            return {moved.who.creature == content.hero ? "step" : ""};
        }
        return {moved.motion == Motion::push ? "throw" : "teleport"};
    }
    SoundCue operator()(const event::Reflected& reflected) const {
        if (reflected.surface == Surface::steer) {
            return {};
        }
        if (reflected.multiplier > 1) {
            const bool turner = reflected.surface == Surface::spirit || reflected.surface == Surface::mirror;
            return {turner && ours(reflected.side) ? "carom" : "bounce",
                    pitch_of_bounce(reflected.multiplier - 1)};
        }
        return {reflected.surface == Surface::spirit && ours(reflected.side) ? "carom" : "bounce",
                pitch_of_bounce(reflected.bounces)};
    }
    SoundCue operator()(const event::Wounded& wounded) const {
        if (wounded.wound.hull == Fixed()) {
            return {"shield"};
        }
        if (wounded.who.creature == content.hero || wounded.who.creature == content.lantern) {
            return {"hurt"};
        }
        return {wounded.delivery == Delivery::status ? "fizzle" : "hit"};
    }
    SoundCue operator()(const event::Animated& animated) const {
        if (animated.animation == Animation::shockwave) {
            return {"explosion", -5};
        }
        return {animated.animation == Animation::explosion ? "explosion" : ""};
    }
    SoundCue operator()(const event::Spawned& spawned) const {
        const CreatureDef& kind = content[spawned.who.creature];
        if (kind.boss) {
            return {"boss"};
        }
        return {ours(spawned.who.side) && kind.role != Role::pane ? "summon" : ""};
    }
    SoundCue operator()(const event::Killed& killed) const {
        return {content[killed.who.creature].boss ? "boss_falls" : "kill"};
    }
    SoundCue operator()(const event::Smashed& smashed) const {
        return smashed.by == hero ? SoundCue{"adjust", -5} : SoundCue{"smash"};
    }
    SoundCue operator()(const event::Adjusted& /*event*/) const { return {"adjust"}; }
    SoundCue operator()(const event::WoundUp& wound_up) const {
        return {ours(wound_up.who.side) ? "" : "wind_up"};
    }
    SoundCue operator()(const event::Fired& fired) const {
        return {ours(fired.source.side) ? "shoot" : "shoot_hostile"};
    }
    SoundCue operator()(const event::Expired& expired) const {
        return {expired.reason == Expiry::consumed ? "fizzle" : ""};
    }
    SoundCue operator()(const event::Healed& healed) const {
        return {healed.hull > Fixed() && ours(healed.who.side) ? "heal" : ""};
    }
    SoundCue operator()(const event::Granted& granted) const {
        return {granted.resource == Resource::coin ? "coin" : ""};
    }
    SoundCue operator()(const event::ArenaEnded& ended) const { return {ended.won ? "victory" : "defeat"}; }
    SoundCue operator()(const event::Vanished& /*event*/) const { return {"recall"}; }
    SoundCue operator()(const event::Polymorphed& changed) const {
        return content[changed.who.creature].boss ? SoundCue{"boss"} : SoundCue{"teleport", -7};
    }
    SoundCue operator()(const event::Progressed& progressed) const {
        return {progressed.spoiled ? "refuse" : "confirm"};
    }
    SoundCue operator()(const event::Walled& /*event*/) const { return {"explosion", -9}; }
    SoundCue operator()(const event::Swung& /*event*/) const { return {"throw", -5}; }
    SoundCue operator()(const event::Zapped& /*event*/) const { return {"zap"}; }
    SoundCue operator()(const event::Thrown& /*event*/) const { return {"throw"}; }
    SoundCue operator()(const event::Blocked& /*event*/) const { return {"blocked"}; }
    SoundCue operator()(const event::Afflicted& /*event*/) const { return {"status"}; }
    SoundCue operator()(const event::Sprung& /*event*/) const { return {"trap"}; }
    SoundCue operator()(const event::WaveArrived& /*event*/) const { return {"wave"}; }
    SoundCue operator()(const event::LevelledUp& /*event*/) const { return {"crate"}; }

    template <class Unheard>
    SoundCue operator()(const Unheard& /*event*/) const {
        return {};
    }
};

} // namespace

std::optional<SoundCue> sound_of(const RoomFacts& room, const Event& event) {
    const SoundCue cue = std::visit(Listener{*room.content, room.hero}, event.what);
    return cue.name.empty() ? std::nullopt : std::optional(cue);
}

void EventSounds::play(SoundCue cue, float pan) {
    if (seconds_until_free_.emplace(cue, seconds_between_repeats).second) {
        audio_->play(cue.name, {.semitones = cue.semitones, .pan = pan});
    }
}

void EventSounds::advance(float seconds) {
    for (auto& [cue, left] : seconds_until_free_) {
        left -= seconds;
    }
    std::erase_if(seconds_until_free_, [](const auto& entry) { return entry.second <= 0; });
}

} // namespace carom::view::detail
