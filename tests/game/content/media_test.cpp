#include "game/content/media.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

Sources with_mod(const std::string& toml) {
    return with_text(test::base_sources(), "mod.toml", toml);
}

// A sprite whose rows start on the third line. All but the first are transparent.
std::string rat_sprite_text(const std::string& first_row, int rows = sprite_size,
                            const std::string& line_end = "\n") {
    std::string text = "[sprite.creature_rat]" + line_end + "frames = ['''" + line_end + first_row + line_end;
    for (int row = 1; row < rows; ++row) {
        text += std::string(sprite_size, '.') + line_end;
    }
    return text + "''']" + line_end;
}

Sources with_png(const std::string& bytes) {
    Sources sources = with_mod("[sprite.creature_rat]\npng = 'rat.png'");
    sources.layers.back().files.push_back({"rat.png", bytes});
    return sources;
}

std::string png_header(char width, char height) {
    return std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0", 19) + width + std::string(3, '\0') + height;
}

void check_media_refused(const Sources& sources, const char* message) {
    CHECK_THROWS_WITH_AS(load_media(sources), doctest::Contains(message), data::BadInput);
}

TEST_CASE("every shipped sound is audible and leaves headroom, and the music is quiet") {
    const Media loaded = load_media(test::base_sources());
    const auto peak_of = [](const media::Sound& sound) {
        const auto [lowest, highest] = std::ranges::minmax(media::synthesise(sound));
        return std::max(-lowest, highest);
    };
    REQUIRE(loaded.music.size() == 4);
    for (const auto& [name, sound] : loaded.sounds) {
        INFO(name);
        const float peak = peak_of(sound);
        CHECK(peak > 0.04F);
        CHECK(peak < 0.85F);
    }
    for (const auto& [name, loop] : loaded.music) {
        INFO(name);
        const float peak = peak_of(loop);
        CHECK(peak > 0.08F);
        CHECK(peak < 0.4F);
    }
}

TEST_CASE("a mod replaces a sprite and adds a colour, however its file was saved") {
    const std::string palette = "[palette]\n'é' = '#10203080'\n";
    const Media clean = load_media(with_mod(rat_sprite_text("é...............") + palette));
    const std::vector<media::Image>& frames = clean.sprites.at("creature_rat").frames;
    REQUIRE(frames.size() == 1);
    CHECK(frames[0].at(0, 0) == media::Colour{0x10, 0x20, 0x30, 0x80});
    CHECK(frames[0].at(1, 0) == media::transparent);

    const Media untidy = load_media(
        with_mod("\xef\xbb\xbf" + rat_sprite_text("é...............", sprite_size, "  \r\n    ") + palette));
    CHECK(untidy.sprites.at("creature_rat").frames == frames);
}

TEST_CASE("a PNG replaces a text sprite if it has a sprite's size") {
    const Media loaded = load_media(with_png(png_header(32, 16)));
    CHECK(loaded.sprites.at("creature_rat").frames.empty());
    CHECK(loaded.sprites.at("creature_rat").png == png_header(32, 16));
    check_media_refused(with_png(png_header(20, 16)), "mod.toml:2: 'rat.png' is 20 x 16 pixels");
    check_media_refused(with_png("GIF89a"), "mod.toml:2: 'rat.png' is not a PNG file");
}

TEST_CASE("a fault in a sprite or a sound is reported at its line") {
    check_media_refused(with_mod(rat_sprite_text("?...............")),
                        "mod.toml:3: '?' is not in the palette");
    check_media_refused(with_mod(rat_sprite_text("................", 15)), "this is 16 x 15");
    check_media_refused(with_mod("[sprite.new]\nframes = []"),
                        "mod.toml:2: a sprite has 1 or 2 frames, not 0");
    check_media_refused(with_mod("[sprite.creature_rat]\nframe = 1"), "did you mean 'frames'");
    check_media_refused(with_mod("[palette]\nz = 'red'"), "mod.toml:2: 'red' is not a colour");
    check_media_refused(with_mod("[palette]\nzz = '#ffffff'"), "must be one character");
    check_media_refused(with_mod("[sound.hit]\nvoices = [{ notes = 'a4 h2' }]"),
                        "mod.toml:2: 'h2' is not a note");
    check_media_refused(with_mod("[sound.hit]\nvoices = [{ notes = 'a4', wave = 'sinus' }]"), "'sinus'");
    check_media_refused(with_mod("[sound.new]\nstep = 4\nvoices = [{ notes = 'a4 - -' }]"),
                        "longer than 8 seconds");
}

} // namespace
} // namespace carom
