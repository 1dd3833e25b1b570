// A painted room, drawn by the stage as it will be played, with marks for what the stage cannot show.
#pragma once

#include "engine/ecs/world.hpp"
#include "game/view/ui/ui.hpp"
#include "game/workshop/room_draft.hpp"

namespace carom::view {

struct Shell;

class RoomCanvas {
public:
    // `draft` is as `as_saved` gives it.
    void draw(Shell& shell, Ui& ui, const Rect& area, const std::shared_ptr<const Content>& content,
              const RoomDraft& draft, std::optional<Tile> cursor);
    // To be called when something else has used the stage.
    void forget() { world_.reset(); }

private:
    // The world is made again when any of the first three changes.
    RoomDraft shown_;
    std::shared_ptr<const Content> content_;
    std::uint64_t reloads_ = 0;
    std::optional<ecs::World> world_;
};

// "5,3: orc, hull 18, stands still, must die".
[[nodiscard]] std::string tile_summary(const RoomDraft& draft, Tile tile);

} // namespace carom::view
