#include "game/scenario/room_writer.hpp"

#include "engine/data/problems.hpp"
#include "game/content/terrain_marks.hpp"
#include "game/rules/arena.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::detail {
namespace {

using Parts = std::vector<std::string>;

class RoomWriter {
public:
    RoomWriter(const ecs::World& world, bool figures)
        : world_(&world), arena_(world), content_(&arena_.content()), figures_(figures) {}

    RoomText write() {
        RoomText text{.keys = "map = '''\n", .legend = "[legend]\n"};
        const Map& map = arena_.map();
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                text.keys += mark_at({x, y});
            }
            text.keys += '\n';
        }
        text.keys += "'''\n";
        if (figures_) {
            const auto& purse = world_->resource<Purse>();
            text.keys +=
                fmt::format("orbs = {}\nsoul = {}\n", world_->resource<Pack>().orbs, purse[Resource::soul]);
        }
        for (const auto& [entry, key] : entries_) {
            text.legend += fmt::format("{} = {{ {} }}\n", key, entry);
        }
        return text;
    }

private:
    char mark_at(Tile tile) {
        Parts parts;
        std::string initial;
        if (const Entity creature = arena_.body_at(tile)) {
            initial = arena_.kind_of(creature).id;
            parts.push_back(fmt::format("creature = \"{}\"", initial));
            if (figures_) {
                add_figures(creature, parts);
                add_belongings(creature, parts);
            }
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

    void add_figures(Entity creature, Parts& parts) const {
        const CreatureDef& kind = arena_.kind_of(creature);
        const auto& health = world_->get<Health>(creature);
        if (health.hull != kind.hull || health.max_hull != kind.hull) {
            parts.push_back(
                fmt::format("hull = {}, max_hull = {}", to_string(health.hull), to_string(health.max_hull)));
        }
        const auto* shield = world_->find<Shield>(creature);
        if (shield != nullptr && shield->charge != kind.shield) {
            parts.push_back(fmt::format("shield = {}, max_shield = {}", to_string(shield->charge),
                                        to_string(shield->max_charge)));
        }
        if (const Direction facing = world_->get<Body>(creature).facing; facing != Direction::e) {
            parts.push_back(fmt::format("facing = \"{}\"", reflect::name_of(facing)));
        }
        if (arena_.side_of(creature) != kind.side) {
            parts.push_back(fmt::format("faction = \"{}\"", (*content_)[arena_.side_of(creature)].id));
        }
        if (kind.personality && !world_->has<Mind>(creature)) {
            parts.emplace_back("ai = \"none\"");
        }
    }

    void add_belongings(Entity creature, Parts& parts) const {
        if (const auto* runes = world_->find<Runes>(creature)) {
            add_list("runes", runes->slots, parts);
        }
        if (const auto* statuses = world_->find<Statuses>(creature)) {
            add_list("statuses", statuses->stacks, parts);
        }
        if (creature == arena_.party().hero && !world_->resource<Pack>().items.empty()) {
            Parts items;
            for (const PackItem& item : world_->resource<Pack>().items) {
                items.push_back(fmt::format("\"{}\"", (*content_)[item.id].id));
            }
            parts.push_back(fmt::format("items = [{}]", fmt::join(items, ", ")));
        }
    }

    template <class Slots>
    void add_list(std::string_view key, const Slots& slots, Parts& parts) const {
        Parts items;
        for (const auto& slot : slots) {
            items.push_back(fmt::format("{{ id = \"{}\", tier = {} }}", (*content_)[slot.id].id, slot.tier));
        }
        if (!items.empty()) {
            parts.push_back(fmt::format("{} = [{}]", key, fmt::join(items, ", ")));
        }
    }

    using Entry = std::pair<std::string, char>;

    const ecs::World* world_;
    Arena arena_;
    const Content* content_;
    bool figures_;
    std::vector<Entry> entries_;
};

} // namespace

RoomText write_room(const ecs::World& world, bool figures) {
    return RoomWriter(world, figures).write();
}

} // namespace carom::detail
