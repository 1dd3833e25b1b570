// Giving, running and ending statuses. Commands added by their hooks wait for the caller, except in
// `run_statuses`.
#pragma once

#include "game/rules/cascade.hpp"

namespace carom {

// A charm that ends changes its bearer's side, and stops its wind-up.
using StatusScope = CombatScope<Statuses, Resolute, Creature, WeaponHand, Occupancy>;

void apply_status(const Combat& combat, const command::ApplyStatus& order, const Source& source);

// Ends every stack of one status or, with none, of every harmful one.
void remove_status(const Combat& combat, Entity creature, StatusId status);

// Strips every status, without running `on_end`, and every ability of a creature that is not a boss.
// Those that are innate stay.
void cancel(const Combat& combat, Entity creature);

// Drops every status but the charms that it is not immune to, with no hooks or events, as a new shape does.
void shed_all_but_charms(const Combat& combat, Entity creature);

// Ends the statuses that hold a creature in place.
void end_holds(const Combat& combat, Entity creature);

[[nodiscard]] bool any_status_due(const Statuses& statuses, Tick now);
// Pulses and ends the stacks that are due, settling after each.
void run_statuses(const StatusScope& combat, const Cascade& cascade, Entity creature);

} // namespace carom
