#include "game/view/workshop/room_canvas.hpp"

#include "game/content/terrain_marks.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/room_palette.hpp"
#include "game/workshop/room_play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

void draw_cell_marks(Ui& ui, const Rect& area, const RoomCell& cell) {
    if (cell.ground == RoomCell::gate) {
        ui.sprite("tile_gate_open", area);
    } else if (chance_marks.find(cell.ground) != std::string_view::npos) {
        ui.fill(area.inset(area.width * 0.2F), stone::night.faded(0.6F));
        ui.text(area, std::string{cell.ground},
                {std::floor(area.height * 0.5F), Tone::gold, true, Align::centre});
    }
    const Rect corner{area.x, area.y, area.width / 3, area.height / 3};
    if (cell.occupant.target) {
        ui.sprite("icon_skull", corner);
    }
    if (cell.occupant.still) {
        ui.sprite("icon_wait", corner.moved({2 * corner.width, 0}));
    }
}

} // namespace

void RoomCanvas::draw(Shell& shell, Ui& ui, const Rect& area, const std::shared_ptr<const Content>& content,
                      const RoomDraft& draft, std::optional<Tile> cursor) {
    if (!world_ || shown_ != draft || content_ != content || reloads_ != shell.reloads) {
        shown_ = draft;
        content_ = content;
        reloads_ = shell.reloads;
        world_ = world_to_show(*content_, draft);
        shell.stage.reset(*world_);
    }
    Scene scene = shell.scene(*world_, ui.to_pixels(area));
    scene.cursor = cursor;
    shell.stage.draw(scene);
    shell.stage.camera().visible().each([&](Tile tile) {
        const Rect place = ui.to_units(shell.stage.camera().area_of(tile));
        if (draft.contains(tile) && area.contains(place.centre())) {
            draw_cell_marks(ui, place, draft.at(tile));
        }
    });
}

std::string tile_summary(const RoomDraft& draft, Tile tile) {
    const RoomCell& cell = draft.at(tile);
    const Occupant& occupant = cell.occupant;
    std::vector<std::string> parts{occupant.creature,
                                   occupant.hull > 0 ? fmt::format("hull {}", occupant.hull) : "",
                                   occupant.still ? "stands still" : "",
                                   occupant.target ? "must die" : "",
                                   cell.trap,
                                   cell.pool};
    std::erase(parts, "");
    return fmt::format("{},{}: {}", tile.x, tile.y,
                       parts.empty() ? ground_name(cell.ground) : fmt::to_string(fmt::join(parts, ", ")));
}

} // namespace carom::view
