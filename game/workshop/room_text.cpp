#include "game/workshop/room_text.hpp"

#include "engine/data/problems.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom {
namespace {

using Texts = std::vector<std::string>;

std::string toml_string(std::string_view text) {
    std::string out = "\"";
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') {
            out += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            out += byte == '"' || byte == '\\' ? std::string{'\\', byte} : std::string{byte};
        }
    }
    return out + '"';
}

std::string toml_list(Texts texts) {
    std::ranges::transform(texts, texts.begin(), toml_string);
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string line_unless_empty(std::string_view key, const std::string& text) {
    return text.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(text));
}

// The map, and what its keys stand for. Like tiles share a key, which is a letter of their id while one is
// free.
class MapText {
public:
    struct Key {
        char mark;
        RoomCell cell;
        int tiles = 0;
    };

    MapText(const Content& content, const RoomDraft& draft) : content_(&content) {
        for (const Tile tile : draft.tiles()) {
            const RoomCell& cell = draft.at(tile);
            text += cell == RoomCell{.ground = cell.ground} ? cell.ground : mark_for(cell);
            text += tile.x + 1 == draft.width ? "\n" : "";
        }
        text += "'''\n";
    }

    std::string text = "map = '''\n";
    std::vector<Key> keys;

private:
    char mark_for(const RoomCell& cell) {
        auto key = std::ranges::find(keys, cell, &Key::cell);
        if (key == keys.end()) {
            key = keys.insert(key, {free_mark(cell), cell});
        }
        ++key->tiles;
        return key->mark;
    }

    [[nodiscard]] char free_mark(const RoomCell& cell) const {
        const std::string& creature = cell.occupant.creature;
        if (const CreatureId kind = content_->creatures.find(creature);
            kind == content_->hero || kind == content_->lantern) {
            return kind == content_->hero ? '@' : 'L';
        }
        // G and L are left out, because they are an arena's gate and lantern.
        const std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFHIJKMNOPQRSTUVWXYZ";
        for (const char mark : creature + cell.trap + cell.pool + letters) {
            if (letters.find(mark) != std::string::npos && std::ranges::count(keys, mark, &Key::mark) == 0) {
                return mark;
            }
        }
        throw data::BadInput({}, fmt::format("a room may hold {} different things", letters.size()));
    }

    const Content* content_;
};

std::string legend_entry(const RoomCell& cell, const Texts& items) {
    const Occupant& occupant = cell.occupant;
    Texts parts;
    const auto add = [&parts](bool wanted, std::string_view key, const std::string& value) {
        if (wanted) {
            parts.push_back(fmt::format("{} = {}", key, value));
        }
    };
    add(!occupant.creature.empty(), "creature", toml_string(occupant.creature));
    add(occupant.hull > 0, "hull", std::to_string(occupant.hull));
    add(occupant.facing != Direction::e, "facing", toml_string(reflect::name_of(occupant.facing)));
    add(occupant.still, "ai", toml_string("none"));
    add(!items.empty(), "items", toml_list(items));
    add(!cell.trap.empty(), "trap", toml_string(cell.trap));
    add(!cell.pool.empty(), "pool", toml_string(cell.pool));
    return fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

// "kill the orc and every rat". Where only some of a kind must die, their tiles tell them apart.
std::string goal_of(const Content& content, const RoomDraft& draft) {
    Texts victims;
    for (const CreatureDef& kind : content.creatures) {
        Texts places;
        std::size_t count = 0;
        for (const Tile tile : draft.tiles()) {
            const Occupant& occupant = draft.at(tile).occupant;
            count += occupant.creature == kind.id ? 1 : 0;
            if (occupant.creature == kind.id && occupant.target) {
                places.push_back(fmt::format("the {} at {},{}", kind.name, tile.x, tile.y));
            }
        }
        if (count > 0 && places.size() == count) {
            places = {(count == 1 ? "the " : "every ") + kind.name};
        }
        victims.insert(victims.end(), places.begin(), places.end());
    }
    return fmt::format("kill {}", fmt::join(victims, " and "));
}

// The hero can summon each spirit once.
std::string gear_text(const Content& content, const RoomDraft& draft) {
    int soul = 0;
    for (const std::string& spirit : draft.spirits) {
        soul += content[content.creatures.find(spirit)].soul_cost;
    }
    return fmt::format("{}spirits = {}\norbs = {}\nsoul = {}\n",
                       draft.panes ? fmt::format("terms = \"run\"\npanes = {}\n", *draft.panes) : "",
                       toml_list(draft.spirits), draft.spirits.size(), soul);
}

} // namespace

std::string arena_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption) {
    const MapText map(content, draft);
    Texts traps;
    Texts foes;
    for (const MapText::Key& key : map.keys) {
        if (!key.cell.trap.empty()) {
            traps.push_back(fmt::format("{} = {}", key.mark, toml_string(key.cell.trap)));
        } else if (key.mark != '@' && key.mark != 'L') {
            foes.push_back(fmt::format("{} = {}", key.mark, toml_string(key.cell.occupant.creature)));
        }
    }
    const auto table = [](std::string_view key, const Texts& entries) {
        return entries.empty() ? "" : fmt::format("{} = {{ {} }}\n", key, fmt::join(entries, ", "));
    };
    return fmt::format("[arena.{}]\n", caption.id) + line_unless_empty("name", caption.title) +
           line_unless_empty("act", draft.act) + line_unless_empty("boss", draft.boss) +
           line_unless_empty("flavour", caption.note) + table("traps", traps) + table("creatures", foes) +
           map.text;
}

std::string puzzle_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption,
                        const std::optional<ParSolution>& solution) {
    const MapText map(content, draft);
    std::string legend = "\n[legend]\n";
    std::string expectations = "\n[expect.actors]\n";
    for (const MapText::Key& key : map.keys) {
        const bool hero = key.mark == '@';
        legend += fmt::format("{} = {}\n", hero ? "\"@\"" : std::string{key.mark},
                              legend_entry(key.cell, hero ? draft.items : Texts{}));
        for (int number = 1; key.cell.occupant.target && number <= key.tiles; ++number) {
            expectations += fmt::format("{}{} = {{ alive = false }}\n", key.mark,
                                        key.tiles > 1 ? std::to_string(number) : "");
        }
    }
    std::string answer;
    if (solution) {
        answer = solution->par ? fmt::format("par = {}\n", *solution->par) : "";
        answer += fmt::format("solution = {}\n", toml_list(solution->words));
    }
    return line_unless_empty("title", caption.title) + line_unless_empty("name", goal_of(content, draft)) +
           line_unless_empty("hint", caption.note) + map.text + gear_text(content, draft) + answer + legend +
           expectations;
}

} // namespace carom
