// What a bot reads from a card: the figures of a kind as this run has built it, and what an item is for.
#pragma once

#include "game/bots/handicap.hpp"
#include "game/rules/dry_run.hpp"

namespace carom {

struct KindFigures {
    double toughness = 1; // hull and shield
    bool walks = false;
    bool directional = false;
    bool turns_shots = false;
    const WeaponDef* weapon = nullptr; // the hero's is its spark
    double damage = 0;                 // of one attack, before any turner
    double attacks_a_turn = 0;
    NewShot shot; // with its runes, from no tile
    bool pierces = false;
};

KindFigures figures_of(const ecs::World& world, CreatureId kind);

// Of one of its shots or blows, before runes and armour.
double damage_of(const WeaponDef& weapon);

bool raises_mirrors(const ItemDef& item);

bool may_use(Handicap handicap, const ItemDef& item);
bool may_summon(Handicap handicap, const KindFigures& spirit);

} // namespace carom
