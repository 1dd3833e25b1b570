// The rules' working, kept for the debug panels and for tests. While `on` is false nothing is recorded, at
// the cost of one branch in each place.
#pragma once

#include "game/model/events.hpp"

#include <string_view>
#include <vector>

namespace carom {

// What a FoeFinder decided about one candidate.
enum class Verdict : std::uint8_t {
    chosen,
    not_an_enemy,
    hidden,
    not_the_quarry,
    no_clear_line,
    outranked,
    rejected
};
CAROM_REFLECT_ENUM(Verdict, chosen, not_an_enemy, hidden, not_the_quarry, no_clear_line, outranked, rejected)

struct SearchTrace {
    struct Candidate {
        Actor who;
        Verdict verdict = Verdict::outranked;
        std::string_view reason; // that a hook gave for rejecting or choosing it
    };

    Tick tick;
    Actor attacker;
    WeaponId weapon;
    std::vector<Candidate> candidates;   // every other body in range
    std::vector<std::string_view> hooks; // the targeter, then each filter
    Entity foe;
    Offset aim;
};

// One reaction that ran.
struct HookTrace {
    Tick tick;
    HookPoint point = HookPoint::on_hit;
    OriginId origin;
    Entity self;
    const Reaction* reaction = nullptr;
};

struct AssaultTrace {
    Tick tick;
    Source source;
    Delivery delivery = Delivery::shot;
    Actor victim;
    int wave = 0;
    InlineVector<OriginId, 16> chain; // what led to it, first cause first
    std::vector<HookTrace> hooks;
    Breakdown breakdown;
    bool fatal = false;
};

struct CommandTrace {
    Tick tick;
    std::string_view command;
    OriginId origin;
    int wave = 0;
};

// One straight piece of a shot's flight, with the normal of the face that ended it, if any.
struct SweepTrace {
    Tick tick;
    Entity shot;
    Point from;
    Point to;
    Offset normal;
};

struct Trace {
    // What `ecs::Appends<Trace>` allows. Add only while it is `on`.
    class Appender {
    public:
        explicit Appender(Trace& trace) : trace_(&trace) {}

        [[nodiscard]] bool on() const { return trace_->on; }
        void add(const HookTrace& hook) const { trace_->hooks.push_back(hook); }
        void add(const SweepTrace& sweep) const { trace_->sweeps.push_back(sweep); }
        // Returns the new entry, for the search to fill in.
        [[nodiscard]] SearchTrace& add(const SearchTrace& search) const {
            return trace_->searches.emplace_back(search);
        }

    private:
        Trace* trace_;
    };

    bool on = false;
    std::vector<SearchTrace> searches;
    std::vector<AssaultTrace> assaults;
    std::vector<HookTrace> hooks;
    std::vector<CommandTrace> commands;
    std::vector<SweepTrace> sweeps;
};

} // namespace carom
