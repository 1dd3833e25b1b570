#include "game/english/describe.hpp"
#include "game/english/wording.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

std::string joined(const Description& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += (text.empty() ? "" : " ") + line;
    }
    return text;
}

template <class Definition, class... Tier>
void check_descriptions(const Content& content, const Table<Definition>& table, Tier... tier) {
    for (const Definition& entry : table) {
        const std::string text = joined(describe(content, table.id_of(entry), tier...));
        INFO(entry.id, ": ", text);
        CHECK((text.ends_with('.') && text.find_first_of("{}[]_") == std::string::npos &&
               text.find("  ") == std::string::npos));
    }
}

TEST_CASE("a pool hurts whoever stands in it, and not itself") {
    const Content& content = *test::base_content();
    CHECK(describe(content, content.pools.find("acid")).front().find("itself") == std::string::npos);
}

TEST_CASE("every shipped entry has a description in whole sentences") {
    const Content& content = *test::base_content();
    check_descriptions(content, content.runes, 1);
    check_descriptions(content, content.runes, 3);
    check_descriptions(content, content.abilities, 1);
    check_descriptions(content, content.statuses, 1);
    check_descriptions(content, content.items);
    check_descriptions(content, content.traps);
    check_descriptions(content, content.pools);
    check_descriptions(content, content.creatures);
}

TEST_CASE("each tier of a shipped rune reads differently from the one before") {
    const Content& content = *test::base_content();
    for (const RuneDef& rune : content.runes) {
        const RuneId id = content.runes.id_of(rune);
        for (int tier = 2; tier <= rune.max_tier; ++tier) {
            CHECK(joined(describe(content, id, tier)) != joined(describe(content, id, tier - 1)));
        }
    }
}

TEST_CASE("a description follows its data, and its tier") {
    const auto content = test::content_with(R"(
        [rune.sample]
        on_hit_wall.limit = { per_tier = 1 }
        on_hit_wall.effects = [{ do = "reflect" }, { do = "increased", amount = { base = -0.1, per_tier = 0.1 } }]
        on_hit.when = { bounces = 1, other_hull_below = 0.5 }
        on_hit.effects = [{ do = "status", status = "poison" }]
    )");
    const RuneId rune = content->runes.find("sample");
    CHECK(describe(*content, rune, 1).at(0) == "On meeting a wall: rebounds (once).");
    CHECK(joined(describe(*content, rune, 3)) ==
          "On meeting a wall: rebounds and gains 20% increased damage (up to 3 times). "
          "On a hit, if the shot has bounced at least once and the victim's hull is under 50%: "
          "applies Poison (8 poison a turn) to the victim for 5 turns.");
}

TEST_CASE("a weapon's description has the damage of its tier") {
    const Content& content = *test::base_content();
    const WeaponId bow = content.weapons.find("siege_bolt");
    REQUIRE(content[bow].damage.at(0).amount == Fixed(6));
    CHECK(describe(content, bow).at(0).starts_with("Shoots 6 physical"));
    // (6 + 6) x 1.05, rounded as the wound is.
    CHECK(describe(content, bow, 6).at(0).starts_with("Shoots 13 physical"));
}

TEST_CASE("rounding a sentence changes its fractions and nothing else") {
    CHECK(english::in_whole_numbers("Deals 7.5, then 8.08 and 9.99. Range 10. 3 charges.") ==
          "Deals 8, then 8 and 10. Range 10. 3 charges.");
}

TEST_CASE("a damage number is explained from its modifiers to the hull") {
    const Scenario scenario = test::scenario_from(R"(
        map = "d"
        [content.ability.frailty]
        on_struck.effects = [{ do = "more", amount = 0.5 }]
        [legend]
        d = { creature = "dummy", hooks = ["frailty"], resist = { fire = 0.5 }, hull = 10, shield = 5, armor_flat = 3 }
    )");
    Simulation simulation = scenario.start;
    simulation.set_explaining(true);
    test::play(simulation, "hit d fire=40", scenario.cast);
    REQUIRE(simulation.events().front().breakdown != nullptr);
    const Description lines = explain(simulation.content(), *simulation.events().front().breakdown);
    CHECK(lines.at(0).starts_with("40 fire from "));
    CHECK(Description(lines.begin() + 1, lines.end()) ==
          Description{"50% more from frailty", "60 fire becomes 30: 50% resistance", "30 in all",
                      "5 absorbed by the shield", "3 stopped by armour", "10 to the hull", "12 overkill"});
}

} // namespace
} // namespace carom
