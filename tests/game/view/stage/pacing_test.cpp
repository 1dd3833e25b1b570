#include "game/model/ids.hpp"
#include "game/view/stage/camera.hpp"
#include "game/view/stage/turn_pacer.hpp"

#include <doctest/doctest.h>

namespace carom::view {
namespace {

// Runs the ticks that are due, out of those that are left.
void run_due(TurnPacer& pacer, int& ticks_left, Tempo tempo) {
    while (pacer.next_tick(ticks_left > 0, tempo)) {
        --ticks_left;
    }
}

float seconds_for_a_turn(Tempo tempo, float frame_seconds) {
    TurnPacer pacer;
    int ticks_left = one_turn.count;
    float seconds = 0;
    for (run_due(pacer, ticks_left, tempo); ticks_left > 0 || pacer.tick_fraction() < 1;
         run_due(pacer, ticks_left, tempo)) {
        pacer.advance(frame_seconds, tempo);
        seconds += frame_seconds;
    }
    return seconds;
}

TEST_CASE("a turn takes 200 ms at any frame rate, and half that with nothing in flight") {
    for (const float frame : {1.0F / 30, 1.0F / 60, 1.0F / 240}) {
        CHECK(seconds_for_a_turn(Tempo::flight, frame) > 0.199F);
        CHECK(seconds_for_a_turn(Tempo::flight, frame) < 0.201F + frame);
        CHECK(seconds_for_a_turn(Tempo::brisk, frame) < 0.101F + frame);
    }
}

TEST_CASE("waiting for the player saves up no ticks, and a hold stops them until a key hurries the turn") {
    TurnPacer pacer;
    int ticks_left = 0;
    run_due(pacer, ticks_left, Tempo::brisk);
    pacer.advance(60, Tempo::brisk);
    ticks_left = 12;
    run_due(pacer, ticks_left, Tempo::flight);
    CHECK(ticks_left == 11);

    pacer.advance(60, Tempo::held);
    run_due(pacer, ticks_left, Tempo::held);
    CHECK(ticks_left == 11);

    pacer.hurry();
    run_due(pacer, ticks_left, Tempo::held);
    CHECK(ticks_left == 0);
    CHECK(pacer.tick_fraction() == 1);

    ticks_left = 12;
    run_due(pacer, ticks_left, Tempo::flight);
    CHECK(ticks_left == 11);
}

Camera camera_on(int columns, int rows, const Rect& viewport) {
    Camera camera;
    camera.set_map(columns, rows);
    camera.set_viewport(viewport);
    return camera;
}

int pixels_that_miss_their_tile(const Camera& camera) {
    int tried = 0;
    int missed = 0;
    camera.visible().each([&](Tile tile) {
        const Rect area = camera.area_of(tile);
        for (const Vec2 pixel : {area.corner(), area.centre(), Vec2{area.right() - 1, area.bottom() - 1}}) {
            tried += static_cast<int>(camera.viewport().contains(pixel));
            missed += static_cast<int>(camera.viewport().contains(pixel) && camera.tile_at(pixel) != tile);
        }
    });
    REQUIRE(tried > 0);
    return missed;
}

TEST_CASE("tile to pixel to tile holds at any size, density, pan and zoom") {
    for (const Vec2 window : {Vec2{960, 624}, Vec2{1047, 671}, Vec2{1440, 936}, Vec2{333, 217}}) {
        for (const float density : {1.0F, 1.25F, 1.5F, 2.0F}) {
            for (const int side : {13, 512}) {
                Camera camera = camera_on(side, side, Rect::at(Vec2{7, 3} * density, window * density));
                CHECK(pixels_that_miss_their_tile(camera) == 0);
                camera.zoom(2, {100, 100});
                camera.pan({-123.5F, 77.25F});
                CHECK(pixels_that_miss_their_tile(camera) == 0);
            }
        }
    }
}

TEST_CASE("a full arena fills its viewport at three times, and nothing outside it is a tile") {
    const Camera camera = camera_on(20, 13, {0, 0, 1000, 624});
    CHECK(camera.scale() == 3);
    CHECK(camera.area_of({0, 0}) == Rect{20, 0, 48, 48});
    CHECK_FALSE(camera.tile_at({19, 10}));
    CHECK_FALSE(camera.tile_at({980, 10}));
    CHECK_FALSE(camera.tile_at({500, 624}));
}

TEST_CASE("on a large map, zoom keeps the pointed tile in place and panning stops at the edge") {
    Camera camera = camera_on(512, 512, {0, 0, 960, 624});
    const Vec2 pointer{203, 117};
    const std::optional<Tile> pointed = camera.tile_at(pointer);
    const int scale = camera.scale();
    camera.zoom(3, pointer);
    CHECK(camera.scale() == scale + 3);
    CHECK(camera.tile_at(pointer) == pointed);

    camera.pan({1e6F, 1e6F});
    CHECK(camera.visible().first == Tile{0, 0});
    camera.keep_in_view({400, 300});
    CHECK(camera.visible().contains({400, 300}));
    CHECK(camera.visible().last.x - camera.visible().first.x <= 12);
}

} // namespace
} // namespace carom::view
