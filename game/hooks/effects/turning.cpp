// Effects with which a creature turns a shot. The carom rule then puts the shot on the creature's side.

#include "game/hooks/standard_hooks.hpp"
#include "game/rules/lanes.hpp"
#include "game/rules/panes.hpp"
#include "game/rules/shots.hpp"

namespace carom {
namespace {

struct SendBack {
    static constexpr std::string_view name = "send_back";
    static constexpr std::string_view manual = "Reverses the shot, and makes it the bearer's";

    void run(Turning& turning) const {
        turning.reflection = turning.flight.ray;
        turning.reflection->reverse();
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "claims the shot and sends it back";
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.turns = Turns::back}; }
};

struct Redirect {
    static constexpr std::string_view name = "redirect";
    static constexpr std::string_view manual =
        "Sends the shot the way the bearer faces, and makes it the bearer's";

    void run(Turning& turning, const Occasion& now) const {
        turning.reflection = Ray::from(now.tile, offset_of(now.arena.find<Body>(now.self())->facing));
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return "claims the shot and sends it the way that it faces";
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.turns = Turns::the_way_it_faces}; }
};

struct Refract {
    static constexpr std::string_view name = "refract";
    static constexpr std::string_view manual = "Splits the shot, and makes each part the bearer's";

    Angles angles;
    std::optional<Share> share;

    void run(Turning& turning, const Occasion& now) const {
        const auto& turners = turning.shot.turned_by;
        if (turners.contains(now.self()) || turners.full() ||
            (angles.size() > 1 && !may_copy(turning.shot))) {
            turning.reflection = turning.flight.ray;
            return;
        }
        turning.reflection = Ray::from(now.tile, fanned(now.direction, angles.front()));
        for (std::size_t index = 1; index < angles.size(); ++index) {
            turning.copies.push_back(fanned(now.direction, angles[index]));
        }
        turning.scaling = {
            value_or(share, now.tier, Fixed(1)) - Fixed(1), Operation::more, {}, now.source.origin};
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        const std::string one_way = angles.front() == 0 ? "lets it through" : "bends it";
        const std::string deed =
            angles.size() == 1
                ? one_way
                : "splits it in " + english::counted(Fixed(static_cast<int>(angles.size())), "direction");
        return "claims the shot and " + deed +
               (share ? ", at " + english::percent(say.value(*share)) + " damage" : "");
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const {
        return {.turns = Turns::into_copies, .splits = angles.size() > 1};
    }
};
CAROM_REFLECT(Refract, angles, share)

struct Glance {
    static constexpr std::string_view name = "glance";
    static constexpr std::string_view manual = "Mirrors the shot in glass that lies along the bearer's "
                                               "facing, and makes it the bearer's. A shot that "
                                               "comes square on passes, unless it `returns`";

    bool returns = false;

    void run(Turning& turning, const Occasion& now) const {
        const Offset after = mirrored(now.direction, now.arena.find<Body>(now.self())->facing);
        if (after != now.direction && (returns || after != -now.direction)) {
            turning.reflection = Ray::from(now.tile, after);
        }
    }
    [[nodiscard]] std::string words(const Phrasing& /*say*/) const {
        return returns ? "claims the shot and mirrors it"
                       : "claims a shot that comes at a slant, and bends it by a right angle";
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.turns = Turns::by_its_angle}; }
};
CAROM_REFLECT(Glance, returns)

} // namespace

void add_turning_effects(HookTable& table) {
    add_effects<SendBack, Redirect, Refract, Glance>(table);
}

} // namespace carom
