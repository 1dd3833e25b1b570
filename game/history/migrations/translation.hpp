// A stored world in today's names and fields. It goes by the field lists, so it knows no particular id.
//
// An id becomes its successor. A record that names something with no successor is taken out of its list or
// off its entity, or else reset. A field, enumerator, component or resource that is gone is dropped.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/history/migrations/successors.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace carom::migrations {

// By domain and old id. The successor is empty if there is none.
using Renamings = std::map<std::pair<std::string, std::string>, std::string>;

struct Translation {
    // Not yet sound, since whatever was dropped has left a gap.
    ecs::World world;
    Renamings renamings;
};

[[nodiscard]] Translation translate(nlohmann::json snapshot, const Content& today, Successors& successors);

} // namespace carom::migrations
