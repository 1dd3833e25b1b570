#include "game/view/screens/crate_dialog.hpp"

#include "game/english/describe.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/rules/creatures.hpp"
#include "game/view/narration/before_and_after.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/run_cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/socket_swap.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

#include <limits>

namespace carom::view {
namespace {

Card offered_rune_card(const ecs::World& world, const TieredRune& offer) {
    const Content& content = content_of(world);
    const bool held = std::ranges::any_of(socket_holders(world), [&](PieceName spirit) {
        return std::ranges::count(socketed(world, spirit), offer.rune, &TieredRune::rune) > 0;
    });
    Card card = entry_card(content[offer.rune],
                           fmt::format("{}, tier {}", held ? "One of yours" : "Rune", offer.tier),
                           describe(content, offer.rune, offer.tier), offer.tier);
    if (content[offer.rune].behaviour.points.has(HookPoint::on_routed)) {
        card.lines.push_back({"In the spark or a shooter, it acts at the shot's first corner.", Tone::dim});
    }
    for (Line& hint : fusion_hints(world, offer.rune)) {
        card.lines.insert(hint.bold ? card.lines.begin() : card.lines.end(), std::move(hint));
    }
    return card;
}

// What the choice would make, if it would complete a fusion.
std::optional<Card> fused_card(const ecs::World& world, const Choice& choice) {
    if (choice.kind != ChoiceKind::take_rune || check_choice(world, choice)) {
        return std::nullopt;
    }
    const TieredRune& offer = world.resource<Levels>().offer.at(choice.index);
    const FusionId fusion = fusion_for(world, offer.rune, choice.piece, choice.replaces);
    if (!fusion) {
        return std::nullopt;
    }
    return fusion_card(content_of(world), fusion, fused_rune(world, fusion, offer, choice.piece).tier);
}

Offer socket_offer(const ecs::World& world, const Choice& choice) {
    const Content& content = content_of(world);
    const RuneId rune = world.resource<Levels>().offer.at(choice.index).rune;
    const std::vector<TieredRune> runes = socketed(world, choice.piece);
    const bool raises = std::ranges::count(runes, rune, &TieredRune::rune) > 0;
    Offer offer{.card = {holder_sprite(content, choice.piece),
                         titled(holder_name(content, choice.piece)),
                         runes.empty() ? "Empty socket" : titled(rune_names(world, choice.piece)),
                         {},
                         Tone::ours},
                .footer = {raises ? "Raise its tier" : "Socket it here", Tone::gold}};
    if (choice.piece.kind == content.hero) {
        offer.card.add("On each spark that you fire.");
    } else {
        offer.card.add(as_built(world, choice.piece).kind.weapon ? "On each shot that it fires."
                                                                 : "On each shot that it turns.");
    }
    if (check_choice(world, choice)) {
        offer.footer = ways_to_replace(world, choice).empty()
                           ? Line{"It cannot take this", Tone::threat}
                           : Line{runes.size() == 1 ? "Replace its rune" : "Replace one of its runes"};
    } else if (const std::optional<Card> fused = fused_card(world, choice)) {
        offer.footer = {"Fuse into " + fused->title, Tone::good};
        offer.chosen = true;
    }
    std::ranges::copy(before_and_after(world, choice), std::back_inserter(offer.card.lines));
    return offer;
}

// The place of the first spirit in which an offered rune would fuse, or else of the first that can take it.
// Past the last spirit is the way back.
std::size_t first_taker(const ecs::World& world, int rune) {
    const std::vector<PieceName> spirits = socket_holders(world);
    const auto fuser = std::ranges::find_if(spirits, [&](PieceName spirit) {
        return fused_card(world, {ChoiceKind::take_rune, rune, spirit}).has_value();
    });
    const auto taker = std::ranges::find_if(spirits, [&](PieceName spirit) {
        return !check_choice(world, {ChoiceKind::take_rune, rune, spirit});
    });
    return static_cast<std::size_t>((fuser != spirits.end() ? fuser : taker) - spirits.begin());
}

} // namespace

void CrateDialog::draw(Ui& ui, const Rect& panel) {
    const auto& levels = fight_->world().resource<Levels>();
    if (rune_ && *rune_ >= std::ssize(levels.offer)) {
        rune_.reset();
    }
    if (!rune_ || ways_to_replace(fight_->world(), {ChoiceKind::take_rune, *rune_, full_}).empty()) {
        full_ = {};
    }
    const bool narrow = fight_->clock().real_time() && panel.width > 0 && !ui.phone();
    if (fight_->clock().real_time() && ui.phone()) {
        // The dialog hides the whole arena.
        fight_->clock().pause();
    }
    const std::string waiting =
        levels.crates > 0 ? fmt::format(" ({} more to open)", counted(levels.crates, "crate")) : "";
    const float height = rune_ ? (socket_holders(fight_->world()).size() > 4 ? 560 : 500) : 500;
    const char* socketing = full_.kind ? "Give up a rune" : "Socket it";
    const Dialog spec{rune_ ? socketing : (levels.piece ? "Choose a rune or a piece" : "Choose a rune"),
                      narrow ? "The siege goes on!" : "A rune acts on a shot from its piece onward" + waiting,
                      {980, height}};
    Rect side = ui.screen();
    const Rect room = narrow ? frame(ui, cut_right(side, std::max(panel.width + 6, 290.0F)).inset(5), spec)
                             : dialog(ui, spec);
    if (full_.kind) {
        draw_swap(ui, room, narrow);
    } else if (rune_) {
        draw_spirits(ui, room, narrow);
    } else {
        draw_runes(ui, room, narrow);
    }
}

void CrateDialog::draw_runes(Ui& ui, Rect room, bool narrow) {
    const std::vector<TieredRune>& runes = fight_->world().resource<Levels>().offer;
    const Rect foot = cut_bottom(room, ui.button_height(), 12);
    const CreatureId piece = fight_->world().resource<Levels>().piece;
    const std::size_t offers = runes.size() + (piece ? 1 : 0);
    const Grid grid = narrow ? Grid{room, 1, offers} : abreast(ui, room, offers);
    for (int index = 0; index < std::ssize(runes); ++index) {
        const std::string name = titled(fight_->session_view().content()[runes[index].rune].name);
        backplate(ui, grid[index], ui.add({grid[index], name, [this, index] { pick(index); }}));
        draw_rune(ui, grid[index], index);
    }
    if (piece) {
        // It is a new one, with none of the runes that others of its kind hold.
        Card card = kind_card(fight_->world(), {piece, std::numeric_limits<std::uint8_t>::max()});
        card.sprite = holder_sprite(fight_->session_view().content(), piece);
        card.subtitle = "A piece, with an empty socket";
        offer(ui, grid[runes.size()], {card, [this] { choose({.kind = ChoiceKind::take_piece}); }});
    }
    button_row(ui, foot,
               {{fmt::format("Take {} coin instead", run_content(fight_->world()).figures.skip_coin),
                 [this] { choose({.kind = ChoiceKind::skip_crate}); }}});
}

void CrateDialog::draw_rune(Ui& ui, Rect area, int index) {
    Card card = offered_rune_card(fight_->world(), fight_->world().resource<Levels>().offer.at(index));
    // Where room is short, the flavour gives way to the rules.
    if (card_height(ui, card, area.width) > area.height) {
        std::erase_if(card.lines, [](const Line& line) { return line.tone == Tone::dim; });
    }

    draw_card(ui, area, card);
}

void CrateDialog::draw_spirits(Ui& ui, Rect room, bool narrow) {
    const ecs::World& world = fight_->world();
    const std::vector<PieceName> spirits = socket_holders(world);
    const Rect foot = cut_bottom(room, ui.button_height(), 12);
    const Rect head = narrow || ui.upright() ? cut_top(room, room.height * (narrow ? 0.38F : 0.28F), gutter)
                                             : cut_left(room, ui.phone() ? 220 : 306, 12);
    std::optional<Card> fused;
    const std::size_t columns = spirits.size() > 4 && !ui.upright() ? 3 : 2;
    const Grid grid =
        narrow ? Grid{room, 1, std::max<std::size_t>(spirits.size(), 5), 4}
               : Grid{room, columns, std::max<std::size_t>(2, (spirits.size() + columns - 1) / columns)};
    for (std::size_t index = 0; index < spirits.size(); ++index) {
        const Choice choice{ChoiceKind::take_rune, *rune_, spirits[index]};
        Offer spec = socket_offer(world, choice);
        spec.action = [this, choice] { put_in(choice); };
        fused = index == *focus_ ? fused_card(world, choice) : fused;
        if (narrow || grid[index].height < (ui.phone() ? 150 : 100)) {
            button(ui, grid[index],
                   {.label = fmt::format("{}: {}", spec.card.title, spec.card.subtitle),
                    .action = spec.action,
                    .sprite = spec.card.sprite});
        } else {
            offer(ui, grid[index], std::move(spec));
        }
    }
    backplate(ui, head, false, true);
    fused ? draw_card(ui, head, *fused) : draw_rune(ui, head, *rune_);
    button_row(ui, foot, {{"Another rune", [this] { pick(std::nullopt); }, shell_->key(UiCommand::back)}});
}

void CrateDialog::draw_swap(Ui& ui, Rect room, bool narrow) {
    const Rect foot = cut_bottom(room, ui.button_height(), 12);
    const Rect head =
        narrow || ui.upright() ? cut_top(room, room.height * 0.38F, gutter) : cut_left(room, 250, 12);
    backplate(ui, head, false, true);
    draw_rune(ui, head, *rune_);
    draw_replacements(ui, room, fight_->world(), {ChoiceKind::take_rune, *rune_, full_}, narrow,
                      [this](const Choice& choice) { choose(choice); });
    button_row(ui, foot, {{"Keep them all", [this] { pick(rune_); }, shell_->key(UiCommand::back)}});
}

void CrateDialog::put_in(const Choice& choice) {
    if (ways_to_replace(fight_->world(), choice).empty()) {
        choose(choice);
    } else {
        full_ = choice.piece;
        *focus_ = 0;
    }
}

bool CrateDialog::handle(const Press& press) {
    const bool going_back = rune_ && press.cancels();
    if (going_back) {
        pick(full_.kind ? rune_ : std::nullopt);
    }
    // A crate opens by itself, so a press that was meant as one more wait must not choose for good.
    return going_back || press.is(UiCommand::wait);
}

void CrateDialog::pick(std::optional<int> rune) {
    *focus_ = rune ? first_taker(fight_->world(), *rune) : static_cast<std::size_t>(rune_.value_or(0));
    rune_ = rune;
    full_ = {};
}

void CrateDialog::choose(const Choice& choice) {
    const std::optional<Card> fused = fused_card(fight_->world(), choice);
    if (fight_->submit(choice)) {
        if (fused) {
            shell_->notices.celebrate(fmt::format("{} makes {}.", fused->subtitle, fused->title));
        }
        full_ = {};
        rune_.reset();
        *focus_ = 0;
    } else {
        shell_->notices.tell(fight_->refusal());
    }
}

} // namespace carom::view
