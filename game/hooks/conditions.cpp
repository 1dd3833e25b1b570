#include "game/hooks/primitives.hpp"
#include "game/hooks/selection.hpp"
#include "game/rules/assault.hpp"

namespace carom::hooks {
namespace {

bool is_below(const Cue& cue, Entity creature, Fixed fraction) {
    const Health* health = cue.arena.find<Health>(creature);
    return health != nullptr && health->hull < health->max_hull * fraction;
}

bool bears(const Cue& cue, Entity creature, StatusId status) {
    const Statuses* statuses = cue.arena.find<Statuses>(creature);
    return statuses != nullptr && statuses->stacks.find(&StatusStack::id, status) != nullptr;
}

template <class Counts>
int count_within(const Cue& cue, Fixed range, Counts counts) {
    int count = 0;
    cue.arena.each_body_within(cue.tile, range,
                               [&](Entity body, Tile) { count += static_cast<int>(counts(body)); });
    return count;
}

} // namespace

bool is_direct(const Cue& cue, const Condition& /*condition*/) {
    return cue.assault->direct();
}

bool is_melee(const Cue& cue, const Condition& /*condition*/) {
    return cue.assault->delivery == Delivery::blow;
}

bool is_shot(const Cue& cue, const Condition& /*condition*/) {
    return cue.assault->shot != nullptr;
}

bool wounded(const Cue& cue, const Condition& /*condition*/) {
    return cue.assault->wound.hull > Fixed();
}

bool is_fatal(const Cue& cue, const Condition& /*condition*/) {
    return cue.assault->fatal;
}

bool has_kind(const Cue& cue, const Condition& condition) {
    return std::ranges::any_of(cue.assault->damage.modifiers, [&](const Modifier& modifier) {
        return modifier.operation == Operation::flat && modifier.kind == condition.kind;
    });
}

bool meets_front(const Cue& cue, const Condition& /*condition*/) {
    const Offset facing = offset_of(cue.arena.find<Body>(cue.self())->facing);
    const Offset attack = cue.assault != nullptr ? cue.assault->direction : cue.direction;
    return dot(attack, facing) < 0;
}

bool was_turned(const Cue& cue, const Condition& /*condition*/) {
    return cue.shot != nullptr && !cue.shot->shot.turned_by.empty();
}

bool has_bounced(const Cue& cue, const Condition& condition) {
    return cue.shot != nullptr && Fixed(cue.shot->shot.bounces) >= condition.number;
}

bool hull_below(const Cue& cue, const Condition& condition) {
    return is_below(cue, cue.self(), condition.number);
}

bool other_hull_below(const Cue& cue, const Condition& condition) {
    return is_below(cue, cue.other, condition.number);
}

bool has_status(const Cue& cue, const Condition& condition) {
    return bears(cue, cue.self(), condition.status);
}

bool other_has_status(const Cue& cue, const Condition& condition) {
    return bears(cue, cue.other, condition.status);
}

bool other_side(const Cue& cue, const Condition& condition) {
    const Creature* other = cue.arena.find<Creature>(cue.other);
    return other != nullptr && other->side == condition.side;
}

bool other_is_foe(const Cue& cue, const Condition& /*condition*/) {
    return cue.arena.find<Creature>(cue.other) != nullptr && is_affected(cue, Affects::foes, cue.other);
}

bool foe_within(const Cue& cue, const Condition& condition) {
    return count_within(cue, condition.number,
                        [&](Entity body) { return cue.arena.is_quarry(cue.source.side, body); }) > 0;
}

bool lantern_within(const Cue& cue, const Condition& condition) {
    const std::optional<Tile> lantern = target_tile(cue, Target::lantern);
    return lantern && within(cue.tile, *lantern, condition.number);
}

bool allies_under(const Cue& cue, const Condition& condition) {
    // Any arena, but not the whole of a sandbox map.
    constexpr Fixed nearby(24);
    const int allies =
        count_within(cue, nearby, [&](Entity body) { return is_affected(cue, Affects::allies, body); });
    return Fixed(allies) < condition.number;
}

bool hears(const Cue& cue, const Condition& condition) {
    return cue.signal == condition.signal;
}

} // namespace carom::hooks
