#include "game/view/storage/settings.hpp"

#include "engine/data/document.hpp"
#include "engine/data/toml_text.hpp"
#include "game/history/migrations/retired_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace carom::view {
namespace {

constexpr std::array<std::pair<Device, std::string_view>, 2> binding_tables{
    {{Device::keyboard, "keys"}, {Device::gamepad, "gamepad"}}};

std::vector<Control> read_controls(const data::Value& list, Device device, std::vector<Control>& taken) {
    std::vector<Control> controls;
    for (const data::Value& item : list.items()) {
        const std::optional<Control> control = control_named(device, item.text());
        if (!control) {
            item.fail("no key or button is called " + in_quotes(item.text()));
        } else if (std::ranges::count(taken, *control) > 0) {
            item.fail(in_quotes(item.text()) + " is bound twice");
        } else {
            controls.push_back(*control);
            taken.push_back(*control);
        }
    }
    return controls;
}

void read_bindings(const data::Value& table, Device device, Bindings& bindings) {
    for (const std::string_view retired : retired_commands) {
        table[retired].skip();
    }
    std::vector<Control> taken;
    for (std::size_t index = 0; index < command_count; ++index) {
        const auto command = static_cast<UiCommand>(index);
        if (const data::Value list = table[command_id(command)]) {
            const std::vector<Control> controls = read_controls(list, device, taken);
            // A command whose controls are all at fault keeps its usual ones.
            if (!controls.empty() || list.items().empty()) {
                bindings.assign(command, device, controls);
            }
        }
    }
}

// `settings`, with whatever differs between `before` and `after` as it is in `after`.
Settings with_changes(Settings settings, const Settings& before, const Settings& after) {
    const auto take = [&](auto member) {
        if (member != nullptr && before.*member != after.*member) {
            settings.*member = after.*member;
        }
    };
    for (const SettingField& field : setting_fields) {
        take(field.flag);
        take(field.number);
    }
    // Bindings go as a whole, since a mixture of two sets could give one key two meanings.
    take(&Settings::bindings);
    take(&Settings::site);
    return settings;
}

} // namespace

Settings parse_settings(const std::string& file, std::string_view text, data::Problems* problems) {
    const data::Salvage salvage(file, std::string(text));
    const data::Document document(file, salvage.text);
    const data::Value root = document.root();
    Settings settings;
    for (const SettingField& field : setting_fields) {
        const data::Value value = root[field.table][field.key];
        if (field.flag != nullptr) {
            settings.*field.flag = value.flag(settings.*field.flag);
        } else {
            settings.*field.number = value.integer(field.least, field.most, settings.*field.number);
        }
    }
    settings.site = root["share"]["site"].text("");
    for (const auto& [device, table] : binding_tables) {
        read_bindings(root[table], device, settings.bindings);
    }
    if (problems != nullptr) {
        root.report_unread();
        for (const data::Problem& problem : salvage.problems) {
            problems->add(problem.origin, problem.cause);
        }
        for (const data::Problem& problem : document.problems().list()) {
            if (std::ranges::count(salvage.problems, problem.origin, &data::Problem::origin) == 0) {
                problems->add(problem.origin, problem.cause);
            }
        }
    }
    return settings;
}

std::string changed_settings(const std::string& file, std::string text, const Settings& before,
                             const Settings& after) {
    const std::string wanted = to_toml(with_changes(parse_settings(file, text), before, after));
    // A key that one command gives up may fall back to another that the file leaves out, so it takes two
    // passes.
    for (int pass = 0; pass < 2; ++pass) {
        const data::Salvage salvage(file, text);
        text = salvage.restore(
            data::with_changes(file, salvage.text, to_toml(parse_settings(file, text)), wanted));
    }
    return text;
}

std::string to_toml(const Settings& settings) {
    std::string text = "# Numbers are percentages. A key is named by its place on a US keyboard.\n";
    std::string_view table;
    for (const SettingField& field : setting_fields) {
        if (std::exchange(table, field.table) != field.table) {
            text += fmt::format("\n[{}]\n", table);
        }
        text += field.flag != nullptr ? fmt::format("{} = {}\n", field.key, settings.*field.flag)
                                      : fmt::format("{} = {}\n", field.key, settings.*field.number);
    }
    text += fmt::format("\n[share]\nsite = {}\n", data::toml_string(settings.site));
    for (const auto& [device, name] : binding_tables) {
        text += fmt::format("\n[{}]\n", name);
        for (std::size_t index = 0; index < command_count; ++index) {
            const auto command = static_cast<UiCommand>(index);
            std::vector<std::string> ids;
            for (const Control control : settings.bindings.controls(command, device)) {
                ids.push_back(data::toml_string(control_id(control)));
            }
            text += fmt::format("{} = [{}]\n", command_id(command), fmt::join(ids, ", "));
        }
    }
    return text;
}

} // namespace carom::view
