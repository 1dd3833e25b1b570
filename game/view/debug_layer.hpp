// What the game needs of its debugger, which lies above it and is handed in by main.
#pragma once

#include "engine/platform/geometry.hpp"
#include "game/model/events.hpp"

#include <optional>
#include <vector>

union SDL_Event;

namespace carom {
class Session;
struct Scenario;
namespace ecs {
class World;
}
} // namespace carom

namespace carom::view {

class Camera;

class DebugLayer {
public:
    virtual ~DebugLayer() = default;

    virtual void toggle() = 0;
    [[nodiscard]] virtual bool is_open() const = 0;

    // Sees every event first. True if it was meant for a panel, or picked a tile, and must go no further.
    virtual bool handle(const SDL_Event& event) = 0;
    // Whether a field of a panel is being typed in.
    [[nodiscard]] virtual bool takes_text() const = 0;
    // While true, the game runs no ticks of its own accord.
    [[nodiscard]] virtual bool holds_time() const = 0;
    // The pixels that the panels leave for the arena; nothing while they take no room.
    [[nodiscard]] virtual std::optional<platform::Rect> arena_area() const = 0;

    // While time is stopped inside a step: the world there, which is the one to show, and which stop of the
    // step that is. Otherwise null and zero.
    [[nodiscard]] virtual const ecs::World* world_inside_step() const = 0;
    [[nodiscard]] virtual std::uint64_t stop_number() const = 0;

    // Before `draw`, in each frame of a game that began from this scenario.
    virtual void show_expectations(const Scenario& scenario) = 0;
    // Before `draw`: where the stage's plates lie, in pixels, so that labels keep off them.
    virtual void keep_clear(std::vector<platform::Rect> plates) = 0;
    // Before `draw`, in each frame in which something is in hand or a dialog lies over the arena. A click on
    // a tile is then the game's.
    virtual void lend_mouse() = 0;

    // Last in each frame that shows an arena, with the canvas flushed. It may give the session inputs, run it
    // or move it in time: it returns the events that it caused, and Session::jumps tells of the rest.
    virtual std::vector<Event> draw(Session& session, const Camera& camera) = 0;
};

} // namespace carom::view
