// Who comes, when, and by which gate. Each roll has its own stream of the seed, so none depends on what was
// played.
#pragma once

#include "game/model/content.hpp"
#include "game/model/run_content.hpp"

#include <vector>

namespace carom {

// One arena's place in the run.
struct Posting {
    ActId act;
    int number = 0; // within the act, from 1
    const Battle* battle = nullptr;
};

// `arena` counts from 1, and is at most `arenas_in_run`.
Posting posting_of(const RunContent& content, int arena);

// `count` kinds that an act may send to its arena `number`: a shooter and a lobber, if waves must have those,
// and then the rest, weakest first. At most so many are `heavies`.
std::vector<CreatureId> pick_foes(const Content& content, ActId act, int number, int count, int heavies,
                                  Random& random);

// Every wave of the run's present arena. Each kind on its route comes, the strongest last.
std::vector<Wave> arena_waves(const Content& content, const Run& run, const std::vector<Tile>& gates);

// The act whose foes make up a siege's wave, counting waves from 1.
ActId siege_act(const RunContent& content, int number);

Wave siege_wave(const Content& content, const Run& run, const std::vector<Tile>& gates, int number);

// The battle's own boss, or the one that the seed draws from the act's pool.
CreatureId boss_of(const ActDef& act, const Battle& battle, std::uint64_t seed);

// A wave that comes again while a goal is unmet: without its boss, and by the next gates along.
Wave encore(const Content& content, Wave wave, const std::vector<Tile>& gates);

// The way that a newcomer faces.
inline Direction facing_inward(const Map& map, Tile tile) {
    return nearest_direction(Tile{map.width / 2, map.height / 2} - tile);
}

} // namespace carom
