// What the panels and overlays share: the game that they look at, and the debugger's own state.
//
// Panels see a const session. Whatever would change it is put off until they are all drawn, so that nothing
// moves under a panel that is still reading it.
#pragma once

#include "game/content/content_names.hpp"
#include "game/debug/controls.hpp"
#include "game/debug/order_lab.hpp"
#include "game/debug/profile.hpp"
#include "game/debug/traced_past.hpp"

#include <functional>

namespace carom::debug {

// What a click in the arena does.
enum class Tool : std::uint8_t { play, inspect, place };

struct Notice {
    std::string text;
    bool bad = false;
};

class DebugState {
public:
    using Change = std::function<std::optional<Refusal>(Controls&)>;

    // Starts a frame. `session` must last until `finish`.
    void look_at(const Session& session);
    // Does what was put off, and stops at any breakpoint. Gives the events that this caused.
    std::vector<Event> finish(Session& session);

    [[nodiscard]] const Session& session() const { return *session_; }
    [[nodiscard]] const ecs::World& world() const { return session_->world(); }
    [[nodiscard]] const Content& content() const { return session_->content(); }
    [[nodiscard]] const ContentNames& names() const { return *names_; }
    [[nodiscard]] Tick now() const { return session_->moment().tick; }

    // A refusal becomes the notice.
    void later(Change change) { changes_.push_back(std::move(change)); }
    void submit(Input input);
    void toggle_pause();
    // Each of these pauses.
    void seek(Moment target);
    void forward(Stride stride);
    void back(Stride stride);

    // Uses the tool on a tile. Inspecting it again goes on to the next thing there.
    void click(Tile tile);

    TracedPast traced_past;
    Profile profile;
    OrderLab order_lab;
    Entity selected;
    Tool tool = Tool::inspect;
    PlaceInput brush;
    bool paused = false;
    Notice notice;
    std::string_view panel_to_show; // its title, until it has been brought to the front

private:
    void follow();

    const Session* session_ = nullptr;
    std::shared_ptr<const Content> named_content_;
    std::optional<ContentNames> names_;
    std::vector<Change> changes_;
};

// The tile of a creature, shot, trap, pool or wreck.
std::optional<Tile> tile_of(const ecs::World& world, Entity entity);

} // namespace carom::debug
