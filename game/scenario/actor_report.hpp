// What a scenario can expect of one creature, and what its JSON says of it.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/sim/simulation.hpp"
#include "game/words/input_words.hpp"

#include <string>
#include <vector>

namespace carom {

// One that is dead or gone keeps its last kind, side and tile, and has no hull, shield, AI or statuses.
struct ActorReport {
    std::string name;
    std::string creature;
    bool alive = false;
    Tile at;
    Fixed hull;
    Fixed max_hull;
    Fixed shield; // 0 with no shield
    std::string faction;
    std::string ai = "none";
    std::string facing;
    std::vector<std::string> statuses; // each once, sorted

    // Brings it up to date. If the entity is dead, it keeps what it last knew.
    void look(const ecs::World& world, const Content& content, Entity entity);
    void remember(const Content& content, const Actor& last_seen);

    // A field, by its key in `[expect.actors.X]`, in the spelling of an Expectation.
    [[nodiscard]] std::string text_of(std::string_view field) const;
};

// As it stands `now`, which `events` led to from `start`.
ActorReport report_actor(const ActorName& member, const ecs::World& start, const Simulation& now,
                         std::span<const Event> events);

std::string expectation_text(Tile tile);
std::string expectation_text(std::vector<std::string> statuses);

} // namespace carom
