// Effects on a shot's course. On a blow they do nothing.

#include "game/hooks/standard_hooks.hpp"
#include "game/rules/lanes.hpp"
#include "game/rules/shots.hpp"

namespace carom {
namespace {

// The shot's ray on the near side of the face that it has just come through. Nothing if the body walked into
// the shot instead, or if the tile behind holds something that the shot must meet again.
std::optional<Ray> outside_the_body(const Arena& arena, const Flight& flight) {
    const Offset entry = flight.entry;
    Ray ray = flight.ray;
    ray.tile = ray.tile + -entry;
    ray.crossed = ray.crossed + -Offset{entry.x * entry.x, entry.y * entry.y};
    const bool on_the_face = ray.next_step() == entry && ray.edge_at(entry) == ray.travelled;
    const bool open = arena.is_free(ray.tile) || arena.map().at(ray.tile) == Terrain::chasm;
    return on_the_face && open ? std::optional(ray) : std::nullopt;
}

std::string headings(const Angles& angles) {
    if (angles.size() > 2) {
        return "in each of " + std::to_string(angles.size()) + " directions";
    }
    if (angles.size() == 2 && angles[0] == -angles[1]) {
        // A narrower fan opens out to the next lane.
        return (angles[0] % 45 == 0 ? std::to_string(std::abs(angles[0])) + "° " : "") + "to each side";
    }
    std::vector<std::string> parts;
    for (const int angle : angles) {
        const std::string turn = std::to_string(std::abs(angle)) + (angle < 0 ? "° left" : "° right");
        parts.push_back(std::abs(angle) == 180 ? "backward" : turn);
    }
    return english::listed(parts);
}

struct Pierce {
    static constexpr std::string_view name = "pierce";
    static constexpr std::string_view manual = "Lets the shot pass through";

    void run(Impact& impact) const { impact.pierces = true; }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "passes through"; }
};

struct Reflect {
    static constexpr std::string_view name = "reflect";
    static constexpr std::string_view manual = "Makes the shot rebound";
    static constexpr HookPoints where = points::contact;

    void run(Impact& impact, const Occasion& now) const {
        const std::optional<Ray> at_face = now.point == HookPoint::on_hit_wall
                                               ? impact.flight.ray
                                               : outside_the_body(now.arena, impact.flight);
        Ray rebound = at_face.value_or(impact.flight.ray);
        rebound.bounce(impact.normal);
        impact.reflection = at_face ? rebound : Ray::from(now.tile, rebound.direction);
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const { return "rebounds"; }
};

struct Seek {
    static constexpr std::string_view name = "seek";
    static constexpr std::string_view manual = "Turns the shot on the nearest foe";
    static constexpr HookPoints where = points::contact;

    Radius radius;

    void run(Impact& impact, const Occasion& now) const {
        Flight& flight = impact.flight;
        FoeFinder finder(now.arena, {.entity = flight.met, .side = now.source.side, .tile = now.tile},
                         radius.at(now.tier), Line::clear);
        finder.keep_to_lanes();
        if (finder.search()) {
            impact.reflection = Ray::from(now.tile, finder.aim());
            flight.range_left = std::max(flight.range_left, length_in_units(finder.aim()) + units_per_tile);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "turns on the nearest foe within " + say.tiles(radius);
    }
};
CAROM_REFLECT(Seek, radius)

struct Split {
    static constexpr std::string_view name = "split";
    static constexpr std::string_view manual =
        "Sends copies at a `share` of the damage, to fly at least `distance`";
    static constexpr HookPoints where = points::shot;

    Angles angles;
    std::optional<Share> share;
    std::optional<Distance> distance;

    void run(const FlyingShot& original, const Occasion& now) const {
        if (!may_copy(original.shot)) {
            return;
        }
        for (const int angle : angles) {
            NewShot copy = copy_shot(original.flight, original.shot, fanned(now.direction, angle));
            // Without the rune that made them, copies cannot multiply for ever.
            copy.shot.runes.erase_if([&](const RuneSlot& rune) { return rune.id == original.running; });
            now.modify(copy.shot.damage, value_or(share, now.tier, Fixed(1)) - Fixed(1), Operation::more);
            copy.flight.range_left = std::max(copy.flight.range_left, to_units(value_or(distance, now.tier)));
            now.commands.add(now.source, copy);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "sends a copy " + headings(angles) +
               (share ? " at " + english::percent(say.value(*share)) + " damage" : "");
    }
};
CAROM_REFLECT(Split, angles, share, distance)

struct Extend {
    static constexpr std::string_view name = "extend";
    static constexpr std::string_view manual = "Adds to the shot's range";
    // Not `on_tick`, where a shot could give itself range faster than it flies.
    static constexpr HookPoints where =
        points::contact | HookPoints{points::on_fire,     points::on_turned, points::on_routed,
                                     points::on_captured, points::on_kill,   points::on_shot};

    Distance distance;

    void run(FlyingShot& shot, const Occasion& now) const {
        // A lob must still come down where it was aimed.
        if (shot.flight.style != WeaponStyle::lob) {
            std::int32_t& range = shot.flight.range_left;
            range = std::min(range + to_units(distance.at(now.tier)), to_units(Fixed(65'536)));
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return say.value(distance) == Fixed() ? "" : "flies " + say.tiles(distance) + " farther";
    }
};
CAROM_REFLECT(Extend, distance)

struct Accelerate {
    static constexpr std::string_view name = "accelerate";
    static constexpr std::string_view manual = "Adds a share to the shot's speed";

    Figure<-1, 1000> share;

    void run(FlyingShot& shot, const Occasion& now) const {
        std::int32_t& speed = shot.flight.speed;
        const int slowest = std::min(speed, speed_in_units(Fixed(1)));
        speed = std::max(slowest, (Fixed(speed) * (Fixed(1) + share.at(now.tier))).whole());
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "flies " + english::change(say.value(share), "faster", "slower");
    }
};
CAROM_REFLECT(Accelerate, share)

struct Hurry {
    static constexpr std::string_view name = "hurry";
    static constexpr std::string_view manual =
        "Makes the shot fly at least at this `speed`; with none, the rest of its way at once";
    static constexpr HookPoints where = points::contact | HookPoints{points::on_fire, points::on_turned,
                                                                     points::on_routed, points::on_captured};

    std::optional<Distance> speed;

    void run(FlyingShot& shot, const Occasion& now) const {
        if (speed) {
            shot.flight.speed = std::max(shot.flight.speed, speed_in_units(speed->at(now.tier)));
        } else {
            hurry(shot.flight);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return speed ? "flies at least " + say.tiles(*speed) + " a turn"
                     : "flies the rest of its way at once";
    }
};
CAROM_REFLECT(Hurry, speed)

} // namespace

void add_course_effects(HookTable& table) {
    add_effects<Pierce, Reflect, Seek, Split, Extend, Accelerate, Hurry>(table);
}

} // namespace carom
