#include "engine/core/random.hpp"
#include "engine/inspect/graph_layout.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace carom::inspect {
namespace {

using schedule::StepId;

GraphSizes sizes() {
    return {.node = {60, 20}, .gap = {30, 4}, .lane = 6, .width = 400};
}

schedule::Graph random_graph(std::uint64_t seed) {
    Random random = Random::stream(seed, "graph");
    schedule::Graph graph{.steps = std::vector<schedule::Step>(2 + (seed % 20))};
    for (std::size_t after = 1; after < graph.steps.size(); ++after) {
        for (std::size_t before = 0; before < after; ++before) {
            if (random.below(before + 1 == after ? 2 : 6) == 0) {
                graph.edges.push_back({static_cast<StepId>(before), static_cast<StepId>(after)});
            }
        }
    }
    return graph;
}

bool covers(const GraphNode& node, ImVec2 point) {
    return point.x > node.low.x + 1 && point.x < node.high.x - 1 && point.y > node.low.y &&
           point.y < node.high.y;
}

bool is_in_view(const GraphLayout& layout, const std::vector<ImVec2>& path) {
    for (std::size_t end = 1; end < path.size(); ++end) {
        for (int hundredths = 0; hundredths <= 100; hundredths += 2) {
            const float share = static_cast<float>(hundredths) / 100;
            const ImVec2 point{std::lerp(path[end - 1].x, path[end].x, share),
                               std::lerp(path[end - 1].y, path[end].y, share)};
            if (point.x < 0 || point.y < 0 || point.x > layout.size.x || point.y > layout.size.y ||
                std::ranges::any_of(layout.nodes,
                                    [&](const GraphNode& node) { return covers(node, point); })) {
                return false;
            }
        }
    }
    return true;
}

TEST_CASE("an edge that skips a step is drawn clear of the edges that do not") {
    const GraphLayout layout =
        lay_out({.steps = std::vector<schedule::Step>(3), .edges = {{0, 1}, {1, 2}, {0, 2}}}, sizes());
    REQUIRE(layout.paths[0].size() == 2);
    REQUIRE(layout.paths[2].size() == 4);
    CHECK(layout.paths[2][1].y == layout.nodes[1].low.y - sizes().lane);
    CHECK(layout.paths[2][2].y == layout.nodes[1].low.y - sizes().lane);
}

TEST_CASE("in any graph, every edge joins its steps and passes under none, and the whole fits the width") {
    int turning_and_skipping = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const schedule::Graph graph = random_graph(seed);
        const GraphLayout layout = lay_out(graph, sizes());
        CHECK(layout.size.x <= sizes().width + 1);
        for (std::size_t index = 0; index < graph.edges.size(); ++index) {
            const std::vector<ImVec2>& path = layout.paths[index];
            const GraphNode& from = layout.nodes[graph.edges[index].before];
            const GraphNode& to = layout.nodes[graph.edges[index].after];
            CHECK((path.front().x == from.exit.x && path.front().y == from.exit.y));
            CHECK((path.back().x == to.low.x + to.high.x - to.exit.x && path.back().y == to.exit.y));
            CHECK(is_in_view(layout, path));
            turning_and_skipping += path.size() > 12 ? 1 : 0;
        }
        for (const GraphNode& node : layout.nodes) {
            const ImVec2 middle{(node.low.x + node.high.x) / 2, node.exit.y};
            CHECK(std::ranges::count_if(layout.nodes,
                                        [&](const GraphNode& other) { return covers(other, middle); }) == 1);
        }
    }
    CHECK(turning_and_skipping > 50);
}

} // namespace
} // namespace carom::inspect
