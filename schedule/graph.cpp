#include "schedule/graph.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace carom::schedule {

namespace {

bool is_structure(const ecs::Access& access) {
    return access.key == &ecs::type_key<ecs::Structure>;
}

// The name of what two uses contend for; empty if their order cannot matter.
std::string_view contended(const ecs::Access& a, const ecs::Access& b) {
    if (a.key == b.key) {
        return a.mode != b.mode || a.mode == ecs::Mode::write ? a.key->name : std::string_view();
    }
    if (is_structure(a) && b.maybe_component) {
        return b.key->name;
    }
    return is_structure(b) && a.maybe_component ? a.key->name : std::string_view();
}

std::vector<std::string> sorted_once(std::vector<std::string> names) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

} // namespace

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
    std::vector<std::string> names;
    for (const ecs::Access& first : a.accesses) {
        for (const ecs::Access& second : b.accesses) {
            if (const std::string_view name = contended(first, second); !name.empty()) {
                names.emplace_back(name);
            }
        }
    }
    return sorted_once(std::move(names));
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

} // namespace carom::schedule
