#include "game/bots/foe_moves.hpp"

#include "game/bots/appraiser.hpp"
#include "game/rules/shots.hpp"

#include <algorithm>
#include <array>

namespace carom {
namespace {

constexpr std::size_t most_hostile_lanes = 12;
// How much a shot counts, by the turn in which it is loosed. Only the set-up looks as far as the last two.
constexpr std::array<double, 4> weight_of_turn{1, 0.4, 0.4, 0.3};

void add_shot(const RoomReading& reading, FoeMoves& foe_moves, const Source& source, WeaponId weapon,
              const Ray& ray, double weight) {
    const Content& content = reading.arena().content();
    if (source.side == content.hero_side || !weapon || content[weapon].style == WeaponStyle::lob) {
        return;
    }
    const auto known = std::ranges::find_if(foe_moves.hostile, [&](const Gun& gun) {
        return gun.from() == ray.tile && gun.shot.flight.ray.direction == ray.direction;
    });
    if (known != foe_moves.hostile.end()) {
        known->shots += weight;
    } else if (foe_moves.hostile.size() < most_hostile_lanes) {
        NewShot shot = make_shot(content, weapon, {.side = source.side}, ray.tile, ray.direction);
        // Each copy that its `on_fire` makes is a gun of its own here.
        shot.fresh = false;
        shot.shot.fired_for = source.side;
        foe_moves.hostile.push_back({.gunner = Gunner::foe,
                                     .shot = shot,
                                     .pierces = DryRun(reading.arena()).would_pierce(shot),
                                     .shots = weight,
                                     .swivels = false});
    }
}

void place_foes(const RoomReading& reading, const ecs::World& future, FoeMoves& foe_moves) {
    const Map& map = reading.arena().map();
    const Content& content = reading.arena().content();
    foe_moves.foes_now.resize(map.cells.size());
    foe_moves.foes_next.resize(map.cells.size());
    reading.world().each<Creature, Body>([&](Entity foe, const Creature& creature, const Body& body) {
        if (content[creature.kind].role == Role::foe && reading.arena().can_strike(content.hero_side, foe)) {
            const Body* later = future.find<Body>(foe);
            foe_moves.foes_now[map.index(body.tile)] = foe;
            foe_moves.foes_next[map.index(later != nullptr ? later->tile : body.tile)] = foe;
        }
    });
}

} // namespace

FoeMoves foresee_foes(const RoomReading& reading, const Simulation& room, Forecaster& forecaster) {
    FoeMoves foe_moves;
    if (forecaster.look_ahead(room, Intent::wait())) {
        place_foes(reading, room.world(), foe_moves);
        return foe_moves;
    }
    Simulation& future = forecaster.future();
    place_foes(reading, future.world(), foe_moves);
    foe_moves.endangered = Appraiser::hero_health(future.world()) < Appraiser::hero_health(room.world()) - 1;
    room.world().each<Flight, Shot>([&](Entity, const Flight& flight, const Shot& shot) {
        add_shot(reading, foe_moves, shot.source, shot.weapon, flight.ray, 1);
    });
    const std::size_t turns = room.setting_up() ? weight_of_turn.size() : 2;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        if (turn > 0 && (future.party_fallen() || future.play(Intent::wait()))) {
            break;
        }
        for (const Event& event : future.events()) {
            if (const auto* fired = event.as<event::Fired>()) {
                const Tile from{fired->at.x / units_per_tile, fired->at.y / units_per_tile};
                add_shot(reading, foe_moves, fired->source, fired->weapon,
                         {.tile = from, .direction = fired->direction}, weight_of_turn[turn]);
            }
        }
        future.clear_events();
    }
    return foe_moves;
}

} // namespace carom
