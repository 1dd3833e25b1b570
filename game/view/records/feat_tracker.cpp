#include "game/view/records/feat_tracker.hpp"

#include "game/history/retrace.hpp"
#include "game/levels/goals.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/sockets.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/stage/shot_tally.hpp"
#include "game/view/world_lookups.hpp"

#include <algorithm>
#include <utility>

namespace carom::view {
namespace {

bool is_true_foe(const CreatureDef& kind) {
    return kind.role == Role::foe && !kind.fixture;
}

int fusions_held(const ecs::World& world) {
    int held = 0;
    for (const PieceName holder : socket_holders(world)) {
        for (const TieredRune& rune : socketed(world, holder)) {
            held += std::ranges::count(run_content(world).fusions, rune.rune, &FusionDef::makes) > 0 ? 1 : 0;
        }
    }
    return held;
}

} // namespace

FeatTracker::FeatTracker(const Feats& feats) {
    for (const FeatDef& feat : feats) {
        attempts_.push_back({feat});
    }
}

void FeatTracker::catch_up(const Recording& recording) {
    retrace(recording, {.see = [this](const Simulation& past) { observe(past.world(), past.events()); },
                        .miss = [this] { missed_ = true; }});
}

void FeatTracker::observe(const ecs::World& world, std::span<const Event> events) {
    const Run& run = world.resource<Run>();
    if (run.mode != Mode::run) {
        return;
    }
    if (std::exchange(arena_, run.arena) != run.arena) {
        start_again(FeatSpan::room);
        shots_.clear();
    }
    if (std::exchange(missed_, false)) {
        for (Attempt& attempt : attempts_) {
            attempt.incomplete = true;
        }
    }
    for (const Event& event : events) {
        if (std::exchange(turn_, turn_of(event.tick)) != turn_of(event.tick)) {
            start_again(FeatSpan::turn);
        }
        count(world, event);
    }
    count_kills_by_shot(content_of(world), events);
    reach(FeatCount::fusions, fusions_held(world));
    for (Attempt& attempt : attempts_) {
        if (attempt.succeeds(world)) {
            achieved_.insert(attempt.feat.id);
        }
    }
}

bool FeatTracker::Attempt::succeeds(const ecs::World& world) {
    const Run& run = world.resource<Run>();
    const RunContent& content = run_content(world);
    const auto reached = [this](const FeatDef::Bound& bound) { return counts[bound.count] >= bound.value; };
    const auto kept = [this](const FeatDef::Bound& bound) {
        return !incomplete && counts[bound.count] <= bound.value;
    };
    return std::ranges::all_of(feat.at_least, reached) && std::ranges::all_of(feat.at_most, kept) &&
           (feat.kit.empty() || (run.kit && content.kits[run.kit].id == feat.kit)) &&
           (run.difficulty ? content.difficulties[run.difficulty].rung : 0) >= feat.rung;
}

void FeatTracker::start_again(FeatSpan span) {
    for (Attempt& attempt : attempts_) {
        if (attempt.feat.over <= span) {
            attempt.counts.clear();
            attempt.incomplete = false;
        }
    }
}

void FeatTracker::count(const ecs::World& world, const Event& event) {
    const Content& content = content_of(world);
    if (const auto* fired = event.as<event::Fired>()) {
        shots_[fired->shot] = {fired->source.side, fired->multiplier};
    } else if (const auto* reflected = event.as<event::Reflected>()) {
        const SideId was =
            std::exchange(shots_[reflected->shot], {reflected->side, reflected->multiplier}).side;
        if (reflected->side == content.hero_side && was && content.harms(was, content.hero_side)) {
            add(FeatCount::captures);
        }
    } else if (const auto* wounded = event.as<event::Wounded>()) {
        count_wound(content, *wounded);
    } else if (const auto* killed = event.as<event::Killed>()) {
        count_kill(content, *killed);
    } else if (const auto* spawned = event.as<event::Spawned>();
               spawned != nullptr && content[spawned->who.creature].role == Role::spirit) {
        add(FeatCount::summons);
    } else if (event.as<event::Zapped>() != nullptr) {
        add(FeatCount::zaps);
    } else if (const auto* adjusted = event.as<event::Adjusted>(); adjusted != nullptr && adjusted->planned) {
        add(FeatCount::adjustments);
    } else if (const auto* ended = event.as<event::ArenaEnded>(); ended != nullptr && ended->won) {
        count_win(world);
    }
}

void FeatTracker::count_wound(const Content& content, const event::Wounded& wounded) {
    const CreatureDef& kind = content[wounded.who.creature];
    if (kind.role == Role::hero || kind.role == Role::lantern) {
        add(kind.role == Role::hero ? FeatCount::hero_wounds : FeatCount::lantern_wounds);
    } else if (const auto shot = shots_.find(wounded.shot);
               shot != shots_.end() && is_true_foe(kind) && wounded.source.side == content.hero_side) {
        reach(FeatCount::multiplier, shot->second.multiplier);
    }
}

// A boss's death is the hero's doing, whatever struck the last blow.
void FeatTracker::count_kill(const Content& content, const event::Killed& killed) {
    const CreatureDef& kind = content[killed.who.creature];
    if (is_true_foe(kind) && (kind.boss || killed.killer.side == content.hero_side)) {
        add(FeatCount::kills, kind.id);
        add(killed.killer.captured ? FeatCount::captured_kills : FeatCount::uncaptured_kills, kind.id);
    }
}

void FeatTracker::count_win(const ecs::World& world) {
    const RunContent& content = run_content(world);
    const Goals& goals = world.resource<Goals>();
    add(FeatCount::rooms_won);
    if (is_met(content, goals.main) && !content.goals[goals.main.goal].slays_boss) {
        add(FeatCount::goals);
    }
    if (is_met(content, goals.side)) {
        add(FeatCount::side_goals);
    }
    if (world.resource<Run>().phase == Phase::won) {
        add(FeatCount::runs_won);
    }
}

// A turned shot ends within its tick, so one tick's events hold all of its kills.
void FeatTracker::count_kills_by_shot(const Content& content, std::span<const Event> events) {
    std::set<Entity> slain;
    for (const Event& event : events) {
        if (const auto* killed = event.as<event::Killed>(); killed != nullptr &&
                                                            killed->killer.side == content.hero_side &&
                                                            is_true_foe(content[killed->who.creature])) {
            slain.insert(killed->who.entity);
        }
    }
    if (slain.empty()) {
        return;
    }
    for (const auto& [shot, tally] : detail::tally_shots(events, detail::Copies::joined)) {
        const auto kills =
            std::ranges::count_if(tally.victims, [&](Entity victim) { return slain.contains(victim); });
        reach(FeatCount::kills_by_one_shot, std::min(tally.kills, static_cast<int>(kills)));
    }
}

void FeatTracker::add(FeatCount what, std::string_view victim) {
    for (Attempt& attempt : attempts_) {
        const std::vector<std::string>& kinds = attempt.feat.of;
        if (victim.empty() || kinds.empty() || std::ranges::count(kinds, victim) > 0) {
            ++attempt.counts[what];
        }
    }
}

void FeatTracker::reach(FeatCount what, int value) {
    for (Attempt& attempt : attempts_) {
        attempt.counts[what] = std::max(attempt.counts[what], value);
    }
}

} // namespace carom::view
