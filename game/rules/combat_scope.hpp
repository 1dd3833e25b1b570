// The part of Combat that a step or a rule needs, and no more.
//
//     CombatScope<Body, WeaponHand>
//
// can read the arena, log events, run hooks, and write those two components. The commands that its hooks add
// only wait in the queue: carrying them out takes a settle point or a Cascade.
#pragma once

#include "game/model/event_log.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/commands.hpp"

namespace carom {

// What every CombatScope has. It changes nothing in the fight.
class HookRunner {
public:
    using Scope = Arena::Scope::With<Commands, ecs::Appends<EventLog>>;

    explicit HookRunner(Scope scope)
        : arena_(scope), commands_(&scope.resource<Commands>()), log_(scope.appender<EventLog>()) {}

    HookRunner(const Arena& arena, Commands& commands, EventLog& log)
        : arena_(arena), commands_(&commands), log_(log) {}

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] const Content& content() const { return arena_.content(); }
    [[nodiscard]] Tick now() const { return arena_.now(); }
    [[nodiscard]] Commands& commands() const { return *commands_; }

    // As in EventLog::Appender. The commands that are added meanwhile hang from the note.
    [[nodiscard]] bool tracing() const { return log_.tracing(); }
    template <class Describe>
    [[nodiscard]] Traced note(Describe describe) const {
        return log_.note(describe, &commands_->note);
    }
    template <class Earlier>
    [[nodiscard]] Traced resume(Earlier earlier) const {
        return log_.resume(earlier, &commands_->note);
    }
    void note_sweep(Point from, Point to, Offset normal) const { log_.note_sweep(from, to, normal); }

    template <class Kind>
    EventSerial log(const Kind& happening) const {
        return log_.add(happening, commands_->context.cause);
    }
    // Logs an event that is the cause of what follows.
    template <class Kind>
    void log_cause(const Kind& happening) const {
        commands_->context.cause = log(happening);
    }
    // Each limit is logged once a tick, however much it drops. `cause` is the entry that passed it.
    void log_overflow(event::Limit limit, OriginId cause) const;

    // See budget.hpp.
    void spend_work(std::size_t units) const {
        workload().spent += units;
        workload().spent_since_settling += units;
    }
    [[nodiscard]] bool is_busy() const { return workload().spent > most_work(arena_.map()); }
    [[nodiscard]] bool is_exhausted() const {
        return workload().spent > exhaustion * most_work(arena_.map());
    }
    // Whether what the present hit has set off may go on. It logs an overflow when it answers no.
    [[nodiscard]] bool may_go_on(OriginId cause) const;

private:
    [[nodiscard]] Workload& workload() const {
        Workload& workload = commands_->workload;
        if (workload.tick != now()) [[unlikely]] {
            workload = {.tick = now()};
        }
        return workload;
    }

    Arena arena_;
    Commands* commands_;
    EventLog::Appender log_;
};

template <class... Ts>
class CombatScope : public HookRunner, public HookRunner::Scope::With<Ts...> {
public:
    using Scope = HookRunner::Scope::With<Ts...>;
    template <class... More>
    using With = CombatScope<Ts..., More...>;

    explicit CombatScope(Scope scope) : HookRunner(scope), Scope(scope) {}

    // Like any scope, it narrows to one with less access.
    template <class... Wider>
        requires std::is_convertible_v<typename CombatScope<Wider...>::Scope, Scope>
    CombatScope(const CombatScope<Wider...>& wider) : HookRunner(wider), Scope(wider) {}

    // It logs an overflow when it answers no.
    [[nodiscard]] bool has_room_to_spawn(OriginId what) const {
        const bool room = this->size() < most_entities(arena().map());
        if (!room) {
            log_overflow(event::Limit::entities, what);
        }
        return room;
    }
};

} // namespace carom
