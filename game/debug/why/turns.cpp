// The legs of a shot's flight, and what each turn added to it.
#include "game/debug/labels.hpp"
#include "game/debug/why/inquiry.hpp"
#include "game/debug/why/links.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

bool is_turner(Surface surface) {
    return surface == Surface::mirror || surface == Surface::spirit;
}

// The hook points that the rules pass at this turn. `earlier` are the legs before it.
HookPoints points_at(const event::Reflected& turn, std::span<const Leg> earlier) {
    HookPoints points{HookPoint::on_turned};
    if (turn.surface == Surface::wall) {
        points.add(HookPoint::on_hit_wall);
    } else if (turn.surface == Surface::body) {
        points.add(HookPoint::on_hit_creature);
    } else if (turn.surface == Surface::spirit) {
        points.add(HookPoint::on_shot);
    }
    const bool counted_before = std::ranges::any_of(earlier, [&](const Leg& leg) {
        const auto* other = leg.start->as<event::Reflected>();
        return other != nullptr && is_turner(other->surface) && other->at == turn.at;
    });
    if (is_turner(turn.surface) && !counted_before) {
        points.add(HookPoint::on_routed);
    }
    if (earlier.empty() || earlier.back().side != turn.side) {
        points.add(HookPoint::on_captured);
    }
    return points;
}

void add_hooks(const Chronicle& chronicle, Leg& leg, HookPoints points) {
    for (const Dated<HookTrace>& hook : between(chronicle.hooks(), leg.start->after, leg.start->after)) {
        const auto same = [&](const HookTrace* other) { return other->reaction == hook.reaction; };
        if (points.has(hook.point) &&
            hook.self == (hook.point == HookPoint::on_shot ? leg.owner : leg.master) &&
            std::ranges::none_of(leg.hooks, same)) {
            leg.hooks.push_back(&hook);
        }
    }
}

bool is_copy(const Occurrence& start, const Occurrence* cause) {
    const auto* shot = start.as<event::Fired>();
    return shot != nullptr && shot->source.turners > 0 && cause != nullptr &&
           cause->as<event::Reflected>() != nullptr;
}

} // namespace

std::vector<Leg> Inquiry::legs_until(const Occurrence& last) {
    std::vector<const Occurrence*> starts;
    for (const Occurrence* start = &last; start != nullptr;) {
        starts.insert(starts.begin(), start);
        const Occurrence* cause = cause_of(chronicle(), content(), *start);
        const bool is_leg = cause != nullptr && (cause->as<event::Fired>() != nullptr ||
                                                 cause->as<event::Reflected>() != nullptr);
        start =
            is_leg && (start->as<event::Reflected>() != nullptr || is_copy(*start, cause)) ? cause : nullptr;
    }
    std::vector<Leg> legs;
    for (const Occurrence* start : starts) {
        Leg leg{start};
        if (const auto* shot = start->as<event::Fired>()) {
            leg = {start,
                   shot->source.owner,
                   shot->source.creature,
                   shot->source.side,
                   shot->multiplier,
                   shot->source.master()};
            add_hooks(chronicle(), leg, legs.empty() ? HookPoints{HookPoint::on_fire} : HookPoints{});
        } else if (const auto* turn = start->as<event::Reflected>()) {
            const Entity kept = legs.empty() ? Entity{} : legs.back().owner;
            const Entity owner = turn->surface == Surface::spirit ? turn->by : kept;
            leg = {start,
                   owner,
                   owner == kept && kept ? legs.back().kind : kind_at(start->after, owner),
                   turn->side,
                   turn->multiplier,
                   owner};
            // It works for its turner only if that has taken it from another side.
            if (!legs.empty() && (leg.side == legs.back().side || leg.side == legs.front().side)) {
                leg.master = leg.side == legs.back().side ? legs.back().master : legs.front().master;
            }
            add_hooks(chronicle(), leg, points_at(*turn, legs));
        }
        legs.push_back(leg);
    }
    return legs;
}

std::vector<CreatureId> Inquiry::bearers_of(std::span<const Leg> legs) const {
    std::vector<CreatureId> bearers;
    for (const Leg& leg : legs) {
        bearers.push_back(leg.kind);
        // What a pane captures gains the runes of the hero's spark.
        if (leg.kind && content()[leg.kind].role == Role::pane && legs.front().side != leg.side) {
            bearers.push_back(content().hero);
        }
    }
    return bearers;
}

void add_turn(Inquiry& inquiry, const Occurrence& turn, Cause& cause) {
    const Content& content = inquiry.content();
    const std::vector<Leg> legs = inquiry.legs_until(turn);
    const Leg& leg = legs.back();
    const std::span<const Leg> earlier(legs.data(), legs.size() - 1);
    for (const Dated<HookTrace>* hook : leg.hooks) {
        const bool of_the_shot = hook->point != HookPoint::on_shot;
        cause.add(inquiry.hook_line(*hook, turn.after,
                                    of_the_shot ? inquiry.bearers_of(legs) : std::vector<CreatureId>{}));
    }
    if (earlier.empty()) {
        return;
    }
    if (leg.side != earlier.back().side && leg.side) {
        cause.add("It changed to the side " + content[leg.side].name);
    }
    const bool turned_it_before =
        std::ranges::any_of(earlier.subspan(1), [&](const Leg& other) { return other.owner == leg.owner; });
    const bool gives_runes = turn.as<event::Reflected>() != nullptr &&
                             turn.as<event::Reflected>()->surface == Surface::spirit && !turned_it_before;
    if (const Runes* runes = gives_runes ? inquiry.world_at(turn.after).find<Runes>(leg.owner) : nullptr) {
        for (const RuneSlot& rune : runes->slots) {
            cause.add(
                fmt::format("It gained the rune {} {}{}", content[rune.id].name, rune.tier,
                            inquiry.givers_note(turn.after, content[rune.id].origin, std::array{leg.kind})));
        }
    }
    if (leg.multiplier != earlier.back().multiplier) {
        cause.add(fmt::format("Its multiplier went from {} to {}", earlier.back().multiplier, leg.multiplier),
                  Cause::Tone::chosen);
    }
}

} // namespace carom::debug
