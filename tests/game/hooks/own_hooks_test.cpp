// The hooks that docs/combat.md walks through, registered by this test alone and used from TOML.
#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/english/describe.hpp"
#include "game/scenario/scenario_run.hpp"
#include "tests/game/hooks/examples/diagonal.hpp"
#include "tests/game/hooks/examples/execute.hpp"
#include "tests/game/hooks/examples/farthest.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

constexpr std::string_view sting = R"([weapon.sting]
targeter = { do = "farthest", beyond = 2 }
on_hit.when = { diagonal = true }
on_hit.effects = [{ do = "execute", kind = "holy", share = 0.5 }]
)";

HookTable with_examples() {
    HookTable hooks = standard_hooks();
    add_effects<example::Execute>(hooks);
    add_conditions<example::Diagonal>(hooks);
    add_targeters<example::Farthest>(hooks);
    return hooks;
}

Sources sources_with(std::string_view mod) {
    const Sources plain_sting = with_text(test::base_sources(), "plain.toml",
                                          "weapon.sting = { damage.holy = 10, warm_up = 2, runes = [] }");
    return with_text(plain_sting, "own.toml", std::string(mod));
}

std::string failures_of(const std::string& map, int hull_left) {
    const Sources sources = sources_with(sting);
    const std::string text = "map = " + map + R"(
        legend.W = { creature = "wisp" }
        legend.n = { creature = "dummy", hull = 5 }
        legend.f = { creature = "dummy", hull = 60, max_hull = 100 }
        inputs = ["wait"]
        expect.actors.n.hull = 5
        expect.actors.f.hull = )" +
                             std::to_string(hull_left);
    return run_scenario(parse_scenario("own.toml", text, sources, load_content(sources, with_examples())))
        .failures();
}

TEST_CASE("a test's own effect, condition and targeter work from TOML") {
    // The sting deals 10, and on a diagonal half of the 40 hull that is missing as well.
    CHECK(failures_of("['Wn..', '....', '....', '...f']", 30) == "");
    CHECK(failures_of("['W...f', 'n....']", 50) == "");
}

TEST_CASE("a test's own hooks are described, and are unknown to the standard table") {
    const auto content = load_content(sources_with(sting), with_examples());
    const Description lines = describe(*content, content->weapons.find("sting"));
    CHECK(lines.front().find("the farthest foe beyond 2 tiles") != std::string::npos);
    CHECK(lines.back() == "On a hit, if it flies diagonally: adds 50% of the hull that the victim has lost.");
    CHECK_THROWS_WITH(load_content(sources_with(sting)), doctest::Contains("'execute'"));
}

TEST_CASE("a hook's limits come from its fields, and its hook points from its parameters") {
    const auto load = [](std::string_view mod) { load_content(sources_with(mod), with_examples()); };
    CHECK_THROWS_WITH(load("[trap.x]\non_trigger.effects = [{ do = 'execute', kind = 'fire', share = 1 }]"),
                      doctest::Contains("it works in: on_hit, on_struck, on_kill, on_dealt, on_hurt"));
    CHECK_THROWS_WITH(load("[rune.x]\non_hit.effects = [{ do = 'execute', kind = 'fire', share = 11 }]"),
                      doctest::Contains("from 0 to 10"));
    CHECK_THROWS_WITH(load("[rune.x]\non_hit.effects = [{ do = 'execute', share = 1 }]"),
                      doctest::Contains("needs 'kind'"));
    CHECK_THROWS_WITH(load("[weapon.sting]\ntargeter = 'farthest'"), doctest::Contains("needs 'beyond'"));
}

TEST_CASE("the combat page shows these hooks as they are compiled") {
    const std::string page = data::read_file(test::source_dir() + "/docs/combat.md");
    for (const std::string name : {"execute", "diagonal", "farthest"}) {
        const std::string file =
            data::read_file(test::source_dir() + "/tests/game/hooks/examples/" + name + ".hpp");
        const std::size_t start = file.find("struct ");
        CHECK_MESSAGE(
            page.find(file.substr(start, file.rfind("\n} // namespace") - start)) != std::string::npos, name);
    }
    CHECK(page.find(sting) != std::string::npos);
}

} // namespace
} // namespace carom
