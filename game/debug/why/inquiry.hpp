// What the parts of one answer share: the chronicle, and the worlds of the moments that they have looked at.
#pragma once

#include "game/debug/debug_state.hpp"

namespace carom::debug {

// A straight stretch of a shot's flight, which begins where it was loosed or turned.
struct Leg {
    const Occurrence* start = nullptr;
    Entity owner;    // whoever fired it or last turned it
    CreatureId kind; // the owner's
    SideId side;
    int multiplier = 1;
    Entity master; // whom it works for
    // Those of the shot and of its turner that ran there. A trace does not say which shot a hook ran for, so
    // they are matched by step, hook point and owner.
    std::vector<const Dated<HookTrace>*> hooks;
};

class Inquiry {
public:
    explicit Inquiry(const DebugState& state) : state_(&state) {}

    [[nodiscard]] const DebugState& state() const { return *state_; }
    [[nodiscard]] const Chronicle& chronicle() const { return state_->chronicle; }
    [[nodiscard]] const Content& content() const { return state_->content(); }

    const ecs::World& world_at(Moment moment);
    // None if it is no creature then.
    CreatureId kind_at(Moment moment, Entity entity);

    // As far as the leg that `last` begins. A copy of a shot has the legs of its original first.
    std::vector<Leg> legs_until(const Occurrence& last);
    // The kinds whose runes a shot may have after these legs.
    [[nodiscard]] std::vector<CreatureId> bearers_of(std::span<const Leg> legs) const;

    // " (a law of the marshal kit)", or nothing.
    std::string givers_note(Moment moment, OriginId origin, std::span<const CreatureId> bearers);
    // "law:stagger ran push on_dealt (a law of the trickster kit)".
    std::string hook_line(const HookTrace& hook, Moment moment, std::vector<CreatureId> bearers = {});

private:
    const DebugState* state_;
    std::map<Moment, ecs::World> worlds_;
};

// The details that `why` puts under an event of that kind.
void add_steps(Inquiry& inquiry, const Dated<AssaultTrace>& assault, Cause& hit);
void add_turn(Inquiry& inquiry, const Occurrence& turn, Cause& cause);

// What happened, as a sentence.
std::string sentence_of(Inquiry& inquiry, const Occurrence& occurrence);

} // namespace carom::debug
