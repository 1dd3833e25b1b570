#include "game/hooks/standard_hooks.hpp"

namespace carom {

const HookTable& standard_hooks() {
    static const HookTable hooks = [] {
        HookTable table;
        add_wound_effects(table);
        add_status_effects(table);
        add_movement_effects(table);
        add_creature_effects(table);
        add_arena_effects(table);
        add_damage_effects(table);
        add_course_effects(table);
        add_turning_effects(table);
        add_hit_conditions(table);
        add_state_conditions(table);
        add_choosing_targeters(table);
        add_lane_targeters(table);
        return table;
    }();
    return hooks;
}

HookPoints hook_points_of(std::string_view domain) {
    using enum HookPoint;
    constexpr auto by_domain = std::to_array<std::pair<std::string_view, HookPoints>>({
        {WeaponDef::domain, points::shot},
        {RuneDef::domain, points::shot},
        {LawDef::domain, points::attack | points::contact |
                             HookPoints{on_fire, on_turned, on_expire, on_routed, on_captured}},
        {AbilityDef::domain, points::bearer | HookPoints{on_spawn, on_turn}},
        {StatusDef::domain, points::bearer | HookPoints{on_apply, on_pulse, on_end}},
        {PoolDef::domain, {on_spawn, on_renew, on_enter, on_pulse, on_end}},
        {TrapDef::domain, {on_trigger}},
        {ItemDef::domain, {on_use, on_shatter}},
    });
    for (const auto& [name, dispatched] : by_domain) {
        if (name == domain) {
            return dispatched;
        }
    }
    return {};
}

std::string names_of(HookPoints points) {
    std::string list;
    const auto names = reflect::enum_names<HookPoint>();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (points.has(static_cast<HookPoint>(index))) {
            list += list.empty() ? "" : ", ";
            list += names[index];
        }
    }
    return list;
}

} // namespace carom
