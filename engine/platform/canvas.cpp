#include "engine/platform/canvas.hpp"

#include "engine/platform/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace carom::platform {
namespace {

constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr float full_turn = 4 * quarter_turn;

// Rounds the edges rather than the size, so that rectangles which touch still touch.
SDL_Rect snap(const Rect& area) {
    const Vec2 first = area.corner().rounded();
    const Vec2 size = (area.corner() + area.size()).rounded() - first;
    return {.x = static_cast<int>(first.x),
            .y = static_cast<int>(first.y),
            .w = static_cast<int>(size.x),
            .h = static_cast<int>(size.y)};
}

Rect from_sdl(const SDL_Rect& area) {
    return Rect::at(vec2(area.x, area.y), vec2(std::max(area.w, 0), std::max(area.h, 0)));
}

SDL_BlendMode to_sdl(Blend blend) {
    switch (blend) {
    case Blend::replace:
        return SDL_BLENDMODE_NONE;
    case Blend::add:
        return SDL_BLENDMODE_ADD;
    case Blend::multiply:
        return SDL_BLENDMODE_MUL;
    case Blend::over:
        break;
    }
    return SDL_BLENDMODE_BLEND;
}

} // namespace

Canvas::Canvas(Window& window) : renderer_(window.renderer()) {}

Rect Canvas::bounds() const {
    SDL_Rect area{};
    SDL_RenderGetViewport(renderer_, &area);
    return from_sdl(area);
}

void Canvas::set_clip(const std::optional<Rect>& area) {
    clip_ = area;
    // To SDL an empty clip means no clip, so hide everything by clipping to a pixel off the canvas.
    const SDL_Rect wanted = snap(area.value_or(Rect{}));
    const SDL_Rect nowhere{.x = -1, .y = -1, .w = 1, .h = 1};
    const SDL_Rect* chosen = SDL_RectEmpty(&wanted) == SDL_TRUE ? &nowhere : &wanted;
    SDL_RenderSetClipRect(renderer_, area ? chosen : nullptr);
}

void Canvas::set_colour(Colour colour, Blend blend) {
    const bool covers = blend == Blend::over && colour.alpha == SDL_ALPHA_OPAQUE;
    SDL_SetRenderDrawBlendMode(renderer_, to_sdl(covers ? Blend::replace : blend));
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
}

void Canvas::clear(Colour colour) {
    set_colour(colour, Blend::replace);
    SDL_RenderClear(renderer_);
}

void Canvas::fill(const Rect& area, Colour colour, Blend blend) {
    const SDL_Rect pixels = snap(area);
    if (colour.alpha > 0 && SDL_RectEmpty(&pixels) == SDL_FALSE) {
        set_colour(colour, blend);
        SDL_RenderFillRect(renderer_, &pixels);
    }
}

void Canvas::outline(const Rect& area, float thickness, Colour colour) {
    const Rect inner = area.inset(thickness);
    fill({.x = area.x, .y = area.y, .width = area.width, .height = thickness}, colour);
    fill({.x = area.x, .y = inner.bottom(), .width = area.width, .height = thickness}, colour);
    fill({.x = area.x, .y = inner.y, .width = thickness, .height = inner.height}, colour);
    fill({.x = inner.right(), .y = inner.y, .width = thickness, .height = inner.height}, colour);
}

void Canvas::fill_rounded(const Rect& area, float radius, Colour colour) {
    trace_rounded(area, radius);
    close_outline();
    fill_outlines(colour);
}

void Canvas::outline_rounded(const Rect& area, float radius, float thickness, Colour colour) {
    trace_rounded(area.inset(thickness), radius - thickness);
    std::ranges::reverse(outline_);
    close_outline();
    fill_rounded(area, radius, colour);
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, Colour colour) {
    trace_line(from, to, thickness);
    fill_outlines(colour);
}

void Canvas::dashed_line(Vec2 from, Vec2 to, float thickness, float dash, Colour colour) {
    const float length = (to - from).length();
    const int dashes = std::max(1, static_cast<int>(std::lround(length / (2 * std::max(dash, 1.0F)))));
    const Vec2 stride = (to - from) * (1 / static_cast<float>(dashes));
    for (int index = 0; index < dashes; ++index) {
        const Vec2 start = from + (stride * (static_cast<float>(index) + 0.2F));
        trace_line(start, start + (stride * 0.6F), thickness);
    }
    fill_outlines(colour);
}

void Canvas::disc(Vec2 centre, float radius, Colour colour) {
    trace_arc(centre, radius, 0, full_turn);
    close_outline();
    fill_outlines(colour);
}

void Canvas::ring(Vec2 centre, float radius, float thickness, Colour colour) {
    arc(centre, radius, thickness, 0, full_turn, colour);
}

