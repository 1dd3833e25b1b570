#include "game/view/workshop/room_palette.hpp"

#include "engine/reflect/text.hpp"
#include "game/english/describe.hpp"
#include "game/model/run_content.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/narration/wording.hpp"

namespace carom::view {
namespace {

using Swatch = RoomPalette::Swatch;

constexpr float option_height = 28;

struct GroundKind {
    char mark;
    const char* name;
    const char* sprite;
    bool arena_only = false;
};

constexpr std::array<GroundKind, 9> ground_kinds{{{'.', "Floor", "tile_cellars_floor_0"},
                                                  {'#', "Wall", "tile_cellars_wall_face_0"},
                                                  {'~', "Chasm", "tile_cellars_chasm_edge"},
                                                  {'/', "Mirror /", "tile_mirror_slash"},
                                                  {'\\', "Mirror \\", "tile_mirror_backslash"},
                                                  {RoomCell::gate, "Gate", "tile_gate_open", true},
                                                  {'%', "Either mirror", "", true},
                                                  {'?', "A pillar or none", "", true},
                                                  {'^', "A trap or none", "", true}}};

Swatch creature_swatch(const Content& content, const CreatureDef& kind) {
    return {entry_card(kind, kind.id, describe(content, content.creatures.id_of(kind))),
            {.occupant = {kind.id}}};
}

std::vector<Swatch> swatches_on(RoomPalette::Shelf shelf, const Content& content, bool puzzle) {
    using enum RoomPalette::Shelf;
    std::vector<Swatch> swatches;
    for (const GroundKind& kind : ground_kinds) {
        if (shelf == ground && !(puzzle && kind.arena_only)) {
            swatches.push_back({{kind.sprite, kind.name}, {.ground = kind.mark}});
        }
    }
    for (const TrapDef& trap : content.traps) {
        if (shelf == traps) {
            swatches.push_back(
                {entry_card(trap, "Trap", describe(content, content.traps.id_of(trap))), {.trap = trap.id}});
        }
    }
    for (const PoolDef& pool : content.pools) {
        if (shelf == traps && puzzle) {
            swatches.push_back(
                {entry_card(pool, "Pool", describe(content, content.pools.id_of(pool))), {.pool = pool.id}});
        }
    }
    for (const ItemDef& item : content.items) {
        if (shelf == gear) {
            const Card card =
                entry_card(item, "For the hero to carry", describe(content, content.items.id_of(item)));
            swatches.push_back({card, {}, &RoomDraft::items, item.id, 3});
        }
    }
    for (const CreatureDef& kind : content.creatures) {
        const bool of_the_party = kind.role == Role::hero || kind.role == Role::lantern;
        const bool foe = kind.role == Role::foe;
        if ((shelf == ground && of_the_party) || (shelf == foes && foe) ||
            (shelf == allies && !foe && !of_the_party)) {
            swatches.push_back(creature_swatch(content, kind));
        } else if (shelf == gear && kind.role == Role::spirit) {
            swatches.push_back({creature_swatch(content, kind).card, {}, &RoomDraft::spirits, kind.id});
            swatches.back().card.subtitle = "For the hero to summon";
        }
    }
    std::ranges::stable_partition(swatches, [&](const Swatch& swatch) {
        const CreatureId kind = content.creatures.find(swatch.brush.occupant.creature);
        return !kind || (!content[kind].boss && !content[kind].fixture);
    });
    return swatches;
}

std::string next_among(const std::vector<std::string>& ids, const std::string& present, int step) {
    const auto place = static_cast<std::size_t>(std::ranges::find(ids, present) - ids.begin());
    return ids[cycled(place, step, ids.size())];
}

} // namespace

std::string ground_name(char mark) {
    return std::ranges::find(ground_kinds, mark, &GroundKind::mark)->name;
}

void RoomPalette::draw(Ui& ui, Rect area, const Content& content) {
    const bool puzzle = draft().use == RoomUse::puzzle;
    const Rect panel = area;
    draw_shelves(ui, area);
    draw_room_settings(ui, area, content);
    if (puzzle && !brush_.occupant.creature.empty() && shelf_ != Shelf::gear) {
        draw_creature_options(ui, area);
    }
    constexpr std::size_t columns = 6;
    const float side = (area.width + 3) / columns;
    const std::vector<Swatch> swatches = swatches_on(shelf_, content, puzzle);
    const Rect pager = cut_bottom(area, option_height, 3);
    const auto rows = static_cast<std::size_t>(std::max(1.0F, area.height / side));
    pages_.show(ui, pager, swatches.size(), columns * rows);
    const Grid grid{cut_top(area, (static_cast<float>(rows) * side) - 3), columns, rows, 3};
    for (std::size_t index = pages_.first; index < pages_.last; ++index) {
        if (draw_swatch(ui, grid[index - pages_.first], swatches[index])) {
            // There is no room above the panel, so this goes beside it, where it hides no other swatch.
            ui.tip(panel.inset(-gutter), swatches[index].card);
        }
    }
}

RoomCell RoomPalette::brush(const Content& content) const {
    RoomCell brush = brush_;
    if (const CreatureId kind = content.creatures.find(brush.occupant.creature)) {
        brush.occupant = options_;
        brush.occupant.creature = content[kind].id;
        brush.occupant.still = options_.still && content[kind].role == Role::foe;
        brush.occupant.target = options_.target && content[kind].role == Role::foe;
    }
    return brush;
}

void RoomPalette::draw_shelves(Ui& ui, Rect& area) {
    constexpr std::array names{"Ground", "Foes", "Traps", "Allies", "Gear"};
    const bool puzzle = draft().use == RoomUse::puzzle;
    shelf_ = !puzzle && shelf_ > Shelf::traps ? Shelf::ground : shelf_;
    const Grid grid{cut_top(area, puzzle ? 63 : 30, gutter), 3, puzzle ? 2U : 1U, 3};
    for (std::size_t index = 0; index < (puzzle ? names.size() : 3); ++index) {
        const auto shelf = static_cast<Shelf>(index);
        const auto open = [this, shelf] {
            shelf_ = shelf;
            pages_ = {};
        };
        button(ui, grid[index],
               {.label = names.at(index), .action = open, .chosen = shelf == shelf_, .focusable = false});
    }
}

bool RoomPalette::draw_swatch(Ui& ui, const Rect& area, const Swatch& swatch) {
    const std::ptrdiff_t held =
        swatch.list != nullptr ? std::ranges::count(draft().*swatch.list, swatch.id) : 0;
    const bool lit = ui.add({.area = area,
                             .name = swatch.card.title,
                             .activate = [this, swatch] { take(swatch); },
                             .focusable = false});
    const bool chosen = swatch.list != nullptr ? held > 0 : swatch.brush == brush_;
    backplate(ui, area, lit, chosen);
    if (chosen) {
        ui.fill(area.inset(2), ui.colour(Tone::gold).faded(0.3F));
    }
    if (swatch.card.sprite.empty()) {
        ui.text(area, std::string{swatch.brush.ground}, {22, Tone::gold, true, Align::centre});
    } else {
        ui.sprite(swatch.card.sprite, area.inset(4));
    }
    if (held > 1) {
        ui.text({area.x, area.bottom() - 18, area.width - 3, 16}, std::to_string(held),
                {14, Tone::gold, true, Align::right});
    }
    return lit;
}

void RoomPalette::take(const Swatch& swatch) {
    if (swatch.list == nullptr) {
        brush_ = swatch.brush;
        return;
    }
    drafts_->step([&swatch](RoomDraft& draft) {
        std::vector<std::string>& list = draft.*swatch.list;
        if (std::ranges::count(list, swatch.id) < swatch.most) {
            list.push_back(swatch.id);
        } else {
            std::erase(list, swatch.id);
        }
    });
}

void RoomPalette::draw_creature_options(Ui& ui, Rect& area) {
    const auto row = [&area] { return cut_bottom(area, option_height, 3); };
    const Grid switches{row(), 2, 1, 3};
    button(ui, switches[0],
           {.label = "Stands still",
            .action = [this] { options_.still = !options_.still; },
            .chosen = options_.still});
    button(ui, switches[1],
           {.label = "Must die",
            .action = [this] { options_.target = !options_.target; },
            .chosen = options_.target});
    stepper(ui, row(), "Hull", options_.hull > 0 ? std::to_string(options_.hull) : "usual", [this](int step) {
        // The steps grow with the figure, so that large ones are soon reached.
        const int from = options_.hull + std::min(step, 0);
        options_.hull = std::clamp(options_.hull + (step * (from < 20 ? 1 : (from < 100 ? 5 : 50))), 0, 1000);
    });
    stepper(ui, row(), "Facing", std::string(reflect::name_of(options_.facing)), [this](int step) {
        options_.facing = static_cast<Direction>(
            cycled(static_cast<std::size_t>(options_.facing), step, all_directions.size()));
    });
    section(ui, cut_bottom(area, 20, 3), "The next creature");
}

void RoomPalette::draw_room_settings(Ui& ui, Rect& area, const Content& content) {
    const auto setting = [&](const std::string& label, const std::string& value,
                             const std::function<void(RoomDraft&, int)>& change) {
        stepper(ui, cut_bottom(area, option_height, 3), label, value,
                [this, change](int step) { drafts_->step([&](RoomDraft& room) { change(room, step); }); });
    };
    if (draft().use == RoomUse::puzzle) {
        setting("",
                draft().panes != RoomDraft::no_spark ? "The spark and " + counted(draft().panes, "pane")
                                                     : "No spark, no panes",
                [](RoomDraft& room, int step) {
                    room.panes = std::clamp(room.panes + step, RoomDraft::no_spark, 9);
                });
    } else {
        const RoomDraft saved = as_saved(draft(), content);
        const ActDef& act = content.run->acts[content.run->acts.find(saved.act)];
        std::vector<std::string> bosses{""};
        std::vector<std::string> acts;
        std::ranges::transform(act.bosses, std::back_inserter(bosses),
                               [&](CreatureId id) { return content[id].id; });
        std::ranges::transform(content.run->acts, std::back_inserter(acts), &ActDef::id);
        setting("", saved.boss.empty() ? "No boss" : titled(content[content.creatures.find(saved.boss)].name),
                [bosses](RoomDraft& room, int step) { room.boss = next_among(bosses, room.boss, step); });
        setting("", titled(act.name), [acts](RoomDraft& room, int step) {
            room.act = next_among(acts, room.act, step);
            room.boss.clear();
        });
    }
    // A puzzle that was opened may be larger than an arena can be. It can shrink, but not grow.
    const auto stepped = [](int side, int step, int most) {
        return std::clamp(side + step, std::min(side, RoomDraft::least_side), std::max(side, most));
    };
    setting("Height", std::to_string(draft().height), [stepped](RoomDraft& room, int step) {
        resize(room, room.width, stepped(room.height, step, ArenaDef::tallest));
    });
    setting("Width", std::to_string(draft().width), [stepped](RoomDraft& room, int step) {
        resize(room, stepped(room.width, step, ArenaDef::widest), room.height);
    });
    section(ui, cut_bottom(area, 20, 3), "The room");
}

} // namespace carom::view
