#include "game/rules/foe_finder.hpp"
#include "game/rules/pathing.hpp"
#include "game/systems/systems.hpp"

namespace carom {
namespace {

// One creature's decision. It rolls no dice.
class Decision {
public:
    Decision(const Arena& arena, const Walking& walking, Minds minds, Entity self, Mind& mind)
        : arena_(arena), walking_(walking), minds_(minds), self_(arena.actor(self)), mind_(mind),
          kind_(arena.content()[self_.creature]), nature_(arena.content()[mind.personality]),
          hand_(minds.find<WeaponHand>(self)),
          weapon_(hand_ != nullptr ? &arena.content()[hand_->weapon] : nullptr), cost_(arena.pace_of(self)) {}

    void make() {
        const bool afraid = arena_.has_trait(self_.entity, Trait::frightened);
        const bool retreats = afraid || wants_to_mend();
        // Winding up uses no action, so it may walk as soon as it has struck.
        if (!retreats && winding_up()) {
            return;
        }
        const Traced traced = walking_.log().note([this] { return MindTrace{self_, mind_.personality}; });
        mind_.ready_at = arena_.now() + cost_;
        look_around();
        set_trigger({});
        AiState state = afraid ? AiState::frightened : AiState::fleeing;
        if (!retreats || !flee(afraid)) {
            state = hunt();
            // Its stand is timed from when it comes within reach, or it would turn tail before each blow.
            if (mind_.cornered_until > arena_.now() && state == AiState::engaging) {
                make_a_stand();
            }
        }
        if (auto* trace = traced.as<MindTrace>()) {
            trace->state = state;
            trace->target = arena_.living(mind_.target) ? arena_.actor(mind_.target) : Actor{};
        }
        if (state != mind_.state) {
            mind_.state = state;
            minds_.appender<EventLog>().add(event::MindChanged{self_, state});
        }
    }

private:
    [[nodiscard]] bool winding_up() const { return hand_ != nullptr && hand_->winding_up; }

    void set_trigger(WeaponInput input) const {
        if (WeaponInput* present = minds_.find<WeaponInput>(self_.entity)) {
            *present = input;
        }
    }

    void walk(std::optional<Tile> to) {
        if (to && !winding_up() && !arena_.has_trait(self_.entity, Trait::held)) {
            walking_.step(self_.entity, *to, cost_);
            self_.tile = *to;
        }
    }

    bool wants_to_mend() {
        const Health& health = minds_.get<Health>(self_.entity);
        const Fixed margin = mind_.mending ? arena_.content().rules.rally_margin : Fixed();
        mind_.mending = health.hull < health.max_hull * std::min(Fixed(1), nature_.flees_under + margin);
        return mind_.mending && mind_.cornered_until <= arena_.now();
    }

    [[nodiscard]] bool senses_through_walls() const {
        return weapon_ != nullptr && !weapon_->targeter->needs_line();
    }

    [[nodiscard]] bool senses(Tile tile) const {
        return senses_through_walls() || adjacent(self_.tile, tile) || arena_.in_sight(self_.tile, tile);
    }

    // The one creature that it cares about, if it is that sort and the creature is there to be hunted.
    [[nodiscard]] Entity sole_quarry() const {
        if (kind_.hunts == Quarry::anyone) {
            return {};
        }
        const Entity quarry = kind_.hunts == Quarry::hero ? arena_.party().hero : arena_.party().lantern;
        return arena_.living(quarry) && arena_.is_quarry(self_.side, quarry) ? quarry : Entity{};
    }

    // The weapon's own search, as far as it notices and wherever it would have to stand.
    [[nodiscard]] Entity notice() const {
        FoeFinder finder = weapon_ != nullptr ? FoeFinder(arena_, self_, hand_->weapon)
                                              : FoeFinder(arena_, self_, {}, Line::any);
        finder.look_within(nature_.notices);
        finder.require(senses_through_walls() ? Line::any : Line::in_sight);
        finder.insist_on(sole_quarry());
        finder.allow_walking();
        finder.lend(minds_.resource<DryRunMemory>());
        return finder.search();
    }

    // Keeps the target while it is sensed, at any distance, unless a better one is noticed.
    void look_around() {
        if (!arena_.living(mind_.target) || !arena_.is_quarry(self_.side, mind_.target)) {
            mind_.target = {};
        }
        sees_target_ = mind_.target && senses(arena_.tile_of(mind_.target));
        if (const Entity noticed = notice()) {
            mind_.target = noticed;
            sees_target_ = true;
        }
        if (sees_target_) {
            mind_.last_seen = arena_.tile_of(mind_.target);
            mind_.gives_up_at =
                arena_.now() + cost_ + turns(arena_.content().rules.chase_turns * nature_.aggression);
        }
    }

    void make_a_stand() {
        mind_.cornered_until = arena_.now() + turns(arena_.content().rules.cornered_turns);
    }

    // Returns false if it is cornered, and must fight after all.
    bool flee(bool afraid) {
        const bool threatened = sees_target_ && within(self_.tile, mind_.last_seen, nature_.notices);
        const std::optional<Tile> escape =
            threatened ? step_away(arena_, self_.tile, mind_.last_seen) : std::nullopt;
        if (threatened && !escape && !afraid) {
            make_a_stand();
            return false;
        }
        if (hand_ != nullptr) {
            hand_->winding_up = false;
        }
        walk(escape);
        if (!threatened && mind_.mending) {
            Health& health = minds_.get<Health>(self_.entity);
            const Fixed gain =
                std::min(std::max(Fixed(1), rounded(health.max_hull * arena_.content().rules.mend_share)),
                         health.max_hull - health.hull);
            health.hull += gain;
            minds_.appender<EventLog>().add(event::Healed{.who = self_, .hull = gain});
        }
        return true;
    }

