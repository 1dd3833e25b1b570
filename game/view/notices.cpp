#include "game/view/notices.hpp"

#include "game/view/ui/widgets.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace carom::view {

void Notices::tell(std::string text) {
    news_ = std::move(text);
    news_seconds_ = 3;
}

void Notices::celebrate(std::string text, float after_seconds) {
    good_news_ = good_news_seconds_ > 0 ? good_news_ + " " + text : std::move(text);
    good_news_seconds_ = seconds_of_good_news + after_seconds;
}

void Notices::warn(std::string text) {
    if (std::ranges::count(warnings_, text) == 0) {
        // Unlike fmt::print, this does not throw when the terminal has gone or the log's disk is full.
        std::fputs((text + '\n').c_str(), stderr);
        warnings_.push_back(std::move(text));
    }
}

void Notices::withdraw(const std::string& text) {
    std::erase(warnings_, text);
}

bool Notices::dismiss() {
    if (warnings_.empty()) {
        return false;
    }
    warnings_.pop_front();
    return true;
}

void Notices::advance(float seconds) {
    news_seconds_ -= seconds;
    good_news_seconds_ -= seconds;
}

void Notices::draw(Ui& ui, const std::string& key) {
    constexpr float width = 760;
    Rect room = centred(ui.screen().inset(10), width, ui.screen().height);
    ui.raise();
    if (!warnings_.empty()) {
        const std::array lines{Line{warnings_.front()}};
        const float text_width = room.width - (ui.phone() ? 120 : 150);
        const Rect box = cut_top(
            room, std::clamp(ui.height(lines, text_width, 15), ui.pressable(30), 220.0F) + 26, gutter);
        ui.slab(box, stone::panel, ui.colour(Tone::threat), 2);
        Rect inside = box.inset(12);
        ui.paragraphs(cut_left(inside, text_width, gutter), lines, 15);
        button(ui, cut_top(inside, ui.pressable(30)),
               {.label = "Dismiss", .action = [this] { dismiss(); }, .key = key, .focusable = false});
    }
    if (good_news_seconds_ > 0 && good_news_seconds_ <= seconds_of_good_news) {
        const std::array lines{Line{good_news_, Tone::gold, true}};
        // In the corner, clear of the buttons, of a boss's bar and of the banner that ends a room. On a phone
        // it is a strip, since the hulls are just below.
        const float text_width = ui.phone() ? std::min(ui.screen().width, 400.0F) - 60 : 160;
        const float size = ui.phone() ? 13 : 16;
        const float text_height = ui.height(lines, text_width, size);
        Rect corner = ui.screen().inset(ui.phone() ? 0 : 10);
        corner = cut_left(corner, text_width + 60);
        Rect box = cut_top(corner, text_height + (ui.phone() ? 10 : 20));
        ui.slab(box, stone::panel, ui.colour(Tone::gold), 2);
        ui.sprite("icon_feat", cut_left(box, 52));
        ui.paragraphs(centred(box, text_width, text_height).moved({0, 2}), lines, size);
    }
    if (news_seconds_ > 0) {
        const Type type{.bold = true, .align = Align::centre};
        // On a phone it keeps to the line of a dialog's title.
        const Rect box =
            centred(cut_top(room, 34), ui.width(news_, type) + 32, 34).moved({0, ui.phone() ? -8.0F : 0.0F});
        ui.slab(box, stone::panel, ui.colour(Tone::ours));
        ui.label(padded(box, gutter), news_, type);
    }
}

} // namespace carom::view
