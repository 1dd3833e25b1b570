#include "game/scenario/room_writer.hpp"

#include "engine/data/problems.hpp"
#include "game/content/terrain_marks.hpp"
#include "game/rules/arena.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::detail {
namespace {

class RoomWriter {
public:
    explicit RoomWriter(const ecs::World& world)
        : world_(&world), arena_(world), content_(&arena_.content()) {}

    RoomText write() {
        RoomText text{.map = "map = '''\n", .legend = "[legend]\n"};
        const Map& map = arena_.map();
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                text.map += mark_at({x, y});
            }
            text.map += '\n';
        }
        text.map += "'''\n";
        for (const auto& [entry, key] : entries_) {
            text.legend += fmt::format("{} = {{ {} }}\n", key, entry);
        }
        return text;
    }

private:
    char mark_at(Tile tile) {
        std::vector<std::string> parts;
        std::string initial;
        if (const Entity creature = arena_.body_at(tile)) {
            initial = arena_.kind_of(creature).id;
            parts.push_back(fmt::format("creature = \"{}\"", initial));
        }
        if (const auto* trap = world_->find<Trap>(arena_.trap_at(tile))) {
            parts.push_back(fmt::format("trap = \"{}\"", (*content_)[trap->kind].id));
        }
        if (const auto* pool = world_->find<Pool>(arena_.pool_at(tile))) {
            parts.push_back(fmt::format("pool = \"{}\"", (*content_)[pool->kind].id));
        }
        return parts.empty() ? mark_of(arena_.map().at(tile))
                             : key_for(fmt::to_string(fmt::join(parts, ", ")), initial);
    }

    // Like things share a key, which is a letter of their id while one is free.
    char key_for(const std::string& entry, const std::string& id) {
        const std::string usable = "TUVWXYZABCDEFGHIJKLMNOPQRSabcdefghijklmnopqrstuvwxyz0123456789";
        for (const auto& [known, key] : entries_) {
            if (known == entry) {
                return key;
            }
        }
        for (const char key : id + usable) {
            if (usable.find(key) != std::string::npos &&
                std::ranges::count(entries_, key, &Entry::second) == 0) {
                entries_.emplace_back(entry, key);
                return key;
            }
        }
        throw data::BadInput(
            {}, fmt::format("the arena has more than {} different things for a legend", usable.size()));
    }

    using Entry = std::pair<std::string, char>;

    const ecs::World* world_;
    Arena arena_;
    const Content* content_;
    std::vector<Entry> entries_;
};

} // namespace

RoomText write_room(const ecs::World& world) {
    return RoomWriter(world).write();
}

} // namespace carom::detail
