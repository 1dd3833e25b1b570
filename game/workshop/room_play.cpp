#include "game/workshop/room_play.hpp"

#include "game/content/load_content.hpp"
#include "game/levels/layout.hpp"
#include "game/levels/start.hpp"
#include "game/model/components.hpp"
#include "game/rules/world_setup.hpp"

namespace carom {
namespace {

constexpr const char* draft_file = "the painted room";

} // namespace

std::shared_ptr<const Content> content_for(const Sources& sources, std::shared_ptr<const Content> loaded,
                                           const RoomDraft& draft) {
    const std::string& text = draft.source.text;
    const bool own = draft.use == RoomUse::puzzle && data::Document(draft_file, text).root()["content"];
    return own ? load_content(with_text(sources, draft_file, text, "content")) : std::move(loaded);
}

ecs::World world_to_show(const Content& content, const RoomDraft& draft) {
    ecs::World world = make_world(content);
    world.resource<Run>().route.act =
        draft.use == RoomUse::arena ? content.run->acts.find(draft.act) : ActId{};
    reset_arena(world, draft.terrain());
    for (const Tile tile : draft.tiles()) {
        const RoomCell& cell = draft.at(tile);
        if (const CreatureId kind = content.creatures.find(cell.occupant.creature)) {
            auto* health = world.find<Health>(place_creature(world, kind, tile, cell.occupant.facing));
            if (health != nullptr && cell.occupant.hull > 0) {
                *health = {Fixed(cell.occupant.hull), Fixed(cell.occupant.hull)};
            }
        }
        if (const TrapId trap = content.traps.find(cell.trap)) {
            place_trap(world, trap, tile);
        }
        if (const PoolId pool = content.pools.find(cell.pool)) {
            place_pool(world, pool, tile);
        }
    }
    return world;
}

Session arena_session(const Sources& sources, const Content& content, const RoomDraft& draft,
                      std::uint64_t seed) {
    RoomCaption caption{"painted", "Your arena"};
    while (content.run->arenas.find(caption.id)) {
        caption.id += '_';
    }
    // It is given as a scenario's own content is, so that a scenario saved from the game has it too.
    Sources with_arena =
        with_text(sources, draft_file, arena_text(content, draft, caption).insert(1, "content."), "content");
    const std::shared_ptr<const Content> loaded = load_content(with_arena);
    RunSetup setup{.seed = seed, .arena = loaded->run->arenas.find(caption.id)};
    ecs::World world = start_run(*loaded, setup);
    while (is_flipped(setup.seed, world.resource<Run>().arena)) {
        ++setup.seed;
        world = start_run(*loaded, setup);
    }
    Session session(std::move(with_arena), {loaded, std::move(world)});
    session.mark_as_edited();
    return session;
}

Scenario puzzle_scenario(const Sources& sources, const std::shared_ptr<const Content>& content,
                         const RoomDraft& draft) {
    return parse_scenario(draft_file, puzzle_text(*content, draft, {}), sources, content);
}

} // namespace carom
