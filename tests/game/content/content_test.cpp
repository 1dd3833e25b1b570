#include "game/content/load_content.hpp"
#include "game/content/media.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/system.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using doctest::Contains;

const CreatureDef& creature(const Content& content, std::string_view id) {
    REQUIRE(content.creatures.find(id));
    return content[content.creatures.find(id)];
}

std::string mod_errors(std::string_view toml) {
    try {
        test::content_with(toml);
    } catch (const data::BadInput& error) {
        return error.what();
    }
    return "";
}

std::shared_ptr<const Content> load_mods(const std::vector<std::string>& mods,
                                         const std::string& data_directory = {}) {
    return load_content(read_sources(source_folders(mods, data_directory)));
}

TEST_CASE("a mod adds entries and overrides single keys, and leaves the rest alone") {
    const auto content = test::content_with(R"(
        [creature.orc]
        hull = 77.5
        [creature.bog_rat]
        name = "%s {} ## déjà"
        side = "vermin"
        hull = 5
        runes = ["bounce", { id = "pierce", tier = 2 }])");
    const CreatureDef& base_orc = creature(*test::base_content(), "orc");
    REQUIRE(base_orc.hull != Fixed::ratio(155, 2));
    CHECK(creature(*content, "orc").hull == Fixed::ratio(155, 2));
    CHECK(creature(*content, "orc").weapon == base_orc.weapon);

    const CreatureDef& added = creature(*content, "bog_rat");
    CHECK(added.name == "%s {} ## déjà");
    CHECK(added.sprite == "creature_bog_rat");
    CHECK((*content)[added.origin].id == "creature:bog_rat");
    REQUIRE(added.runes.size() == 2);
    CHECK((*content)[added.runes[0].id].id == "pierce");
    CHECK(added.runes[0].tier == 2);
}

TEST_CASE("every error in a mod is listed in one go, with the nearest valid name") {
    CHECK(mod_errors(R"([creature.newt]
        side = "vermim"
        hul = 5
        abilities = ["thorn"]
        sprite = "creature_ratt"
        [ability.spit]
        on_struk.effects = []
        on_hurt.when = { direkt = true }
        on_hurt.effects = [{ do = "heel", amount = 1 }, { do = "pool", pool = "acdi" }, { do = "pool" }]
        [creture.eft])") == "extra.toml:1: 'newt' needs 'hull'\n"
                            "extra.toml:2: unknown side 'vermim'; did you mean 'vermin'?\n"
                            "extra.toml:3: unknown key 'hul'; did you mean 'hull'?\n"
                            "extra.toml:4: unknown ability 'thorn'; did you mean 'thorns'?\n"
                            "extra.toml:5: unknown sprite 'creature_ratt'; did you mean 'creature_rat'?\n"
                            "extra.toml:7: unknown key 'on_struk'; did you mean 'on_struck'?\n"
                            "extra.toml:8: unknown condition 'direkt'; did you mean 'direct'?\n"
                            "extra.toml:9: unknown effect 'heel'; did you mean 'heal'?\n"
                            "extra.toml:9: unknown pool 'acdi'; did you mean 'acid'?\n"
                            "extra.toml:9: 'effects' needs 'pool'\n"
                            "extra.toml:10: unknown key 'creture'; did you mean 'creature'?");
}

TEST_CASE("content that could never work, or is past a limit, is refused with the cause") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"[trap.x]\non_hurt.effects = []", "on_hurt never reaches this trap"},
        {"[trap.x]\non_trigger.effects = [{ do = 'pierce' }]", "'pierce' does nothing in on_trigger"},
        {"[trap.x]\non_trigger.effects = [{ do = 'detonate', radius = 33 }]", "from 0 to 32"},
        {"[creature.orc]\nhull = 1e30", "'hull' must be a number from 0.0001 to 1000000"},
        {"[creature.orc]\nrole = 'hero'", "can only be 'foe'"},
        {"[creature.orc]\nabilities = ['thorns', 'thorns']", "listed twice"},
        {"[creature.archer]\nhull = 1", "already a creature called 'archer'"},
        {"[creature.'Big Rat']", "cannot be an id"},
        {"[weapon.blaster]\nangles = [10]", "multiple of 15"},
        {"[side.horde]\nallies = ['hero']", "already the enemy of"},
        {"[trap.x]\non_trigger.effects = [{ do = 'heal' }]", "needs an 'amount', a 'share' or both"},
        {"creature = 5", "must be a table"}};
    for (const auto& [toml, cause] : cases) {
        CHECK(mod_errors(toml).c_str() == Contains(cause));
    }
}

TEST_CASE("too many entries of one kind are one error, at the first that does not fit") {
    std::string sides;
    for (std::size_t count = test::base_content()->sides.size(); count < 1000; ++count) {
        sides += "[side.s" + std::to_string(count) + "]\n";
    }
    const std::size_t line = 65 - test::base_content()->sides.size();
    CHECK(mod_errors(sides) ==
          "extra.toml:" + std::to_string(line) + ": there may be at most 64 entries of the kind 'side'");
}

