// The What if panel: one stretch of play under both orders of an edge, side by side.
#pragma once

#include "engine/inspect/inspected_world.hpp"

namespace carom::inspect {

// A stretch of play that can be stopped after any number of steps, in either order.
struct Trial {
    struct Side {
        ecs::World world;
        std::string caption;
    };

    std::string account;
    int length = 0;             // in steps
    std::optional<int> parting; // the end of the first tick that differs
    // The kept order, and then the swapped one.
    std::function<std::pair<Side, Side>(int steps)> after;
    std::string source; // to copy, if it can be written as code
};

// `start` played for so many ticks, with nothing done to it between them.
Trial trial_of(const ecs::World& start, const schedule::Plan& plan, const schedule::Edge& edge, int ticks,
               std::string account);

class WhatIf {
public:
    // A game's own ways to make a Trial of the chosen edge, and to draw a world.
    struct Extras {
        std::function<void(const schedule::Edge&)> buttons;
        std::function<void(const ecs::World&, std::span<const ecs::Entity> differing, ImVec2 room)> picture;
    };

    void draw(InspectedWorld& subject, const Extras& extras = {});

    // An index into the plan's edges. It drops whatever was shown.
    void choose(std::size_t edge);
    void show(Trial trial);
    void say(std::string words);
    // Finds the latest tick of the past whose outcome the edge decides.
    void compare_the_past(const InspectedWorld& subject);

    // Searches from the past that is kept, and shows the smallest case.
    void search_for_a_witness(const InspectedWorld& subject);

    [[nodiscard]] std::size_t edge() const { return edge_; }
    // Null while there is no trial.
    [[nodiscard]] const std::pair<Trial::Side, Trial::Side>* sides() const {
        return sides_ ? &*sides_ : nullptr;
    }
    void go_to(int steps);

private:
    void draw_edge_choice(const schedule::Plan& plan);
    void draw_trial(const InspectedWorld& subject, const Extras& extras);
    void draw_position(int steps_a_tick);

    std::size_t edge_ = 0;
    std::string words_;
    Trial trial_;
    int position_ = 0;
    std::optional<std::pair<Trial::Side, Trial::Side>> sides_;
    std::optional<std::vector<ecs::Change>> differences_;
};

} // namespace carom::inspect
