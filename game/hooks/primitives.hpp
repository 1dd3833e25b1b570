// The functions that hook_table.cpp names. What each does is said there, in the words that players read.
#pragma once

#include "game/model/definitions.hpp"

namespace carom::hooks {

using EffectFunction = void(Cue&, const Effect&);
using ConditionFunction = bool(const Cue&, const Condition&);
using TargeterFunction = void(FoeFinder&, const Arena&);

// body_effects.cpp
EffectFunction damage, heal, shield, status, cure, cancel, polymorph, despawn, self_destruct;
EffectFunction push, pull, leap, swap, teleport_away, teleport_to;

// arena_effects.cpp
EffectFunction shoot, pool, trap, detonate, mirror, spawn, replicate, animate, grant, signal;

// shot_effects.cpp
EffectFunction flat, increased, more;
EffectFunction pierce, reflect, seek, split, extend, accelerate;
EffectFunction send_back, redirect, refract;

// conditions.cpp
ConditionFunction is_direct, is_melee, is_shot, wounded, is_fatal, has_kind, meets_front, was_turned,
    has_bounced;
ConditionFunction hull_below, other_hull_below, has_status, other_has_status, other_side, other_is_foe;
ConditionFunction foe_within, lantern_within, allies_under, hears;

// targeters.cpp
TargeterFunction nearest, nearest_anywhere, adjacent_foe, leading, weakest, ahead;

} // namespace carom::hooks
