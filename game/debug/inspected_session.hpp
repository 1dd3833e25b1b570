// A session as the inspect library's panels see it. It holds nothing, so a panel makes one when it draws.
//
// An edit becomes an input, which the rules may refuse and the replay records.
#pragma once

#include "engine/inspect/subject.hpp"
#include "game/debug/debug_state.hpp"

namespace carom::debug {

class InspectedSession final : public inspect::Subject {
public:
    explicit InspectedSession(DebugState& state) : state_(&state) {}

    [[nodiscard]] const ecs::World& world() const override { return state_->world(); }
    [[nodiscard]] const schedule::Plan& plan() const override;
    [[nodiscard]] Moment moment() const override { return state_->session().moment(); }
    [[nodiscard]] std::string label(Entity entity) const override;
    [[nodiscard]] const reflect::Names* names() const override { return &state_->names(); }
    [[nodiscard]] std::string time_of(schedule::StepId step) const override;

    [[nodiscard]] bool explains() const override { return state_->session().records(); }
    void explain(const inspect::Place& field) override { state_->ask_why(field); }

    [[nodiscard]] Entity selected() const override { return state_->selected; }
    void select(Entity entity) override { state_->selected = entity; }

    [[nodiscard]] Moment observable_from() const override;
    [[nodiscard]] std::uint64_t jumps() const override { return state_->session().jumps(); }
    void observe(schedule::StepId step, Moment from, Moment to,
                 schedule::ObservedWrites& writes) const override;

    void set(inspect::Place place, std::string value) override;
    void add_component(Entity entity, std::string name) override;
    void remove_component(Entity entity, std::string name) override;
    void destroy(Entity entity) override;
    void watch(inspect::Place place) override;
    void reorder(schedule::Plan plan) override;
    void restore_order() override;

private:
    DebugState* state_;
};

} // namespace carom::debug
