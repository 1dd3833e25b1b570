#include "game/view/ui/ui.hpp"

#include "game/view/ui/widgets.hpp"

#include <cmath>
#include <ranges>

namespace carom::view {
namespace {

constexpr float tip_width = 320;
constexpr float tip_margin = 6;

float gap_between(float low_a, float high_a, float low_b, float high_b) {
    return std::max({0.0F, low_b - high_a, low_a - high_b});
}

// How far focus must travel to reach `to`. What lies behind is reached by going round the screen.
float travel(const Rect& from, const Rect& to, Offset heading) {
    constexpr float round_the_screen = 100'000;
    const Vec2 apart = to.centre() - from.centre();
    const bool level = heading.x != 0;
    const float ahead =
        level ? apart.x * static_cast<float>(heading.x) : apart.y * static_cast<float>(heading.y);
    const float aside = level ? gap_between(from.y, from.bottom(), to.y, to.bottom())
                              : gap_between(from.x, from.right(), to.x, to.right());
    const float drift = std::abs(level ? apart.y : apart.x) * 0.01F;
    const float clear = level ? gap_between(from.x, from.right(), to.x, to.right())
                              : gap_between(from.y, from.bottom(), to.y, to.bottom());
    if (clear <= 0) {
        return 2 * round_the_screen;
    }
    const float swerve = (aside * (level ? 8.0F : 0.25F)) + drift;
    return ahead > 0 ? clear + swerve : round_the_screen - clear + swerve;
}

} // namespace

void Ui::begin_screen(std::size_t& focus, bool on_top) {
    hotspots_.clear();
    focusable_.clear();
    titles_.clear();
    tip_.reset();
    focus_ = &focus;
    on_top_ = on_top;

    raise();
}

bool Ui::add(Hotspot hotspot) {
    const bool lit = hotspot.focusable ? on_top_ && focusable_.size() == *focus_ : pointing_at(hotspot.area);
    if (hotspot.focusable) {
        focusable_.push_back(hotspots_.size());
    }
    hotspots_.push_back(std::move(hotspot));
    return lit;
}

bool Ui::pointing_at(const Rect& area) const {
    return on_top_ && pointer_ && area.contains(to_units(*pointer_));
}

void Ui::tip(const Rect& anchor, Card card) {
    tip_.emplace(anchor, std::move(card));
}

void Ui::end_frame() {
    if (!focusable_.empty()) {
        *focus_ = std::min(*focus_, focusable_.size() - 1);
    }
    if (!tip_) {
        return;
    }
    const auto& [anchor, card] = *tip_;
    const Rect room = screen().inset(tip_margin);
    const float height = std::min(card_height(*this, card, tip_width), room.height);
    Vec2 corner{anchor.centre().x - (tip_width / 2), anchor.y - height - tip_margin};
    if (corner.y < room.y || anchor.centre().x > room.right() - tip_width) {
        const bool fits_left = anchor.x - tip_width - tip_margin > room.x;
        corner = {fits_left ? anchor.x - tip_width - tip_margin : anchor.right() + tip_margin, anchor.y};
    }
    corner.x = std::max(room.x, std::min(corner.x, room.right() - tip_width));
    corner.y = std::max(room.y, std::min(corner.y, room.bottom() - height));
    raise();
    const Rect area = Rect::at(corner, {tip_width, height});
    slab(area, stone::panel, colour(card.accent).faded(0.7F));
    draw_card(*this, area, card);
}

const Hotspot* Ui::focused() const {
    return *focus_ < focusable_.size() ? &hotspots_[focusable_[*focus_]] : nullptr;
}

const Hotspot* Ui::under(Vec2 pixel) const {
    for (const Hotspot& hotspot : std::views::reverse(hotspots_)) {
        if (hotspot.area.contains(to_units(pixel)) && hotspot.activate) {
            return &hotspot;
        }
    }
    return nullptr;
}

bool Ui::shows(const HotspotMark& mark) const {
    return std::ranges::any_of(hotspots_, [&](const Hotspot& hotspot) {
        return hotspot.area == mark.area && hotspot.name == mark.name;
    });
}

Response Ui::respond(const Press& press) {
    if (press.gesture == Gesture::point) {
        return point(to_units(press.pixel));
    }
    if (press.gesture == Gesture::click) {
        return click(press.pixel);
    }
    const Hotspot* hotspot = focused();
    if (hotspot == nullptr) {
        return Response::none;
    }
    if (const std::optional<Direction> direction = press.direction()) {
        return steer(offset_of(*direction));
    }
    if (press.accepts() && hotspot->activate) {
        hotspot->activate();
        return Response::activated;
    }
    if (press.is(UiCommand::next_target) || press.is(UiCommand::previous_target)) {
        *focus_ =
            (*focus_ + (press.is(UiCommand::next_target) ? 1 : focusable_.size() - 1)) % focusable_.size();
        return Response::moved;
    }
    return Response::none;
}

Response Ui::point(Vec2 place) {
    for (std::size_t index = 0; index < focusable_.size(); ++index) {
        if (index != *focus_ && hotspots_[focusable_[index]].area.contains(place)) {
            *focus_ = index;
            return Response::moved;
        }
    }
    return Response::none;
}

Response Ui::click(Vec2 pixel) {
    const Response lit = point(to_units(pixel));
    const Hotspot* hotspot = under(pixel);
    if (hotspot == nullptr) {
        return lit;
    }
    hotspot->activate();
    return Response::activated;
}

Response Ui::steer(Offset heading) {
    const Hotspot& from = *focused();
    if (heading.y != 0) {
        heading.x = 0;
    } else if (from.adjust) {
        from.adjust(heading.x);
        return Response::moved;
    }
    const auto cost = [&](std::size_t index) { return travel(from.area, hotspots_[index].area, heading); };
    const auto nearest = std::ranges::min_element(focusable_, {}, cost);
    if (cost(*nearest) >= travel(from.area, from.area, heading)) {
        return Response::none;
    }
    *focus_ = static_cast<std::size_t>(nearest - focusable_.begin());
    return Response::moved;
}

} // namespace carom::view
