#include "engine/core/random.hpp"
#include "engine/reflect/text.hpp"
#include "game/view/controller/targets.hpp"
#include "tests/game/view/situations.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::UiCommand;

constexpr std::string_view armoury = R"(
map = '''
###########
#.........#
#.......e.#
#...@.d...#
#.........#
#..f......#
###########
'''
spirits = ["knight", "archer"]
soul = 500
[legend]
"@" = { creature = "hero", items = ["bolt", "swap", "dagger", "dagger", "dagger"] }
d = { creature = "dummy" }
e = { creature = "dummy" }
f = { creature = "dummy" }
)";

view::Scene scene_of(Player& player) {
    return player.fight().scene(player.shell().stage.camera().viewport(), std::nullopt);
}

const HeroTurn& turn_of(Player& player) {
    return player.session().world().resource<HeroTurn>();
}

std::string last_input(Player& player) {
    return player.session().recording().chapters().back().inputs.back().input;
}

UiCommand key_of(Player& player, std::string_view item) {
    const Intent zap = Intent::zap(player.session().content().items.find(item), {});
    return view::slot_for(player.session().world(), zap).value().command;
}

// Does one thing at random. Returns false if it was a key that names its own action, as a step does.
bool fidget(Player& player, Random& random, platform::Vec2& pointer) {
    constexpr std::array aiming_keys{UiCommand::slot_1,  UiCommand::slot_2,      UiCommand::slot_3,
                                     UiCommand::slot_4,  UiCommand::slot_5,      UiCommand::back,
                                     UiCommand::confirm, UiCommand::next_target, UiCommand::next_slot,
                                     UiCommand::turn,    UiCommand::recall,      UiCommand::throw_wand,
                                     UiCommand::zoom_in, UiCommand::zoom_out};
    const bool aiming = player.fight().aim().takes_a_tile();
    const auto roll = random.below(10);
    if (roll < 2) {
        // Some of these fall on the bar.
        pointer = platform::vec2(static_cast<int>(random.below(480)), static_cast<int>(random.below(360)));
        player.point(pointer);
    } else if (roll < 4) {
        player.mouse(SDL_MOUSEBUTTONDOWN, pointer);
        return player.shell().stage.camera().viewport().contains(pointer);
    } else if (roll < 5) {
        player.mouse(SDL_MOUSEBUTTONUP, pointer);
    } else if (roll < 6) {
        player.give(static_cast<UiCommand>(random.below(8)));
        return aiming;
    } else {
        player.give(aiming_keys.at(random.below(aiming_keys.size())));
    }
    return true;
}

TEST_CASE("whatever keys, moves and clicks come first, the intent committed is the one last drawn") {
    std::set<Action> committed;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Random random = Random::stream(seed, "presses");
        Room room({}, armoury);
        Player& player = room.player;
        platform::Vec2 pointer;
        for (int press = 0; press < 150; ++press) {
            CAPTURE(seed);
            CAPTURE(press);
            player.shell().screens.resize(1);
            player.fight().give(UiCommand::none);
            const Forecast* forecast = scene_of(player).forecast;
            REQUIRE(forecast != nullptr);
            const Intent drawn = forecast->intent;
            const std::size_t inputs = room.inputs();
            if (fidget(player, random, pointer) && room.inputs() > inputs) {
                CHECK(last_input(player) == to_words(drawn, player.session().content()));
                committed.insert(drawn.action);
            }
        }
    }
    for (const Action action : {Action::move, Action::zap, Action::throw_, Action::summon}) {
        CHECK(committed.contains(action));
    }
}

TEST_CASE("with panes and a spark too, what is committed is the adjustment or the intent last drawn") {
    std::set<Action> actions;
    std::set<AdjustKind> adjustments;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random = Random::stream(seed, "presses");
        // With its one pane placed the hand is empty, so that an adjustment on the floor is a move.
        Room room({}, (seed % 2 == 0 ? "panes = 1" : "") + std::string(workshop));
        Player& player = room.player;
        if (seed % 2 == 0) {
            player.play(Adjustment::place({6, 4}, Direction::ne));
            player.play(Intent::wait());
        }
        platform::Vec2 pointer;
        for (int press = 0; press < 150; ++press) {
            CAPTURE(seed);
            CAPTURE(press);
            player.shell().screens.resize(1);
            player.fight().give(UiCommand::none);
            const view::Scene scene = scene_of(player);
            REQUIRE(scene.forecast != nullptr);
            const Intent drawn = scene.forecast->intent;
            const bool adjusts =
                scene.adjustments.size() > player.session().world().resource<Adjustments>().planned.size();
            const std::size_t inputs = room.inputs();
            // Taking a plan back commits nothing, and turning one is an undo and then a new plan.
            if (!fidget(player, random, pointer) || room.inputs() != inputs + 1 ||
                last_input(player) == "adjust undo") {
                continue;
            }
            if (adjusts) {
                CHECK(last_input(player) == to_words(scene.adjustments.back(), player.session().content()));
                adjustments.insert(scene.adjustments.back().kind);
            } else {
                CHECK(last_input(player) == to_words(drawn, player.session().content()));
                actions.insert(drawn.action);
            }
        }
    }
    CHECK(actions.contains(Action::spark));
    CHECK(adjustments.contains(AdjustKind::place));
    CHECK(adjustments.contains(AdjustKind::move));
}

