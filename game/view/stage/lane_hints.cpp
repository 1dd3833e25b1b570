#include "game/view/stage/lane_hints.hpp"

#include "game/model/run.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/shots.hpp"
#include "game/sim/forecast.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr Ticks planning_horizon = one_turn * 8;
// In the thick of a fight, whole routes would only be a tangle.
constexpr std::size_t tiles_of_route_in_a_fight = 5;

// The copy borrows the world's content, so it must not outlive that.
Simulation copy_of(const ecs::World& world) {
    Simulation copy(std::shared_ptr<const Content>(std::shared_ptr<void>(), &content_of(world)), world);
    copy.forget_dice();
    copy.set_tracing(false);
    copy.set_explaining(false);
    copy.clear_events();
    return copy;
}

Vec2 start_of(const Frame& frame, const LaneStep& step) {
    return frame.in_layer(art_of(step.tile + -offset_of(step.heading)));
}

// A band with a chevron in each tile. It turns gold from where the shot would be ours.
void draw_threat_lane(const Frame& frame, std::span<const LaneStep> lane) {
    // With no forecast, as while a siege runs, this is the only warning.
    const float strength = frame.scene.forecast != nullptr ? 0.17F : 0.36F;
    for (const LaneStep& step : lane) {
        const Colour colour = frame.ours(step.side) ? frame.colours.turned : frame.colours.threat;
        const Vec2 from = start_of(frame, step);
        const Vec2 to = frame.in_layer(art_of(step.tile));
        const Vec2 ahead = (to - from).unit();
        const Vec2 tip = between(from, to, 0.5F) + ahead;
        frame.canvas.line(from, to, 6, colour.faded(frame.ours(step.side) ? strength / 2 : strength));
        for (const float side : {-2.5F, 2.5F}) {
            frame.canvas.line(tip, tip - (ahead * 2.5F) + (ahead.sideways() * side), 1,
                              colour.faded(frame.ours(step.side) ? 0.45F : 0.8F));
        }
    }
}

void draw_served_lane(const Frame& frame, const Lane& lane) {
    for (const LaneStep& step : lane) {
        frame.canvas.line(start_of(frame, step), frame.in_layer(art_of(step.tile)), 4,
                          frame.colours.ours.faded(0.17F));
    }
}

// A thread from tile to tile, with a knot where it ends.
void draw_route(const Frame& frame, std::span<const Tile> route) {
    const Colour colour = frame.colours.plain.faded(0.2F);
    for (std::size_t index = 1; index < route.size(); ++index) {
        if (adjacent(route[index - 1], route[index])) {
            frame.canvas.line(frame.in_layer(art_of(route[index - 1])) + Vec2{0.5F, 0.5F},
                              frame.in_layer(art_of(route[index])) + Vec2{0.5F, 0.5F}, 1, colour);
        }
    }
    frame.canvas.fill(Rect::around(frame.in_layer(art_of(route.back())), {3, 3}), colour);
}

// The foes that are wound up.
std::map<Entity, event::WoundUp> wind_ups_in(const ecs::World& world) {
    std::map<Entity, event::WoundUp> wind_ups;
    const Arena arena(world);
    world.each<WeaponHand>([&](Entity entity, const WeaponHand& hand) {
        if (hand.winding_up && arena.living(entity)) {
            wind_ups[entity] = {.who = arena.actor(entity), .weapon = hand.weapon, .aim = hand.aim};
        }
    });
    return wind_ups;
}

} // namespace

std::vector<FoePlan> plans_of_foes(const ecs::World& world) {
    std::map<Entity, FoePlan> plans;
    world.each<Creature, Body>([&](Entity entity, const Creature& creature, const Body& body) {
        if (!is_ours(content_of(world), creature.side)) {
            plans[entity].route = {body.tile};
        }
    });
    Simulation future = copy_of(world);
    for (int tick = 0; tick < planning_horizon.count; ++tick) {
        future.tick();
    }
    const auto open_plan = [&](const Actor& who) {
        const auto found = plans.find(who.entity);
        return found != plans.end() && !found->second.first_attack ? &found->second : nullptr;
    };
    for (const Event& event : future.events()) {
        if (event.as<event::Rolled>() != nullptr) {
            break;
        }
        if (const auto* moved = event.as<event::Moved>();
            moved != nullptr && open_plan(moved->who) != nullptr) {
            open_plan(moved->who)->route.push_back(moved->who.tile);
        } else if (const auto* wound_up = event.as<event::WoundUp>();
                   wound_up != nullptr && open_plan(wound_up->who) != nullptr) {
            open_plan(wound_up->who)->first_attack = *wound_up;
        }
    }
    std::vector<FoePlan> all;
    all.reserve(plans.size());
    for (auto& [entity, plan] : plans) {
        all.push_back(std::move(plan));
    }
    return all;
}

