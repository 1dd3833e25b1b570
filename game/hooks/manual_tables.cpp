#include "game/hooks/hook_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom {
namespace {

std::string keys(const std::vector<Parameter>& parameters, bool required) {
    std::string cell;
    for (const Parameter& parameter : parameters) {
        if (parameter.required == required) {
            cell += fmt::format("{}`{}`", cell.empty() ? "" : " ", parameter.key);
        }
    }
    return cell;
}

std::string value_of(const std::vector<Parameter>& parameters) {
    if (parameters.empty()) {
        return "`true` or `false`";
    }
    if (parameters.size() > 1) {
        return "a table of " + keys(parameters, true);
    }
    const Parameter& only = parameters.front();
    if (only.kind == Parameter::Kind::choice) {
        return fmt::format("`{}`", fmt::join(only.choices, "`, `"));
    }
    return only.kind == Parameter::Kind::id ? fmt::format("a `{}`", only.domain) : "a number";
}

template <class Interface>
std::string table_with_keys(std::string_view kind, const std::vector<HookRow<Interface>>& rows) {
    std::string table = fmt::format("| {} | Needs | May have | Does |\n|---|---|---|---|\n", kind);
    for (const HookRow<Interface>& row : rows) {
        table += fmt::format("| `{}` | {} | {} | {} |\n", row.name, keys(row.parameters, true),
                             keys(row.parameters, false), row.manual);
    }
    return table;
}

} // namespace

std::vector<std::string> manual_tables(const HookTable& hooks) {
    std::string conditions = "| Condition | Takes | Holds if |\n|---|---|---|\n";
    for (const HookRow<Condition>& row : hooks.conditions) {
        conditions += fmt::format("| `{}` | {} | {} |\n", row.name, value_of(row.parameters), row.manual);
    }
    return {conditions, table_with_keys("Effect", hooks.effects),
            table_with_keys("Targeter", hooks.targeters)};
}

} // namespace carom
