// The damage arithmetic on its own, with no world.

#include "engine/core/random.hpp"
#include "game/rules/damage.hpp"
#include "tests/support/events.hpp"

namespace carom {
namespace {

constexpr DamageKindId physical{0};
constexpr DamageKindId fire{1};
constexpr OriginId sword{0};
constexpr OriginId rune_origin{1};
constexpr Fixed half = Fixed::ratio(1, 2);

Damage damage_of(std::initializer_list<Modifier> modifiers) {
    Damage damage;
    for (const Modifier& modifier : modifiers) {
        add_modifier(damage, modifier);
    }
    return damage;
}

Modifier flat(int amount, DamageKindId kind = physical) {
    return {Fixed(amount), Operation::flat, kind, sword};
}

TEST_CASE("increases add up and mores multiply, whether they have one reason or two") {
    for (const OriginId second : {sword, rune_origin}) {
        const auto twice = [&](Operation operation) {
            return damage_of({flat(100), {half, operation, {}, sword}, {half, operation, {}, second}});
        };
        REQUIRE(twice(Operation::more).modifiers.size() == (second == sword ? 2 : 3));
        CHECK(total_damage(twice(Operation::increased)) == Fixed(200));
        CHECK(total_damage(twice(Operation::more)) == Fixed(225));
    }
}

TEST_CASE("a modifier with a kind leaves the other kinds alone") {
    CHECK(total_damage(damage_of(
              {flat(10), flat(20, fire), {Fixed(1), Operation::more, fire, rune_origin}})) == Fixed(50));
}

TEST_CASE("penalties stop at nothing, and two of them do not make a bonus") {
    const Modifier less{Fixed(-3), Operation::more, {}, rune_origin};
    const Modifier reduced{Fixed(-3), Operation::increased, {}, rune_origin};
    CHECK(total_damage(damage_of({flat(10), less, reduced})) == Fixed());
    CHECK(total_damage(damage_of({flat(10), less, less})) == Fixed());
    CHECK(total_damage(damage_of({flat(10), flat(-30, fire)})) == Fixed(10));
}

TEST_CASE("a resistance at most cancels its kind or doubles it, and the breakdown shows each kind") {
    Resistances resistances;
    resistances.kinds.push_back({physical, Fixed(5)});
    resistances.kinds.push_back({fire, Fixed(-5)});
    Breakdown breakdown;
    CHECK(total_damage(damage_of({flat(10), flat(20, fire)}), &resistances, &breakdown) == Fixed(40));
    REQUIRE(breakdown.kinds.size() == 2);
    CHECK(breakdown.kinds[0].amount == Fixed());
    CHECK(breakdown.kinds[1].before_resistance == Fixed(20));
    CHECK(breakdown.kinds[1].resistance == Fixed(-1));
}

TEST_CASE("a full list of modifiers merges across reasons, and loses no damage") {
    Damage damage;
    constexpr int count = decltype(damage.modifiers)::capacity + 4;
    for (int reason = 0; reason < count; ++reason) {
        add_modifier(damage,
                     {Fixed(1), Operation::flat, physical, OriginId{static_cast<std::uint16_t>(reason)}});
    }
    REQUIRE(damage.modifiers.full());
    CHECK(total_damage(damage) == Fixed(count));
}

TEST_CASE("a wound meets the shield, then the armour, then the hull") {
    const Shield shield{.charge = Fixed(10), .max_charge = Fixed(30)};
    const Armour armour{.flat = Fixed(4), .resist = half};
    const Wound wound = divide_wound(Fixed(50), &shield, armour, {Fixed(15), Fixed(100)});
    CHECK(wound.shield == Fixed(10));
    CHECK(wound.armour == Fixed(22));
    CHECK(wound.hull == Fixed(15));
    CHECK(wound.overkill == Fixed(3));
}

TEST_CASE("the parts of any wound are whole, add up to its total, and take no more than is there") {
    Random random = Random::stream(1, "wounds");
    const auto amount = [&] { return Fixed::ratio(random.below(300), 7); };
    for (int round = 0; round < 500; ++round) {
        const Shield shield{.charge = rounded(amount())};
        const Armour armour{.flat = amount(), .resist = Fixed::ratio(random.below(11), 10)};
        const Health health{.hull = rounded(amount())};
        const Fixed total = amount() * 3;
        const Wound wound = divide_wound(total, &shield, armour, health);
        REQUIRE(wound.shield + wound.armour + wound.hull + wound.overkill == rounded(total));
        REQUIRE(wound.taken() == rounded(wound.taken()));
        REQUIRE(std::min({wound.shield, wound.armour, wound.hull, wound.overkill}) >= Fixed());
        REQUIRE(wound.shield <= shield.charge);
        REQUIRE(wound.hull <= health.hull);
    }
}

} // namespace
} // namespace carom
