// Effects that wound and mend.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

// An `amount`, plus a `share` of the hit that set the effect off.
struct Size {
    std::optional<Amount> amount;
    std::optional<Share> share;

    [[nodiscard]] Fixed at(int tier, HitSize hit) const {
        return value_or(amount, tier) + hit.amount * value_or(share, tier);
    }
    [[nodiscard]] bool is_nothing(int tier) const { return !share && value_or(amount, tier) == Fixed(); }
    [[nodiscard]] bool is_all_per_tier() const { return amount && amount->base == Fixed(); }
    [[nodiscard]] std::string fault() const {
        return amount || share ? "" : "needs an 'amount', a 'share' or both";
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        std::vector<std::string> parts;
        if (amount) {
            parts.push_back(to_string(say.value(*amount)));
        }
        if (share) {
            parts.push_back(english::percent(say.value(*share)) + " of the hit");
        }
        return english::listed(parts);
    }
};
CAROM_REFLECT(Size, amount, share)

struct DealDamage {
    static constexpr std::string_view name = "damage";
    static constexpr std::string_view manual = "Wounds";

    DamageKindId kind;
    Size size;
    Bodies bodies;

    void run(const Occasion& now, HitSize hit) const {
        if (const KindAmount wound{kind, size.at(now.tier, hit)}; wound.amount > Fixed()) {
            bodies.each(now, [&](Entity body) {
                // A blast comes from its centre, and not from whoever is behind it.
                const Offset outward =
                    bodies.radius ? now.arena.tile_of(body) - *target_tile(now, bodies.target) : Offset{};
                const bool along_the_shot = outward == Offset{} && now.of_a_shot;
                now.command(
                    command::Harm{body, wound, now.delivery, along_the_shot ? now.direction : outward});
            });
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return size.is_nothing(say.tier) ? ""
                                         : "deals " + size.words(say) + (size.share ? " as " : " ") +
                                               say.content[kind].name + " damage to " + bodies.words(say);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.wound_kind = size.amount ? kind : DamageKindId{},
                .wound = size.at(at_tier, {}),
                .grows_from_nothing = size.is_all_per_tier(),
                .radius = bodies.reach(at_tier)};
    }
    [[nodiscard]] std::string fault() const { return size.fault(); }
};
CAROM_REFLECT(DealDamage, kind, size, bodies)

struct Heal {
    static constexpr std::string_view name = "heal";
    static constexpr std::string_view manual = "Restores hull";

    Size size;
    Bodies bodies;

    void run(const Occasion& now, HitSize hit) const {
        bodies.each(now, [&](Entity body) {
            now.command(command::Heal{.who = body, .hull = size.at(now.tier, hit)});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return size.is_nothing(say.tier) ? "" : "heals " + bodies.words(say) + " by " + size.words(say);
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.heals = size.amount ? std::optional(size.at(at_tier, {})) : std::nullopt,
                .grows_from_nothing = size.is_all_per_tier(),
                .radius = bodies.reach(at_tier)};
    }
    [[nodiscard]] std::string fault() const { return size.fault(); }
};
CAROM_REFLECT(Heal, size, bodies)

struct GiveShield {
    static constexpr std::string_view name = "shield";
    static constexpr std::string_view manual =
        "Gives shield. It does not stack above the largest that the target has had";

    Size size;
    Bodies bodies;

    void run(const Occasion& now, HitSize hit) const {
        bodies.each(now, [&](Entity body) {
            now.command(command::Heal{.who = body, .shield = size.at(now.tier, hit)});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return size.is_nothing(say.tier)
                   ? ""
                   : "gives " + bodies.words(say) + " up to " + size.words(say) + " shield";
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.grows_from_nothing = size.is_all_per_tier(), .radius = bodies.reach(at_tier)};
    }
    [[nodiscard]] std::string fault() const { return size.fault(); }
};
CAROM_REFLECT(GiveShield, size, bodies)

} // namespace

void add_wound_effects(HookTable& table) {
    add_effects<DealDamage, Heal, GiveShield>(table);
}

} // namespace carom
