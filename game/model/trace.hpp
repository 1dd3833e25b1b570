// The rules' working, for the debugger and for tests: one tree of notes, in which each search, contact, hook,
// hit, command and event hangs from the note that led to it.
//
// While `on` is false nothing is noted, at the cost of one branch in each place.
#pragma once

#include "game/model/events.hpp"

#include <functional>
#include <map>
#include <memory>
#include <string_view>
#include <variant>
#include <vector>

namespace carom {

// Numbers the notes from 1, in the order that they are begun. 0 is "none".
using NoteId = std::uint32_t;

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

    Actor attacker;
    WeaponId weapon;
    std::vector<Candidate> candidates;   // every other body in range
    std::vector<std::string_view> hooks; // the targeter, then each filter
    Entity foe;
    Offset aim;
};

// A creature has made up its mind.
struct MindTrace {
    Actor who;
    PersonalityId personality;
    AiState state = AiState::idle;
    Actor target;
};

// A shot has met a body, a wall, a mirror, the edge of the room or the end of its range.
struct ContactTrace {
    struct State {
        SideId side;
        Offset direction;
        int multiplier = 1;
        RuneList runes;
        std::size_t turners = 0;
    };

    Entity shot;
    WeaponId weapon;
    std::string_view met;
    Tile at;
    Actor body;
    State before;
    State after;
};

// One reaction that was considered, whether or not it ran.
struct HookTrace {
    // `shared` is an entry that several of a hit's attackers have, and that another of them runs.
    enum class Outcome : std::uint8_t { ran, condition, once_a_shot, limit, cooldown, shared };

    HookPoint point = HookPoint::on_hit;
    OriginId origin;
    Actor owner;
    const Reaction* reaction = nullptr;
    int tier = 1;
    Outcome outcome = Outcome::ran;
    const Requirement* unmet = nullptr;
    Usage usage;

    [[nodiscard]] bool ran() const { return outcome == Outcome::ran; }
};

// Its children are its seven steps.
struct AssaultTrace {
    Source source;
    Delivery delivery = Delivery::shot;
    Actor victim;
    // The hooks of the attack that were consulted are those of these, and of the laws if there is a shot.
    Entity shot;
    WeaponId weapon;
    RuneList runes;
    std::vector<Actor> attackers;

    int multiplier = 1;
    std::shared_ptr<const Breakdown> breakdown;
    bool fatal = false;
};

struct AssaultStepTrace {
    int number = 1;
};

struct CommandTrace {
    std::string_view command;
    OriginId origin;
    int wave = 0;
};

struct Note {
    using What = std::variant<Input, Event, MindTrace, SearchTrace, ContactTrace, HookTrace, AssaultTrace,
                              AssaultStepTrace, CommandTrace>;

    NoteId id = 0;
    NoteId parent = 0;
    bool sequel = false; // it follows from its parent later on, and is no part of it
    Tick tick;
    int stop = 0; // the first of the trace's stops at which its work can be seen
    What what;

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        if constexpr (std::is_constructible_v<Happening, Kind>) {
            const auto* event = std::get_if<Event>(&what);
            return event != nullptr ? event->template as<Kind>() : nullptr;
        } else {
            return std::get_if<Kind>(&what);
        }
    }
    template <class Kind>
    [[nodiscard]] bool is() const {
        return as<Kind>() != nullptr;
    }
};

// One straight piece of a shot's flight, with the normal of the face that ended it, if any.
struct SweepTrace {
    Tick tick;
    Point from;
    Point to;
    Offset normal;
};

// A line of cause that outlasts a step. The rules take it up where the last note on it left it.
struct Thread {
    enum class Kind : std::uint8_t { action, adjustment, flight, wind_up, step, status, pool, delay };

    Kind kind = Kind::action;
    std::uint32_t of = 0;    // the index of an entity
    std::uint32_t which = 0; // the index of a status or an origin

    static Thread of_pool(Tile tile) {
        return {Kind::pool, static_cast<std::uint32_t>(tile.x), static_cast<std::uint32_t>(tile.y)};
    }
    friend auto operator<=>(const Thread&, const Thread&) = default;
};

class Trace {
public:
    // A stop is a place inside a step at which the world can be looked at: as a shot arrives at a contact,
    // and after a contact, a hook, a step of an Assault or a command.
    using Onlooker = std::function<void(const Note& note, bool arriving)>;

    bool on = false;
    std::vector<Note> notes;
    std::vector<SweepTrace> sweeps;
    const Onlooker* onlooker = nullptr; // called at each stop

    // Under the note that is open, or where the thread that was taken up left off.
    NoteId add(Tick tick, Note::What what);
    // Forgets the notes and counts the stops afresh. Ids and threads go on.
    void clear();

private:
    friend class Traced;

    struct Position {
        NoteId note = 0;
        bool sequel = false;
    };

    Note& at(NoteId id) { return notes[id - notes.front().id]; }
    void stop_at(Note& note, bool arriving);

    NoteId last_ = 0;
    Position position_;
    int stops_ = 0;
    std::map<Thread, NoteId> threads_;
};

// While this lives, new notes go under one that it has begun or returned to. It does nothing if it is empty.
// `echo`, if there is one, is kept equal to the id of that note.
class Traced {
public:
    Traced() = default;
    Traced(Trace& trace, Tick tick, Note::What what, NoteId* echo = nullptr);
    Traced(Trace& trace, Thread thread, NoteId* echo);
    Traced(Trace& trace, NoteId note, NoteId* echo);
    Traced(const Traced&) = delete;
    Traced& operator=(const Traced&) = delete;
    ~Traced() {
        if (trace_ != nullptr) [[unlikely]] {
            end();
        }
    }

    // The note that it began, to be filled in; null if it is empty. It lasts until the next note is added.
    template <class Kind>
    [[nodiscard]] Kind* as() const {
        return trace_ != nullptr ? std::get_if<Kind>(&trace_->at(begun_).what) : nullptr;
    }

private:
    void move_to(Trace::Position position) const;
    void end() const;

    Trace* trace_ = nullptr;
    NoteId* echo_ = nullptr;
    Trace::Position outer_;
    NoteId begun_ = 0;
};

} // namespace carom
