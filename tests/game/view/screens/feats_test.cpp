#include "engine/data/files.hpp"
#include "game/bots/bot.hpp"
#include "game/levels/progress.hpp"
#include "game/view/narration/wording.hpp"
#include "tests/game/view/proofread.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/paths.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

std::string kit_in_play(Player& player) {
    return player.session().content().run->kits[run_of(player).kit].id;
}

void summon_a_spirit(Player& player) {
    const std::unique_ptr<Bot> bot = make_bot("planner");
    const int orbs = view::free_orbs(player.session().world());
    while (view::free_orbs(player.session().world()) == orbs) {
        REQUIRE(player.fight().submit(bot->decide(player.session().simulation())));
        player.fight().clock().hurry();
    }
}

TEST_CASE("a feat is announced, kept and unlocks its kit, unless the run is marked") {
    for (const bool marked : {false, true}) {
        const ScratchFolder data;
        const ScratchFolder mod;
        mod.write(
            "feats.toml",
            "[feat.company]\ntask = 'Summon a spirit.'\nat_least = { summons = 1 }\nunlocks = 'duelist'\n");
        {
            Player player({.launch = {.seed = 1},
                           .data_directory = data.path(),
                           .mods = {mod.path()},
                           .width = 1280,
                           .height = 720});
            if (marked) {
                cheat(player, "set world Levels.opened 0");
            }
            summon_a_spirit(player);
            CHECK(player.sees("Feat earned: Company. The Duelist kit is yours.") == !marked);
            proofread(player, marked ? "no-feat" : "feat-earned");
        }
        Player later({.data_directory = data.path(), .mods = {mod.path()}});
        CHECK(later.shell().profile.feats.contains("company") == !marked);
        later.choose("New run");
        later.choose("Duelist");
        CHECK((later.shell().profile.kit == "duelist") == !marked);
    }
}

TEST_CASE("a locked kit says what unlocks it and is not played, until a setting opens everything") {
    for (const bool unlocked : {false, true}) {
        Player player({});
        player.shell().profile.kit = "astronomer";
        if (unlocked) {
            player.choose("Settings");
            player.choose("Unlock every kit");
            player.key(SDL_SCANCODE_ESCAPE);
        }
        player.choose("New run");
        player.choose("Astronomer");
        CHECK(player.sees("Locked until the feat Three cushions") == !unlocked);
        player.choose("Begin");
        CHECK(kit_in_play(player) == (unlocked ? "astronomer" : "marshal"));
    }
}

TEST_CASE("a profile of 1.0.0 gains feats and loses nothing, and two windows keep each other's") {
    const std::string old = data::read_file(source_dir() + "/tests/fixtures/format_1.profile.toml");
    const ScratchFolder data;
    data.write("profile.toml", old);
    view::Notices notices;
    const view::UserFiles files(data.path(), false, notices);
    view::Profile first = files.load_profile();
    view::Profile second = first;
    REQUIRE_FALSE(first.runs.empty());
    first.feats = {"alloy"};
    second.feats = {"of_a_mod_since_removed"};
    files.save(first);
    files.save(second);
    view::Profile expected = view::parse_profile("old", old);
    expected.feats = {"alloy", "of_a_mod_since_removed"};
    CHECK(files.load_profile() == expected);
}

TEST_CASE("every feat and every kit fits its screen") {
    for (const int text_scale : {100, view::Settings::largest_text}) {
        Player player({.width = 1280, .height = 720});
        player.use(view::Device::mouse);
        player.shell().settings.text_scale = text_scale;
        player.shell().profile.feats = {"three_cushions", "regicide"};
        proofread(player, "title");
        player.choose("Feats");
        CHECK(player.sees("2 of "));
        proofread(player, "feats");
        player.key(SDL_SCANCODE_ESCAPE);
        player.choose("New run");
        for (const KitDef& kit : player.shell().content().run->kits) {
            player.choose(view::titled(kit.name));
            proofread(player, "kit-" + kit.id);
        }
    }
}

TEST_CASE("a run can be begun with any kit, and unranked in any arena with its boss") {
    Player player({.launch = {.kit = "duelist"}});
    CHECK(kit_in_play(player) == "duelist");
    CHECK_FALSE(player.session().marked());
    const Content& content = player.shell().content();
    for (const ArenaDef& arena : content.run->arenas) {
        CAPTURE(arena.id);
        view::open_first_screen(player.shell(), {.seed = 1, .arena = arena.id});
        const ecs::World& world = player.session().world();
        CHECK(player.session().marked());
        CHECK(run_of(player).route.arena == content.run->arenas.id_of(arena));
        CHECK(run_of(player).route.act == arena.act);
        CreatureId boss;
        world.each<const Creature>(
            [&](Entity, const Creature& one) { boss = content[one.kind].boss ? one.kind : boss; });
        CHECK(boss == arena.boss);
    }
    CHECK_THROWS_WITH(view::open_first_screen(player.shell(), {.kit = "saper"}), doctest::Contains("sapper"));
    CHECK_THROWS_AS(view::open_first_screen(player.shell(), {.arena = "nowhere"}), data::BadInput);
}

} // namespace
} // namespace carom::test
