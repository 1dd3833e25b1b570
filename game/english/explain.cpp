#include "game/english/describe.hpp"
#include "game/english/wording.hpp"

#include <fmt/format.h>

namespace carom {
namespace {

std::string modifier_line(const Content& content, const Modifier& modifier) {
    const std::string kind = modifier.kind ? " " + content[modifier.kind].name : "";
    const std::string reason = modifier.reason ? " from " + content[modifier.reason].name : "";
    if (modifier.operation == Operation::flat) {
        return to_string(modifier.value) + kind + reason;
    }
    const bool gain = modifier.value >= Fixed();
    const std::string_view more = gain ? "more" : "less";
    const std::string_view increased = gain ? "increased" : "reduced";
    return fmt::format("{} {}{}{}", english::percent(gain ? modifier.value : -modifier.value),
                       modifier.operation == Operation::more ? more : increased, kind, reason);
}

} // namespace

Description explain(const Content& content, const Breakdown& breakdown) {
    Description lines;
    for (const Modifier& modifier : breakdown.damage.modifiers) {
        lines.push_back(modifier_line(content, modifier));
    }
    for (const Breakdown::Kind& kind : breakdown.kinds) {
        if (kind.resistance != Fixed()) {
            const bool weak = kind.resistance < Fixed();
            lines.push_back(fmt::format("{} {} becomes {}: {} {}", to_string(kind.before_resistance),
                                        content[kind.kind].name, to_string(kind.amount),
                                        english::percent(weak ? -kind.resistance : kind.resistance),
                                        weak ? "weakness" : "resistance"));
        }
    }
    const Wound& wound = breakdown.wound;
    if (lines.size() > 1) {
        lines.push_back(to_string(wound.total) + " in all");
    }
    if (breakdown.invulnerable) {
        lines.emplace_back("invulnerable: none gets through");
        return lines;
    }
    const auto share = [&](Fixed amount, std::string_view where) {
        if (amount > Fixed()) {
            lines.push_back(fmt::format("{} {}", to_string(amount), where));
        }
    };
    share(wound.shield, "absorbed by the shield");
    share(wound.armour - breakdown.past_the_notch, "stopped by armour");
    share(breakdown.past_the_notch, "stopped at a notch");
    lines.push_back(to_string(wound.hull) + " to the hull");
    share(wound.overkill, "overkill");
    return lines;
}

} // namespace carom
