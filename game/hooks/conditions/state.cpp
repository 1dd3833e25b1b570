// Conditions on the bearer, the other party and the room.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"
#include "game/rules/damage.hpp"

namespace carom {
namespace {

bool is_below(const Arena& arena, Entity creature, Fixed fraction) {
    const Health* health = arena.find<Health>(creature);
    return health != nullptr && health->hull < health->max_hull * fraction;
}

template <class Counts>
int count_within(const Occasion& now, Fixed range, Counts counts) {
    int count = 0;
    now.arena.each_body_within(now.tile, range,
                               [&](Entity body, Tile) { count += static_cast<int>(counts(body)); });
    return count;
}

struct HullBelow {
    static constexpr std::string_view name = "hull_below";
    static constexpr std::string_view manual = "the bearer's hull is under this share";

    Quantity share;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return is_below(now.arena, now.self(), share.at(now.tier));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "its hull is under " + english::percent(say.value(share));
    }
};
CAROM_REFLECT(HullBelow, share)

struct AtNotch {
    static constexpr std::string_view name = "at_notch";
    static constexpr std::string_view manual = "the bearer's hull stands at one of its `notches`";

    [[nodiscard]] bool holds(const Occasion& now) const {
        const Health* health = now.arena.find<Health>(now.self());
        return health != nullptr && now.arena.living(now.self()) &&
               notch_below({health->hull + Fixed::from_raw(1), health->max_hull},
                           now.arena.kind_of(now.self()).notches) == health->hull;
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "its hull is at a notch"; }
};

struct OtherHullBelow {
    static constexpr std::string_view name = "other_hull_below";
    static constexpr std::string_view manual = "the other's hull is under this share";

    Quantity share;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return is_below(now.arena, now.other, share.at(now.tier));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + "'s hull is under " + english::percent(say.value(share));
    }
};
CAROM_REFLECT(OtherHullBelow, share)

struct HasStatus {
    static constexpr std::string_view name = "has_status";
    static constexpr std::string_view manual = "the bearer has this status";

    StatusId status;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return now.arena.stacks_of(now.self(), status) > 0;
    }
    [[nodiscard]] std::string words(const Phrasing& say) const { return "it has " + say.keyword(status); }
};
CAROM_REFLECT(HasStatus, status)

struct OtherHasStatus {
    static constexpr std::string_view name = "other_has_status";
    static constexpr std::string_view manual = "the other has this status";

    StatusId status;

    [[nodiscard]] bool holds(const Occasion& now) const { return now.arena.stacks_of(now.other, status) > 0; }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + " has " + say.keyword(status);
    }
};
CAROM_REFLECT(OtherHasStatus, status)

struct OtherSide {
    static constexpr std::string_view name = "other_side";
    static constexpr std::string_view manual = "the other is of this side";

    SideId side;

    [[nodiscard]] bool holds(const Occasion& now) const {
        const Creature* other = now.arena.find<Creature>(now.other);
        return other != nullptr && other->side == side;
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + " is " + say.content[side].name;
    }
};
CAROM_REFLECT(OtherSide, side)

struct OtherIs {
    static constexpr std::string_view name = "other_is";
    static constexpr std::string_view manual = "the other is a creature of this kind";

    CreatureId creature;

    [[nodiscard]] bool holds(const Occasion& now) const {
        const Creature* other = now.arena.find<Creature>(now.other);
        return other != nullptr && other->kind == creature;
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + " is " + english::some(Fixed(1), say.content[creature].name);
    }
};
CAROM_REFLECT(OtherIs, creature)

struct OtherIsFoe {
    static constexpr std::string_view name = "other_is_foe";
    static constexpr std::string_view manual = "the other is a foe";

    [[nodiscard]] bool holds(const Occasion& now) const {
        return now.arena.find<Creature>(now.other) != nullptr && is_affected(now, Affects::foes, now.other);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + " is a foe";
    }
};

struct FoeWithin {
    static constexpr std::string_view name = "foe_within";
    static constexpr std::string_view manual = "a foe is within so many tiles";

