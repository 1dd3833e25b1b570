#include "game/content/feats.hpp"

#include "game/content/content_reader.hpp"
#include "game/model/run_content.hpp"

#include <algorithm>

namespace carom {
namespace {

std::vector<FeatDef::Bound> read_bounds(const data::Value& table, int least) {
    std::vector<FeatDef::Bound> bounds;
    for (const std::string_view name : reflect::enum_names<FeatCount>()) {
        if (const data::Value value = table[name]) {
            bounds.push_back({*reflect::enum_named<FeatCount>(name), value.integer(least, limits::amount)});
        }
    }
    return bounds;
}

// A boss dies in its last phase, whichever of them the feat names.
std::vector<std::string> with_later_phases(const Content& content, const std::vector<CreatureId>& kinds) {
    std::vector<std::string> ids;
    for (CreatureId kind : kinds) {
        for (; kind && std::ranges::count(ids, content[kind].id) == 0; kind = content[kind].next_phase) {
            ids.push_back(content[kind].id);
        }
    }
    return ids;
}

void read_feat(const ContentReader& reader, const data::Value& value, FeatDef& feat) {
    const Content& content = reader.content();
    const auto kit_id = [&](const data::Value& name) {
        const KitId kit = reader.id(name, content.run->kits);
        return kit ? content.run->kits[kit].id : std::string();
    };
    feat.sprite = feat.sprite.empty() ? "icon_feat" : feat.sprite;
    feat.task = value["task"].required().text();
    feat.over = read_enum(value["over"], FeatSpan::run);
    feat.at_least = read_bounds(value["at_least"], 1);
    feat.at_most = read_bounds(value["at_most"], 0);
    feat.of = with_later_phases(content, reader.ids(value["of"], content.creatures));
    feat.kit = kit_id(value["kit"]);
    feat.rung = value["rung"].integer(0, limits::amount);
    feat.unlocks = kit_id(value["unlocks"]);
    if (feat.at_least.empty()) {
        value.fail("a feat needs something to reach, such as at_least = { rooms_won = 1 }");
    }
    if (!feat.unlocks.empty() && feat.unlocks == feat.kit) {
        value["unlocks"].fail("a feat cannot need the kit that it unlocks");
    }
    if (content.run->kits.find(feat.unlocks) == KitId{0}) {
        value["unlocks"].fail("the first kit is always open");
    }
}

} // namespace

Feats read_feats(const data::Document& document, const Content& content) {
    Feats feats;
    Table<OriginDef> origins; // a feat is the reason for no wound, so these are dropped
    const std::vector<data::Value> values = declare_entries(document.root()["feat"], feats, origins);
    const ContentReader reader(document, content);
    for (std::size_t index = 0; index < values.size(); ++index) {
        read_feat(reader, values[index], feats.entries[index]);
    }
    return feats;
}

} // namespace carom
