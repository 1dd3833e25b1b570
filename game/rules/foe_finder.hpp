// One search for a foe. An idle WeaponHand makes it, the Arena hands it to the weapon's Targeter, and the
// targeter records a foe or none.
#pragma once

#include "game/model/trace.hpp"
#include "game/rules/arena.hpp"

#include <cstdint>

namespace carom {

enum class Line : std::uint8_t { must_be_clear, any };

class FoeFinder {
public:
    // With `only`, no other foe will do. With `trace`, every candidate is kept there with its verdict.
    FoeFinder(const Actor& attacker, WeaponId weapon, Entity only, SearchTrace* trace)
        : attacker_(attacker), weapon_(weapon), only_(only), trace_(trace) {}

    [[nodiscard]] const Actor& attacker() const { return attacker_; }
    [[nodiscard]] WeaponId weapon() const { return weapon_; }
    [[nodiscard]] Entity foe() const { return foe_; }
    [[nodiscard]] Offset aim() const { return aim_; }

    // Records the enemy within `range` for which `rank(Entity)` is lowest, and aims at it. Of equals the
    // nearer wins, then the more northerly, then the more westerly.
    template <class Rank>
    void choose_lowest(const Arena& arena, Fixed range, Line line, Rank rank) {
        std::pair<Fixed, int> best;
        arena.each_body_within(attacker_.tile, range, [&](Entity body, Tile tile) {
            const int distance = length_squared(tile - attacker_.tile);
            // Looking a body up costs more than all the rest, and only a trace wants to know about sure
            // losers.
            const bool cannot_win = std::is_same_v<Rank, Unranked> && foe_ && distance >= best.second;
            if ((cannot_win && trace_ == nullptr) || body == attacker_.entity) {
                return;
            }
            Verdict verdict = eligibility(arena, body);
            if (verdict == Verdict::chosen) {
                const std::pair<Fixed, int> score{rank(body), distance};
                // The line is the costly test, so only a would-be winner takes it.
                if (foe_ && score >= best) {
                    verdict = Verdict::outranked;
                } else if (line == Line::must_be_clear &&
                           !arena.clear_line(attacker_.tile, tile, attacker_.side)) {
                    verdict = Verdict::no_clear_line;
                } else {
                    best = score;
                    foe_ = body;
                    aim_ = tile - attacker_.tile;
                }
            }
            if (trace_ != nullptr) {
                record(arena.actor(body), verdict);
            }
        });
    }

    void choose_nearest(const Arena& arena, Fixed range, Line line) {
        choose_lowest(arena, range, line, Unranked{});
    }

    // Aims somewhere other than straight at the foe.
    void aim_along(Offset aim) { aim_ = aim; }

private:
    struct Unranked {
        Fixed operator()(Entity) const { return {}; }
    };

    // `chosen` if nothing about the candidate itself rules it out.
    [[nodiscard]] Verdict eligibility(const Arena& arena, Entity candidate) const {
        if (arena.content().relation(attacker_.side, arena.side_of(candidate)) != Relation::enemy) {
            // Only a blow ordered at one creature, such as the hero's staff, goes for a mere rival.
            return candidate == only_ && arena.can_strike(attacker_.side, candidate) ? Verdict::chosen
                                                                                     : Verdict::not_an_enemy;
        }
        if (only_ && candidate != only_) {
            return Verdict::not_the_quarry;
        }
        return arena.has_trait(candidate, Trait::hidden) ? Verdict::hidden : Verdict::chosen;
    }

    void record(const Actor& candidate, Verdict verdict);

    Actor attacker_;
    WeaponId weapon_;
    Entity only_;
    SearchTrace* trace_;
    Entity foe_;
    Offset aim_;
};

} // namespace carom
