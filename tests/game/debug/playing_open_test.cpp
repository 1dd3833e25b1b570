#include "game/debug/debugger.hpp"
#include "game/debug/overlays/sketch.hpp"
#include "game/levels/progress.hpp"
#include "tests/game/debug/debugged.hpp"
#include "tests/game/view/situations.hpp"

namespace carom::debug {
namespace {

using doctest::Contains;

// The whole game, with the panels open.
struct OpenRoom : test::Room {
    OpenRoom() : Room({.width = 1280, .height = 720}), debugger(player.window(), {.open = true}) {
        player.shell().debug = &debugger;
        frames();
    }
    OpenRoom(const OpenRoom&) = delete;
    OpenRoom& operator=(const OpenRoom&) = delete;
    ~OpenRoom() { player.shell().debug = nullptr; }

    void frames() {
        for (int frame = 0; frame < 3; ++frame) {
            player.app().update(0.02F);
            player.app().draw();
        }
    }

    void click(platform::Vec2 pixel) {
        player.point(pixel);
        frames();
        player.mouse(SDL_MOUSEBUTTONDOWN, pixel);
        frames();
        player.mouse(SDL_MOUSEBUTTONUP, pixel);
        frames();
    }

    Debugger debugger;
};

TEST_CASE("with the panels open, a click inspects with empty hands and summons with a spirit in hand") {
    OpenRoom room;
    const Tile beside = room.player.hero() + Offset{1, 0};
    room.click(room.player.pixel_of(beside));
    CHECK(room.inputs() == 0);

    const std::vector<view::Slot> slots = room.player.fight().slots();
    room.player.fight().take(*std::ranges::find(slots, view::SlotKind::summon, &view::Slot::kind));
    room.click(room.player.pixel_of(beside));
    REQUIRE(room.inputs() == 1);
    CHECK(room.player.session().recording().chapters().back().inputs[0].input.starts_with("summon"));
}

TEST_CASE("Escape closes an open list, and opens the game's menu only when there is none") {
    OpenRoom room;
    const auto has_list = [] { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); };
    // A window with no display has no pointer for ImGui to follow, so the Panels menu is opened from within.
#if IMGUI_VERSION_NUM >= 18970
    ImGui::ActivateItemByID(ImHashStr("Panels", 0, ImHashStr("##menubar", 0, ImHashStr("##MainMenuBar"))));
#else
    ImGui::ActivateItem(ImHashStr("Panels", 0, ImHashStr("##menubar", 0, ImHashStr("##MainMenuBar"))));
#endif
    room.frames();
    REQUIRE(has_list());
    room.player.key(SDL_SCANCODE_ESCAPE);
    room.frames();
    CHECK(!has_list());
    CHECK(room.player.shell().screens.size() == 1);
    room.player.key(SDL_SCANCODE_ESCAPE);
    CHECK(room.player.shell().screens.size() == 2);
}

TEST_CASE("the docks regain their depths when a shrunken window is restored") {
    OpenRoom room;
    const platform::Rect before = room.debugger.arena_area().value();
    room.player.window().resize(400, 300);
    room.frames();
    REQUIRE(room.debugger.arena_area()->right() > before.right() - 880);
    room.player.window().resize(1280, 720);
    room.frames();
    CHECK(room.debugger.arena_area()->corner() == before.corner());
    CHECK(room.debugger.arena_area()->size() == before.size());
}

TEST_CASE("the docks leave the game half of a window of 1600 by 900") {
    OpenRoom room;
    room.player.window().resize(1600, 900);
    room.frames();
    const platform::Rect left = room.debugger.arena_area().value();
    CHECK(left.width * left.height >= 1600 * 900 / 2);
}

TEST_CASE("overlay labels keep off the forecast's plates and off each other") {
    view::Camera camera;
    camera.set_map(20, 13);
    camera.set_viewport({0, 0, 640, 420});
    const test::PanelReader reader;
    test::PanelReader::read("Arena", [&] {
        std::vector<platform::Rect> taken{camera.area_of({6, 4})};
        const Sketch sketch(camera, taken);
        for (const int x : {5, 6, 7}) {
            for (const Sketch::Edge edge : {Sketch::Edge::top, Sketch::Edge::bottom}) {
                const std::optional<platform::Rect> area = sketch.label({x, 5}, edge, "engaging", ink::plain);
                REQUIRE(area);
                CHECK(std::ranges::none_of(
                    taken, [&](const platform::Rect& other) { return other.overlaps(*area); }));
                taken.push_back(*area);
            }
        }
    });
}

} // namespace
} // namespace carom::debug
