#include "game/bots/outlook.hpp"

#include "game/bots/appraiser.hpp"
#include "game/rules/shots.hpp"

#include <algorithm>
#include <array>

namespace carom {
namespace {

constexpr std::size_t most_hostile_lanes = 12;
// How much a shot counts, by the turn in which it is loosed. Only the set-up looks as far as the last two.
constexpr std::array<double, 4> weight_of_turn{1, 0.4, 0.4, 0.3};

void add_shot(const Survey& survey, Outlook& outlook, const Source& source, WeaponId weapon, const Ray& ray,
              double weight) {
    const Content& content = survey.arena().content();
    if (source.side == content.hero_side || !weapon || content[weapon].style == WeaponStyle::lob) {
        return;
    }
    const auto known = std::ranges::find_if(outlook.hostile, [&](const Gun& gun) {
        return gun.from() == ray.tile && gun.shot.flight.ray.direction == ray.direction;
    });
    if (known != outlook.hostile.end()) {
        known->shots += weight;
    } else if (outlook.hostile.size() < most_hostile_lanes) {
        NewShot shot = make_shot(content, weapon, {.side = source.side}, ray.tile, ray.direction);
        // Each copy that its `on_fire` makes is a gun of its own here.
        shot.fresh = false;
        shot.shot.fired_for = source.side;
        outlook.hostile.push_back({.gunner = Gunner::foe,
                                   .shot = shot,
                                   .pierces = DryRun(survey.arena()).would_pierce(shot),
                                   .shots = weight,
                                   .swivels = false});
    }
}

void place_foes(const Survey& survey, const ecs::World& future, Outlook& outlook) {
    const Map& map = survey.arena().map();
    const Content& content = survey.arena().content();
    outlook.foes_now.resize(map.cells.size());
    outlook.foes_next.resize(map.cells.size());
    survey.world().each<Creature, Body>([&](Entity foe, const Creature& creature, const Body& body) {
        if (content[creature.kind].role == Role::foe && survey.arena().can_strike(content.hero_side, foe)) {
            const Body* later = future.find<Body>(foe);
            outlook.foes_now[map.index(body.tile)] = foe;
            outlook.foes_next[map.index(later != nullptr ? later->tile : body.tile)] = foe;
        }
    });
}

} // namespace

Outlook look_out(const Survey& survey, const Simulation& room, Forecaster& forecaster) {
    Outlook outlook;
    if (forecaster.look_ahead(room, Intent::wait())) {
        place_foes(survey, room.world(), outlook);
        return outlook;
    }
    Simulation& future = forecaster.future();
    place_foes(survey, future.world(), outlook);
    outlook.endangered = Appraiser::hero_health(future.world()) < Appraiser::hero_health(room.world()) - 1;
    room.world().each<Flight, Shot>([&](Entity, const Flight& flight, const Shot& shot) {
        add_shot(survey, outlook, shot.source, shot.weapon, flight.ray, 1);
    });
    const std::size_t turns = room.setting_up() ? weight_of_turn.size() : 2;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        if (turn > 0 && (future.party_fallen() || future.play(Intent::wait()))) {
            break;
        }
        for (const Event& event : future.events()) {
            if (const auto* fired = event.as<event::Fired>()) {
                const Tile from{fired->at.x / units_per_tile, fired->at.y / units_per_tile};
                add_shot(survey, outlook, fired->source, fired->weapon,
                         {.tile = from, .direction = fired->direction}, weight_of_turn[turn]);
            }
        }
        future.clear_events();
    }
    return outlook;
}

} // namespace carom
