#include "game/bots/figures.hpp"

#include "game/rules/creatures.hpp"

#include <algorithm>

namespace carom {

Figures figures_of(const ecs::World& world, CreatureId kind) {
    const Arena arena(world);
    const Content& content = arena.content();
    const BuiltKind built = as_built(world, kind);
    const auto turns_shots = [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.any_effect(
            HookPoint::on_shot, [](const EffectFacts& facts) { return facts.turns != Turns::not_at_all; });
    };
    Figures figures{.toughness = std::max((built.kind.hull + built.kind.shield).to_double(), 1.0),
                    .walks = static_cast<bool>(built.kind.personality),
                    .directional = built.kind.directional,
                    .turns_shots = std::ranges::any_of(built.kind.abilities, turns_shots)};
    if (!built.kind.weapon) {
        return figures;
    }
    const WeaponDef& weapon = content[built.kind.weapon];
    figures.weapon = &weapon;
    figures.damage = damage_of(weapon) + (content.rules.tier_flat * built.weapon_tier).to_double();
    const int cycle = std::max(weapon.warm_up.count + (weapon.cooldown.count * weapon.burst), 1);
    figures.attacks_a_turn =
        kind == content.hero ? 1 : static_cast<double>(one_turn.count * weapon.burst) / cycle;
    const bool flies_level = weapon.style == WeaponStyle::shot || weapon.style == WeaponStyle::instant;
    figures.keeps_to_lanes =
        flies_level && (arena.by_law(&LawDef::lanes) || figures.directional || kind == content.hero);

    // The runes in its sockets change its shots as the weapon's own do.
    WeaponDef socketed = weapon;
    socketed.runes.insert(socketed.runes.end(), built.kind.runes.begin(), built.kind.runes.end());
    const LaneShot shot = lane_shot(content, socketed, {}, Direction::e);
    figures.pierces = shot.pierces;
    figures.rebounds = shot.rebounds;
    return figures;
}

double damage_of(const WeaponDef& weapon) {
    double damage = 0;
    for (const KindAmount& part : weapon.damage) {
        damage += part.amount.to_double();
    }
    // A weapon with no damage of its own does its harm through hooks.
    return std::max(damage, 2.0);
}

bool raises_mirrors(const ItemDef& item) {
    return std::ranges::any_of(item.behaviour.reactions, [](const Reaction& reaction) {
        return std::ranges::any_of(reaction.effects,
                                   [](const auto& effect) { return effect->name() == "mirror"; });
    });
}

bool may_use(Handicap handicap, const ItemDef& item) {
    return handicap.stirs && (handicap.wands || item.kind != ItemKind::wand) &&
           (handicap.turners || !raises_mirrors(item));
}

bool may_summon(Handicap handicap, const Figures& spirit) {
    return handicap.spirits && (handicap.turners || !spirit.turns_shots);
}

} // namespace carom
