#include "engine/core/spelling.hpp"
#include "schedule/placement.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace carom::lab {
namespace {

using schedule::Graph;
using schedule::Placement;
using schedule::StepId;

StepId drafted_step(const Graph& graph, std::string_view typed) {
    std::vector<std::string_view> names;
    names.reserve(graph.steps.size());
    for (const schedule::Step& step : graph.steps) {
        names.emplace_back(step.name);
    }
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        throw data::BadInput({"carom-lab"}, unknown_name("step", typed, names));
    }
    return static_cast<StepId>(*index);
}

std::vector<std::string> names_of(const Graph& graph, const std::vector<StepId>& steps) {
    std::vector<std::string> names;
    names.reserve(steps.size());
    for (const StepId step : steps) {
        names.push_back(graph.steps[step].name);
    }
    return names;
}

Json placement_json(const Graph& graph, const Placement& place) {
    const auto end_json = [&](std::optional<StepId> step) {
        return step ? Json(graph.steps[*step].name) : Json();
    };
    return {{"from", end_json(place.from)},
            {"to", end_json(place.to)},
            {"after", names_of(graph, place.after)},
            {"before", names_of(graph, place.before)}};
}

std::string placement_text(const Graph& graph, const std::string& step, const Placement& place) {
    std::vector<std::string> edges;
    for (const std::string& earlier : names_of(graph, place.after)) {
        edges.push_back(fmt::format("{} -> {}", earlier, step));
    }
    for (const std::string& later : names_of(graph, place.before)) {
        edges.push_back(fmt::format("{} -> {}", step, later));
    }
    const std::string where = fmt::format("{} .. {}", place.from ? graph.steps[*place.from].name : "(start)",
                                          place.to ? graph.steps[*place.to].name : "(end)");
    return fmt::format("  {:25} {}", where,
                       edges.empty() ? "no more edges" : fmt::to_string(fmt::join(edges, ", ")));
}

} // namespace

Exit place_step(const CommonOptions& common, const std::string& step) {
    const Graph graph = common.schedule.draft();
    const StepId id = drafted_step(graph, step);
    const std::string& name = graph.steps[id].name;
    const std::vector<Placement> places = placements(graph, id);
    if (common.json) {
        Json list = Json::array();
        for (const Placement& place : places) {
            list.push_back(placement_json(graph, place));
        }
        print_json({{"step", name}, {"places", list}});
        return Exit::fine;
    }
    print_line(fmt::format("  {:25} {}", name + " between", "needs"));
    for (const Placement& place : places) {
        print_line(placement_text(graph, name, place));
    }
    return Exit::fine;
}

} // namespace carom::lab
