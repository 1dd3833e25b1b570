// The targeter that docs/combat.md walks through.
#pragma once

#include "game/hooks/hook_types.hpp"

namespace carom::example {

struct Farthest {
    static constexpr std::string_view name = "farthest";
    static constexpr std::string_view manual = "Takes the farthest foe that is `beyond` some distance";

    Distance beyond;

    void judge(Candidate& candidate, const FoeFinder& finder) const {
        if (within(candidate.tile, finder.attacker().tile, beyond.at(1))) {
            candidate.reject("too close");
        }
        candidate.rank -= Fixed(length_squared(candidate.tile - finder.attacker().tile));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "the farthest foe beyond " + say.tiles(beyond);
    }
};
CAROM_REFLECT(Farthest, beyond)

} // namespace carom::example
