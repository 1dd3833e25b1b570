// Any World and Plan as a Subject, with a pause, watches that can break, and a History to rewind through.
//
// It draws nothing. What the panels ask for waits until `finish`.
#pragma once

#include "engine/inspect/history.hpp"
#include "engine/inspect/subject.hpp"
#include "engine/inspect/timeline.hpp"
#include "engine/inspect/watch.hpp"

namespace carom::inspect {

struct Options {
    // How far back time can go. Each tick holds a copy of the world.
    Ticks kept{600};
    // What to call a living entity. Without it, one is called by its components.
    std::function<std::string(const ecs::World&, ecs::Entity)> label{};
    // For fields that are ids. It must outlive the debugger.
    const reflect::Names* names = nullptr;
};

class InspectedWorld final : public Subject {
public:
    // `world` must outlive it.
    InspectedWorld(ecs::World& world, const schedule::Plan& plan, Options options = {});

    // Runs to the end of the tick or to a breakpoint, unless paused. In the past, that replaces the future.
    void tick();
    // Does what was put off. A refusal becomes the notice.
    void finish();

    [[nodiscard]] bool paused() const { return paused_; }
    void set_paused(bool paused);
    // These are put off, and pause. Going forwards follows the future that is kept, and then runs on.
    void seek(Moment target);
    void step_forward();
    void tick_forward();

    [[nodiscard]] const History& history() const { return history_; }
    // Why time stopped or an edit was refused; empty if neither.
    [[nodiscard]] const std::string& notice() const { return notice_; }
    // With their samples brought up to the present.
    std::vector<Watch>& watches();
    // What each step of the tick in progress has changed; between ticks, of the one just finished.
    const std::vector<StepChanges>& changes();

    [[nodiscard]] const ecs::World& world() const override { return history_.world(); }
    [[nodiscard]] const schedule::Plan& plan() const override { return history_.plan(); }
    [[nodiscard]] Moment moment() const override { return history_.moment(); }
    [[nodiscard]] std::string label(ecs::Entity entity) const override;
    [[nodiscard]] const reflect::Names* names() const override { return options_.names; }
    [[nodiscard]] ecs::Entity selected() const override { return selected_; }
    void select(ecs::Entity entity) override { selected_ = entity; }
    [[nodiscard]] Moment observable_from() const override { return history_.first_moment(); }
    [[nodiscard]] std::uint64_t jumps() const override { return history_.jumps(); }
    void observe(schedule::StepId step, Moment from, Moment to,
                 schedule::ObservedWrites& writes) const override;
    void set(Place place, std::string value) override;
    void add_component(ecs::Entity entity, std::string name) override;
    void remove_component(ecs::Entity entity, std::string name) override;
    void destroy(ecs::Entity entity) override;
    void watch(Place place) override;
    void reorder(schedule::Plan plan) override;
    void restore_order() override;

private:
    void run_to(Moment target);
    void forward_to(Moment target);
    void edit_later(std::function<void(ecs::World&)> change);

    Options options_;
    schedule::Plan first_plan_;
    History history_;
    ecs::Entity selected_;
    bool paused_ = false;
    std::string notice_;
    std::vector<Watch> watches_;
    std::optional<std::vector<StepChanges>> changes_;
    std::vector<std::function<void(InspectedWorld&)>> put_off_;
};

} // namespace carom::inspect
