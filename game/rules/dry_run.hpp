// Where a shot would go and what it would do, if nobody moved. It is the real flight, with the shot's own
// runes, its copies and its Assaults, but it changes nothing in the room.
//
// It knows whom the shot has wounded and killed on the way. It does not carry out the hooks' other commands,
// so once one of those pushes a body or raises a mirror, the real shot may part from it. The forecast, which
// plays a copy of the whole world, knows those too.
#pragma once

#include "game/rules/contact.hpp"
#include "game/rules/dry_fight.hpp"

#include <span>
#include <vector>

namespace carom {

// A shot in one tile, as it came in.
struct LaneStep {
    static constexpr int none = -1;

    Tile tile;
    Direction heading = Direction::e;
    SideId side;
    int multiplier = 1;
    Fixed damage;        // before the multiplier
    int previous = none; // the step from which this shot, or the shot that it is a copy of, came here
    Entity struck;
    bool turned = false; // here, by a mirror or a creature
};

// All that a DryRun writes. The world has one, so that the searches of a tick allocate nothing. It is only
// memory to be reused, so a copy of it is empty.
class DryRunMemory {
public:
    DryRunMemory() = default;
    DryRunMemory(const DryRunMemory& /*other*/) {}
    DryRunMemory& operator=(const DryRunMemory& /*other*/) {
        return *this;
    } // NOLINT(bugprone-unhandled-self-assignment)

private:
    friend class DryRun;

    struct Airborne {
        Flight flight;
        Shot shot;
        int previous = LaneStep::none;
    };

    DryRecords records_;
    std::vector<Airborne> airborne_;
    std::vector<LaneStep> steps_;
    bool in_use_ = false;
};

// One DryRun serves any number of flights, each of which replaces the last and sees the room as it then is.
class DryRun {
public:
    static constexpr std::size_t usual_steps = 256;

    // The world of `room` must outlive it. A flight is followed for `most_steps`, copies included: a spirit
    // asks about eight lanes in each tick, and runes can keep a shot going for thousands of tiles.
    explicit DryRun(const Arena& room, std::size_t most_steps = usual_steps)
        : DryRun(room, nullptr, most_steps) {}
    // The same in borrowed memory, unless that is null or another DryRun has it.
    DryRun(const Arena& room, DryRunMemory* memory, std::size_t most_steps = usual_steps);
    DryRun(const DryRun&) = delete;
    DryRun& operator=(const DryRun&) = delete;
    ~DryRun() { memory_.in_use_ = false; }

    // A shot that is yet to be launched.
    void fly(const NewShot& shot, Passage passage = Passage::strikes);
    // The rest of the way of one that is in the air.
    void fly_on(const Flight& flight, const Shot& shot);
    // Every shot of one attack, from the tile of `shooter`.
    void attack(const Actor& shooter, WeaponId weapon, Offset aim);
    // The hero's spark.
    void spark(WeaponId weapon, Direction lane);

    // The steps of each shot, in the order that the shots were made. A shot's own first tile is not a step.
    [[nodiscard]] std::span<const LaneStep> steps() const { return steps_; }
    // The turns, wounds and kills, as the log would have them, except that they name no shot.
    [[nodiscard]] std::span<const Event> events() const { return records_.log.events; }

    // Whether this shot would fly on after hitting a body.
    [[nodiscard]] bool would_pierce(NewShot shot);

private:
    using Airborne = DryRunMemory::Airborne;

    void start_afresh();
    void launch_waiting(int previous);
    void fly_all(Passage passage);
    void fly_out(Airborne airborne, Passage passage);
    void add_step(Airborne& airborne, const LaneStep& leg, Tile tile);

    Arena room_;
    std::size_t most_steps_;
    DryRunMemory own_memory_;
    DryRunMemory& memory_;

    DryRecords& records_;
    std::vector<Airborne>& airborne_;
    std::vector<LaneStep>& steps_;
    DryFight fight_;
};

} // namespace carom
