// Effects that change the attack's damage.

#include "game/hooks/standard_hooks.hpp"
#include "game/rules/shots.hpp"

namespace carom {
namespace {

std::string scaling_words(const Phrasing& say, const Amount& amount, std::optional<DamageKindId> kind,
                          std::string_view gain, std::string_view loss) {
    if (say.value(amount) == Fixed()) {
        return {};
    }
    return say.modifier_verb() + " " + english::change(say.value(amount), gain, loss) +
           (kind ? " " + say.content[*kind].name : "") + " damage";
}

struct Flat {
    static constexpr std::string_view name = "flat";
    static constexpr std::string_view manual = "Adds damage to the attack";

    DamageKindId kind;
    Amount amount;

    void run(Damage& damage, const Occasion& now) const {
        now.modify(damage, amount.at(now.tier), Operation::flat, kind);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(amount) == Fixed() ? ""
                                            : "adds " + say.amounts({{kind, say.value(amount)}}) + " damage";
    }
};
CAROM_REFLECT(Flat, kind, amount)

struct Increased {
    static constexpr std::string_view name = "increased";
    static constexpr std::string_view manual = "Adds to the attack's sum of increases; 0.25 is 25%";

    Amount amount;
    std::optional<DamageKindId> kind;

    void run(Damage& damage, const Occasion& now) const {
        now.modify(damage, amount.at(now.tier), Operation::increased, kind.value_or(DamageKindId{}));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return scaling_words(say, amount, kind, "increased", "reduced");
    }
};
CAROM_REFLECT(Increased, amount, kind)

struct More {
    static constexpr std::string_view name = "more";
    static constexpr std::string_view manual = "Multiplies the attack's damage by 1 + `amount`";

    Amount amount;
    std::optional<DamageKindId> kind;

    void run(Damage& damage, const Occasion& now) const {
        now.modify(damage, amount.at(now.tier), Operation::more, kind.value_or(DamageKindId{}));
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        if (say.value(amount) == Fixed(-1)) {
            return say.modifier_verb() + " no " + (kind ? say.content[*kind].name + " " : "") + "damage";
        }
        return scaling_words(say, amount, kind, "more", "less");
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.more_damage = amount.at(at_tier)}; }
};
CAROM_REFLECT(More, amount, kind)

struct Multiply {
    static constexpr std::string_view name = "multiply";
    static constexpr std::string_view manual = "Adds to the shot's multiplier, which starts at 1";
    // Where the shot changes course, so that the forecast can show it there.
    static constexpr HookPoints where = points::contact | HookPoints{points::on_fire, points::on_shot,
                                                                     points::on_routed, points::on_captured};

    Figure<0, 99> amount;

    void run(FlyingShot& flying, const Occasion& now) const {
        raise_multiplier(flying.shot, amount.at(now.tier).whole(), now.source.origin);
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(amount) < Fixed(1)
                   ? ""
                   : "adds " + std::to_string(say.value(amount).whole()) + " to its multiplier";
    }
};
CAROM_REFLECT(Multiply, amount)

} // namespace

void add_damage_effects(HookTable& table) {
    add_effects<Flat, Increased, More, Multiply>(table);
}

} // namespace carom
