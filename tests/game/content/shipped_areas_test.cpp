#include "game/content/load_content.hpp"
#include "tests/support/fixtures.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace carom {
namespace {

// Calls `visit` for each effect with a radius, at any depth.
template <class Visit>
void each_area(const data::Value& value, const Visit& visit) {
    if (value.is_table() && value["do"] && value["radius"]) {
        visit(value);
    } else if (value.is_table() || value.is_list()) {
        for (const data::Value& part : value.is_table() ? value.entries() : value.items()) {
            each_area(part, visit);
        }
    }
}

TEST_CASE("every shipped area that harms, moves or leaves something stops at walls") {
    // These are only seen or heard, aim a shot, or work on the walls and the glass themselves.
    constexpr auto harmless =
        std::to_array<std::string_view>({"animate", "signal", "seek", "remove_walls", "turn_mirrors"});
    const data::Document document = parse_sources(test::base_sources());
    int areas = 0;
    each_area(document.root(), [&](const data::Value& effect) {
        if (std::ranges::count(harmless, effect["do"].text()) == 0 && effect["affects"].text() != "allies") {
            ++areas;
            CHECK_MESSAGE(effect["stops_at_walls"].flag(), effect.origin().file, ":", effect.origin().line);
        }
    });
    CHECK(areas > 40);
}

} // namespace
} // namespace carom
