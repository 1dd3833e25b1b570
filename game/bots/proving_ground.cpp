#include "game/bots/proving_ground.hpp"

#include "game/bots/appraiser.hpp"
#include "game/bots/set_up.hpp"
#include "game/bots/workbench.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"
#include "game/model/goals.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/world_setup.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int trial_turns = 6;
constexpr std::size_t trial_foes = 6;
constexpr int trial_distance = 6;
// The script was played without the rune, so it sells short one that sends the fight another way. A rune that
// is never used upsets nothing, and must not win by that.
constexpr double for_being_used = 15;

void place_trial_foes(ecs::World& world, Tile home) {
    const std::vector<CreatureId> kinds = world.resource<Run>().route.foes;
    const std::vector<Tile> gates = world.resource<Waves>().gates;
    const Distances to_home(world.resource<Map>(), home);
    for (std::size_t index = 0; index < trial_foes && !kinds.empty() && !gates.empty(); ++index) {
        Tile tile = gates[index % 2 * (gates.size() / 2)];
        while (to_home.from(tile) > trial_distance && to_home.step_from(tile) != tile) {
            tile = to_home.step_from(tile);
        }
        if (const std::optional<Tile> free = Arena(world).nearest_free(tile)) {
            place_creature(world, kinds[index % kinds.size()], *free);
        }
    }
}

ecs::World refilled(const Simulation& seen) {
    const Content& content = seen.content();
    const Tile home = RoomReading(seen.world(), {}).home();
    ecs::World world = seen.world();
    Run& run = world.resource<Run>();
    world.resource<Purse>()[Resource::soul] = terms_of(run_content(world), run).soul;
    run.mode = Mode::sandbox;
    run.phase = Phase::fight;
    world.resource<Goals>() = {};
    world.resource<Waves>().coming.clear();
    world.resource<Waves>().next_at = seen.now();
    reset_arena(world, world.resource<Map>());
    world.resource<Adjustments>().setting_up = true;
    for (const Role role : {Role::foe, Role::hero, Role::lantern}) {
        grant_boon(world, {.role = role, .hull_increased = Fixed(role == Role::foe ? 2 : 20)});
    }
    place_creature(world, content.lantern, home);
    place_creature(world, content.hero, Arena(world).nearest_free(home).value_or(home));
    place_trial_foes(world, home);
    return world;
}

// The turn that the lanes alone recommend, with no forecast of it.
std::vector<Input> quick_turn(const Simulation& room, Handicap handicap, Forecaster& forecaster) {
    const RoomReading reading(room.world(), handicap);
    const FoeMoves foe_moves = foresee_foes(reading, room, forecaster);
    Workbench bench(reading, foe_moves);
    Estimate best = bench.chart().estimate();
    std::vector<Input> inputs;
    if (handicap.adjusts_in_a_fight()) {
        for (const Alteration& alteration : bench.alterations(1)) {
            if (alteration.estimate.total() > best.total()) {
                best = alteration.estimate;
                inputs = {alteration.adjustment};
            }
        }
    }
    inputs.emplace_back(best.spark > 0 ? Intent::spark(best.lane) : Intent::wait());
    return inputs;
}

// A rune may send the fight another way, so that an input no longer fits. The turn must pass all the same.
void play_if_possible(Simulation& simulation, const Input& input) {
    if (simulation.play(input) && std::holds_alternative<Intent>(input)) {
        std::ignore = simulation.play(Intent::wait());
    }
}

} // namespace

ProvingGround::ProvingGround(const Simulation& seen, Handicap handicap)
    : handicap_(handicap), built_(seen.shared_content(), refilled(seen), seen.plan()) {
    Forecaster forecaster;
    while (!built_.party_fallen()) {
        const std::optional<Input> input = next_in_set_up(built_, handicap, forecaster);
        if (!input || built_.submit(*input)) {
            break;
        }
    }
    Simulation room = built_;
    for (int turn = 0; turn < trial_turns && !room.party_fallen(); ++turn) {
        for (const Input& input : quick_turn(room, handicap, forecaster)) {
            play_if_possible(room, script_.emplace_back(input));
        }
        room.clear_events();
    }
}

double ProvingGround::trial(const Choice& choice) const {
    Simulation room = built_;
    play_if_possible(room, choice);
    for (const Input& input : script_) {
        play_if_possible(room, input);
    }
    const RoomReading reading(built_.world(), handicap_);
    const Pieces& pieces = built_.world().resource<Pieces>();
    const std::optional<std::size_t> place = find_piece(pieces, choice.piece);
    const bool used = place && reading.arena().living(pieces.owned[*place].body);
    return Appraiser(reading).standing(room.world()) + Appraiser::hero_health(room.world()) +
           (used ? for_being_used : 0);
}

} // namespace carom
