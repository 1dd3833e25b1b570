// Drafts of rooms that exist already, to carry on with or to start from.
#pragma once

#include "game/model/run_content.hpp"
#include "game/scenario/scenario.hpp"
#include "game/workshop/room_draft.hpp"

namespace carom {

// `entry` is the arena's table among the content's files.
RoomDraft draft_of(const Content& content, const ArenaDef& arena, const data::Value& entry);
// `text` is the file that the puzzle was read from.
RoomDraft draft_of(const Scenario& puzzle, const std::string& text);

} // namespace carom
