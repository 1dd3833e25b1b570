// The shots in view. Remembering where each has turned lets it be drawn between ticks, and its trail bend,
// along the path that it really flew.
#pragma once

#include "game/model/events.hpp"
#include "game/view/stage/frame.hpp"

#include <map>

namespace carom::view::detail {

class DelayedEvents;
class Lighting;

inline constexpr float trail_length = 1.6F * tile_size;

struct Track {
    struct Corner {
        Vec2 at;
        SideId side;         // from here on
        bool turned = false; // by a spirit or any turner that counts, here or earlier
        int multiplier = 1;
    };

    WeaponStyle style = WeaponStyle::shot;
    std::vector<Corner> corners;
    WeaponId weapon;
};

// A straight piece of a trail. `from` is the end nearer the shot.
struct TrailPiece {
    Vec2 from;
    Vec2 to;
    Track::Corner start;
};

// The stretch of a path that lies between `skip` and `skip + length` behind `head`, nearest first.
std::vector<TrailPiece> trace_back(Vec2 head, std::span<const Track::Corner> corners, float skip,
                                   float length);
// Tapers and fades away from the shot, unless it is a `beam`.
void draw_trail(const Frame& frame, std::span<const TrailPiece> pieces, float opacity, bool beam);

// One shot as this frame shows it.
struct FlyingShot {
    const SpriteArt* art = nullptr;
    Vec2 at;
    Vec2 direction;
    float height = 0;
    Entity owner;
    SideId side;
    bool turned = false;
    std::vector<TrailPiece> trail;
    bool beam = false; // its trail is its whole path
    std::optional<Tile> lands_on;
};

class ShotTrails {
public:
    void begin(const event::Fired& fired);
    void bend(const event::Reflected& reflected);
    // Its multiplier so far.
    [[nodiscard]] int multiplier_of(Entity shot) const;
    // Forgets a shot, and returns its track if it had one.
    std::optional<Track> end(Entity shot);
    // Forgets shots that ended out of sight.
    void prune(const ecs::World& world);

    [[nodiscard]] std::vector<FlyingShot> shots(const Frame& frame, const DelayedEvents& delayed) const;

private:
    [[nodiscard]] FlyingShot follow(const Frame& frame, Entity entity, const Flight& flight,
                                    const Shot& shot) const;

    std::map<Entity, Track> tracks_;
};

void light_shots(const Frame& frame, std::span<const FlyingShot> shots, Lighting& lighting);
// The trails and glows go under the creatures, and the shots themselves over them.
void draw_shot_trails(const Frame& frame, std::span<const FlyingShot> shots);
void draw_shots(const Frame& frame, std::span<const FlyingShot> shots);

} // namespace carom::view::detail
