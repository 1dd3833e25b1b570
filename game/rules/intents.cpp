#include "game/rules/intents.hpp"

#include "game/rules/arena.hpp"
#include "game/rules/pieces.hpp"

namespace carom {
namespace {

using Reason = std::optional<std::string>;

class Judge {
public:
    Judge(const ecs::World& world, const Intent& intent)
        : world_(world), arena_(world), intent_(intent), pack_(world.resource<Pack>()),
          hero_(arena_.party().hero) {}

    [[nodiscard]] Reason verdict() const {
        if (intent_.action == Action::wait) {
            return std::nullopt;
        }
        if (!arena_.living(hero_)) {
            return "there is no living hero to act";
        }
        if (arena_.has_trait(hero_, Trait::stunned)) {
            return "you are stunned, and can only wait";
        }
        switch (intent_.action) {
        case Action::move:
            return move();
        case Action::spark:
            return world_.resource<HeroGear>().spark ? Reason() : "you have no spark";
        case Action::summon:
            return summon();
        case Action::recall:
            return recall();
        default:
            return use_item();
        }
    }

private:
    [[nodiscard]] Reason out_of_reach(Fixed range) const {
        if (!arena_.map().contains(intent_.tile)) {
            return "that tile is off the map";
        }
        if (!within(arena_.tile_of(hero_), intent_.tile, range)) {
            return "out of range: it reaches " + to_string(range) + " tiles";
        }
        return std::nullopt;
    }

    [[nodiscard]] Reason in_the_way(Tile tile) const {
        if (const Entity body = arena_.body_at(tile)) {
            return "the " + arena_.kind_of(body).name + " is in the way";
        }
        const Terrain terrain = arena_.map().at(tile);
        if (terrain == Terrain::floor) {
            return std::nullopt;
        }
        return "a " + std::string(is_mirror(terrain) ? "mirror" : reflect::name_of(terrain)) +
               " is in the way";
    }

    [[nodiscard]] Reason cannot_afford(int soul) const {
        const int held = world_.resource<Purse>()[Resource::soul];
        if (held < soul) {
            return "that takes " + std::to_string(soul) + " soul, and you have " + std::to_string(held);
        }
        return std::nullopt;
    }

    [[nodiscard]] Reason move() const {
        const Tile to = arena_.tile_of(hero_) + offset_of(intent_.direction);
        if (const Entity body = arena_.body_at(to); body && arena_.can_strike(arena_.side_of(hero_), body)) {
            return std::nullopt;
        }
        if (arena_.has_trait(hero_, Trait::held)) {
            return "you are held fast";
        }
        return arena_.can_enter(to) ? Reason() : in_the_way(to);
    }

    [[nodiscard]] Reason summon() const {
        const PieceName name(intent_.spirit, intent_.number);
        if (!find_piece(arena_.pieces(), name) || arena_.content()[name.kind].role != Role::spirit) {
            return "you cannot summon that";
        }
        if (Reason reason = out_of_reach(arena_.content().rules.summon_range)) {
            return reason;
        }
        if (Reason reason = in_the_way(intent_.tile)) {
            return reason;
        }
        if (orbs_in_use(world_) >= pack_.orbs) {
            return "every orb holds a spirit: recall one first";
        }
        if (!piece_in_hand(arena_, name)) {
            return "your " + arena_.content()[name.kind].name + " is in the room already";
        }
        return cannot_afford(arena_.content()[intent_.spirit].soul_cost);
    }

    [[nodiscard]] Reason recall() const {
        const Entity body = arena_.body_at(intent_.tile);
        if (!world_.has<Bound>(body)) {
            return "there is no spirit of yours there";
        }
        if (arena_.side_of(body) != arena_.side_of(hero_)) {
            return "the " + arena_.kind_of(body).name + " is charmed, and will not come";
        }
        return std::nullopt;
    }

    [[nodiscard]] Reason use_item() const {
        const PackItem* held = pack_.find(intent_.item);
        if (held == nullptr) {
            const bool known = arena_.content().items.contains(intent_.item);
            return "you have no " + (known ? arena_.content()[intent_.item].name : "such item");
        }
        const ItemDef& item = arena_.content()[intent_.item];
        const bool wand = item.kind == ItemKind::wand;
        if (held->shattered) {
            return "your " + item.name + " wand is shattered";
        }
        if (!wand && intent_.action != Action::throw_) {
            return "the " + item.name + " is not a wand: throw it";
        }
        if (held->charges == 0 && intent_.action == Action::zap) {
            if (Reason reason = cannot_afford(item.recharge)) {
                return reason;
            }
        } else if (held->charges == 0) {
            return wand ? "your " + item.name + " wand has no charges left"
                        : "you have no " + item.name + " left";
        }
        return out_of_reach(intent_.action == Action::zap ? item.range : arena_.content().rules.throw_range);
    }

    const ecs::World& world_;
    Arena arena_;
    const Intent& intent_;
    const Pack& pack_;
    Entity hero_;
};

} // namespace

std::optional<Refusal> refusal_of(const ecs::World& world, const Intent& intent) {
    Reason reason = Judge(world, intent).verdict();
    return reason ? std::optional(Refusal{std::move(*reason)}) : std::nullopt;
}

int orbs_in_use(const ecs::World& world) {
    int count = 0;
    world.each<const Bound, const Health>([&](Entity, const Bound&, const Health& health) {
        count += static_cast<int>(health.hull > Fixed());
    });
    return count;
}

std::optional<Intent> take_intent(HeroTurn& turn, std::initializer_list<Action> actions) {
    if (!turn.pending || std::ranges::find(actions, turn.intent.action) == actions.end()) {
        return std::nullopt;
    }
    turn.pending = false;
    return std::exchange(turn.intent, {});
}

} // namespace carom
