#include "game/view/screens/shot_picture.hpp"

#include "game/view/narration/wording.hpp"
#include "game/view/screens/room_sketch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

// The words beneath name the shooter and this many turners, which are the last.
constexpr std::size_t most_turners_named = 7;

Vec2 heading_of(Direction direction) {
    return platform::vec2(offset_of(direction).x, offset_of(direction).y).unit();
}

void draw_piece(Painter& painter, const RoomSketch& sketch, const FinestShot::Piece& piece) {
    const Rect cell = sketch.cell(piece.tile);
    const float opacity = piece.involved ? 1 : 0.4F;
    if (piece.involved) {
        painter.glow(cell.inset(-sketch.side * 0.6F),
                     painter.colour(piece.wound > Fixed() ? Tone::threat : Tone::ours).faded(0.4F));
    }
    if (piece.glass) {
        const Vec2 half = heading_of(*piece.glass) * (sketch.side * 0.5F);
        painter.line(cell.centre() - half, cell.centre() + half, sketch.side / 7,
                     painter.colour(Tone::ours).faded(opacity));
        return;
    }
    painter.sprite(piece.sprite, cell, media::white.faded(opacity));
    if (piece.facing) {
        painter.diamond(cell.centre() + (heading_of(*piece.facing) * (sketch.side * 0.55F)), sketch.side / 9,
                        painter.colour(Tone::ours).faded(opacity));
    }
    if (piece.slain) {
        painter.sprite("icon_skull",
                       Rect::around(cell.corner() + Vec2{sketch.side, sketch.side * 0.8F}, {16, 16}));
    }
}

void draw_shot_paths(Painter& painter, const RoomSketch& sketch, const FinestShot& shot) {
    for (const std::vector<FinestShot::Vertex>& path : shot.paths) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            const FinestShot::Vertex& from = path[index - 1];
            const Tone own = from.multiplier > 1 ? Tone::gold : Tone::ours;
            const Colour colour = painter.colour(from.ours ? own : Tone::threat);
            const float width = 1.2F + (0.7F * static_cast<float>(std::min(from.multiplier, 6)));
            painter.line(sketch.place(from.at), sketch.place(path[index].at), width * 3, colour.faded(0.16F));
            painter.line(sketch.place(from.at), sketch.place(path[index].at), width, colour);
        }
    }
}

// Each plate takes the first place round its point that is clear of the machine and of other plates, or is
// left out.
void draw_shot_plates(Painter& painter, const RoomSketch& sketch, const FinestShot& shot) {
    std::vector<Rect> taken;
    for (const FinestShot::Piece& piece : shot.pieces) {
        if (piece.involved) {
            taken.push_back(sketch.cell(piece.tile).inset(sketch.side / 4));
        }
    }
    const auto plate = [&](Vec2 point, const std::string& text, Tone tone) {
        const Type type{14, tone, true, Align::centre};
        for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}}) {
            const Rect box =
                Rect::around(point + (way * ((sketch.side / 2) + 9)), {painter.width(text, type) + 8, 18});
            if (std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); })) {
                painter.slab(box, stone::night.faded(0.9F), painter.colour(tone));
                painter.text(taken.emplace_back(box), text, type);
                return;
            }
        }
    };
    for (const std::vector<FinestShot::Vertex>& path : shot.paths) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (path[index].multiplier > path[index - 1].multiplier) {
                plate(sketch.place(path[index].at), fmt::format("\u00d7{}", path[index].multiplier),
                      Tone::gold);
            }
        }
    }
    for (const FinestShot::Piece& piece : shot.pieces) {
        if (piece.wound > Fixed()) {
            plate(sketch.cell(piece.tile).centre(), "\u2212" + figure(piece.wound), Tone::plain);
        }
    }
}

std::string machine_words(std::vector<std::string> parts) {
    if (parts.size() > most_turners_named + 2) {
        parts.erase(parts.begin() + 2, parts.end() - most_turners_named);
        parts[1] = "\u2026";
    }
    return fmt::format("{}", fmt::join(parts, "  \u203a  "));
}

} // namespace

void draw_finest_shot(Painter& painter, Rect area, const FinestShot& shot) {
    painter.fill(area, stone::night);
    area = area.inset(14);
    const std::string slain = shot.kills > 0 ? fmt::format(", {} slain", shot.kills) : "";
    painter.text(
        cut_top(area, 32),
        fmt::format("Your best shot: \u00d7{} for {} damage{}", shot.multiplier, figure(shot.damage), slain),
        {24, Tone::gold, true, Align::centre});
    painter.text(
        cut_top(area, 20, 10),
        fmt::format("{} \u00b7 arena {} \u00b7 turn {}", titled(shot.arena_name), shot.arena, shot.turn),
        {.size = 14, .tone = Tone::dim, .align = Align::centre});
    const std::array machine{Line{machine_words(shot.machine), Tone::ours, true}};
    painter.paragraphs(cut_bottom(area, std::min(painter.height(machine, area.width, 16), 80.0F), 12),
                       machine, 16, Align::centre);
    const RoomSketch sketch = sketch_room(painter, area, shot.map);
    draw_shot_paths(painter, sketch, shot);
    for (const FinestShot::Piece& piece : shot.pieces) {
        draw_piece(painter, sketch, piece);
    }
    draw_shot_plates(painter, sketch, shot);
}

} // namespace carom::view
