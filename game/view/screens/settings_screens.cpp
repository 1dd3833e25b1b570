#include "engine/platform/page.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

class SettingsScreen final : public DialogScreen {
public:
    using DialogScreen::DialogScreen;

    void draw(Ui& ui) override {
        Rect room = dialog(ui, {"Settings", "", {560, 530}});
        const Rect foot = cut_bottom(room, ui.button_height(), gutter);
        const std::size_t columns = ui.phone() && !ui.upright() ? 3 : 1;
        const Grid grid{room, columns, (setting_fields.size() + columns - 1) / columns,
                        ui.phone() ? 3.0F : 4.0F};
        const Settings& settings = shell().settings;
        for (std::size_t index = 0; index < setting_fields.size(); ++index) {
            const SettingField& field = setting_fields.at(index);
            const std::string value = field.flag == nullptr
                                          ? fmt::format("{}%", settings.*field.number)
                                          : std::string(settings.*field.flag ? "On" : "Off");
            const bool unused = ui.phone() && field.number == &Settings::text_scale;
            stepper(ui, grid[index], std::string(field.label) + (unused ? ", in a large window" : ""), value,
                    [this, &field](int step) { change(field, step); });
        }
        std::vector<Button> ways{{"Controls", [this] { shell().open(controls_screen(shell())); }},
                                 close_button()};
        if (!platform::in_a_page) {
            ways.insert(ways.begin() + 1, {"Site for links", [this] { shell().open(site_screen(shell())); }});
        }
        button_row(ui, foot, std::move(ways));
    }

private:
    void change(const SettingField& field, int step) {
        Settings& settings = shell().settings;
        if (field.flag != nullptr) {
            settings.*field.flag = !(settings.*field.flag);
        } else {
            settings.*field.number =
                std::clamp((settings.*field.number) + (step * field.step), field.least, field.most);
        }
        shell().apply_settings();
        shell().files.save(settings);
    }
};

std::string controls_text(const Shell& shell, const std::vector<Control>& controls,
                          std::string_view between) {
    std::vector<std::string> labels;
    labels.reserve(controls.size());
    for (const Control control : controls) {
        labels.push_back(control_label(control, shell.layout));
    }
    return fmt::format("{}", fmt::join(labels, between));
}

// Asks first, if any other command would change.
void offer_binding(Shell& shell, UiCommand command, Control control) {
    const UiCommand loser = shell.settings.bindings.command_of(control);
    Bindings wanted = shell.settings.bindings;
    if (!wanted.rebind(command, control)) {
        shell.notices.tell(fmt::format("\"{}\" needs that one.", command_name(loser)));
        return;
    }
    const auto bind = [&shell, wanted] {
        shell.settings.bindings = wanted;
        shell.files.save(shell.settings);
    };
    if (loser == UiCommand::none || loser == command) {
        bind();
        return;
    }
    const std::string left = controls_text(shell, wanted.controls(loser, control.device), " or ");
    shell.open(question_screen(
        shell,
        {.title = control_label(control, shell.layout) + " is in use",
         .text = fmt::format("It gives \"{0}\". If \"{1}\" takes it, \"{0}\" will be on {2}.",
                             command_name(loser), command_name(command), left.empty() ? "nothing" : left),
         .answers = {{"Leave it"}, {"Take it", bind}}}));
}

// Waits for the key or button that is to give a command. The one that cancels still does.
class RebindScreen final : public DialogScreen {
public:
    RebindScreen(Shell& shell, UiCommand command, Device device)
        : DialogScreen(shell), command_(command), device_(device) {}

    void draw(Ui& ui) override {
        Rect room = dialog(ui, {std::string(command_name(command_)), "", {480, 160}, Tone::ours});
        button_row(ui, cut_bottom(room, ui.button_height()), {close_button("Cancel")});
        ui.text(room, device_ == Device::keyboard ? "Press a key for it." : "Press a gamepad button for it.",
                {.align = Align::centre});
    }

    bool handle(const Press& press) override {
        if (press.cancels()) {
            return DialogScreen::handle(press);
        }
        if (press.gesture != Gesture::button || press.repeated) {
            return press.control.device != Device::mouse;
        }
        close();
        if (press.control.device == device_ && !control_id(press.control).empty()) {
            offer_binding(shell(), command_, press.control);
        }
        return true;
    }

    [[nodiscard]] bool takes_every_key() const override { return true; }

private:
    UiCommand command_;
    Device device_;
};

class ControlsScreen final : public DialogScreen {
public:
    using DialogScreen::DialogScreen;

    void draw(Ui& ui) override {
        Rect room = dialog(ui, {"Controls", "Choose a binding to change it", {820, 560}});
        Rect foot = cut_bottom(room, ui.button_height(), 12);
        const Grid grid = Grid::fitting(room, {room.width, ui.pressable(32)}, 3);
        pages_.show_in(ui, foot, command_count, grid.size());
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const auto command = static_cast<UiCommand>(index);
            Rect row = grid[index - pages_.first];
            ui.label(cut_left(row, row.width * 0.32F), std::string(command_name(command)), {});
            draw_binding(ui, cut_left(row, row.width * 0.68F, gutter), command, Device::keyboard);
            draw_binding(ui, row, command, Device::gamepad);
        }
        button_row(ui, foot, {{"Restore the defaults", [this] { restore(); }}, close_button()});
    }

private:
    void draw_binding(Ui& ui, const Rect& area, UiCommand command, Device device) {
        const std::string labels = controls_text(shell(), shell().settings.bindings.controls(command, device),
                                                 ui.phone() ? " \u00b7 " : "   \u00b7   ");
        button(ui, area, {labels.empty() ? "\u2013" : labels, [this, command, device] {
                              shell().open(std::make_shared<RebindScreen>(shell(), command, device));
                          }});
    }

    void restore() {
        shell().settings.bindings = {};
        shell().files.save(shell().settings);
    }

    Pages pages_;
};

} // namespace

ScreenPointer settings_screen(Shell& shell) {
    return std::make_shared<SettingsScreen>(shell);
}

ScreenPointer controls_screen(Shell& shell) {
    return std::make_shared<ControlsScreen>(shell);
}

} // namespace carom::view
