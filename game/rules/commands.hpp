// The command buffer: the only way in which a hook changes the world.
//
// Commands are carried out in the order they were added, after the root Assault or hook that began them.
// Those added while one is being carried out belong to the next wave, and the number of waves is capped.
#pragma once

#include "game/model/delayed.hpp"
#include "game/model/trace.hpp"
#include "game/rules/budget.hpp"

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

struct NewShot {
    Flight flight;
    Shot shot;
    bool fresh = true; // false for a copy of a shot in flight, which runs no `on_fire`
};

namespace command {

struct SpawnShot {
    static constexpr std::string_view name = "spawn_shot";
    std::size_t index = 0; // in Commands::shots, which keeps this variant small
};

struct SpawnPool {
    static constexpr std::string_view name = "spawn_pool";
    PoolId pool;
    Tile tile;
    int tier = 1;
    std::optional<Ticks> duration;
};

// On the nearest free tile, and on the source's side.
struct SpawnCreature {
    static constexpr std::string_view name = "spawn_creature";
    CreatureId creature;
    Tile near;
    std::optional<Ticks> lifespan;
    Direction facing = Direction::e;
};

struct LayTrap {
    static constexpr std::string_view name = "lay_trap";
    TrapId trap;
    Tile tile;
};

struct Animate {
    static constexpr std::string_view name = "animate";
    Animation animation = Animation::explosion;
    Tile tile;
    Fixed radius;
};

struct Harm {
    static constexpr std::string_view name = "damage";
    Entity victim;
    KindAmount amount;
    Delivery delivery = Delivery::burst;
    Offset direction; // as an Assault's
};

struct Heal {
    static constexpr std::string_view name = "heal";
    Entity who;
    Fixed hull;
    Fixed shield;
};

struct Displace {
    static constexpr std::string_view name = "displace";
    enum class How : std::uint8_t { away_from, toward, beside, aside, at_random, swap };

    Entity who;
    How how = How::away_from;
    Tile anchor;
    int distance = 0;              // the most tiles pushed or pulled; the fewest for `at_random`
    Entity partner;                // of a swap
    Entity willed_by;              // the creature that would move itself by its own ability, if any
    bool put_off = false;          // until a step that its body has just taken is over
    Direction lane = Direction::e; // that `aside` leaves
};

struct ApplyStatus {
    static constexpr std::string_view name = "apply_status";
    Entity who;
    StatusId status;
    int tier = 1;
    std::optional<Ticks> duration;
};

struct RemoveStatus {
    static constexpr std::string_view name = "remove_status";
    Entity who;
    StatusId status; // none for every harmful one
};

struct Despawn {
    static constexpr std::string_view name = "despawn";
    Entity who;
};

struct Kill {
    static constexpr std::string_view name = "kill";
    Entity who;
    DeathCause cause = DeathCause::combat;
};

struct Grant {
    static constexpr std::string_view name = "grant";
    Resource resource = Resource::coin;
    int amount = 0;
    Tile tile;
    Earning why = Earning::effect;
};

// Moves up to `amount` from the hero's purse to the thief's Loot.
struct Steal {
    static constexpr std::string_view name = "steal";
    Entity thief;
    Resource resource = Resource::coin;
    int amount = 0;
};

struct Emit {
    static constexpr std::string_view name = "emit";
    SignalId signal;
    Tile tile;
    Fixed radius;
};

struct Replicate {
    static constexpr std::string_view name = "replicate";
    Entity original;
    Fixed hull_share;
    AbilityId loses;
    AbilityId gains;
};

struct Detonate {
    static constexpr std::string_view name = "detonate";
    Tile tile;
};

struct Polymorph {
    static constexpr std::string_view name = "polymorph";
    Entity who;
};

struct Cancel {
    static constexpr std::string_view name = "cancel";
    Entity who;
};

struct RaiseMirror {
    static constexpr std::string_view name = "raise_mirror";
    Tile tile;
};

struct Smash {
    static constexpr std::string_view name = "smash";
    Entity pane;
};

// A quarter turn of the pane or mirror there.
struct TurnGlass {
    static constexpr std::string_view name = "turn_glass";
    Tile tile;
};

struct Become {
    static constexpr std::string_view name = "become";
    Entity who;
    CreatureId from; // nothing happens if it is no longer this
    CreatureId kind;
    bool keeps_wounds = false;
    bool ends_a_phase = false;
};

struct ChangeAbility {
    static constexpr std::string_view name = "change_ability";
    Entity who;
    AbilityId ability;
    int tier = 0; // none to lose it
};

struct SetWall {
    static constexpr std::string_view name = "set_wall";
    Tile tile;
    bool raised = true;
};

struct Progress {
    static constexpr std::string_view name = "progress";
    Tile tile;
    bool side = false;
    int amount = 0; // none to spoil it
};

struct Delay {
    static constexpr std::string_view name = "delay";
    DelayedReaction reaction;
};

// An effect that waits for those before it in its list to happen, and only then chooses whom it lands on.
struct RunEffect {
    static constexpr std::string_view name = "run_effect";
    const Effect* effect = nullptr;
    Fixed hit_size;
    Tile tile;
    Entity here;
    Entity other;
    Offset direction;
    int tier = 1;
    HookPoint point = HookPoint::on_hit;
    Delivery delivery = Delivery::burst;
    std::uint8_t generation = 0;
    bool follows = false; // `tile` goes where `here` goes
    bool of_a_shot = false;
};

} // namespace command

using Command = std::variant<command::SpawnShot, command::SpawnPool, command::SpawnCreature, command::LayTrap,
                             command::Animate, command::Harm, command::Heal, command::Displace,
                             command::ApplyStatus, command::RemoveStatus, command::Despawn, command::Kill,
                             command::Grant, command::Emit, command::Replicate, command::Detonate,
                             command::Polymorph, command::Cancel, command::RaiseMirror, command::Steal,
                             command::Smash, command::TurnGlass, command::Become, command::ChangeAbility,
                             command::SetWall, command::Progress, command::Delay, command::RunEffect>;

// Its lists are empty between steps. It lives in the world only so that its memory is reused.
struct Commands {
    static constexpr int no_parent = -1;

    // Where in a cascade the rules now are.
    struct Context {
        int wave = 0;
        int parent = no_parent; // the entry being carried out
        EventSerial cause = 0;
        bool in_assault = false;
    };

    struct Entry {
        Command command;
        Source source;
        Context added_in;
        NoteId added_under = 0;
        bool done = false; // out of its turn
    };

    std::vector<Entry> entries;
    std::vector<NewShot> shots;
    std::vector<Entity> instant_shots; // spawned, and yet to be swept
    Context context;
    NoteId note = 0; // of the trace, which is open
    Workload workload;
    bool any_put_off = false; // of the displacements among the entries
    // A hook cannot write to the log, so it says here that a list was full, and the dispatch logs it.
    std::optional<event::Limit> passed;

    void add(const Source& source, const Command& command) {
        entries.push_back({command, source, context, note});
    }
    void add(const Source& source, const NewShot& shot) {
        add(source, command::SpawnShot{shots.size()});
        shots.push_back(shot);
    }

    // The origins of the commands that led to the present one, first cause first.
    [[nodiscard]] InlineVector<OriginId, 16> chain() const;
};

} // namespace carom
