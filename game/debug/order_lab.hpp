// Carom's own trials for the What if panel: the last turn, an edge's witness, and a search for a witness.
// It plays copies, so the game and its recorded inputs are left as they are.
#pragma once

#include "engine/inspect/what_if.hpp"
#include "game/history/session.hpp"
#include "game/ordering/stretch.hpp"
#include "game/ordering/witness_search.hpp"

#include <chrono>

namespace carom::debug {

class OrderLab {
public:
    // `panel` must outlive it. Each trial is of the edge that it has chosen, and is shown there.
    explicit OrderLab(inspect::WhatIf& panel) : panel_(&panel) {}

    void compare_last_turn(const Session& session);
    void run_witness(const Session& session);
    void begin_search(const Session& session);
    // Works for about so long.
    void continue_search(std::chrono::milliseconds time);
    void stop_search();

    [[nodiscard]] bool searching() const { return search_.has_value(); }
    // Nothing once another edge is chosen.
    [[nodiscard]] std::optional<ordering::FoundWitness> found() const {
        return panel_->edge() == searched_edge_ ? found_ : std::nullopt;
    }

private:
    [[nodiscard]] const schedule::Edge& edge() const { return plan_->edges()[panel_->edge()]; }
    [[nodiscard]] std::string_view first() const { return plan_->name(edge().before); }
    [[nodiscard]] std::string_view second() const { return plan_->name(edge().after); }
    void attempt(const std::function<void()>& work);
    void show(const std::string& title, ordering::Stretch stretch, std::string source = {});

    inspect::WhatIf* panel_;
    std::shared_ptr<const schedule::Plan> plan_ = standard_plan();
    std::optional<ordering::WitnessSearch> search_;
    std::size_t searched_edge_ = 0;
    std::optional<ordering::FoundWitness> found_;
};

} // namespace carom::debug
