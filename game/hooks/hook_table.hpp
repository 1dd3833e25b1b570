// The effects, conditions and targeters that content may name. Content loading takes one of these tables, so
// a program can copy the standard one and add its own.
#pragma once

#include "game/hooks/arguments.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

// All that the reader and the manual know of one hook. `add_effect` and its like, in hook_types.hpp, work it
// out from the hook's type.
template <class Interface>
struct HookRow {
    struct Made {
        std::shared_ptr<const Interface> hook;
        std::string fault; // if the arguments make no sense together
    };

    std::string_view name;
    std::string_view manual;
    std::vector<Parameter> parameters;
    HookPoints points;
    Made (*make)(std::span<const Argument>) = nullptr;
};

struct HookTable {
    std::vector<HookRow<Effect>> effects;
    std::vector<HookRow<Condition>> conditions;
    std::vector<HookRow<Targeter>> targeters;
};

// The game's own.
const HookTable& standard_hooks();

// The hook points that are dispatched to entries of a domain ("rune", "status", ...); empty if it has none.
HookPoints hook_points_of(std::string_view domain);

// "on_hit, on_kill".
std::string names_of(HookPoints points);

// The tables of conditions, effects and targeters in docs/modding.md, as Markdown.
std::vector<std::string> manual_tables(const HookTable& hooks);

} // namespace carom
