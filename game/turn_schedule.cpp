// Every step of a tick, every edge between steps, and the reason for each. A witness is a scenario in
// assets/scenarios that passes in this order and fails with just those two steps swapped.

#include "game/turn_schedule.hpp"

#include "game/rules/world_setup.hpp"
#include "game/systems/systems.hpp"

namespace carom {

schedule::Schedule turn_schedule() {
    return turn_schedule(game_registry());
}

schedule::Schedule turn_schedule(const ecs::Registry& registry) {
    using schedule::Witness;
    schedule::Schedule schedule(registry, "game/rules/registry.cpp");
    schedule.place_with("carom-lab schedule place");
    // Hooks queue commands. A step that takes a Cascade carries them out as it goes, and the others that run
    // hooks leave them to a settle point.
    schedule.settle_with<Commands>(settle_commands);

    // Adjust, then act.
    schedule.add("adjust", adjust_system).then_settle();

    // The hero acts first, and a zap or a throw is over, explosions and all, before anyone else stirs. So
    // `throw` is not after `trap`: what it lands on goes off inside the throw.
    schedule.add("move", move_system)
        .after("adjust", "reach is measured from where the hero stood",
               Witness{"reach_is_measured_before_the_step"});
    schedule.add("item", item_system)
        .after("adjust", "a spark is bent by the pane just placed", Witness{"spark_meets_the_new_pane"});
    schedule.add("throw", throw_system)
        .after("adjust", "what a throw pushes stops at the pane just placed",
               Witness{"push_stops_at_the_new_pane"});
    schedule.add("summon", summon_system)
        .after("adjust", "a spirit can take the tile that a pane has just left",
               Witness{"summons_follows_the_pane"})
        .then_settle();
    schedule.exclusive({"move", "item", "throw", "summon"}, "there is one intent a tick");

    schedule.add("ai", ai_system)
        .after("move", "the hero gets the tile that both wanted", Witness{"hero_steps_first"})
        .after("item", "a zap hits the tile that the reticle was on", Witness{"zap_hits_aimed_tile"})
        .after("throw", "a dagger misses the orc that steps in later", Witness{"throw_lands_on_old_floor"})
        .after("summon", "a spirit blocks the way in the turn it is called",
               Witness{"summons_blocks_the_way"});

    schedule.add("trap", trap_system)
        .after("ai", "a trap springs on the step that lands on it", Witness{"trap_springs_on_arrival"});

    schedule.add("targeting", targeting_system)
        .after("trap", "nobody aims at what a trap has just killed", Witness{"no_aim_at_the_trapped_dead"})
        .then_settle();

    schedule.add("fire", fire_system)
        .after("targeting", "a weapon with no warm-up strikes at once", Witness{"staff_strikes_at_once"});

    schedule.add("projectile", projectile_system)
        .after("fire", "a shot flies on the tick that it is loosed", Witness{"shot_flies_when_loosed"})
        .then_settle();

    schedule.add("collision", collision_system)
        .after("projectile", "a shot hits on the tick that it arrives", Witness{"shot_hits_on_arrival"});

    schedule.add("shield", shield_system)
        .after("collision", "a hit puts off the recharge that was due", Witness{"hit_delays_recharge"});

    schedule.add("pool", pool_system)
        .after("shield", "a pool eats the charge just regained", Witness{"pool_meets_recharged_shield"});

    schedule.add("ability", ability_system)
        .after("pool", "a healer mends what a pool has just burnt", Witness{"healer_follows_the_pool"});

    schedule.add("status", status_system)
        .after("ability", "healing comes in time for a fatal pulse", Witness{"healing_beats_the_pulse"});

    schedule.add("death", death_system)
        .after("status", "what poison kills is cleared in the same tick",
               Witness{"poison_leaves_a_wreck_at_once"});

    schedule.add("waves", waves_system)
        .after("death", "a room is empty as soon as its last foe dies", Witness{"empty_room_calls_the_wave"});

    schedule.add("level", level_system)
        .after("waves", "all that a tick earns counts toward a level",
               Witness{"level_counts_the_whole_tick"});

    return schedule;
}

} // namespace carom
