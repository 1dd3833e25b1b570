#include "game/view/stage/decorations.hpp"

#include "game/view/stage/lighting.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

using namespace decoration;

constexpr std::size_t most_flourishes = 700;
constexpr int most_captions = 40;
constexpr float caption_seconds = 0.85F;

// Starts fast and settles.
float ease_out(float age) {
    return 1 - ((1 - age) * (1 - age) * (1 - age));
}

// Whole for the first half of a life, then fading.
float lingering(float age) {
    return 2 - (2 * age);
}

struct AirPainter {
    const Frame& frame;
    float age;

    void operator()(const Spark& spark) const {
        const Vec2 place = spark.from + (spark.by * ease_out(age)) + Vec2{0, 4 * age * age};
        const float side = age < 0.45F ? 2 : 1;
        frame.canvas.fill(Rect::around(frame.in_layer(place), {side, side}),
                          mix(media::white, spark.colour, 4 * age).faded(lingering(age)));
    }

    void operator()(const Puff& puff) const {
        frame.canvas.disc(frame.in_layer(puff.from + (puff.by * ease_out(age))),
                          puff.radius * (0.5F + (age / 2)), puff.colour.faded(1 - age));
    }

    void operator()(const Ring& ring) const {
        frame.canvas.ring(frame.in_layer(ring.at), std::lerp(ring.from, ring.to, ease_out(age)),
                          0.7F + (2 * (1 - age)), ring.colour.faded(lingering(age)));
    }

    void operator()(const Flash& flash) const {
        if (frame.scene.options.flashes) {
            frame.stamp(frame.sprites.shapes().glow, flash.at,
                        mix(media::white, flash.colour, 2 * age).faded(1 - age), Blend::add);
        }
    }

    // A ball of fire that swells, cools and hollows out.
    void operator()(const Blast& blast) const {
        const Vec2 centre = frame.in_layer(blast.at);
        const float radius = blast.radius * (0.35F + (0.65F * ease_out(age)));
        const float body = radius * (1 - (age * age));
        const float opacity = frame.scene.options.flashes ? 1.0F : 0.5F;
        frame.canvas.ring(centre, radius, body,
                          mix(rgb(0xff7a28), rgb(0x761a30), age).faded(0.85F * opacity * (1 - age)));
        frame.canvas.disc(centre, 0.8F * radius * (1 - age), rgb(0xffd04a).faded(opacity * (1 - age)));
        frame.canvas.disc(centre, 0.6F * radius * std::max(0.0F, 1 - (2 * age)),
                          rgb(0xfffbe0).faded(opacity));
    }

    void operator()(const Slash& slash) const {
        const float start = slash.direction.angle() - 1.1F;
        frame.canvas.arc(frame.in_layer(slash.at - (slash.direction * 8)), 12, 3 * (1 - age) + 0.5F,
                         start + (2 * age * age), start + (2.2F * ease_out(age)),
                         mix(media::white, slash.colour, 2 * age));
    }

    void operator()(const Streak& streak) const { draw_trail(frame, streak.pieces, 1 - age, streak.beam); }

    void operator()(const Toss& toss) const {
        const Vec2 place = between(toss.from, toss.to, age);
        frame.canvas.disc(frame.in_layer(place + Vec2{0, 4}), 3, frame.colours.ink.faded(0.4F));
        frame.stamp(toss.picture, place - Vec2{0, 8 * std::sin(age * half_turn)});
    }

    void operator()(const Afterimage& image) const {
        const Vec2 place = image.at - Vec2{0, 2 + (6 * age)};
        if (image.kind != nullptr) {
            frame.stamp_body(*image.kind, image.picture, place, image.colour.faded(1 - age));
        } else {
            frame.stamp(image.picture, place, image.colour.faded(1 - age));
        }
    }

    void operator()(const Shard& shard) const {
        const Vec2 place =
            frame.in_layer(shard.from + (shard.by * ease_out(age)) + Vec2{0, (12 * age * age) - (8 * age)});
        const Vec2 along = Vec2::towards(shard.by.angle() + (7 * ease_out(age))) * 2.6F;
        frame.canvas.polygon(std::array{place + along, place + (along.sideways() * 0.6F), place - along},
                             shard.colour.faded(lingering(age)));
    }

    void operator()(const Remains& /*on_the_floor*/) const {}
    void operator()(const Caption& /*in_the_marks_pass*/) const {}
    void operator()(const Banner& /*in_the_marks_pass*/) const {}
};

