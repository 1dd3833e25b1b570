// The setting that names the site of shared links, typed or pasted.

#include "engine/platform/page.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

class SiteScreen final : public DialogScreen {
public:
    explicit SiteScreen(Shell& shell) : DialogScreen(shell), site_(shell.settings.site) {}

    void draw(Ui& ui) override {
        Rect room =
            dialog(ui, {"Site for links", "Type or paste the address of a copy of Carom", {620, 230}});
        const Rect field = cut_top(room, 40, gutter);
        ui.slab(field, stone::night, ui.colour(Tone::ours));
        ui.text(padded(field, gutter), site_ + "_", {.tone = Tone::gold});
        button_row(ui, cut_bottom(room, ui.button_height()),
                   {{"Use it", [this] { accept(); }}, {"Clear", [this] { site_.clear(); }}, close_button()});
    }

    bool handle(const Press& press) override {
        if (press.gesture == Gesture::text) {
            add(press.text);
        } else if (press.gesture == Gesture::shortcut && press.text == "v") {
            add(platform::clipboard_text());
        } else if (press.control == control_named(Device::keyboard, "Backspace")) {
            site_.resize(site_.empty() ? 0 : site_.size() - 1);
        }
        const bool typing = press.control.device == Device::keyboard && !press.is(UiCommand::back) &&
                            !press.is(UiCommand::confirm) && !press.is(UiCommand::next_target);
        return typing || DialogScreen::handle(press);
    }

    [[nodiscard]] bool takes_text() const override { return true; }

private:
    // A whole link may be pasted, and what follows its `#` is no part of the site.
    void add(const std::string& text) {
        constexpr std::size_t longest = 300;
        for (const char letter : text.substr(0, text.find('#'))) {
            site_ += letter > ' ' && letter <= '~' && site_.size() < longest ? std::string(1, letter) : "";
        }
    }

    void accept() {
        shell().settings.site = site_;
        shell().files.save(shell().settings);
        close();
    }

    std::string site_;
};

} // namespace

ScreenPointer site_screen(Shell& shell) {
    return std::make_shared<SiteScreen>(shell);
}

} // namespace carom::view
