#include "game/rules/cue.hpp"

#include "game/rules/assault.hpp"

namespace carom {

Fixed hit_size(const Cue& cue) {
    if (cue.waited != nullptr) {
        return cue.waited->hit_size;
    }
    if (cue.assault == nullptr) {
        return cue.shot != nullptr ? total_damage(cue.shot->shot.damage) : Fixed();
    }
    const bool dealt = cue.point != HookPoint::on_hit && cue.point != HookPoint::on_struck;
    return dealt ? cue.assault->wound.taken() : total_damage(cue.assault->damage);
}

std::uint8_t next_generation(const Cue& cue) {
    if (cue.waited != nullptr) {
        return cue.waited->generation;
    }
    return static_cast<std::uint8_t>(cue.shot != nullptr ? cue.shot->shot.generation + 1 : 0);
}

} // namespace carom
