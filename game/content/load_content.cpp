#include "game/content/load_content.hpp"

#include "game/content/cards.hpp"
#include "game/content/entry_readers.hpp"
#include "game/content/feats.hpp"
#include "game/content/run_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace carom {
namespace {

using Values = std::vector<data::Value>;

// Declares the entries of two sections that share one table, and marks those of the second.
template <class Definition, class Mark>
Values declare_both(const data::Value& first, const data::Value& second, Table<Definition>& table,
                    Table<OriginDef>& origins, Mark Definition::* member, Mark mark) {
    require_room({first, second}, Definition::domain);
    Values values = declare_entries(first, table, origins);
    for (const data::Value& value : declare_entries(second, table, origins)) {
        if (const std::size_t twin = table.find(value.key()).index; twin < values.size()) {
            const bool twin_is_later = values[twin].layer() > value.layer();
            throw data::BadInput((twin_is_later ? values[twin] : value).origin(),
                                 fmt::format("there is already a {} called {} in another table than [{}]",
                                             Definition::domain, in_quotes(value.key()),
                                             (twin_is_later ? first : second).key()));
        }
        table.entries[values.size()].*member = mark;
        values.push_back(value);
    }
    return values;
}

template <class Definition>
void read_entries(const ContentReader& reader, const Values& values, Table<Definition>& table) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        read_entry(reader, values[index], table.entries[index]);
    }
}

// Everything is declared before anything is read, so entries may refer to each other in any order.
void read_combat(const data::Document& document, const HookTable& hooks, Content& content) {
    const data::Value root = document.root();
    Table<OriginDef>& origins = content.origins;
    declare_entries(root["damage_kind"], content.damage_kinds, origins);
    declare_entries(root["signal"], content.signals, origins);
    const Values sides = declare_entries(root["side"], content.sides, origins);
    const Values personalities = declare_entries(root["personality"], content.personalities, origins);
    const Values abilities = declare_entries(root["ability"], content.abilities, origins);
    const Values runes = declare_entries(root["rune"], content.runes, origins);
    const Values statuses = declare_entries(root["status"], content.statuses, origins);
    const Values pools = declare_entries(root["pool"], content.pools, origins);
    const Values traps = declare_entries(root["trap"], content.traps, origins);
    const Values weapons = declare_entries(root["weapon"], content.weapons, origins);
    const Values items = declare_both(root["wand"], root["throwable"], content.items, origins, &ItemDef::kind,
                                      ItemKind::throwable);
    const Values creatures = declare_both(root["creature"], root["spirit"], content.creatures, origins,
                                          &CreatureDef::role, Role::spirit);
    const Values laws = declare_entries(root["law"], content.laws, origins);
    origins.entries.push_back(
        {{.id = "rule:carom", .name = "the carom", .origin = {static_cast<std::uint16_t>(origins.size())}}});

    const ContentReader reader(document, content, hooks);
    content.hero = content.creatures.find("hero");
    content.lantern = content.creatures.find("lantern");
    if (!document.unparsed_file_mentions("creature.")) {
        content.hero_side = reader.id(root["creature"].required()["hero"].required()["side"], content.sides);
        std::ignore = root["creature"]["lantern"].required();
    }
    if (!document.unparsed_file_mentions("[rules]")) {
        content.rules = read_rule_figures(reader, root["rules"].required());
    } else {
        root["rules"].skip();
    }
    read_relations(reader, sides, content.sides);
    read_entries(reader, personalities, content.personalities);
    // Before whatever lists them, since lists are sorted by priority.
    read_entries(reader, runes, content.runes);
    read_entries(reader, abilities, content.abilities);
    read_entries(reader, statuses, content.statuses);
    read_entries(reader, pools, content.pools);
    read_entries(reader, traps, content.traps);
    read_entries(reader, weapons, content.weapons);
    read_entries(reader, items, content.items);
    read_entries(reader, creatures, content.creatures);
    read_entries(reader, laws, content.laws);
}

// An entry may go without a picture, but one that it asks for by name must exist.
void check_named_sprites(const data::Document& document) {
    std::vector<std::string_view> sprites;
    for (const data::Value& sprite : document.root()["sprite"].entries()) {
        sprites.push_back(sprite.key());
    }
    for (const std::string_view section : {"creature", "spirit", "weapon", "wand", "throwable", "rune",
                                           "ability", "status", "pool", "trap", "relic", "kit", "feat"}) {
        for (const data::Value& entry : document.root()[section].entries()) {
            const data::Value sprite = entry["sprite"];
            if (sprite.is_text() &&
                std::find(sprites.begin(), sprites.end(), sprite.text()) == sprites.end() &&
                !document.unparsed_file_mentions(sprite.text())) {
                sprite.fail(unknown_name("sprite", sprite.text(), sprites));
            }
        }
    }
}

} // namespace

std::shared_ptr<const Content> load_content(const Sources& sources, const HookTable& hooks) {
    return load_content(parse_sources(sources), hooks);
}

std::shared_ptr<const Content> load_content(const data::Document& document, const HookTable& hooks) {
    auto content = std::make_shared<Content>();
    read_combat(document, hooks, *content);
    content->run = read_run_content(document, *content);
    std::ignore = read_feats(document, *content);
    check_named_sprites(document);
    for (const std::string_view media : {"palette", "sprite", "sound", "music"}) {
        document.root()[media].skip();
    }
    document.finish();
    read_sentences(document.root(), *content);
    document.problems().throw_if_any();
    return content;
}

} // namespace carom
