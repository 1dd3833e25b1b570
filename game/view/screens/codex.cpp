#include "game/english/wording.hpp"
#include "game/levels/describe_run.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/run_cards.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

using Cards = std::vector<Card>;

template <class Definition, class CardOf>
void add_all(Cards& cards, const Table<Definition>& table, CardOf card_of) {
    for (const Definition& entry : table) {
        cards.push_back(card_of(entry, table.id_of(entry)));
    }
}

Cards basics(const ecs::World& world) {
    const auto& gear = world.resource<HeroGear>();
    const auto page = [](const char* sprite, const char* title, const char* opening,
                         const std::vector<std::string>& more) {
        Card card{sprite, title, "How a run is played"};
        card.add_heading(opening, Tone::plain);
        card.add(more);
        return card;
    };
    Cards cards{
        page("icon_battle", "Lanes", "Shots fly along the eight compass lanes.",
             {"A shooter steps into a lane with its target, and then winds up. So every threat is a line "
              "that you can leave, block or bend.",
              "Most do not aim at glass, so put it in the way once they have aimed.",
              "Lobs are the exception: they come down on a marked tile, and no glass turns them."}),
        page("icon_pane", "Panes", "A pane bends a shot by a right angle, and makes it yours.",
             {"A slanted pane bends shots that come along a row or a column. An upright or level one bends "
              "diagonal shots. Any other shot passes.",
              fmt::format("A run starts with {}, unless its kit says otherwise. Step on one to pick it up.",
                          counted(count_owned(world.resource<Pieces>(), gear.pane), "pane")),
              fmt::format("A foe that walks into one smashes it, and it is back in hand after {}.",
                          english::turns(content_of(world).rules.pane_turns))}),
        page("icon_wait", "Adjust, then act", "Each turn you change your machine for free, and then act.",
             {fmt::format("Within {} of you, place, move or turn a pane, or turn a spirit or a mirror.",
                          counted(gear.reach.whole(), "tile")),
              "Press on a tile, and drag toward where the shot should go. You can take it back until you "
              "act."}),
        page("tile_mirror_slash", "The multiplier", "Every turn of a shot counts.",
             {"Each different pane, mirror or spirit that changes a shot's direction adds one to its "
              "multiplier: \u00d72, \u00d73, \u00d74.",
              "A shot flies until it meets a foe or a wall, or would only go round again.",
              "A foe's shot that you turn also earns soul, which pays for zaps from an empty wand."}),
        page("icon_rest", "The set-up", "Each arena opens with time stopped.",
             {"The first wave is already there. Place panes, summon, recall and walk as much as you like.",
              "The fight begins when you wait, spark, zap or throw.",
              "Later you can call a wave early, and are paid for the turns that you give up."})};
    if (gear.spark) {
        cards.insert(cards.begin() + 3, spark_card(world));
    }
    return cards;
}

enum class Camp : std::uint8_t { ours, foes, bosses, fixtures };

Camp camp_of(const CreatureDef& kind) {
    if (kind.fixture || kind.boss) {
        return kind.boss ? Camp::bosses : Camp::fixtures;
    }
    return kind.role == Role::foe ? Camp::foes : Camp::ours;
}

Cards creatures(const ecs::World& world, Camp camp) {
    const Content& content = content_of(world);
    Cards cards;
    for (const CreatureDef& creature : content.creatures) {
        if (camp_of(creature) == camp) {
            cards.push_back(kind_card(world, content.creatures.id_of(creature)));
            if (camp == Camp::bosses) {
                const bool later = std::ranges::count(content.creatures, content.creatures.id_of(creature),
                                                      &CreatureDef::next_phase) > 0;
                cards.back().subtitle = later ? "Boss, in a later phase" : "Boss, as you first meet it";
            }
        }
    }
    return cards;
}

Cards goals_and_pieces(const ecs::World& world) {
    const Content& content = content_of(world);
    Cards cards;
    add_all(cards, content.run->goals, [&](const GoalDef&, GoalId id) { return goal_card(content, id); });
    std::ranges::move(creatures(world, Camp::fixtures), std::back_inserter(cards));
    return cards;
}

