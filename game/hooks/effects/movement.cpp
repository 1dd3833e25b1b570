// Effects that move bodies.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

using How = command::Displace::How;

// `self`, unless the hook belongs to an item, a trap, a pool or a status, whose work is not its owner's
// effort.
Entity acting_creature(const Occasion& now) {
    return now.delivery == Delivery::burst || now.delivery == Delivery::retort ? now.self() : Entity{};
}

// The hooks of a victim look back along the attack. A push that they give sends the victim on along the
// attack, and anyone else away from the victim.
Offset way_of_a_push(const Occasion& now, Entity body) {
    if (!HookPoints{HookPoint::on_struck, HookPoint::on_hurt, HookPoint::on_death}.has(now.point)) {
        return now.direction;
    }
    const Offset apart = now.arena.tile_of(body) - now.tile;
    return body == now.self() || apart == Offset{} ? -now.direction : apart;
}

struct Push {
    static constexpr std::string_view name = "push";
    static constexpr std::string_view manual = "Pushes along the attack, or out from an area's centre";

    Distance distance;
    Bodies bodies;

    void run(const Occasion& now) const {
        const std::optional<Tile> centre = target_tile(now, bodies.target);
        bodies.each(now, [&](Entity body) {
            const Tile tile = now.arena.tile_of(body);
            const Tile anchor = bodies.radius && tile != *centre ? *centre : tile + -way_of_a_push(now, body);
            now.command(command::Displace{body, How::away_from, anchor, distance.at(now.tier).whole()});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(distance) == Fixed()
                   ? ""
                   : "pushes " + bodies.words(say) + " back by " + say.tiles(distance);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.moves_bodies = true, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(Push, distance, bodies)

struct Sidestep {
    static constexpr std::string_view name = "sidestep";
    static constexpr std::string_view manual =
        "Moves `self` across the attack, to the side with more room. One that is hemmed in hops out";

    Distance distance;

    void run(const Occasion& now) const {
        now.command(command::Displace{.who = now.self(),
                                      .how = How::aside,
                                      .distance = distance.at(now.tier).whole(),
                                      .lane = nearest_direction(now.direction)});
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(distance) == Fixed() ? ""
                                              : "moves up to " + say.tiles(distance) + " out of the lane";
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.moves_bodies = true}; }
};
CAROM_REFLECT(Sidestep, distance)

struct Pull {
    static constexpr std::string_view name = "pull";
    static constexpr std::string_view manual = "Pulls toward `self`, or an area's centre";

    Distance distance;
    Bodies bodies;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> anchor =
                target_tile(now, bodies.radius ? bodies.target : Target::self)) {
            bodies.each(now, [&](Entity body) {
                now.command(command::Displace{body, How::toward, *anchor, distance.at(now.tier).whole()});
            });
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(distance) == Fixed()
                   ? ""
                   : "pulls " + bodies.words(say) + " closer by " + say.tiles(distance);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.moves_bodies = true, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(Pull, distance, bodies)

struct Leap {
    static constexpr std::string_view name = "leap";
    static constexpr std::string_view manual = "Moves `self` toward the target";

    Distance distance;
    Target target;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> goal = target_tile(now, target)) {
            now.command(command::Displace{.who = now.self(),
                                          .how = How::toward,
                                          .anchor = *goal,
                                          .distance = distance.at(now.tier).whole(),
                                          .willed_by = acting_creature(now)});
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(distance) == Fixed()
                   ? ""
                   : "leaps up to " + say.tiles(distance) + " toward " + say.who(target);
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.moves_bodies = true}; }
};
CAROM_REFLECT(Leap, distance, target)

struct Swap {
    static constexpr std::string_view name = "swap";
    static constexpr std::string_view manual = "Exchanges places with `self`";

    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) {
            now.command(command::Displace{
                .who = body, .how = How::swap, .partner = now.self(), .willed_by = acting_creature(now)});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "swaps " + say.who(Target::self) + " with " + bodies.words(say);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.moves_bodies = true, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(Swap, bodies)

struct TeleportAway {
    static constexpr std::string_view name = "teleport_away";
    static constexpr std::string_view manual = "Sends to a random tile, at least `distance` away";

    std::optional<Distance> distance;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) {
            now.command(command::Displace{.who = body,
                                          .how = How::at_random,
                                          .distance = value_or(distance, now.tier).whole(),
                                          .willed_by = body == now.self() ? acting_creature(now) : Entity{}});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "sends " + bodies.words(say) + " to a random tile" +
               (distance ? " at least " + say.tiles(*distance) + " away" : "");
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.moves_bodies = true, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(TeleportAway, distance, bodies)

struct TeleportTo {
    static constexpr std::string_view name = "teleport_to";
    static constexpr std::string_view manual = "Brings beside `self`";

    Bodies bodies;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> anchor = target_tile(now, Target::self)) {
            bodies.each(now,
                        [&](Entity body) { now.command(command::Displace{body, How::beside, *anchor}); });
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "brings " + bodies.words(say) + " beside " + say.who(Target::self);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.moves_bodies = true, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(TeleportTo, bodies)

} // namespace

void add_movement_effects(HookTable& table) {
    add_effects<Push, Sidestep, Pull, Leap, Swap, TeleportAway, TeleportTo>(table);
}

} // namespace carom
