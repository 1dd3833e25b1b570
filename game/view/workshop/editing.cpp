#include "game/view/workshop/editing.hpp"

#include "game/view/shell.hpp"

#include <ranges>

namespace carom::view {
namespace {

std::string for_searching(std::string_view text) {
    std::string plain = lower_case(text);
    std::ranges::replace(plain, '_', ' ');
    return plain;
}

class PickerScreen final : public DialogScreen {
public:
    PickerScreen(Shell& shell, std::string title, std::vector<Button> choices)
        : DialogScreen(shell), title_(std::move(title)), choices_(std::move(choices)) {}

    void draw(Ui& ui) override {
        constexpr std::size_t columns = 4;
        constexpr std::size_t rows = 9;
        Rect room =
            dialog(ui, {title_, wanted_.empty() ? "Type to search" : "Search: " + wanted_, {1100, 580}});
        Rect foot = cut_bottom(room, ui.button_height(), gutter);
        std::vector<Button> found = choices_;
        std::erase_if(found, [this](const Button& choice) {
            return for_searching(choice.label).find(wanted_) == std::string::npos;
        });
        pages_.show_in(ui, foot, found.size(), columns * rows);
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            Button& choice = found[index];
            choice.action = [this, action = choice.action] {
                close();
                action();
            };
            button(ui, Grid{room, columns, rows, 4}[index - pages_.first], std::move(choice));
        }
        button(ui, cut_right(foot, 240), close_button());
    }

    bool handle(const Press& press) override {
        if (press.gesture == Gesture::text) {
            wanted_ += for_searching(press.text);
        } else if (press.control == control_named(Device::keyboard, "Backspace")) {
            wanted_.clear();
        }
        // A letter must not also move the focus, nor a space choose.
        const bool typing = press.control.device == Device::keyboard && !press.is(UiCommand::back) &&
                            !press.is(UiCommand::confirm) && !press.is(UiCommand::next_target);
        return typing || DialogScreen::handle(press);
    }

    [[nodiscard]] bool takes_text() const override { return true; }

private:
    std::string title_;
    std::vector<Button> choices_;
    std::string wanted_;
    Pages pages_;
};

} // namespace

EditorLayout EditorLayout::draw(Ui& ui) {
    EditorLayout layout{.canvas = ui.screen()};
    layout.bar = cut_top(layout.canvas, 46);
    layout.panel = cut_left(layout.canvas, 304);
    layout.status = cut_bottom(layout.canvas, 68);
    for (const Rect& part : {layout.bar, layout.panel, layout.status}) {
        ui.slab(part, stone::panel, stone::edge);
    }
    layout.bar = layout.bar.inset(7);
    layout.panel = layout.panel.inset(gutter);
    layout.status = padded(layout.status.inset(4), gutter);
    return layout;
}

void draw_editor_bar(Ui& ui, Rect bar, std::vector<Button> left, std::vector<Button> right) {
    constexpr float width = 88;
    for (Button& each : left) {
        each.focusable = false;
        button(ui, cut_left(bar, width, 4), std::move(each));
    }
    for (Button& each : std::views::reverse(right)) {
        each.focusable = false;
        button(ui, cut_right(bar, width, 4), std::move(each));
    }
}

void draw_editor_status(Ui& ui, Rect area, const Line& state, std::string_view help) {
    ui.text(cut_bottom(area, 20), help, {.size = 13, .tone = Tone::dim});
    ui.paragraph(area, state.text, {.size = 15, .tone = state.tone});
}

std::vector<Tile> Stroke::follow(const Press& press, std::optional<Tile> under) {
    if (press.gesture == Gesture::click || press.gesture == Gesture::release) {
        held_ = press.gesture == Gesture::click && under;
        last_.reset();
    } else if (press.gesture != Gesture::point) {
        return {};
    }
    const std::optional<Tile> from = std::exchange(last_, under);
    if (!held_ || !under || from == under) {
        return {};
    }
    const Offset way = *under - from.value_or(*under);
    std::vector<Tile> crossed;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    for (int left = steps - 1; left >= 0; --left) {
        crossed.push_back({under->x - (way.x * left / steps), under->y - (way.y * left / steps)});
    }
    return crossed;
}

void before_putting_away(Shell& shell, bool unsaved, bool kept, const std::function<void(bool)>& go_on) {
    if (!unsaved) {
        go_on(true);
        return;
    }
    std::vector<Button> answers{{"Keep working"}, {"Discard it", [go_on] { go_on(true); }}};
    if (kept) {
        answers.insert(answers.begin() + 1, {"Keep it as a draft", [go_on] { go_on(false); }});
    }
    shell.open(question_screen(
        shell, {.title = "This has not been saved", .answers = std::move(answers), .tone = Tone::threat}));
}

ScreenPointer picker_screen(Shell& shell, std::string title, std::vector<Button> choices) {
    return std::make_shared<PickerScreen>(shell, std::move(title), std::move(choices));
}

} // namespace carom::view
