// The panel beside a room: what to paint with, what a puzzle's hero carries, and the room's own settings.
#pragma once

#include "game/view/ui/widgets.hpp"
#include "game/workshop/revisions.hpp"
#include "game/workshop/room_draft.hpp"

namespace carom::view {

class RoomPalette {
public:
    // `drafts` must outlive it.
    explicit RoomPalette(Revisions<RoomDraft>& drafts) : drafts_(&drafts) {}

    void draw(Ui& ui, Rect area, const Content& content);
    // With the options that are set for a creature.
    [[nodiscard]] RoomCell brush(const Content& content) const;

    enum class Shelf : std::uint8_t { ground, foes, traps, allies, gear };

    // Either a brush, or something for the hero's `list`.
    struct Swatch {
        Card card;
        RoomCell brush;
        std::vector<std::string> RoomDraft::* list = nullptr;
        std::string id;
        std::ptrdiff_t most = 1; // of it in that list
    };

private:
    [[nodiscard]] const RoomDraft& draft() const { return drafts_->present(); }
    void draw_shelves(Ui& ui, Rect& area);
    // Returns whether it is pointed at.
    bool draw_swatch(Ui& ui, const Rect& area, const Swatch& swatch);
    void take(const Swatch& swatch);
    void draw_creature_options(Ui& ui, Rect& area);
    void draw_room_settings(Ui& ui, Rect& area, const Content& content);

    Revisions<RoomDraft>* drafts_;
    Shelf shelf_ = Shelf::ground;
    Pages pages_;
    RoomCell brush_{.ground = '#'};
    Occupant options_{.still = true, .target = true};
};

// What a mark of the ground is called.
[[nodiscard]] std::string ground_name(char mark);

} // namespace carom::view
