#include "engine/core/random.hpp"
#include "engine/ecs/inspect.hpp"
#include "game/view/narration/cards.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::UiCommand;

// Edits that push each field under `value` to its extremes. The simulation will refuse many of them.
void add_extremes(reflect::ConstValue value, const EditInput& where, std::vector<EditInput>& edits) {
    const auto at = [&](const std::string& path, const char* text = "") {
        return EditInput{EditKind::set, where.entity, where.component, path, text};
    };
    if (value.type->kind == reflect::Kind::record) {
        for (const reflect::Field& field : value.type->fields) {
            add_extremes(value.field(field),
                         at(where.path + (where.path.empty() ? "" : ".") + std::string(field.name)), edits);
        }
    } else if (value.type->kind == reflect::Kind::sequence) {
        edits.insert(edits.end(), {at(where.path + ".size", "0"), at(where.path + ".size", "200")});
        if (value.size() > 0) {
            add_extremes(value.element(0), at(where.path + "[0]"), edits);
        }
    } else {
        for (const char* text : {"999999999", "1000000", "255", "-999999", "0", "none"}) {
            edits.push_back(at(where.path, text));
        }
    }
}

std::vector<EditInput> extreme_edits(const ecs::World& world) {
    std::vector<EditInput> edits;
    for (const reflect::ConstValue resource : ecs::resources(world)) {
        add_extremes(resource, {.component = std::string(resource.type->name)}, edits);
    }
    for (const Entity entity : ecs::entities(world)) {
        for (const reflect::ConstValue part : ecs::components(world, entity)) {
            add_extremes(part, {.entity = entity, .component = std::string(part.type->name)}, edits);
        }
    }
    return edits;
}

// With each thing in hand in turn, and then with the cards of everything on the map.
void look_at_everything(Player& player, std::size_t slot) {
    const std::vector<view::Slot> slots = player.fight().slots();
    player.fight().aim().take(player.session().simulation(), slots[slot % slots.size()], std::nullopt);
    player.app().draw();
    CHECK(player.app().ui().lettering().size() > 3);
    const Map& map = player.session().world().resource<Map>();
    view::TileBox{{0, 0}, {map.width - 1, map.height - 1}}.each([&](Tile tile) {
        for (const view::Card& card : view::examine(player.session().world(), tile)) {
            REQUIRE_FALSE(card.title.empty());
        }
    });
}

TEST_CASE("any world that the inspector can make is drawn") {
    Player player({});
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        view::open_first_screen(player.shell(), {.seed = seed, .siege = seed % 4 == 0});
        if (seed % 4 == 3) {
            go_shopping(player, 100);
        } else {
            view::play_for_screenshot(player.app(), 7);
        }
        std::vector<EditInput> edits = extreme_edits(player.session().world());
        Random::stream(seed, "edits").shuffle(edits);
        std::size_t accepted = 0;
        for (auto edit = edits.begin(); edit != edits.end() && accepted < 40; ++edit) {
            INFO("seed ", seed, ": ", edit->component, ".", edit->path, " = ", edit->value);
            if (player.fight().submit(*edit)) {
                look_at_everything(player, ++accepted);
            }
        }
        CHECK(accepted == 40);
    }
}

TEST_CASE("a great many orbs or charges are shown as a number") {
    Player player({.launch = {.seed = 1}});
    cheat(player, "set world Pack.orbs 999999999");
    cheat(player, "set world Pack.items[0].capacity 1000000");
    cheat(player, "set world Pack.items[0].charges 1000000");
    CHECK(player.sees("999999999"));
    CHECK(player.sees("1000000/1000000"));
}

TEST_CASE("an arena without its hero or its lantern is drawn, and takes every key") {
    for (Entity Party::* member : {&Party::hero, &Party::lantern}) {
        Player player({.launch = {.seed = 1}});
        REQUIRE(player.fight().submit(
            EditInput{EditKind::destroy, player.session().world().resource<Party>().*member}));
        for (std::size_t command = 0; command < view::command_count; ++command) {
            if (static_cast<UiCommand>(command) != UiCommand::full_screen) {
                player.give(static_cast<UiCommand>(command));
            }
            look_at_everything(player, command);
            player.shell().screens.resize(1);
        }
        player.idle(3);
        CHECK(player.sees("Defeat"));
    }
}

} // namespace
} // namespace carom::test
