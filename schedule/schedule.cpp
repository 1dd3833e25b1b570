#include "schedule/schedule.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

// What is wrong with one step, which contends with `rivals` and is not ordered against them.
std::string unordered_text(const Step& step, const std::vector<const Step*>& rivals) {
    if (rivals.size() == 1) {
        return fmt::format("'{}' and '{}' are unordered, but contend for {}", rivals.front()->name, step.name,
                           fmt::join(conflicts(*rivals.front(), step), ", "));
    }
    std::string text = fmt::format("'{}' needs edges that order it against these steps:", step.name);
    std::vector<std::string_view> through_commands;
    for (const Step* rival : rivals) {
        if (const std::vector<std::string> shared = shared_data(*rival, step); shared.empty()) {
            through_commands.push_back(rival->name);
        } else {
            text += fmt::format("\n  {}, for {}", rival->name, fmt::join(shared, ", "));
        }
    }
    if (!through_commands.empty()) {
        text += fmt::format("\n  {}, only for what commands may touch", fmt::join(through_commands, ", "));
    }
    return text;
}

// Reports by step and not by pair, since the usual cause is one new step with no edges yet.
void check_conflicts(const Graph& graph, const std::string& place_command) {
    std::vector<std::vector<const Step*>> rivals(graph.steps.size());
    for (std::size_t later = 0; later < graph.steps.size(); ++later) {
        const auto b = static_cast<StepId>(later);
        for (StepId a = 0; a < b; ++a) {
            if (!graph.precedes(a, b) && !graph.precedes(b, a) && graph.must_order(a, b)) {
                rivals[a].push_back(&graph.steps[b]);
                rivals[b].push_back(&graph.steps[a]);
            }
        }
    }
    std::vector<std::string> problems;
    for (;;) {
        // The step with the most rivals is blamed, and of equals the one declared last.
        const auto worst = std::max_element(rivals.rbegin(), rivals.rend(),
                                            [](const auto& a, const auto& b) { return a.size() < b.size(); });
        if (worst == rivals.rend() || worst->empty()) {
            break;
        }
        const auto id = static_cast<StepId>(rivals.rend() - worst - 1);
        const Step& step = graph.steps[id];
        const bool has_edges = std::any_of(graph.edges.begin(), graph.edges.end(), [id](const Edge& edge) {
            return edge.before == id || edge.after == id;
        });
        problems.push_back(has_edges || place_command.empty()
                               ? unordered_text(step, *worst)
                               : fmt::format("'{0}' has no edges yet: `{1} {0}` lists where it can go",
                                             step.name, place_command));
        worst->clear();
        for (std::vector<const Step*>& others : rivals) {
            std::erase(others, &step);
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

Schedule::StepBuilder& Schedule::StepBuilder::after(std::string step, std::string reason) {
    schedule_->edges_.push_back({std::move(step), step_,
                                 reason.empty() ? "no reason is given" : std::move(reason), std::nullopt,
                                 true});
    return *this;
}

Schedule::StepBuilder& Schedule::StepBuilder::then_settle() {
    schedule_->settled_steps_.push_back(step_);
    return *this;
}

Schedule::StepBuilder Schedule::step(std::string name) {
    (void)Graph{.steps = steps_}.id(name);
    return {*this, std::move(name)};
}

void Schedule::exclusive(std::vector<std::string> steps, std::string reason) {
    groups_.push_back({std::move(steps), std::move(reason)});
}

Graph Schedule::draft() const {
    Graph graph = resolve();
    check_cycles(graph);
    return graph;
}

Plan Schedule::build() const {
    Graph graph = draft();
    check_conflicts(graph, place_command_);
    return Plan(std::move(graph));
}

void Schedule::declare(std::vector<ecs::Access>& known, std::span<const ecs::Access> more,
                       bool resources_only) const {
    for (ecs::Access access : more) {
        if (resources_only || (registry_ != nullptr && registry_->is_resource(*access.key))) {
            access.maybe_component = false;
        }
        const auto same = std::find_if(known.begin(), known.end(), [&](const ecs::Access& other) {
            return other.key == access.key && std::ranges::equal(other.with, access.with) &&
                   std::ranges::equal(other.without, access.without);
        });
        if (same == known.end()) {
            known.push_back(access);
        } else if (same->mode != access.mode) {
            // Even reading and appending together contend with all that writing does.
            same->mode = ecs::Mode::write;
        }
    }
}

void Schedule::check_registered(const Step& step) const {
    for (const std::vector<ecs::Access>* accesses : {&step.accesses, &step.reach}) {
        for (const ecs::Access& access : *accesses) {
            const ecs::TypeKey& key = *access.key;
            const bool built_in =
                &key == &ecs::type_key<ecs::Structure> || &key == &ecs::type_key<ecs::AnyComponent>;
            if (!built_in && !registry_->is_component(key) && !registry_->is_resource(key)) {
                throw Error(fmt::format("the step '{0}' uses {1}, which is not registered: add "
                                        "component<{1}>() or resource<{1}>() to {2}",
                                        step.name, key.name, filled_in_));
            }
        }
    }
}

void Schedule::resolve_commands(Step& step) const {
    if (std::find(settled_steps_.begin(), settled_steps_.end(), step.name) != settled_steps_.end()) {
        if (queue_ == nullptr) {
            throw Error(fmt::format("the step '{}' has a settle point, but settle_with() was never called",
                                    step.name));
        }
        step.settle = settler_.call;
        declare(step.reach, settler_.accesses, false);
        declare(step.reach, settler_.reach, false);
    }
    const auto queued =
        std::find_if(step.accesses.begin(), step.accesses.end(), [&](const ecs::Access& access) {
            return access.key == queue_ && access.mode != ecs::Mode::read;
        });
    if (queued == step.accesses.end()) {
        return;
    }
    if (!step.sets_off_commands()) {
        throw Error(
            fmt::format("the step '{}' may add to {}, but nothing carries them out: add then_settle()",
                        step.name, queue_->name));
    }
    // The queue is how commands are set off, so it counts with their reach and not as the step's own data.
    declare(step.reach, {&*queued, 1}, false);
    step.accesses.erase(queued);
    step.queue = queue_->name;
}

Schedule::StepBuilder Schedule::add(Step step) {
    steps_.push_back(std::move(step));
    return {*this, steps_.back().name};
}

Graph Schedule::resolve() const {
    Graph graph{.steps = steps_};
    check_names(graph);
    for (Step& step : graph.steps) {
        resolve_commands(step);
        if (registry_ != nullptr) {
            check_registered(step);
        }
    }
    for (const NamedEdge& named : edges_) {
        const std::string mention = fmt::format("the edge '{}' -> '{}'", named.before, named.after);
        const Edge edge{.before = step_named(graph, named.before, mention),
                        .after = step_named(graph, named.after, mention),
                        .reason = named.reason,
                        .witness = named.witness.value_or(""),
                        .owed = named.owed};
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
