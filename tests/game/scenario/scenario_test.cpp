#include "game/scenario/scenario_run.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <set>

namespace carom {
namespace {

using doctest::Contains;
using schedule::Outcome;

constexpr const char* pair_of_dummies = R"(
    map = '@.d.D'
    legend."@" = { creature = "hero", items = ["dagger", "slow"] }
    legend.d = { creature = "dummy" }
    legend.D = { creature = "dummy" }
)";

ScenarioReport run(const std::string& toml) {
    return run_scenario(test::scenario_from(toml));
}

std::string errors_in(const std::string& toml) {
    try {
        test::scenario_from(toml);
    } catch (const data::BadInput& error) {
        return error.what();
    }
    return "";
}

TEST_CASE("every shipped scenario passes") {
    const std::vector<std::string> files = scenario_files(test::source_dir() + "/assets/scenarios");
    REQUIRE(files.size() >= 8);
    for (const std::string& file : files) {
        CAPTURE(file);
        CHECK_NOTHROW([&] {
            const Scenario scenario = load_scenario(file, test::base_sources(), test::base_content());
            CHECK(scenario.warnings.empty());
            CHECK(run_scenario(scenario).failures() == "");
        }());
    }
}

TEST_CASE("every input prints as words that read back as the same input") {
    const Scenario scenario = test::scenario_from(pair_of_dummies);
    std::set<std::string> verbs;
    for (const std::string words :
         {"wait",
          "move nw",
          "zap slow 2,0",
          "throw dagger -1,7",
          "summon knight 1,0 w",
          "recall 1,0",
          "hit d physical=1.5 fire=2 by=@",
          "afflict 99v3 poison 2",
          "place 1,0 creature=rat trap=mine pool=acid",
          "shoot 1,0 4,0 damage=0.25 speed=1000 range=3 faction=horde runes=bounce:3,pierce",
          "set D Health.hull 7.5",
          "set world Purse.amounts[1] 4",
          "set d Health.hull \"Two Words\"",
          "give item bolt",
          "give relic war_horn",
          "give spirit knight",
          "give rune pierce archer 2",
          "jump boss warlord",
          "jump arena cistern",
          "refresh d",
          "add d Shield",
          "remove d Mind",
          "destroy d",
          "open_crate",
          "take_rune 2 archer",
          "take_rune 0 pane:2 frost",
          "take_piece",
          "fuse 1",
          "summon archer:2 1,0 w",
          "adjust place 1,0 ne pane:3",
          "skip_crate",
          "take_route 0",
          "buy 1",
          "adjust place 1,0 ne",
          "spark e",
          "call_wave",
          "hint",
          "proceed"}) {
        const Content& content = scenario.start.content();
        CHECK(to_words(parse_input(words, content, scenario.cast).input, content, scenario.cast) == words);
        verbs.insert(words.substr(0, words.find(' ')));
    }
    CHECK(verbs.size() == input_forms().size());
}

TEST_CASE("letter case and spacing never change what words mean") {
    const ActorNames cast{{"o", {1, 1}}, {"=", {2, 1}}};
    const auto tidied = [&](std::string_view words) {
        return to_words(parse_input(words, *test::base_content(), cast).input, *test::base_content(), cast);
    };
    CHECK(tidied("  ZAP\tSlow  5 , 1 \r") == "zap slow 5,1");
    CHECK(tidied("move\u00A0n") == "move n");
    CHECK(tidied("Hit O Physical = 5.0 BY = =") == "hit o physical=5 by==");
    CHECK(tidied("SHOOT 1, 1 2 ,2 Runes = Pierce , BOUNCE") ==
          "shoot 1,1 2,2 damage=10 speed=8 range=24 runes=pierce,bounce");
    CHECK(tidied("SET 1V1 health.HULL = 3") == "set o Health.hull 3");
}

TEST_CASE("words that are wrong or past a limit are refused with the cause") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"", "the input is missing"},
        {"wiat", "did you mean 'wait'?"},
        {"wait 10001", "from 0 to 10000"},
        {"wait 1.5", "whole number"},
        {"move n n", "'n' is left over"},
        {"zap slow 5 1", "the form is: zap WAND X,Y"},
        {"zap slwo 5,1", "did you mean 'slow'?"},
        {"hit 1v1", "the damage kind is missing"},
        {"hit 1v1 fire=nan", "must be a number"},
        {"hit 99999999999v1 fire=1", "99999999999"},
        {"shoot 1,1 2,2 speed=1 speed=2", "given twice"},
        {"shoot 1,1 2,2 speed=0", "from 0.01"}};
    for (const auto& wrong : cases) {
        CHECK_THROWS_WITH_AS(parse_input(wrong.first, *test::base_content()), Contains(wrong.second),
                             data::BadInput);
    }
}

