// A snapshot of any format as a sound world of today's content.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/content/sources.hpp"
#include "game/model/content.hpp"

namespace carom::migrations {

[[nodiscard]] bool is_of_an_earlier_format(std::string_view snapshot);

// A snapshot of the newest format whose ids all exist is restored exactly. Any other is converted, and
// sentences that say how are added to `conversions`.
[[nodiscard]] ecs::World world_of_today(std::string_view snapshot, const Sources& played_with,
                                        const Content& today, std::vector<std::string>& conversions);

} // namespace carom::migrations
