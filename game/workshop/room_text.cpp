#include "game/workshop/room_text.hpp"

#include "engine/data/document.hpp"
#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

namespace carom {
namespace {

using data::toml_key;
using data::toml_string;
using Pairs = std::vector<data::TomlPair>;
using Texts = std::vector<std::string>;

std::string toml_list(Texts texts) {
    std::ranges::transform(texts, texts.begin(), toml_string);
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string line_unless_empty(std::string_view key, const std::string& text) {
    return text.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(text));
}

// A key that comes twice has its first value.
std::string inline_table(const Pairs& pairs) {
    Texts parts;
    for (const data::TomlPair& pair : pairs) {
        if (&*std::ranges::find(pairs, pair.key, &data::TomlPair::key) == &pair) {
            parts.push_back(toml_key(pair.key) + " = " + pair.value);
        }
    }
    return parts.empty() ? "" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

std::string legend_entry(const Content& content, const RoomDraft& draft, const RoomCell& cell) {
    const Occupant& occupant = cell.occupant;
    Pairs pairs;
    const auto add = [&pairs](bool wanted, const char* key, const std::string& value) {
        if (wanted) {
            pairs.push_back({key, value});
        }
    };
    add(!occupant.creature.empty(), "creature", toml_string(occupant.creature));
    add(occupant.hull > 0, "hull", std::to_string(occupant.hull));
    add(occupant.facing != Direction::e, "facing", toml_string(reflect::name_of(occupant.facing)));
    add(occupant.still, "ai", toml_string("none"));
    add(occupant.creature == content[content.hero].id && !draft.items.empty(), "items",
        toml_list(draft.items));
    add(!cell.trap.empty(), "trap", toml_string(cell.trap));
    add(!cell.pool.empty(), "pool", toml_string(cell.pool));
    pairs.insert(pairs.end(), occupant.overrides.begin(), occupant.overrides.end());
    return inline_table(pairs);
}

// The map, and what its keys stand for. Things from a file keep their keys. Other like tiles share a key,
// which is a letter of their id while one is free.
class MapText {
public:
    struct Key {
        std::string mark;
        std::string entry; // in a legend
        const RoomCell* cell;
    };

    // `draft` must outlive it.
    MapText(const Content& content, const RoomDraft& draft) {
        for (const RoomCell& cell : draft.cells) {
            const std::string entry = legend_entry(content, draft, cell);
            if (!entry.empty() && !cell.mark.empty() && !has_key(cell.mark)) {
                keys.push_back({cell.mark, entry, &cell});
            }
        }
        std::string rows;
        for (const RoomCell& cell : draft.cells) {
            const std::string entry = legend_entry(content, draft, cell);
            auto key = std::ranges::find_if(
                keys, [&](const Key& own) { return own.mark == cell.mark && own.entry == entry; });
            key = key != keys.end() ? key : std::ranges::find(keys, entry, &Key::entry);
            if (key == keys.end() && !entry.empty()) {
                key = keys.insert(key, {free_mark(content, cell, draft.source.marks), entry, &cell});
            }
            marks.push_back(entry.empty() ? std::string{cell.ground} : key->mark);
            rows += marks.back() + (std::ssize(marks) % draft.width == 0 ? "\n" : "");
        }
        text = "map = " + data::toml_grid(rows) + '\n';
    }

    // What a scenario calls the creature of a cell: its key, with a number if other tiles have that too.
    [[nodiscard]] std::string name_at(std::size_t cell) const {
        const auto place = marks.begin() + static_cast<std::ptrdiff_t>(cell);
        const bool shared = std::ranges::count(marks, *place) > 1;
        return *place + (shared ? std::to_string(std::count(marks.begin(), place + 1, *place)) : "");
    }

    std::string text;
    std::vector<Key> keys;
    Texts marks; // of each cell

private:
    [[nodiscard]] bool has_key(const std::string& mark) const {
        return std::ranges::count(keys, mark, &Key::mark) > 0;
    }

    [[nodiscard]] std::string free_mark(const Content& content, const RoomCell& cell,
                                        const std::string& taken) const {
        const CreatureId kind = content.creatures.find(cell.occupant.creature);
        if (const char* usual = kind == content.hero ? "@" : "L";
            (kind == content.hero || kind == content.lantern) && !has_key(usual)) {
            return usual;
        }
        // G and L are left out, because they are an arena's gate and lantern.
        const std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFHIJKMNOPQRSTUVWXYZ";
        for (const char mark : cell.occupant.creature + cell.trap + cell.pool + letters) {
            if (letters.find(mark) != std::string::npos && taken.find(mark) == std::string::npos &&
                !has_key({mark})) {
                return {mark};
            }
        }
        throw data::BadInput({}, fmt::format("a room may hold {} different things", letters.size()));
    }
};

// The file's inputs, with each creature under its new name. An input goes if it names one that has gone.
std::string inputs_line(const RoomSource& source, const std::map<std::string, std::string>& new_names) {
    constexpr std::array<std::string_view, 7> name_a_creature{"hit", "afflict", "refresh", "set",
                                                              "add", "remove",  "destroy"};
    Texts lines;
    for (const std::string& line : source.inputs) {
        std::istringstream stream(line);
        const Texts typed(std::istream_iterator<std::string>(stream), {});
        Texts words = typed;
        bool gone = false;
        for (std::size_t index = 1; index < words.size() && find_name(words[0], name_a_creature); ++index) {
            const std::string lead = lower_case(words[index]).starts_with("by=") ? "by=" : "";
            const std::string name = words[index].substr(lead.size());
            if ((index == 1 || !lead.empty()) && std::ranges::count(source.cast, name) > 0) {
                gone = gone || !new_names.contains(name);
                words[index] = gone ? "" : lead + new_names.at(name);
            }
        }
        if (!gone) {
            lines.push_back(words == typed ? line : fmt::to_string(fmt::join(words, " ")));
        }
    }
    return source.inputs.empty() ? "" : "inputs = " + toml_list(lines) + '\n';
}

// The hero can summon each spirit once.
std::string gear_text(const Content& content, const RoomDraft& draft) {
    int soul = 0;
    for (const std::string& spirit : draft.spirits) {
        soul += content[content.creatures.find(spirit)].soul_cost;
    }
    return fmt::format(
        "{}spirits = {}\norbs = {}\nsoul = {}\n",
        draft.panes != RoomDraft::no_spark ? fmt::format("terms = \"run\"\npanes = {}\n", draft.panes) : "",
        toml_list(draft.spirits), draft.spirits.size(), soul);
}

std::string answer_text(const std::optional<ParSolution>& solution) {
    const std::string par = solution && solution->par ? fmt::format("par = {}\n", *solution->par) : "";
    return solution ? fmt::format("{}solution = {}\n", par, toml_list(solution->words)) : "";
}

} // namespace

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

std::string arena_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption) {
    const MapText map(content, draft);
    Pairs traps;
    Pairs foes;
    for (const MapText::Key& key : map.keys) {
        if (!key.cell->trap.empty()) {
            traps.push_back({key.mark, toml_string(key.cell->trap)});
        } else if (key.mark != "@" && key.mark != "L") {
            foes.push_back({key.mark, toml_string(key.cell->occupant.creature)});
        }
    }
    const auto table = [](std::string_view key, const Pairs& entries) {
        return entries.empty() ? "" : fmt::format("{} = {}\n", key, inline_table(entries));
    };
    return fmt::format("[arena.{}]\n", toml_key(caption.id)) + line_unless_empty("name", caption.title) +
           line_unless_empty("act", draft.act) + line_unless_empty("boss", draft.boss) +
           line_unless_empty("flavour", caption.note) + table("traps", traps) + table("creatures", foes) +
           map.text;
}

std::string painted_keys(const Content& content, const RoomDraft& draft) {
    const MapText map(content, draft);
    std::string tables = "\n[legend]\n";
    for (const MapText::Key& key : map.keys) {
        tables += fmt::format("{} = {}\n", toml_key(key.mark), key.entry);
    }
    tables += "\n[expect.actors]\n";
    std::map<std::string, std::string> new_names;
    for (std::size_t cell = 0; cell < draft.cells.size(); ++cell) {
        const Occupant& occupant = draft.cells[cell].occupant;
        Pairs expected = occupant.expected;
        expected.insert(expected.begin(), occupant.target ? 1 : 0, {"alive", "false"});
        tables += expected.empty()
                      ? ""
                      : fmt::format("{} = {}\n", toml_key(map.name_at(cell)), inline_table(expected));
        new_names[occupant.name] = map.name_at(cell);
    }
    return line_unless_empty("name", draft.source.keeps_name ? "" : goal_of(content, draft)) + map.text +
           gear_text(content, draft) + inputs_line(draft.source, new_names) + tables;
}

std::string puzzle_text(const Content& content, const RoomDraft& draft, const RoomCaption& caption,
                        const std::optional<ParSolution>& solution) {
    const RoomSource& source = draft.source;
    const std::string painted = painted_keys(content, draft);
    const std::string title = line_unless_empty("title", caption.title);
    const std::string hint = line_unless_empty("hint", caption.note);
    if (source.text.empty()) {
        return title + std::string(painted)
                           .insert(painted.find("\n[legend]"), answer_text(solution))
                           .insert(painted.find("map = "), hint);
    }
    Texts keys{"title", "hint"};
    std::string values = title + hint;
    const bool answered(data::Document("", source.text).root()["solution"]);
    if (painted != source.plain || (solution && (solution->par || !answered))) {
        keys.insert(keys.end(), {"par", "solution"});
        values += answer_text(solution);
    }
    return data::with_changes("the puzzle", source.text, data::unknown_values(keys) + source.plain,
                              values + painted);
}

} // namespace carom
