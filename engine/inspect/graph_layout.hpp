// Where a schedule's steps and edges are drawn. It follows the edges alone, so a swap moves nothing.
//
// Each depth of the graph is a column. The columns run to the right, and snake back and forth in as many rows
// as they need. No edge passes under a step: one that skips a column goes round it in a lane of its own.
#pragma once

#include "schedule/graph.hpp"

#include <imgui.h>

#include <vector>

namespace carom::inspect {

struct GraphSizes {
    ImVec2 node;
    ImVec2 gap;       // the least between two columns; between two steps of a column
    float lane = 0;   // between an edge and what it goes round
    float settle = 0; // the width of a settle point, which stands at its step's exit
    float width = 0;  // of the room that there is
};

struct GraphNode {
    ImVec2 low;
    ImVec2 high;
    ImVec2 exit; // where its edges leave, in the middle of one side
};

// Measured from its top left corner.
struct GraphLayout {
    std::vector<GraphNode> nodes;           // by StepId
    std::vector<std::vector<ImVec2>> paths; // in the order of the graph's edges
    ImVec2 size;
};

GraphLayout lay_out(const schedule::Graph& graph, const GraphSizes& sizes);

} // namespace carom::inspect
