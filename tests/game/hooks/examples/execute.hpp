// The effect that docs/combat.md walks through.
#pragma once

#include "game/hooks/hook_types.hpp"

namespace carom::example {

struct Execute {
    static constexpr std::string_view name = "execute";
    static constexpr std::string_view manual = "Adds damage for the hull that the victim has lost";

    DamageKindId kind;
    Figure<0, 10> share;

    void run(Assault& assault, const Occasion& now) const {
        const Health& health = *now.arena.find<Health>(assault.victim);
        const Fixed extra = (health.max_hull - health.hull) * share.at(now.tier);
        add_modifier(assault.damage, {extra, Operation::flat, kind, now.source.origin});
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "adds " + english::percent(say.value(share)) + " of the hull that the victim has lost";
    }
};
CAROM_REFLECT(Execute, kind, share)

} // namespace carom::example
