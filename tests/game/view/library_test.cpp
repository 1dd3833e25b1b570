#include "game/model/run_content.hpp"
#include "game/view/library.hpp"
#include "tests/game/view/player.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("each broken mod in the data directory is left out with its cause, and the good ones load") {
    const ScratchFolder data;
    data.write("mods/a_typo/mod.toml", "[creature.orc]\nhul = 1");
    data.write("mods/b_good/mod.toml", "[creature.orc]\nhull = 2");
    data.write("mods/c_picture/mod.toml", "[sprite.x]\npng = 'x.png'");
    data.write("mods/c_picture/x.png", std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10", 24));
    data.write("mods/d.zip", "PK");
    const view::Library library = view::Library::load(source_folders({}, data.path()));
    CHECK(mod_names(library.sources) == Names{"b_good"});
    REQUIRE(library.left_out.size() == 3);
    for (const view::LeftOutMod& mod : library.left_out) {
        CHECK(mod.cause.starts_with(mod.folder));
    }
    CHECK_THROWS_AS(view::Library::load(source_folders({data / "mods/a_typo"})), data::BadInput);
}

TEST_CASE("a mod that breaks another's file is the one that is left out") {
    const ScratchFolder data;
    // The base game's first act is left with no foe for its first arena.
    const Content& base = *base_content();
    const ActDef& act = base.run->acts.entries.front();
    std::string late_foes;
    for (const Recruit& foe : act.foes) {
        late_foes += "act." + act.id + ".foes." + base[foe.creature].id + ".from = 2\n";
    }
    data.write("mods/b_override/mod.toml", late_foes);
    data.write("mods/c_good/mod.toml", "[creature.orc]\nhull = 2");
    const view::Library library = view::Library::load(source_folders({}, data.path()));
    CHECK(mod_names(library.sources) == Names{"c_good"});
    CHECK_FALSE(library.left_out.back().cause.starts_with(data.path()));
}

TEST_CASE("a broken mod is named on the screen until it is mended, and is then kept through a slip") {
    const ScratchFolder data;
    Player player({.data_directory = data.path()});
    data.write("mods/sour/mod.toml", "[creature.orc]\nhul = 1");
    player.idle(1);
    CHECK(player.sees("The mod 'sour' has been left out"));
    data.write("mods/sour/mod.toml", "[creature.orc]\nhull = 1");
    player.idle(1);
    CHECK(player.shell().notices.warnings().empty());
    data.write("mods/sour/mod.toml", "[creature.orc]\nhull = ");
    player.idle(1);
    CHECK(player.sees("keeps the content"));
    CHECK(mod_names(player.shell().library.sources) == Names{"sour"});
}

TEST_CASE("text that the font cannot draw is named with its line") {
    const ScratchFolder mod;
    mod.write("mod.toml",
              "# \u9F8D\n[creature.orc]\nname = '\u00E9\u0416'\n[creature.rat]\nname = 'rat \U0001F400'");
    Player player({.mods = {mod.path()}});
    REQUIRE(player.shell().notices.warnings().size() == 1);
    CHECK(player.shell().notices.warnings().front() ==
          mod / "mod.toml:5: the font cannot draw the character U+1F400, so it shows as a box");
}

} // namespace
} // namespace carom::test
