// A validated schedule in one particular order. A plan is a small value: reordering gives a new one, which
// shares the graph. Functions that take a step's name throw Error for an unknown one.
#pragma once

#include "schedule/graph.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace carom::schedule {

// Which step is moved to bring two together.
enum class Move : std::uint8_t { first_later, second_earlier };

class Plan {
public:
    [[nodiscard]] std::span<const StepId> order() const { return order_; }
    [[nodiscard]] std::string_view name(StepId step) const { return graph_->steps[step].name; }
    [[nodiscard]] StepId id(std::string_view name) const { return graph_->id(name); }

    // One step, and then its settle point if it has one.
    void run(StepId step, ecs::World& world) const {
        const Step& chosen = graph_->steps[step];
        chosen.call(world);
        if (chosen.settles()) {
            chosen.settle(world);
        }
    }
    // One step, leaving the commands that it queued. It is for seeing what the step itself does.
    void run_unsettled(StepId step, ecs::World& world) const { graph_->steps[step].call(world); }
    // One pass.
    void run(ecs::World& world) const;

    [[nodiscard]] const Graph& graph() const { return *graph_; }
    [[nodiscard]] std::span<const Step> steps() const { return graph_->steps; } // by StepId
    [[nodiscard]] std::span<const Edge> edges() const { return graph_->edges; }

    // What the edges say, whatever this plan's order.
    [[nodiscard]] bool precedes(std::string_view a, std::string_view b) const;
    [[nodiscard]] bool unordered(std::string_view a, std::string_view b) const;
    // In words: the chain of edges between two steps or "unordered", the data that they share, and whose
    // commands may reach further.
    [[nodiscard]] std::string why(std::string_view a, std::string_view b) const;
    // The graph for Graphviz. A convention is dashed, a step that cascades has a double border, and a settle
    // point is a diamond beside its step.
    [[nodiscard]] std::string dot() const;

    // What this order does.
    [[nodiscard]] bool runs_before(std::string_view a, std::string_view b) const;
    [[nodiscard]] std::vector<Edge> broken_edges() const;

    // Runs b before a. If the two can be adjacent, no other edge is broken; otherwise as few as may be.
    [[nodiscard]] Plan swapped(std::string_view a, std::string_view b) const;
    // A legal order with b straight after a; nothing if the edges put b first, or another step between.
    [[nodiscard]] std::optional<Plan> adjacent(std::string_view a, std::string_view b) const;
    // A legal order chosen by the seed, the same on every platform.
    [[nodiscard]] Plan shuffled(std::uint64_t seed) const;

    // Puts `second`, which runs later, straight after `first`. Only the moved step's edges to steps that
    // the graph puts between the two are broken.
    [[nodiscard]] Plan brought_together(StepId first, StepId second, Move move) const;
    // The same order with two steps in each other's places.
    [[nodiscard]] Plan exchanged(StepId a, StepId b) const;

private:
    friend class Schedule;

    // In the graph's declared order.
    explicit Plan(Graph graph);

    [[nodiscard]] std::size_t position(StepId step) const;

    std::shared_ptr<const Graph> graph_;
    std::vector<StepId> order_;
};

} // namespace carom::schedule
