#include "game/sim/outdated.hpp"

#include "game/rules/creatures.hpp"

#include <fmt/format.h>

namespace carom {
namespace {

// As text, because an entry's index may differ between two sets of content.
std::string copied_figures(const ecs::World& world, Entity creature) {
    const Content& content = *world.resource<Rulebook>().content;
    const CreatureDef kind = as_built(world, world.get<Creature>(creature).kind).kind;
    std::string text = fmt::format("{} {}", kind.weapon ? content[kind.weapon].id : "",
                                   kind.personality ? content[kind.personality].id : "");
    for (const Fixed figure :
         {kind.hull, kind.shield, kind.shield_regen, kind.armor_flat, kind.armor_resist}) {
        text += " " + to_string(figure);
    }
    for (const KindAmount& resistance : kind.resist) {
        text += fmt::format(" resist:{}:{}", content[resistance.kind].id, to_string(resistance.amount));
    }
    for (const AbilitySlot& ability : kind.abilities) {
        text += fmt::format(" ability:{}:{}", content[ability.id].id, ability.tier);
    }
    for (const RuneSlot& rune : kind.runes) {
        text += fmt::format(" rune:{}:{}", content[rune.id].id, rune.tier);
    }
    return text;
}

} // namespace

std::vector<Entity> outdated_creatures(const ecs::World& before, const ecs::World& after) {
    std::vector<Entity> outdated;
    const Arena arena(after);
    after.each<const Creature>([&](Entity creature, const Creature&) {
        if (arena.living(creature) && copied_figures(before, creature) != copied_figures(after, creature)) {
            outdated.push_back(creature);
        }
    });
    return outdated;
}

} // namespace carom
