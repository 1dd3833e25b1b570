// The widgets that every screen is made of. Each draws itself and lists its hotspot.
#pragma once

#include "game/view/ui/ui.hpp"

namespace carom::view {

inline constexpr float gutter = 8;

struct Button {
    std::string label;
    std::function<void()> action; // with none it is greyed
    std::string key;              // a shortcut to show on it
    std::string sprite;
    bool chosen = false; // among alternatives
    bool focusable = true;
    std::string name; // if its label changes while it stays the same button
};
// Returns whether it is lit.
bool button(Ui& ui, const Rect& area, Button spec);
// Side by side, in the middle of `area`, and in several rows if it has the height.
void button_row(Ui& ui, const Rect& area, std::vector<Button> buttons);
// Downwards from the top of `area`, which keeps what is left.
void button_column(Ui& ui, Rect& area, std::vector<Button> buttons);

// A label and a value that left and right, or a click, step through.
bool stepper(Ui& ui, const Rect& area, const std::string& label, const std::string& value,
             const std::function<void(int)>& step);

// A card on a slab that can be chosen, with `footer` along its foot.
struct Offer {
    Card card;
    std::function<void()> action;
    Line footer;
    bool chosen = false;
};
bool offer(Ui& ui, const Rect& area, Offer spec);

// A slab that shows whether it is lit or chosen.
void backplate(Painter& painter, const Rect& area, bool lit, bool chosen = false);

[[nodiscard]] float card_height(Painter& painter, const Card& card, float width);
void draw_card(Painter& painter, const Rect& area, const Card& card);

// A bar filled to `share`, whose last part, `loss`, is about to go.
void meter(Painter& painter, const Rect& area, float share, float loss, Colour colour);
// A small heading with a line after it.
void section(Painter& painter, Rect area, std::string_view title);

// Draws a key's name at the left of `area`, which keeps what is left.
void keycap(Painter& painter, Rect& area, std::string_view key);
struct KeyHint {
    std::string key;
    std::string does;
    std::function<void()> action; // for a click on it
};
// As many as fit, from the left.
void key_hints(Ui& ui, Rect area, std::span<const KeyHint> hints);

struct Dialog {
    std::string title;
    std::string subtitle;
    Vec2 size; // shrunk to fit the screen
    Tone accent = Tone::gold;
    bool leaves_corner = false; // for a button, at the top right
};
// Dims the screen and draws a titled frame in its middle. Returns the room inside.
Rect dialog(Ui& ui, const Dialog& spec);
// The frame alone, in a given place.
Rect frame(Ui& ui, const Rect& area, const Dialog& spec);

// A dialog's room, as a list with buttons at its foot, and the card of what is lit. The card takes `share`
// of the width, or is beneath the list on an upright phone.
struct ListAndCard {
    ListAndCard(const Painter& painter, Rect room, float share);

    Rect list;
    Rect card;
    Rect foot;
};
// Cards side by side, or one under another on an upright phone.
[[nodiscard]] Grid abreast(const Painter& painter, const Rect& area, std::size_t count);

// Which part of a long list is in view.
struct Pages {
    std::size_t page = 0;
    std::size_t first = 0;
    std::size_t last = 0; // one past the end

    // Draws the control that turns pages, if there is more than one, and sets `first` and `last`.
    void show(Ui& ui, const Rect& area, std::size_t items, std::size_t per_page);
    // The same, at the left of `foot`, which keeps what is left.
    void show_in(Ui& ui, Rect& foot, std::size_t items, std::size_t per_page);
};

// `index` moved by `step`, round a list of `count`.
[[nodiscard]] std::size_t cycled(std::size_t index, int step, std::size_t count);

} // namespace carom::view
