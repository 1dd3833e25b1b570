// Finds each plate a place near what it speaks of, where it covers no creature and no other plate.
#pragma once

#include "game/view/stage/camera.hpp"

#include <vector>

namespace carom::view::detail {

// Everything here is in the screen's pixels.
class PlateLayout {
public:
    // `tile` is the length of a tile's side.
    PlateLayout(const Rect& viewport, float tile) : viewport_(viewport), tile_(tile) {}

    // No plate will touch this.
    void keep_clear(const Rect& area) { taken_.push_back(area); }
    // A plate covers this only if the other places are much farther off.
    void avoid(const Rect& area) { avoided_.push_back(area); }
    void avoid_line(Vec2 from, Vec2 to);

    // Takes the best free place beside `subject`: over it if it can. Nothing if there is none within `tiles`.
    std::optional<Rect> place(Vec2 size, const Rect& subject, float tiles);

private:
    [[nodiscard]] bool is_free(const Rect& area) const;

    Rect viewport_;
    float tile_;
    std::vector<Rect> taken_;
    std::vector<Rect> avoided_;
};

} // namespace carom::view::detail
