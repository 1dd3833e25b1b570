#include "game/view/narration/cards.hpp"

#include "game/english/describe.hpp"
#include "game/english/wording.hpp"
#include "game/levels/describe_run.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/levels/terms.hpp"
#include "game/rules/creatures.hpp"
#include "game/rules/world_setup.hpp"
#include "game/view/narration/log.hpp"
#include "game/view/narration/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::view {
namespace {

std::string turns_until(const ecs::World& world, Tick deadline) {
    const int ticks = std::max(0, (deadline - world.resource<Clock>().now).count);
    return counted(std::max(1, (ticks + one_turn.count - 1) / one_turn.count), "turn");
}

void add_named(Card& card, const std::string& name, const Description& facts, Tone tone) {
    card.add(fmt::format("{}: {}", titled(name), fmt::join(facts, " ")), tone);
}

void add_runes(Card& card, const Content& content, const std::vector<RuneSlot>& runes) {
    for (const RuneSlot& slot : runes) {
        const Sentence& sentence = content[slot.id].sentence;
        add_named(card, tiered(content[slot.id].name, slot.tier),
                  sentence.parts.empty() ? describe(content, slot.id, slot.tier)
                                         : Description{sentence.at(slot.tier)},
                  Tone::gold);
    }
}

void add_defences(Card& card, const ecs::World& world, Entity body) {
    const auto& health = world.get<Health>(body);
    std::string text = fmt::format("Hull {} of {}", to_string(health.hull), to_string(health.max_hull));
    if (const auto* shield = world.find<Shield>(body)) {
        text += fmt::format(", shield {} of {}", to_string(shield->charge), to_string(shield->max_charge));
        text += shield->regen > Fixed() ? fmt::format(" (+{} a turn)", to_string(shield->regen)) : "";
    }
    card.add(text);
    if (const auto* armour = world.find<Armour>(body)) {
        if (armour->flat != Fixed()) {
            card.add(fmt::format("Armour stops {} of each hit.", to_string(armour->flat)));
        }
        if (armour->resist != Fixed()) {
            card.add(fmt::format("Armour stops {} of {}.", english::percent(armour->resist),
                                 armour->flat != Fixed() ? "the rest" : "each hit"));
        }
    }
    if (const auto* resistances = world.find<Resistances>(body)) {
        for (const auto& [kind, amount] : resistances->kinds) {
            card.add(fmt::format("Takes {} {} {} damage.", english::percent(std::max(amount, -amount)),
                                 amount > Fixed() ? "less" : "more", content_of(world)[kind].name));
        }
    }
}

void add_weapon(Card& card, const ecs::World& world, const WeaponHand& hand) {
    const Content& content = content_of(world);
    if (hand.winding_up) {
        card.add_heading("Attacks within " + turns_until(world, hand.due), card.accent);
    }
    add_named(card, content[hand.weapon].name, describe(content, hand.weapon, hand.tier), Tone::plain);
}

void add_traits(Card& card, const ecs::World& world, Entity body) {
    const Content& content = content_of(world);
    if (const auto* abilities = world.find<Abilities>(body)) {
        const CreatureDef& kind = content[world.get<Creature>(body).kind];
        for (const AbilitySlot& slot : abilities->slots) {
            // A written card already speaks for the abilities that the creature was born with.
            if (kind.sentence.parts.empty() ||
                std::ranges::count(kind.abilities, slot.id, &AbilitySlot::id) == 0) {
                add_named(card, content[slot.id].name, describe(content, slot.id, slot.tier), Tone::plain);
            } else if (!content[slot.id].flavour.empty()) {
                card.add(content[slot.id].flavour);
            }
        }
    }
    if (const auto* runes = world.find<Runes>(body)) {
        add_runes(card, content, {runes->slots.begin(), runes->slots.end()});
    }
    if (const auto* statuses = world.find<Statuses>(body)) {
        StatusId described;
        for (const StatusStack& stack : statuses->stacks) {
            const std::string name = tiered(content[stack.id].name, stack.tier);
            const std::string left = fmt::format("{}, {} left", name, turns_until(world, stack.ends_at));
            if (std::exchange(described, stack.id) == stack.id) {
                card.add(titled(left), Tone::good);
            } else {
                add_named(card, left, describe(content, stack.id, stack.tier), Tone::good);
            }
        }
    }
}

Card body_card(const ecs::World& world, Entity body) {
    const Content& content = content_of(world);
    const auto& creature = world.get<Creature>(body);
    const bool ours = creature.side == content.hero_side;
    Card card =
        entry_card(content[creature.kind], ours ? "On your side" : titled(content[creature.side].name), {});
    card.lines.clear();
    card.accent = ours ? Tone::ours : Tone::threat;
    const CreatureDef kind = as_built(world, creature.kind).kind;
    card.add_heading(kind.sentence.parts.empty() ? summary(content, kind) : kind.sentence.at(1), Tone::plain);
    if (kind.role == Role::pane) {
        card.add(describe(content, content[creature.kind]));
        if (const auto* runes = world.find<Runes>(body)) {
            add_runes(card, content, {runes->slots.begin(), runes->slots.end()});
        }
        return card;
    }
    add_defences(card, world, body);
    if (kind.pace != one_turn) {
        card.add(describe_pace(kind.pace));
    }
    if (const auto* hand = world.find<WeaponHand>(body)) {
        add_weapon(card, world, *hand);
    }
    add_traits(card, world, body);
    return card;
}

std::optional<Card> ground_card(const ecs::World& world, Tile tile) {
    const Terrain terrain = world.resource<Map>().at(tile);
    if (is_mirror(terrain)) {
        return Card{
            terrain == Terrain::mirror_slash ? "tile_mirror_slash" : "tile_mirror_backslash",
            "Mirror",
            "",
            {{"Bends a shot that comes along a row or a column, and returns one that meets it square on."}}};
    }
    if (terrain == Terrain::chasm) {
        return Card{"", "Chasm", "", {{"Stops bodies, but not shots."}}};
    }
    if (std::ranges::count(world.resource<Waves>().gates, tile) == 0) {
        return std::nullopt;
    }
    Card card{"tile_gate", "Gate", "", {{"Waves come in here. It is marked before they do."}}, Tone::threat};
    for (const Newcomer& arrival : coming_wave(world).value_or(ComingWave{}).marked) {
        if (arrival.gate == tile) {
            card.add("Coming: " + content_of(world)[arrival.creature].name, Tone::threat);
        }
    }
    return card;
}

} // namespace

