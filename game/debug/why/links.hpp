// What led to what. The rules name an event's cause only within a step, and this finds the links across
// ticks: from a wound to its shot, from the shot to its wind-up, from a pulse of poison to the bite.
#pragma once

#include "game/debug/past/chronicle.hpp"

namespace carom::debug {

// Every occurrence here is one of the chronicle's own.

// The latest before `later` that is a `Kind` and for which `matches(Kind)` holds; null if there is none.
template <class Kind, class Matches>
const Occurrence* latest_before(const Chronicle& chronicle, const Occurrence& later, Matches matches) {
    for (const Occurrence* earlier = &later; earlier != chronicle.occurrences().data();) {
        --earlier;
        if (const Kind* happening = earlier->as<Kind>(); happening != nullptr && matches(*happening)) {
            return earlier;
        }
    }
    return nullptr;
}

// Always an earlier one; null for a first cause.
const Occurrence* cause_of(const Chronicle& chronicle, const Content& content, const Occurrence& effect);

// The hook whose effect it was; null if it was none's.
const Dated<HookTrace>* hook_behind(const Chronicle& chronicle, const Content& content,
                                    const Occurrence& effect);

} // namespace carom::debug
