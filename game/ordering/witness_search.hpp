// Carom's side of schedule::Search: rooms as its cases, and what it finds as a scenario and as a test.
// It reads no scenario file, so it serves a step that was written a minute ago.
#pragma once

#include "game/ordering/trial_room.hpp"
#include "game/scenario/scenario.hpp"
#include "schedule/prove.hpp"
#include "schedule/search.hpp"

namespace carom::ordering {

struct Rooms {
    using Case = TrialRoom;

    Sources sources;
    std::shared_ptr<const Content> content; // loaded from them
    std::string first;                      // the two steps that rooms are steered toward
    std::string second;

    [[nodiscard]] TrialRoom generate(Random& dice, int tried) const;
    [[nodiscard]] static std::vector<TrialRoom> simplify(const TrialRoom& room) { return room.simpler(); }
    [[nodiscard]] std::optional<schedule::Observation> observe(const TrialRoom& room,
                                                               const schedule::Plan& plan) const;

    // Throws data::BadInput.
    [[nodiscard]] Scenario read(std::string_view text) const;
};

using WitnessSearch = schedule::Search<Rooms>;

struct FoundWitness {
    std::string first;
    std::string second;
    std::string difference; // what happens each way, in words
    std::string text;       // a scenario that passes, and fails with the two steps swapped

    // The same as a test, to paste into tests/ordering.
    [[nodiscard]] std::string doctest_case(const schedule::Plan& plan) const;
};

// Nothing if the search has found nothing.
std::optional<FoundWitness> found_witness(const WitnessSearch& search, std::string_view first,
                                          std::string_view second);
// "3,000 rooms, of which 2,800 could be played in both orders".
std::string effort_text(const schedule::Effort& effort);

// How many rooms `prove` tries against each convention.
inline constexpr int challenge_rooms = 10'000;

// Searches that many rooms for a witness of any edge that it is given. `plan` must outlive it.
schedule::Challenge challenge_with(Rooms rooms, const schedule::Plan& plan, int most_rooms = challenge_rooms);

} // namespace carom::ordering