Card entry_card(const Entry& entry, std::string subtitle, const std::vector<std::string>& facts, int tier) {
    Card card{.sprite = entry.sprite,
              .title = titled(entry.name),
              .subtitle = std::move(subtitle),
              .picture = entry.card_name};
    entry.sentence.parts.empty() ? card.add(facts) : card.add_heading(entry.sentence.at(tier), Tone::plain);
    if (!entry.flavour.empty()) {
        card.add(entry.flavour, Tone::dim);
    }
    return card;
}

ecs::World run_preview(const Content& content, KitId kit) {
    ecs::World world = make_world(content);
    accept_rules(world, content.run->figures.terms);
    if (kit) {
        accept_rules(world, content.run->kits[kit].terms);
    }
    return world;
}

Card item_card(const ecs::World& world, ItemId item) {
    const Content& content = content_of(world);
    const bool wand = content[item].kind == ItemKind::wand;
    const PackItem* held = world.resource<Pack>().find(item);
    const int charges = held != nullptr ? held->capacity : content[item].charges;
    const Description facts = describe(content, item, charges);
    Card card = entry_card(content[item], wand ? "Wand" : "Throwable", facts);
    if (!content[item].sentence.parts.empty()) {
        card.lines.insert(card.lines.begin() + 1, {facts.back()});
    }
    return card;
}

Card kind_card(const ecs::World& world, PieceName piece) {
    const Content& content = content_of(world);
    BuiltKind built = as_built(world, piece);
    const std::vector<RuneSlot> runes = std::exchange(built.kind.runes, {});
    const CreatureDef& creature = built.kind;
    Card card = entry_card(
        creature,
        creature.role == Role::spirit
            ? "Spirit" + (creature.soul_cost > 0 ? fmt::format(", {} soul", creature.soul_cost) : "")
            : titled(content[creature.side].name),
        describe(content, creature, built.weapon_tier));
    card.accent = creature.role == Role::foe ? Tone::threat : Tone::ours;
    if (creature.sentence.parts.empty()) {
        card.lines.insert(card.lines.begin(), {summary(content, creature), Tone::plain, true});
    } else if (creature.role != Role::pane && !creature.fixture) {
        card.lines.insert(card.lines.begin() + 1, {fmt::format("Hull {}.", to_string(creature.hull))});
        if (built.weapon_tier > 0 && creature.weapon) {
            add_named(card, "upgraded", describe(content, creature.weapon, built.weapon_tier), Tone::good);
        }
    }
    add_runes(card, content, runes);
    return card;
}

