#include "game/content/load_content.hpp"
#include "game/model/run_content.hpp"
#include "game/workshop/mod_file.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

using doctest::Contains;

const Media& stock_media() {
    static const Media media = load_media(test::base_sources());
    return media;
}

SpriteFrames one_dot() {
    SpriteFrames frames{media::Image(sprite_size, sprite_size)};
    frames[0].set(2, 1, stock_media().palette.at("r"));
    return frames;
}

TEST_CASE("a file that is there is replaced only knowingly, and every version that was not ours is kept") {
    const test::ScratchFolder mod;
    ModWriter writer;
    const auto file = [&](const char* text) { return ModFile{mod.path(), "a.toml", text}; };
    mod.write("a.toml", "theirs");
    CHECK(!writer.would_replace(file("theirs")));
    CHECK(writer.would_replace(file("first")));
    CHECK(writer.write(file("first")) == mod / "a.toml.old");
    CHECK(!writer.would_replace(file("second")));
    CHECK(!writer.write(file("second")));

    mod.write("a.toml", "edited by hand");
    CHECK(writer.would_replace(file("third")));
    writer.write(file("third"));
    CHECK(data::read_file(mod / "a.toml") == "third");
    CHECK(data::read_file(mod / "a.toml.old") == "theirs");
    CHECK(data::read_file(mod / "a.toml.old2") == "edited by hand");
}

TEST_CASE("a name cannot lead out of the mods, and a loaded mod is saved into where it lies") {
    const test::ScratchFolder folder;
    folder.write("My Mod/a.toml", "");
    const Sources sources = read_sources(source_folders({folder / "My Mod"}));
    CHECK(folder_of_mod(sources, "My Mod", "mods") == folder / "My Mod");
    CHECK(std::filesystem::path(folder_of_mod(sources, "base", "mods")) == "mods/base");
    for (const char* name : {"", "..", "../x", "Other Mod"}) {
        CHECK_THROWS_WITH(folder_of_mod(sources, name, "mods"), Contains("must be made of"));
        CHECK_THROWS_WITH(sprite_file(sources, stock_media().palette, "mod", name, one_dot()),
                          Contains("must be made of"));
    }
}

TEST_CASE("an arena can be saved over itself, but cannot take another's id or break its mod") {
    const test::ScratchFolder mod;
    RoomDraft draft = blank_room(*test::base_content());
    ModWriter().write(arena_file(test::base_sources(), *test::base_content(), mod.path(), draft, {"den"}));
    const Sources sources = read_sources(source_folders({mod.path()}));
    const std::shared_ptr<const Content> content = load_content(sources);
    REQUIRE(content->run->arenas.find("den"));
    CHECK(arena_file(sources, *content, mod.path(), draft, {"den"}).path == "arenas/den.toml");
    CHECK_THROWS_WITH(arena_file(sources, *content, mod.path(), draft, {"cistern"}),
                      Contains("cellars.toml"));
    CHECK_THROWS_WITH(arena_file(sources, *content, "another", draft, {"den"}), Contains("Choose another"));
    draft.at({13, 5}) = {};
    CHECK_THROWS_WITH(arena_file(sources, *content, mod.path(), draft, {"den"}),
                      Contains("at least one gate"));
}

TEST_CASE("every sprite of the game is the same after it is written and read again") {
    std::string copies;
    for (const auto& [id, sprite] : stock_media().sprites) {
        copies += sprite_text("copy_" + id, sprite.frames, stock_media().palette);
    }
    const Media both = load_media(with_text(test::base_sources(), "copies.toml", copies));
    REQUIRE(stock_media().sprites.size() > 100);
    for (const auto& [id, sprite] : stock_media().sprites) {
        CHECK_MESSAGE(both.sprites.at("copy_" + id).frames == sprite.frames, id);
    }
}

TEST_CASE("a sprite that a mod has already is changed in its own file, and the rest of that stays") {
    const test::ScratchFolder mod;
    const Palette& palette = stock_media().palette;
    const SpriteFrames& rat = stock_media().sprites.at("creature_rat").frames;
    const auto text = [&](const SpriteFrames& newt) {
        std::string table = sprite_text("newt", newt, palette);
        table.insert(table.find('\n') + 1, "# Its frames face east.\n");
        return "# Pictures.\n" + table + "\n# The elder.\n" + sprite_text("newt_elder", rat, palette);
    };
    mod.write("art.toml", text({rat[0], rat[0]}));
    const Sources sources = read_sources(source_folders({mod.path()}));
    const ModFile file = sprite_file(sources, palette, mod.path(), "newt", one_dot());
    CHECK(file.path == "art.toml");
    CHECK(file.text == text(one_dot()));
    CHECK(sprite_file(sources, palette, mod.path(), "eft", one_dot()).path == "sprites/eft.toml");
}

TEST_CASE("a sprite is changed where it is, beside its palette, however it is written") {
    const test::ScratchFolder mod;
    const auto text = [](const std::string& second_row) {
        std::string rows = "  \"§...............\", # a dot of our own red\r\n  \"" + second_row + "\",\r\n";
        for (int row = 2; row < sprite_size; ++row) {
            rows += "  '................',\r\n";
        }
        return "palette.'§' = '#123456'\r\nsprite.newt = { frames = [[\r\n" + rows + "]] }\r\n";
    };
    mod.write("art.toml", text("................"));
    const Sources sources = read_sources(source_folders({mod.path()}));
    const Media media = load_media(sources);
    SpriteFrames frames = one_dot();
    frames[0].set(0, 0, media.palette.at("§"));
    CHECK(sprite_file(sources, media.palette, mod.path(), "newt", frames).text == text("..r............."));
}

TEST_CASE("a fill stops at a diagonal line, and a foreign colour becomes the nearest of the palette") {
    media::Image image =
        media::Image::painted(4, 4, [](int x, int y) { return x == y ? media::white : media::transparent; });
    flood_fill(image, {3, 0}, media::rgb(0xd42c3b));
    CHECK(image.at(1, 0) == media::rgb(0xd42c3b));
    CHECK(image.at(0, 1) == media::transparent);
    image.set(0, 3, media::white.faded(0));
    const media::Image snapped = in_palette(image, stock_media().palette);
    CHECK(snapped.at(1, 0) == stock_media().palette.at("r"));
    CHECK(snapped.at(0, 3) == media::transparent);
}

} // namespace
} // namespace carom