// The laws that a kit, a relic or a mod brings, each with its bringer's picture.
Cards law_cards(const Content& content) {
    Cards cards;
    const auto add = [&](const Terms& terms, const std::string& whose, const std::string& sprite) {
        for (const LawId law : terms.laws) {
            Card& card =
                cards.emplace_back(entry_card(content[law], "Law of " + whose, describe(content, law)));
            card.sprite = card.sprite.empty() ? sprite : card.sprite;
        }
    };
    const auto add_each = [&](const auto& table) {
        for (const auto& entry : table) {
            add(entry.terms,
                fmt::format("the {} {}", entry.name, std::remove_cvref_t<decltype(entry)>::domain),
                entry.sprite.empty() ? "icon_elite" : entry.sprite);
        }
    };
    add(content.run->figures.terms, "every run", "icon_pane");
    add_each(content.run->kits);
    add_each(content.run->relics);
    add_each(content.run->difficulties);
    return cards;
}

Card rune_card(const Content& content, const RuneDef& rune, RuneId id) {
    Card card = entry_card(rune, "Rune", describe(content, id, 1));
    if (const Description top = describe(content, id, rune.max_tier); top != describe(content, id, 1)) {
        card.add_heading(fmt::format("At tier {}", rune.max_tier));
        card.add(rune.sentence.parts.empty() ? top : Description{rune.sentence.at(rune.max_tier)});
    }
    return card;
}

struct Chapters {
    std::vector<std::pair<std::string, Cards>> all;

    explicit Chapters(const Content& content) {
        const ecs::World world = run_preview(content);
        const auto plain = [&content](const char* kind) {
            return [&content, kind](const Entry& entry, auto id) {
                return entry_card(entry, kind, describe(content, id));
            };
        };
        all = {{"Basics", basics(world)},
               {"Your side", creatures(world, Camp::ours)},
               {"Foes", creatures(world, Camp::foes)},
               {"Runes", {}},
               {"Items", {}},
               {"Relics", {}},
               {"Ground", {}},
               {"Statuses", {}},
               {"Fusions", {}},
               {"Bosses", creatures(world, Camp::bosses)},
               {"Goals", goals_and_pieces(world)},
               {"Laws", law_cards(content)}};
        add_all(all[3].second, content.runes,
                [&](const RuneDef& rune, RuneId id) { return rune_card(content, rune, id); });
        add_all(all[4].second, content.items,
                [&](const ItemDef&, ItemId id) { return item_card(world, id); });
        add_all(all[5].second, content.run->relics, plain("Relic"));
        add_all(all[6].second, content.traps, plain("Trap"));
        add_all(all[6].second, content.pools, plain("Pool"));
        add_all(all[7].second, content.statuses, plain("Status"));
        add_all(all[8].second, content.run->fusions,
                [&](const FusionDef&, FusionId id) { return fusion_card(content, id); });
    }
};

class CodexScreen final : public DialogScreen {
public:
    explicit CodexScreen(Shell& shell) : DialogScreen(shell), chapters_(shell.content()) {}

    void draw(Ui& ui) override {
        auto [room, detail, foot] =
            ListAndCard(ui, dialog(ui, {"Codex", "", {1000, 600}}), ui.phone() ? 0.54F : 0.47F);
        draw_tabs(ui, room);
        const Cards& cards = chapters_.all[chapter_].second;
        const Grid grid =
            ui.phone() ? Grid::fitting(room, {finger_size, finger_size}, 4) : Grid{room, 8, 6, 4};
        pages_.show_in(ui, foot, cards.size(), grid.size());
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            const Rect cell = grid[index - pages_.first];
            const bool lit = ui.add({cell, cards[index].title});
            entry_ = lit ? index : entry_;
            backplate(ui, cell, lit, index == entry_);
            ui.sprite(cards[index].sprite, cell.inset(2));
        }
        backplate(ui, detail, false);
        if (entry_ < cards.size()) {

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

    void reload(const Library& library) override { chapters_ = Chapters(*library.content); }

private:
    void draw_tabs(Ui& ui, Rect& room) {
        if (ui.phone()) {
            stepper(ui, cut_top(room, finger_size, gutter), "", chapters_.all[chapter_].first,
                    [this](int step) { open(cycled(chapter_, step, chapters_.all.size())); });
            return;
        }
        const Grid tabs{cut_top(room, 98, 10), 4, 3, 4};
        for (std::size_t index = 0; index < chapters_.all.size(); ++index) {
            button(ui, tabs[index],
                   {.label = chapters_.all[index].first,
                    .action = [this, index] { open(index); },
                    .chosen = index == chapter_});
        }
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
};

} // namespace

ScreenPointer codex_screen(Shell& shell) {
    return std::make_shared<CodexScreen>(shell);
}

} // namespace carom::view