void Canvas::arc(Vec2 centre, float radius, float thickness, float from_radians, float to_radians,
                 Colour colour) {
    trace_arc(centre, radius, from_radians, to_radians);
    trace_arc(centre, std::max(radius - thickness, 0.0F), to_radians, from_radians);
    close_outline();
    fill_outlines(colour);
}

void Canvas::polygon(std::span<const Vec2> corners, Colour colour) {
    outline_.assign(corners.begin(), corners.end());
    close_outline();
    fill_outlines(colour);
}

void Canvas::draw(const Texture& texture, const Rect& part, const Rect& area, Paint paint) {
    const SDL_Rect source = snap(part);
    const SDL_Rect target = snap(area);
    SDL_SetTextureColorMod(texture.handle(), paint.tint.red, paint.tint.green, paint.tint.blue);
    SDL_SetTextureAlphaMod(texture.handle(), paint.tint.alpha);
    SDL_SetTextureBlendMode(texture.handle(), to_sdl(paint.blend));
    SDL_RenderCopy(renderer_, texture.handle(), &source, &target);
}

void Canvas::trace_arc(Vec2 centre, float radius, float from_radians, float to_radians) {
    // Enough sides that none strays more than about a tenth of a pixel from the curve.
    const float sweep = to_radians - from_radians;
    const int sides = 1 + static_cast<int>(std::abs(sweep) * std::sqrt(std::max(radius, 0.0F)) * 1.2F);
    for (int side = 0; side <= sides; ++side) {
        const float angle = from_radians + (sweep * static_cast<float>(side) / static_cast<float>(sides));
        outline_.push_back(centre + (Vec2::towards(angle) * radius));
    }
}

void Canvas::trace_rounded(const Rect& area, float radius) {
    const Rect crisp = from_sdl(snap(area));
    radius = std::clamp(radius, 0.0F, std::min(crisp.width, crisp.height) / 2);
    const Rect inner = crisp.inset(radius);
    trace_arc({.x = inner.right(), .y = inner.bottom()}, radius, 0, quarter_turn);
    trace_arc({.x = inner.x, .y = inner.bottom()}, radius, quarter_turn, 2 * quarter_turn);
    trace_arc(inner.corner(), radius, 2 * quarter_turn, 3 * quarter_turn);
    trace_arc({.x = inner.right(), .y = inner.y}, radius, 3 * quarter_turn, full_turn);
}

void Canvas::trace_line(Vec2 from, Vec2 to, float thickness) {
    const Vec2 side = (to - from).unit().sideways() * (thickness / 2);
    outline_.assign({from - side, to - side, to + side, from + side});
    close_outline();
}

void Canvas::close_outline() {
    rasteriser_.add(outline_, clip_.value_or(bounds()));
    outline_.clear();
}

// Runs are grouped into a few shades, so that a shape is a few draw calls however long its edge.
void Canvas::fill_outlines(Colour colour) {
    constexpr std::size_t shades = 6;
    const std::span<const detail::Run> runs = rasteriser_.finish();
    std::array<std::vector<SDL_Rect>, shades + 1> groups;
    for (const detail::Run& run : runs) {
        std::vector<SDL_Rect>& group =
            groups.at(static_cast<std::size_t>(std::lround(run.coverage * shades)));
        group.reserve(runs.size());
        group.push_back({.x = run.x, .y = run.y, .w = run.length, .h = 1});
    }
    for (std::size_t shade = 1; shade <= shades; ++shade) {
        if (const std::vector<SDL_Rect>& group = groups.at(shade); !group.empty()) {
            set_colour(colour.faded(static_cast<float>(shade) / shades), Blend::over);
            SDL_RenderFillRects(renderer_, group.data(), static_cast<int>(group.size()));
        }
    }
}

Clip::Clip(Canvas& canvas, const Rect& area) : canvas_(&canvas), outer_(canvas.clip_) {
    const SDL_Rect outer = snap(outer_.value_or(canvas.bounds()));
    const SDL_Rect inner = snap(area);
    SDL_Rect shared{};
    const bool overlap = SDL_IntersectRect(&outer, &inner, &shared) == SDL_TRUE;
    canvas.set_clip(overlap ? from_sdl(shared) : Rect{});
}

Clip::~Clip() {
    canvas_->set_clip(outer_);
}

DrawInto::DrawInto(Canvas& canvas, const Texture& layer)
    : canvas_(&canvas), outer_target_(SDL_GetRenderTarget(canvas.renderer_)), outer_clip_(canvas.clip_) {
    SDL_SetRenderTarget(canvas.renderer_, layer.handle());
    canvas.set_clip(std::nullopt);
}

DrawInto::~DrawInto() {
    SDL_SetRenderTarget(canvas_->renderer_, outer_target_);
    canvas_->set_clip(outer_clip_);
}

} // namespace carom::platform
