// Runs a plan on a world, and can put the world back as it was before any step of the latest ticks.
//
// It keeps a copy of the world for each tick, so whatever the game does to the world between ticks, such as
// its input, is remembered without being described. A moment within a tick is reached by running that tick's
// steps again, so a step must depend on nothing but the world.
#pragma once

#include "engine/core/moment.hpp"
#include "engine/ecs/world.hpp"
#include "schedule/plan.hpp"

#include <deque>
#include <functional>

namespace carom::inspect {

class History {
public:
    // `world` must outlive it. Throws schedule::Error if the plan has no steps.
    History(ecs::World& world, schedule::Plan plan, Ticks kept);

    [[nodiscard]] const ecs::World& world() const { return *world_; }
    [[nodiscard]] const schedule::Plan& plan() const { return plan_; }
    [[nodiscard]] Moment moment() const { return now_; }
    [[nodiscard]] Moment first_moment() const { return frames_.front().moment; }
    [[nodiscard]] Moment last_moment() const { return std::max(now_, frames_.back().moment); }
    [[nodiscard]] Moment after(Moment moment) const;
    [[nodiscard]] Moment before(Moment moment) const;
    // Rises with each edit, reordering or seek.
    [[nodiscard]] std::uint64_t jumps() const { return jumps_; }

    // These three replace any future that was kept.
    // Runs to the end of the tick, or until `stops` says so after a step.
    void run(const std::function<bool(schedule::StepId)>& stops);
    // `change` may throw, if it has changed nothing.
    void edit(const std::function<void(ecs::World&)>& change);
    // The same steps in another order. Throws schedule::Error in the middle of a tick.
    void reorder(schedule::Plan plan);

    // Goes to the nearest moment that is kept, with the order that was in force then. The future stays.
    void seek(Moment target);

    using Visit = std::function<void(Moment, const schedule::Plan&, const ecs::World&)>;
    // Shows the world before each step from `from` up to `to`, which are kept, without going there.
    void replay(Moment from, Moment to, const Visit& visit) const;
    // Shows it at the start of each tick from `from` up to the present.
    void each_tick(Tick from, const std::function<void(const ecs::World&)>& visit) const;

private:
    struct Frame {
        Moment moment;
        schedule::Plan plan;
        ecs::World world;
    };

    void keep_present();
    [[nodiscard]] const Frame& frame_for(Moment moment) const;

    ecs::World* world_;
    schedule::Plan plan_;
    Ticks kept_;
    Moment now_;
    std::uint64_t jumps_ = 0;
    std::deque<Frame> frames_; // in order of time: one for each tick, and one for each stop within a tick
};

} // namespace carom::inspect
