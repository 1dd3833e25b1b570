#include "game/view/controller/proposals.hpp"

#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/lanes.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/sim/crossings.hpp"
#include "game/view/controller/targets.hpp"

#include <algorithm>
#include <tuple>

namespace carom::view {
namespace {

std::optional<Direction> straight_lane(Offset offset) {
    return is_lane(offset) ? std::optional(nearest_direction(offset)) : std::nullopt;
}

Simulation room_to_adjust(Simulation present) {
    make_room_for_an_adjustment(present);
    return present.as_adjusted();
}

Simulation with_pane_moved(Simulation room, Tile from, Tile to) {
    // A move that is refused leaves the lines as they are.
    std::ignore = room.submit(Adjustment::move(from, to, Direction::ne));
    return room.as_adjusted();
}

std::vector<Crossing> lines_in(const Simulation& room) {
    return crossings_in(room.world(), Forecaster().forecast(room, Intent::wait()));
}

// The lines that cross one tile of a room which has no adjustment planned.
class CrossedTile {
public:
    // With a pane `lifted`, they are the lines that will cross it once that pane has left its tile.
    CrossedTile(Simulation room, const Pointing& pointing, std::optional<Tile> lifted = {})
        : room_(std::move(room)), arena_(room_.world()), pointing_(pointing), lifted_(lifted),
          crossings_(lines_in(lifted ? with_pane_moved(room_, *lifted, pointing.tile) : room_)) {
        std::ranges::copy_if(crossings_, std::back_inserter(here_),
                             [&](const Crossing& shot) { return shot.tile == pointing.tile; });
        // A foe's shot comes first, then the spark that is aimed, and then whatever has had most corners.
        std::ranges::stable_sort(here_, std::greater{}, [&](const Crossing& shot) {
            return std::tuple(shot.hostile, shot.spark && shot.spark == pointing.lane, shot.multiplier,
                              shot.spark.has_value());
        });
    }

    // The panes that these put down are the last to be fetched.
    void spare(std::span<const Adjustment> planned) {
        std::ranges::transform(planned, std::back_inserter(spared_), &Adjustment::tile);
    }

    [[nodiscard]] bool has_pane() const { return body() && arena_.is_pane(body()); }

    [[nodiscard]] std::optional<Direction> lane_that_reaches_it() const {
        const auto spark =
            std::ranges::find_if(here_, [](const Crossing& shot) { return shot.spark.has_value(); });
        return spark != here_.end() ? spark->spark : std::nullopt;
    }

    // Every other way for what stands here to lie, or every setting of a pane that is brought here.
    [[nodiscard]] std::vector<Proposal> settings(std::uint8_t number = 0) const {
        const bool turns = !lifted_ && number == 0 && (body() || is_mirror(arena_.map().at(pointing_.tile)));
        std::vector<Proposal> proposals;
        for (const Direction facing : turns&& body() && !has_pane() ? facings() : glass_settings()) {
            const Crossing* shot = shot_bent_by(facing);
            Adjustment adjustment = Adjustment::turn(pointing_.tile, facing);
            if (lifted_) {
                adjustment = Adjustment::move(*lifted_, pointing_.tile, facing);
            } else if (number > 0) {
                adjustment = Adjustment::place(pointing_.tile, facing, number);
            } else if (!turns && shot != nullptr && eighths_between(shot->heading, facing) % 2 == 1) {
                adjustment = *bend(room_.world(), crossings_, *shot,
                                   nearest_direction(mirrored(offset_of(shot->heading), facing)), spared_);
            } else if (!turns) {
                adjustment = bring_pane(room_.world(), pointing_.tile, facing, spared_);
            }
            if (!turns || changes_anything(facing)) {
                proposals.push_back({action_with(shot), adjustment});
            }
        }
        // The pane that must be fetched may be all that keeps a shot from this tile.
        if (!lifted_ && here_.empty() && !proposals.empty() &&
            proposals.front().adjustment->kind == AdjustKind::move) {
            return CrossedTile(room_, pointing_, proposals.front().adjustment->from).settings();
        }
        return proposals;
    }

    // Whether the pointing asks for the way that it lies already.
    [[nodiscard]] bool lies_as_pointed() const {
        if (const Terrain terrain = arena_.map().at(pointing_.tile); is_mirror(terrain)) {
            return eighths_between(glass_settings().front(), facing_of(terrain)) % 4 == 0;
        }
        return !changes_anything((body() && !has_pane() ? facings() : glass_settings()).front());
    }

private:
    [[nodiscard]] Entity body() const { return arena_.body_at(pointing_.tile); }

    [[nodiscard]] bool changes_anything(Direction facing) const {
        if (!body()) {
            return facing == facing_of(flipped(arena_.map().at(pointing_.tile)));
        }
        const Direction present = room_.world().get<Body>(body()).facing;
        return present != facing && (!has_pane() || eighths_between(present, facing) != 4);
    }

