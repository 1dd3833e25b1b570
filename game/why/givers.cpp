#include "game/why/givers.hpp"

#include "engine/reflect/compare.hpp"
#include "game/model/goals.hpp"
#include "game/model/pieces.hpp"
#include "game/model/run_content.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::why {
namespace {

struct Giver {
    std::string name;
    Terms terms;
    bool in_build = true; // a goal's boons go straight to those who are in the room
};

std::vector<Giver> givers_in(const ecs::World& world, const RunContent& tables) {
    const Run& run = world.resource<Run>();
    std::vector<Giver> givers{{"every run", tables.figures.terms}};
    if (run.kit) {
        givers.push_back({"the " + tables.kits[run.kit].name + " kit", tables.kits[run.kit].terms});
    }
    for (const DifficultyDef& rung : tables.difficulties) {
        if (run.difficulty && tables.difficulties.id_of(rung) <= run.difficulty) {
            givers.push_back({"the difficulty " + rung.name, rung.terms});
        }
    }
    for (const ActDef& act : tables.acts) {
        if (run.mode == Mode::siege || (run.route.act && tables.acts.id_of(act) <= run.route.act)) {
            givers.push_back({"the act " + act.name, act.terms});
        }
    }
    for (const RelicId relic : run.relics) {
        givers.push_back({"the relic " + tables.relics[relic].name, tables.relics[relic].terms});
    }
    if (run.mode == Mode::siege) {
        givers.push_back({"the siege", tables.siege.terms});
    }
    for (const GoalId id : {world.resource<Goals>().main.goal, world.resource<Goals>().side.goal}) {
        if (id) {
            const GoalDef& goal = tables.goals[id];
            givers.push_back({"the goal " + goal.name, {.boons = goal.boons, .laws = goal.laws}, false});
        }
    }
    return givers;
}

class GiverSearch {
public:
    GiverSearch(const Content& content, OriginId origin, std::span<const CreatureId> bearers)
        : content_(content), origin_(origin), bearers_(bearers) {}

    std::string run(const ecs::World& world) && {
        for (const CreatureId bearer : bearers_) {
            if (bearer && is_own(content_[bearer])) {
                name("the " + content_[bearer].name + "'s own");
            }
        }
        // The build does not say where each boon came from, so each giver takes its own out of a copy.
        std::vector<Boon> unclaimed = world.resource<Build>().boons;
        for (const Giver& giver : givers_in(world, *content_.run)) {
            claim_boons(giver, unclaimed);
            if (std::ranges::any_of(giver.terms.laws, [&](LawId law) { return is(law); })) {
                name("a law of " + giver.name);
            }
            if (is(giver.terms.spark)) {
                name("the spark of " + giver.name);
            }
        }
        for (const Boon& boon : unclaimed) {
            if (gives(boon) && boon.kind) {
                name("an upgrade of the " + content_[boon.kind].name);
            }
        }
        for (const Piece& piece : world.resource<Pieces>().owned) {
            const auto holds_it = [this](const TieredRune& held) { return is(held.rune); };
            if (std::ranges::count(bearers_, piece.kind) > 0 && std::ranges::any_of(piece.runes, holds_it)) {
                name("socketed in the " + content_[piece.kind].name);
            }
        }
        return fmt::to_string(fmt::join(names_, " and "));
    }

private:
    template <class Definition>
    [[nodiscard]] bool is(Id<Definition> id) const {
        return id && content_[id].origin == origin_;
    }

    template <class Slots>
    [[nodiscard]] bool is_among(const Slots& slots) const {
        return std::ranges::any_of(slots, [this](const auto& slot) { return this->is(slot.id); });
    }

    [[nodiscard]] bool comes_with(WeaponId weapon) const {
        return weapon && (is(weapon) || is_among(content_[weapon].runes));
    }

    [[nodiscard]] bool is_own(const CreatureDef& kind) const {
        return is_among(kind.abilities) || is_among(kind.runes) || comes_with(kind.weapon);
    }

    // The bonus of a weapon's tiers has its wielder as its reason.
    [[nodiscard]] bool gives(const Boon& boon) const {
        return std::ranges::any_of(bearers_, [&](CreatureId bearer) {
            const bool fits =
                bearer && boon.role == content_[bearer].role && (!boon.kind || boon.kind == bearer);
            return fits && (is(boon.rune) || is(boon.ability) || comes_with(boon.weapon) ||
                            (boon.weapon_tiers > 0 && is(bearer)));
        });
    }

    void claim_boons(const Giver& giver, std::vector<Boon>& unclaimed) {
        for (const Boon& boon : giver.terms.boons) {
            const auto held = std::ranges::find_if(unclaimed, [&](const Boon& other) {
                return reflect::equal(reflect::value_of(boon), reflect::value_of(other));
            });
            if (giver.in_build && held == unclaimed.end()) {
                continue;
            }
            if (giver.in_build) {
                unclaimed.erase(held);
            }
            if (gives(boon)) {
                name("a boon of " + giver.name);
            }
        }
    }

    void name(const std::string& giver) {
        if (std::ranges::count(names_, giver) == 0) {
            names_.push_back(giver);
        }
    }

    const Content& content_;
    OriginId origin_;
    std::span<const CreatureId> bearers_;
    std::vector<std::string> names_;
};

} // namespace

std::string givers_of(const ecs::World& world, OriginId origin, std::span<const CreatureId> bearers) {
    return origin ? GiverSearch(*world.resource<Rulebook>().content, origin, bearers).run(world) : "";
}

} // namespace carom::why
