// What hooks work on. Every hook may be given the Occasion. It asks for the rest by the types of its
// parameters: see game/hooks/subjects.hpp. A hook keeps nothing, and changes the world only through these and
// commands.
#pragma once

#include "game/rules/arena.hpp"
#include "game/rules/commands.hpp"
#include "game/rules/damage.hpp"

#include <optional>

namespace carom {

struct Assault;

// Where and why a hook is running.
struct Occasion {
    const Arena& arena;
    Commands& commands;
    HookPoint point = HookPoint::on_hit;
    Source source; // of whatever the hook does; its master is `self`
    Tile tile;
    Entity other;
    Offset direction{1, 0};
    int tier = 1;
    Delivery delivery = Delivery::burst; // of damage that the hook deals
    bool of_a_shot = false;              // the hook is a shot's own: its weapon's, a law's or a rune's
    Entity here; // who was on the tile as the hook began, if an earlier effect may have moved it

    [[nodiscard]] Entity self() const { return source.master(); }
    void command(const Command& command) const { commands.add(source, command); }
    // Adds a modifier whose reason is this hook's source.
    void modify(Damage& damage, Fixed value, Operation operation, DamageKindId kind = {}) const {
        if (!add_modifier(damage, {value, operation, kind, source.origin})) {
            commands.passed = event::Limit::modifiers;
        }
    }
};

// A shot, at any point of its life.
struct FlyingShot {
    FlyingShot(Flight& its_flight, Shot& its_shot) : flight(its_flight), shot(its_shot) {}

    Flight& flight;
    Shot& shot;
    RuneId running; // the rune whose hook this is, if any
};

// A shot that has met a wall or a body, and the hooks' answers. The last reflection wins; else any pierce
// keeps the shot; else it is consumed.
struct Impact : FlyingShot {
    using FlyingShot::FlyingShot;

    Offset normal; // of the face struck
    Surface surface = Surface::steer;
    std::optional<Ray> reflection;
    bool pierces = false;
};

// A shot in the tile of a creature that may turn it. The creature may also send copies of it along other
// courses, and scale the damage of them all.
struct Turning : Impact {
    using Impact::Impact;

    InlineVector<Offset, 12> copies;
    std::optional<Modifier> scaling;
};

// All that the rules have to offer at one hook point. Only the dispatch sees it whole.
struct Cue : Occasion {
    SignalId signal;
    Assault* assault = nullptr;
    Turning* shot = nullptr;
    const command::RunEffect* waited = nullptr; // the hit and the shot are over, and this is what is left
};

// The damage that was just dealt or, before that is known, that the attack carries. Zero outside an attack.
Fixed hit_size(const Cue& cue);
// How many shots a new one would descend from.
std::uint8_t next_generation(const Cue& cue);

} // namespace carom
