// Keeps docs/modding.md and docs/scenarios.md true: their examples work, and their tables miss nothing.
#include "engine/data/files.hpp"
#include "game/content/content_names.hpp"
#include "game/content/load_content.hpp"
#include "game/hooks/hook_table.hpp"
#include "game/scenario/scenario_run.hpp"
#include "game/scenario/solver.hpp"
#include "tests/paths.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace carom {
namespace {

std::string page(const std::string& name) {
    return data::read_file(test::source_dir() + "/docs/" + name + ".md");
}

std::vector<std::string> examples_in(const std::string& text) {
    const std::string opening = "```toml\n";
    std::vector<std::string> examples;
    for (std::size_t start = text.find(opening); start != std::string::npos;
         start = text.find(opening, start)) {
        start += opening.size();
        examples.push_back(text.substr(start, text.find("```", start) - start));
    }
    return examples;
}

bool is_a_puzzle(const std::string& example) {
    return example.find("\nsolution = ") != std::string::npos;
}

std::string code(std::string_view name) {
    return "`" + std::string(name) + "`";
}

std::string missing_from(const std::string& text, const std::vector<std::string>& wanted) {
    std::string missing;
    for (const std::string& piece : wanted) {
        missing += text.find(piece) == std::string::npos ? piece + "\n" : "";
    }
    return missing;
}

TEST_CASE("the modding page's first example is a rat that spills acid when struck, in under 30 lines") {
    const std::string mod = examples_in(page("modding")).at(0);
    CHECK(std::count(mod.begin(), mod.end(), '\n') < 30);
    const Sources sources = with_text(test::base_sources(), "sour.toml", mod);
    const Scenario scenario = parse_scenario("struck.toml", R"(map = '.r.'
        legend.r = { creature = "sour_rat" }
        inputs = ["hit r physical=1"]
        expect.events.pool = 3)",
                                             sources, load_content(sources));
    CHECK(run_scenario(scenario).failures() == "");
}

TEST_CASE("every example on the modding and scenario pages works") {
    std::vector<std::string> mods = examples_in(page("modding"));
    std::erase_if(mods, is_a_puzzle);
    REQUIRE(mods.size() >= 3);
    for (const std::string& mod : mods) {
        CHECK_NOTHROW(test::content_with(mod));
    }
    CHECK(run_scenario(test::scenario_from(examples_in(page("scenarios")).at(0))).failures() == "");
}

TEST_CASE("the modding page's puzzle is solved by its solution, and its par is the shortest") {
    const std::vector<std::string> examples = examples_in(page("modding"));
    const auto example = std::ranges::find_if(examples, is_a_puzzle);
    REQUIRE(example != examples.end());
    const Scenario puzzle = test::scenario_from(*example);
    REQUIRE(run_scenario(puzzle).failures() == "");
    CHECK(solve_puzzle(puzzle).shortest.turns == puzzle.par);
}

TEST_CASE("the modding page has a row for every effect, condition, targeter and hook point") {
    std::vector<std::string> rows = manual_tables(standard_hooks());
    for (const std::string_view name : reflect::enum_names<HookPoint>()) {
        std::string domains;
        for (const std::string domain :
             {"weapon", "rune", "ability", "status", "pool", "trap", "item", "law"}) {
            if (hook_points_of(domain).has(*reflect::enum_named<HookPoint>(name))) {
                domains += (domains.empty() ? "" : ", ") + domain;
            }
        }
        rows.push_back("| " + code(name) + " | " + domains + " |");
    }
    CHECK(missing_from(page("modding"), rows) == "");
}

TEST_CASE("the manual names every key that content may have") {
    const data::Document document = parse_sources(test::base_sources());
    const std::shared_ptr<const Content> content = load_content(document);
    const ContentNames names(*content);
    const std::string text = page("modding");
    std::vector<std::string> keys;
    for (const std::string& key : document.known_keys()) {
        const bool is_id = names.index_of("act", key) || names.index_of("difficulty", key);
        const bool is_shown = text.find(code("[" + key + "]")) != std::string::npos ||
                              text.find("{ " + key + " = ") != std::string::npos;
        if (!is_id && !is_shown) {
            keys.push_back(code(key));
        }
    }
    REQUIRE(keys.size() > 100);
    CHECK(missing_from(text, keys) == "");
}

TEST_CASE("the scenario page gives the form of every input, and every type of event") {
    std::vector<std::string> wanted;
    for (const std::string& form : input_forms()) {
        wanted.push_back(code(form));
    }
    [&wanted]<class... Kinds>(std::type_identity<std::variant<Kinds...>>) {
        (wanted.push_back(code(Kinds::type)), ...);
    }(std::type_identity<Happening>{});
    CHECK(missing_from(page("scenarios"), wanted) == "");
}

} // namespace
} // namespace carom
