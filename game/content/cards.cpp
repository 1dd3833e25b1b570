#include "game/content/cards.hpp"

#include "game/content/content_reader.hpp"
#include "game/content/limits.hpp"
#include "game/model/run_content.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <ranges>

namespace carom {
namespace {

using data::Value;

std::vector<Value> parts_of(const Value& value) {
    if (value.is_list()) {
        return value.items();
    }
    return value.is_table() ? value.entries() : std::vector<Value>{};
}

// Asking a table for a key would make that key one that content may have.
std::optional<Value> child_of(const Value& table, std::string_view key) {
    const std::vector<Value> parts = parts_of(table);
    const auto found = std::ranges::find(parts, key, &Value::key);
    return found != parts.end() ? std::optional(*found) : std::nullopt;
}

// The first value of this name, at any depth. In a list, a number picks an item, from 1.
std::optional<Value> first_named(const Value& within, std::string_view name) {
    const std::vector<Value> parts = parts_of(within);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (within.is_list() ? std::to_string(index + 1) == name : parts[index].key() == name) {
            return parts[index];
        }
    }
    for (const Value& part : parts) {
        if (std::optional<Value> found = first_named(part, name)) {
            return found;
        }
    }
    return std::nullopt;
}

// An id under a key such as `weapon` or `status` leads on to that entry. A path may also begin at the root.
std::optional<Formula> figure_at(const Value& root, const Value& entry, std::string_view path) {
    const std::string_view first = path.substr(0, path.find('.'));
    std::optional<Value> place = first_named(entry, first) ? entry : root;
    for (const auto word : std::views::split(path, '.')) {
        const std::string_view name(word.begin(), word.end());
        place = place ? first_named(*place, name) : std::nullopt;
        if (const std::optional<Value> section = child_of(root, name); place && place->is_text() && section) {
            place = child_of(*section, lower_case(place->text()));
        }
    }
    const bool is_figure =
        place && (place->is_number() || (place->is_table() && first_named(*place, "per_tier") &&
                                         parts_of(*place).front().is_number()));
    return is_figure ? read_formula(*place, -limits::amount, limits::amount) : std::nullopt;
}

// Whether a later file has changed more than the figures and the looks, so that the words may be false.
bool is_reworked(const Value& value, int since_layer) {
    if (value.is_table() || value.is_list()) {
        return std::ranges::any_of(parts_of(value),
                                   [&](const Value& part) { return is_reworked(part, since_layer); });
    }
    constexpr std::array<std::string_view, 5> harmless{"name", "flavour", "sprite", "sold", "unused"};
    return !value.is_number() && value.layer() > since_layer && !find_name(value.key(), harmless);
}

Sentence read_sentence(const Value& root, const Value& entry) {
    const Value card = entry["card"];
    const std::string text = card.text();
    Sentence sentence;
    if (text.empty() || is_reworked(entry, card.layer())) {
        return sentence;
    }
    for (std::size_t done = 0; done < text.size();) {
        const std::size_t open = std::min(text.find('{', done), text.size());
        const std::size_t close = std::min(text.find('}', open), text.size());
        Sentence::Part& part = sentence.parts.emplace_back(Sentence::Part{text.substr(done, open - done)});
        if (open < text.size()) {
            const std::string path = text.substr(open + 1, close - open - 1);
            part.figure = figure_at(root, entry, path);
            if (!part.figure) {
                // A mod may take away what one of the game's own sentences speaks of. The generated text is
                // then shown.
                if (card.layer() > 0) {
                    card.fail(fmt::format("the card's {{{}}} names no figure of this entry", path));
                }
                return {};
            }
        }
        done = close + 1;
    }
    return sentence;
}

// `Tables` is Content, const or not.
template <class Tables, class Relics, class Visit>
void each_entry_with_a_card(const Value& root, Tables& content, Relics& relics, Visit visit) {
    const auto each = [&](auto& table, std::initializer_list<std::string_view> sections) {
        for (const std::string_view section : sections) {
            for (const Value& value : root[section].entries()) {
                visit(table.entries.at(table.find(value.key()).index), value);
            }
        }
    };
    each(content.creatures, {"creature", "spirit"});
    each(content.runes, {"rune"});
    each(content.items, {"wand", "throwable"});
    each(content.traps, {"trap"});
    each(content.pools, {"pool"});
    each(content.statuses, {"status"});
    each(relics, {"relic"});
}

} // namespace

void read_sentences(const data::Value& root, Content& content) {
    const auto run = std::make_shared<RunContent>(*content.run);
    each_entry_with_a_card(root, content, run->relics, [&](Entry& entry, const Value& value) {
        entry.sentence = read_sentence(root, value);
    });
    content.run = run;
}

std::map<std::string, std::string> card_scenarios(const Sources& sources) {
    namespace fs = std::filesystem;
    std::map<std::string, std::string> paths;
    const auto add_from = [&](const fs::path& scenarios) {
        std::error_code absent;
        for (const fs::directory_entry& file : fs::directory_iterator(scenarios / "cards", absent)) {
            if (file.path().extension() == ".toml") {
                paths[file.path().stem().string()] = file.path().string();
            }
        }
    };
    for (const SourceLayer& layer : sources.layers) {
        if (layer.folder.empty()) {
            continue;
        }
        if (&layer == &sources.layers.front()) {
            add_from(fs::path(layer.folder) / "scenarios");
        } else {
            std::ranges::for_each(scenario_folders(layer.folder), add_from);
        }
    }
    return paths;
}

std::vector<std::string> without_card(const data::Value& root, const Content& content,
                                      const Sources& sources) {
    const std::map<std::string, std::string> scenarios = card_scenarios(sources);
    std::vector<std::string> names;
    each_entry_with_a_card(root, content, content.run->relics, [&](const Entry& entry, const Value& value) {
        const std::string& name = entry.card_name;
        if (!value["unused"].flag() && (entry.sentence.parts.empty() || !scenarios.contains(name))) {
            names.push_back(name);
        }
    });
    return names;
}

} // namespace carom
