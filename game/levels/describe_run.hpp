// Kits, relics, difficulties, routes and wares in words, generated from their data.
#pragma once

#include "game/english/describe.hpp"
#include "game/model/run.hpp"

#include <string>

namespace carom {

Description describe(const Content& content, KitId kit);
Description describe(const Content& content, RelicId relic);
// What a run gains on reaching it.
Description describe(const Content& content, ActId act);
// What this rung adds to those below it.
Description describe(const Content& content, DifficultyId difficulty);

// Something on offer, ready to be drawn.
struct Card {
    std::string title;
    std::string sprite;
    std::string flavour;
    Description lines;
};

// Titled by its arena. The foes are in `Route::foes`, and `floor_plan` gives the floor.
Card card_of(const Content& content, const Route& route);
Card card_of(const Content& content, const Ware& ware);

} // namespace carom
