// The measures of how a game was played: where its damage came from, and what its turns were spent on.
// docs/balance.md defines them. No bot reads them.
#pragma once

#include "game/history/recording.hpp"
#include "game/model/run.hpp"
#include "game/sim/simulation.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace carom {

// What foes have lost from shield and hull. The last three overlap.
struct DamageDealt {
    double all = 0;
    double routed = 0;
    double captured = 0;
    double long_routed = 0;
};

// How much there was to follow in each turn of one act.
struct ActTurns {
    std::vector<int> legs;   // each `shot` or `reflect` event
    std::vector<int> wounds; // the pulses of one status on one creature count as one
};

struct Measures {
    DamageDealt damage;
    // Only actions that took time. A spark that hit no foe is among the waits.
    std::map<Action, int> actions;
    int adjusted_turns = 0; // with an adjustment that changed the forecast of a shot
    std::map<int, int> turns_by_arena;
    std::map<std::string, double> damage_by_source; // by the id of an origin, or "captured"
    std::map<ActId, ActTurns> acts;
    int overflows = 0;

    [[nodiscard]] int count(Action action) const;
    [[nodiscard]] int turns() const;
};

// Watches a game tick by tick, so it counts a live game and a recording alike.
class Tally {
public:
    // With this tick's inputs accepted.
    void before_tick(const Simulation& simulation);
    // The events of that tick, or of an input that was carried out at once.
    void note(const Content& content, std::span<const Event> events);

    [[nodiscard]] const Measures& measures() const { return measures_; }

private:
    void note_busyness(const Event& event);
    void note_wound(const Content& content, const Event& event, std::span<const Event> events);

    Measures measures_;
    bool spark_unanswered_ = false;
    bool turn_adjusted_ = false;
    std::optional<ActId> act_of_turn_;             // nothing during a set-up
    std::set<std::pair<Entity, OriginId>> pulsed_; // in this turn
};

// The tally of everything recorded. Nothing if the recording no longer plays as it did.
std::optional<Tally> tally_of(const Recording& recording);

} // namespace carom
