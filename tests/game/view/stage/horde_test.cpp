#include "game/stress/stress.hpp"
#include "game/view/stage/colours.hpp"
#include "tests/game/view/stage/staged_room.hpp"

namespace carom::view {
namespace {

TEST_CASE("a horde is drawn plainly from afar, and animated again from close by") {
    staged::StageUnderTest room("map = \'@.\'\n[legend]\n\'@\' = { creature = \'hero\' }", 512, 320);
    room.simulation = stress_battle(test::base_content(), 600);
    room.stage.reset(room.simulation.world());
    room.stage.draw(room.scene);
    const auto fight = [&] {
        for (int tick = 0; tick < 3; ++tick) {
            room.tick();
        }
    };

    fight();
    CHECK_FALSE(room.stage.animating());
    const media::Image afar = room.picture();
    const StageColours colours;
    CHECK(std::ranges::count(afar.pixels(), colours.ours) > 500);
    CHECK(std::ranges::count(afar.pixels(), colours.threat) > 500);

    room.stage.camera().zoom(1, room.scene.viewport.centre());
    fight();
    CHECK(room.stage.animating());
}

} // namespace
} // namespace carom::view
