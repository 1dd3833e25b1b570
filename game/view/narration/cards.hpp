// Cards for content and for what stands in the arena. Their sentences come from the data that the rules run.
#pragma once

#include "game/model/content.hpp"
#include "game/model/events.hpp"
#include "game/model/pieces.hpp"
#include "game/model/run.hpp"
#include "game/view/ui/card.hpp"
#include "game/view/world_lookups.hpp"

#include <span>

namespace carom::view {

// A world with no room in it, under the rules that every run begins with and then those of `kit`. It is for
// cards that are shown outside a run. `content` must outlive it.
[[nodiscard]] ecs::World run_preview(const Content& content, KitId kit = {});

// The `facts` stand in for a sentence that the entry lacks.
[[nodiscard]] Card entry_card(const Entry& entry, std::string subtitle, const std::vector<std::string>& facts,
                              int tier = 1);
// With as many charges as the hero's holds.
[[nodiscard]] Card item_card(const ecs::World& world, ItemId item);
// A fresh one of its kind, with its upgrades, runes and boons.
[[nodiscard]] Card kind_card(const ecs::World& world, PieceName piece);
[[nodiscard]] Card spark_card(const ecs::World& world);
[[nodiscard]] Card relic_card(const ecs::World& world, RelicId relic);
// What a socket is called: a spirit's name, or "spark" for the hero's.
[[nodiscard]] std::string holder_name(const Content& content, PieceName holder);
// With how many bare ones it stands for, if it is bare and there are several: "pane x3".
[[nodiscard]] std::string holder_label(const ecs::World& world, PieceName holder);
[[nodiscard]] std::string holder_sprite(const Content& content, PieceName holder);
// "pierce II, frost". Empty if it has none.
[[nodiscard]] std::string rune_names(const ecs::World& world, PieceName holder);

// The present figures for the creature, trap, pool and wreck on a tile, or else for its ground.
[[nodiscard]] std::vector<Card> examine(const ecs::World& world, Tile tile);
// The reasons for each wound and block among `events` that falls on the body now on this tile, or on the
// tile.
[[nodiscard]] std::vector<Line> foretold_at(const ecs::World& world, std::span<const Event> events,
                                            Tile tile);

} // namespace carom::view
