// Brings what was stored under other rules or content up to today's. Nothing outside this folder knows of
// earlier formats, and nothing outside it includes its other headers. See docs/formats.md.
//
// Whatever can be derived from today's content is derived afresh, so a change of balance needs no work here.
// Everything throws reflect::Error for what no version could have written.
#pragma once

#include "game/history/envelope.hpp"

namespace carom::migrations {

// A file of an earlier format, in today's structs. Its snapshots, inputs and content are still as they were.
[[nodiscard]] Envelope read_old_envelope(const Archive& archive);

// A recording that this version can play. One of an earlier format is moved onto the installed base game,
// with the mods that it carries. Throws data::BadInput if the base game does not load.
[[nodiscard]] Recording playable(Recording recording, std::int32_t format);

struct Resumed {
    Sources sources;
    Simulation simulation;
    std::vector<std::string> conversions; // sentences for the player
};

// A save's world on the installed content, of which `content` is the loaded form. Each mod that it was played
// with and that is not installed is taken from `played_with`.
[[nodiscard]] Resumed resume(std::string_view snapshot, const Sources& played_with, Sources installed,
                             std::shared_ptr<const Content> content);

// As restore_snapshot, but a snapshot of an earlier format is converted.
[[nodiscard]] ecs::World restore_any_format(std::string_view snapshot, const Content& content);

} // namespace carom::migrations
