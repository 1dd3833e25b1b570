// Cuts an outline into horizontal runs of pixels, each with the share of it that the shape covers.
//
// The canvas fills these runs rather than asking SDL for triangles. That gives smooth edges on every
// renderer, and the software renderer, which visits a triangle's whole bounding box, draws a long
// thin line many times faster.
#pragma once

#include "engine/platform/geometry.hpp"

#include <span>
#include <vector>

namespace carom::platform::detail {

struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
    float coverage = 0; // above 0, at most 1
};

class Rasteriser {
public:
    // Adds a closed outline. Outlines that wind the same way unite; one that winds the other way is a hole.
    void add(std::span<const Vec2> outline, const Rect& bounds);
    // The runs of everything added since the last call. They are valid until the next.
    std::span<const Run> finish();

private:
    // From this pixel rightwards, coverage changes by this much.
    struct Step {
        int x = 0;
        float change = 0;
    };

    void add_edge(Vec2 from, Vec2 to, const Rect& bounds);
    void add_crossing(int row, float left, float right, float height);
    void sweep(int row);

    std::vector<std::vector<Step>> rows_;
    std::vector<int> touched_;
    std::vector<Run> runs_;
};

} // namespace carom::platform::detail
