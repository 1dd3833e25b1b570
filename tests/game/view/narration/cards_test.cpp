#include "game/content/cards.hpp"
#include "game/levels/describe_run.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/shop.hpp"
#include "game/rules/world_setup.hpp"
#include "game/view/narration/before_and_after.hpp"
#include "game/view/narration/card_pictures.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <regex>

namespace carom::test {
namespace {

std::string text_of(const std::vector<view::Line>& lines) {
    std::string text;
    for (const view::Line& line : lines) {
        text += line.text + " ";
    }
    return text;
}

template <class Definition>
void add_entries(std::vector<view::Card>& cards, const ecs::World& world, const Table<Definition>& table) {
    for (const Definition& entry : table) {
        cards.push_back(view::entry_card(entry, "", describe(view::content_of(world), table.id_of(entry))));
    }
}

TEST_CASE("no card of a run has a fraction, a tick, an id or an empty share") {
    const Content& content = *base_content();
    const ecs::World world = view::run_preview(content);
    std::vector<view::Card> cards{view::spark_card(world)};
    for (const CreatureDef& kind : content.creatures) {
        cards.push_back(view::kind_card(world, content.creatures.id_of(kind)));
    }
    for (const ItemDef& item : content.items) {
        cards.push_back(view::item_card(world, content.items.id_of(item)));
    }
    add_entries(cards, world, content.runes);
    add_entries(cards, world, content.statuses);
    add_entries(cards, world, content.traps);
    add_entries(cards, world, content.pools);
    add_entries(cards, world, content.run->relics);
    add_entries(cards, world, content.run->kits);
    const std::regex jargon(R"(\d\.\d|\bticks?\b|_|\b0%|\b0 turns|\b1 turns)");
    for (const view::Card& card : cards) {
        const std::string text = card.title + ": " + text_of(card.lines);
        INFO(text);
        CHECK_FALSE(card.lines.empty());
        CHECK_FALSE(std::regex_search(text, jargon));
    }
}

TEST_CASE("every card's scenario makes a small picture, which shows what the rules did") {
    const view::Library library = view::Library::load(source_folders());
    view::CardPictures pictures(library);
    for (const auto& [name, path] : card_scenarios(library.sources)) {
        INFO(name);
        REQUIRE_FALSE(pictures.turns_of(name).empty());
        CHECK(pictures.turns_of(name).front().before.map.width <= 10);
        CHECK(pictures.turns_of(name).front().before.map.height <= 6);
    }
    CHECK(pictures.turns_of("rune_split").front().paths.size() == 2);
    CHECK(pictures.turns_of("rune_unheard_of").empty());
}

TEST_CASE("an upgraded archer's card has the damage that its arrow deals") {
    const Simulation bare = simulation_from(workshop);
    const CreatureId archer = bare.content().creatures.find("archer");
    ecs::World world = bare.world();
    grant_boon(world, upgrade_of(run_content(world), archer));
    place_creature(world, archer, {4, 1});
    Simulation simulation(bare.shared_content(), world);
    play(simulation, "wait");
    play(simulation, "wait");
    const auto hit = std::ranges::find_if(
        simulation.events(), [](const Event& event) { return event.as<event::Wounded>() != nullptr; });
    REQUIRE(hit != simulation.events().end());
    const std::string claim =
        "Shoots " + view::figure(hit->as<event::Wounded>()->wound.taken()) + " physical";
    CHECK(text_of(view::kind_card(world, archer).lines).find(claim) != std::string::npos);
    CHECK(text_of(view::kind_card(bare.world(), archer).lines).find(claim) == std::string::npos);
}

TEST_CASE("an upgrade shows before and after, even to a player who cannot afford it") {
    Player player({.launch = {.seed = 1}});
    go_shopping(player, 0);
    ecs::World world = player.session().world();
    world.resource<Run>().wares = {{.kind = WareKind::upgrade,
                                    .spirit = player.session().content().creatures.find("archer"),
                                    .price = 100}};
    const std::string text = text_of(view::before_and_after(world, {ChoiceKind::buy, 0}));
    INFO(text);
    CHECK(
        std::regex_search(text, std::regex("Archer damage: \\d+ \u2192 \\d+ Archer hull: \\d+ \u2192 \\d+")));
}

TEST_CASE("a crate offers the spark as a socket") {
    Room room({}, std::string(workshop) + "runes = ['pierce']\n");
    Player& player = room.player;
    cheat(player, "set world Levels.crates 1");
    player.give(view::UiCommand::crate);
    player.choose("Pierce");
    CHECK(player.sees("On each spark that you fire"));
    player.choose("Spark");
    CHECK(view::rune_names(player.session().world(), player.session().content().hero) == "pierce");
}

} // namespace
} // namespace carom::test
