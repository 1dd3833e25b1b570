#include "game/view/screens/crate_dialog.hpp"

#include "game/english/describe.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

Card rune_card(const ecs::World& world, const RuneOffer& offer) {
    const Content& content = content_of(world);
    const bool held = std::ranges::any_of(world.resource<Pack>().spirits, [&](CreatureId spirit) {
        return std::ranges::count(socketed(world, spirit), offer.rune, &RuneOffer::rune) > 0;
    });
    return entry_card(content[offer.rune],
                      fmt::format("{}, tier {}", held ? "One of yours" : "Rune", offer.tier),
                      describe(content, offer.rune, offer.tier));
}

Offer spirit_offer(const ecs::World& world, const Choice& choice) {
    const Content& content = content_of(world);
    const RuneId rune = world.resource<Levels>().offer.at(choice.index).rune;
    const std::vector<RuneOffer> runes = socketed(world, choice.spirit);
    Offer offer{.card = {content[choice.spirit].sprite,
                         titled(content[choice.spirit].name),
                         fmt::format("{} of {} sockets", runes.size(), run_content(world).figures.sockets),
                         {},
                         Tone::ours},
                .footer = {"Socket it here", Tone::gold}};
    std::vector<std::string> names;
    for (const RuneOffer& held : runes) {
        names.push_back(tiered(content[held.rune].name, held.tier));
        offer.footer.text = held.rune == rune ? "Raise its tier" : offer.footer.text;
    }
    offer.card.add(content[choice.spirit].weapon ? "On each shot that it fires."
                                                 : "On each shot that it turns.");
    offer.card.add(names.empty() ? "No runes yet" : titled(fmt::format("{}", fmt::join(names, ", "))),
                   names.empty() ? Tone::dim : Tone::gold);
    if (check_choice(world, choice)) {
        offer.footer = {"It cannot take this", Tone::threat};
    }
    return offer;
}

// The place of the first spirit that can take an offered rune. Past the last spirit is the way back.
std::size_t first_taker(const ecs::World& world, int rune) {
    const std::vector<CreatureId>& spirits = world.resource<Pack>().spirits;
    const auto taker = std::ranges::find_if(spirits, [&](CreatureId spirit) {
        return !check_choice(world, {ChoiceKind::take_rune, rune, spirit});
    });
    return static_cast<std::size_t>(taker - spirits.begin());
}

} // namespace

void CrateDialog::draw(Ui& ui, const Rect& panel) {
    const auto& levels = fight_->world().resource<Levels>();
    if (rune_ && *rune_ >= std::ssize(levels.offer)) {
        rune_.reset();
    }
    const std::pair crate(fight_->session_view().scene_number(), levels.opened);
    if (std::exchange(demonstrated_, crate) != crate || demonstrations_.size() != levels.offer.size()) {
        demonstrations_.clear();
        for (const RuneOffer& rune : levels.offer) {
            demonstrations_.emplace_back(fight_->simulation().shared_content(), rune);
        }
    }
    const bool narrow = fight_->clock().real_time() && panel.width > 0;
    const std::string waiting =
        levels.crates > 0 ? fmt::format(" ({} more to open)", counted(levels.crates, "crate")) : "";
    const float height = rune_ ? (fight_->world().resource<Pack>().spirits.size() > 4 ? 560 : 500) : 500;
    const Dialog spec{rune_ ? "Socket it" : "Choose a rune",
                      narrow ? "The siege goes on!"
                             : "A spirit adds its runes to every shot that it fires or turns" + waiting,
                      {980, height}};
    Rect side = ui.screen();
    const Rect room = narrow ? frame(ui, cut_right(side, std::max(panel.width + 6, 290.0F)).inset(5), spec)
                             : dialog(ui, spec);
    rune_ ? draw_spirits(ui, room, narrow) : draw_runes(ui, room, narrow);
}

void CrateDialog::draw_runes(Ui& ui, Rect room, bool narrow) {
    const std::vector<RuneOffer>& runes = fight_->world().resource<Levels>().offer;
    const Rect foot = cut_bottom(room, button_height, 12);
    const Grid grid{room, narrow ? 1 : runes.size(), narrow ? runes.size() : 1};
    for (int index = 0; index < std::ssize(runes); ++index) {
        const std::string name = titled(fight_->session_view().content()[runes[index].rune].name);
        backplate(ui, grid[index], ui.add({grid[index], name, [this, index] { pick(index); }}));
        draw_rune(ui, grid[index], index);
    }
    button_row(ui, foot,
               {{fmt::format("Take {} coin instead", run_content(fight_->world()).figures.skip_coin),
                 [this] { choose({.kind = ChoiceKind::skip_crate}); }}});
}

void CrateDialog::draw_rune(Ui& ui, Rect area, int index) {
    Card card = rune_card(fight_->world(), fight_->world().resource<Levels>().offer.at(index));
    // Where room is short, the flavour gives way to the rules.
    if (card_height(ui, card, area.width) > area.height) {
        std::erase_if(card.lines, [](const Line& line) { return line.tone == Tone::dim; });
    }
    demonstrations_.at(index).draw(ui, area, area.height - card_height(ui, card, area.width) + gutter);
    draw_card(ui, area, card);
}

void CrateDialog::draw_spirits(Ui& ui, Rect room, bool narrow) {
    const ecs::World& world = fight_->world();
    const std::vector<CreatureId>& spirits = world.resource<Pack>().spirits;
    const Rect foot = cut_bottom(room, button_height, 12);
    const Rect head = narrow ? cut_top(room, room.height * 0.38F, gutter) : cut_left(room, 306, 12);
    backplate(ui, head, false, true);
    draw_rune(ui, head, *rune_);
    const std::size_t columns = spirits.size() > 4 ? 3 : 2;
    const Grid grid =
        narrow ? Grid{room, 1, std::max<std::size_t>(spirits.size(), 5), 4}
               : Grid{room, columns, std::max<std::size_t>(2, (spirits.size() + columns - 1) / columns)};
    for (std::size_t index = 0; index < spirits.size(); ++index) {
        const Choice choice{ChoiceKind::take_rune, *rune_, spirits[index]};
        Offer spec = spirit_offer(world, choice);
        spec.action = [this, choice] { choose(choice); };
        if (narrow || grid[index].height < 130) {
            button(ui, grid[index],
                   {.label = fmt::format("{}: {}", spec.card.title, spec.card.subtitle),
                    .action = spec.action,
                    .sprite = spec.card.sprite});
        } else {
            offer(ui, grid[index], std::move(spec));
        }
    }
    button_row(ui, foot, {{"Another rune", [this] { pick(std::nullopt); }, shell_->key(UiCommand::back)}});
}

bool CrateDialog::handle(const Press& press) {
    const bool going_back = rune_ && press.cancels();
    if (going_back) {
        pick(std::nullopt);
    }
    // A crate opens by itself, so a press that was meant as one more wait must not choose for good.
    return going_back || press.is(UiCommand::wait);
}

void CrateDialog::pick(std::optional<int> rune) {
    *focus_ = rune ? first_taker(fight_->world(), *rune) : static_cast<std::size_t>(rune_.value_or(0));
    rune_ = rune;
}

void CrateDialog::choose(const Choice& choice) {
    if (fight_->submit(choice)) {
        rune_.reset();
        *focus_ = 0;
    } else {
        shell_->notices.tell(fight_->refusal());
    }
}

} // namespace carom::view
