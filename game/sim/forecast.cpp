#include "game/sim/forecast.hpp"

#include "game/rules/adjustments.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/budget.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr Ticks longest_forecast = one_turn * 20;

std::optional<Refusal> play_within_bounds(Simulation& simulation, const Intent& intent) {
    const Tick deadline = simulation.now() + longest_forecast;
    const std::size_t most_events = most_work(simulation.world().resource<Map>());
    std::optional<Refusal> refusal = simulation.submit(intent);
    while (!refusal && !simulation.hero_ready() && simulation.events().size() < most_events &&
           simulation.now() < deadline) {
        simulation.tick();
    }
    return refusal;
}

bool is_roll(const Event& event) {
    return event.as<event::Rolled>() != nullptr;
}

// Up to and including the first roll.
std::span<const Event> foreseeable(std::span<const Event> events) {
    const auto roll = std::ranges::find_if(events, is_roll);
    return {events.begin(), roll == events.end() ? roll : roll + 1};
}

// Joins each shot's place now, its events and its place at the end of the turn. After a roll no later place
// is known.
std::vector<ShotPath> trace_paths(const ecs::World& present, std::span<const Event> events,
                                  const ecs::World* future) {
    std::vector<ShotPath> paths;
    std::vector<std::size_t> path_by_index; // a recycled index always belongs to its latest shot
    const auto start = [&](Entity shot, WeaponId weapon, WeaponStyle style, const ShotPath::Vertex& first) {
        path_by_index.resize(std::max<std::size_t>(path_by_index.size(), shot.index + std::size_t{1}));
        path_by_index[shot.index] = paths.size();
        paths.push_back({shot, weapon, style, {first}});
    };
    present.each<const Flight, const Shot>([&](Entity entity, const Flight& flight, const Shot& shot) {
        start(entity, shot.weapon, flight.style,
              {flight.ray.position(), shot.source.side, {}, shot.multiplier});
    });
    for (const Event& event : events) {
        if (const auto* fired = event.as<event::Fired>()) {
            start(fired->shot, fired->weapon, fired->style,
                  {fired->at, fired->source.side, {}, fired->multiplier});
        } else if (const auto* turn = event.as<event::Reflected>()) {
            paths[path_by_index[turn->shot.index]].vertices.push_back(
                {turn->at, turn->side, turn->surface, turn->multiplier});
        } else if (const auto* end = event.as<event::Expired>()) {
            ShotPath& path = paths[path_by_index[end->shot.index]];
            path.vertices.push_back(
                {end->at, path.vertices.back().side, {}, path.vertices.back().multiplier});
            path.end = end->reason;
        }
    }
    for (ShotPath& path : paths) {
        if (const Flight* flight = future != nullptr ? future->find<Flight>(path.shot) : nullptr) {
            path.vertices.push_back(
                {flight->ray.position(), path.vertices.back().side, {}, path.vertices.back().multiplier});
        }
    }
    return paths;
}

struct Toll {
    Fixed damage;
    bool dies = false;
};

Toll toll_on(Entity creature, std::span<const Event> events) {
    Toll toll;
    for (const Event& event : events) {
        if (const auto* hit = event.as<event::Wounded>(); hit != nullptr && hit->who.entity == creature) {
            toll.damage += hit->wound.taken();
        } else if (const auto* kill = event.as<event::Killed>();
                   kill != nullptr && kill->who.entity == creature) {
            toll.dies = true;
        }
    }
    return toll;
}

} // namespace

bool Forecast::matches(std::span<const Event> actual) const {
    const std::span<const Event> played = foreseeable(actual);
    const std::size_t foretold = cut_short ? std::min(events.size(), played.size()) : played.size();
    return std::ranges::equal(events, played.first(foretold), same_event);
}

bool make_room_for_an_adjustment(Simulation& simulation) {
    const auto planned = simulation.world().resource<Adjustments>().planned;
    if (planned.empty() || adjustments_left(simulation.world()) > 0 ||
        simulation.submit(Adjustment::undo())) {
        return false;
    }
    std::for_each(planned.begin(), std::prev(planned.end()),
                  [&](const Adjustment& earlier) { std::ignore = simulation.submit(earlier); });
    return true;
}

std::optional<Refusal> Forecaster::look_ahead(const Simulation& present, const Intent& intent,
                                              const std::optional<Adjustment>& tried) {
    rolled_ = false;
    const bool as_it_stands = !tried && present.world().resource<Adjustments>().planned.empty();
    if (std::optional<Refusal> refusal = as_it_stands ? present.check(intent) : std::nullopt) {
        return refusal;
    }
    future_ = present;
    future_->forget_dice();
    future_->set_tracing(false);
    future_->clear_events();
    if (tried) {
        make_room_for_an_adjustment(*future_);
    }
    std::optional<Refusal> refusal = tried ? future_->submit(*tried) : std::nullopt;
    refusal = refusal ? refusal : play_within_bounds(*future_, intent);
    if (!refusal && future_->setting_up()) {
        refusal = play_within_bounds(*future_, Intent::wait());
    }
    rolled_ = std::ranges::any_of(future_->events(), is_roll);
    return refusal;
}

Forecast Forecaster::forecast(const Simulation& present, const Intent& intent,
                              const std::optional<Adjustment>& tried) {
    Forecast forecast{.intent = intent, .refusal = look_ahead(present, intent, tried)};
    if (forecast.refusal) {
        return forecast;
    }
    const std::span<const Event> events = foreseeable(future_->events());
    forecast.events.assign(events.begin(), events.end());
    forecast.cut_short = !future_->hero_ready();
    forecast.paths = trace_paths(present.world(), events, rolled_ ? nullptr : &future_->world());
    if (rolled_) {
        forecast.unknown_from = events.back().as<event::Rolled>()->at;
    }
    const Party& party = present.world().resource<Party>();
    const Toll hero = toll_on(party.hero, events);
    const Toll lantern = toll_on(party.lantern, events);
    forecast.hero_damage = hero.damage;
    forecast.lantern_damage = lantern.damage;
    forecast.loses = hero.dies || lantern.dies;
    forecast.wins = std::ranges::any_of(events, [](const Event& event) {
        return event.as<event::ArenaEnded>() != nullptr && event.as<event::ArenaEnded>()->won;
    });
    return forecast;
}

std::vector<TileSafety> neighbour_safety(Forecaster& forecaster, const Simulation& present) {
    const Arena arena(present.world());
    const Entity hero = arena.party().hero;
    std::vector<TileSafety> tiles;
    if (!arena.living(hero)) {
        return tiles;
    }
    const auto judge = [&](Tile tile, const Intent& intent) {
        if (!forecaster.look_ahead(present, intent)) {
            const Toll toll = toll_on(hero, foreseeable(forecaster.future().events()));
            const Safety unless_fatal = toll.damage > Fixed() ? Safety::wounds : Safety::safe;
            tiles.push_back({tile, toll.dies ? Safety::fatal : unless_fatal, toll.damage});
        }
    };
    judge(arena.tile_of(hero), Intent::wait());
    for (const Direction direction : all_directions) {
        if (const Tile tile = arena.tile_of(hero) + offset_of(direction); arena.can_enter(tile)) {
            judge(tile, Intent::move(direction));
        }
    }
    return tiles;
}

} // namespace carom
