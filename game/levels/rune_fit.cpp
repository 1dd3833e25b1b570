#include "game/levels/rune_fit.hpp"

#include <algorithm>

namespace carom {
namespace {

bool turns_shots(const Content& content, const Build& build, CreatureId spirit) {
    const auto turns = [&](AbilityId ability) {
        return content[ability].behaviour.any_effect(
            HookPoint::on_shot, [](const EffectFacts& facts) { return facts.turns != Turns::not_at_all; });
    };
    const auto gives_one = [&](const Boon& boon) {
        return boon.ability && boon.role == Role::spirit && (!boon.kind || boon.kind == spirit) &&
               turns(boon.ability);
    };
    return std::ranges::any_of(content[spirit].abilities, turns, &AbilitySlot::id) ||
           std::ranges::any_of(build.boons, gives_one);
}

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

bool matters_to_a_weapon(const Reaction& reaction, WeaponStyle style) {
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

bool rune_has_effect(const Content& content, const Build& build, RuneId rune, CreatureId spirit) {
    const WeaponId weapon = content[spirit].weapon;
    const bool turner = turns_shots(content, build, spirit);
    return std::ranges::any_of(content[rune].behaviour.reactions, [&](const Reaction& reaction) {
        // A shot that a spirit turns gains its runes in flight, after `on_fire`.
        return !reaction.effects.empty() &&
               ((turner && reaction.on != HookPoint::on_fire) ||
                (weapon && matters_to_a_weapon(reaction, content[weapon].style)));
    });
}

} // namespace carom
