// The creatures in view, and the brief movements that carry each from one tick's state to the next.
#pragma once

#include "game/model/events.hpp"
#include "game/view/stage/frame.hpp"

#include <map>

namespace carom::view::detail {

class DelayedEvents;
class Lighting;

// One creature as this frame shows it.
struct DrawnCreature {
    Actor who;
    Vec2 at; // in art space
    float lift = 0;
    Direction facing = Direction::e;
    bool west = false;
    bool hidden = false;
    Fixed hull;
    Fixed shield;
    // Each runs from 1 down to 0.
    float flash = 0;
    float shimmer = 0;
    float forming = 0;
};

class CreatureAnimations {
public:
    void slide(const event::Moved& moved);
    // A quick lean out and back, of a blow, a recoil or a flinch.
    void lunge(Entity creature, Vec2 by);
    void flash(Entity creature);
    void shimmer(Entity creature);
    void form(Entity creature);

    // A smashed pane leaves the world before it is seen to break, so its setting is noted beforehand.
    void note_panes(const ecs::World& world);
    void note_pane(Entity pane, Direction facing) { pane_settings_[pane] = facing; }

    void advance(float seconds);
    [[nodiscard]] bool moving() const { return !gestures_.empty(); }

    // From the back of the room to the front.
    [[nodiscard]] std::vector<DrawnCreature> figures(const Frame& frame, const DelayedEvents& delayed) const;

private:
    // The shares still to play run from 1 down to 0.
    struct Gestures {
        Vec2 slide_from; // relative to its tile
        bool hops = false;
        Vec2 lunge_by;
        float slide = 0;
        float lunge = 0;
        float flash = 0;
        float shimmer = 0;
        float forming = 0;
    };

    [[nodiscard]] DrawnCreature pose(const Frame& frame, const Actor& who,
                                     const DelayedEvents& delayed) const;

    std::map<Entity, Gestures> gestures_;
    std::map<Entity, Direction> pane_settings_;
};

void light_figures(const Frame& frame, std::span<const DrawnCreature> figures, Lighting& lighting);
void draw_figures(const Frame& frame, std::span<const DrawnCreature> figures, const Lighting& lighting);

} // namespace carom::view::detail
