// Makes up crowded little rooms from whatever the content holds. It knows nothing of any step or edge.
#pragma once

#include "engine/core/random.hpp"
#include "game/model/content.hpp"
#include "game/ordering/trial_room.hpp"

namespace carom::ordering {

// With no inputs yet. A `roomy` one may be taller and hold more.
TrialRoom random_room(const Content& content, Random& dice, bool roomy);

} // namespace carom::ordering
