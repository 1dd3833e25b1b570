// Decides what each event looks like, and keeps everything that is still playing.
#pragma once

#include "engine/core/random.hpp"
#include "game/view/stage/creature_animations.hpp"
#include "game/view/stage/decorations.hpp"

namespace carom::view::detail {

// Where an event happened, if anywhere.
std::optional<Tile> place_of(const Event& event);

struct Animations {
    CreatureAnimations creatures;
    ShotTrails trails;
    Decorations decorations;
    float shake = 0;  // in art pixels
    float freeze = 0; // seconds for which the turn should stand still; below zero, how long ago it last did
    Random random;    // the view's own stream

    void advance(float seconds);
    [[nodiscard]] bool moving() const { return creatures.moving() || !decorations.empty() || shake > 0; }
};

class EventAnimator {
public:
    EventAnimator(Animations& animations, const RoomFacts& room, const Sprites& sprites, StageColours colours)
        : animations_(animations), room_(room), content_(*room.content), sprites_(sprites),
          colours_(colours) {}

    void perform(const Event& event);
    void introduce(const Actor& boss, std::string deed = "enters");

private:
    static constexpr Colour smoke{120, 112, 128, 170};

    void on(const event::Moved& moved);
    void on(const event::Spawned& spawned);
    void on(const event::Vanished& vanished);
    void on(const event::Polymorphed& changed);
    void on(const event::Swung& swung);
    void on(const event::Zapped& zapped);
    void on(const event::Thrown& thrown);
    void on(const event::Fired& fired);
    void on(const event::Reflected& reflected);
    void on(const event::Expired& expired);
    void on(const event::Wounded& wounded);
    void on(const event::Blocked& blocked);
    void on(const event::Healed& healed);
    void on(const event::Afflicted& afflicted);
    void on(const event::Killed& killed);
    void on(const event::Granted& granted);
    void on(const event::Sprung& sprung);
    void on(const event::Animated& animated);
    void on(const event::Adjusted& adjusted);
    void on(const event::Smashed& smashed);
    void on(const event::Walled& walled);
    void on(const event::Progressed& progressed);
    template <class Unseen>
    void on(const Unseen& /*event*/) {}

    void celebrate_return(const event::Reflected& reflected);
    void count_up(const event::Reflected& reflected);
    void fell(const Actor& boss);
    void sparks(Vec2 at, int count, float reach, Colour colour, Vec2 drift = {});
    void puffs(Vec2 at, int count, float reach, Colour colour);
    void fade_out(const Actor& who, Vec2 at, Colour colour);
    void jolt(float strength);
    Vec2 scatter(float reach);
    [[nodiscard]] Colour colour_of(SideId side) const;

    Animations& animations_;
    RoomFacts room_;
    const Content& content_;
    const Sprites& sprites_;
    StageColours colours_;
};

} // namespace carom::view::detail
