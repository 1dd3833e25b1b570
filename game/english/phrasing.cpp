#include "game/english/phrasing.hpp"

namespace carom {

std::string Phrasing::who(Target target) const {
    using enum HookPoint;
    if (target == Target::hero || target == Target::lantern) {
        return "the " + content[target == Target::hero ? content.hero : content.lantern].name;
    }
    if (holder == Holder::ground && point == on_pulse) {
        return std::string(anyone_there);
    }
    if (target == Target::self) {
        if (holder == Holder::item) {
            return "you";
        }
        return holder == Holder::attack ? "the shooter" : "itself";
    }
    if (HookPoints{on_hit, on_kill, on_dealt, on_hit_creature}.has(point)) {
        return "the victim";
    }
    switch (holder) {
    case Holder::item:
        return "the target";
    case Holder::status:
        return "the bearer";
    case Holder::creature:
        if (target == Target::here) {
            return "itself";
        }
        return point == on_target ? "its foe" : "the attacker";
    default:
        return std::string(anyone_there);
    }
}

std::string Phrasing::modifier_verb() const {
    if (point == HookPoint::on_struck) {
        return "takes";
    }
    return point == HookPoint::on_hit ? "deals" : "gains";
}

std::string Phrasing::gist(const Behaviour& behaviour, int its_tier) const {
    for (const Reaction& reaction : behaviour.reactions) {
        const std::string end = reaction.on == HookPoint::on_pulse ? " a turn)" : ")";
        for (const auto& effect : reaction.effects) {
            const EffectFacts facts = effect->facts(its_tier);
            if (facts.wound_kind) {
                return " (" + amounts({{facts.wound_kind, facts.wound}}) + end;
            }
            if (facts.heals) {
                return " (heals " + to_string(*facts.heals) + end;
            }
            if (facts.more_damage) {
                return " (" + effect->words({content, holder, its_tier, reaction.on}) + ")";
            }
            if (facts.gives_status) {
                return " (" + keyword(facts.gives_status) + ")";
            }
        }
    }
    return {};
}

std::string Phrasing::amounts(const std::vector<KindAmount>& parts) const {
    std::vector<std::string> each;
    each.reserve(parts.size());
    for (const KindAmount& part : parts) {
        each.push_back(to_string(part.amount) + " " + content[part.kind].name);
    }
    return each.empty() ? "no damage" : english::listed(each);
}

} // namespace carom