TEST_CASE("a syntax error hides neither the errors of other files nor itself among false ones") {
    Sources sources = with_text(test::base_sources(), "a.toml", "[ability.spit]\nname = 'open");
    sources = with_text(sources, "b.toml", "[creature.orc]\nabilities = ['spit', 'thorn']");
    try {
        load_content(sources);
        FAIL("the content was accepted");
    } catch (const data::BadInput& error) {
        REQUIRE(error.problems().list().size() == 2);
        CHECK(error.problems().list()[0].origin == data::Origin{"a.toml", 2});
        CHECK(error.problems().list()[1].cause == "unknown ability 'thorn'; did you mean 'thorns'?");
    }
}

TEST_CASE("mods load from the data directory by name, then from the command line in order") {
    const test::ScratchFolder folder;
    folder.write("data/mods/b/mod.toml", "[creature.orc]\nhull = 2\nshield = 2");
    folder.write("data/mods/a/deep/mod.TOML", "[creature.orc]\nhull = 1\nshield = 1\narmor_flat = 1");
    folder.write("été/mod.toml", "\xEF\xBB\xBF[creature.orc]\r\nhull = 3\r\n");
    folder.write("été/scenarios/not_content.toml", "map = '@'");
    const Sources sources = read_sources(source_folders({folder / "été/"}, folder / "data"));
    CHECK(mod_names(sources) == std::vector<std::string>{"a", "b", "été"});
    const auto content = load_content(sources);
    CHECK(creature(*content, "orc").hull == Fixed(3));
    CHECK(creature(*content, "orc").shield == Fixed(2));
    CHECK(creature(*content, "orc").armor_flat == Fixed(1));
}

TEST_CASE("a mod cannot reach a file outside its folder") {
    const test::ScratchFolder folder;
    folder.write("outside/picture.png", "picture");
    folder.write("mod/mod.toml", "[sprite.x]\npng = '../outside/picture.png'");
    CHECK_THROWS_WITH(load_media(read_sources(source_folders({folder / "mod"}))),
                      Contains("inside the mod's folder"));
}

TEST_CASE("a mod's links cannot lead outside its folder, or round in a circle" *
          doctest::skip(!test::has_links)) {
    const test::ScratchFolder folder;
    folder.write("outside/more.toml", "[creature.orc]\nhull = 1");
    folder.write("mod/mod.toml", "");
    for (const char* target : {"outside/more.toml", "outside"}) {
        std::filesystem::create_symlink(folder / target, folder / "mod/link.toml");
        CHECK_THROWS_WITH(load_mods({folder / "mod"}), Contains("link that leads outside"));
        std::filesystem::remove(folder / "mod/link.toml");
    }
    std::filesystem::create_symlink(folder / "mod", folder / "mod/loop");
    CHECK_THROWS_WITH(load_mods({folder / "mod"}), Contains("folders deep"));
}

TEST_CASE("a mod that is missing, empty or a lone file is named") {
    const test::ScratchFolder folder;
    folder.write("empty/notes.txt", "");
    folder.write("mods/stray.toml", "");
    CHECK_THROWS_WITH(load_mods({folder / "none"}), Contains("no such mod folder"));
    CHECK_THROWS_WITH(load_mods({folder / "empty"}), Contains("holds no .toml file"));
    CHECK_THROWS_WITH(load_mods({}, folder.path()), Contains("put it in a folder of its own"));
}

TEST_CASE("a mod is read as a zip unpacks it, and the clutter beside it is passed over") {
    const test::ScratchFolder folder;
    folder.write("mods/bog/bog/mod.toml", "[creature.orc]\nhull = 2");
    folder.write("mods/bog/bog/Scenarios/test.toml", "map = '@'");
    folder.write("mods/bog/__MACOSX/bog/mod.toml", "not TOML");
    folder.write("mods/__MACOSX/bog/mod.toml", "not TOML");
    folder.write("mods/bog.zip", "PK");
    folder.write("mods/New folder/.DS_Store", "");
    const Sources sources = read_sources(source_folders({}, folder.path()));
    CHECK(mod_names(sources) == std::vector<std::string>{"bog"});
    CHECK(creature(*load_content(sources), "orc").hull == Fixed(2));
    CHECK(scenario_folders(folder / "mods/bog") == std::vector{folder / "mods/bog/bog/Scenarios"});

    folder.write("mods/fen.ZIP", "PK");
    CHECK_THROWS_WITH(load_mods({}, folder.path()), Contains("fen.ZIP: is an archive"));
}

TEST_CASE("the disk stamp changes when a mod's content does, and not otherwise") {
    const test::ScratchFolder folder;
    folder.write("mod.toml", "");
    const SourceFolders folders = source_folders({folder.path()});
    const std::uint64_t first = disk_stamp(folders);
    folder.write("notes.txt", "not content");
    CHECK(disk_stamp(folders) == first);
    folder.write("mod.toml", "[signal.bell]");
    CHECK(disk_stamp(folders) != first);
}

} // namespace
} // namespace carom
