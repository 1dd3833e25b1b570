// How a run stands: questions for the screens, the bots and the records. All of them work in a sandbox too.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/model/content.hpp"
#include "game/model/run_content.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace carom {

const RunContent& run_content(const ecs::World& world);

// How many arenas a whole run has.
int arenas_in_run(const RunContent& content);

// Whole turns played, over all arenas.
int run_turn(const ecs::World& world);

// Names the tiles and the music: "cellars", "ossuary" or "foundry" in the base game.
std::string_view act_look(const ecs::World& world);

// The experience, in all, that reaches a level.
int experience_for(const RunFigures& figures, int level);

int score(const ecs::World& world);

// What calling the next wave would pay. It would then come as this turn ends. Zero if it cannot be called.
int coin_for_calling(const ecs::World& world);

// What the player is told of the next wave.
struct ComingWave {
    struct Group {
        CreatureId creature;
        int count = 0;
    };

    int number = 0;
    int of = 0;    // 0 in a siege, and while waves keep coming until a goal is met
    int turns = 0; // until it arrives, rounded up
    std::vector<Group> foes;
    std::vector<Newcomer> marked; // who comes by which gate; empty until the warning
};

// Nothing once the last wave has come.
std::optional<ComingWave> coming_wave(const ecs::World& world);

} // namespace carom
