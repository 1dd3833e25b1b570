#include "schedule/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::schedule {

namespace {

// Whether `wide` names no component, and yet contends with `other` because that may be one.
bool covers(const ecs::Access& wide, const ecs::Access& other) {
    const bool writes = wide.mode == ecs::Mode::write;
    if (wide.key == &ecs::type_key<ecs::AnyComponent>) {
        return other.maybe_component && (writes || other.mode == ecs::Mode::write);
    }
    return wide.key == &ecs::type_key<ecs::Structure> && writes && other.maybe_component;
}

bool excludes(const ecs::Access& a, const ecs::Access& b) {
    return std::ranges::find_first_of(a.without, b.with) != a.without.end();
}

// The name of what two uses contend for; empty if their order cannot matter.
std::string_view contended(const ecs::Access& a, const ecs::Access& b) {
    if (excludes(a, b) || excludes(b, a)) {
        return {};
    }
    if (a.key == b.key) {
        return a.mode != b.mode || a.mode == ecs::Mode::write ? a.key->name : std::string_view();
    }
    if (covers(a, b)) {
        return b.key->name;
    }
    return covers(b, a) ? a.key->name : std::string_view();
}

std::vector<std::string> sorted_once(std::vector<std::string> names) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<std::string> all_contended(const std::vector<ecs::Access>& a, const std::vector<ecs::Access>& b) {
    std::vector<std::string> names;
    for (const ecs::Access& first : a) {
        for (const ecs::Access& second : b) {
            if (const std::string_view name = contended(first, second); !name.empty()) {
                names.emplace_back(name);
            }
        }
    }
    return sorted_once(std::move(names));
}

std::vector<ecs::Access> with_reach(const Step& step) {
    std::vector<ecs::Access> all = step.accesses;
    all.insert(all.end(), step.reach.begin(), step.reach.end());
    return all;
}

} // namespace

std::string Edge::evidence() const {
    if (witness.empty()) {
        return owed ? "owed a witness" : "convention";
    }
    return "witness " + witness;
}

std::string Step::commands_text() const {
    if (cascades()) {
        return fmt::format("carries out commands at once, through {}", cascade);
    }
    return settles() ? "queues commands for the settle point after it" : "";
}

std::vector<std::string> Step::uses(ecs::Mode mode) const {
    std::vector<std::string> names;
    for (const ecs::Access& access : accesses) {
        if (access.mode == mode) {
            names.emplace_back(access.key->name);
        }
    }
    return sorted_once(std::move(names));
}

std::vector<std::string> conflicts(const Step& a, const Step& b) {
    return all_contended(with_reach(a), with_reach(b));
}

std::vector<std::string> shared_data(const Step& a, const Step& b) {
    return all_contended(a.accesses, b.accesses);
}

StepId Graph::id(std::string_view name) const {
    std::string known;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].name == name) {
            return static_cast<StepId>(index);
        }
        known += (known.empty() ? "" : ", ") + steps[index].name;
    }
    throw Error(fmt::format("unknown step '{}'; the steps are {}", name, known));
}

std::vector<Edge> Graph::chain(StepId from, StepId to) const {
    std::vector<const Edge*> reached_by(steps.size());
    std::vector<StepId> frontier{from};
    for (std::size_t next = 0; next < frontier.size() && reached_by[to] == nullptr; ++next) {
        for (const Edge& edge : edges) {
            if (edge.before == frontier[next] && reached_by[edge.after] == nullptr) {
                reached_by[edge.after] = &edge;
                frontier.push_back(edge.after);
            }
        }
    }
    std::vector<Edge> found;
    for (const Edge* edge = reached_by[to]; edge != nullptr;
         edge = edge->before == from ? nullptr : reached_by[edge->before]) {
        found.insert(found.begin(), *edge);
    }
    return found;
}

const Group* Graph::group_of(StepId a, StepId b) const {
    for (const Group& group : groups) {
        const auto holds = [&](StepId step) {
            return std::count(group.steps.begin(), group.steps.end(), step) != 0;
        };
        if (holds(a) && holds(b)) {
            return &group;
        }
    }
    return nullptr;
}

bool Graph::must_order(StepId a, StepId b) const {
    return group_of(a, b) == nullptr && !conflicts(steps[a], steps[b]).empty();
}

std::vector<StepId> Graph::sorted(const std::function<StepId(const std::vector<StepId>&)>& choose) const {
    std::vector<StepId> order;
    std::vector<bool> placed(steps.size());
    while (order.size() < steps.size()) {
        std::vector<StepId> ready;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const auto holds_back = [&](const Edge& edge) {
                return edge.after == step && !placed[edge.before];
            };
            if (!placed[step] && std::none_of(edges.begin(), edges.end(), holds_back)) {
                ready.push_back(static_cast<StepId>(step));
            }
        }
        order.push_back(choose(ready));
        placed[order.back()] = true;
    }
    return order;
}

std::vector<StepId> Graph::declared_order() const {
    return sorted([](const std::vector<StepId>& ready) { return ready.front(); });
}

} // namespace carom::schedule
