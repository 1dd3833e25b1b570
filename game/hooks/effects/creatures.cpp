// Effects that make, remake and remove creatures.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

struct Spawn {
    static constexpr std::string_view name = "spawn";
    static constexpr std::string_view manual = "Calls up creatures on `self`'s side, for `turns` if given";

    CreatureId creature;
    std::optional<Target> target;
    std::optional<Count> count;
    std::optional<Duration> turns;

    void run(const Occasion& now) const {
        if (const std::optional<Tile> near = target_tile(now, target)) {
            for (int left = count_at(count, now.tier); left > 0; --left) {
                now.command(command::SpawnCreature{creature, *near, duration_at(turns, now.tier),
                                                   nearest_direction(now.direction)});
            }
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "calls up " + english::some(Fixed(count_at(count, say.tier)), say.content[creature].name) +
               (turns ? " for " + say.turns(*turns) : "");
    }
};
CAROM_REFLECT(Spawn, creature, target, count, turns)

struct Replicate {
    static constexpr std::string_view name = "replicate";
    static constexpr std::string_view manual = "Copies `self`, with a `share` of its hull";

    std::optional<Count> count;
    std::optional<Share> share;
    std::optional<AbilityId> loses;
    std::optional<AbilityId> gains;

    void run(const Occasion& now) const {
        for (int left = count_at(count, now.tier); left > 0; --left) {
            now.command(command::Replicate{now.self(), value_or(share, now.tier, Fixed(1)),
                                           loses.value_or(AbilityId{}), gains.value_or(AbilityId{})});
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const int copies = count_at(count, say.tier);
        return "makes " + (copies == 1 ? "a copy" : std::to_string(copies) + " copies") + " of itself" +
               (share ? " at " + english::percent(say.value(*share)) + " hull" : "") +
               (loses ? ", without " + say.keyword(*loses) : "") +
               (gains ? ", with " + say.keyword(*gains) : "");
    }
};
CAROM_REFLECT(Replicate, count, share, loses, gains)

struct Polymorph {
    static constexpr std::string_view name = "polymorph";
    static constexpr std::string_view manual = "Turns into a random creature";

    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) { now.command(command::Polymorph{body}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "turns " + bodies.words(say) + " into a random creature";
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = bodies.reach(at_tier)}; }
};
CAROM_REFLECT(Polymorph, bodies)

struct Despawn {
    static constexpr std::string_view name = "despawn";
    static constexpr std::string_view manual = "Removes, with no death or reward";

    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) { now.command(command::Despawn{body}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "takes " + bodies.words(say) + " out of the arena";
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = bodies.reach(at_tier)}; }
};
CAROM_REFLECT(Despawn, bodies)

struct SelfDestruct {
    static constexpr std::string_view name = "self_destruct";
    static constexpr std::string_view manual = "Kills the bearer";

    void run(const Occasion& now) const { now.command(command::Kill{now.self(), DeathCause::self_destruct}); }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "destroys itself"; }
};

struct Kill {
    static constexpr std::string_view name = "kill";
    static constexpr std::string_view manual = "Kills outright, whatever protects it";

    Bodies bodies;

    void run(const Occasion& now) const {
        const DeathCause cause = now.source.side ? DeathCause::combat : DeathCause::environment;
        bodies.each(now, [&](Entity body) { now.command(command::Kill{body, cause}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const { return "kills " + bodies.words(say); }
};
CAROM_REFLECT(Kill, bodies)

struct Become {
    static constexpr std::string_view name = "become";
    static constexpr std::string_view manual = "Turns into that kind: whole, unless it `keeps_wounds`";

    CreatureId creature;
    bool keeps_wounds = false;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) {
            now.command(command::Become{body, now.arena.actor(body).creature, creature, keeps_wounds});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "turns " + bodies.words(say) + " into " + english::some(Fixed(1), say.content[creature].name);
    }
};
CAROM_REFLECT(Become, creature, keeps_wounds, bodies)

struct GainAbility {
    static constexpr std::string_view name = "gain_ability";
    static constexpr std::string_view manual = "Gives an ability, or more tiers of it";

    AbilityId ability;
    std::optional<Tier> tier;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) {
            now.command(
                command::ChangeAbility{body, ability, std::clamp(tier_at(tier, now.tier), 1, Tier::most)});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "gives " + bodies.words(say) + " " + say.keyword(ability);
    }
};
CAROM_REFLECT(GainAbility, ability, tier, bodies)

struct LoseAbility {
    static constexpr std::string_view name = "lose_ability";
    static constexpr std::string_view manual = "Takes an ability away, even an innate one";

    AbilityId ability;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) { now.command(command::ChangeAbility{body, ability}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "takes " + say.keyword(ability) + " from " + bodies.words(say);
    }
};
CAROM_REFLECT(LoseAbility, ability, bodies)

} // namespace

void add_creature_effects(HookTable& table) {
    add_effects<Spawn, Replicate, Polymorph, Despawn, SelfDestruct, Kill, Become, GainAbility, LoseAbility>(
        table);
}

} // namespace carom
