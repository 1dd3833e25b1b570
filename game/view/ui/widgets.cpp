#include "game/view/ui/widgets.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr float card_text_size = 15;
constexpr Type key_type{.size = 12, .tone = Tone::gold, .bold = true, .align = Align::centre};

float keycap_width(Painter& painter, std::string_view key) {
    return std::max(18.0F, painter.width(key, key_type) + 10);
}

float card_padding(const Painter& painter) {
    return painter.phone() ? 7 : 12;
}

float head_height(const Painter& painter, const Card& card) {
    return card.sprite.empty() && card.subtitle.empty() ? 24 : (painter.phone() ? 40 : 48);
}

// A phone has no room for ornament.
Rect plain_frame(Ui& ui, Rect room, const Dialog& spec) {
    const Align align = spec.leaves_corner ? Align::left : Align::centre;
    const std::vector<Line> subtitle(spec.subtitle.empty() ? 0 : 1, {spec.subtitle, Tone::dim});
    const float width = room.width - (spec.leaves_corner ? 70 : 0);
    Rect head =
        cut_top(room, std::max(28 + ui.height(subtitle, width, 13), spec.leaves_corner ? finger_size : 0), 4);
    head.width = width;
    ui.text(cut_top(head, 26), spec.title, {20, spec.accent, true, align});
    ui.paragraphs(head, subtitle, 13, align);
    return room;
}

} // namespace

std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return count == 0 ? 0 : (index + (step < 0 ? count - 1 : 1)) % count;
}

void backplate(Painter& painter, const Rect& area, bool lit, bool chosen) {
    const Colour accent = painter.colour(lit ? Tone::ours : Tone::gold);
    if (lit || chosen) {
        painter.slab(area, media::mix(stone::raised, accent, lit ? 0.13F : 0.08F), accent, lit ? 2 : 1);
    } else {
        painter.slab(area, stone::raised, stone::edge);
    }
}

bool button(Ui& ui, const Rect& area, Button spec) {
    const bool enabled = static_cast<bool>(spec.action);
    const bool lit = ui.add({.area = area,
                             .name = spec.name.empty() ? spec.label : spec.name,
                             .activate = std::move(spec.action),
                             .focusable = spec.focusable});
    backplate(ui, area, lit, spec.chosen);
    Rect room = padded(area, ui.phone() ? 5 : 10);
    if (!spec.key.empty()) {
        Rect cap = cut_right(room, keycap_width(ui, spec.key), 6);
        keycap(ui, cap, spec.key);
    }
    if (!spec.sprite.empty()) {
        ui.sprite(spec.sprite, cut_left(room, 32, gutter));
    }
    const Tone usual = spec.chosen ? Tone::gold : Tone::plain;
    ui.label(room, spec.label,
             {.size = std::min(17.0F, area.height * 0.5F),
              .tone = enabled ? usual : Tone::dim,
              .bold = enabled,
              .align = spec.sprite.empty() ? Align::centre : Align::left});
    return lit;
}

void button_row(Ui& ui, const Rect& area, std::vector<Button> buttons) {
    const std::size_t rows =
        std::min(Grid::fitting(area, {1, ui.button_height()}, gutter).rows, buttons.size());
    const std::size_t columns = (buttons.size() + rows - 1) / rows;
    const Grid grid{rows > 1 ? area : centred(area, static_cast<float>(columns) * 230, area.height), columns,
                    rows};
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        button(ui, grid[index], std::move(buttons[index]));
    }
}

void button_column(Ui& ui, Rect& area, std::vector<Button> buttons) {
    for (Button& each : buttons) {
        button(ui, cut_top(area, ui.button_height(), gutter), std::move(each));
    }
}

