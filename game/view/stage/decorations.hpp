// Short-lived decoration: sparks, rings, blasts and floating numbers. Each is drawn from its age alone.
#pragma once

#include "game/view/stage/shot_trails.hpp"

#include <variant>

namespace carom::view::detail {

// Places and lengths are in art space.
namespace decoration {

struct Spark {
    Vec2 from;
    Vec2 by;
    Colour colour;
};

struct Puff {
    Vec2 from;
    Vec2 by;
    float radius = 0;
    Colour colour;
};

// Spreads from one radius to another.
struct Ring {
    Vec2 at;
    float from = 0;
    float to = 0;
    Colour colour;
};

// A burst of light, which the `flashes` option turns off.
struct Flash {
    Vec2 at;
    float radius = 0;
    Colour colour;
};

struct Blast {
    Vec2 at;
    float radius = 0;
};

struct Slash {
    Vec2 at;
    Vec2 direction;
    Colour colour;
};

struct Streak {
    std::vector<TrailPiece> pieces;
    bool beam = false;
};

struct Toss {
    Region picture;
    Vec2 from;
    Vec2 to;
};

// Rises and fades.
struct Afterimage {
    Region picture;
    Vec2 at;
    Colour colour;
    const CreatureDef* kind = nullptr; // if it is of a creature
};

// A sliver of glass, which tumbles and falls.
struct Shard {
    Vec2 from;
    Vec2 by;
    Colour colour;
};

// Lies on the floor, under everything that moves.
struct Remains {
    Region picture;
    Vec2 at;
};

struct Caption {
    std::string text;
    Vec2 at;
    Colour colour;
    float size = 17;
    bool counts = false; // it is the one counter, which takes the place of the last
};

// Two lines across the arena, for a great moment.
struct Banner {
    std::string title;
    std::string text;
    Colour colour;
};

} // namespace decoration

class Decorations {
public:
    using Shape = std::variant<decoration::Spark, decoration::Puff, decoration::Ring, decoration::Flash,
                               decoration::Blast, decoration::Slash, decoration::Streak, decoration::Toss,
                               decoration::Afterimage, decoration::Shard, decoration::Remains,
                               decoration::Caption, decoration::Banner>;

    // Does nothing if there are already too many to tell apart. It begins after `delay` seconds. A banner
    // replaces the one before.
    void add(float seconds, Shape shape, float delay = 0);
    // Moves it clear of other fresh captions.
    void add_caption(decoration::Caption caption);
    void advance(float seconds);
    [[nodiscard]] bool empty() const { return live_.empty(); }

    void light(const Frame& frame, Lighting& lighting) const;
    void draw_remains(const Frame& frame) const;
    // Light, fire and smoke go behind the creatures, so that they hide none.
    void draw_glows(const Frame& frame) const;
    void draw_in_air(const Frame& frame) const;
    // In the marks pass.
    void draw_captions(const Frame& frame) const;

private:
    struct Live {
        Shape shape;
        float seconds = 1;
        float age = 0; // from 0 to 1, and below 0 until it begins
    };

    std::vector<Live> live_;
};

} // namespace carom::view::detail