Card spark_card(const ecs::World& world) {
    const Content& content = content_of(world);
    const BuiltKind built = as_built(world, content.hero);
    Card card{"icon_spark", "Spark", "Free, every turn", {}, Tone::ours};
    card.add_heading("Your own shot, which grows with each turn that it takes.", Tone::plain);
    card.add(describe_spark(content, built.kind.weapon));
    add_runes(card, content, built.kind.runes);
    return card;
}

Card relic_card(const ecs::World& world, RelicId relic) {
    return entry_card(run_content(world).relics[relic], "Relic", describe(content_of(world), relic));
}

std::string holder_name(const Content& content, PieceName holder) {
    return holder.kind == content.hero ? "spark" : content[holder.kind].name;
}

std::string holder_label(const ecs::World& world, PieceName holder) {
    const auto bare = std::ranges::count_if(world.resource<Pieces>().owned, [&](const Piece& piece) {
        return piece.kind == holder.kind && piece.runes.empty();
    });
    const std::string name = holder_name(content_of(world), holder);
    return bare > 1 && socketed(world, holder).empty() ? fmt::format("{} \u00d7{}", name, bare) : name;
}

std::string holder_sprite(const Content& content, PieceName holder) {
    if (holder.kind == content.hero) {
        return "icon_spark";
    }
    return content[holder.kind].role == Role::pane ? "icon_pane" : content[holder.kind].sprite;
}

std::string rune_names(const ecs::World& world, PieceName holder) {
    std::vector<std::string> names;
    for (const auto& [rune, tier] : socketed(world, holder)) {
        names.push_back(tiered(content_of(world)[rune].name, tier));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::vector<Card> examine(const ecs::World& world, Tile tile) {
    const Content& content = content_of(world);
    std::vector<Card> cards;
    if (const Entity body = body_at(world, tile)) {
        cards.push_back(body_card(world, body));
    }
    world.each<const Trap>([&](Entity, const Trap& trap) {
        if (trap.tile == tile) {
            cards.push_back(entry_card(content[trap.kind],
                                       trap.source.side == content.hero_side ? "Your trap" : "Trap",
                                       describe(content, trap.kind)));
        }
    });
    world.each<const Pool>([&](Entity, const Pool& pool) {
        if (pool.tile == tile) {
            cards.push_back(entry_card(content[pool.kind],
                                       "Pool, " + turns_until(world, pool.ends_at) + " left",
                                       describe(content, content[pool.kind].behaviour, pool.tier)));
        }
    });
    world.each<const Wreck>([&](Entity, const Wreck& wreck) {
        if (wreck.tile == tile) {
            cards.push_back({"tile_wreck",
                             "Wreck",
                             turns_until(world, wreck.decays_at) + " left",
                             {{fmt::format("Step on it for {} coin.", wreck.coin)}}});
        }
    });
    if (std::optional<Card> ground = ground_card(world, tile)) {
        cards.push_back(std::move(*ground));
    }
    return cards;
}

std::vector<Line> foretold_at(const ecs::World& world, std::span<const Event> events, Tile tile) {
    const Entity body = body_at(world, tile);
    std::vector<Line> lines;
    for (const Event& event : events) {
        const auto* wounded = event.as<event::Wounded>();
        const auto* blocked = event.as<event::Blocked>();
        if (wounded == nullptr && blocked == nullptr) {
            continue;
        }
        const Actor& who = wounded != nullptr ? wounded->who : blocked->who;
        if (who.entity == body || who.tile == tile) {
            std::ranges::move(reasons_for(content_of(world), event), std::back_inserter(lines));
        }
    }
    return lines;
}

} // namespace carom::view
