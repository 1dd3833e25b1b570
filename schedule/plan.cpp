#include "schedule/plan.hpp"

#include "engine/core/random.hpp"

#include <algorithm>
#include <utility>

namespace carom::schedule {

Plan::Plan(Graph graph)
    : graph_(std::make_shared<const Graph>(std::move(graph))), order_(graph_->declared_order()) {}

void Plan::run(ecs::World& world) const {
    for (const StepId step : order_) {
        run(step, world);
    }
}

bool Plan::precedes(std::string_view a, std::string_view b) const {
    const StepId first = id(a);
    return graph_->precedes(first, id(b));
}

bool Plan::unordered(std::string_view a, std::string_view b) const {
    return !precedes(a, b) && !precedes(b, a);
}

bool Plan::runs_before(std::string_view a, std::string_view b) const {
    const std::size_t first = position(id(a));
    return first < position(id(b));
}

std::vector<Edge> Plan::broken_edges() const {
    std::vector<Edge> broken;
    for (const Edge& edge : edges()) {
        if (position(edge.after) < position(edge.before)) {
            broken.push_back(edge);
        }
    }
    return broken;
}

Plan Plan::swapped(std::string_view a, std::string_view b) const {
    const StepId first = id(a);
    const StepId second = id(b);
    if (first == second) {
        throw Error("cannot swap '" + std::string(a) + "' with itself");
    }
    if (position(second) < position(first)) {
        return *this;
    }
    const Plan delayed = brought_together(first, second, Move::first_later).exchanged(first, second);
    const Plan advanced = brought_together(first, second, Move::second_earlier).exchanged(first, second);
    return advanced.broken_edges().size() < delayed.broken_edges().size() ? advanced : delayed;
}

std::optional<Plan> Plan::adjacent(std::string_view a, std::string_view b) const {
    const StepId first = id(a);
    const StepId second = id(b);
    if (first == second) {
        return std::nullopt;
    }
    const Plan together = position(first) < position(second)
                              ? brought_together(first, second, Move::first_later)
                              : brought_together(second, first, Move::first_later).exchanged(first, second);
    return together.broken_edges().empty() ? std::optional(together) : std::nullopt;
}

Plan Plan::shuffled(std::uint64_t seed) const {
    Random random = Random::stream(seed, "schedule");
    Plan result = *this;
    result.order_ = graph_->sorted([&](const std::vector<StepId>& ready) { return random.pick(ready); });
    return result;
}

Plan Plan::brought_together(StepId first, StepId second, Move move) const {
    enum class Place : std::uint8_t { ahead, early_pair, between, late_pair, behind };
    const auto place_of = [&](StepId step) {
        if (step == first || step == second) {
            return move == Move::first_later ? Place::late_pair : Place::early_pair;
        }
        if (position(step) > position(second)) {
            return Place::behind;
        }
        if (position(step) < position(first) || !graph_->precedes(first, step)) {
            return Place::ahead;
        }
        return graph_->precedes(step, second) ? Place::between : Place::behind;
    };
    Plan result = *this;
    std::stable_sort(result.order_.begin(), result.order_.end(),
                     [&](StepId a, StepId b) { return place_of(a) < place_of(b); });
    return result;
}

Plan Plan::exchanged(StepId a, StepId b) const {
    Plan result = *this;
    std::swap(result.order_[position(a)], result.order_[position(b)]);
    return result;
}

std::size_t Plan::position(StepId step) const {
    return static_cast<std::size_t>(std::find(order_.begin(), order_.end(), step) - order_.begin());
}

} // namespace carom::schedule
