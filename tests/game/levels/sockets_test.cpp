#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

// A run in which runes go into the spark, which a mod has given three sockets.
class Sockets {
public:
    [[nodiscard]] std::string refusal(std::string_view rune, std::string_view replaced = {}) const {
        return check_socket(world_, id(rune), content_.hero, id(replaced)).value_or(Refusal{}).reason;
    }
    void take(std::string_view rune, int tier = 1, std::string_view replaced = {}) {
        REQUIRE(refusal(rune, replaced) == "");
        socket(world_, {id(rune), static_cast<std::uint8_t>(tier)}, content_.hero, id(replaced));
    }
    // As the hero in the room has them, which must agree with the build.
    [[nodiscard]] std::string held() const {
        const RuneList& runes = world_.get<Runes>(world_.resource<Party>().hero).slots;
        std::string text;
        for (const TieredRune& offer : socketed(world_, content_.hero)) {
            const RuneSlot* slot = runes.find(&RuneSlot::id, offer.rune);
            text += content_[offer.rune].id + ":" + std::to_string(slot != nullptr ? slot->tier : 0) + " ";
        }
        CHECK(runes.size() == socketed(world_, content_.hero).size());
        return text;
    }

private:
    [[nodiscard]] RuneId id(std::string_view rune) const { return content_.runes.find(rune); }

    std::shared_ptr<const Content> three_sockets_ =
        test::content_with("run.sockets = 3\nrune.railshot.max_tier = 3");
    const Content& content_ = *three_sockets_;
    ecs::World world_ = start_run(content_, {.seed = 1});
};

TEST_CASE("two runes fuse into one socket at the higher tier, even when the sockets are full") {
    Sockets spark;
    spark.take("pierce", 2);
    spark.take("frost");
    spark.take("burst");
    REQUIRE(spark.refusal("tithe").find("no socket free") != std::string::npos);
    spark.take("edge");
    CHECK(spark.held() == "frost:1 burst:1 railshot:2 ");
}

TEST_CASE("a rune can give up its socket, and then does not fuse") {
    Sockets spark;
    spark.take("pierce");
    spark.take("frost");
    spark.take("burst");
    CHECK(spark.refusal("tithe", "lance").find("no such rune") != std::string::npos);
    spark.take("edge", 1, "pierce");
    CHECK(spark.held() == "frost:1 burst:1 edge:1 ");
}

TEST_CASE("a rune taken again rises in tier up to its highest, and a full socket leaves the next pane to "
          "take one") {
    const Content& content = *test::base_content();
    ecs::World world = start_run(content, {});
    const CreatureId pane = world.resource<HeroGear>().pane;
    const auto take = [&](std::string_view rune, PieceName piece) {
        world.resource<Levels>().offer = {{content.runes.find(rune), 2}};
        return !choose(world, {ChoiceKind::take_rune, 0, piece});
    };
    REQUIRE((take("pierce", pane) && take("pierce", pane)));
    CHECK(socketed(world, {pane, 1}).at(0).tier == 3);
    CHECK(!take("pierce", {pane, 1}));
    CHECK(!take("frost", {pane, 1}));
    CHECK(take("frost", pane));
    CHECK(socketed(world, {pane, 2}).at(0).rune == content.runes.find("frost"));
    CHECK(socketed(world, {pane, 2}).at(0).tier == content.runes[content.runes.find("frost")].max_tier);
}

TEST_CASE("both halves of every fusion are in crates, and what it makes is not") {
    const RunContent& tables = *test::base_content()->run;
    REQUIRE(tables.fusions.size() >= 8);
    for (const FusionDef& fusion : tables.fusions) {
        const auto in_crates = [&](RuneId rune) {
            return std::ranges::count(tables.figures.runes, rune) > 0;
        };
        CHECK_MESSAGE((in_crates(fusion.of[0]) && in_crates(fusion.of[1]) && !in_crates(fusion.makes)),
                      fusion.id);
    }
}

} // namespace
} // namespace carom
