#include "game/levels/progress.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/pieces.hpp"
#include "game/sim/crossings.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/storage/settings.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;
using view::UiCommand;

constexpr Tile corner{6, 4};

std::vector<std::string> words_given(Player& player) {
    std::vector<std::string> words;
    for (const RecordedInput& input : player.session().recording().chapters().back().inputs) {
        words.push_back(input.input);
    }
    return words;
}

TEST_CASE("a drag only aims, even from the hero or along the way that a pane lies") {
    Room room({}, workshop);
    room.player.drag(corner, Direction::n);
    room.player.use(Device::mouse);
    room.player.choose("Fire");
    room.player.idle(3);
    const std::size_t inputs = room.inputs();
    room.player.drag(corner, Direction::n);
    room.player.drag(room.player.hero(), Direction::e);
    room.player.idle(3);
    CHECK(room.inputs() == inputs);
    CHECK(room.player.fight().aim().held() == Intent::spark(Direction::e));
}

TEST_CASE(
    "a press on the tile beside the hero where a drag has ended aims a step, and takes no other action") {
    Room room({}, workshop);
    const Tile hero = room.player.hero();
    room.player.drag(hero + Offset{2, 0}, Direction::n);
    room.player.use(Device::mouse);
    room.player.drag(hero + Offset{2, -1}, Direction::w);
    const Tick before = room.player.session().simulation().now();
    const platform::Vec2 beside = room.player.shell().stage.camera().area_of(hero + Offset{1, -1}).centre();
    room.player.click(beside);
    CHECK(room.player.fight().aim().held() == Intent::move(Direction::ne));
    CHECK(room.player.session().simulation().now() == before);
    room.player.click(beside);
    CHECK(words_given(room.player).back() == "move ne");
}

TEST_CASE("a pane that is dragged along the spark lets it by") {
    Room room({}, workshop);
    room.player.play(Adjustment::place(corner, Direction::ne));
    room.player.play(Intent::wait());
    room.player.drag(corner, Direction::e);
    CHECK(words_given(room.player).back() == "adjust turn 6,4 e");
    CHECK(room.player.fight().aim().held() == Intent::spark(Direction::e));
}

TEST_CASE("the defeat screen lists each hit of the fatal turn") {
    // Two slingers have taken aim at the lantern, and it falls to the second.
    Player player({.launch = {.seed = 1}, .width = 1280, .height = 720});
    player.shell().settings.confirm_fatal = false;
    const Entity lantern = player.session().world().resource<Party>().lantern;
    cheat(player, "set " + std::to_string(lantern.index) + "v" + std::to_string(lantern.generation) +
                      " Health.hull 12");
    player.give(UiCommand::wait);
    player.idle(5);
    REQUIRE(player.sees("Defeat"));
    const auto is_a_hit = [](const view::Lettering& line) {
        return line.text.ends_with(": 8 to the lantern");
    };
    CHECK(std::ranges::count_if(player.app().ui().lettering(), is_a_hit) == 2);
}

TEST_CASE("a hint plans a turn without playing it, and the run counts it") {
    Player player({.launch = {.seed = 1}});
    player.play(Intent::wait());
    const Tick now = player.fight().simulation().now();
    player.give(UiCommand::menu);
    player.choose("Hint");
    CHECK(run_of(player).hints == 1);
    CHECK(player.fight().simulation().now() == now);
    CHECK(player.fight().has_plan());
    CHECK(player.fight().aim().intent(player.fight().simulation()).has_value());
}

TEST_CASE("a drag places a pane that bends the spark that way, and a click where it ended fires") {
    Room room({}, workshop);
    room.player.drag(corner, Direction::n);
    CHECK(room.player.sees("adjustment planned"));
    room.player.click(room.player.pixel_of(corner + offset_of(Direction::n)));
    room.player.idle(3);
    CHECK(words_given(room.player) == std::vector<std::string>{"adjust place 6,4 ne", "spark e"});
    const ecs::World& world = room.player.session().world();
    CHECK(world.get<Health>(view::body_at(world, {6, 1})).hull < Fixed(9000));
    const auto& log = room.player.fight().session_view().log().entries();
    REQUIRE(log.size() == 2);
    CHECK(log.front().text() == "You place a pane");
    CHECK(log.back().text().find("\u00d72") != std::string::npos);
}

TEST_CASE("with no drag a pane bends its line toward the pointer's side, whatever that hits") {
    Room room({}, workshop);
    for (const float aside : {-8.0F, 8.0F}) {
        room.player.point(room.player.pixel_of(corner) + platform::Vec2{0, aside});
        CHECK(room.player.fight().aim().adjustment() ==
              Adjustment::place(corner, aside < 0 ? Direction::ne : Direction::se));
    }
}

