// What the player is about to do: the slot in hand, the tile under the cursor and the facing of a summons.
// It only proposes intents and adjustments. Nothing here changes the world.
#pragma once

#include "game/sim/simulation.hpp"
#include "game/view/controller/proposals.hpp"
#include "game/view/controller/slots.hpp"
#include "game/view/stage/scene.hpp"

namespace carom::view {

// An intent together with the body that it was aimed at, if any.
struct AimedIntent {
    Intent intent;
    Entity target;

    // Aimed at where the target stands in this world. Nothing if the target is gone.
    [[nodiscard]] std::optional<Intent> in(const ecs::World& world) const;
};

class Aim {
public:
    [[nodiscard]] const std::optional<Slot>& slot() const { return slot_; }
    [[nodiscard]] const std::optional<Tile>& cursor() const { return cursor_; }
    [[nodiscard]] Action action() const { return action_; }
    [[nodiscard]] bool holds(SlotKind kind) const { return slot_ && slot_->kind == kind; }
    [[nodiscard]] bool takes_a_tile() const { return slot_ && !holds(SlotKind::tool); }
    // The body that was under the cursor when it was last moved or drawn, if the action is done to a body.
    [[nodiscard]] Entity target() const;
    [[nodiscard]] bool chooses_facing(const Content& content) const;

    // Null unless the pane or the spark is in hand, or the mouse leads empty hands that have them.
    [[nodiscard]] const Proposal* proposal() const;
    [[nodiscard]] const std::vector<Proposal>& proposals() const { return proposals_; }
    [[nodiscard]] std::optional<Adjustment> adjustment() const;
    // The pane that has been picked up, to be put down at the cursor.
    [[nodiscard]] const std::optional<Tile>& lifted() const { return lifted_; }

    // Works out the proposals again if the aim has moved, or `revision` says that the world has changed.
    void propose(const Simulation& simulation, std::uint64_t revision);
    void lift(Tile pane);
    // Takes a slot in hand. The cursor goes to `pointed`, or else to the likeliest target.
    void take(const Simulation& simulation, const Slot& slot, std::optional<Tile> pointed);
    // Holds exactly this intent, as if the player had aimed it.
    void adopt(const Simulation& simulation, const Intent& intent);
    void drop();
    // Swaps the two uses of the wand in hand.
    void throw_or_zap() { action_ = action_ == Action::zap ? Action::throw_ : Action::zap; }

    // With empty hands, keeps an action ready for as long as the pointer proposes no other.
    void hold(const Intent& intent);
    [[nodiscard]] const std::optional<Intent>& held() const { return held_; }
    // Whether something is in hand, or an action other than waiting is held.
    [[nodiscard]] bool is_aimed() const { return slot_ || (held_ && held_ != Intent::wait()); }

    // By the mouse; no tile when it leaves the arena. The rest are as in Pointing.
    void point_at(const ecs::World& world, std::optional<Tile> tile, Offset lean = {}, bool dragged = false);
    // Before each frame is drawn. The cursor goes to `pointed`, or else keeps to the body that it was on.
    void refresh(const ecs::World& world, std::optional<Tile> pointed);
    void nudge(const ecs::World& world, Direction direction);
    void cycle_target(const Simulation& simulation, int step);
    // Turns a summons by eighths, changes what a wand is used for, or goes on to another proposal.
    void turn(const Simulation& simulation, int step);

    // What confirming would do: with empty hands, a step toward the cursor. Nothing if it would do nothing.
    [[nodiscard]] std::optional<Intent> intent(const Simulation& simulation) const;
    // The reticle, if something is being aimed.
    [[nodiscard]] std::optional<Aiming> aiming(const Simulation& simulation) const;

private:
    void place_cursor(const ecs::World& world, Tile tile);
    void forget_proposals();
    [[nodiscard]] Pointing pointing() const;
    [[nodiscard]] bool proposes(const ecs::World& world) const;

    std::optional<Slot> slot_;
    Action action_ = Action::move;
    std::optional<Tile> cursor_;
    // These two are of the world as the player last saw it, which in real time may be a tick ago.
    Entity body_under_cursor_;
    Direction likeliest_facing_ = Direction::e;
    std::optional<Direction> facing_; // if the player has chosen one
    bool pointed_ = false;            // the mouse put the cursor where it is
    Offset lean_;
    bool dragged_ = false;
    std::optional<Intent> held_;
    std::optional<Tile> lifted_;
    std::vector<Proposal> proposals_;
    std::size_t chosen_ = 0;
    std::optional<std::pair<std::uint64_t, Pointing>> proposed_for_; // with the revision of the world
};

} // namespace carom::view
