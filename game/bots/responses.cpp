#include "game/bots/responses.hpp"

#include "game/model/goals.hpp"
#include "game/rules/assault.hpp"
#include "game/rules/combat.hpp"

namespace carom {
namespace {

constexpr int trial_damage = 100;

Response struck_in(ecs::World& world, Entity creature, int multiplier, bool captured) {
    const Combat combat(world);
    const Content& content = combat.content();
    // It must live through the hit, and be ready to answer it.
    world.get<Health>(creature) = {Fixed(100 * trial_damage), Fixed(100 * trial_damage)};
    for (AbilitySlot& slot : world.get<Abilities>(creature).slots) {
        slot.usage.ready_at = {};
    }
    Source source =
        combat.arena().source_of(combat.arena().party().hero, content[content.rules.console_weapon].origin);
    source.turners = static_cast<std::uint8_t>(multiplier - 1);
    source.captured = captured;
    // From behind, since a shield in front is for the lanes to get round.
    const Body body = world.get<Body>(creature);
    Flight flight{.ray = Ray::from(body.tile, offset_of(body.facing)), .speed = 1};
    Shot shot{.source = source,
              .weapon = content.rules.console_weapon,
              .multiplier = static_cast<std::uint8_t>(multiplier),
              .ever_captured = captured};
    Turning turning(flight, shot);
    const std::array amounts{KindAmount{content.rules.plain_damage, Fixed(trial_damage)}};
    Assault assault{.source = source,
                    .delivery = Delivery::shot,
                    .damage = flat_damage(amounts, source.origin),
                    .victim = creature,
                    .direction = offset_of(body.facing),
                    .shot = &turning};
    const int done = world.resource<Goals>().main.done;
    resolve_assault(combat, assault);
    combat.settle_between_ticks();
    return {assault.wound.total.to_double() / trial_damage, world.resource<Goals>().main.done > done};
}

} // namespace

Responses::Responses(const ecs::World& world, Entity creature) {
    const Content& content = *world.resource<Rulebook>().content;
    const Abilities* abilities = world.find<Abilities>(creature);
    const auto answers = [&](const AbilitySlot& slot) {
        return content[slot.id].behaviour.points.has(HookPoint::on_struck);
    };
    if (abilities == nullptr || std::ranges::none_of(abilities->slots, answers)) {
        return;
    }
    ecs::World scratch = world;
    for (const bool captured : {false, true}) {
        for (int multiplier = 1; multiplier <= highest; ++multiplier) {
            table_[captured ? 1 : 0][static_cast<std::size_t>(multiplier - 1)] =
                struck_in(scratch, creature, multiplier, captured);
            scratch = world;
        }
    }
}

} // namespace carom
