// The `ai` step run alone, so that what is checked is its decision and nothing that follows from it. Whole
// fights are in assets/scenarios/rules/ai.

#include "game/model/resources.hpp"
#include "schedule/plan.hpp"
#include "tests/support/events.hpp"
#include "tests/support/fixtures.hpp"

namespace carom {
namespace {

// A room with one thinker, `o`, which notices at 6 tiles and flees under a quarter of its hull.
class Room {
public:
    explicit Room(const std::string& map, const std::string& more = "")
        : scenario_(test::scenario_from("map = '''\n" + map + "\n'''\n" + R"(
              [content.personality.trial]
              notices = 6
              flees_under = 0.25
              aggression = 0.5
              keeps_distance = 1
              [legend]
              "@" = { creature = "hero" }
              )" + more + "\no = { creature = 'orc', hull = 100, max_hull = 100 }")),
          world_(scenario_.start.world()) {
        thinker<Mind>().personality = scenario_.start.content().personalities.find("trial");
    }

    void think() { standard_plan()->run(standard_plan()->id("ai"), world_); }
    void think_when_ready() {
        world_.resource<Clock>().now = thinker<Mind>().ready_at;
        think();
    }

    template <class Part>
    Part& thinker() {
        return world_.get<Part>(actor("o"));
    }
    [[nodiscard]] Entity actor(std::string_view key) const { return test::actor(scenario_, key); }
    [[nodiscard]] const ecs::World& world() const { return world_; }

private:
    Scenario scenario_;
    ecs::World world_;
};

TEST_CASE("a creature that notices a foe steps toward it, and leaves the new tile to the trap step") {
    Room room("@....o");
    room.think();
    CHECK(room.thinker<Mind>().target == room.actor("@"));
    CHECK(room.thinker<Mind>().state == AiState::engaging);
    CHECK(room.thinker<Body>().tile == Tile{4, 0});
    CHECK(room.world().resource<Footfalls>().walkers == std::vector{room.actor("o")});
}

TEST_CASE("a creature notices nothing beyond its range or behind a wall") {
    for (const char* map : {"@......o", "@.#..o"}) {
        Room room(map);
        room.think();
        REQUIRE(room.thinker<Mind>().ready_at > Tick{});
        CHECK_FALSE(room.thinker<Mind>().target);
        CHECK(room.thinker<Mind>().state == AiState::idle);
    }
}

TEST_CASE("a creature decides once for each action that it pays for") {
    Room room("@....o");
    room.think();
    room.think();
    CHECK(room.thinker<Body>().tile == Tile{4, 0});
    room.think_when_ready();
    CHECK(room.thinker<Body>().tile == Tile{3, 0});
}

TEST_CASE("of two foes a creature takes the nearer") {
    Room room("@...o..k", "k = { creature = 'knight' }");
    room.think();
    CHECK(room.thinker<Mind>().target == room.actor("k"));
}

TEST_CASE("the AI only sets the trigger, and leaves the attack to the weapon's steps") {
    Room room("@o");
    REQUIRE(room.thinker<WeaponInput>().trigger == Trigger::hold);
    room.think();
    CHECK(room.thinker<Mind>().state == AiState::attacking);
    CHECK(room.thinker<WeaponInput>().trigger == Trigger::at_will);
    CHECK_FALSE(room.thinker<WeaponHand>().winding_up);
}

TEST_CASE("a creature that is winding up stands still, unless it has reason to flee") {
    Room room("@..o..");
    room.thinker<WeaponHand>().winding_up = true;
    room.think();
    CHECK(room.thinker<Body>().tile == Tile{3, 0});

    room.thinker<Health>().hull = Fixed(24);
    room.think();
    CHECK(room.thinker<Mind>().state == AiState::fleeing);
    CHECK(room.thinker<Body>().tile == Tile{4, 0});
    CHECK_FALSE(room.thinker<WeaponHand>().winding_up);
}

TEST_CASE("a hurt creature mends only where it is safe, and fights where it is cornered") {
    Room safe("@#o");
    safe.thinker<Health>().hull = Fixed(10);
    safe.think();
    CHECK(safe.thinker<Health>().hull > Fixed(10));

    Room cornered("@o");
    cornered.thinker<Health>().hull = Fixed(10);
    cornered.think();
    CHECK(cornered.thinker<Health>().hull == Fixed(10));
    CHECK(cornered.thinker<Mind>().state == AiState::attacking);
}

TEST_CASE("a creature with no foe in sight marches on the lantern and holds its fire") {
    Room room("@#L.......o", "L = { creature = 'lantern' }");
    room.think();
    CHECK(room.thinker<Mind>().state == AiState::patrolling);
    CHECK(room.thinker<Body>().tile == Tile{9, 0});
    CHECK(room.thinker<WeaponInput>().trigger == Trigger::hold);
}

} // namespace
} // namespace carom
