#include "game/scenario/legend.hpp"

#include "game/model/resources.hpp"
#include "game/rules/sides.hpp"
#include "game/scenario/room.hpp"

#include <algorithm>

namespace carom::detail {
namespace {

std::optional<Fixed> read_optional_figure(const data::Value& value, Fixed least = {},
                                          Fixed most = Fixed(limits::amount)) {
    return value ? std::optional(value.fixed(least, most, least)) : std::nullopt;
}

void read_placed_defences(const ContentReader& reader, const data::Value& value, LegendEntry& entry) {
    entry.hull = read_optional_figure(value["hull"], Fixed::from_raw(1));
    entry.max_hull = read_optional_figure(value["max_hull"], entry.hull.value_or(Fixed::from_raw(1)));
    entry.shield = read_optional_figure(value["shield"]);
    entry.max_shield = read_optional_figure(value["max_shield"], entry.shield.value_or(Fixed()));
    entry.shield_regen = read_optional_figure(value["shield_regen"]);
    entry.armor_flat = read_optional_figure(value["armor_flat"]);
    entry.armor_resist = read_optional_figure(value["armor_resist"], Fixed(), Fixed(1));
    entry.resist = reader.kind_amounts(value["resist"], -limits::amount, limits::amount);
}

void read_overrides(const ContentReader& reader, const data::Value& value, LegendEntry& entry) {
    const Content& content = reader.content();
    read_placed_defences(reader, value, entry);
    entry.facing = read_enum(value["facing"], entry.facing);
    entry.faction = reader.id(value["faction"], content.sides);
    entry.weapon = reader.id(value["weapon"], content.weapons);
    if (value["tier"]) {
        entry.tier = value["tier"].integer(0, limits::tier);
    }
    entry.personality = reader.id(value["personality"], content.personalities);
    entry.state = read_ai(value["ai"]);
    entry.inert = value["ai"] && !entry.state;
    entry.hooks = reader.abilities(value["hooks"]);
    entry.runes = reader.runes(value["runes"]);
    entry.items = reader.ids(value["items"], content.items);
    if (!entry.items.empty() && entry.creature && entry.creature != content.hero) {
        value["items"].fail("only the hero carries 'items'");
    }
    const data::Value statuses = value["statuses"];
    for (const data::Value& item :
         ContentReader::bounded(statuses, statuses.items(), decltype(Statuses::stacks)::capacity)) {
        const StatusStack stack{reader.id(ContentReader::id_part(item), content.statuses),
                                ContentReader::tier_part(item)};
        if (stack.id) {
            entry.statuses.push_back(stack);
        }
    }
}

template <class Component>
Component& ensure(ecs::World& world, Entity entity) {
    auto* existing = world.find<Component>(entity);
    return existing != nullptr ? *existing : world.add(entity, Component{});
}

// Replaces the item with the same key, or else appends. False if there is no room.
template <class List, class Item, class Key>
bool put(List& list, Key Item::* key, const Item& item) {
    if (Item* existing = list.find(key, item.*key)) {
        *existing = item;
        return true;
    }
    return list.push_back(item);
}

void apply_defences(const LegendEntry& entry, ecs::World& world, Entity creature) {
    if (entry.hull || entry.max_hull) {
        const Fixed most = entry.max_hull ? *entry.max_hull : *entry.hull;
        world.get<Health>(creature) = {entry.hull.value_or(most), most};
    }
    if (entry.shield || entry.max_shield) {
        auto& shield = ensure<Shield>(world, creature);
        shield.max_charge = entry.max_shield ? *entry.max_shield : *entry.shield;
        shield.charge = entry.shield.value_or(shield.max_charge);
    }
    if (entry.shield_regen) {
        ensure<Shield>(world, creature).regen = *entry.shield_regen;
    }
    if (entry.armor_flat || entry.armor_resist) {
        auto& armour = ensure<Armour>(world, creature);
        armour = {entry.armor_flat.value_or(armour.flat), entry.armor_resist.value_or(armour.resist)};
    }
}

bool apply_lists(const LegendEntry& entry, const Content& content, ecs::World& world, Entity creature) {
    bool fits = true;
    for (const KindAmount& resistance : entry.resist) {
        fits = put(ensure<Resistances>(world, creature).kinds, &KindAmount::kind, resistance) && fits;
    }
    for (const AbilitySlot& ability : entry.hooks) {
        fits = put(ensure<Abilities>(world, creature).slots, &AbilitySlot::id, ability) && fits;
    }
    for (const RuneSlot& rune : entry.runes) {
        RuneList& runes = ensure<Runes>(world, creature).slots;
        fits = put(runes, &RuneSlot::id, rune) && fits;
        std::stable_sort(runes.begin(), runes.end(), [&content](const RuneSlot& left, const RuneSlot& right) {
            return content[left.id].priority < content[right.id].priority;
        });
    }
    return fits;
}

std::optional<std::string> apply_conduct(const LegendEntry& entry, ecs::World& world, Entity creature) {
    const bool is_hero = creature == world.resource<Party>().hero;
    if (entry.personality && is_hero) {
        return "the hero cannot have a 'personality'";
    }
    if (entry.personality) {
        ensure<Mind>(world, creature).personality = entry.personality;
    }
    if (entry.weapon) {
        ensure<WeaponHand>(world, creature).weapon = entry.weapon;
    }
    if (entry.tier && !world.has<WeaponHand>(creature)) {
        return "'tier' needs a creature with a weapon";
    }
    if (entry.tier) {
        world.get<WeaponHand>(creature).tier = static_cast<std::uint8_t>(*entry.tier);
    }
    if (entry.state && !world.has<Mind>(creature)) {
        return "a creature with no personality has no state: its 'ai' can only be \"none\"";
    }
    if (entry.state) {
        world.get<Mind>(creature).state = *entry.state;
    }
    if (entry.inert) {
        world.remove<Mind>(creature);
    }
    if (world.has<WeaponHand>(creature)) {
        const bool driven = is_hero || entry.inert || world.has<Mind>(creature);
        ensure<WeaponInput>(world, creature).trigger = driven ? Trigger::hold : Trigger::at_will;
    }
    return std::nullopt;
}

} // namespace

LegendEntry read_legend_entry(const ContentReader& reader, const data::Value& value) {
    LegendEntry entry;
    entry.creature = reader.id(value["creature"], reader.content().creatures);
    entry.trap = reader.id(value["trap"], reader.content().traps);
    entry.pool = reader.id(value["pool"], reader.content().pools);
    if (value["creature"] || (!value["trap"] && !value["pool"])) {
        read_overrides(reader, value, entry);
    }
    if (value.is_table() && !value["creature"] && !value["trap"] && !value["pool"]) {
        value.fail(in_quotes(value.key()) + " needs a 'creature', a 'trap' or a 'pool'");
    }
    return entry;
}

std::optional<std::string> apply_overrides(const LegendEntry& entry, const Content& content,
                                           ecs::World& world, Entity creature) {
    apply_defences(entry, world, creature);
    if (entry.faction) {
        set_side(world, creature, entry.faction);
        world.get<Creature>(creature).home_side = entry.faction;
    }
    for (const ItemId item : entry.items) {
        world.resource<Pack>().add(item, content[item]);
    }
    if (!apply_lists(entry, content, world, creature)) {
        return "with its own, this creature would have too many resistances, abilities or runes";
    }
    return apply_conduct(entry, world, creature);
}

} // namespace carom::detail