template <class... Kinds>
bool is_one_of(const Decorations::Shape& shape) {
    return (std::holds_alternative<Kinds>(shape) || ...);
}

bool glows(const Decorations::Shape& shape) {
    return is_one_of<Flash, Blast, Puff, Ring, Streak>(shape);
}

// Along the foot of the arena, where it hides only wall.
void draw_banner(const Frame& frame, const Banner& banner, float age) {
    const float opacity = std::min({1.0F, 10 * age, 6 * (1 - age)});
    const platform::TextStyle title = frame.lettering(26, banner.colour.faded(opacity));
    const platform::TextStyle text = frame.lettering(18, frame.colours.plain.faded(opacity));
    const Rect& view = frame.camera.viewport();
    const Rect band{view.x, view.bottom() - (1.7F * title.size), view.width, 1.7F * title.size};
    frame.canvas.fill(band, frame.colours.ink.faded(0.85F * opacity));
    frame.canvas.fill({band.x, band.y, band.width, 2}, banner.colour.faded(opacity));
    const float title_width = frame.type.width(banner.title, title);
    const float text_width = frame.type.width(banner.text, text);
    const float gap = 0.5F * title.size;
    frame.type.draw_centred(banner.title, band.centre() - Vec2{(text_width + gap) / 2, 0}, title);
    frame.type.draw_centred(banner.text, band.centre() + Vec2{(title_width + gap) / 2, 0.1F * title.size},
                            text);
}

} // namespace

void Decorations::add(float seconds, Shape shape, float delay) {
    if (is_one_of<Banner>(shape)) {
        std::erase_if(live_, [](const Live& live) { return is_one_of<Banner>(live.shape); });
    }
    if (live_.size() < most_flourishes && seconds > 0) {
        live_.push_back({std::move(shape), seconds, -delay / seconds});
    }
}

void Decorations::add_caption(Caption caption) {
    std::erase_if(live_, [&](const Live& live) {
        const auto* other = std::get_if<Caption>(&live.shape);
        return caption.counts && other != nullptr && other->counts;
    });
    int captions = 0;
    for (const Live& live : live_) {
        if (const auto* other = std::get_if<Caption>(&live.shape)) {
            ++captions;
            caption.at.y -= live.age < 0.4F && (other->at - caption.at).length() < 5 ? 6.0F : 0.0F;
        }
    }
    if (captions < most_captions) {
        add(caption_seconds, std::move(caption));
    }
}

void Decorations::advance(float seconds) {
    for (Live& live : live_) {
        live.age += seconds / live.seconds;
    }
    std::erase_if(live_, [](const Live& live) { return live.age >= 1; });
}

void Decorations::light(const Frame& frame, Lighting& lighting) const {
    for (const Live& live : live_) {
        if (const auto* flash = std::get_if<Flash>(&live.shape);
            flash != nullptr && live.age >= 0 && frame.scene.options.flashes) {
            lighting.add({flash->at, flash->radius / tile_size, flash->colour, 2 * (1 - live.age)});
        }
    }
}

void Decorations::draw_remains(const Frame& frame) const {
    for (const Live& live : live_) {
        if (const auto* remains = std::get_if<Remains>(&live.shape)) {
            frame.stamp(remains->picture, remains->at, media::white.faded(lingering(live.age)));
        }
    }
}

void Decorations::draw_glows(const Frame& frame) const {
    for (const Live& live : live_) {
        if (live.age >= 0 && glows(live.shape)) {
            std::visit(AirPainter{frame, live.age}, live.shape);
        }
    }
}

void Decorations::draw_in_air(const Frame& frame) const {
    for (const Live& live : live_) {
        if (live.age >= 0 && !glows(live.shape)) {
            std::visit(AirPainter{frame, live.age}, live.shape);
        }
    }
}

void Decorations::draw_captions(const Frame& frame) const {
    for (const Live& live : live_) {
        if (const auto* caption = std::get_if<Caption>(&live.shape)) {
            platform::TextStyle style =
                frame.lettering(caption->size, caption->colour.faded(1.6F * lingering(live.age)));
            style.outlined = true;
            frame.type.draw_centred(
                caption->text, frame.camera.to_screen(caption->at - Vec2{0, 7 + (9 * ease_out(live.age))}),
                style);
        } else if (const auto* banner = std::get_if<Banner>(&live.shape);
                   banner != nullptr && live.age >= 0) {
            draw_banner(frame, *banner, live.age);
        }
    }
}

} // namespace carom::view::detail
