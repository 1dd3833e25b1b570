// What has happened in the present arena and how the rules worked it out, found by playing the recording
// again with tracing on.
//
// The game itself is never traced, so the panels can explain a hit that landed before they were opened. What
// was seen is kept when the session goes back in time, for as long as the recording still holds it.
#pragma once

#include "game/debug/past/occurrence.hpp"
#include "game/debug/past/rerun.hpp"

#include <algorithm>
#include <map>

namespace carom::debug {

template <class Entry>
struct Dated : Entry {
    Moment after; // the step or the input that it belongs to
};

// An idle weapon searches on every tick. Fruitless searches with the same verdicts are one entry.
struct Search : Dated<SearchTrace> {
    Tick repeated_until;
};

// Those of a chronicle's entries that are no later than `last`; and those from `first` to `last`.
template <class Entry>
std::span<const Entry> up_to(const std::vector<Entry>& entries, Moment last) {
    return {entries.begin(), std::ranges::upper_bound(entries, last, {}, &Entry::after)};
}
template <class Entry>
std::span<const Entry> between(const std::vector<Entry>& entries, Moment first, Moment last) {
    return {std::ranges::lower_bound(entries, first, {}, &Entry::after),
            std::ranges::upper_bound(entries, last, {}, &Entry::after)};
}

class Chronicle {
public:
    // How far back it goes until it is asked for more.
    static constexpr Ticks usual_reach = one_turn * 30;

    // Catches up with the session.
    void follow(const Session& session);
    // Goes back to `tick`, or to the start of the arena if that is later. Entries keep their places counted
    // from the end.
    void reach_back(const Session& session, Tick tick);

    [[nodiscard]] Tick begins() const { return begins_; }
    [[nodiscard]] bool is_whole() const { return whole_; }
    // Rises whenever the entries change other than by growing at the end.
    [[nodiscard]] std::uint64_t edition() const { return edition_; }
    // Rises whenever something that it held turns out not to be part of the game any more.
    [[nodiscard]] std::uint64_t retractions() const { return retractions_; }

    // Each in order of time.
    [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return entries_.occurrences; }
    [[nodiscard]] const std::vector<Search>& searches() const { return entries_.searches; }
    [[nodiscard]] const std::vector<Dated<AssaultTrace>>& assaults() const { return entries_.assaults; }
    [[nodiscard]] const std::vector<Dated<HookTrace>>& hooks() const { return entries_.hooks; }
    [[nodiscard]] const std::vector<Dated<SweepTrace>>& sweeps() const { return entries_.sweeps; }

    // At a moment that it covers.
    [[nodiscard]] ecs::World world_at(const Session& session, Moment moment) const;

private:
    struct Entries {
        std::vector<Occurrence> occurrences;
        std::vector<Search> searches;
        std::vector<Dated<AssaultTrace>> assaults;
        std::vector<Dated<HookTrace>> hooks;
        std::vector<Dated<SweepTrace>> sweeps;
        std::map<Entity, std::size_t> latest_search;
        std::map<std::pair<int, int>, Entity> traps; // by tile, since a trap's events name only that
    };

    [[nodiscard]] bool agrees_with(const Session& session) const;
    void restart(const Session& session, Tick from, Position goal);
    void run_to(const Recording& recording, Position goal);
    void add_occurrences(const RecordedInput* input);
    void add_ground_entity(Occurrence& occurrence);
    void add_traces();

    std::optional<Rerun> rerun_;
    Entries entries_;
    Tick begins_;
    bool whole_ = true;
    std::size_t first_chapter_ = 0;
    std::uint64_t edition_ = 0;
    std::uint64_t retractions_ = 0;
    // What was played. The same content, order, snapshot and inputs give the same entries.
    std::shared_ptr<const Content> content_;
    std::shared_ptr<const schedule::Plan> plan_;
    Entity hero_;
    std::string snapshot_;
    std::vector<RecordedInput> given_;
};

} // namespace carom::debug
