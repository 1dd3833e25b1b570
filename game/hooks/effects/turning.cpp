// Effects with which a creature turns a shot. The carom rule then makes the shot the creature's own.

#include "game/hooks/standard_hooks.hpp"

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
        if (turners.contains(now.self()) || turners.full()) {
            turning.reflection = turning.flight.ray;
            return;
        }
        turning.reflection = Ray::from(now.tile, rotated(now.direction, angles.front()));
        for (std::size_t index = 1; index < angles.size(); ++index) {
            turning.copies.push_back(rotated(now.direction, angles[index]));
        }
        turning.scaling = {
            value_or(share, now.tier, Fixed(1)) - Fixed(1), Operation::more, {}, now.source.origin};
    }
    [[nodiscard]] std::string words(const Phrasing& say) const {
        return "claims the shot and splits it in " +
               english::counted(Fixed(static_cast<int>(angles.size())), "direction") +
               (share ? ", at " + english::percent(say.value(*share)) + " damage" : "");
    }
    [[nodiscard]] EffectFacts facts(int /*tier*/) const { return {.turns = Turns::into_copies}; }
};
CAROM_REFLECT(Refract, angles, share)

} // namespace

void add_turning_effects(HookTable& table) {
    add_effects<SendBack, Redirect, Refract>(table);
}

} // namespace carom
