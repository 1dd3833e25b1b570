// Runs a plan on a world, and can put the world back as it was before any step of the latest ticks.
//
// It keeps a copy of the world for each tick, so whatever the game does to the world between ticks, such as
// its input, is remembered without being described. A moment within a tick is reached by running that tick's
// steps again, so a step must depend on nothing but the world.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/inspect/rewind.hpp"

#include <deque>

namespace carom::inspect {

class History final : public Rewind {
public:
    // `world` must outlive it. Throws schedule::Error if the plan has no steps.
    History(ecs::World& world, schedule::Plan plan, Ticks kept);

    // These replace any future that was kept.

    // Runs to the end of the tick, or until `stops` says so after a step.
    void run(const std::function<bool(schedule::StepId)>& stops);
    // `change` may throw, if it has changed nothing.
    void edit(const std::function<void(ecs::World&)>& change);

    [[nodiscard]] const ecs::World& world() const override { return *world_; }
    [[nodiscard]] const schedule::Plan& plan() const override { return plan_; }
    [[nodiscard]] Instant now() const override { return {now_}; }
    [[nodiscard]] Moment first_moment() const override { return frames_.front().moment; }
    [[nodiscard]] Moment last_moment() const override { return std::max(now_, frames_.back().moment); }
    [[nodiscard]] std::uint64_t jumps() const override { return jumps_; }
    [[nodiscard]] const schedule::Profile& profile() const override { return profile_; }
    void seek(Moment target) override;
    void step() override;
    void apply(const Edit& wanted, const reflect::Names* names) override;
    // Throws schedule::Error in the middle of a tick.
    void reorder(schedule::Plan plan) override;
    void replay(Moment from, Instant to, Detail detail, const Visit& visit) const override;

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
    schedule::Profile profile_;
    std::deque<Frame> frames_; // in order of time: one for each tick, and one for each stop within a tick
};

} // namespace carom::inspect
