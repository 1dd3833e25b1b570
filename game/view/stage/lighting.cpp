#include "game/view/stage/lighting.hpp"

#include <algorithm>

namespace carom::view::detail {
namespace {

constexpr std::array ambient{0.47F, 0.50F, 0.64F};
constexpr float brightest_light = 1.05F;
// Blue light on brown stone would only be dark, so a little of each light is added as well as multiplied.
constexpr float bloom_share = 0.075F;
constexpr int most_finely_lit_tiles = 1200;
constexpr std::size_t most_sights = 256;

std::uint8_t channel(float level) {
    return static_cast<std::uint8_t>(std::clamp(level, 0.0F, 1.0F) * 255);
}

// The colour that scales the ground by these factors, each up to 2.
Colour multiplier(std::array<float, 3> factors) {
    const float boost = std::max(0.0F, std::ranges::max(factors) - 1);
    return {channel(factors[0] - boost), channel(factors[1] - boost), channel(factors[2] - boost),
            channel(1 - boost)};
}

// Rock that touches no open tile is hardly lit.
float depth_exposure(const Map& map, Tile wall) {
    const auto opens = [&](Direction side) { return map.at(wall + offset_of(side)) != Terrain::wall; };
    return std::ranges::any_of(all_directions, opens) ? 0.9F : 0.22F;
}

// The outermost walls fade into the dark beyond the map. `place` is in tiles.
float edge_exposure(const Map& map, Vec2 place) {
    const Vec2 beyond = platform::vec2(map.width, map.height) - place;
    const float from_edge = std::min({place.x, place.y * 1.6F, beyond.x, beyond.y});
    return std::min(1.0F, 1.1F * from_edge);
}

bool clear_between(const Map& map, Vec2 from, Vec2 to) {
    constexpr float stride = tile_size / 4;
    const Tile target = tile_under(to);
    const int steps = static_cast<int>((to - from).length() / stride);
    for (int step = 1; step < steps; ++step) {
        const Tile tile = tile_under(between(from, to, static_cast<float>(step) / static_cast<float>(steps)));
        if (map.at(tile) == Terrain::wall) {
            // Light that reaches a wall also spills on to its top and its neighbours'.
            return map.at(target) == Terrain::wall && (tile == target || adjacent(tile, target));
        }
    }
    return true;
}

void upload(const Frame& frame, platform::Texture& texture, const media::Image& image) {
    if (texture.bounds().size() == platform::vec2(image.width(), image.height())) {
        texture.update(image);
    } else {
        texture = platform::Texture(frame.canvas.renderer(), image, platform::Filter::smooth);
    }
}

} // namespace

void Lighting::begin(const Frame& frame) {
    const Offset tiles = frame.visible.last - frame.visible.first + Offset{1, 1};
    map_ = &frame.map;
    first_ = frame.visible.first;
    density_ = tiles.x * tiles.y <= most_finely_lit_tiles ? fine_density : 1;
    columns_ = tiles.x * density_;
    rows_ = tiles.y * density_;
    samples_.assign(static_cast<std::size_t>(columns_) * rows_, {});
    frame.visible.each([&](Tile tile) {
        if (map_->at(tile) != Terrain::wall) {
            return;
        }
        const Offset corner = (tile - first_) * density_;
        const float depth = depth_exposure(*map_, tile);
        for (int index = 0; index < density_ * density_; ++index) {
            const Offset within{index % density_, index / density_};
            const Vec2 inside =
                (platform::vec2(within.x, within.y) + Vec2{0.5F, 0.5F}) * (1 / static_cast<float>(density_));
            samples_[((corner.y + within.y) * columns_) + corner.x + within.x].exposure =
                depth * edge_exposure(*map_, platform::vec2(tile.x, tile.y) + inside);
        }
    });
}

Vec2 Lighting::to_grid(Vec2 art) const {
    return ((art * (1 / tile_size)) - platform::vec2(first_.x, first_.y)) * static_cast<float>(density_);
}

const Lighting::Sight& Lighting::sight_from(Tile origin) {
    if (sights_.size() > most_sights) {
        sights_.clear();
    }
    const auto [place, is_new] = sights_.try_emplace(map_->index(origin));
    for (int index = 0; is_new && index < sight_side * sight_side; ++index) {
        const Vec2 sample =
            platform::vec2((index % sight_side) - sight_radius, (index / sight_side) - sight_radius);
        const Vec2 away = (sample + Vec2{0.5F, 0.5F}) * (tile_size / fine_density);
        place->second[index] = clear_between(*map_, art_of(origin), art_of(origin) + away);
    }
    return place->second;
}

void Lighting::add(const Light& light) {
    const Vec2 centre = to_grid(light.at);
    const float radius = light.radius * static_cast<float>(density_);
    const Tile origin = tile_under(light.at);
    const bool shadowed = light.casts_shadows && density_ == fine_density && map_->contains(origin);
    const Sight* sight = shadowed ? &sight_from(origin) : nullptr;
    const Offset sight_corner =
        ((origin - first_) * density_) + Offset{(density_ / 2) - sight_radius, (density_ / 2) - sight_radius};
    const auto in_sight = [&](Offset sample) {
        const Offset within = sample + -sight_corner;
        return std::min(within.x, within.y) >= 0 && std::max(within.x, within.y) < sight_side &&
               (*sight)[(within.y * sight_side) + within.x];
    };
    const int right = std::min(columns_ - 1, static_cast<int>(centre.x + radius));
    const int bottom = std::min(rows_ - 1, static_cast<int>(centre.y + radius));
    for (int y = std::max(0, static_cast<int>(centre.y - radius)); y <= bottom; ++y) {
        for (int x = std::max(0, static_cast<int>(centre.x - radius)); x <= right; ++x) {
            const float nearness = 1 - ((platform::vec2(x, y) + Vec2{0.5F, 0.5F} - centre).length() / radius);
            if (nearness > 0 && (sight == nullptr || in_sight({x, y}))) {
                const float level = nearness * (0.3F + (0.7F * nearness)) * light.strength / 255;
                Sample& sample = samples_[(y * columns_) + x];
                sample.red += level * light.colour.red;
                sample.green += level * light.colour.green;
                sample.blue += level * light.colour.blue;
            }
        }
    }
}

void Lighting::apply(const Frame& frame) {
    media::Image shade(columns_, rows_);
    media::Image bloom(columns_, rows_);
    for (std::size_t index = 0; index < samples_.size(); ++index) {
        const auto& [red, green, blue, exposure] = samples_[index];
        // Crowded lights level off rather than wash the floor out.
        const float gain = exposure / std::max(1.0F, std::max({red, green, blue}) / brightest_light);
        const std::array lit{red * gain, green * gain, blue * gain};
        shade.pixels()[index] =
            multiplier({(ambient[0] * exposure) + lit[0], (ambient[1] * exposure) + lit[1],
                        (ambient[2] * exposure) + lit[2]});
        const float dark = (1 - exposure) / 255;
        bloom.pixels()[index] = {channel((bloom_share * lit[0]) + (dark * backdrop.red)),
                                 channel((bloom_share * lit[1]) + (dark * backdrop.green)),
                                 channel((bloom_share * lit[2]) + (dark * backdrop.blue))};
    }
    upload(frame, shade_, shade);
    upload(frame, bloom_, bloom);
    const Rect area =
        Rect::at({}, platform::vec2(columns_, rows_) * (tile_size / static_cast<float>(density_)));
    frame.canvas.draw(shade_, shade_.bounds(), area, {.blend = Blend::multiply});
    frame.canvas.draw(bloom_, bloom_.bounds(), area, {.blend = Blend::add});
}

Colour Lighting::tint_at(Vec2 art) const {
    const Vec2 place = to_grid(art);
    const Sample& sample = samples_[(std::clamp(static_cast<int>(place.y), 0, rows_ - 1) * columns_) +
                                    std::clamp(static_cast<int>(place.x), 0, columns_ - 1)];
    return {channel(0.88F + (sample.red / 3)), channel(0.88F + (sample.green / 3)),
            channel(0.93F + (sample.blue / 3))};
}

} // namespace carom::view::detail
