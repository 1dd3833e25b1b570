#include "game/words/input_words.hpp"
#include "tests/game/view/stage/staged_room.hpp"

#include <doctest/doctest.h>

namespace carom::view::staged {
namespace {

constexpr std::string_view masons_yard = R"(
content.wand.mason = { extends = "slow", on_use.effects = [{ do = "wall" }] }
map = '''
############
#..........#
#.@L.......#
#..........#
#......s.d.#
#..........#
############
'''
[legend]
"@" = { creature = "hero", items = ["mason"] }
L = { creature = "lantern" }
s = { creature = "seal" }
d = { creature = "dummy" }
)";

TEST_CASE("a goal's piece is marked, and a foe is not") {
    StageUnderTest room(masons_yard, 768, 448);
    CHECK(count_of(room.picture_of({7, 3}), StageColours().healing) > 0);
    CHECK(count_of(room.picture_of({9, 3}), StageColours().healing) == 0);
}

TEST_CASE("a wall that is raised in a fight casts the shadow that it would in a room that began with it") {
    StageUnderTest room(masons_yard);
    const Tile behind{5, 2};
    const media::Image lit = room.picture_of(behind);
    room.play_turn(std::get<Intent>(parse_input("zap mason 4,2", room.simulation.content()).input));
    REQUIRE(room.simulation.world().resource<Map>().at({4, 2}) == Terrain::wall);
    room.settle();
    const media::Image shaded = room.picture_of(behind);
    CHECK_FALSE(std::ranges::equal(shaded.pixels(), lit.pixels()));
    room.stage.reset(room.simulation.world());
    CHECK(std::ranges::equal(shaded.pixels(), room.picture_of(behind).pixels()));
}

} // namespace
} // namespace carom::view::staged
