// Extending entries, removing from lists, and finding content that no run can reach.
#include "game/content/load_content.hpp"
#include "game/content/reach.hpp"
#include "game/model/run_content.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

std::string unreachable_with(const std::string& mod) {
    const Sources sources = with_text(test::base_sources(), "extra.toml", mod);
    std::string causes;
    for (const data::Problem& warning : unreachable_content(parse_sources(sources), *load_content(sources))) {
        causes += warning.cause.substr(0, warning.cause.find(':')) + "\n";
    }
    return causes;
}

TEST_CASE("an entry takes the keys and the picture of its line, in any order, but not the name") {
    const auto content = test::content_with(R"(
        creature.grandchild = { extends = "child", abilities = ["+", "thorns"], resist = { fire = 0.5 } }
        creature.child = { extends = "acid_rat", hull = 7 })");
    const CreatureDef& kind = (*content)[content->creatures.find("grandchild")];
    CHECK(kind.hull == Fixed(7));
    CHECK(kind.name == "grandchild");
    CHECK(kind.sprite == "creature_acid_rat");
    CHECK(kind.abilities.size() == 2);
    CHECK(kind.resist.size() == 2);
}

TEST_CASE("two mods may take the same item out of a list") {
    Sources sources = test::base_sources();
    for (const std::string name : {"one.toml", "two.toml"}) {
        sources = with_text(sources, name, "run.runes = ['-', 'Twin']");
    }
    const auto content = load_content(sources);
    CHECK(content->run->figures.runes.size() == test::base_content()->run->figures.runes.size() - 1);
    CHECK(std::ranges::count(content->run->figures.runes, content->runes.find("twin")) == 0);
}

TEST_CASE("a mistake in extending, removing or delaying is named") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"creature.a.extends = 'orx'", "did you mean 'orc'"},
        {"creature.a.extends = 'b'\ncreature.b.extends = 'a'", "'a' extends itself"},
        {"run.runes = ['-', 'twim']", "'twim' is not in the list"},
        {"creature.orc.runes = ['-', 'twin']", "there is no earlier 'runes'"},
        {"rune.a.on_hit = { after = 1, effects = [{ do = 'more', amount = 1 }] }", "cannot come 'after'"},
        {"fusion.a = { of = ['twin', 'twin'], makes = 'pierce' }", "two different runes"}};
    for (const auto& [mod, cause] : cases) {
        const std::string& text = mod;
        const std::string& wanted = cause;
        CHECK_THROWS_WITH(test::content_with(text), doctest::Contains(wanted.c_str()));
    }
}

TEST_CASE("what no run can reach is found, through whatever uses it") {
    REQUIRE(unreachable_with("") == "");
    const std::string newt =
        "creature.newt = { extends = 'rat', weapon = 'lick' }\nweapon.lick.extends = 'bite'\n";
    CHECK(unreachable_with(newt) ==
          "no run can reach the creature 'newt'\nno run can reach the weapon 'lick'\n");
    CHECK(unreachable_with(newt + "act.cellars.foes.newt = { threat = 1 }") == "");
    CHECK(unreachable_with(newt + "act.cellars.foes.newt = { threat = 1, from = 9 }") != "");
    CHECK(unreachable_with("creature.newt = { extends = 'rat', unused = true }") == "");
}

} // namespace
} // namespace carom
