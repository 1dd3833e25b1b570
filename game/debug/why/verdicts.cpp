// A search for a foe, with its candidates and why each lost.
#include "game/debug/labels.hpp"
#include "game/debug/why/why.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace carom::debug {
namespace {

std::string_view reason_for(Verdict verdict) {
    switch (verdict) {
    case Verdict::chosen:
        return "chosen";
    case Verdict::not_an_enemy:
        return "not an enemy";
    case Verdict::hidden:
        return "hidden";
    case Verdict::not_the_quarry:
        return "not the AI's target";
    case Verdict::no_clear_line:
        return "no clear line";
    case Verdict::rejected:
        return "rejected";
    case Verdict::outranked:
        break;
    }
    return "another ranks higher";
}

Cause::Tone verdict_tone(Verdict verdict) {
    if (verdict == Verdict::chosen) {
        return Cause::Tone::chosen;
    }
    return verdict == Verdict::not_an_enemy ? Cause::Tone::aside : Cause::Tone::plain;
}

} // namespace

Cause verdicts_of(const DebugState& state, const Search& search) {
    const WeaponDef& weapon = state.content()[search.weapon];
    const Tile from = search.attacker.tile;
    Cause cause{.text = fmt::format("{} looked for a foe: {}, range {}, hooks {}",
                                    label_of(state, search.attacker), weapon.name, to_string(weapon.range),
                                    fmt::join(search.hooks, ", ")),
                .spot = {search.after, search.attacker.entity, {from}},
                .tick = search.tick};
    for (const auto& [who, verdict, reason] : search.candidates) {
        cause.parts.push_back({fmt::format("{}, {:.1f} away: {}", label_of(state, who),
                                           std::sqrt(length_squared(who.tile - from)),
                                           reason.empty() ? reason_for(verdict) : reason),
                               {search.after, who.entity, {who.tile}, {centre_of(from), centre_of(who.tile)}},
                               verdict_tone(verdict)});
        cause.spot.tiles.push_back(who.tile);
    }
    if (search.foe) {
        cause.add(fmt::format("It aims {} ({},{})", reflect::name_of(nearest_direction(search.aim)),
                              search.aim.x, search.aim.y),
                  Cause::Tone::aside);
    } else if (search.candidates.empty()) {
        cause.add("Nobody was in range", Cause::Tone::aside);
    }
    if (search.repeated_until != search.tick) {
        cause.add(fmt::format("It found the same each time until tick {}", search.repeated_until.count),
                  Cause::Tone::aside);
    }
    return cause;
}

} // namespace carom::debug
