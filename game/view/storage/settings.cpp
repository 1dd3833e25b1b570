#include "game/view/storage/settings.hpp"

#include "engine/data/document.hpp"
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
            item.fail("no key or button is called " + data::in_quotes(item.text()));
        } else if (std::ranges::count(taken, *control) > 0) {
            item.fail(data::in_quotes(item.text()) + " is bound twice");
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
            bindings.assign(command, device, read_controls(list, device, taken));
        }
    }
}

} // namespace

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
    return settings;
}

Settings parse_settings(const std::string& file, std::string_view text) {
    const data::Document document(file, text);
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
    for (const auto& [device, table] : binding_tables) {
        read_bindings(root[table], device, settings.bindings);
    }
    document.finish();
    return settings;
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
    for (const auto& [device, name] : binding_tables) {
        text += fmt::format("\n[{}]\n", name);
        for (std::size_t index = 0; index < command_count; ++index) {
            const auto command = static_cast<UiCommand>(index);
            std::vector<std::string> ids;
            for (const Control control : settings.bindings.controls(command, device)) {
                ids.push_back(fmt::format("{:?}", control_id(control)));
            }
            text += fmt::format("{} = [{}]\n", command_id(command), fmt::join(ids, ", "));
        }
    }
    return text;
}

} // namespace carom::view