bool stepper(Ui& ui, const Rect& area, const std::string& label, const std::string& value,
             const std::function<void(int)>& step) {
    const bool lit = ui.add({.area = area, .name = label, .activate = [step] { step(1); }, .adjust = step});
    backplate(ui, area, lit);
    Rect room = area;
    Rect control = label.empty() ? room : cut_right(room, std::clamp(area.width * 0.45F, 130.0F, 190.0F));
    ui.label(padded(room, 12), label, {});
    for (const int way : {-1, 1}) {
        const Rect arrow =
            way < 0 ? cut_left(control, ui.pressable(30)) : cut_right(control, ui.pressable(30));
        const bool pointed =
            ui.add({.area = arrow, .activate = [step, way] { step(way); }, .focusable = false});
        ui.arrowhead(arrow.centre(), pointed ? 8 : 6, static_cast<float>(way),
                     ui.colour(lit ? Tone::ours : Tone::dim));
    }
    ui.label(control, value, {.tone = Tone::gold, .bold = true, .align = Align::centre});
    return lit;
}

bool offer(Ui& ui, const Rect& area, Offer spec) {
    const bool lit =
        ui.add({.area = area, .name = spec.card.title, .activate = std::move(spec.action), .previews = true});
    backplate(ui, area, lit, spec.chosen);
    Rect room = area;
    if (!spec.footer.text.empty()) {
        const Rect foot = cut_bottom(room, ui.phone() ? 22 : 30).inset(2);
        ui.fill(foot, stone::night.faded(0.55F));
        ui.text(padded(foot, 6), spec.footer.text, {15, spec.footer.tone, true, Align::centre});
    }
    draw_card(ui, room, spec.card);
    return lit;
}

float card_height(Painter& painter, const Card& card, float width) {
    const float body = painter.height(card.lines, width - (2 * card_padding(painter)), card_text_size);
    return (2 * card_padding(painter)) + head_height(painter, card) +
           (card.lines.empty() ? 0 : gutter + body);
}

void draw_card(Painter& painter, const Rect& area, const Card& card) {
    Rect room = area.inset(card_padding(painter));
    Rect head = cut_top(room, head_height(painter, card), gutter);
    if (!card.sprite.empty()) {
        const Rect portrait = cut_left(head, head.height, 10);
        painter.fill(portrait.inset(-2), stone::night.faded(0.6F));
        painter.sprite(card.sprite, portrait);
    }
    if (!card.subtitle.empty()) {
        painter.text(cut_bottom(head, head.height * 0.44F), card.subtitle, {.size = 14, .tone = Tone::dim});
    }
    painter.text(head, card.title, {.size = 19, .tone = card.accent, .bold = true});
    // Where room is short, the flavour at the foot gives way to the rules.
    std::span<const Line> lines = card.lines;
    if (lines.size() > 1 && lines.back().tone == Tone::dim &&
        painter.height(lines, room.width, card_text_size) > room.height + 1) {
        lines = lines.first(lines.size() - 1);
    }
    cut_top(room, painter.paragraphs(room, lines, card_text_size));
    if (painter.illustrate && !card.picture.empty()) {
        painter.illustrate(card.picture, room);
    }
}

void meter(Painter& painter, const Rect& area, float share, float loss, Colour colour) {
    painter.slab(area, stone::night, stone::edge);
    Rect bar = area.inset(2);
    const float full = bar.width;
    bar.width = full * std::clamp(share, 0.0F, 1.0F);
    painter.fill(bar, colour);
    painter.fill(cut_right(bar, std::min(bar.width, full * loss)), painter.colour(Tone::threat));
    painter.fill(cut_top(bar, bar.height / 3), media::white.faded(0.22F));
}

void section(Painter& painter, Rect area, std::string_view title) {
    const Type type{.size = 13, .tone = Tone::dim, .bold = true};
    painter.text(cut_left(area, painter.width(title, type), gutter), title, type);
    painter.fill({area.x, area.centre().y, area.width, 1}, stone::edge);
}

void keycap(Painter& painter, Rect& area, std::string_view key) {
    const Rect strip = cut_left(area, keycap_width(painter, key), 5);
    const Rect cap = centred(strip, strip.width, 18);
    painter.slab(cap, stone::night, stone::edge);
    painter.text(cap, key, key_type);
}

