#include "game/content/cards.hpp"
#include "game/content/load_content.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace carom {
namespace {

std::string sentence_of(const std::string& mod, std::string_view creature) {
    const auto content = test::content_with(mod);
    return (*content)[content->creatures.find(creature)].sentence.at(1);
}

std::vector<std::string> without_a_card(const Sources& sources) {
    const data::Document document = parse_sources(sources);
    return without_card(document.root(), *load_content(document), sources);
}

TEST_CASE("every entry that a run can show has a sentence and a scenario") {
    CHECK(without_a_card(test::base_sources()).empty());
}

TEST_CASE("a card's figures follow the entry's data") {
    CHECK(sentence_of("", "skeleton") == "It never flees, and strikes for 6.");
    CHECK(sentence_of("weapon.cleaver.damage.physical = 11", "skeleton") ==
          "It never flees, and strikes for 11.");
    const Content& content = *test::base_content();
    CHECK(content[content.runes.find("edge")].sentence.at(2).starts_with("The shot deals 4 more"));
}

TEST_CASE("a card that a mod may have made false gives way to the generated text") {
    CHECK(sentence_of("creature.skeleton.personality = 'balanced'", "skeleton").empty());
    CHECK(sentence_of("[creature.heir]\nextends = 'skeleton'", "heir").empty());
    CHECK_FALSE(sentence_of("creature.skeleton = { hull = 40, name = 'bones' }", "skeleton").empty());
}

TEST_CASE("a mod's entry can have a card, and is listed until it has both parts") {
    const test::ScratchFolder mod;
    const auto listed = [&] { return without_a_card(read_sources(source_folders({mod / "newts"}))); };
    mod.write("newts/newt.toml",
              "[creature.newt]\nextends = 'rat'\nhull = 7\ncard = 'It has {hull} hull.'\n");
    CHECK(listed() == std::vector<std::string>{"creature_newt"});
    mod.write("newts/scenarios/cards/creature_newt.toml", "map = ['###', '#.#', '###']\n");
    CHECK(listed().empty());
    CHECK(sentence_of("[creature.newt]\nextends = 'rat'\nhull = 7\ncard = 'It has {hull} hull.'", "newt") ==
          "It has 7 hull.");
}

TEST_CASE("a card's scenario is found wherever the mod's other scenarios would be") {
    const test::ScratchFolder mod;
    mod.write("newts/inner/newt.toml", "[creature.newt]\nextends = 'rat'\n");
    mod.write("newts/inner/Scenarios/cards/creature_newt.toml", "map = ['###', '#.#', '###']\n");
    CHECK(card_scenarios(read_sources(source_folders({mod / "newts"}))).contains("creature_newt"));
}

TEST_CASE("a mod's card that names no figure is an error") {
    for (const std::string path : {"hul", "flavour", "weapon", "reward", "", "hull.more"}) {
        INFO(path);
        CHECK_THROWS_WITH(test::content_with("creature.orc.card = 'It has {" + path + "}.'"),
                          doctest::Contains("names no figure"));
    }
}

} // namespace
} // namespace carom