    Quantity tiles;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return count_within(now, tiles.at(now.tier),
                            [&](Entity body) { return now.arena.is_quarry(now.source.side, body); }) > 0;
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "a foe is within " + say.tiles(tiles);
    }
};
CAROM_REFLECT(FoeWithin, tiles)

struct LanternWithin {
    static constexpr std::string_view name = "lantern_within";
    static constexpr std::string_view manual = "the lantern is within so many tiles";

    Quantity tiles;

    [[nodiscard]] bool holds(const Occasion& now) const {
        const std::optional<Tile> lantern = target_tile(now, Target::lantern);
        return lantern && within(now.tile, *lantern, tiles.at(now.tier));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "the lantern is within " + say.tiles(tiles);
    }
};
CAROM_REFLECT(LanternWithin, tiles)

// A distance that crosses any arena, but not the whole of a sandbox map.
constexpr Fixed any_arena(24);

struct AlliesUnder {
    static constexpr std::string_view name = "allies_under";
    static constexpr std::string_view manual = "the bearer has fewer than so many allies";

    Quantity count;

    [[nodiscard]] bool holds(const Occasion& now) const {
        const int allies = count_within(now, any_arena,
                                        [&](Entity body) { return is_affected(now, Affects::allies, body); });
        return Fixed(allies) < count.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "it has fewer than " + to_string(say.value(count)) + " allies";
    }
};
CAROM_REFLECT(AlliesUnder, count)

struct Fewer {
    static constexpr std::string_view name = "fewer";
    static constexpr std::string_view manual = "there are fewer of the `creature` about `than` so many";

    CreatureId creature;
    Quantity than;

    [[nodiscard]] bool holds(const Occasion& now) const {
        const int count = count_within(
            now, any_arena, [&](Entity body) { return now.arena.actor(body).creature == creature; });
        return Fixed(count) < than.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "there are fewer than " + english::counted(say.value(than), say.content[creature].name);
    }
};
CAROM_REFLECT(Fewer, creature, than)

struct Hears {
    static constexpr std::string_view name = "signal";
    static constexpr std::string_view manual = "this is the signal that was heard";

    SignalId signal;

    [[nodiscard]] bool holds(SignalId heard) const { return heard == signal; }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "it is the " + say.content[signal].name;
    }
};
CAROM_REFLECT(Hears, signal)

struct IsKind {
    static constexpr std::string_view name = "is";
    static constexpr std::string_view manual = "the bearer is of this kind";

    CreatureId creature;

    [[nodiscard]] bool holds(const Occasion& now) const { return now.source.creature == creature; }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "it is " + english::some(Fixed(1), say.content[creature].name);
    }
};
CAROM_REFLECT(IsKind, creature)

struct HasStacks {
    static constexpr std::string_view name = "stacks";
    static constexpr std::string_view manual = "the bearer has at `least` so many stacks of the `status`";

    StatusId status;
    Quantity least;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return Fixed(now.arena.stacks_of(now.self(), status)) >= least.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "it has " + english::counted(say.value(least), "dose") + " of " + say.keyword(status);
    }
};
CAROM_REFLECT(HasStacks, status, least)

struct OtherHasStacks {
    static constexpr std::string_view name = "other_stacks";
    static constexpr std::string_view manual = "the other has at `least` so many stacks of the `status`";

    StatusId status;
    Quantity least;

    [[nodiscard]] bool holds(const Occasion& now) const {
        return Fixed(now.arena.stacks_of(now.other, status)) >= least.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.who(Target::other) + " has " + english::counted(say.value(least), "dose") + " of " +
               say.keyword(status);
    }
};
CAROM_REFLECT(OtherHasStacks, status, least)

} // namespace

void add_state_conditions(HookTable& table) {
    add_conditions<HullBelow, AtNotch, OtherHullBelow, HasStatus, OtherHasStatus, OtherSide, OtherIs,
                   OtherIsFoe, FoeWithin, LanternWithin, AlliesUnder, Fewer, Hears, IsKind, HasStacks,
                   OtherHasStacks>(table);
}

} // namespace carom
