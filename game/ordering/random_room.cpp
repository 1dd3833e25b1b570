#include "game/ordering/random_room.hpp"

#include "game/model/run_content.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::ordering {
namespace {

// Order matters where things meet, so pieces huddle, share tiles with traps and pools, and are often frail.
class RoomMaker {
public:
    RoomMaker(const Content& content, Random& dice) : content_(content), dice_(dice) {}

    TrialRoom make(bool roomy) && {
        room_.width = dice_.between(3, 9);
        room_.height = dice_.between(1, roomy ? 4 : 2);
        add_creature('@', content_.hero, {fmt::format(R"(items = ["{}"])", any(content_.items))});
        if (chance(25)) {
            add_creature('L', content_.lantern);
        }
        for (int more = dice_.between(1, roomy ? 4 : 2); more > 0; --more) {
            add_piece();
        }
        if (chance(25)) {
            add_wave();
        }
        if (chance(30)) {
            room_.keys.push_back({fmt::format("experience = {}", content_.run->figures.first_level - 1)});
        }
        return std::move(room_);
    }

private:
    bool chance(int percent) { return dice_.below(100) < percent; }

    template <class Definition>
    const std::string& any(const Table<Definition>& table) {
        return dice_.pick(table.entries).id;
    }

    CreatureId any_creature(Role role) {
        std::vector<CreatureId> found;
        for (const CreatureDef& creature : content_.creatures) {
            if (creature.role == role) {
                found.push_back(content_.creatures.id_of(creature));
            }
        }
        return dice_.pick(found);
    }

    std::optional<Tile> free_tile() {
        const bool huddled = !room_.pieces.empty() && chance(50);
        const Tile neighbour = huddled ? dice_.pick(room_.pieces).tile : Tile{};
        std::vector<Tile> tiles;
        for (int cell = 0; cell < room_.width * room_.height; ++cell) {
            const Tile tile{cell % room_.width, cell / room_.width};
            if (std::ranges::count(room_.pieces, tile, &Piece::tile) == 0 &&
                (!huddled || adjacent(tile, neighbour))) {
                tiles.push_back(tile);
            }
        }
        return tiles.empty() ? std::nullopt : std::optional(dice_.pick(tiles));
    }

    void add(char mark, std::vector<std::string> keys) {
        if (const std::optional<Tile> tile = free_tile()) {
            room_.pieces.push_back({mark, *tile, std::move(keys)});
        }
    }

    char next_mark() { return letter_++; }

    void add_piece() {
        const int roll = dice_.below(100);
        if (roll < 50) {
            add_creature(next_mark(), any_creature(Role::foe));
        } else if (roll < 68) {
            add_creature(next_mark(), any_creature(Role::spirit));
        } else if (roll < 80) {
            add(next_mark(),
                {fmt::format(R"(creature = "{}")", content_[any_creature(Role::pane)].id), facing()});
        } else if (roll < 95) {
            add(next_mark(), {trap()});
        } else {
            constexpr std::string_view terrain = R"(#~/\)";
            add(dice_.pick(terrain), {});
        }
    }

    std::string trap() { return fmt::format(R"(trap = "{}")", any(content_.traps)); }
    std::string facing() {
        return fmt::format(R"(facing = "{}")", reflect::name_of(dice_.pick(all_directions)));
    }

    void add_creature(char mark, CreatureId kind, std::vector<std::string> keys = {}) {
        keys.insert(keys.begin(), fmt::format(R"(creature = "{}")", content_[kind].id));
        if (chance(mark == '@' ? 25 : 45)) {
            keys.push_back(fmt::format("hull = {}", chance(40) ? 1 : dice_.between(2, 30)));
            if (chance(40)) {
                keys.emplace_back("max_hull = 100");
            }
        }
        if (chance(20)) {
            keys.push_back(fmt::format("shield = {}, max_shield = 20, shield_regen = 5", 5 * dice_.below(5)));
        }
        if (chance(25)) {
            keys.push_back(fmt::format(R"(statuses = ["{}"])", any(content_.statuses)));
        }
        if (chance(20)) {
            keys.push_back(fmt::format(R"(hooks = ["{}"])", any(content_.abilities)));
        }
        if (chance(20)) {
            keys.push_back(fmt::format(R"(pool = "{}")", any(content_.pools)));
        }
        if (chance(40)) {
            keys.push_back(facing());
        }
        add(mark, std::move(keys));
    }

    void add_wave() {
        const Tile gate = chance(50) ? dice_.pick(room_.pieces).tile : free_tile().value_or(Tile{});
        const int turns = chance(60) ? dice_.between(1, 2) : 20;
        std::string foe = content_[any_creature(Role::foe)].id;
        // No foe of the game's own dies as it arrives, but a mod's may. Reading content is slow, so this is
        // rare.
        if (chance(5)) {
            room_.keys.push_back(
                {R"(content.creature.mayfly = {{ extends = ")" + foe + R"(", abilities = ["brief"] }})"});
            room_.keys.push_back(
                {R"(content.ability.brief.on_spawn.effects = [{{ do = "self_destruct" }}])"});
            foe = "mayfly";
        }
        room_.keys.push_back({fmt::format("waves = [{{{{ turns = {}, ", turns) +
                                  R"(foes = [{{ creature = ")" + foe + R"(", at = [{}, {}] }}] }}])",
                              {gate}});
    }

    const Content& content_;
    Random& dice_;
    TrialRoom room_;
    char letter_ = 'a';
};

} // namespace

TrialRoom random_room(const Content& content, Random& dice, bool roomy) {
    return RoomMaker(content, dice).make(roomy);
}

} // namespace carom::ordering
