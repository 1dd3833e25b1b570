#include "game/view/stage/sprite_sheet.hpp"

#include "engine/platform/png.hpp"
#include "engine/platform/typesetter.hpp"
#include "engine/platform/window.hpp"
#include "game/view/stage/colours.hpp"
#include "game/view/stage/sprites.hpp"

namespace carom::view {
namespace {

using platform::Rect;
using platform::Vec2;

constexpr float margin = 24;
constexpr float sheet_heading_height = 40;
constexpr float picture_side = 48;
constexpr Vec2 cell_size{116, 84};
constexpr float sheet_width = (2 * margin) + (14 * cell_size.x);

struct Cell {
    std::string_view name;
    std::string_view kind; // the start of the name
    bool opens_kind = false;
    Vec2 corner;
};

std::vector<Cell> lay_out(const Sprites& sprites) {
    std::vector<Cell> cells;
    Vec2 cursor{margin, margin - cell_size.y};
    for (const auto& [name, art] : sprites.all()) {
        const std::string_view kind = std::string_view(name).substr(0, name.find('_'));
        const bool opens_kind = cells.empty() || cells.back().kind != kind;
        if (opens_kind || cursor.x + cell_size.x > sheet_width) {
            cursor = {margin, cursor.y + cell_size.y + (opens_kind ? sheet_heading_height : 0)};
        }
        cells.push_back({name, kind, opens_kind, cursor});
        cursor.x += cell_size.x;
    }
    return cells;
}

void draw_cell(platform::Canvas& canvas, platform::Typesetter& type, const Sprites& sprites,
               const Cell& cell) {
    const StageColours colours;
    if (cell.opens_kind) {
        type.draw(cell.kind, cell.corner - Vec2{0, 32}, {.size = 20, .colour = colours.turned, .bold = true});
    }
    const Rect card = Rect::at(cell.corner, cell_size - Vec2{4, 4});
    canvas.fill_rounded(card, 6, rgb(0x3a3644));
    const SpriteArt& art = sprites[cell.name];
    const int frames = art.pose(0).plain.part == art.pose(1).plain.part ? 1 : 2;
    for (int frame = 0; frame < frames; ++frame) {
        const float across = static_cast<float>((2 * frame) + 1 - frames) * (picture_side / 2 + 2);
        sprites.draw(canvas, cell.name,
                     Rect::around(card.centre() + Vec2{across, -10}, {picture_side, picture_side}),
                     media::white, frame);
    }
    const platform::TextStyle caption{.size = 12, .colour = colours.plain};
    const std::string_view id = cell.name.substr(std::min(cell.kind.size() + 1, cell.name.size()));
    type.draw_centred(type.shorten(id, card.width, caption), card.centre() + Vec2{0, 28}, caption);
}

} // namespace

void save_sprite_sheet(platform::Window& window, platform::Typesetter& type, const Sprites& sprites,
                       const std::string& path) {
    const std::vector<Cell> cells = lay_out(sprites);
    const float bottom = cells.empty() ? margin : cells.back().corner.y + cell_size.y;
    window.resize(static_cast<int>(sheet_width), static_cast<int>(bottom + margin));
    platform::Canvas canvas(window);
    canvas.clear(rgb(0x1a1722));
    for (const Cell& cell : cells) {
        draw_cell(canvas, type, sprites, cell);
    }
    platform::save_png(window.capture(), path);
}

} // namespace carom::view
