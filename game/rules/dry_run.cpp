#include "game/rules/dry_run.hpp"

#include "game/rules/dispatch.hpp"
#include "game/rules/shots.hpp"
#include "game/rules/sweep.hpp"

#include <limits>

namespace carom {

DryRun::DryRun(const Arena& room, DryRunMemory* memory, std::size_t most_steps)
    : room_(room), most_steps_(most_steps),
      memory_(memory != nullptr && !memory->in_use_ ? *memory : own_memory_), records_(memory_.records_),
      airborne_(memory_.airborne_), steps_(memory_.steps_), fight_(room, records_) {
    memory_.in_use_ = true;
}

void DryRun::fly(const NewShot& shot, Passage passage) {
    start_afresh();
    records_.commands.add(shot.shot.source, shot);
    fly_all(passage);
}

void DryRun::fly_on(const Flight& flight, const Shot& shot) {
    start_afresh();
    airborne_.push_back({flight, shot});
    fly_all(Passage::strikes);
}

void DryRun::attack(const Actor& shooter, WeaponId weapon, Offset aim) {
    start_afresh();
    for (const int angle : room_.content()[weapon].angles) {
        records_.commands.add({}, shot_of(fight_, shooter, weapon, aim, angle));
    }
    fly_all(Passage::strikes);
}

void DryRun::spark(WeaponId weapon, Direction lane) {
    start_afresh();
    records_.commands.add({}, spark_of(fight_, weapon, lane));
    fly_all(Passage::strikes);
}

bool DryRun::would_pierce(NewShot shot) {
    start_afresh();
    Turning answers(shot.flight, shot.shot);
    Cue cue = cue_at(fight_, HookPoint::on_hit_creature, shot.shot.source, shot.flight.ray.tile);
    cue.shot = &answers;
    run_shot_hooks(fight_, cue);
    return answers.pierces;
}

void DryRun::start_afresh() {
    records_.aftermath.body_bits = room_.body_bits();
    records_.aftermath.stand_ins.clear();
    records_.commands.entries.clear();
    records_.commands.shots.clear();
    records_.commands.workload = {};
    records_.log.events.clear();
    airborne_.clear();
    steps_.clear();
}

// Of all the commands, only those for shots are carried out.
void DryRun::launch_waiting(int previous) {
    Commands& commands = records_.commands;
    // By index, because `on_fire` and an effect that has waited may add more.
    for (std::size_t next = 0; next < commands.entries.size() && airborne_.size() < most_steps_; ++next) {
        const Commands::Entry& entry = commands.entries[next];
        if (const auto* waiting = std::get_if<command::RunEffect>(&entry.command)) {
            run_waiting_effect(fight_, command::RunEffect(*waiting), entry.source);
        } else if (const auto* spawn = std::get_if<command::SpawnShot>(&entry.command)) {
            if (NewShot shot = std::move(commands.shots[spawn->index]); make_ready(fight_, shot)) {
                airborne_.push_back({shot.flight, std::move(shot.shot), previous});
            }
        }
    }
    commands.shots.clear();
    commands.entries.clear();
}

void DryRun::fly_all(Passage passage) {
    launch_waiting(LaneStep::none);
    // By index, because a flight may add more.
    for (std::size_t next = 0; next < airborne_.size() && steps_.size() < most_steps_; ++next) {
        fly_out(std::move(airborne_[next]), passage);
    }
}

void DryRun::add_step(Airborne& airborne, const LaneStep& leg, Tile tile) {
    LaneStep& step = steps_.emplace_back(leg);
    step.tile = tile;
    step.previous = std::exchange(airborne.previous, static_cast<int>(steps_.size()) - 1);
}

void DryRun::fly_out(Airborne airborne, Passage passage) {
    Flight& flight = airborne.flight;
    Shot& shot = airborne.shot;
    // Ticks count as steps too, since a hook can make a shot crawl.
    for (std::size_t ticks = 0; steps_.size() + ticks < most_steps_;) {
        if (!flight.ticking || flight.style == WeaponStyle::instant) {
            flight.allowance = std::numeric_limits<std::int32_t>::max();
        } else if (flight.allowance <= 0) {
            ++ticks;
            run_tick_hooks(fight_, flight, shot);
            flight.allowance += flight.speed;
        }
        const LaneStep leg{.heading = nearest_direction(flight.ray.direction),
                           .side = shot.source.side,
                           .multiplier = shot.multiplier,
                           .damage = total_damage(shot.damage)};
        Ray behind = flight.ray;
        const Contact contact = glide(flight, fight_.arena());
        while (behind.tile != flight.ray.tile) {
            behind.cross(behind.next_step());
            add_step(airborne, leg, behind.tile);
        }
        const Encounter encounter = meet(fight_, flight, shot, contact, passage);
        // The contact itself takes it into a mirror's tile or a wall's, or back out of a body's.
        const bool elsewhere = flight.ray.tile != behind.tile;
        const bool unrecorded =
            airborne.previous == LaneStep::none || steps_[airborne.previous].tile != behind.tile;
        if (contact != Contact::body && elsewhere) {
            add_step(airborne, leg, flight.ray.tile);
        } else if (unrecorded && (encounter.struck || encounter.turned)) {
            add_step(airborne, leg, behind.tile);
        }
        if (encounter.struck || encounter.turned) {
            steps_[airborne.previous].struck = encounter.struck;
            steps_[airborne.previous].turned = encounter.turned;
        }
        launch_waiting(airborne.previous);
        if (encounter.ended) {
            return;
        }
    }
}

} // namespace carom
