#include "game/rules/creatures.hpp"

#include "game/rules/arrival.hpp"
#include "game/rules/dispatch.hpp"
#include "game/rules/pieces.hpp"
#include "game/rules/sides.hpp"
#include "game/rules/statuses.hpp"

namespace carom {
namespace {

// The components that not every creature has.
using OptionalParts = std::tuple<std::optional<Shield>, std::optional<Armour>, std::optional<Resistances>,
                                 std::optional<Abilities>, std::optional<Runes>, std::optional<Mind>,
                                 std::optional<WeaponInput>, std::optional<WeaponHand>>;

// A creature outside the world, so that it can be altered before anything sees it.
struct Blueprint {
    Creature creature;
    Health health;
    OptionalParts parts;
    std::optional<event::Limit> passed; // by an ability or a rune that did not fit

    template <class Part>
    std::optional<Part>& part() {
        return std::get<std::optional<Part>>(parts);
    }
    template <class Part>
    Part& ensure() {
        return part<Part>() ? *part<Part>() : part<Part>().emplace();
    }
};

void add_ability(Blueprint& blueprint, AbilityId ability, int tier) {
    constexpr int highest_tier = 99;
    auto& slots = blueprint.ensure<Abilities>().slots;
    if (AbilitySlot* present = slots.find(&AbilitySlot::id, ability)) {
        present->tier = static_cast<std::uint8_t>(std::min(present->tier + tier, highest_tier));
    } else if (!slots.push_back({.id = ability, .tier = static_cast<std::uint8_t>(tier)})) {
        blueprint.passed = event::Limit::abilities;
    }
}

void arm(Blueprint& blueprint, WeaponId weapon, Role role) {
    const bool driven = blueprint.part<Mind>() || role == Role::hero;
    blueprint.part<WeaponInput>() = {.trigger = driven ? Trigger::hold : Trigger::at_will};
    blueprint.ensure<WeaponHand>().weapon = weapon;
}

bool fits(const Boon& boon, CreatureId kind, const Content& content) {
    return boon.role == content[kind].role && (!boon.kind || boon.kind == kind);
}

void add_boon(const Content& content, Blueprint& blueprint, const Boon& boon) {
    if (boon.rune && !add_rune(content, blueprint.ensure<Runes>().slots, boon.rune, boon.tier)) {
        blueprint.passed = event::Limit::runes;
    }
    if (std::optional<Abilities>& abilities = blueprint.part<Abilities>()) {
        abilities->slots.erase_if([&](const AbilitySlot& slot) { return slot.id == boon.loses; });
    }
    if (boon.personality && boon.role == Role::foe) {
        blueprint.ensure<Mind>().personality = boon.personality;
    }
    if (boon.weapon) {
        arm(blueprint, boon.weapon, boon.role);
    }
    if (boon.ability) {
        add_ability(blueprint, boon.ability, boon.tier);
    }
    if (std::optional<WeaponHand>& hand = blueprint.part<WeaponHand>(); hand && boon.role == Role::spirit) {
        hand->tier = static_cast<std::uint8_t>(std::min(hand->tier + boon.weapon_tiers, 255));
    }
    if (boon.hull_increased != Fixed()) {
        const Fixed gain = content[blueprint.creature.kind].hull * boon.hull_increased;
        blueprint.health.max_hull = std::max(Fixed(1), blueprint.health.max_hull + gain);
        blueprint.health.hull = std::clamp(blueprint.health.hull + gain, Fixed(1), blueprint.health.max_hull);
    }
}

Blueprint fresh_blueprint(const Content& content, const Build& build, CreatureId id, SideId side) {
    const CreatureDef& kind = content[id];
    Blueprint blueprint{{id, side, side}, {kind.hull, kind.hull}, {}};
    if (kind.shield > Fixed()) {
        blueprint.part<Shield>() = {kind.shield, kind.shield, kind.shield_regen, {}};
    }
    if (kind.armor_flat != Fixed() || kind.armor_resist != Fixed()) {
        blueprint.part<Armour>() = {kind.armor_flat, kind.armor_resist};
    }
    for (const KindAmount& resistance : kind.resist) {
        blueprint.ensure<Resistances>().kinds.push_back(resistance);
    }
    for (const AbilitySlot& ability : kind.abilities) {
        add_ability(blueprint, ability.id, ability.tier);
    }
    for (const RuneSlot& rune : kind.runes) {
        add_rune(content, blueprint.ensure<Runes>().slots, rune.id, rune.tier);
    }
    if (kind.personality) {
        blueprint.part<Mind>() = {.personality = kind.personality};
    }
    if (kind.weapon) {
        arm(blueprint, kind.weapon, kind.role);
    }
    for (const Boon& boon : build.boons) {
        if (fits(boon, id, content)) {
            add_boon(content, blueprint, boon);
        }
    }
    return blueprint;
}

Blueprint blueprint_of(const SpawnScope::With<const ecs::AnyComponent>& combat, Entity creature) {
    Blueprint blueprint{combat.get<Creature>(creature), combat.get<Health>(creature), {}};
    const auto copy = [&]<class Part>(std::optional<Part>& part) {
        if (const Part* present = combat.find<Part>(creature)) {
            part = *present;
        }
    };
    std::apply([&](auto&... parts) { (copy(parts), ...); }, blueprint.parts);
    return blueprint;
}

void start_afresh(Blueprint& blueprint, Tick ready_at) {
    if (std::optional<Mind>& mind = blueprint.part<Mind>()) {
        mind = {.personality = mind->personality, .ready_at = ready_at};
    }
    if (std::optional<WeaponHand>& hand = blueprint.part<WeaponHand>()) {
        hand = {.weapon = hand->weapon, .tier = hand->tier, .due = ready_at};
    }
    if (std::optional<Abilities>& abilities = blueprint.part<Abilities>()) {
        abilities->next_turn = ready_at;
    }
}

void install(const SpawnScope& combat, Entity creature, const Blueprint& blueprint) {
    combat.get<Creature>(creature) = blueprint.creature;
    set_side(combat, creature, blueprint.creature.side);
    combat.get<Health>(creature) = {std::max(Fixed(1), rounded(blueprint.health.hull)),
                                    std::max(Fixed(1), rounded(blueprint.health.max_hull))};
    if (blueprint.passed) {
        combat.log_overflow(*blueprint.passed, combat.content()[blueprint.creature.kind].origin);
    }
    const auto put = [&]<class Part>(const std::optional<Part>& part) {
        if (part) {
            combat.add(creature, *part);
        } else {
            combat.remove<Part>(creature);
        }
    };
    std::apply([&](const auto&... parts) { (put(parts), ...); }, blueprint.parts);
}

Entity embody(const SpawnScope& combat, Blueprint blueprint, const Entrance& entrance) {
    if (!combat.arena().is_free(entrance.tile) ||
        !combat.has_room_to_spawn(combat.content()[blueprint.creature.kind].origin)) {
        return {};
    }
    start_afresh(blueprint, combat.now() + entrance.delay);
    const Entity creature =
        combat.spawn(blueprint.creature, blueprint.health, Body{entrance.tile, entrance.facing});
    install(combat, creature, blueprint);
    combat.resource<Occupancy>().set_body(combat.arena().map().index(entrance.tile), creature,
                                          blueprint.creature.side);

    const Role role = combat.content()[blueprint.creature.kind].role;
    if (entrance.lifespan) {
        combat.add(creature, Lifespan{combat.now() + *entrance.lifespan});
    }
    Party& party = combat.resource<Party>();
    if (role == Role::hero && !party.hero) {
        party.hero = creature;
    } else if (role == Role::lantern && !party.lantern) {
        party.lantern = creature;
    }
    combat.log(event::Spawned{combat.arena().actor(creature)});
    run_creature_hooks(combat, creature, HookPoint::on_spawn);
    arrive(combat, creature, Arrival::appearance);
    return creature;
}

template <class Part>
void copy_part(const Combat& combat, Entity from, Entity to) {
    if (const Part* part = combat.find<Part>(from)) {
        combat.add(to, Part(*part));
    }
}

template <class Part>
void keep_usage(Blueprint& fresh, Blueprint& old) {
    if (fresh.part<Part>() && old.part<Part>()) {
        for (auto& slot : fresh.part<Part>()->slots) {
            if (const auto* used =
                    old.part<Part>()->slots.find(&std::remove_cvref_t<decltype(slot)>::id, slot.id)) {
                slot.usage = used->usage;
            }
        }
    }
}

void keep_shares(Blueprint& fresh, Blueprint& old) {
    const Fixed whole = fresh.health.max_hull;
    fresh.health.hull = std::clamp(whole * old.health.hull / old.health.max_hull, Fixed::from_raw(1), whole);
    std::optional<Shield>& shield = fresh.part<Shield>();
    if (const std::optional<Shield>& had = old.part<Shield>(); shield && had && had->max_charge > Fixed()) {
        shield->charge = std::min(shield->max_charge * had->charge / had->max_charge, shield->max_charge);
        shield->regen_at = had->regen_at;
    }
}

void keep_conduct(Blueprint& fresh, Blueprint& old) {
    if (fresh.part<Mind>() && old.part<Mind>()) {
        old.part<Mind>()->personality = fresh.part<Mind>()->personality;
        fresh.part<Mind>() = old.part<Mind>();
    }
    if (fresh.part<Abilities>() && old.part<Abilities>()) {
        fresh.part<Abilities>()->next_turn = old.part<Abilities>()->next_turn;
    }
    if (std::optional<WeaponHand>& hand = old.part<WeaponHand>(); hand && fresh.part<WeaponHand>()) {
        // A weapon that a status has lent stays in hand.
        (hand->own ? hand->own : hand->weapon) = fresh.part<WeaponHand>()->weapon;
        hand->tier = fresh.part<WeaponHand>()->tier;
        fresh.part<WeaponHand>() = hand;
        if (fresh.part<Mind>().has_value() == old.part<Mind>().has_value() && old.part<WeaponInput>()) {
            fresh.part<WeaponInput>() = old.part<WeaponInput>();
        }
    }
}

} // namespace

Entity spawn_creature(const SpawnScope& combat, const Entrance& entrance) {
    const SideId side = entrance.side ? entrance.side : combat.content()[entrance.kind].side;
    return embody(combat, fresh_blueprint(combat.content(), combat.resource<Build>(), entrance.kind, side),
                  entrance);
}

BuiltKind as_built(const ecs::World& world, PieceName name) {
    const CreatureId id = name.kind;
    const Arena arena(world);
    BuiltKind built{arena.content()[id]};
    CreatureDef& kind = built.kind;
    Blueprint blueprint = fresh_blueprint(arena.content(), world.resource<Build>(), id, kind.side);
    if (const std::optional<std::size_t> place = find_piece(arena.pieces(), name)) {
        for (const auto& [rune, tier] : arena.pieces().owned[*place].runes) {
            add_rune(arena.content(), blueprint.ensure<Runes>().slots, rune, tier);
        }
    }
    kind.hull = rounded(blueprint.health.max_hull);
    kind.weapon = kind.role == Role::hero && world.resource<HeroGear>().spark
                      ? world.resource<HeroGear>().spark
                      : blueprint.ensure<WeaponHand>().weapon;
    kind.personality = blueprint.ensure<Mind>().personality;
    const auto& abilities = blueprint.ensure<Abilities>().slots;
    kind.abilities.assign(abilities.begin(), abilities.end());
    const RuneList& runes = blueprint.ensure<Runes>().slots;
    kind.runes.assign(runes.begin(), runes.end());
    built.weapon_tier = blueprint.ensure<WeaponHand>().tier;
    return built;
}

std::optional<Tile> room_near(const Combat& combat, Tile tile) {
    constexpr std::size_t work_of_a_search = 16;
    combat.spend_work(work_of_a_search);
    return combat.may_go_on({}) ? combat.arena().nearest_free(tile) : std::nullopt;
}

void replicate(const Combat& combat, const command::Replicate& order) {
    if (!combat.has<Creature>(order.original)) {
        return;
    }
    const Body body = combat.get<Body>(order.original);
    const std::optional<Tile> tile = room_near(combat, body.tile);
    if (!tile) {
        return;
    }
    Blueprint copy = blueprint_of(combat, order.original);
    copy.creature.side = copy.creature.home_side;
    copy.health.max_hull = std::max(Fixed(1), copy.health.max_hull * order.hull_share);
    copy.health.hull = copy.health.max_hull;
    if (std::optional<Abilities>& abilities = copy.part<Abilities>()) {
        abilities->slots.erase_if([&](const AbilitySlot& slot) { return slot.id == order.loses; });
    }
    if (order.gains) {
        add_ability(copy, order.gains, 1);
    }
    const Entity made = embody(combat, copy, {.tile = *tile, .facing = body.facing, .delay = one_turn});
    if (made) {
        copy_part<Bound>(combat, order.original, made);
        copy_part<Lifespan>(combat, order.original, made);
    }
}

void polymorph(const Combat& combat, Entity creature) {
    const Arena& arena = combat.arena();
    if (!arena.living(creature)) {
        return;
    }
    const CreatureDef& old_kind = arena.kind_of(creature);
    std::vector<CreatureId> shapes;
    for (const CreatureDef& kind : combat.content().creatures) {
        if (kind.polymorph && &kind != &old_kind) {
            shapes.push_back(combat.content().creatures.id_of(kind));
        }
    }
    if (shapes.empty() || old_kind.boss || old_kind.fixture || old_kind.role == Role::hero ||
        old_kind.role == Role::lantern) {
        return;
    }
    const Actor was = arena.actor(creature);
    const int pick = combat.roll(static_cast<int>(shapes.size()), was.tile);
    become(combat, {creature, was.creature, shapes[static_cast<std::size_t>(pick)], true});
}

void become(const Combat& combat, const command::Become& order) {
    const Arena& arena = combat.arena();
    const Entity creature = order.who;
    if (!arena.living(creature) || arena.actor(creature).creature != order.from ||
        creature == arena.party().hero || creature == arena.party().lantern) {
        return;
    }
    if (const Role role = combat.content()[order.kind].role; role != Role::foe && role != Role::spirit) {
        return;
    }
    const Actor was = arena.actor(creature);
    const CreatureDef& old_kind = arena.kind_of(creature);
    Blueprint blueprint = fresh_blueprint(combat.content(), combat.resource<Build>(), order.kind, was.side);
    if (const Health& health = combat.get<Health>(creature); order.keeps_wounds) {
        blueprint.health.hull = std::clamp(blueprint.health.max_hull * health.hull / health.max_hull,
                                           Fixed::from_raw(1), blueprint.health.max_hull);
    }
    start_afresh(blueprint, combat.now());
    blueprint.creature.home_side = combat.get<Creature>(creature).home_side;
    install(combat, creature, blueprint);
    combat.get<Body>(creature) = {.tile = was.tile, .facing = combat.get<Body>(creature).facing};
    shed_all_but_charms(combat, creature);
    combat.log(event::Polymorphed{arena.actor(creature), was.creature});
    run_creature_hooks(combat, creature, HookPoint::on_spawn);
    if (old_kind.flies && !arena.kind_of(creature).flies) {
        arrive(combat, creature, Arrival::landing);
    }
}

void refresh(const Combat& combat, Entity creature) {
    Blueprint old = blueprint_of(combat, creature);
    Blueprint fresh = fresh_blueprint(combat.content(), combat.resource<Build>(), old.creature.kind, {});
    fresh.creature = old.creature;
    start_afresh(fresh, combat.now());
    keep_shares(fresh, old);
    keep_usage<Abilities>(fresh, old);
    keep_usage<Runes>(fresh, old);
    keep_conduct(fresh, old);
    install(combat, creature, fresh);
    wear_runes(combat, creature);
}

void apply_boon(const SpawnScope::With<const ecs::AnyComponent>& combat, Entity creature, const Boon& boon) {
    if (combat.arena().living(creature) &&
        fits(boon, combat.get<Creature>(creature).kind, combat.content())) {
        Blueprint blueprint = blueprint_of(combat, creature);
        add_boon(combat.content(), blueprint, boon);
        install(combat, creature, blueprint);
    }
}

bool add_rune(const Content& content, RuneList& runes, RuneId rune, int tier) {
    if (RuneSlot* present = runes.find(&RuneSlot::id, rune)) {
        const int highest = std::max<int>(content[rune].max_tier, present->tier);
        *present = {.id = rune, .tier = static_cast<std::uint8_t>(std::min(present->tier + tier, highest))};
        return true;
    }
    if (!runes.push_back({.id = rune, .tier = static_cast<std::uint8_t>(tier)})) {
        return false;
    }
    for (std::size_t index = runes.size() - 1;
         index > 0 && content[runes[index - 1].id].priority > content[rune].priority; --index) {
        std::swap(runes[index - 1], runes[index]);
    }
    return true;
}

} // namespace carom
