// A hit through its seven steps.
#include "game/debug/labels.hpp"
#include "game/debug/why/inquiry.hpp"
#include "game/debug/why/links.hpp"
#include "game/debug/why/why.hpp"
#include "game/english/describe.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

using Tone = Cause::Tone;

bool multiplies(const HookTrace& hook) {
    return std::ranges::any_of(hook.reaction->effects,
                               [](const auto& effect) { return effect->name() == "multiply"; });
}

class StepWriter {
public:
    StepWriter(Inquiry& inquiry, const Dated<AssaultTrace>& assault, Cause& hit)
        : inquiry_(inquiry), assault_(assault), hit_(hit) {
        const Occurrence* report = report_of(inquiry.chronicle(), assault);
        const Occurrence* last =
            report != nullptr ? cause_of(inquiry.chronicle(), inquiry.content(), *report) : nullptr;
        const bool flew = assault.delivery == Delivery::shot || assault.delivery == Delivery::zap;
        if (flew && last != nullptr &&
            (last->as<event::Fired>() != nullptr || last->as<event::Reflected>() != nullptr)) {
            legs_ = inquiry.legs_until(*last);
        }
        bearers_ = inquiry.bearers_of(legs_);
        bearers_.push_back(assault.source.creature);
    }

    void write() {
        tag();
        add_hooks(step("2  The attack's on_hit"), HookPoint::on_hit);
        add_hooks(step("3  The victim's on_struck"), HookPoint::on_struck);
        add_damage(step("4  Damage"));
        Cause& kill = step(assault_.fatal ? "5  The kill: it was fatal" : "5  The kill: it lived");
        kill.tone = assault_.fatal ? Tone::harm : Tone::aside;
        add_hooks(kill, HookPoint::on_death);
        add_hooks(kill, HookPoint::on_kill);
        add_hooks(step("6  The attacker's on_dealt"), HookPoint::on_dealt);
        add_hooks(step("7  The victim's on_hurt"), HookPoint::on_hurt);
        for (Cause& step : hit_.parts) {
            if (step.tone == Tone::heading && step.parts.empty()) {
                step.text += ": nothing";
                step.tone = Tone::aside;
            }
        }
    }

private:
    Cause& step(std::string title) { return hit_.add(std::move(title), Tone::heading); }

    void tag() {
        const DebugState& state = inquiry_.state();
        Cause& tagged = step("1  Tagged");
        tagged.add(fmt::format("{} ({}, wave {}) against {} at {}", label_of(state, assault_.source),
                               reflect::name_of(assault_.delivery), assault_.wave,
                               label_of(state, assault_.victim), label_of(assault_.victim.tile)));
        if (const int turners = assault_.source.turners; turners > 0) {
            tagged.add(fmt::format("Routed by {} turner{}{}", turners, turners == 1 ? "" : "s",
                                   assault_.source.captured ? ", and captured from a foe" : ""));
        }
        std::string chain;
        for (const OriginId origin : assault_.chain) {
            chain += (chain.empty() ? "Through " : " > ") + label_of(state, origin);
        }
        if (!chain.empty()) {
            tagged.add(chain);
        }
    }

    void add_hooks(Cause& step, HookPoint point) {
        for (const HookTrace& hook : assault_.hooks) {
            if (hook.point == point) {
                const bool of_victim = point == HookPoint::on_struck || point == HookPoint::on_hurt ||
                                       point == HookPoint::on_death;
                step.add(inquiry_.hook_line(hook, assault_.after,
                                            of_victim ? std::vector{assault_.victim.creature} : bearers_));
            }
        }
    }

    void add_damage(Cause& step) {
        const auto& modifiers = assault_.breakdown.damage.modifiers;
        // The explanation begins with a line for each modifier.
        const Description lines = explain(inquiry_.content(), assault_.breakdown);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            Cause& line = step.add(lines[index]);
            if (index < modifiers.size()) {
                add_sources(line, modifiers[index]);
            }
        }
    }

    void add_sources(Cause& line, const Modifier& modifier) {
        const bool scales_all = modifier.operation == Operation::more && !modifier.kind;
        if (scales_all) {
            line.text = fmt::format("x{} from {}", to_string(Fixed(1) + modifier.value),
                                    label_of(inquiry_.state(), modifier.reason));
        }
        // The whole multiplier has the first hook that raised it as its reason.
        std::vector<Cause> raises;
        std::vector<OriginId> raisers;
        for (const Leg& leg : legs_) {
            const auto by_hooks =
                std::ranges::count_if(leg.hooks, [](const auto* hook) { return multiplies(*hook); });
            if (&leg != legs_.data() && leg.multiplier - (&leg - 1)->multiplier > by_hooks) {
                const OriginId carom = inquiry_.content().rules.carom;
                raises.push_back({label_of(inquiry_.state(), carom) + " added 1 for a change of direction",
                                  spot_of(inquiry_.chronicle(), *leg.start)});
                raisers.push_back(carom);
            }
            for (const Dated<HookTrace>* hook : leg.hooks) {
                if (multiplies(*hook)) {
                    raises.push_back({inquiry_.hook_line(*hook, hook->after, bearers_),
                                      spot_of(inquiry_.chronicle(), *leg.start), Tone::plain, hook->tick});
                    raisers.push_back(hook->origin);
                }
            }
        }
        if (scales_all && std::ranges::count(raisers, modifier.reason) > 0) {
            const bool alone = std::ranges::count(raisers, modifier.reason) == std::ssize(raisers);
            line.text += alone ? "" : " and others";
            line.parts = std::move(raises);
            return;
        }
        const bool of_victim = std::ranges::any_of(assault_.hooks, [&](const HookTrace& hook) {
            return hook.point == HookPoint::on_struck && hook.origin == modifier.reason;
        });
        line.text += inquiry_.givers_note(assault_.after, modifier.reason,
                                          of_victim ? std::vector{assault_.victim.creature} : bearers_);
    }

    Inquiry& inquiry_;
    const Dated<AssaultTrace>& assault_;
    Cause& hit_;
    std::vector<Leg> legs_;
    std::vector<CreatureId> bearers_;
};

} // namespace

void add_steps(Inquiry& inquiry, const Dated<AssaultTrace>& assault, Cause& hit) {
    StepWriter(inquiry, assault, hit).write();
}

Cause steps_of(const DebugState& state, const Dated<AssaultTrace>& assault) {
    const Occurrence* report = report_of(state.chronicle, assault);
    Cause hit{.spot = report != nullptr ? spot_of(state.chronicle, *report)
                                        : Spot{assault.after, assault.victim.entity, {assault.victim.tile}}};
    Inquiry inquiry(state);
    add_steps(inquiry, assault, hit);
    return hit;
}

const Occurrence* report_of(const Chronicle& chronicle, const Dated<AssaultTrace>& assault) {
    // No hit begins within another, so those of a step that carried damage are reported in their order.
    const std::span<const Dated<AssaultTrace>> step =
        between(chronicle.assaults(), assault.after, assault.after);
    const auto is_reported = [](const AssaultTrace& hit) { return !hit.breakdown.damage.modifiers.empty(); };
    auto earlier = std::count_if(step.data(), &assault, is_reported);
    for (const Occurrence& occurrence : between(chronicle.occurrences(), assault.after, assault.after)) {
        const bool reports =
            occurrence.as<event::Wounded>() != nullptr || occurrence.as<event::Blocked>() != nullptr;
        if (is_reported(assault) && reports && earlier-- == 0) {
            return &occurrence;
        }
    }
    return nullptr;
}

} // namespace carom::debug