TEST_CASE(
    "a resting pointer still leads the aim after a cancel, and takes it back from keys with one click") {
    Room room({}, armoury);
    Player& player = room.player;
    const Tile pointed{8, 2};
    const auto click = [&] {
        player.mouse(SDL_MOUSEBUTTONDOWN, player.pixel_of(pointed));
        player.mouse(SDL_MOUSEBUTTONUP, player.pixel_of(pointed));
    };
    player.point(player.pixel_of(pointed));
    player.give(key_of(player, "swap"));
    player.give(UiCommand::back);
    player.give(key_of(player, "bolt"));
    CHECK(scene_of(player).forecast->intent.tile == pointed);
    player.give(UiCommand::next_target);
    REQUIRE(scene_of(player).forecast->intent.tile != pointed);
    click();
    CHECK(room.inputs() == 0);
    CHECK(scene_of(player).forecast->intent.tile == pointed);
    click();
    CHECK(room.inputs() == 1);
    CHECK(last_input(player) == "zap bolt 8,2");
}

// A siege in which the hero has just begun to wait, and a rat is running at them.
Entity busy_with_a_rat_near(Player& player, int head_start) {
    view::open_first_screen(player.shell(), {.seed = 1, .siege = true});
    const ecs::World& world = player.session().world();
    cheat(player, "set world Pack.items[0].id swap");
    cheat(player, "set world Pack.items[1].id dagger");
    const Tile hero = player.hero();
    Tile place;
    view::TileBox{hero, hero}.grown(4).each([&](Tile tile) {
        const bool free = world.resource<Map>().walkable(tile) && !view::body_at(world, tile);
        place = free && length_squared(tile - hero) == 16 ? tile : place;
    });
    cheat(player, "place " + std::to_string(place.x) + "," + std::to_string(place.y) + " creature=rat");
    const Entity rat = view::body_at(world, place);
    for (int tick = 0; tick < head_start; ++tick) {
        player.fight().session_view().tick();
    }
    player.give(UiCommand::wait);
    player.fight().session_view().tick();
    REQUIRE_FALSE(player.session().simulation().hero_ready());
    return rat;
}

TEST_CASE("in a siege, a zap or a throw given while the hero is busy goes to the body that it was aimed at") {
    Player player({});
    int moved_meanwhile = 0;
    for (int head_start = 0; head_start < 12; ++head_start) {
        const Entity rat = busy_with_a_rat_near(player, head_start);
        const ecs::World& world = player.session().world();
        const Tile aimed = view::tile_of(world, rat).value();
        player.give(key_of(player, head_start % 2 == 0 ? "swap" : "dagger"));
        player.click(player.pixel_of(aimed));
        // Taking something else in hand meanwhile disturbs neither.
        player.give(UiCommand::slot_1);
        for (int frame = 0; frame < 40 && !turn_of(player).pending; ++frame) {
            player.idle(0.05F);
        }
        REQUIRE(turn_of(player).intent.item);
        CHECK(turn_of(player).intent.tile == view::tile_of(world, rat));
        CHECK(player.fight().aim().holds(view::SlotKind::summon));
        moved_meanwhile += view::tile_of(world, rat) != aimed ? 1 : 0;
    }
    CHECK(moved_meanwhile > 3);
}

TEST_CASE("in a siege, a waiting zap costs nothing if it is cancelled or its target dies") {
    Player player({});
    const Entity rat = busy_with_a_rat_near(player, 0);
    const ecs::World& world = player.session().world();
    player.give(key_of(player, "swap"));
    player.click(player.pixel_of(view::tile_of(world, rat).value()));
    REQUIRE(scene_of(player).aiming);
    SUBCASE("cancelled") {
        player.give(UiCommand::back);
        player.idle(1.5F);
    }
    SUBCASE("killed") {
        cheat(player, "hit " + reflect::to_text(reflect::value_of(rat)) + " physical=999");
        player.idle(1.5F);
        CHECK(player.sees("Your target is gone"));
    }
    const PackItem& swap = *world.resource<Pack>().find(player.session().content().items.find("swap"));
    REQUIRE(player.session().simulation().hero_ready());
    CHECK(swap.charges == swap.capacity);
}

TEST_CASE("the mouse finds the tile that it is on, at any size of window") {
    for (const auto& [width, height] : {std::pair{640, 360}, {1003, 777}, {1920, 1080}}) {
        Room room({.width = width, .height = height});
        for (const Tile tile : {Tile{1, 1}, Tile{9, 5}}) {
            const platform::Rect area = room.player.shell().stage.camera().area_of(tile);
            room.player.point(area.corner());
            CHECK(room.player.fight().aim().cursor() == tile);
            room.player.point({area.right() - 1, area.bottom() - 1});
            CHECK(room.player.fight().aim().cursor() == tile);
        }
    }
}

TEST_CASE("targets cycle, and repeating a zap follows the one that was chosen") {
    Room room;
    room.player.give(UiCommand::slot_2);
    REQUIRE(room.player.fight().aim().cursor() == Tile{8, 3});
    room.player.give(UiCommand::next_target);
    room.player.give(UiCommand::confirm);
    room.player.give(UiCommand::repeat);
    room.player.idle(2);
    const ecs::World& world = room.player.session().world();
    CHECK(world.get<Health>(view::body_at(world, {8, 3})).hull == Fixed(100));
    CHECK(world.resource<Pack>().items.front().charges == world.resource<Pack>().items.front().capacity - 2);
}

TEST_CASE("a knight faces the shot that is coming, rather than the nearest foe") {
    Simulation simulation = simulation_from(quiet_room);
    REQUIRE(view::facing_the_threat(simulation.world(), {5, 3}) == Direction::e);
    play(simulation, "shoot 5,1 5,5 faction=horde");
    CHECK(view::facing_the_threat(simulation.world(), {5, 3}) == Direction::n);
}

} // namespace
} // namespace carom::test
