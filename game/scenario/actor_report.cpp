#include "game/scenario/actor_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace carom {
namespace {

void sort_distinct(std::vector<std::string>& names) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
}

} // namespace

void ActorReport::look(const ecs::World& world, const Content& content, Entity entity) {
    const auto* who = world.find<Creature>(entity);
    alive = who != nullptr && !world.has<Dying>(entity);
    hull = {};
    shield = {};
    ai = "none";
    statuses.clear();
    if (!alive) {
        return;
    }
    const auto& body = world.get<Body>(entity);
    remember(content, {entity, who->kind, who->side, body.tile});
    facing = reflect::name_of(body.facing);
    hull = world.get<Health>(entity).hull;
    max_hull = world.get<Health>(entity).max_hull;
    if (const auto* barrier = world.find<Shield>(entity)) {
        shield = barrier->charge;
    }
    if (const auto* mind = world.find<Mind>(entity)) {
        ai = reflect::name_of(mind->state);
    }
    if (const auto* held = world.find<Statuses>(entity)) {
        for (const StatusStack& stack : held->stacks) {
            statuses.push_back(content[stack.id].id);
        }
        sort_distinct(statuses);
    }
}

void ActorReport::remember(const Content& content, const Actor& last_seen) {
    creature = content[last_seen.creature].id;
    faction = last_seen.side ? content[last_seen.side].id : "none";
    at = last_seen.tile;
}

std::string ActorReport::text_of(std::string_view field) const {
    const std::map<std::string_view, std::string> fields{{"creature", creature},
                                                         {"alive", alive ? "true" : "false"},
                                                         {"at", expectation_text(at)},
                                                         {"hull", to_string(hull)},
                                                         {"max_hull", to_string(max_hull)},
                                                         {"shield", to_string(shield)},
                                                         {"faction", faction},
                                                         {"ai", ai},
                                                         {"facing", facing},
                                                         {"statuses", expectation_text(statuses)}};
    return fields.at(field);
}

ActorReport report_actor(const ActorName& member, const ecs::World& start, const Simulation& now,
                         std::span<const Event> events) {
    const Actor* last_seen = nullptr;
    for (const Event& event : events) {
        std::visit(
            [&](const auto& happening) {
                if constexpr (requires { happening.who; }) {
                    last_seen = happening.who.entity == member.entity ? &happening.who : last_seen;
                }
            },
            event.what);
    }
    ActorReport actor{.name = member.name};
    actor.look(start, now.content(), member.entity);
    if (last_seen != nullptr) {
        actor.remember(now.content(), *last_seen);
    }
    actor.look(now.world(), now.content(), member.entity);
    return actor;
}

std::string expectation_text(Tile tile) {
    return fmt::format("[{}, {}]", tile.x, tile.y);
}

std::string expectation_text(std::vector<std::string> statuses) {
    sort_distinct(statuses);
    std::string list;
    for (const std::string& status : statuses) {
        list += (list.empty() ? "" : ", ") + status;
    }
    return "[" + list + "]";
}

} // namespace carom