void key_hints(Ui& ui, Rect area, std::span<const KeyHint> hints) {
    for (const KeyHint& hint : hints) {
        Type type{.size = 13, .tone = Tone::dim};
        const float width = keycap_width(ui, hint.key) + 5 + ui.width(hint.does, type);
        if (hint.key.empty() || width > area.width) {
            continue;
        }
        Rect room = cut_left(area, width, 12);
        if (hint.action &&
            ui.add({.area = room, .name = hint.does, .activate = hint.action, .focusable = false})) {
            type.tone = Tone::ours;
        }
        keycap(ui, room, hint.key);
        ui.text(room, hint.does, type);
    }
}

Rect dialog(Ui& ui, const Dialog& spec) {
    ui.fill(ui.screen(), stone::night.faded(0.72F));
    const Rect room = ui.screen().inset(ui.phone() ? 3 : 10);
    constexpr float tallest_small_dialog = 400;
    return frame(
        ui, ui.phone() && spec.size.y > tallest_small_dialog ? room : centred(room, spec.size.x, spec.size.y),
        spec);
}

Rect frame(Ui& ui, const Rect& area, const Dialog& spec) {
    ui.note_title(spec.title);
    const Colour accent = ui.colour(spec.accent);
    const Colour trim = media::mix(stone::panel, accent, 0.45F);
    ui.slab(area, stone::panel, trim, 2);
    if (ui.phone()) {
        return plain_frame(ui, area.inset(gutter), spec);
    }
    for (const float x : {area.x + 1, area.right() - 1}) {
        ui.diamond({x, area.y + 1}, 6, accent);
        ui.diamond({x, area.bottom() - 1}, 6, accent);
    }
    Rect room = padded(area.inset(14), 6);
    const Type title{.size = 26, .tone = spec.accent, .bold = true, .align = Align::centre};
    const Rect head = cut_top(room, 34);
    ui.text(head, spec.title, title);
    const float wing = ((head.width - ui.width(spec.title, title)) / 2) - 20;
    if (wing > 0) {
        ui.fill({head.x, head.centre().y, wing, 1}, trim);
        ui.fill({head.right() - wing, head.centre().y, wing, 1}, trim);
        ui.diamond({head.x + wing, head.centre().y + 0.5F}, 4, accent);
        ui.diamond({head.right() - wing, head.centre().y + 0.5F}, 4, accent);
    }
    if (!spec.subtitle.empty()) {
        ui.text(cut_top(room, 22), spec.subtitle, {.size = 15, .tone = Tone::dim, .align = Align::centre});
    }
    cut_top(room, 10);
    return room;
}

ListAndCard::ListAndCard(const Painter& painter, Rect room, float share) {
    if (!painter.upright()) {
        card = cut_right(room, room.width * share, painter.phone() ? gutter : 12);
    }
    foot = cut_bottom(room, painter.button_height(), gutter);
    if (painter.upright()) {
        card = cut_bottom(room, room.height * share, gutter);
    }
    list = room;
}

Grid abreast(const Painter& painter, const Rect& area, std::size_t count) {
    return painter.upright() ? Grid{area, 1, count} : Grid{area, count};
}

void Pages::show_in(Ui& ui, Rect& foot, std::size_t items, std::size_t per_page) {
    show(ui, items > per_page ? cut_left(foot, std::min(240.0F, foot.width * 0.48F), gutter) : Rect(), items,
         per_page);
}

void Pages::show(Ui& ui, const Rect& area, std::size_t items, std::size_t per_page) {
    const std::size_t count = std::max<std::size_t>(1, (items + per_page - 1) / per_page);
    page = std::min(page, count - 1);
    first = page * per_page;
    last = std::min(items, first + per_page);
    if (count > 1) {
        stepper(ui, area, "", fmt::format("Page {} of {}", page + 1, count),
                [this, count](int step) { page = cycled(page, step, count); });
    }
}

} // namespace carom::view
