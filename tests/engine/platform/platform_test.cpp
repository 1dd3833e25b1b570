#include "engine/data/files.hpp"
#include "engine/platform/atlas.hpp"
#include "engine/platform/audio.hpp"
#include "engine/platform/frame_pacer.hpp"
#include "engine/platform/png.hpp"
#include "engine/platform/typesetter.hpp"
#include "engine/platform/window.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/system.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

#include <numbers>

namespace carom::platform {
namespace {

constexpr Colour red = media::rgb(0xff0000);

struct BlankCanvas {
    Window window{{.width = 200, .height = 100, .displayless = true}};
    Canvas canvas{window};

    BlankCanvas() { canvas.clear(media::black); }

    // In pixels, counting partly covered ones in part.
    [[nodiscard]] double red_area() const {
        double area = 0;
        const media::Image picture = window.capture();
        for (const Colour pixel : picture.pixels()) {
            area += pixel.red / 255.0;
        }
        return area;
    }
};

std::string font(const std::string& weight) {
    return (data::installed_assets().parent_path() / "fonts" / ("Lato-" + weight + ".ttf")).string();
}

SoundLibrary one_beep() {
    return {{"beep", {.voices = {{.tune = {.notes = {{}}, .steps = 1}}}}}};
}

TEST_CASE_FIXTURE(BlankCanvas, "shapes cover the area that geometry says they should") {
    double wanted = 0;
    SUBCASE("a disc") {
        canvas.disc({50, 50}, 30, red);
        wanted = std::numbers::pi * 900;
    }
    SUBCASE("a ring") {
        canvas.ring({50.3F, 50}, 30, 4, red);
        wanted = std::numbers::pi * (900 - 676);
    }
    SUBCASE("a thin slanted line") {
        canvas.line({10, 10}, {130, 60}, 1.5F, red);
        wanted = 130 * 1.5;
    }
    SUBCASE("a concave polygon") {
        canvas.polygon(std::array<Vec2, 4>{{{10, 10}, {90, 50}, {10, 90}, {50, 50}}}, red);
        wanted = 1600;
    }
    SUBCASE("a disc that is three quarters off the canvas") {
        canvas.disc({0, 100}, 40, red);
        wanted = std::numbers::pi * 400;
    }
    SUBCASE("the border of a rounded panel") {
        canvas.outline_rounded({10, 10, 100, 60}, 10, 2, red);
        wanted = (2 * 2 * (80 + 40)) + (std::numbers::pi * (100 - 64));
    }
    CHECK(red_area() == doctest::Approx(wanted).epsilon(0.03));
}

TEST_CASE_FIXTURE(BlankCanvas,
                  "clips nest, end with their scope, and hide everything when they do not meet") {
    {
        const Clip outer(canvas, {0, 0, 20, 20});
        {
            const Clip apart(canvas, {50, 50, 20, 20});
            canvas.fill(canvas.bounds(), red);
            CHECK(red_area() == 0);
        }
        const Clip inner(canvas, {10, 10, 50, 50});
        canvas.disc({0, 0}, 500, red);
        CHECK(red_area() == 100);
    }
    canvas.fill(canvas.bounds(), red);
    CHECK(red_area() == 200 * 100);
}

TEST_CASE_FIXTURE(BlankCanvas, "an atlas finds each image by name and draws it at a whole-number scale") {
    AtlasBuilder builder;
    for (int index = 0; index < 100; ++index) {
        builder.add(std::to_string(index), media::Image(16, 16, index == 77 ? red : media::rgb(0x00ff00)));
    }
    const Atlas atlas(canvas, builder);
    CHECK_FALSE(atlas.find("100"));
    atlas.draw(canvas, atlas.find("77").value(), {4, 4, 48, 48});
    CHECK(red_area() == 48 * 48);
}

TEST_CASE_FIXTURE(BlankCanvas, "an atlas taller than any texture goes on to further pages") {
    AtlasBuilder builder;
    for (int index = 0; index < 20; ++index) {
        builder.add(media::Image(600, 900, media::rgb(0x00ff00)));
    }
    const Region last = builder.add(media::Image(600, 900, red));
    CHECK(last.part.bottom() <= 2048);
    const Atlas atlas(canvas, builder);
    atlas.draw(canvas, last, {4, 4, 48, 48});
    CHECK(red_area() == 48 * 48);
}

TEST_CASE("a PNG that finds the disk full is a failure, whether it is small or large" *
          doctest::skip(!test::has_full_device)) {
    const auto noise = [](int x, int y) {
        return media::rgb(static_cast<std::uint32_t>(x * x * y * y) * 2654435761U);
    };
    for (const int side : {2, 200}) {
        CHECK_THROWS_WITH_AS(save_png(media::Image::painted(side, side, noise), "/dev/full"),
                             doctest::Contains("No space left"), Error);
    }
}

TEST_CASE("a PNG comes back as it was saved, and anything else is refused") {
    const test::ScratchFolder folder;
    const std::string path = folder / "écran.png";
    media::Image image(3, 2, red.faded(0.5F));
    image.set(2, 1, media::white);
    save_png(image, path);
    const std::string bytes = data::read_file(path);
    CHECK(decode_png(bytes) == image);
    CHECK_THROWS_AS((void)decode_png(bytes.substr(0, 40)), Error);
    CHECK_THROWS_AS(save_png(image, path + "/inside.png"), Error);
}

TEST_CASE_FIXTURE(BlankCanvas, "wrapped text fits its width and loses nothing") {
    Typesetter type(canvas, font("Regular"), font("Bold"));
    const TextStyle style{.size = 18, .colour = red};
    const std::string text = "Send it back, naïve summoner.\n\nÉééééééééééééééééééé %s {}";
    for (const float limit : {20.0F, 75.0F, 180.0F}) {
        std::string joined;
        for (const std::string& line : type.wrap(text, limit, style)) {
            CHECK(type.width(line, style) <= limit);
            joined += line;
        }
        std::erase(joined, ' ');
        CHECK(joined == "Senditback,naïvesummoner.Éééééééééééééééééééé%s{}");
    }
    CHECK(type.wrap("one two\n\nthree", 500, style) == std::vector<std::string>{"one two", "", "three"});
    CHECK(type.width(type.shorten(text, 90, style), style) <= 90);
    type.draw("Carom", {10, 10}, style);
    CHECK(red_area() > 50);
}

TEST_CASE_FIXTURE(BlankCanvas, "a missing font is named") {
    CHECK_THROWS_WITH_AS(Typesetter(canvas, font("Regular"), font("Absent")),
                         doctest::Contains("Lato-Absent.ttf"), Error);
}

TEST_CASE("with no audio device the game runs silently") {
    for (const bool device : {true, false}) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, device ? "dummy" : "no such driver", SDL_HINT_OVERRIDE);
        Audio audio(Audio::Output::device);
        audio.load(one_beep(), one_beep());
        audio.play_music("beep");
        audio.set_volumes(0.5F, 0.5F);
        CHECK(audio.audible() == device);
        CHECK(audio.play("beep", {.semitones = 3}) == device);
        CHECK_FALSE(audio.play("unknown"));
        audio.load(one_beep(), one_beep());
    }
}

TEST_CASE("frames are capped without vsync, and a still or hidden window waits for input") {
    using Duration = FramePacer::Duration;
    const FramePacer::Rest moving = FramePacer::rest_after(Duration(0.002F), Activity::moving);
    CHECK(moving.sleep.count() == doctest::Approx(0.014));
    CHECK(moving.patience == Duration::zero());
    CHECK(FramePacer::rest_after(Duration(0.05F), Activity::moving).sleep == Duration::zero());

    const FramePacer::Rest still = FramePacer::rest_after(Duration(0.002F), Activity::still);
    CHECK(still.sleep == moving.sleep);
    CHECK(still.patience > Duration(0.1F));
    CHECK(FramePacer::rest_after({}, Activity::hidden).patience > still.patience);
}

} // namespace
} // namespace carom::platform