TEST_CASE("a pane in a foe's line of fire always bends that shot, though the spark crosses the tile too") {
    Room room({}, workshop);
    cheat(room.player, "shoot 5,1 5,5 faction=horde");
    for (const platform::Vec2 lean :
         {platform::Vec2{}, platform::Vec2{-8, 0}, platform::Vec2{8, 0}, platform::Vec2{0, 8}}) {
        // The spark comes here on a diagonal, and the shot from the north.
        room.player.point(room.player.pixel_of({5, 2}) + lean);
        const Direction setting = room.player.fight().aim().adjustment().value().facing;
        CHECK((setting == Direction::ne || setting == Direction::se));
    }
    room.player.drag({5, 2}, Direction::se);
    CHECK(words_given(room.player).back() == "adjust place 5,2 e");
}

TEST_CASE("pointing at a foe aims straight at it, or at nothing if it is in no lane") {
    Room room({}, workshop);
    room.player.point(room.player.pixel_of({6, 1}));
    CHECK(room.player.fight().aim().intent(room.player.session().simulation()) ==
          Intent::spark(Direction::ne));
    room.player.click(room.player.pixel_of({8, 5}));
    CHECK(room.player.sees("none of your lanes"));
    CHECK(words_given(room.player).empty());
}

TEST_CASE(
    "on a phone held either way, a finger places, turns, takes back and fires, with buttons of its size") {
    for (const auto& [width, height] : {std::pair(390, 844), std::pair(844, 390)}) {
        CAPTURE(width);
        Player player({.launch = {.seed = 1}, .width = width, .height = height});
        const auto press = [&](const std::string& name) {
            player.app().draw();
            const view::Ui& ui = player.app().ui();
            const auto button = std::ranges::find(ui.hotspots(), name, &view::Hotspot::name);
            REQUIRE(button != ui.hotspots().end());
            player.tap(ui.to_pixels(button->area).centre());
        };
        for (const view::Hotspot& hotspot : player.app().ui().hotspots()) {
            const platform::Rect area = player.app().ui().to_pixels(hotspot.area);
            CHECK_MESSAGE(std::min(area.width, area.height) >= 44, hotspot.name);
        }
        const view::Camera& camera = player.shell().stage.camera();
        CHECK(camera.area_of({}).width >= 32);
        CHECK((camera.visible().contains({0, 0}) && camera.visible().contains({10, 10})));
        press("Fire");
        player.idle(3);
        REQUIRE_FALSE(player.session().simulation().setting_up());

        const ecs::World& world = player.session().world();
        const Direction lane = *std::ranges::find_if(all_directions, [&](Direction way) {
            return Arena(world).is_free(player.hero() + offset_of(way)) &&
                   offset_of(way).x * offset_of(way).y == 0;
        });
        const Tile tile = player.hero() + offset_of(lane);
        player.drag(tile, quarter_turned(lane, 1), true);
        REQUIRE(player.fight().has_plan());
        const std::string placed = words_given(player).back();
        press("Turn");
        CHECK(words_given(player).back() != placed);
        press("Take back");
        CHECK_FALSE(player.fight().has_plan());

        // A tap only shows what a step would do.
        const Tile stood = player.hero();
        player.tap(player.pixel_of(tile));
        player.idle(1);
        CHECK(player.hero() == stood);
        press("Fire");
        player.idle(1);
        CHECK(words_given(player).back() == "move " + std::string(reflect::name_of(lane)));
    }
}

TEST_CASE("a second drag takes the place of the first plan") {
    Room room({}, workshop);
    room.player.drag(corner, Direction::n);
    room.player.drag({5, 4}, Direction::s);
    const auto& planned = room.player.session().world().resource<Adjustments>().planned;
    REQUIRE(planned.size() == 1);
    CHECK(planned[0] == Adjustment::place({5, 4}, Direction::se));
}

TEST_CASE("keys and pad are handed the spark after an adjustment") {
    for (const Device device : {Device::keyboard, Device::gamepad}) {
        Room room({}, workshop);
        if (device == Device::gamepad) {
            room.player.plug_in_gamepad();
        }
        room.player.use(device);
        room.player.give(UiCommand::turn);
        REQUIRE(room.player.fight().aim().holds(view::SlotKind::pane));
        room.player.play(Adjustment::place(corner, Direction::ne));
        room.player.give(UiCommand::confirm);
        CHECK(words_given(room.player) == std::vector<std::string>{"adjust place 6,4 ne", "spark e"});
    }
}

TEST_CASE("the wheel turns a planned pane through its other settings, and a right click takes it back") {
    Room room({}, workshop);
    room.player.click(room.player.pixel_of(corner));
    std::set<std::string> plans;
    for (std::size_t notch = 0; notch < pane_settings.size(); ++notch) {
        room.player.wheel(-1);
        plans.insert(words_given(room.player).back());
    }
    CHECK(plans == std::set<std::string>{"adjust place 6,4 ne", "adjust place 6,4 se", "adjust place 6,4 n",
                                         "adjust place 6,4 e"});
    room.player.click(room.player.pixel_of(corner), SDL_BUTTON_RIGHT);
    CHECK_FALSE(room.player.fight().has_plan());
    CHECK(room.player.sees("1 adjustment left"));
}

TEST_CASE("a summons is not offered the tile of a planned pane") {
    Room room({}, workshop);
    Simulation simulation = room.player.session().simulation();
    const auto offered = [&] { return view::targets_for(simulation, {.kind = view::SlotKind::summon}); };
    const Tile best = offered().at(0);
    REQUIRE_FALSE(simulation.submit(Adjustment::place(best, Direction::ne)));
    CHECK_FALSE(offered().empty());
    CHECK(std::ranges::count(offered(), best) == 0);
}