TEST_CASE("a false expectation gives the wanted and the actual value") {
    const ScenarioReport report = run(std::string(pair_of_dummies) + R"(inputs = ["hit d physical=3"]
        expect.actors.d = { hull = 90, shield = 0, statuses = ["slow"] }
        expect.events.damage = 2)");
    CHECK(report.outcome() == Outcome::failed_expectation);
    CHECK(report.failures() == "inline.toml:7: actors.d.hull: wanted 90, actual 97\n"
                               "inline.toml:7: actors.d.statuses: wanted [slow], actual []\n"
                               "inline.toml:8: events.damage: wanted 2, actual 1");
}

TEST_CASE("a refused input fails a scenario with its reason, unless that was expected") {
    const std::string blocked = std::string(pair_of_dummies) + "inputs = ['move n']\n";
    CHECK(run(blocked).outcome() == Outcome::other_failure);
    CHECK(run(blocked).failures().c_str() == Contains("inline.toml:6: 'move n' was refused: "));
    CHECK(run(blocked + "expect.refused = ''").passed());
    CHECK(run(std::string(pair_of_dummies) + "inputs = ['move e']\nexpect.refused = ''").outcome() ==
          Outcome::failed_expectation);
}

TEST_CASE("time passes with no hero, and after the hero has died") {
    CHECK(run(R"(map = 'd'
        legend.d = { creature = "dummy" }
        inputs = ["afflict d poison", "wait 8"]
        expect = { tick = 96, actors.d.hull = 75 })")
              .failures() == "");
    CHECK(run(R"(map = '.@d'
        legend."@" = { creature = "hero", hull = 1 }
        legend.d = { creature = "dummy" }
        inputs = ["afflict @ poison", "afflict d poison", "move w", "wait 7"]
        [expect]
        tick = 96
        actors.d.hull = 75
        actors."@" = { alive = false, hull = 0, at = [0, 0], creature = "hero", statuses = [] })")
              .failures() == "");
}

TEST_CASE("a key on several tiles places one creature on each, numbered in reading order") {
    const std::string row = "map = 'dd.d'\nlegend.d = { creature = 'dummy' }\n";
    CHECK(run(row + "inputs = ['hit d3 fire=1']\nexpect.actors.d3 = { at = [3, 0], hull = 99 }").failures() ==
          "");
    CHECK(errors_in(row + "inputs = ['hit d fire=1']").c_str() == Contains("say d1, d2"));
}

TEST_CASE("a scenario may bring content of its own") {
    const Scenario scenario = test::scenario_from(R"(map = 'n'
        legend.n = { creature = "newt", statuses = ["slow"] }
        content.creature.newt = { side = "vermin", hull = 3 }
        expect.actors.n = { hull = 3, statuses = ["slow"] })");
    CHECK(run_scenario(scenario).failures() == "");
    CHECK(mod_names(scenario.sources).empty());
    CHECK(errors_in("map = '.'\n[content.creature.orc]\nhul = 1") ==
          "inline.toml:3: unknown key 'hul'; did you mean 'hull'?");
}

TEST_CASE("a scenario saved on Windows, indented and loosely typed plays as a clean one does") {
    const ScenarioReport clean =
        run("map = '''\n#.\\#\n#@o#\n'''\ninputs = ['zap slow 2,1']\n[legend]\n"
            "'@' = { creature = 'hero', items = ['slow'] }\no = { creature = 'orc', hull = 5.0 }");
    const ScenarioReport typed =
        run("\xEF\xBB\xBFmap = '''\r\n\r\n   #.\\#  \r\n   #@é#\r\n   '''\r\ninputs = [' Zap  SLOW 2, "
            "1']\r\n\r\n[legend]\r\n"
            "'@' = { creature = 'Hero', items = ['slow'] }\r\n'é' = { creature = 'orc', hull = 5 }\r\n");
    REQUIRE(clean.actors.at(1).statuses == std::vector<std::string>{"slow"});
    CHECK(typed.simulation.hash() == clean.simulation.hash());
}

TEST_CASE("every error in a scenario is listed in one go") {
    CHECK(errors_in(R"(map = '''
        @?o
        '''
        inputs = ["zap slow 1,0", "hti o fire=1"]
        legend."@" = { creature = "hero" }
        legend.o = { creature = "ocr", armour_flat = 1 }
        expect.actors.x.alive = true
        expect.events.kills = 1)") ==
          "inline.toml:2: '?' is on the map but is neither ground (.#~/\\) nor a key of the legend\n"
          "inline.toml:4: in 'hti o fire=1': unknown input 'hti'; did you mean 'hit'?\n"
          "inline.toml:6: unknown creature 'ocr'; did you mean 'orc'?\n"
          "inline.toml:6: unknown key 'armour_flat'; did you mean 'armor_flat'?\n"
          "inline.toml:7: unknown actor 'x'; expected one of: @, o\n"
          "inline.toml:8: unknown key 'kills'; did you mean 'kill'?");
    CHECK(errors_in("map = '@@'\nlegend.'@'.creature = 'hero'") ==
          "inline.toml:2: the map may hold only one hero");
    CHECK(errors_in("map = '" + std::string(513, '.') + "'").c_str() == Contains("at most 512 wide"));
}

} // namespace
} // namespace carom
