// Coloured light, with the shadows of walls. It is summed on a coarse grid and stretched smoothly over the
// ground.
#pragma once

#include "game/view/stage/frame.hpp"

#include <bitset>
#include <map>

namespace carom::view::detail {

struct Light {
    Vec2 at;          // in art space
    float radius = 1; // in tiles
    Colour colour;
    float strength = 1;
    bool casts_shadows = false; // for lights that seldom change tile; their radius is at most 8
};

class Lighting {
public:
    // Starts a frame with nothing but the dim light that fills the room.
    void begin(const Frame& frame);
    void add(const Light& light);
    // Lights everything that is in the layer so far.
    void apply(const Frame& frame);
    // The tint of a body that stands here: never too dark to read.
    [[nodiscard]] Colour tint_at(Vec2 art) const;
    // Call when the walls may have changed.
    void forget_shadows() { sights_.clear(); }

private:
    static constexpr int fine_density = 4;
    static constexpr int sight_radius = 8 * fine_density;
    static constexpr int sight_side = 2 * sight_radius;
    // Which samples round a tile can be seen from its centre.
    using Sight = std::bitset<std::size_t{sight_side} * sight_side>;

    struct Sample {
        float red = 0;
        float green = 0;
        float blue = 0;
        float exposure = 1; // how much of any light it shows
    };

    const Sight& sight_from(Tile origin);
    [[nodiscard]] Vec2 to_grid(Vec2 art) const;

    const Map* map_ = nullptr;
    Tile first_;
    int density_ = fine_density; // samples along a tile's side
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Sample> samples_;
    std::map<std::size_t, Sight> sights_;
    platform::Texture shade_;
    platform::Texture bloom_;
};

} // namespace carom::view::detail
