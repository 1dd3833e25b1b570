// Each hit through its seven steps, with its arithmetic and what led to it.
#include "game/debug/labels.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/trace_list.hpp"
#include "game/debug/widgets.hpp"
#include "game/english/describe.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::debug {
namespace {

void draw_step(std::string_view title, const Description& lines, std::string_view otherwise = "nothing ran") {
    text(title, ink::cyan);
    if (lines.empty()) {
        ImGui::SameLine();
        text(otherwise, ink::dim);
    }
    ImGui::Indent(em(1));
    for (const std::string& line : lines) {
        paragraph(line);
    }
    ImGui::Unindent(em(1));
}

void add_hooks(Description& lines, const DebugState& state, const AssaultTrace& assault, HookPoint point) {
    for (const HookTrace& hook : assault.hooks) {
        if (hook.point == point) {
            std::string line = label_of(state, hook.origin) + " ran";
            for (const auto& effect : hook.reaction->effects) {
                line += fmt::format(" {}", effect->name());
            }
            lines.push_back(line);
        }
    }
}

Description hooks_at(const DebugState& state, const AssaultTrace& assault, HookPoint point) {
    Description lines;
    add_hooks(lines, state, assault, point);
    return lines;
}

bool reports(const Event& event, const AssaultTrace& assault) {
    const auto matches = [&](const auto* hit) {
        return hit != nullptr && hit->who.entity == assault.victim.entity &&
               hit->source.owner == assault.source.owner && hit->source.origin == assault.source.origin;
    };
    return event.tick == assault.tick &&
           (matches(event.as<event::Wounded>()) || matches(event.as<event::Blocked>()));
}

// The events that led to it within its tick, first cause first; else just the origins that its trace names.
Description causes_of(const DebugState& state, const AssaultTrace& assault) {
    const std::vector<Event>& events = state.traced_past.events();
    Description lines;
    auto link = std::ranges::find_if(events, [&](const Event& event) { return reports(event, assault); });
    while (link != events.end()) {
        lines.insert(lines.begin(),
                     fmt::format("{} in {}: {}", link->type(), link->step, label_of(state, *link)));
        link = std::ranges::find(events, link->cause, &Event::serial);
    }
    std::string chain;
    for (const OriginId origin : assault.chain) {
        chain += (chain.empty() ? "Through " : " > ") + label_of(state, origin);
    }
    if (!chain.empty()) {
        lines.push_back(chain);
    }
    return lines;
}

// How the shot came here, and each factor that multiplies it, with its reason.
Description route_of(const DebugState& state, const AssaultTrace& assault) {
    Description lines;
    if (const int turners = assault.source.turners; turners > 0) {
        lines.push_back(fmt::format("Routed by {} turner{}{}", turners, turners == 1 ? "" : "s",
                                    assault.source.captured ? ", and captured from a foe" : ""));
    }
    for (const Modifier& modifier : assault.breakdown.damage.modifiers) {
        if (modifier.operation == Operation::more) {
            lines.push_back(fmt::format("x{} from {}", to_string(Fixed(1) + modifier.value),
                                        label_of(state, modifier.reason)));
        }
    }
    return lines;
}

void draw_assault(const DebugState& state, const AssaultTrace& assault) {
    draw_step("1  Tagged", {fmt::format("{} ({}, wave {})", label_of(state, assault.source),
                                        reflect::name_of(assault.delivery), assault.wave),
                            fmt::format("against {} at {}", label_of(state, assault.victim),
                                        label_of(assault.victim.tile))});
    draw_step("2  The attack's on_hit", hooks_at(state, assault, HookPoint::on_hit));
    draw_step("3  The victim's on_struck", hooks_at(state, assault, HookPoint::on_struck));
    draw_step("4  Damage", explain(state.content(), assault.breakdown), "none");
    Description kill;
    if (assault.fatal) {
        kill.emplace_back("It was fatal.");
        add_hooks(kill, state, assault, HookPoint::on_death);
        add_hooks(kill, state, assault, HookPoint::on_kill);
    }
    draw_step("5  The kill", kill, "it lived");
    draw_step("6  The attacker's on_dealt", hooks_at(state, assault, HookPoint::on_dealt));
    draw_step("7  The victim's on_hurt", hooks_at(state, assault, HookPoint::on_hurt));
    ImGui::Separator();
    draw_step("Route and multipliers", route_of(state, assault), "none");
    draw_step("Chain of causes", causes_of(state, assault), "none");
}

class Assaults {
public:
    void operator()(DebugState& state) {
        ImGui::Checkbox("Only by or on the selected", &only_selected_);
        const AssaultTrace* chosen = list_.draw(
            listed(state), {{"Tick", 2.8F}, {"Attack"}, {"Victim"}, {"Turners", 3.6F}, {"Took", 2.6F}},
            [&](const AssaultTrace& assault) {
                cell(label_of(state, assault.source.origin));
                cell(label_of(state, assault.victim));
                cell(std::to_string(assault.source.turners),
                     assault.source.turners > 0 ? ink::gold : ink::dim);
                cell(to_string(assault.breakdown.wound.taken()), assault.fatal ? ink::bad : ink::plain);
            });
        if (chosen == nullptr) {
            paragraph("Nothing has been hit in the last turns.", ink::dim);
            return;
        }
        if (ImGui::BeginChild("steps")) {
            draw_assault(state, *chosen);
        }
        ImGui::EndChild();
    }

private:
    [[nodiscard]] std::vector<const AssaultTrace*> listed(const DebugState& state) const {
        std::vector<const AssaultTrace*> assaults;
        for (const AssaultTrace& assault : state.traced_past.trace().assaults) {
            if (!only_selected_ || assault.victim.entity == state.selected ||
                assault.source.owner == state.selected) {
                assaults.push_back(&assault);
            }
        }
        std::ranges::reverse(assaults);
        return assaults;
    }

    TraceList list_;
    bool only_selected_ = false;
};

} // namespace

Panel assault_panel() {
    return {"Assault", Dock::right, Assaults{}};
}

} // namespace carom::debug
