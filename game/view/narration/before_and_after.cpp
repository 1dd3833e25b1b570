#include "game/view/narration/before_and_after.hpp"

#include "game/english/describe.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/pieces.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::view {
namespace {

struct NamedValue {
    std::string name;
    std::string value;
};

void add_figures_of(std::vector<NamedValue>& figures, const ecs::World& world, CreatureId kind) {
    const Content& content = content_of(world);
    const BuiltKind built = as_built(world, kind);
    if (built.kind.weapon) {
        Fixed damage;
        for (const KindAmount& part :
             damage_at(content, built.kind.weapon, kind == content.hero ? 0 : built.weapon_tier)) {
            damage += part.amount;
        }
        figures.push_back({holder_name(content, kind) + " damage", figure(rounded(damage))});
    }
    figures.push_back({(kind == content.hero ? "your" : built.kind.name) + " hull", figure(built.kind.hull)});
}

std::vector<NamedValue> figures_of(const ecs::World& world) {
    const Content& content = content_of(world);
    const auto& gear = world.resource<HeroGear>();
    const auto& pack = world.resource<Pack>();
    const Terms terms = terms_of(*content.run, world.resource<Run>());
    std::vector<NamedValue> figures{
        {"panes", std::to_string(count_owned(world.resource<Pieces>(), gear.pane))},
        {"adjustments a turn", std::to_string(gear.adjustments)},
        {"reach", std::to_string(gear.reach.whole())},
        {"orbs", std::to_string(pack.orbs)},
        {"soul at the start of an arena", std::to_string(terms.soul)},
        {"coin for an arena", std::to_string(terms.income)},
        {"runes in a crate", std::to_string(terms.crate_choices)}};
    for (const CreatureId spirit : spirit_kinds(Arena(world))) {
        add_figures_of(figures, world, spirit);
    }
    add_figures_of(figures, world, content.hero);
    for (const PackItem& item : pack.items) {
        const char* unit = content[item.id].kind == ItemKind::wand ? " charges" : " carried";
        figures.push_back({content[item.id].name + unit, std::to_string(item.capacity)});
    }
    if (const auto* lantern = world.find<Health>(world.resource<Party>().lantern)) {
        figures.push_back(
            {"lantern", fmt::format("{} of {}", figure(lantern->hull), figure(lantern->max_hull))});
    }
    return figures;
}

} // namespace

std::vector<Line> before_and_after(const ecs::World& world, const Choice& choice) {
    ecs::World after = world;
    for (Ware& ware : after.resource<Run>().wares) {
        ware.price = 0;
    }
    if (choose(after, choice)) {
        return {};
    }
    const std::vector<NamedValue> before = figures_of(world);
    std::vector<Line> lines;
    for (const NamedValue& now : figures_of(after)) {
        const auto was = std::ranges::find(before, now.name, &NamedValue::name);
        if (was != before.end() && was->value != now.value) {
            lines.push_back(
                {fmt::format("{}: {} \u2192 {}", titled(now.name), was->value, now.value), Tone::gold, true});
        }
    }
    return lines;
}

} // namespace carom::view
