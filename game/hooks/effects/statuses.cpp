// Effects that give statuses and take them away.

#include "game/hooks/selection.hpp"
#include "game/hooks/standard_hooks.hpp"

namespace carom {
namespace {

struct GiveStatus {
    static constexpr std::string_view name = "status";
    static constexpr std::string_view manual = "Applies a status";

    StatusId status;
    std::optional<Tier> tier;
    std::optional<Duration> turns;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) {
            now.command(
                command::ApplyStatus{body, status, tier_at(tier, now.tier), duration_at(turns, now.tier)});
        });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const StatusDef& kind = say.content[status];
        const int its_tier = tier_at(tier, say.tier);
        return "applies " + say.keyword(status) + say.gist(kind.behaviour, its_tier) + " to " +
               bodies.words(say) + " for " +
               (kind.this_turn && !turns
                    ? "this turn"
                    : english::turns(value_or(turns, say.tier, kind.turns.at(its_tier))));
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const {
        return {.gives_status = status, .radius = bodies.reach(at_tier)};
    }
};
CAROM_REFLECT(GiveStatus, status, tier, turns, bodies)

struct Cure {
    static constexpr std::string_view name = "cure";
    static constexpr std::string_view manual = "Removes that status, or every harmful one";

    std::optional<StatusId> status;
    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(
            now, [&](Entity body) { now.command(command::RemoveStatus{body, status.value_or(StatusId{})}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "rids " + bodies.words(say) + " of " + (status ? say.keyword(*status) : "harmful statuses");
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = bodies.reach(at_tier)}; }
};
CAROM_REFLECT(Cure, status, bodies)

struct Cancel {
    static constexpr std::string_view name = "cancel";
    static constexpr std::string_view manual = "Strips statuses and abilities";

    Bodies bodies;

    void run(const Occasion& now) const {
        bodies.each(now, [&](Entity body) { now.command(command::Cancel{body}); });
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "strips " + bodies.words(say) + " of statuses and abilities";
    }
    [[nodiscard]] EffectFacts facts(int at_tier) const { return {.radius = bodies.reach(at_tier)}; }
};
CAROM_REFLECT(Cancel, bodies)

} // namespace

void add_status_effects(HookTable& table) {
    add_effects<GiveStatus, Cure, Cancel>(table);
}

} // namespace carom
