#include "game/bots/tally.hpp"

#include "engine/data/problems.hpp"
#include "engine/reflect/value.hpp"
#include "game/history/playhead.hpp"
#include "game/model/run.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/intents.hpp"

#include <algorithm>

namespace carom {
namespace {

constexpr int turners_of_a_long_shot = 3;

// A point on a shot's path. It names no entity, because a new pane changes the handles of all that follow it.
struct Waypoint {
    std::size_t kind = 0;
    Point at;
    Offset direction;

    friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

// The paths of the shots in the coming turn, as far as a forecast shows them.
std::vector<Waypoint> shot_paths(const Simulation& present, bool adjusted) {
    ecs::World world = present.world();
    if (HeroTurn& turn = world.resource<HeroTurn>(); !adjusted) {
        world.resource<Adjustments>().planned = {};
        // The action may have needed the tile that a pane was to leave.
        if (turn.pending && refusal_of(world, turn.intent)) {
            turn.intent = Intent::wait();
        }
    }
    Simulation future(present.shared_content(), std::move(world), present.plan());
    future.forget_dice();
    future.clear_events();
    if (future.hero_ready()) {
        std::ignore = future.submit(Intent::wait());
    }
    future.finish_turn();
    std::vector<Waypoint> points;
    for (const Event& event : future.events()) {
        if (const auto* fired = event.as<event::Fired>()) {
            points.push_back({event.what.index(), fired->at, fired->direction});
        } else if (const auto* turned = event.as<event::Reflected>()) {
            points.push_back({event.what.index(), turned->at, turned->direction});
        } else if (const auto* ended = event.as<event::Expired>()) {
            points.push_back({event.what.index(), ended->at, {}});
        } else if (event.as<event::Rolled>() != nullptr) {
            break;
        }
    }
    return points;
}

bool adjustment_changes_a_shot(const Simulation& present) {
    // A new pane may also change the order in which shots fly, and that alone is no change.
    return !std::ranges::is_permutation(shot_paths(present, true), shot_paths(present, false));
}

const Source* source_in(const Event& event) {
    if (const auto* wounded = event.as<event::Wounded>()) {
        return &wounded->source;
    }
    if (const auto* blocked = event.as<event::Blocked>()) {
        return &blocked->source;
    }
    const auto* killed = event.as<event::Killed>();
    return killed != nullptr ? &killed->killer : nullptr;
}

// The nearest turned hit among an event and its causes, or else the event's own source.
const Source& hit_behind(const Event& event, std::span<const Event> events) {
    const EventSerial first = events.front().serial;
    for (const Event* link = &event;; link = &events[link->cause - first]) {
        if (const Source* source = source_in(*link);
            source != nullptr && (source->turners > 0 || source->captured)) {
            return *source;
        }
        if (link->cause < first || link->cause >= link->serial) {
            return *source_in(event);
        }
    }
}

bool hits_a_foe(const Content& content, const Event& event) {
    const auto* wounded = event.as<event::Wounded>();
    const auto* blocked = event.as<event::Blocked>();
    const Actor* who = wounded != nullptr ? &wounded->who : (blocked != nullptr ? &blocked->who : nullptr);
    return who != nullptr && content[who->creature].role == Role::foe;
}

} // namespace

int Measures::count(Action action) const {
    const auto found = actions.find(action);
    return found == actions.end() ? 0 : found->second;
}

int Measures::turns() const {
    int total = 0;
    for (const auto& [action, times] : actions) {
        total += times;
    }
    return total;
}

void Tally::before_tick(const Simulation& simulation) {
    const ecs::World& world = simulation.world();
    const HeroTurn& turn = world.resource<HeroTurn>();
    spark_unanswered_ = turn.pending && turn.intent.action == Action::spark;
    if (turn.pending) {
        // A spark is a wait until it is seen to hit.
        ++measures_.actions[spark_unanswered_ ? Action::wait : turn.intent.action];
        ++measures_.turns_by_arena[world.resource<Run>().arena];
        turn_adjusted_ = false;
        ActTurns& act = measures_.acts[act_of_turn_.emplace(world.resource<Run>().route.act)];
        act.legs.push_back(0);
        act.wounds.push_back(0);
        pulsed_.clear();
    }
    if (!turn_adjusted_ && !world.resource<Adjustments>().planned.empty() &&
        adjustment_changes_a_shot(simulation)) {
        ++measures_.adjusted_turns;
        turn_adjusted_ = true;
    }
}

void Tally::note(const Content& content, std::span<const Event> events) {
    for (const Event& event : events) {
        note_busyness(event);
        if (!hits_a_foe(content, event)) {
            continue;
        }
        if (spark_unanswered_ && event.step == "item") {
            --measures_.actions[Action::wait];
            ++measures_.actions[Action::spark];
            spark_unanswered_ = false;
        }
        if (event.as<event::Wounded>() != nullptr) {
            note_wound(content, event, events);
        }
    }
}

void Tally::note_busyness(const Event& event) {
    measures_.overflows += event.as<event::Overflowed>() != nullptr ? 1 : 0;
    if (!act_of_turn_) {
        return;
    }
    ActTurns& act = measures_.acts[*act_of_turn_];
    if (event.as<event::Fired>() != nullptr || event.as<event::Reflected>() != nullptr) {
        ++act.legs.back();
    } else if (const auto* wounded = event.as<event::Wounded>()) {
        const bool counts = wounded->delivery != Delivery::status ||
                            pulsed_.emplace(wounded->who.entity, wounded->source.origin).second;
        act.wounds.back() += counts ? 1 : 0;
    } else if (event.as<event::ArenaEnded>() != nullptr) {
        act_of_turn_.reset();
    }
}

void Tally::note_wound(const Content& content, const Event& event, std::span<const Event> events) {
    const double taken = event.as<event::Wounded>()->wound.taken().to_double();
    const Source& hit = hit_behind(event, events);
    DamageDealt& damage = measures_.damage;
    damage.all += taken;
    damage.routed += hit.turners > 0 ? taken : 0;
    damage.captured += hit.captured ? taken : 0;
    damage.long_routed += hit.turners >= turners_of_a_long_shot ? taken : 0;
    measures_
        .damage_by_source[hit.captured ? "captured" : (hit.origin ? content[hit.origin].id : "the room")] +=
        taken;
}

std::optional<Tally> tally_of(const Recording& recording) try {
    Tally tally;
    Playhead playhead = Playhead::opening(recording, 0);
    Simulation& simulation = playhead.simulation;
    for (;;) {
        simulation.clear_events();
        playhead.feed(recording);
        tally.note(simulation.content(), simulation.events());
        if (playhead.divergence || playhead.at_end(recording)) {
            return playhead.divergence ? std::nullopt : std::optional(tally);
        }
        simulation.clear_events();
        tally.before_tick(simulation);
        simulation.tick();
        tally.note(simulation.content(), simulation.events());
        playhead.check(recording);
        if (playhead.divergence) {
            return std::nullopt;
        }
    }
} catch (const data::BadInput&) {
    return std::nullopt;
} catch (const reflect::Error&) {
    return std::nullopt;
}

} // namespace carom
