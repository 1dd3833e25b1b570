// Drafts of rooms that exist already, to carry on with or to start from.
#pragma once

#include "game/model/run_content.hpp"
#include "game/scenario/scenario.hpp"
#include "game/workshop/room_draft.hpp"

namespace carom {

RoomDraft draft_of(const Content& content, const ArenaDef& arena);

// Only what can be painted is kept. A scenario's inputs, waves, content and other overrides are not, and nor
// is any expectation but a death.
RoomDraft draft_of(const Scenario& puzzle);

} // namespace carom
