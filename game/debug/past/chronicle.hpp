// The trace of the present arena, found by playing the recording again.
//
// The game itself is never traced, so the panels can explain a hit that landed before they were opened. What
// was seen is kept when the session goes back in time, for as long as the recording still holds it.
#pragma once

#include "game/debug/past/rerun.hpp"
#include "game/why/casebook.hpp"

#include <map>

namespace carom::debug {

class Chronicle {
public:
    // Catches up with the session, as far as the end of the step that is about to run if `into_step`.
    void follow(const Session& session, bool into_step);

    // Rises whenever something that it held turns out not to be part of the game any more.
    [[nodiscard]] std::uint64_t edition() const { return edition_; }
    [[nodiscard]] const why::Casebook& book() const { return entries_.book; }

    // Each in order of time.
    [[nodiscard]] const std::vector<NoteId>& occurrences() const {
        return entries_.occurrences;
    } // events and inputs
    [[nodiscard]] const std::vector<NoteId>& hits() const { return entries_.hits; }
    // An idle weapon searches on every tick, so a fruitless search is here only if its verdicts are new.
    [[nodiscard]] const std::vector<NoteId>& searches() const { return entries_.searches; }
    [[nodiscard]] const std::vector<SweepTrace>& sweeps() const { return entries_.sweeps; }

private:
    struct Entries {
        why::Casebook book;
        std::vector<NoteId> occurrences;
        std::vector<NoteId> hits;
        std::vector<NoteId> searches;
        std::vector<SweepTrace> sweeps;
        std::map<Entity, NoteId> latest_search;
    };

    [[nodiscard]] bool agrees_with(const Session& session) const;
    void restart(const Session& session);
    void run_to(const Recording& recording, Position goal);
    void list(const Note& note);

    std::optional<Rerun> rerun_;
    Entries entries_;
    std::size_t first_chapter_ = 0;
    std::uint64_t edition_ = 0;

    // What was played. The same content, order, snapshot and inputs give the same entries.
    std::shared_ptr<const Content> content_;
    std::shared_ptr<const schedule::Plan> plan_;
    Entity hero_;
    std::string snapshot_;
    std::vector<RecordedInput> given_;
};

} // namespace carom::debug
