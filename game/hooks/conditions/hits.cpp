// Conditions on the hit or the shot.

#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

struct IsDirect {
    static constexpr std::string_view name = "direct";
    static constexpr std::string_view manual = "the hit is a shot, a blow, a zap or a throw";

    [[nodiscard]] bool holds(const Assault& assault) const { return assault.direct(); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it is a direct hit"; }
};

struct IsMelee {
    static constexpr std::string_view name = "melee";
    static constexpr std::string_view manual = "the hit is a blow";

    [[nodiscard]] bool holds(const Assault& assault) const { return assault.delivery == Delivery::blow; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it is a blow"; }
};

struct IsShot {
    static constexpr std::string_view name = "shot";
    static constexpr std::string_view manual = "the hit is a shot";

    [[nodiscard]] bool holds(const Assault& assault) const { return assault.shot != nullptr; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it is a shot"; }
};

struct HasKind {
    static constexpr std::string_view name = "kind";
    static constexpr std::string_view manual = "the hit deals damage of this kind";

    DamageKindId kind;

    [[nodiscard]] bool holds(const Assault& assault) const {
        return std::ranges::any_of(assault.damage.modifiers, [&](const Modifier& modifier) {
            return modifier.operation == Operation::flat && modifier.kind == kind;
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "it deals " + say.content[kind].name + " damage";
    }
};
CAROM_REFLECT(HasKind, kind)

struct ReachedHull {
    static constexpr std::string_view name = "wounded";
    static constexpr std::string_view manual = "the hit reached the hull";

    [[nodiscard]] bool holds(const Wound& wound) const { return wound.hull > Fixed(); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it reached the hull"; }
};

struct IsFatal {
    static constexpr std::string_view name = "fatal";
    static constexpr std::string_view manual = "the hit killed";
    static constexpr HookPoints where{HookPoint::on_dealt};

    [[nodiscard]] bool holds(const Assault& assault) const { return assault.fatal; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it killed"; }
};

struct MeetsFront {
    static constexpr std::string_view name = "front";
    static constexpr std::string_view manual = "the attack comes from the bearer's front";

    [[nodiscard]] bool holds(Approach attack, const Occasion& now) const {
        return dot(attack.direction, offset_of(now.arena.find<Body>(now.self())->facing)) < 0;
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it comes from the front"; }
};

struct WasTurned {
    static constexpr std::string_view name = "turned";
    static constexpr std::string_view manual = "a spirit has turned the shot";
    static constexpr HookPoints where = points::everywhere; // and false where there is no shot

    [[nodiscard]] bool holds(const FlyingShot& flying) const { return !flying.shot.turned_by.empty(); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "a spirit has turned the shot"; }
};

struct HasBounced {
    static constexpr std::string_view name = "bounces";
    static constexpr std::string_view manual = "the shot has bounced at least so many times";
    static constexpr HookPoints where = points::everywhere; // and false where there is no shot

    Quantity times;

    [[nodiscard]] bool holds(const FlyingShot& flying, const Occasion& now) const {
        return Fixed(flying.shot.bounces) >= times.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "the shot has bounced at least " + english::times(say.value(times));
    }
};
CAROM_REFLECT(HasBounced, times)

struct HasMultiplier {
    static constexpr std::string_view name = "multiplier";
    static constexpr std::string_view manual = "the shot's multiplier is at least this";

    Figure<1, 99> least;

    [[nodiscard]] bool holds(Multiplier multiplier, const Occasion& now) const {
        return Fixed(multiplier.times) >= least.at(now.tier);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "the shot is at x" + to_string(say.value(least)) + " or more";
    }
};
CAROM_REFLECT(HasMultiplier, least)

struct WasCaptured {
    static constexpr std::string_view name = "captured";
    static constexpr std::string_view manual = "a foe loosed the shot, and it is now the hero's";

    [[nodiscard]] bool holds(const FlyingShot& flying) const { return flying.shot.source.captured; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "the shot was taken from a foe"; }
};

struct IsOurs {
    static constexpr std::string_view name = "ours";
    static constexpr std::string_view manual = "the shot is on the hero's side";

    [[nodiscard]] bool holds(const FlyingShot& flying, const Occasion& now) const {
        return flying.shot.source.side == now.arena.content().hero_side;
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "the shot is yours"; }
};

struct IsCopy {
    static constexpr std::string_view name = "copy";
    static constexpr std::string_view manual = "the shot was split from another, or loosed by one";

    [[nodiscard]] bool holds(const FlyingShot& flying) const { return flying.shot.generation > 0; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "the shot is a copy"; }
};

struct MetAMirror {
    static constexpr std::string_view name = "mirror";
    static constexpr std::string_view manual = "the hook runs in the tile of one of the room's mirrors";

    [[nodiscard]] bool holds(const Occasion& now) const { return is_mirror(now.arena.map().at(now.tile)); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "it is a mirror of the room"; }
};

} // namespace

void add_hit_conditions(HookTable& table) {
    add_conditions<IsDirect, IsMelee, IsShot, HasKind, ReachedHull, IsFatal, MeetsFront, WasTurned,
                   HasBounced, HasMultiplier, WasCaptured, IsOurs, IsCopy, MetAMirror>(table);
}

} // namespace carom
