// Steps over the sample types that several files of tests put into their schedules.
#pragma once

#include "schedule/schedule.hpp"
#include "tests/engine/ecs/sample_types.hpp"

namespace carom::sample {

inline void reads_score(ecs::Scope<const Score>) {}

inline void spawns(ecs::Scope<ecs::Structure> scope) {
    scope.spawn(Place{1});
}

} // namespace carom::sample
