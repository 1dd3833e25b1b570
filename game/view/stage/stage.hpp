// Shows the arena: ground, light, bodies, shots, the forecast and the player's aim, with the animations and
// sounds that events call for. It only reads the world.
//
//     stage.reset(world);                 // a new arena, a load, a rewind: any jump in time
//     stage.observe(world, events);       // after each tick, with that tick's events alone
//     stage.advance(seconds);             // once a frame
//     stage.draw({.world = &world, .viewport = area, .forecast = &forecast});
#pragma once

#include "game/view/stage/camera.hpp"
#include "game/view/stage/scene.hpp"
#include "game/view/stage/turn_pacer.hpp"

#include <memory>
#include <span>
#include <vector>

namespace carom {
struct Event;
}

namespace carom::platform {
class Audio;
class Canvas;
class Typesetter;
} // namespace carom::platform

namespace carom::view {

class Sprites;

// What lies under a pixel of the frame last drawn.
struct Picked {
    std::optional<Tile> tile;
    Entity body;
    // If the pixel is on a damage label: its wounds and blocks, as indexes into the forecast's events.
    std::vector<std::size_t> forecast_events;
};

class Stage {
public:
    // All four must outlive the stage. After `sprites` or the content is replaced, call `reset`.
    Stage(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites,
          platform::Audio& audio);
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    // Drops every animation. The camera stays where it is unless the map has another size.
    void reset(const ecs::World& world);
    void observe(const ecs::World& world, std::span<const Event> events);
    void advance(float seconds);
    // Shows at once whatever is being held back, for a player who will not wait.
    void hurry();

    // Plays the best shot since the last `reset` again, if there was one worth seeing. `hurry` skips it.
    void show_best_shot();
    [[nodiscard]] bool showing_best_shot() const;

    // How fast the turn should run, given the last tick.
    [[nodiscard]] Tempo tempo() const;
    // Whether frames are needed at the full rate. A still stage changes only a few times a second.
    [[nodiscard]] bool animating() const;

    void draw(const Scene& wanted);
    [[nodiscard]] Picked pick(const ecs::World& world, Vec2 pixel) const;

    // The areas of the plates in the frame last drawn.
    [[nodiscard]] std::vector<Rect> plates() const;

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    struct Parts;

    Camera camera_;
    std::unique_ptr<Parts> parts_;
};

} // namespace carom::view
