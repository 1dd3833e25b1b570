#include "engine/inspect/graph_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace carom::inspect {
namespace {

using schedule::Edge;
using schedule::StepId;

struct Stack {
    std::vector<StepId> steps;
    bool backwards = false; // its row runs to the left
    // How far its steps and lanes reach from the axis of its row.
    float above = 0;
    float below = 0;
    float left = 0;
    float axis = 0;
};

class Drafter {
public:
    Drafter(const schedule::Graph& graph, const GraphSizes& sizes)
        : graph_(&graph), sizes_(sizes), depths_(graph.steps.size()), lanes_(graph.edges.size()) {
        const float pitch = sizes.node.x + sizes.gap.x;
        across_ = static_cast<std::size_t>(std::max(1.F, (sizes.width - (sizes.gap.x * 0.2F)) / pitch));
        stack_steps();
        reserve_lanes();
        place_stacks();
    }

    [[nodiscard]] GraphLayout layout() const {
        GraphLayout result{.nodes = std::vector<GraphNode>(depths_.size())};
        for (const Stack& stack : stacks_) {
            float top = std::floor(stack.axis - (height_of(stack) / 2));
            for (const StepId step : stack.steps) {
                result.nodes[step] = {{stack.left, top},
                                      {stack.left + sizes_.node.x, top + sizes_.node.y},
                                      {exit_of(stack), top + (sizes_.node.y / 2)}};
                top += sizes_.node.y + sizes_.gap.y;
            }
            result.size = {std::max(result.size.x, stack.left + sizes_.node.x + margin()),
                           std::max(result.size.y, stack.axis + stack.below + sizes_.gap.y)};
        }
        for (std::size_t edge = 0; edge < lanes_.size(); ++edge) {
            result.paths.push_back(path_of(edge, result.nodes));
        }
        return result;
    }

private:
    // The room at either end of a row, in which edges turn.
    [[nodiscard]] float margin() const { return sizes_.gap.x * 0.6F; }
    [[nodiscard]] float height_of(const Stack& stack) const {
        return (static_cast<float>(stack.steps.size()) * (sizes_.node.y + sizes_.gap.y)) - sizes_.gap.y;
    }
    [[nodiscard]] float entry_of(const Stack& stack) const {
        return stack.left + (stack.backwards ? sizes_.node.x : 0);
    }
    [[nodiscard]] float exit_of(const Stack& stack) const {
        return stack.left + (stack.backwards ? 0 : sizes_.node.x);
    }
    [[nodiscard]] std::span<Stack> skipped_by(const Edge& edge) {
        return std::span(stacks_).first(depths_[edge.after]).subspan(depths_[edge.before] + 1);
    }

    void stack_steps() {
        for (const StepId step : graph_->declared_order()) {
            for (const Edge& edge : graph_->edges) {
                if (edge.after == step) {
                    depths_[step] = std::max(depths_[step], depths_[edge.before] + 1);
                }
            }
            stacks_.resize(std::max(stacks_.size(), depths_[step] + 1));
            stacks_[depths_[step]].steps.push_back(step);
        }
        for (std::size_t depth = 0; depth < stacks_.size(); ++depth) {
            Stack& stack = stacks_[depth];
            stack.backwards = (depth / across_) % 2 == 1;
            stack.above = stack.below = height_of(stack) / 2;
        }
    }

    // Shorter edges get the inner lanes. A lane is on the left hand of its row's direction, so that it keeps
    // to one side of the steps through a turn.
    void reserve_lanes() {
        std::vector<std::size_t> edges(lanes_.size());
        std::iota(edges.begin(), edges.end(), 0);
        std::ranges::stable_sort(edges, {},
                                 [this](std::size_t edge) { return skipped_by(graph_->edges[edge]).size(); });
        const auto reach = [](Stack& stack) -> float& { return stack.backwards ? stack.below : stack.above; };
        for (const std::size_t edge : edges) {
            const std::span<Stack> skipped = skipped_by(graph_->edges[edge]);
            for (Stack& stack : skipped) {
                lanes_[edge] = std::max(lanes_[edge], reach(stack) + sizes_.lane);
            }
            for (Stack& stack : skipped) {
                reach(stack) = lanes_[edge];
            }
        }
    }