TEST_CASE("a click beside the hero steps, and a click on a mirror turns it") {
    Room room({}, workshop);
    room.player.click(room.player.pixel_of({2, 2}));
    room.player.click(room.player.pixel_of({4, 4}));
    room.player.idle(2);
    CHECK(room.player.hero() == Tile{4, 4});
    CHECK(room.player.session().world().resource<Map>().at({2, 2}) == Terrain::mirror_backslash);
}

TEST_CASE("with no pane in hand one is moved that the shot does not need, unless another is picked up") {
    Room room({}, workshop);
    Player& player = room.player;
    for (const Adjustment& pane :
         {Adjustment::place(corner, Direction::ne), Adjustment::place({5, 3}, Direction::ne)}) {
        player.play(pane);
        player.play(Intent::wait());
    }
    REQUIRE(panes_in_hand(player.session().world()) == 0);
    player.point(player.pixel_of({6, 2}));
    CHECK(player.fight().aim().adjustment().value().from == Tile{5, 3});
    player.use(Device::mouse);
    player.choose("Pane");
    player.click(player.pixel_of(corner));
    player.drag({6, 2}, Direction::e);
    CHECK(words_given(player).back().starts_with("adjust move 6,4 6,2"));
}

TEST_CASE("a pane that is picked up is aimed by the line that its leaving opens") {
    Room room({}, workshop);
    Player& player = room.player;
    for (const Adjustment& pane :
         {Adjustment::place({4, 4}, Direction::ne), Adjustment::place({4, 2}, Direction::ne)}) {
        player.play(pane);
        player.play(Intent::wait());
    }
    player.use(Device::mouse);
    player.choose("Pane");
    player.click(player.pixel_of({4, 2}));
    player.drag({4, 1}, Direction::e);
    REQUIRE(words_given(player).back().starts_with("adjust move 4,2 4,1"));
    CHECK(player.fight().aim().held() == Intent::spark(Direction::e));
}

TEST_CASE("a second adjustment of a turn does not fetch the pane that the first put down") {
    std::string two_hands(workshop);
    two_hands.replace(two_hands.find("adjustments = 1"), 15, "adjustments = 2");
    Room room({}, two_hands);
    Player& player = room.player;
    player.play(Adjustment::place({2, 5}, Direction::ne));
    player.play(Adjustment::place({1, 3}, Direction::ne));
    player.play(Intent::wait());
    player.drag({5, 3}, Direction::n);
    REQUIRE(words_given(player).back().starts_with("adjust move 2,5 5,3"));
    player.drag({4, 2}, Direction::n);
    CHECK(words_given(player).back().starts_with("adjust move 1,3 4,2"));
}

TEST_CASE("no click in the arena ends the set-up, and a siege's clock waits for Begin") {
    Player player({.launch = {.seed = 1, .siege = true}});
    REQUIRE(player.sees("Set-up"));
    for (const Offset way : {Offset{}, Offset{2, 0}, Offset{0, 1}, Offset{-4, 0}}) {
        player.click(player.pixel_of(player.hero() + way));
    }
    player.idle(1);
    REQUIRE_FALSE(words_given(player).empty());
    CHECK(player.session().simulation().now() == Tick());
    player.use(Device::mouse);
    player.choose("Fire");
    player.idle(2);
    CHECK(player.session().simulation().now() > Tick() + one_turn);
    CHECK_FALSE(player.sees("Set-up"));
}

TEST_CASE("a called wave pays what its button says, when it arrives") {
    Player player({.launch = {.seed = 1}});
    const ecs::World& world = player.session().world();
    const int pay = coin_for_calling(world);
    const int coin = world.resource<Purse>()[Resource::coin];
    REQUIRE(pay > 0);
    CHECK(player.sees("+" + std::to_string(pay)));
    player.give(UiCommand::call_wave);
    CHECK(world.resource<Purse>()[Resource::coin] == coin);
    player.play(Intent::wait());
    CHECK(world.resource<Purse>()[Resource::coin] == coin + pay);
}

TEST_CASE("an empty wand shows its price in soul, and zaps for it") {
    Room room({}, workshop);
    Player& player = room.player;
    cheat(player, "set world Pack.items[0].charges 0");
    const ItemId swap = player.session().content().items.find("swap");
    player.give(view::slot_for(player.session().world(), Intent::zap(swap, {})).value().command);
    CHECK(player.sees("Zap swap for " + std::to_string(player.session().content()[swap].recharge) + " soul"));
}

TEST_CASE("the key that calls a wave gives way to a saved binding") {
    const view::Control key = view::Bindings().controls(UiCommand::call_wave, Device::keyboard).at(0);
    REQUIRE(view::control_id(key) == "\\");
    CHECK(view::parse_settings("settings.toml", "[keys]\nwait = ['\\']").bindings.command_of(key) ==
          UiCommand::wait);
}

} // namespace
} // namespace carom::test
