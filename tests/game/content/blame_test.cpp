// Whose file is named when a mod and what lies under it are at fault only together.
#include "game/content/limits.hpp"
#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace carom::blame_test {
namespace {

// `line` once for each number, which stands for its `{}`.
std::string numbered(std::string_view line, std::size_t count, std::size_t from = 0) {
    std::string text;
    for (std::size_t number = from; number < from + count; ++number) {
        text += fmt::format(fmt::runtime(line), number);
    }
    return text;
}

data::Problems problems_with(const std::vector<std::string>& mods) {
    Sources sources = test::base_sources();
    for (std::size_t index = 0; index < mods.size(); ++index) {
        sources = with_text(sources, fmt::format("{}.toml", index), mods[index]);
    }
    try {
        load_content(sources);
        load_media(sources);
    } catch (const data::BadInput& error) {
        return error.problems();
    }
    return {};
}

struct Overflow {
    std::string under;
    std::string mod;
    std::string cause;
    std::string over = "[creature.lantern]";
};

TEST_CASE("a mod that takes what lies under it past a limit is the only one named") {
    const std::string kinds = numbered("[damage_kind.k{}]\n", 12);
    const std::string beast = "[creature.beast]\nside = 'hero'\nhull = 1\n";
    const std::string beep = "[sound.beep]\nstep = 1\nvoices = [{ notes = 'a4 - - -' }]\n";
    const std::vector<Overflow> cases{
        {"",
         numbered("[creature.c{}]\nextends = 'lantern'\n",
                  limits::entries - test::base_content()->creatures.size() + 1),
         "at most 2048 entries of the kind 'creature'"},
        {"", numbered("[wand.w{}]\n", limits::entries - test::base_content()->items.size() + 1),
         "at most 2048 entries of the kind 'item'"},
        {kinds + beast + numbered("resist.k{} = 1\n", 8), "[creature.beast]\nresist.k8 = 1", "the limit is 8",
         "[creature.beast]\nresist.k9 = 1"},
        {numbered("[ability.a{}]\n", 9) + beast +
             "abilities = []\n[creature.cub]\nextends = 'beast'\nabilities = ['+', 'a8']",
         "[creature.beast]\nabilities = ['+', " + numbered("'a{}', ", 8) + "]", "the limit is 8"},
        {"[pool.mire]\nturns = { base = 1 }", "[pool.mire]\nturns.base = -5", "at tier 1"},
        {beep, "[sound.beep]\nstep = 4", "lasts longer than 8 seconds", "[sound.beep]\necho = 0.1"},
        {beep, "[sound.beep]\nvoices = ['+', " + numbered("{{ notes = 'a{}' }}, ", 8) + "]",
         "more than 8 voices"},
        {"[spirit.twin]\nside = 'hero'\nhull = 1", "[creature.twin]\nhull = 1", "already a creature"}};
    for (const Overflow& overflow : cases) {
        CAPTURE(overflow.cause);
        REQUIRE(problems_with({overflow.under}).text() == "");
        const data::Problems problems = problems_with({overflow.under, overflow.mod, overflow.over});
        CHECK(problems.text().c_str() == doctest::Contains(overflow.cause.c_str()));
        for (const data::Problem& problem : problems.list()) {
            CHECK(problem.origin.file == "1.toml");
        }
    }
}

TEST_CASE("a file that is not UTF-8 is told to be saved as UTF-8, and the names in it are not missed") {
    const std::string text = "[ability.spit]\nname = 'caf\xE9'\n";
    std::string little;
    std::string big;
    for (const char letter : std::string("[ability.spit]\n")) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    for (const auto& [bytes, line] : {std::pair{text, 2},
                                      {"[ability.spit]\n\n# \x93so\x94", 3},
                                      {"[ability.spit] # \xC3", 1},
                                      {"\xFF\xFE" + little, 1},
                                      {"\xFE\xFF" + big, 1},
                                      {little, 1},
                                      {big, 1}}) {
        CHECK(problems_with({bytes, "[creature.lantern]\nabilities = ['spit']"}).text() ==
              fmt::format("0.toml:{}: this file is not UTF-8 text; save it as UTF-8", line));
    }
    CHECK(problems_with({"\xEF\xBB\xBF[ability.spit]\nname = 'caf\u00E9 \U0001F400'"}).text() == "");
}

} // namespace
} // namespace carom::blame_test