    // Each row rises until it meets the row before, so it can tuck in beside a tall column.
    void place_stacks() {
        const float spare = sizes_.width - (2 * margin()) - sizes_.node.x;
        const float pitch = std::max(sizes_.node.x + sizes_.gap.x,
                                     spare / static_cast<float>(std::max<std::size_t>(across_, 2) - 1));
        std::vector<float> floors(across_, sizes_.gap.y);
        const auto slot_of = [this](std::size_t depth) {
            return stacks_[depth].backwards ? across_ - 1 - (depth % across_) : depth % across_;
        };
        for (std::size_t first = 0; first < stacks_.size(); first += across_) {
            const std::size_t end = std::min(first + across_, stacks_.size());
            float axis = 0;
            for (std::size_t depth = first; depth < end; ++depth) {
                axis = std::max(axis, floors[slot_of(depth)] + stacks_[depth].above);
            }
            for (std::size_t depth = first; depth < end; ++depth) {
                Stack& stack = stacks_[depth];
                stack.left = std::floor(margin() + (pitch * static_cast<float>(slot_of(depth))));
                stack.axis = axis;
                floors[slot_of(depth)] = axis + stack.below + (sizes_.node.y * 0.75F);
            }
        }
    }

    // From the end of one row round to the start of the next. A longer turn swings wider.
    void turn(std::vector<ImVec2>& path, ImVec2 to, bool to_the_right) const {
        constexpr int pieces = 12;
        const ImVec2 from = path.back();
        const float drop = to.y - from.y;
        const float swing = margin() * drop / (drop + (sizes_.node.y / 2)) * (to_the_right ? 1.F : -1.F);
        // The last pieces are left out, which leaves a straight end for the arrow's head.
        for (int piece = 1; piece < pieces - 2; ++piece) {
            const float angle = std::numbers::pi_v<float> * static_cast<float>(piece) / pieces;
            path.emplace_back(from.x + (swing * std::sin(angle)),
                              from.y + (drop * (1 - std::cos(angle)) / 2));
        }
    }

    [[nodiscard]] std::vector<ImVec2> path_of(std::size_t index, const std::vector<GraphNode>& nodes) const {
        const Edge& edge = graph_->edges[index];
        std::vector<ImVec2> path{nodes[edge.before].exit};
        if (graph_->steps[edge.before].settles() && (depths_[edge.before] + 1) % across_ != 0) {
            path.front().x += stacks_[depths_[edge.before]].backwards ? -sizes_.settle : sizes_.settle;
        }
        for (std::size_t depth = depths_[edge.before] + 1; depth <= depths_[edge.after]; ++depth) {
            const Stack& stack = stacks_[depth];
            const bool arrives = depth == depths_[edge.after];
            const float lane = stack.axis + (stack.backwards ? lanes_[index] : -lanes_[index]);
            const ImVec2 entry{entry_of(stack), arrives ? nodes[edge.after].exit.y : lane};
            if (depth % across_ == 0) {
                turn(path, entry, stack.backwards);
            }
            path.push_back(entry);
            if (!arrives) {
                path.emplace_back(exit_of(stack), lane);
            }
        }
        return path;
    }

    const schedule::Graph* graph_;
    GraphSizes sizes_;
    std::size_t across_ = 1;
    std::vector<std::size_t> depths_; // by StepId
    std::vector<Stack> stacks_;       // by depth
    std::vector<float> lanes_;        // by edge: its distance from the axis
};

} // namespace

GraphLayout lay_out(const schedule::Graph& graph, const GraphSizes& sizes) {
    return Drafter(graph, sizes).layout();
}

} // namespace carom::inspect
