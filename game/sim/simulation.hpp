// A world, the plan that runs it, and the one door through which inputs enter.
//
// One pass of the plan is one tick. A turn is "submit an intent, then tick until the hero is ready"; real
// time feeds the same ticks from a clock. A copy has the same future as its original, and assigning one
// reuses its memory.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/event_log.hpp"
#include "game/model/events.hpp"
#include "game/model/input.hpp"

#include <memory>
#include <optional>
#include <span>

namespace carom::schedule {
class Plan;
}

namespace carom {

// `turn_schedule()`, built once.
std::shared_ptr<const schedule::Plan> standard_plan();

class Simulation {
public:
    // `world` was made by `make_world` with this content, and is at the start of a tick.
    Simulation(std::shared_ptr<const Content> content, ecs::World world,
               std::shared_ptr<const schedule::Plan> plan = standard_plan());

    [[nodiscard]] const ecs::World& world() const { return world_; }
    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const std::shared_ptr<const Content>& shared_content() const { return content_; }
    [[nodiscard]] const std::shared_ptr<const schedule::Plan>& plan() const { return plan_; }
    // The same steps in another order. Only between ticks.
    void set_plan(std::shared_ptr<const schedule::Plan> plan);

    [[nodiscard]] Tick now() const;
    // Where the next step stands in the plan's order; 0 between ticks.
    [[nodiscard]] std::size_t next_step() const { return next_step_; }
    // Between ticks, with no intent waiting and the cost of the last one paid.
    [[nodiscard]] bool hero_ready() const;
    // Whether the hero or the lantern has been killed.
    [[nodiscard]] bool party_fallen() const;
    [[nodiscard]] std::uint64_t hash() const;

    // Why `submit` would refuse this intent, if it would.
    [[nodiscard]] std::optional<Refusal> check(const Intent& intent) const;
    [[nodiscard]] std::optional<Refusal> check(const Adjustment& adjustment) const;
    // False for a step, a summons or a recall during the set-up, which `submit` carries out at once.
    [[nodiscard]] bool takes_time(const Intent& intent) const;
    [[nodiscard]] bool setting_up() const;
    // A copy in which the planned adjustments have been made: the room as the hero's action will find it.
    [[nodiscard]] Simulation as_adjusted() const;
    // An intent or an adjustment waits for the next tick, and any other input is carried out at once. Within
    // a tick only an edit is taken. A refused input changes nothing.
    [[nodiscard]] std::optional<Refusal> submit(const Input& input);

    void step();
    // Runs to the end of the present tick.
    void tick();
    // Ticks until the hero is ready.
    void finish_turn();
    // `submit`, then `finish_turn` if it was an intent.
    [[nodiscard]] std::optional<Refusal> play(const Input& input);

    // Events and traces pile up until they are cleared.
    [[nodiscard]] std::span<const Event> events() const;
    [[nodiscard]] const Trace& trace() const;
    [[nodiscard]] Trace& trace();
    void clear_events();
    // Whether damage events carry their breakdowns.
    void set_explaining(bool on);
    void set_tracing(bool on);

    // Replaces the dice with blank ones, so that nothing done with this copy can reveal a future roll.
    void forget_dice();

private:
    [[nodiscard]] std::optional<Refusal> accept(const Intent& intent);
    [[nodiscard]] std::optional<Refusal> accept(const Adjustment& adjustment);
    // Runs steps with the clock stopped.
    void run_now(std::initializer_list<std::string_view> steps);

    std::shared_ptr<const Content> content_;
    std::shared_ptr<const schedule::Plan> plan_;
    ecs::World world_;
    std::size_t next_step_ = 0;
};

} // namespace carom
