#include "game/scenario/snapshot_key.hpp"

#include "game/history/migrations/migrations.hpp"
#include "game/rules/arena.hpp"

#include <fmt/format.h>

namespace carom::detail {
namespace {

void refuse_overruled_keys(const data::Value& root) {
    const auto refuse = [](const data::Value& value) {
        value.fail(in_quotes(value.key()) + " cannot be used with a 'snapshot', which settles it");
    };
    for (const std::string_view key : {"orbs", "spirits", "soul", "coin", "experience", "seed", "waves"}) {
        if (root[key]) {
            refuse(root[key]);
        }
    }
    for (const data::Value& entry : root["legend"].entries()) {
        for (const data::Value& value : entry.entries()) {
            if (value.key() != "creature" && value.key() != "trap" && value.key() != "pool") {
                refuse(value);
            }
        }
    }
}

void recast(const data::Value& snapshot, const ecs::World& drawn, const ecs::World& exact, ActorNames& cast) {
    for (ActorName& member : cast) {
        const auto* body = drawn.find<Body>(member.entity);
        const Entity actual = body != nullptr ? Arena(exact).body_at(body->tile) : Entity{};
        if (!actual || exact.get<Creature>(actual).kind != drawn.get<Creature>(member.entity).kind) {
            snapshot.fail(
                fmt::format("the snapshot has no such creature where the map has '{}'", member.name));
        }
        member.entity = actual;
    }
}

} // namespace

void apply_snapshot(const data::Document& document, const Content& content, ecs::World& world, Room& room) {
    const data::Value snapshot = document.root()["snapshot"];
    std::string text;
    for (const data::Value& piece : snapshot.items()) {
        text += piece.text();
    }
    if (!snapshot || !document.problems().empty()) {
        return;
    }
    refuse_overruled_keys(document.root());
    try {
        ecs::World exact = migrations::restore_any_format(text, content);
        if (exact.resource<Map>().cells != world.resource<Map>().cells) {
            snapshot.fail("the snapshot's ground is not that of the map");
        }
        recast(snapshot, world, exact, room.cast);
        world = std::move(exact);
    } catch (const reflect::Error& error) {
        snapshot.fail(fmt::format("in the snapshot: {}", error.what()));
    }
}

} // namespace carom::detail
