#include "game/rules/world_setup.hpp"

#include <doctest/doctest.h>

namespace carom {
namespace {

bool hides_something(const reflect::Type& type) {
    return type.opaque ||
           (type.kind == reflect::Kind::sequence && hides_something(type.sequence.element())) ||
           std::ranges::any_of(type.fields, [](const auto& field) { return hides_something(*field.type); });
}

TEST_CASE("hashes and saves see all of every component and resource") {
    REQUIRE(hides_something(reflect::type_of<std::vector<std::pair<int, int*>>>()));
    const auto check_all = [](const auto& infos) {
        for (const auto& info : infos) {
            CAPTURE(info.name);
            CHECK((info.type == nullptr || !hides_something(*info.type)));
        }
    };
    check_all(game_registry().components());
    check_all(game_registry().resources());
}

TEST_CASE("a world of the game is copied into the memory that the target already has") {
    CHECK_FALSE(game_registry().copies_may_throw());
}

} // namespace
} // namespace carom