    AiState hunt() {
        if (sees_target_) {
            if (const std::optional<AiState> state = engage()) {
                return *state;
            }
        } else if (mind_.target && arena_.now() < mind_.gives_up_at) {
            // A creature with a lantern to march on does not loiter where the trail ends.
            const Pursuit pursuit = step_toward(arena_, self_.tile, mind_.last_seen);
            if (pursuit.step || !has_lantern_to_march_on()) {
                walk(pursuit.step);
                set_trigger({Trigger::at_will, sole_quarry()});
                return AiState::chasing;
            }
        }
        mind_.target = {};
        return march();
    }

    [[nodiscard]] bool can_attack_from(Tile from) const {
        const Tile foe = mind_.last_seen;
        if (weapon_ == nullptr || !within(from, foe, weapon_->range)) {
            return false;
        }
        FoeFinder finder(arena_, self_, hand_->weapon);
        finder.lend(minds_.resource<DryRunMemory>());
        // Mirrors turn even a shot that goes through walls.
        return finder.would_accept(mind_.target, from) &&
               !(weapon_->flies_level() && arena_.mirror_between(from, foe));
    }

    // A shooter stays wherever it has a shot, and otherwise makes for the nearest tile that has one. It
    // leaves room between itself and its foe if it can. Returns false if there is no such tile nearby.
    bool take_post(Fixed keeps) {
        const Tile foe = mind_.last_seen;
        const bool has_shot = can_attack_from(self_.tile);
        if (has_shot && !adjacent(self_.tile, foe)) {
            return true;
        }
        const std::optional<Tile> step = step_to_post(arena_, self_.tile, foe, keeps, [&](Tile tile) {
            return !adjacent(tile, foe) && can_attack_from(tile);
        });
        if (step && (!has_shot || can_attack_from(*step))) {
            walk(step);
        }
        return has_shot || step;
    }

    // Nothing if it can neither hit its target nor reach it.
    std::optional<AiState> engage() {
        const Tile foe = mind_.last_seen;
        const Fixed keeps =
            weapon_ != nullptr ? std::min(nature_.keeps_distance, weapon_->range) : nature_.keeps_distance;
        if (weapon_ != nullptr && weapon_->style != WeaponStyle::blow && take_post(keeps)) {
            set_trigger({Trigger::at_will, mind_.target});
            return can_attack_from(self_.tile) ? AiState::attacking : AiState::engaging;
        }
        const bool has_shot = weapon_ == nullptr || can_attack_from(self_.tile);
        bool blocked = false;
        if (!has_shot || !within(self_.tile, foe, keeps)) {
            const Pursuit pursuit = step_toward(arena_, self_.tile, foe);
            if (!pursuit.reachable && !has_shot && has_lantern_to_march_on()) {
                return std::nullopt;
            }
            blocked = !pursuit.step && !has_shot;
            walk(pursuit.step);
        } else if (weapon_ == nullptr) {
            back_off(foe, keeps);
        }
        set_trigger({Trigger::at_will, blocked ? Entity{} : sole_quarry()});
        return can_attack_from(self_.tile) ? AiState::attacking : AiState::engaging;
    }

    // To the farthest neighbour that is still within the distance that it keeps, and in sight.
    void back_off(Tile foe, Fixed keeps) {
        std::optional<Tile> best;
        for (const Direction direction : all_directions) {
            const Tile tile = self_.tile + offset_of(direction);
            if (length_squared(tile - foe) > length_squared(best.value_or(self_.tile) - foe) &&
                within(tile, foe, keeps) && arena_.is_free(tile) &&
                arena_.clear_line(tile, foe, self_.side)) {
                best = tile;
            }
        }
        // Less than half a tile gained is shuffling.
        const auto distance = [foe](Tile tile) { return length_in_units(tile - foe); };
        if (best && distance(*best) - distance(self_.tile) > units_per_tile / 2) {
            walk(best);
        }
    }

    [[nodiscard]] bool has_lantern_to_march_on() const {
        const Entity lantern = arena_.party().lantern;
        return arena_.living(lantern) && arena_.is_quarry(self_.side, lantern);
    }

    AiState march() {
        if (!has_lantern_to_march_on()) {
            return AiState::idle;
        }
        FlowField& field = minds_.resource<FlowField>();
        update_flow_field(field, arena_, arena_.tile_of(arena_.party().lantern));
        const std::optional<Tile> step = step_along(field, arena_, self_.tile);
        const auto cost = [&](Tile tile) { return field.cost[arena_.map().index(tile)]; };
        const bool advances = step && cost(*step) < cost(self_.tile);
        walk(step);
        // Whatever bars the way is attacked, even by one that hunts something else.
        set_trigger({advances ? Trigger::hold : Trigger::at_will, {}});
        return AiState::patrolling;
    }

    const Arena& arena_;
    const Walking& walking_;
    Minds minds_;
    Actor self_;
    Mind& mind_;
    const CreatureDef& kind_;
    const PersonalityDef& nature_;
    WeaponHand* hand_;
    const WeaponDef* weapon_;
    Ticks cost_;
    bool sees_target_ = false;
};

} // namespace

void ai_system(Arena arena, Walking walking, Minds minds) {
    const Tick now = arena.now();
    minds.each<Mind, const Health>([&](Entity entity, Mind& mind, const Health& health) {
        if (mind.ready_at <= now && health.hull > Fixed() && !arena.has_trait(entity, Trait::stunned)) {
            Decision(arena, walking, minds, entity, mind).make();
        }
    });
}

} // namespace carom
