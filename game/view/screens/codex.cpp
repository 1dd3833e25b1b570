#include "game/levels/describe_run.hpp"
#include "game/model/run_content.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/screens/rune_demonstration.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/core.h>

namespace carom::view {
namespace {

constexpr std::size_t columns = 8;
constexpr std::size_t rows = 6;
constexpr std::size_t runes_chapter = 2;

using Cards = std::vector<Card>;

template <class Definition, class CardOf>
void add_all(Cards& cards, const Table<Definition>& table, CardOf card_of) {
    for (const Definition& entry : table) {
        cards.push_back(card_of(entry, table.id_of(entry)));
    }
}

Cards creatures(const Content& content, bool foes) {
    Cards cards;
    for (const CreatureDef& creature : content.creatures) {
        if ((creature.role == Role::foe) == foes) {
            cards.push_back(kind_card(content, content.creatures.id_of(creature)));
        }
    }
    return cards;
}

Card rune_card(const Content& content, const RuneDef& rune, RuneId id) {
    Card card = entry_card(rune, "Rune", describe(content, id, 1));
    if (const Description top = describe(content, id, rune.max_tier); top != describe(content, id, 1)) {
        card.add_heading(fmt::format("At tier {}", rune.max_tier));
        card.add(top);
    }
    return card;
}

struct Chapters {
    std::vector<std::pair<std::string, Cards>> all;

    explicit Chapters(const Content& content) {
        const auto plain = [&content](const char* kind) {
            return [&content, kind](const Entry& entry, auto id) {
                return entry_card(entry, kind, describe(content, id));
            };
        };
        all = {{"Your side", creatures(content, false)},
               {"Foes", creatures(content, true)},
               {"Runes", {}},
               {"Items", {}},
               {"Relics", {}},
               {"Ground", {}},
               {"Statuses", {}}};
        add_all(all[runes_chapter].second, content.runes,
                [&](const RuneDef& rune, RuneId id) { return rune_card(content, rune, id); });
        add_all(all[3].second, content.items,
                [&](const ItemDef&, ItemId id) { return item_card(content, id); });
        add_all(all[4].second, content.run->relics, plain("Relic"));
        add_all(all[5].second, content.traps, plain("Trap"));
        add_all(all[5].second, content.pools, plain("Pool"));
        add_all(all[6].second, content.statuses, plain("Status"));
    }
};

class CodexScreen final : public DialogScreen {
public:
    explicit CodexScreen(Shell& shell) : DialogScreen(shell), chapters_(shell.content()) {}

    void draw(Ui& ui) override {
        Rect room = dialog(ui, {"Codex", "", {1000, 600}});
        const Grid tabs{cut_top(room, 32, 10), chapters_.all.size(), 1, 4};
        for (std::size_t index = 0; index < chapters_.all.size(); ++index) {
            button(ui, tabs[index],
                   {.label = chapters_.all[index].first,
                    .action = [this, index] { open(index); },
                    .chosen = index == chapter_});
        }
        Rect detail = cut_right(room, room.width * 0.47F, 12);
        Rect foot = cut_bottom(room, button_height, gutter);
        const Cards& cards = chapters_.all[chapter_].second;
        pages_.show(ui, cut_left(foot, 240, gutter), cards.size(), columns * rows);
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const Rect cell = Grid{room, columns, rows, 4}[index - pages_.first];
            const bool lit = ui.add({cell, cards[index].title});
            entry_ = lit ? index : entry_;
            backplate(ui, cell, lit, index == entry_);
            ui.sprite(cards[index].sprite, cell.inset(2));
        }
        backplate(ui, detail, false);
        if (entry_ < cards.size()) {
            demonstrate(ui, detail, cards[entry_]);
            draw_card(ui, detail, cards[entry_]);
        }
        button(ui, foot, close_button());
    }

    bool handle(const Press& press) override {
        if (press.is(UiCommand::next_slot) || press.is(UiCommand::previous_slot)) {
            open(cycled(chapter_, press.is(UiCommand::next_slot) ? 1 : -1, chapters_.all.size()));
            focus = chapter_;
            return true;
        }
        return DialogScreen::handle(press);
    }

    void reload(const Library& library) override {
        chapters_ = Chapters(*library.content);
        demonstration_.reset();
    }

private:
    void demonstrate(Ui& ui, Rect& area, const Card& card) {
        if (chapter_ != runes_chapter) {
            return;
        }
        if (!demonstration_ || std::exchange(demonstrated_, entry_) != entry_) {
            demonstration_.emplace(shell().library.content,
                                   RuneOffer{RuneId{static_cast<std::uint16_t>(entry_)}});
        }
        demonstration_->draw(ui, area, area.height - card_height(ui, card, area.width));
    }

    void open(std::size_t chapter) {
        chapter_ = chapter;
        entry_ = 0;
        pages_ = {};
    }

    Chapters chapters_;
    std::size_t chapter_ = 0;
    std::size_t entry_ = 0;
    Pages pages_;
    std::optional<RuneDemonstration> demonstration_;
    std::size_t demonstrated_ = 0;
};

} // namespace

ScreenPointer codex_screen(Shell& shell) {
    return std::make_shared<CodexScreen>(shell);
}

} // namespace carom::view
