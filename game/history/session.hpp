// A game in progress: a simulation, the recording of how it got here, and the way back to any moment of it.
//
// Only accepted inputs are recorded, each with its tick, so the same inputs give the same game at any frame
// rate. Going back keeps the future: ticking on follows the recorded inputs, until a new input replaces them.
// A replay is a session that starts with all of its future recorded.
#pragma once

#include "game/history/keyframes.hpp"
#include "schedule/profile.hpp"

namespace carom {

struct SessionOptions {
    // Without it there is no replay, rewind or save, and a tick costs what the simulation's does.
    bool records = true;
    // For keyframes. With none, a rewind starts from the arena's snapshot.
    std::size_t rewind_bytes = std::size_t{64} << 20U;
};

class Session {
public:
    // `simulation` is between ticks, and its content was loaded from `sources`.
    Session(Sources sources, Simulation simulation, const SessionOptions& options = {});
    // At the start of a replay.
    static Session watching(Recording recording, const SessionOptions& options = {});
    // Carries `recording` on from `simulation`, which stands where it ends.
    static Session continuing(Recording recording, Sources sources, Simulation simulation,
                              std::vector<std::string> conversions = {}, const SessionOptions& options = {});

    [[nodiscard]] const Simulation& simulation() const { return playhead_.simulation; }
    [[nodiscard]] const ecs::World& world() const { return simulation().world(); }
    [[nodiscard]] const Content& content() const { return simulation().content(); }
    [[nodiscard]] Sources sources() const;
    // Sentences for the player about whatever had to change for its save to open.
    [[nodiscard]] const std::vector<std::string>& conversions() const { return conversions_; }

    // As in Simulation. In the middle of a tick, any input but an edit is refused.
    [[nodiscard]] std::optional<Refusal> submit(const Input& input);
    void step();
    void tick();
    [[nodiscard]] std::optional<Refusal> play(const Input& input);
    // What happened in the last call of those four; none after a jump.
    [[nodiscard]] std::span<const Event> events() const { return simulation().events(); }
    void set_explaining(bool on) { playhead_.simulation.set_explaining(on); }

    // Moves the world onto other content, by names. Refused if it holds something that the content lacks.
    [[nodiscard]] std::optional<Refusal> reload(Sources sources, std::shared_ptr<const Content> content);
    // The same steps in another order. Refused in the middle of a tick.
    [[nodiscard]] std::optional<Refusal> reorder(std::shared_ptr<const schedule::Plan> plan);

    // A marked run stays out of the records.
    [[nodiscard]] const Marks& marks() const { return recording_.replay().marks; }
    [[nodiscard]] bool marked() const { return marks().any(); }
    // For a game that did not begin as its seed would have it.
    void mark_as_edited() { recording_.marks().edited = true; }

    [[nodiscard]] bool records() const { return options_.records; }
    [[nodiscard]] Moment moment() const { return playhead_.moment(); }
    [[nodiscard]] Moment first_moment() const;
    [[nodiscard]] Moment last_moment() const;
    // Whether nothing is recorded beyond the present.
    [[nodiscard]] bool at_end() const;
    // Goes to any moment between the first and the last.
    void seek(Moment target);
    // The latest tick before the present on which the hero acted; the first, if there is none.
    [[nodiscard]] Moment previous_turn() const;
    // Rises whenever the world changes other than by what `events` tells: a seek, an edit, a reload, or a
    // replay's next snapshot. A view starts afresh then, and the content may be another.
    [[nodiscard]] std::uint64_t jumps() const { return jumps_; }
    // The latest met while following the recording. The session plays on, and resumes from the next snapshot.
    [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

    // For looking at other moments without going there. These need `records`.
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] const Playhead& playhead() const { return playhead_; }
    [[nodiscard]] Playhead playhead_at(Moment target) const;
    [[nodiscard]] const Keyframes& keyframes() const { return keyframes_; }

    // Steps are added to the profile only while timing is on.
    void set_timing(bool on) { timing_ = on; }
    [[nodiscard]] const schedule::Profile& profile() const { return profile_; }

private:
    Session(Recording recording, Playhead playhead, const SessionOptions& options);

    [[nodiscard]] std::optional<Refusal> refusal_within_tick() const;
    void run_step();
    void run_tick();
    void run_timed_step();
    void finish_recorded_tick();
    void forget_future();
    void begin_chapter(Sources sources);
    void begin_chapter_if_arena_changed(Entity hero_before);
    void jump_to(Playhead playhead);

    SessionOptions options_;
    Recording recording_;
    Playhead playhead_;
    Keyframes keyframes_;
    Sources unrecorded_sources_;
    std::vector<std::string> conversions_;
    std::optional<Divergence> divergence_;
    schedule::Profile profile_;
    std::uint64_t jumps_ = 0;
    bool timing_ = false;
    bool watching_ = false;
};

} // namespace carom
