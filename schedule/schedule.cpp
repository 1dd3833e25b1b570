#include "schedule/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom::schedule {

namespace {

StepId step_named(const Graph& graph, const std::string& name, std::string_view mention) {
    try {
        return graph.id(name);
    } catch (const Error& error) {
        throw Error(fmt::format("{} names an {}", mention, error.what()));
    }
}

void check_names(const Graph& graph) {
    if (graph.steps.size() > most_steps) {
        throw Error(fmt::format("a schedule holds at most {} steps", most_steps));
    }
    for (std::size_t step = 0; step < graph.steps.size(); ++step) {
        if (graph.id(graph.steps[step].name) != step) {
            throw Error(fmt::format("the step '{}' is added twice", graph.steps[step].name));
        }
    }
}

void check_cycles(const Graph& graph) {
    for (const Edge& start : graph.edges) {
        const std::vector<Edge> cycle = graph.chain(start.before, start.before);
        if (cycle.empty()) {
            continue;
        }
        std::string route = graph.steps[start.before].name;
        std::string reasons;
        for (const Edge& edge : cycle) {
            route += " -> " + graph.steps[edge.after].name;
            reasons += fmt::format("\n  {} -> {}: {}", graph.steps[edge.before].name,
                                   graph.steps[edge.after].name, edge.reason);
        }
        throw Error(fmt::format("cycle: {}{}", route, reasons));
    }
}

void check_conflicts(const Graph& graph) {
    std::vector<std::string> problems;
    for (std::size_t later = 0; later < graph.steps.size(); ++later) {
        const auto b = static_cast<StepId>(later);
        for (StepId a = 0; a < b; ++a) {
            if (graph.precedes(a, b) || graph.precedes(b, a) || graph.group_of(a, b) != nullptr) {
                continue;
            }
            if (const std::vector<std::string> shared = conflicts(graph.steps[a], graph.steps[b]);
                !shared.empty()) {
                problems.push_back(fmt::format("'{}' and '{}' are unordered, but contend for {}",
                                               graph.steps[a].name, graph.steps[b].name,
                                               fmt::join(shared, ", ")));
            }
        }
    }
    if (!problems.empty()) {
        throw Error(fmt::format("{}", fmt::join(problems, "\n")));
    }
}

} // namespace

Schedule::StepBuilder::StepBuilder(Schedule& schedule, std::string step)
    : schedule_(&schedule), step_(std::move(step)) {}

Schedule::StepBuilder& Schedule::StepBuilder::after(std::string step, std::string reason, Witness witness) {
    schedule_->edges_.push_back({std::move(step), step_, std::move(reason), std::move(witness.name)});
    return *this;
}

Schedule::StepBuilder& Schedule::StepBuilder::after(std::string step, std::string reason, Convention) {
    schedule_->edges_.push_back({std::move(step), step_, std::move(reason), std::nullopt});
    return *this;
}

void Schedule::exclusive(std::vector<std::string> steps, std::string reason) {
    groups_.push_back({std::move(steps), std::move(reason)});
}

Plan Schedule::build() const {
    Graph graph = resolve();
    check_cycles(graph);
    check_conflicts(graph);
    return Plan(std::move(graph));
}

void Schedule::declare(Step& step, std::span<const ecs::Access> accesses, bool resources_only) const {
    for (ecs::Access access : accesses) {
        if (resources_only || (registry_ != nullptr && registry_->is_resource(*access.key))) {
            access.maybe_component = false;
        }
        const auto known = std::find_if(step.accesses.begin(), step.accesses.end(),
                                        [&](const ecs::Access& other) { return other.key == access.key; });
        if (known == step.accesses.end()) {
            step.accesses.push_back(access);
        } else if (known->mode != access.mode) {
            // Even reading and appending together contend with all that writing does.
            known->mode = ecs::Mode::write;
        }
    }
}

Schedule::StepBuilder Schedule::add(Step step) {
    steps_.push_back(std::move(step));
    return {*this, steps_.back().name};
}

Graph Schedule::resolve() const {
    Graph graph{.steps = steps_};
    check_names(graph);
    for (const NamedEdge& named : edges_) {
        const std::string mention = fmt::format("the edge '{}' -> '{}'", named.before, named.after);
        const Edge edge{.before = step_named(graph, named.before, mention),
                        .after = graph.id(named.after),
                        .reason = named.reason,
                        .witness = named.witness.value_or("")};
        if (named.reason.empty() || named.witness == "") {
            throw Error(mention + " needs a reason, and a witness unless it is a convention");
        }
        const auto repeats = [&](const Edge& other) {
            return other.before == edge.before && other.after == edge.after;
        };
        if (std::any_of(graph.edges.begin(), graph.edges.end(), repeats)) {
            throw Error(mention + " is added twice");
        }
        graph.edges.push_back(edge);
    }
    for (const NamedGroup& named : groups_) {
        Group& group = graph.groups.emplace_back(Group{.reason = named.reason});
        for (const std::string& name : named.steps) {
            group.steps.push_back(step_named(graph, name, "an exclusive group"));
        }
    }
    return graph;
}

} // namespace carom::schedule
