#include "game/levels/rune_fit.hpp"

#include "game/rules/creatures.hpp"

#include <algorithm>

namespace carom {
namespace {

// A lob meets nothing on its way, is never turned, keeps the range that it was given, and ends where it
// lands.
bool matters_to_a_lob(const Reaction& reaction) {
    using enum HookPoint;
    constexpr HookPoints until_it_lands{on_fire, on_tick, on_hit};
    constexpr HookPoints afterwards{on_dealt, on_kill, on_expire};
    const auto never_holds = [](const Requirement& requirement) {
        return requirement.wanted && requirement.condition->needs_a_turn();
    };
    const auto matters = [&](const std::shared_ptr<const Effect>& effect) {
        const EffectFacts facts = effect->facts(1);
        return !facts.adds_range && !(facts.alters_damage && afterwards.has(reaction.on));
    };
    return (until_it_lands | afterwards).has(reaction.on) &&
           std::ranges::none_of(reaction.requirements, never_holds) &&
           std::ranges::any_of(reaction.effects, matters);
}

// A spirit's own shots are never taken from a foe.
bool needs_a_capture(const Requirement& requirement) {
    return requirement.wanted && requirement.condition->needs_a_capture();
}

bool matters_to_a_weapon(const Reaction& reaction, WeaponStyle style) {
    if (std::ranges::any_of(reaction.requirements, needs_a_capture)) {
        return false;
    }
    switch (style) {
    case WeaponStyle::shot:
        return true;
    case WeaponStyle::lob:
        return matters_to_a_lob(reaction);
    case WeaponStyle::instant:
        return reaction.on != HookPoint::on_tick;
    case WeaponStyle::blow:
        break;
    }
    return false;
}

} // namespace

bool rune_has_effect(const ecs::World& world, RuneId rune, CreatureId spirit) {
    const Content& content = *world.resource<Rulebook>().content;
    const CreatureDef kind = as_built(world, spirit).kind;
    const bool turner = std::ranges::any_of(kind.abilities, [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.any_effect(
            HookPoint::on_shot, [](const EffectFacts& facts) { return facts.turns != Turns::not_at_all; });
    });
    // A law may have turned shots finish at once, and then they see no more ticks.
    const bool hurried = std::ranges::any_of(world.resource<Laws>().in_force, [&](LawId law) {
        return content[law].behaviour.any_effect(
            HookPoint::on_routed, [](const EffectFacts& facts) { return facts.finishes_flight; });
    });
    return std::ranges::any_of(content[rune].behaviour.reactions, [&](const Reaction& reaction) {
        // A shot that a spirit turns gains its runes in flight, after `on_fire`.
        const bool reaches_a_turned_shot =
            reaction.on != HookPoint::on_fire && !(hurried && reaction.on == HookPoint::on_tick);
        return !reaction.effects.empty() &&
               ((turner && reaches_a_turned_shot) ||
                (kind.weapon && matters_to_a_weapon(reaction, content[kind.weapon].style)));
    });
}

} // namespace carom
