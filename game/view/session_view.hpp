// A session as it is shown: whatever happens in it reaches the stage and the log, and any jump in time resets
// them.
#pragma once

#include "game/history/session.hpp"
#include "game/view/narration/log.hpp"
#include "game/view/stage/scene.hpp"

#include <functional>
#include <set>

namespace carom::view {

struct Shell;

class SessionView {
public:
    // `shell` must outlive it. A battle too large to narrate goes without a log or a forecast.
    SessionView(Shell& shell, Session session, bool narrated = true);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Simulation& simulation() const { return session_.simulation(); }
    [[nodiscard]] const ecs::World& world() const { return session_.world(); }
    [[nodiscard]] const Content& content() const { return session_.content(); }
    [[nodiscard]] bool narrated() const { return narrated_; }
    [[nodiscard]] const Log& log() const { return log_; }
    // The latest events, oldest first: at least the last few turns' worth.
    [[nodiscard]] std::span<const Event> history() const { return history_; }
    // Changes whenever the world may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    // Changes whenever tiles, handles and ids may have changed their meaning.
    [[nodiscard]] std::uint64_t scene_number() const { return scene_number_; }

    [[nodiscard]] std::optional<Refusal> submit(const Input& input);
    void step();
    void tick();
    void seek(Moment target);
    // Throws data::BadInput if the world cannot move onto this content.
    void reload(const Sources& sources, std::shared_ptr<const Content> content);

    // `listener` is then given the events of each tick and each input.
    void listen(std::function<void(std::span<const Event>)> listener) { listener_ = std::move(listener); }

    [[nodiscard]] bool held_by_debugger() const;
    [[nodiscard]] bool debugging() const;
    // The part of the window that the debug panels leave, while they are open.
    [[nodiscard]] std::optional<platform::Rect> debug_area() const;
    void draw(const Scene& scene);
    void draw_debugger();

private:
    void absorb(std::span<const Event> events);
    void restage();

    Shell* shell_;
    Session session_;
    bool narrated_;
    Log log_;                            // of this arena
    std::set<event::Limit> limits_told_; // each overflow gets one notice in an arena
    std::vector<Event> history_;
    std::function<void(std::span<const Event>)> listener_;
    std::uint64_t revision_ = 0;
    std::uint64_t scene_number_ = 0;
    std::pair<std::uint64_t, std::uint64_t>
        stop_shown_; // the revision, and the debugger's stop within a step
    // As they were when the stage was last reset.
    std::uint64_t jumps_ = 0;
    std::uint64_t reloads_ = 0;
    Entity hero_;
    int arena_ = 0;
};

} // namespace carom::view
