#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/start.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

// A run in which runes go into the spark.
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
        for (const RuneOffer& offer : socketed(world_, content_.hero)) {
            const RuneSlot* slot = runes.find(&RuneSlot::id, offer.rune);
            text += content_[offer.rune].id + ":" + std::to_string(slot != nullptr ? slot->tier : 0) + " ";
        }
        CHECK(runes.size() == socketed(world_, content_.hero).size());
        return text;
    }

private:
    [[nodiscard]] RuneId id(std::string_view rune) const { return content_.runes.find(rune); }

    const Content& content_ = *test::base_content();
    ecs::World world_ = start_run(content_, {.seed = 1});
};

TEST_CASE("two runes fuse into one socket at the higher tier, even when the sockets are full") {
    Sockets spark;
    spark.take("pierce", 2);
    spark.take("frost");
    spark.take("halo");
    REQUIRE(spark.refusal("tithe").find("no socket free") != std::string::npos);
    spark.take("slipstream");
    CHECK(spark.held() == "frost:1 halo:1 railshot:2 ");
}

TEST_CASE("a rune can give up its socket, and then does not fuse") {
    Sockets spark;
    spark.take("pierce");
    spark.take("frost");
    spark.take("halo");
    CHECK(spark.refusal("tithe", "lance").find("no such rune") != std::string::npos);
    spark.take("slipstream", 1, "pierce");
    CHECK(spark.held() == "frost:1 halo:1 slipstream:1 ");
}

TEST_CASE("both halves of every fusion are in crates, and what it makes is not") {
    const RunContent& tables = *test::base_content()->run;
    REQUIRE(tables.fusions.size() >= 10);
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
