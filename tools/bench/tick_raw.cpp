// The floor: the stress battle's shots, swept over plain arrays. Nobody moves, thinks or dies, and a hit only
// subtracts damage.
#include "game/model/map.hpp"
#include "tools/bench/rows.hpp"
#include "tools/bench/tick_work.hpp"

namespace carom::bench {

namespace {

class RawBattle {
public:
    explicit RawBattle(const Simulation& battle)
        : map_(battle.world().resource<Map>()), top_up_(battle.world().resource<TopUp>()),
          strays_(battle.content()), solid_to_(map_.cells.size()), hulls_(map_.cells.size()) {
        for (std::size_t index = 0; index < map_.cells.size(); ++index) {
            solid_to_[index] = map_.cells[index] == Terrain::wall ? wall : 0;
        }
        battle.world().each<Creature, Body>([&](Entity, const Creature& creature, const Body& body) {
            solid_to_[map_.index(body.tile)] = static_cast<std::uint8_t>(~side_bit(creature.side));
        });
        battle.world().each<Flight, Shot>(
            [&](Entity, const Flight& flight, const Shot& shot) { shots_.push_back(plain(flight, shot)); });
    }

    void tick() {
        for (PlainShot& shot : shots_) {
            sweep(shot);
        }
    }

    void top_up() {
        for (PlainShot& shot : shots_) {
            if (shot.ray.travelled >= shot.ends_at) {
                const NewShot made = strays_.next(top_up_);
                shot = plain(made.flight, made.shot);
            }
        }
        benchmark::DoNotOptimize(hulls_.data());
    }

    [[nodiscard]] double hits() const { return static_cast<double>(hits_); }

private:
    static constexpr std::uint8_t wall = 0xFF;

    struct PlainShot {
        Ray ray;
        std::int32_t speed = 0;
        std::int32_t ends_at = 0;
        std::uint8_t side = 0;
    };

    static std::uint8_t side_bit(SideId side) { return static_cast<std::uint8_t>(1U << (side.index % 8U)); }

    static PlainShot plain(const Flight& flight, const Shot& shot) {
        return {flight.ray, flight.speed, flight.ray.travelled + flight.range_left,
                side_bit(shot.source.side)};
    }

    void sweep(PlainShot& shot) {
        Ray& ray = shot.ray;
        ray.travelled += shot.speed;
        for (Offset step = ray.next_step(); ray.edge_at(step) <= ray.travelled; step = ray.next_step()) {
            ray.cross(step);
            const std::size_t index = map_.index(ray.tile);
            if (index >= solid_to_.size() || solid_to_[index] == wall) {
                shot.ends_at = ray.travelled;
                return;
            }
            if ((solid_to_[index] & shot.side) != 0) {
                --hulls_[index];
                ++hits_;
                shot.ends_at = ray.travelled;
                return;
            }
        }
    }

    const Map& map_;
    TopUp top_up_;
    StrayShots strays_;
    std::vector<std::uint8_t> solid_to_; // by tile: a bit for each side whose shots stop here
    std::vector<std::int32_t> hulls_;    // by tile
    std::vector<PlainShot> shots_;
    std::int64_t hits_ = 0;
};

void run(benchmark::State& state, Spread spread, Spawning spawning) {
    RawBattle battle(steady_battle(static_cast<int>(state.range(0)), spread));
    time_ticks(state, spawning, [&] { battle.tick(); }, [&] { battle.top_up(); }, [] {});
    state.counters["hits"] = {battle.hits(), benchmark::Counter::kAvgIterations};
}

} // namespace

void add_raw_tick_rows() {
    add_tick_rows("raw", run);
}

} // namespace carom::bench
