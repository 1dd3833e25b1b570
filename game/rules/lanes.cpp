#include "game/rules/lanes.hpp"

#include "game/rules/cue.hpp"
#include "game/rules/panes.hpp"

namespace carom {
namespace {

constexpr std::size_t most_lane_steps = 256;

// The first shot, or one of its copies.
struct Branch {
    LaneStep at;
    std::int32_t range_left = 0;
    decltype(Shot::turned_by) owners;
    InlineVector<Tile, decltype(Shot::routed_at)::capacity> routed_at;

    void head(Offset direction) {
        const Direction heading = nearest_direction(direction);
        if (heading != at.heading && !routed_at.contains(at.tile) && routed_at.push_back(at.tile)) {
            ++at.turners;
        }
        at.heading = heading;
    }
};

class Tracer {
public:
    Tracer(const Arena& arena, const LaneShot& shot, std::vector<LaneStep>& steps)
        : arena_(arena), shot_(shot), steps_(steps) {}

    void run() {
        steps_.clear();
        follow({{shot_.from, shot_.lane, shot_.side}, to_units(shot_.range)});
        while (!copies_.empty()) {
            const Branch copy = copies_.back();
            copies_.pop_back();
            follow(copy);
        }
    }

private:
    void follow(Branch branch) {
        static const std::int32_t diagonal = length_in_units({1, 1});
        LaneStep& at = branch.at;
        while (steps_.size() < most_lane_steps) {
            const Offset step = offset_of(at.heading);
            const std::int32_t length = step.x * step.y == 0 ? units_per_tile : diagonal;
            // It is in a tile from that tile's near edge.
            if (branch.range_left <= length / 2) {
                return;
            }
            branch.range_left -= length;
            if (const std::optional<Offset> face = arena_.wall_face(at.tile, step)) {
                if (!shot_.rebounds) {
                    return;
                }
                rebound(at, *face);
            } else {
                at.tile = at.tile + step;
            }
            steps_.push_back(at);
            if (!meet(branch)) {
                return;
            }
        }
    }

    // Off a flat wall a diagonal shot goes on into the next tile along it. Any other comes straight back.
    static void rebound(LaneStep& at, Offset face) {
        const Offset step = offset_of(at.heading);
        at.tile = at.tile + Offset{face.x == 0 ? step.x : 0, face.y == 0 ? step.y : 0};
        at.heading = nearest_direction({face.x == 0 ? step.x : -step.x, face.y == 0 ? step.y : -step.y});
    }

    // Returns whether the shot flies on.
    bool meet(Branch& branch) {
        const LaneStep before = branch.at;
        if (const Terrain terrain = arena_.map().at(before.tile); is_mirror(terrain)) {
            branch.head(mirrored(offset_of(before.heading), facing_of(terrain)));
            steps_.back().turned = branch.at.heading != before.heading;
            return true;
        }
        const Entity body = arena_.body_at(before.tile);
        if (!body || arena_.has_trait(body, Trait::hidden) || is_answered_by(body, branch) ||
            !arena_.can_strike(before.side, body)) {
            return true;
        }
        steps_.back().struck = body;
        return shot_.pierces;
    }

    // Runs the body's `on_shot` abilities on a make-believe shot, and throws their commands away.
    bool is_answered_by(Entity body, Branch& branch) {
        const Content& content = arena_.content();
        const Abilities* abilities = arena_.find<Abilities>(body);
        const auto answers = [&](const AbilitySlot& slot) {
            return content[slot.id].behaviour.points.has(HookPoint::on_shot);
        };
        if (abilities == nullptr || std::ranges::none_of(abilities->slots, answers)) {
            return false;
        }
        Flight flight{.ray = Ray::from(branch.at.tile, offset_of(branch.at.heading)), .speed = 1};
        Shot shot{.source = {.side = branch.at.side}, .turned_by = branch.owners};
        Turning turning(flight, shot);
        Commands unheeded;
        Cue cue{{arena_,
                 unheeded,
                 HookPoint::on_shot,
                 arena_.source_of(body, {}),
                 branch.at.tile,
                 {},
                 flight.ray.direction}};
        cue.shot = &turning;
        for (const AbilitySlot& slot : abilities->slots) {
            cue.tier = slot.tier;
            for (const Reaction& reaction : content[slot.id].behaviour.reactions) {
                if (reaction.on == HookPoint::on_shot && reaction.holds(cue)) {
                    std::ranges::for_each(reaction.effects, [&](const auto& effect) { effect->run(cue); });
                }
            }
        }
        if (turning.reflection) {
            be_turned_by(body, turning, branch);
        }
        return turning.reflection || turning.pierces;
    }

    void be_turned_by(Entity body, const Turning& turning, Branch& branch) {
        steps_.back().turned = true;
        branch.at.side = arena_.side_of(body);
        branch.at.share *= Fixed(1) + turning.scaling.value_or(Modifier{}).value;
        if (!branch.owners.contains(body) && branch.owners.push_back(body)) {
            branch.range_left = std::max(branch.range_left, to_units(arena_.content().rules.turned_range));
        }
        for (const Offset direction : turning.copies) {
            copies_.emplace_back(branch).head(direction);
        }
        branch.head(turning.reflection->direction);
    }

    const Arena& arena_;
    const LaneShot& shot_;
    std::vector<LaneStep>& steps_;
    std::vector<Branch> copies_;
};

} // namespace

LaneShot lane_shot(const Content& content, const WeaponDef& weapon, const Actor& shooter, Direction lane) {
    LaneShot shot{shooter.tile, lane, shooter.side, weapon.flight};
    const auto learn = [&](const Behaviour& behaviour) {
        shot.pierces =
            shot.pierces || behaviour.any_effect(HookPoint::on_hit_creature,
                                                 [](const EffectFacts& facts) { return facts.pierces; });
        shot.rebounds =
            shot.rebounds || behaviour.any_effect(HookPoint::on_hit_wall,
                                                  [](const EffectFacts& facts) { return facts.rebounds; });
    };
    learn(weapon.behaviour);
    for (const RuneSlot& rune : weapon.runes) {
        learn(content[rune.id].behaviour);
    }
    return shot;
}

void trace_lane(const Arena& arena, const LaneShot& shot, std::vector<LaneStep>& steps) {
    Tracer(arena, shot, steps).run();
}

} // namespace carom
