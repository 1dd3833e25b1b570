#include "engine/data/files.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/world_setup.hpp"
#include "game/why/givers.hpp"
#include "game/why/labels.hpp"
#include "game/why/note_words.hpp"
#include "game/why/why.hpp"
#include "tests/game/debug/debugged.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <ranges>

namespace carom::debug {
namespace {

using doctest::Contains;
using test::Debugged;
using why::Cause;
using why::givers_of;
using why::handle_of;

std::string own_stone() {
    return data::read_file(test::source_dir() + "/assets/scenarios/own_stone.toml");
}

const Cause* find(const Cause& cause, std::string_view words) {
    const Cause* found = cause.text.find(words) != std::string::npos ? &cause : nullptr;
    for (const Cause& part : cause.parts) {
        found = found != nullptr ? found : find(part, words);
    }
    return found;
}

void check_tells(const Cause& answer, std::initializer_list<std::string_view> in_order) {
    const std::string lines = outline(answer);
    std::size_t place = 0;
    for (const std::string_view words : in_order) {
        place = lines.find(words, place);
        REQUIRE_MESSAGE(place != std::string::npos,
                        (std::string(words) + " is missing, or out of order, in\n" + lines));
    }
}

// Asks about the latest event of a type.
const Cause& ask(Debugged& game, std::string_view type) {
    const auto newest_first = std::views::reverse(game.state.chronicle.occurrences());
    const auto latest = std::ranges::find(
        newest_first, type, [&](NoteId id) { return why::type_of(game.state.chronicle.book()[id]); });
    REQUIRE(latest != newest_first.end());
    game.state.ask_why(*latest);
    game.settle();
    REQUIRE(game.state.answer);
    return *game.state.answer;
}

constexpr std::string_view yard = R"(
map = '''
##########
#h...d...#
#........#
##########
'''
[legend]
h = { creature = "hero", items = ["bolt", "gust"] }
d = { creature = "dummy", hull = 500 }
)";

TEST_CASE("a slinger's death by its own stone is told from its search to the seventh step") {
    Debugged game(own_stone());
    game.play("wait 3");
    const Cause& answer = ask(game, "kill");
    check_tells(answer, {"was killed by weapon:sling of slinger (captured)",
                         "looked for a foe",
                         "knight",
                         "chosen",
                         "wound up its sling",
                         "loosed shot",
                         "met knight",
                         "ability:send_back on_shot ran send_back (the knight's own)",
                         "It changed to the side hero",
                         "became its turner number 1",
                         "It gained the rune pierce",
                         "Its multiplier went from 1 to 2",
                         "met slinger",
                         "1  Tagged",
                         "Consulted for the attack: weapon:sling, the laws, rune:pierce, knight",
                         "4  Damage",
                         "8 physical from sling (the slinger's own)",
                         "x2, the shot's multiplier",
                         "took 12",
                         "5  The kill: it was fatal",
                         "7  The victim's on_hurt"});
    CHECK(find(*find(answer, "looked for a foe"), "away: not the AI's target") != nullptr);
    CHECK(find(answer, "wound up")->at < find(answer, "loosed")->at);
    CHECK(find(answer, "loosed")->at < find(answer, "met knight")->at);
}

TEST_CASE(
    "going to a cause stops at its moment and lights it, and the answer stays until the past is changed") {
    Debugged game(own_stone());
    const Entity slinger = game.first("slinger");
    game.play("wait 3");
    const Cause answer = ask(game, "kill");
    game.state.go_to(find(answer, "loosed")->note);
    game.settle();
    CHECK(game.session.world().count<Shot>() == 1);
    CHECK(game.state.lit == find(answer, "loosed")->note);
    CHECK(game.read(why_panel()) == Contains("was killed by"));

    game.state.go_to(answer.note);
    game.settle();
    CHECK(game.state.world().has<Dying>(slinger));
    game.state.subject().back(inspect::Stride::tick);
    game.settle();
    CHECK(game.state.lit == 0);
    CHECK(game.state.answer);

    game.play("set " + handle_of(slinger) + " Health.max_hull 99");
    CHECK(!game.state.answer);
}

TEST_CASE("a wound, a move and a status are each traced back to what began them") {
    Debugged game(yard);
    const std::string dummy = handle_of(game.first("dummy"));
    SUBCASE("a zap") {
        game.play("zap bolt 5,1");
        check_tells(ask(game, "damage"),
                    {"dummy", "Your action: zap bolt 5,1", "bolt on_use ran shoot", "4  Damage"});
    }
    SUBCASE("poison, long after it was given") {
        game.play("afflict " + dummy + " poison");
        game.play("wait 3");
        check_tells(ask(game, "damage"),
                    {"status:poison", "Your edit: afflict", "gained poison", "on_pulse ran damage"});
    }
    SUBCASE("a push") {
        game.play("zap gust 5,1");
        check_tells(ask(game, "move"), {"was pushed", "Your action: zap gust", "gust on_use ran push"});
    }
    SUBCASE("a trap that was walked onto") {
        game.play("place 2,1 trap=mine");
        game.play("move e");
        check_tells(ask(game, "damage"),
                    {"trap:mine", "Your action: move e", "walked from 1,1 to 2,1", "mine on_trigger ran"});
    }
    SUBCASE("a foe's step") {
        game.play("place 6,2 creature=orc");
        game.play("wait 2");
        check_tells(ask(game, "move"), {"walked", "and engaging, with its eye on summoner"});
        SUBCASE("that came with a change of mind") {
            game.play("afflict " + handle_of(game.first("orc")) + " frightened");
            game.play("wait");
            const Cause& answer = ask(game, "move");
            check_tells(answer, {"walked", "and frightened"});
            CHECK(find(answer, "engaging") == nullptr);
        }
    }
    SUBCASE("a death of several wounds") {
        game.play("hit " + dummy + " fire=300");
        game.play("wait 40");
        game.play("hit " + dummy + " physical=300");
        check_tells(ask(game, "kill"),
                    {"was killed", "physical=300", "Its earlier wound", "took 300", "fire=300"});
    }
}

TEST_CASE("a field is explained by its latest changes, whether a hit or an edit made them") {
    Debugged game(yard);
    const Entity dummy = game.first("dummy");
    game.play("set " + handle_of(dummy) + " Health.hull 400");
    game.play("wait 50");
    game.play("zap bolt 5,1");
    game.play("wait 2");
    game.state.ask_why({dummy, "Health", "hull"});
    game.settle();
    REQUIRE(game.state.answer);
    check_tells(*game.state.answer,
                {"Health.hull of dummy", "It became 3", " in item", "took", "Your action: zap bolt",
                 "It became 400 by 'set", "Your edit", "Nothing else has changed it"});
}

TEST_CASE("a modifier names the kit, relic, socket or upgrade that gave it") {
    const auto with_a_relic = test::content_with(
        "relic.whistle = { sprite = 'relic_war_horn', price = 1, boons = [{ rune = 'bounce' }] }");
    const Content& content = *with_a_relic;
    const auto id = [](const auto& table, std::string_view name) {
        const auto entry = std::ranges::find(table, name, &Entry::id);
        REQUIRE(entry != table.end());
        return table.id_of(*entry);
    };
    const CreatureId archer = id(content.creatures, "archer");
    const RuneId pierce = id(content.runes, "pierce");
    ecs::World world = start_run(content, {.kit = id(content.run->kits, "duelist")});
    const auto givers = [&](std::string_view origin, CreatureId bearer) {
        return givers_of(world, id(content.origins, origin), std::array{bearer});
    };
    CHECK(givers("ability:parry", content.hero) == "a boon of the duelist kit");
    CHECK(givers("ability:parry", archer).empty());
    CHECK(givers("weapon:venom_bow", archer) == "the archer's own");
    CHECK(givers("law:stagger", archer).empty());

    world = start_run(content, {.kit = id(content.run->kits, "trickster")});
    CHECK(givers("law:stagger", archer) == "a law of the trickster kit");
    gain_piece(world, archer);
    socket(world, {pierce}, archer, {});
    grant_boon(world, {.kind = archer, .weapon_tiers = 1});
    CHECK(givers("rune:pierce", archer) == "socketed in the archer");
    CHECK(givers_of(world, content[archer].origin, std::array{archer}) == "an upgrade of the archer");

    const auto gives_a_rune = [](const RelicDef& relic) {
        return !relic.terms.boons.empty() && relic.terms.boons[0].rune;
    };
    const auto relic = std::ranges::find_if(content.run->relics, gives_a_rune);
    REQUIRE(relic != content.run->relics.end());
    world.resource<Run>().relics.push_back(content.run->relics.id_of(*relic));
    accept_terms(world, relic->terms);
    const Boon& boon = relic->terms.boons[0];
    const CreatureId bearer =
        boon.kind
            ? boon.kind
            : content.creatures.id_of(*std::ranges::find(content.creatures, boon.role, &CreatureDef::role));
    CHECK(doctest::String(givers(content[content[boon.rune].origin].id, bearer).c_str()) ==
          Contains(("a boon of the relic " + relic->name).c_str()));
}

TEST_CASE("a multiplier that a law and a turn raised shows both at the contact") {
    Debugged game(own_stone() + "[content.run]\nlaws = ['trophy_rack']\n[content.law.trophy_rack]\n"
                                "on_captured.effects = [{ do = 'multiply', amount = 1 }]\n");
    game.play("wait 3");
    check_tells(ask(game, "kill"), {"law:trophy_rack on_captured ran multiply",
                                    "Its multiplier went from 1 to 3", "x3, the shot's multiplier"});
}

TEST_CASE("everything that happens in a run can be asked about, and every cause comes before its effect") {
    Debugged game(test::new_run(5));
    test::play_bot(game.session, 25);
    game.settle();
    std::size_t wounds = 0;
    const why::Casebook& book = game.state.chronicle.book();
    for (const NoteId id : game.state.chronicle.occurrences()) {
        const Cause answer = why::story_of(game.state.facts(), id);
        for (const Cause& part : answer.parts) {
            REQUIRE(part.note <= id);
        }
        if (const auto* wound = book[id].as<event::Wounded>()) {
            ++wounds;
            check_tells(answer, {"1  Tagged", "against " + why::label_of(game.state.content(), wound->who),
                                 to_string(wound->wound.hull) + " to the hull"});
            const Note& first = book[book.ancestry(id).front()];
            // The first wave has taken aim before the record begins.
            CHECK((first.is<event::Fired>() || first.is<Input>() || first.is<SearchTrace>() ||
                   first.is<MindTrace>() || first.is<HookTrace>()));
        }
    }
    CHECK(wounds > 3);
}

TEST_CASE("the chronicle runs on across a resumed save, and begins afresh with each arena") {
    Session before = test::new_run(5);
    test::play(before, "set hero Health.hull 19");
    test::play(before, "wait 2");
    Debugged game(Session::continuing(before.recording(), before.sources(), before.simulation()));
    game.play("wait");
    REQUIRE(game.session.playhead().cursor.chapter == 1);
    const auto count = [&](std::string_view type) {
        return std::ranges::count(game.state.chronicle.book().notes(), type, why::type_of);
    };
    const auto edits = [&] { return count("edit"); };
    CHECK(edits() == 1);
    CHECK(count("action") == 3);

    test::cheat_to_next_arena(game.session);
    REQUIRE(game.session.world().resource<Run>().arena == 2);
    game.settle();
    CHECK(edits() == 0);

    game.session.seek({Tick{13}});
    game.settle();
    CHECK(edits() == 1);
}

TEST_CASE("the timeline has edits among its events, and a filter") {
    Debugged game(yard);
    game.play("zap bolt 5,1");
    game.play("set hero Health.hull 3");
    game.play("move s");
    const auto filtered = [&](const std::string& words) {
        PastList list;
        list.filter = words;
        list.only_selected = static_cast<bool>(game.state.selected());
        return game.read({"Events", Dock::bottom,
                          [&](DebugState& state) { list.draw(state, state.chronicle.occurrences()); }});
    };
    const std::string all = filtered("").c_str();
    REQUIRE(all.find("took") != std::string::npos);
    CHECK(all.find("move s") < all.find("Health.hull 3"));
    CHECK(all.find("Health.hull 3") < all.find("took"));
    CHECK(filtered("EDIT") == Contains("Health.hull 3"));
    CHECK(filtered("EDIT") != Contains("took"));
    CHECK(filtered("dummy damage") == Contains("took"));
    CHECK(filtered("dummy -damage") != Contains("took"));

    game.state.subject().select(game.first("dummy"));
    CHECK(filtered("") == Contains("took"));
    CHECK(filtered("") != Contains("move s"));
}

} // namespace
} // namespace carom::debug
