// What the panels and overlays share: the inspect library's debugger over the session, and what Carom adds.
#pragma once

#include "engine/inspect/debugger.hpp"
#include "game/content/content_names.hpp"
#include "game/debug/order_lab.hpp"
#include "game/debug/past/chronicle.hpp"
#include "game/debug/past/session_rewind.hpp"
#include "game/why/why.hpp"

namespace carom {
struct Scenario;
}

namespace carom::debug {

// What a click in the arena does.
enum class Tool : std::uint8_t { play, inspect, place };

class DebugState {
    SessionRewind rewind_;
    std::shared_ptr<const Content> named_content_;
    std::optional<ContentNames> names_;

public:
    // The Profiler's trace goes to `trace_file`.
    explicit DebugState(Session& session, std::string trace_file = "trace.json");
    DebugState(const DebugState&) = delete;
    DebugState& operator=(const DebugState&) = delete;
    ~DebugState() = default;

    // Starts a frame. `session` must last until `finish`.
    void look_at(Session& session);
    // Does what was put off, and stops at any breakpoint. Gives the events that this caused.
    std::vector<Event> finish();

    [[nodiscard]] inspect::InspectedWorld& subject() { return inspector.subject(); }
    [[nodiscard]] const inspect::InspectedWorld& subject() const { return inspector.subject(); }
    [[nodiscard]] const Session& session() const { return rewind_.session(); }
    // Within a step, this is the world at that stop.
    [[nodiscard]] const ecs::World& world() const { return subject().world(); }
    [[nodiscard]] const Content& content() const { return session().content(); }
    [[nodiscard]] Entity selected() const { return subject().selected(); }
    [[nodiscard]] why::Case facts() const { return {chronicle.book(), world()}; }

    // Put off until all the panels are drawn. What it throws becomes the notice.
    void later(std::function<void(SessionRewind&)> change);
    // Goes to the time of a note, selects its subject, and lights it for as long as time stays there.
    void go_to(NoteId note);
    // The answer is in the Why panel.
    void ask_why(NoteId note);
    void ask_why(const inspect::Place& field);
    // What `suspect` did in a hit, or why it did nothing.
    [[nodiscard]] why::Cause why_not(NoteId hit, std::string_view suspect) const;
    // Uses the tool on a tile. Inspecting it again goes on to the next thing there.
    void click(Tile tile);

    inspect::Debugger inspector;
    Chronicle chronicle;
    std::optional<why::Cause> answer;
    std::string suspect; // that the Why panel asks "why not?" about
    NoteId lit = 0;
    OrderLab order_lab{inspector.what_if};
    Tool tool = Tool::inspect;
    PlaceInput brush;
    const Scenario* scenario = nullptr; // that the game began from, if it has expectations
    std::function<std::vector<std::string>()> mod_folders = [] { return std::vector<std::string>(); };
    std::function<void(const std::string&)> share; // may be empty
    std::string_view panel_to_show;                // its title, until it has been brought to the front

private:
    // For the constructor: looks at the session, and says what the library needs to know of Carom.
    inspect::Options options_for(Session& session, std::string trace_file);
    void name_content();

    Instant lit_at_;
};

// The tile of a creature, shot, trap, pool or wreck.
std::optional<Tile> tile_of(const ecs::World& world, Entity entity);

} // namespace carom::debug
