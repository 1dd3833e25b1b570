// The sentence that a creature's card opens with.
#include "game/english/describe.hpp"
#include "game/english/wording.hpp"

#include <algorithm>

namespace carom {
namespace {

std::string_view way_of_turning(const EffectFacts& facts) {
    switch (facts.turns) {
    case Turns::back:
        return "sends shots back the way they came";
    case Turns::the_way_it_faces:
        return "sends shots the way that it faces";
    case Turns::into_copies:
        return facts.splits ? "splits each shot that meets it" : "passes shots on";
    default:
        return "bends shots by a right angle";
    }
}

std::string_view way_of_attacking(const WeaponDef& weapon) {
    if (weapon.style == WeaponStyle::blow) {
        return "fights hand to hand";
    }
    if (weapon.style == WeaponStyle::lob) {
        return "lobs over whatever is in the way";
    }
    if (weapon.burst > 1) {
        return "fires a stream of shots";
    }
    return weapon.angles.size() > 1 ? "fires a fan of shots" : "shoots from a distance";
}

} // namespace

std::string summary(const Content& content, const CreatureDef& kind) {
    if (kind.role == Role::hero || kind.role == Role::lantern) {
        return kind.role == Role::hero ? "This is you: if you fall, you lose." : "If it goes out, you lose.";
    }
    std::vector<std::string> deeds;
    const auto add = [&deeds](bool holds, std::string_view deed) {
        if (holds && std::ranges::count(deeds, deed) == 0) {
            deeds.emplace_back(deed);
        }
    };
    for (const AbilitySlot& slot : kind.abilities) {
        for (const Reaction& reaction : content[slot.id].behaviour.reactions) {
            for (const auto& effect : reaction.effects) {
                const EffectFacts facts = effect->facts(slot.tier);
                add(facts.turns != Turns::not_at_all, way_of_turning(facts));
                add(facts.moves_bodies, "moves bodies about");
                add(facts.heals.has_value(), "mends wounds");
            }
        }
    }
    if (kind.weapon) {
        deeds.emplace(deeds.begin(), way_of_attacking(content[kind.weapon]));
    }
    add(kind.role == Role::pane, "makes them yours");
    add(kind.armor_flat > Fixed(), "shrugs off small hits");
    add(kind.hunts == Quarry::hero, "comes for you alone");
    add(kind.hunts == Quarry::lantern, "makes straight for the lantern");
    constexpr std::size_t most_deeds = 3;
    deeds.resize(std::min(deeds.size(), most_deeds));
    return deeds.empty() ? "It has no weapon." : "It " + english::listed(deeds) + ".";
}

} // namespace carom