std::vector<Lane> lanes_served(const ecs::World& world, CreatureId kind, Tile tile, Direction facing) {
    const Content& content = content_of(world);
    const CreatureDef spirit = as_built(world, kind).kind;
    const bool shoots = spirit.weapon && content[spirit.weapon].flies_level();
    const bool turns = std::ranges::any_of(spirit.abilities, [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.points.has(HookPoint::on_shot);
    });
    std::vector<Lane> lanes;
    DryRun dry_run{Arena(world)};
    for (const Direction lane : all_directions) {
        // Glass bends only what meets it at a slant, which is an odd number of eighths from its own line.
        const bool served = spirit.role == Role::pane ? eighths_between(lane, facing) % 2 == 1
                                                      : !spirit.directional || lane == facing;
        if (served && (shoots || turns)) {
            NewShot shot = make_shot(content, shoots ? spirit.weapon : content.rules.console_weapon,
                                     {.side = content.hero_side}, tile, offset_of(lane));
            shot.flight.range_left = shoots ? shot.flight.range_left : to_units(content.rules.turned_range);
            shot.fresh = shoots;
            for (const RuneSlot& rune : spirit.runes) {
                add_rune(content, shot.shot.runes, rune.id, rune.tier);
            }
            dry_run.fly(shot);
            lanes.emplace_back(dry_run.steps().begin(), dry_run.steps().end());
        }
    }
    return lanes;
}

void LaneHints::notice(const ecs::World& world) {
    imagined_.reset();
    const Tick now = world.resource<Clock>().now;
    if (now == planned_at_ || now - planned_at_ >= one_turn || world.resource<Run>().mode != Mode::siege) {
        plans_.reset();
    }
}

const LaneHints::Imagined& LaneHints::imagine(const Frame& frame) {
    const Forecast* forecast = frame.scene.forecast;
    const bool foreseen =
        forecast != nullptr && !forecast->refusal && !forecast->unknown_from && !forecast->cut_short;
    const std::optional<Intent> intent = foreseen ? std::optional(forecast->intent) : std::nullopt;
    if (imagined_ && imagined_->adjustments == frame.scene.adjustments && imagined_->intent == intent) {
        return *imagined_;
    }
    imagined_ = Imagined{frame.scene.adjustments, intent, frame.world};
    for (const Adjustment& adjustment : frame.scene.adjustments) {
        auto& planned = imagined_->adjusted.resource<Adjustments>().planned;
        planned = {};
        planned.push_back(adjustment);
        make_adjustments(AdjustScope(imagined_->adjusted));
    }
    if (Forecaster forecaster; intent && !forecaster.look_ahead(copy_of(imagined_->adjusted), *intent)) {
        imagined_->after = forecaster.future().world();
    }
    return *imagined_;
}

const std::vector<FoePlan>& LaneHints::plans(const Frame& frame) {
    if (!plans_) {
        plans_ = plans_of_foes(frame.world);
        planned_at_ = frame.world.resource<Clock>().now;
    }
    return *plans_;
}

void LaneHints::draw_coming_shots(const Frame& frame) {
    const Imagined& imagined = imagine(frame);
    const ecs::World& room = imagined.after ? *imagined.after : imagined.adjusted;
    std::map<Entity, event::WoundUp> coming = wind_ups_in(room);
    if (frame.world.resource<Adjustments>().setting_up) {
        for (const FoePlan& plan : plans(frame)) {
            if (plan.first_attack && frame.content[plan.first_attack->weapon].flies_level()) {
                const Actor& who = plan.first_attack->who;
                coming.emplace(who.entity, *plan.first_attack);
                // The lane starts where the foe will stand.
                frame.stamp(frame.sprites[frame.content[who.creature].sprite]
                                .pose(0, plan.first_attack->aim.x < 0)
                                .silhouette,
                            art_of(who.tile) - Vec2{0, standing_lift}, frame.colours.threat.faded(0.3F));
            }
        }
    }
    DryRun dry_run{Arena(room)};
    for (const auto& [entity, wound_up] : coming) {
        if (!frame.ours(wound_up.who.side) && frame.content[wound_up.weapon].flies_level()) {
            dry_run.attack(wound_up.who, wound_up.weapon, wound_up.aim);
            draw_threat_lane(frame, dry_run.steps());
        }
    }
}

void LaneHints::draw_served_lanes(const Frame& frame) {
    const Scene& scene = frame.scene;
    const ecs::World& room = imagine(frame).adjusted;
    const CreatureId pane = room.resource<HeroGear>().pane;
    std::vector<Lane> served;
    if (scene.aiming && scene.aiming->ghost) {
        served = lanes_served(room, scene.aiming->ghost, scene.aiming->at, scene.aiming->facing);
    } else if (!scene.adjustments.empty() && pane) {
        served = lanes_served(room, pane, scene.adjustments.back().tile, scene.adjustments.back().facing);
    }
    for (const Lane& lane : served) {
        draw_served_lane(frame, lane);
    }
}

void LaneHints::draw(const Frame& frame) {
    const Scene& scene = frame.scene;
    const bool setting_up = frame.world.resource<Adjustments>().setting_up;
    if (scene.placing || setting_up) {
        for (const FoePlan& plan : plans(frame)) {
            draw_route(frame,
                       std::span(plan.route)
                           .first(setting_up ? plan.route.size()
                                             : std::min(plan.route.size(), tiles_of_route_in_a_fight)));
        }
    }
    if (scene.placing && (!scene.aiming || scene.aiming->allowed)) {
        draw_served_lanes(frame);
    }
    draw_coming_shots(frame);
}

} // namespace carom::view::detail
