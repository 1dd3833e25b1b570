// What a dry run has in place of Combat. The rules of a flight and of an Assault work on it unchanged, but it
// lends them copies of whatever they would write, and keeps their events and commands to itself.
#pragma once

#include "game/rules/combat_scope.hpp"

#include <tuple>

namespace carom {

// What a DryFight writes.
struct DryRecords {
    Aftermath aftermath;
    Commands commands;
    EventLog log;
};

class DryFight : public HookRunner {
public:
    // `records` must outlive it.
    DryFight(const Arena& room, DryRecords& records)
        : HookRunner(room.after(records.aftermath), records.commands, records.log),
          aftermath_(&records.aftermath) {}

    // A copy of a Health, a Shield or Abilities. It stays where it is until another creature's is asked for.
    template <class Component>
    [[nodiscard]] Component* find(Entity entity) const {
        const Component* real = arena().find<Component>(entity);
        if (real == nullptr) {
            return nullptr;
        }
        std::vector<Aftermath::StandIn>& stand_ins = aftermath_->stand_ins;
        const auto known = std::ranges::find(stand_ins, entity, &Aftermath::StandIn::entity);
        Aftermath::StandIn& stand_in =
            known != stand_ins.end() ? *known : stand_ins.emplace_back(Aftermath::StandIn{entity});
        auto& copy = std::get<std::optional<Component>&>(
            std::tie(stand_in.health, stand_in.shield, stand_in.abilities));
        return copy ? &*copy : &copy.emplace(*real);
    }

    // Takes the victim off its tile. Its own `on_death` does not run.
    friend void kill(const DryFight& fight, Entity victim, DeathCause cause, const Source& killer) {
        const Actor actor = fight.arena().actor(victim);
        const std::size_t cell = fight.arena().map().index(actor.tile);
        fight.aftermath_->body_bits[cell / 64] &= ~(std::uint64_t{1} << (cell % 64));
        fight.log_cause(event::Killed{actor, cause, killer});
    }

private:
    Aftermath* aftermath_;
};

} // namespace carom
