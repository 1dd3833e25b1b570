#include "engine/platform/rasteriser.hpp"

#include <algorithm>

namespace carom::platform::detail {

void Rasteriser::add(std::span<const Vec2> outline, const Rect& bounds) {
    rows_.resize(std::max(rows_.size(), static_cast<std::size_t>(bounds.bottom()) + 1));
    for (std::size_t index = 0; index < outline.size(); ++index) {
        add_edge(outline[index], outline[(index + 1) % outline.size()], bounds);
    }
}

void Rasteriser::add_edge(Vec2 from, Vec2 to, const Rect& bounds) {
    const float top = std::max(std::min(from.y, to.y), bounds.y);
    const float bottom = std::min(std::max(from.y, to.y), bounds.bottom());
    if (top >= bottom) {
        return;
    }
    const float winding = from.y < to.y ? 1 : -1;
    const float slope = (to.x - from.x) / (to.y - from.y);
    const auto x_at = [&](float y) {
        return std::clamp(from.x + ((y - from.y) * slope), bounds.x, bounds.right());
    };
    for (int row = static_cast<int>(top); static_cast<float>(row) < bottom; ++row) {
        const float enters = std::max(top, static_cast<float>(row));
        const float leaves = std::min(bottom, static_cast<float>(row + 1));
        const float first = x_at(enters);
        const float last = x_at(leaves);
        add_crossing(row, std::min(first, last), std::max(first, last), winding * (leaves - enters));
    }
}

// An edge's height within a row is shared among the pixels that it passes through. Each is covered
// to the right of the edge, and the rest of its share begins at the next pixel.
void Rasteriser::add_crossing(int row, float left, float right, float height) {
    std::vector<Step>& steps = rows_[static_cast<std::size_t>(row)];
    if (steps.empty()) {
        touched_.push_back(row);
    }
    const auto first = static_cast<int>(left);
    const auto last = static_cast<int>(right);
    float carried = 0;
    for (int x = first; x <= last; ++x) {
        const float enters = std::max(left, static_cast<float>(x));
        const float leaves = std::min(right, static_cast<float>(x + 1));
        const float share = first == last ? height : height * (leaves - enters) / (right - left);
        const float uncovered = share * (((enters + leaves) / 2) - static_cast<float>(x));
        steps.push_back({.x = x, .change = carried + share - uncovered});
        carried = uncovered;
    }
    steps.push_back({.x = last + 1, .change = carried});
}

void Rasteriser::sweep(int row) {
    constexpr float faintest = 0.03F;
    std::vector<Step>& steps = rows_[static_cast<std::size_t>(row)];
    std::ranges::sort(steps, {}, &Step::x);
    float coverage = 0;
    for (std::size_t index = 0; index + 1 < steps.size(); ++index) {
        coverage += steps[index].change;
        const int length = steps[index + 1].x - steps[index].x;
        if (length > 0 && std::abs(coverage) > faintest) {
            runs_.push_back({.x = steps[index].x,
                             .y = row,
                             .length = length,
                             .coverage = std::min(std::abs(coverage), 1.0F)});
        }
    }
    steps.clear();
}

std::span<const Run> Rasteriser::finish() {
    runs_.clear();
    for (const int row : touched_) {
        sweep(row);
    }
    touched_.clear();
    return runs_;
}

} // namespace carom::platform::detail