    // From the way that is pointed, or else from its present facing, clockwise.
    [[nodiscard]] std::vector<Direction> facings() const {
        std::vector<Direction> ways(all_directions.begin(), all_directions.end());
        const Direction first =
            pointing_.dragged ? nearest_direction(pointing_.lean) : room_.world().get<Body>(body()).facing;
        std::ranges::rotate(ways, std::ranges::find(ways, first));
        return ways;
    }

    // The setting that is pointed at, then the one that bends the same line the other way, and then the rest.
    [[nodiscard]] std::vector<Direction> glass_settings() const {
        const auto [heading, out] = pointed_bend();
        // A pane that is dragged along the line on its tile is laid along it, and lets it by. One that is
        // dragged back up the line is set square to it.
        const Direction pulled = nearest_direction(pointing_.lean);
        const auto all_head = [&](Direction way) {
            return pointing_.dragged && !here_.empty() &&
                   std::ranges::count(here_, way, &Crossing::heading) == std::ssize(here_);
        };
        const bool bends_a_line = out == pulled && std::ranges::count(here_, heading, &Crossing::heading) > 0;
        Direction glass = glass_between(heading, out);
        if (has_pane() && all_head(pulled)) {
            glass = pulled;
        } else if (pointing_.dragged && !bends_a_line &&
                   std::ranges::count(here_, quarter_turned(pulled, 2), &Crossing::heading) > 0) {
            glass = quarter_turned(pulled, 1);
        }
        const auto first = static_cast<std::size_t>(
            std::ranges::find_if(
                pane_settings, [&](Direction setting) { return eighths_between(setting, glass) % 4 == 0; }) -
            pane_settings.begin());
        return {pane_settings.at(first), pane_settings.at(first ^ 1U), pane_settings.at(first ^ 2U),
                pane_settings.at(first ^ 3U)};
    }

    // The heading of the shot that is to be bent, and the lane that it is to take.
    [[nodiscard]] std::pair<Direction, Direction> pointed_bend() const {
        const auto toward_the_pointer = [&](Direction heading) {
            const Direction left = quarter_turned(heading, -1);
            return dot(offset_of(left), pointing_.lean) > 0 ? left : quarter_turned(heading, 1);
        };
        const Direction pulled = nearest_direction(pointing_.lean);
        const auto misfit = [&](const Crossing& shot) {
            return pointing_.dragged ? eighths_between(toward_the_pointer(shot.heading), pulled) : 0;
        };
        if (const auto shot = std::ranges::min_element(here_, {}, misfit);
            shot != here_.end() && misfit(*shot) < 2) {
            return {shot->heading, toward_the_pointer(shot->heading)};
        }
        // With no line to bend, the shot is taken to come from the hero's side.
        const Offset away = pointing_.tile - hero_tile(room_.world()).value_or(Tile{});
        if (!pointing_.dragged) {
            const Direction heading = nearest_direction(
                std::abs(away.x) >= std::abs(away.y) ? Offset{away.x, 0} : Offset{0, away.y});
            return {heading, toward_the_pointer(heading)};
        }
        return {quarter_turned(pulled, dot(offset_of(quarter_turned(pulled, 1)), away) >= 0 ? 1 : -1),
                pulled};
    }

    [[nodiscard]] const Crossing* shot_bent_by(Direction facing) const {
        const bool glass = !body() || has_pane();
        const auto bends = [&](const Crossing& shot) {
            return !glass || eighths_between(shot.heading, facing) % 2 == 1;
        };
        const auto [heading, out] = pointed_bend();
        auto shot = std::ranges::find_if(
            here_, [&](const Crossing& one) { return bends(one) && one.heading == heading; });
        shot = shot != here_.end() && glass ? shot : std::ranges::find_if(here_, bends);
        // Glass that bends none of them may be laid so as to let one by.
        const auto passes = [&](const Crossing& one) {
            return one.spark && (has_pane() || eighths_between(one.heading, facing) == 2);
        };
        shot = shot != here_.end() ? shot : std::ranges::find_if(here_, passes);
        return shot != here_.end() ? &*shot : nullptr;
    }

    [[nodiscard]] static Intent action_with(const Crossing* shot) {
        return shot != nullptr && shot->spark ? Intent::spark(*shot->spark) : Intent::wait();
    }

