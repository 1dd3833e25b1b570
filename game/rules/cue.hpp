// What a hook is given: where and why it is running, a read-only Arena, and a command buffer. In a hit it
// also gets the Assault, and on a shot the shot. It gets nothing else, and keeps nothing.
#pragma once

#include "game/rules/arena.hpp"
#include "game/rules/commands.hpp"

#include <optional>

namespace carom {

struct Assault;

// A shot as its hooks see it, and their answers to a hit.
struct ShotCue {
    Flight& flight;
    Shot& shot;
    Offset normal; // of the face struck
    Surface surface = Surface::steer;
    RuneId running; // the rune whose hook this is, if any

    // The last reflection wins; else any pierce keeps the shot; else it is consumed.
    std::optional<Ray> reflection;
    bool pierces = false;

    // A creature that turns the shot may send copies along these too, and scale the damage of all.
    InlineVector<Offset, 12> copies;
    std::optional<Modifier> scaling;
};

struct Cue {
    const Arena& arena;
    Commands& commands;
    HookPoint point = HookPoint::on_hit;
    Source source; // of whatever the hook does; its owner is `self`
    Entity other;
    Tile tile;
    Offset direction{1, 0};
    int tier = 1;
    Delivery delivery = Delivery::burst; // of damage that the hook deals
    SignalId signal;
    Assault* assault = nullptr;
    ShotCue* shot = nullptr;

    [[nodiscard]] Entity self() const { return source.owner; }
    void command(const Command& command) const { commands.add(source, command); }
};

} // namespace carom
