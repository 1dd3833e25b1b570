// The members of Plan that put the graph into words and pictures.
#include "schedule/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::schedule {

namespace {

std::string dot_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter == '\n' ? "\\n" : std::string(1, letter);
    }
    return quoted + '"';
}

} // namespace

std::string Plan::why(std::string_view a, std::string_view b) const {
    const StepId first = id(a);
    const StepId second = id(b);
    const std::vector<Edge> chain =
        precedes(b, a) ? graph_->chain(second, first) : graph_->chain(first, second);
    std::string text = "unordered\n";
    if (!chain.empty()) {
        text = fmt::format("{} runs before {}\n", name(chain.front().before), name(chain.back().after));
    } else if (const Group* group = graph_->group_of(first, second)) {
        text += fmt::format("  exclusive: {}\n", group->reason);
    }
    for (const Edge& edge : chain) {
        text += fmt::format("  {} -> {}: {} ({})\n", name(edge.before), name(edge.after), edge.reason,
                            edge.evidence());
    }
    const std::vector<std::string> shared = shared_data(steps()[first], steps()[second]);
    if (!shared.empty()) {
        text += fmt::format("  shared data: {}\n", fmt::join(shared, ", "));
    }
    if (conflicts(steps()[first], steps()[second]) != shared) {
        for (const StepId step : {first, second}) {
            if (steps()[step].sets_off_commands()) {
                text += fmt::format("  {} also {}\n", name(step), steps()[step].commands_text());
            }
        }
    }
    return text;
}

std::string Plan::dot() const {
    std::string text = "digraph schedule {\n  node [shape=box];\n";
    for (const StepId id : order_) {
        const Step& step = steps()[id];
        const std::string node = dot_string(step.name);
        if (step.cascades()) {
            text += fmt::format("  {} [peripheries=2, label={}];\n", node,
                                dot_string(step.name + "\n" + step.cascade));
        } else {
            text += fmt::format("  {};\n", node);
        }
        if (step.settles()) {
            text += fmt::format("  {0} [shape=diamond, label=\"settle\"];\n"
                                "  {{ rank=same; {1} -> {0} [style=bold]; }}\n",
                                dot_string("settle after " + step.name), node);
        }
    }
    for (const Edge& edge : edges()) {
        text += fmt::format("  {} -> {} [label={}, tooltip={}{}];\n", dot_string(name(edge.before)),
                            dot_string(name(edge.after)), dot_string(edge.reason),
                            dot_string(edge.evidence()), edge.is_convention() ? ", style=dashed" : "");
    }
    return text + "}\n";
}

} // namespace carom::schedule