    Simulation room_;
    Arena arena_;
    Pointing pointing_;
    std::optional<Tile> lifted_;
    std::vector<Tile> spared_;
    std::vector<Crossing> crossings_;
    std::vector<Crossing> here_;
};

bool may_adjust(const Simulation& simulation) {
    return adjustments_left(simulation.world()) > 0 ||
           !simulation.world().resource<Adjustments>().planned.empty();
}

bool is_planned_at(const ecs::World& world, Tile tile) {
    return std::ranges::count(world.resource<Adjustments>().planned, tile, &Adjustment::tile) > 0;
}

// A pane, a mirror, or a spirit of the hero's that faces one way.
bool is_turnable(const ecs::World& room, Tile tile) {
    const Arena arena(room);
    const Entity body = arena.body_at(tile);
    return is_mirror(arena.map().at(tile)) ||
           (body && (arena.is_pane(body) || (room.has<Bound>(body) && arena.kind_of(body).directional &&
                                             arena.side_of(body) == arena.content().hero_side)));
}

std::vector<Proposal> spark_down(const ecs::World& world, std::optional<Direction> lane) {
    return lane && world.resource<HeroGear>().spark ? std::vector<Proposal>{{Intent::spark(*lane)}}
                                                    : std::vector<Proposal>{};
}

void append(std::vector<Proposal>& proposals, const std::vector<Proposal>& more) {
    proposals.insert(proposals.end(), more.begin(), more.end());
}

// A press fires through it, and a drag turns it.
std::vector<Proposal> proposals_on_a_turner(const Simulation& simulation, Simulation room,
                                            const Pointing& pointing) {
    const bool planned = is_planned_at(simulation.world(), pointing.tile);
    const CrossedTile present(std::move(room), pointing);
    std::vector<Proposal> proposals;
    if (!pointing.dragged || present.lies_as_pointed() || !may_adjust(simulation)) {
        // A pane that has been put in a foe's line is there for that shot, and waiting lets it come.
        proposals = spark_down(simulation.world(),
                               planned && !pointing.lane ? std::nullopt : present.lane_that_reaches_it());
        if (proposals.empty() && planned) {
            proposals.push_back({Intent::wait()});
        }
    }
    if (may_adjust(simulation) && (pointing.dragged || !planned)) {
        append(proposals, CrossedTile(room_to_adjust(simulation), pointing).settings());
    }
    return proposals;
}

std::vector<Proposal> proposals_on_the_floor(const Simulation& simulation, const Pointing& pointing,
                                             Tile hero) {
    const auto& gear = simulation.world().resource<HeroGear>();
    const bool places =
        may_adjust(simulation) && count_owned(simulation.world().resource<Pieces>(), gear.pane) > 0;
    const bool walks = adjacent(hero, pointing.tile)
                           ? !pointing.dragged
                           : simulation.setting_up() && !within(hero, pointing.tile, gear.reach);
    std::vector<Proposal> proposals;
    if (const std::optional<Direction> step =
            walks || !places ? step_toward(simulation, pointing.tile) : std::nullopt) {
        proposals.push_back({Intent::move(*step)});
    }
    if (places) {
        CrossedTile tile(room_to_adjust(simulation), pointing);
        if (adjustments_left(simulation.world()) > 0) {
            tile.spare(simulation.world().resource<Adjustments>().planned);
        }
        append(proposals, tile.settings());
    }
    return proposals;
}

} // namespace

bool builds_machines(const ecs::World& world) {
    const auto& gear = world.resource<HeroGear>();
    return (gear.adjustments > 0 || gear.spark) && world.resource<Run>().phase == Phase::fight;
}

std::vector<Proposal> proposals_at(const Simulation& simulation, const Pointing& pointing) {
    const std::optional<Tile> hero = hero_tile(simulation.world());
    if (!hero || (pointing.tile == *hero && !pointing.dragged)) {
        return {{Intent::wait()}};
    }
    if (pointing.tile == *hero) {
        return spark_down(simulation.world(), nearest_direction(pointing.lean));
    }
    Simulation room = simulation.as_adjusted();
    if (is_turnable(room.world(), pointing.tile)) {
        return proposals_on_a_turner(simulation, std::move(room), pointing);
    }
    if (Arena(room.world()).is_free(pointing.tile)) {
        return proposals_on_the_floor(simulation, pointing, *hero);
    }
    return spark_down(simulation.world(), straight_lane(pointing.tile - *hero));
}

std::vector<Proposal> adjustments_at(const Simulation& simulation, const Pointing& pointing,
                                     std::uint8_t number, std::optional<Tile> lifted) {
    // The aim rests there when it has nowhere better, which is no cause for a refusal.
    if (pointing.tile == hero_tile(simulation.world())) {
        return {};
    }
    const CrossedTile tile(room_to_adjust(simulation), pointing, lifted);
    std::vector<Proposal> proposals;
    if (!lifted && number == 0 && !pointing.dragged && tile.has_pane() && may_adjust(simulation)) {
        proposals.push_back({.lifts = true});
    }
    append(proposals, tile.settings(number));
    return proposals;
}

} // namespace carom::view
