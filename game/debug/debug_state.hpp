// What the panels and overlays share: the game that they look at, and the debugger's own state.
//
// Panels see a const session. Whatever would change it is put off until they are all drawn, so that nothing
// moves under a panel that is still reading it.
#pragma once

#include "game/content/content_names.hpp"
#include "game/debug/controls.hpp"
#include "game/debug/order_lab.hpp"
#include "game/debug/past/breakpoints.hpp"
#include "game/debug/past/chronicle.hpp"
#include "game/debug/past/field_history.hpp"
#include "game/debug/step_profile.hpp"
#include "game/debug/why/cause.hpp"

#include <functional>

namespace carom::debug {

// What a click in the arena does.
enum class Tool : std::uint8_t { play, inspect, place };

struct Notice {
    std::string text;
    bool bad = false;
    std::optional<inspect::Place> field; // that it offers to explain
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
    // To the last trip of any of `conditions` before the present.
    void run_back(std::vector<BreakCondition> conditions);
    // Goes to its moment, and lights it in the arena for as long as time stays there.
    void go_to(Spot spot);

    // Those of the breakpoints that are on, and of the watches that break.
    [[nodiscard]] std::vector<BreakCondition> break_conditions();
    // The answer is there from the next frame, in the Why panel. `occurrence` is one of the chronicle's own.
    void ask_why(const Occurrence& occurrence);
    void ask_why(inspect::Place field);
    // Has the chronicle go back to `tick` from the next frame.
    void reach_back(Tick tick);

    // Uses the tool on a tile. Inspecting it again goes on to the next thing there.
    void click(Tile tile);

    Chronicle chronicle;
    FieldHistory fields;
    Breakpoints breakpoints;
    std::optional<Cause> answer;
    std::optional<Spot> lit;
    StepProfile profile;
    OrderLab order_lab;
    Entity selected;
    Tool tool = Tool::inspect;
    PlaceInput brush;
    bool paused = false;
    Notice notice;
    std::function<std::vector<std::string>()> mod_folders = [] { return std::vector<std::string>(); };
    std::string_view panel_to_show; // its title, until it has been brought to the front

private:
    void follow();
    void stop_at(const Trip& trip, Controls& controls);

    const Session* session_ = nullptr;
    std::shared_ptr<const Content> named_content_;
    std::optional<ContentNames> names_;
    std::vector<Change> changes_;
};

// The tile of a creature, shot, trap, pool or wreck.
std::optional<Tile> tile_of(const ecs::World& world, Entity entity);

} // namespace carom::debug
