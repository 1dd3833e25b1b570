#include "game/debug/why/inquiry.hpp"

#include "game/debug/labels.hpp"
#include "game/debug/why/givers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::debug {

const ecs::World& Inquiry::world_at(Moment moment) {
    if (!worlds_.contains(moment)) {
        worlds_.emplace(moment, chronicle().world_at(state_->session(), moment));
    }
    return worlds_.at(moment);
}

CreatureId Inquiry::kind_at(Moment moment, Entity entity) {
    const Creature* creature = world_at(moment).find<Creature>(entity);
    return creature != nullptr ? creature->kind : CreatureId{};
}

std::string Inquiry::givers_note(Moment moment, OriginId origin, std::span<const CreatureId> bearers) {
    const std::string givers = givers_of(world_at(moment), origin, bearers);
    return givers.empty() ? "" : " (" + givers + ")";
}

std::string Inquiry::hook_line(const HookTrace& hook, Moment moment, std::vector<CreatureId> bearers) {
    std::vector<std::string_view> effects;
    effects.reserve(hook.reaction->effects.size());
    for (const auto& effect : hook.reaction->effects) {
        effects.push_back(effect->name());
    }
    bearers.push_back(kind_at(moment, hook.self));
    return fmt::format("{} ran {} {}{}{}", label_of(*state_, hook.origin), fmt::join(effects, ", "),
                       reflect::name_of(hook.point), hook.reaction->after ? ", to take effect later" : "",
                       givers_note(moment, hook.origin, bearers));
}

} // namespace carom::debug
