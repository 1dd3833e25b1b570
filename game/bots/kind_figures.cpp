#include "game/bots/kind_figures.hpp"

#include "game/rules/creatures.hpp"
#include "game/rules/shots.hpp"

#include <algorithm>

namespace carom {

KindFigures figures_of(const ecs::World& world, CreatureId kind) {
    const Arena arena(world);
    const Content& content = arena.content();
    const BuiltKind built = as_built(world, kind);
    const auto turns_shots = [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.any_effect(
            HookPoint::on_shot, [](const EffectFacts& facts) { return facts.turns != Turns::not_at_all; });
    };
    KindFigures figures{.toughness = std::max((built.kind.hull + built.kind.shield).to_double(), 1.0),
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
    figures.shot =
        make_shot(content, built.kind.weapon, {.creature = kind, .side = built.kind.side}, {}, {1, 0});
    add_tier_bonus(content, figures.shot.shot.damage, built.weapon_tier, built.kind.origin);
    for (const RuneSlot& rune : built.kind.runes) {
        add_rune(content, figures.shot.shot.runes, rune.id, rune.tier);
    }
    figures.pierces = DryRun(arena).would_pierce(figures.shot);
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

bool may_summon(Handicap handicap, const KindFigures& spirit) {
    return handicap.spirits && (handicap.turners || !spirit.turns_shots);
}

} // namespace carom
