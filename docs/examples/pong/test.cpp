#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include "pong.hpp"
#include "schedule/world_search.hpp"

#include <doctest/doctest.h>

namespace {

bool in_court(const ecs::World& world) {
    bool inside = true;
    world.each<Position>(
        [&](ecs::Entity, const Position& at) { inside = inside && at.y >= 0 && at.y <= height; });
    return inside;
}

} // namespace

TEST_CASE("nothing is ever drawn outside the court") {
    CHECK(schedule::no_edge_breaks(make_plan(), {new_match()}, in_court));
}
