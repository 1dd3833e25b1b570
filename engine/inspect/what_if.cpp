#include "engine/inspect/what_if.hpp"

#include "engine/inspect/widgets.hpp"
#include "schedule/world_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace carom::inspect {
namespace {

std::string edge_name(const schedule::Plan& plan, const schedule::Edge& edge) {
    return fmt::format("{} before {}", plan.name(edge.before), plan.name(edge.after));
}

Trial::Side side_after(ecs::World world, const schedule::Plan& plan, int steps) {
    std::string_view last = "nothing";
    for (int done = 0; done < steps; ++done) {
        const schedule::StepId step = plan.order()[static_cast<std::size_t>(done) % plan.order().size()];
        plan.run(step, world);
        last = plan.name(step);
    }
    return {std::move(world), fmt::format("after {}", last)};
}

void draw_differences(const InspectedWorld& subject, const ecs::World& kept,
                      std::span<const ecs::Change> differences) {
    if (!begin_table("differences", {{"Field"}, {"Kept"}, {"Swapped"}})) {
        return;
    }
    constexpr std::size_t most_rows = 200;
    const auto& label = subject.options().label;
    for (const ecs::Change& change : differences.first(std::min(differences.size(), most_rows))) {
        const std::string owner = label && kept.alive(change.entity) ? label(kept, change.entity) + " " : "";
        for (const std::string& words : {owner + place_text(change), change.before, change.after}) {
            ImGui::TableNextColumn();
            paragraph(words.empty() ? "none" : words);
        }
    }
    ImGui::EndTable();
}

} // namespace

Trial trial_of(const ecs::World& start, const schedule::Plan& plan, const schedule::Edge& edge, int ticks,
               std::string account) {
    const schedule::Plan kept = plan.swapped(plan.name(edge.after), plan.name(edge.before));
    const schedule::Plan swapped = plan.swapped(plan.name(edge.before), plan.name(edge.after));
    const auto steps_a_tick = static_cast<int>(plan.order().size());
    Trial trial{.account = std::move(account),
                .length = ticks * steps_a_tick,
                .after = [start, kept, swapped](int steps) {
                    return std::pair(side_after(start, kept, steps), side_after(start, swapped, steps));
                }};
    for (int steps = steps_a_tick; steps <= trial.length && !trial.parting; steps += steps_a_tick) {
        const auto [one, other] = trial.after(steps);
        trial.parting = ecs::diff(one.world, other.world).empty() ? std::nullopt : std::optional(steps);
    }
    return trial;
}

void WhatIf::choose(std::size_t edge) {
    *this = {};
    edge_ = edge;
}

void WhatIf::show(Trial trial) {
    trial_ = std::move(trial);
    go_to(trial_.parting.value_or(trial_.length));
}

void WhatIf::say(std::string words) {
    choose(edge_);
    words_ = std::move(words);
}

void WhatIf::go_to(int steps) {
    position_ = std::clamp(steps, 0, trial_.length);
    sides_ = trial_.after(position_);
    differences_.reset();
}

void WhatIf::compare_the_past(const InspectedWorld& subject) {
    const Rewind& rewind = subject.history();
    std::optional<Trial> latest;
    look_back(rewind, subject.moment().tick, [&](Moment from) {
        rewind.replay(from, rewind.now(), Rewind::Detail::steps, [&](const Beat& beat) {
            if (beat.at.moment.step == 0) {
                Trial trial = trial_of(
                    beat.world, subject.plan(), subject.plan().edges()[edge_], 1,
                    fmt::format("Tick {} is the latest that this edge decides.", beat.at.moment.tick.count));
                if (trial.parting) {
                    latest = std::move(trial);
                }
            }
            return true;
        });
        return latest.has_value();
    });
    latest ? show(std::move(*latest)) : say("Every tick that is kept ends the same way in both orders.");
}

void WhatIf::search_for_a_witness(const InspectedWorld& subject) {
    const schedule::Edge& edge = subject.plan().edges()[edge_];
    const schedule::Plan plan =
        subject.plan().swapped(subject.plan().name(edge.after), subject.plan().name(edge.before));
    if (const auto finding = schedule::find_witness(plan, edge, subject.history().recording())) {
        Trial trial = trial_of(finding->example.world, plan, edge, finding->example.ticks,
                               "The smallest world that was found.");
        trial.source = schedule::case_text(plan, edge, *finding);
        show(std::move(trial));
    } else {
        say("No witness was found. That is not proof that the order makes no difference.");
    }
}

void WhatIf::draw(InspectedWorld& subject, const Extras& extras) {
    if (subject.plan().edges().empty()) {
        paragraph("The plan has no edges.", ink::dim);
        return;
    }
    draw_edge_choice(subject.plan());
    ImGui::SameLine();
    if (extras.buttons) {
        extras.buttons(subject.plan().edges()[edge_]);
    } else {
        if (ImGui::Button("Compare the past")) {
            compare_the_past(subject);
        }
        ImGui::SameLine();
        if (ImGui::Button("Search for a witness")) {
            search_for_a_witness(subject);
        }
    }
    if (sides_) {
        draw_trial(subject, extras);
    } else {
        paragraph(words_.empty() ? "Each button plays a copy in both orders, and leaves the game as it is."
                                 : words_,
                  words_.empty() ? ink::dim : ink::orange);
    }
}

void WhatIf::draw_edge_choice(const schedule::Plan& plan) {
    std::vector<std::string> names;
    for (const schedule::Edge& edge : plan.edges()) {
        names.push_back(edge_name(plan, edge));
    }
    ImGui::SetNextItemWidth(em(13));
    if (const auto picked =
            drop_down("##edge", names[edge_], std::vector<std::string_view>(names.begin(), names.end()))) {
        choose(*picked);
    }
}

void WhatIf::draw_position(int steps_a_tick) {
    int position = position_;
    for (const auto& [label, steps] :
         {std::pair{"< Tick", -steps_a_tick}, {"< Step", -1}, {"Step >", 1}, {"Tick >", steps_a_tick}}) {
        position += ImGui::SmallButton(label) ? steps : 0;
        ImGui::SameLine();
    }
    if (trial_.parting) {
        position = ImGui::SmallButton("Where they part") ? *trial_.parting : position;
        ImGui::SameLine();
    }
    if (!trial_.source.empty()) {
        if (ImGui::SmallButton("Copy as a test")) {
            ImGui::SetClipboardText(trial_.source.c_str());
        }
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderInt("##position", &position, 0, trial_.length, "", ImGuiSliderFlags_NoInput);
    if (position != position_) {
        go_to(position);
    }
}

void WhatIf::draw_trial(const InspectedWorld& subject, const Extras& extras) {
    paragraph(trial_.account, trial_.parting ? ink::gold : ink::good);
    draw_position(static_cast<int>(subject.plan().order().size()));
    const auto& [kept, swapped] = *sides_;
    if (!differences_) {
        differences_ = ecs::diff(kept.world, swapped.world, subject.names());
    }
    std::vector<ecs::Entity> differing(differences_->size());
    std::ranges::transform(*differences_, differing.begin(), &ecs::Change::entity);
    const ImVec2 room{ImGui::GetContentRegionAvail().x / 5,
                      std::max(em(5), ImGui::GetContentRegionAvail().y - em(1.5F))};
    for (const auto& [order, side] : {std::pair("Kept", &kept), {"Swapped", &swapped}}) {
        ImGui::BeginGroup();
        text(fmt::format("{}: {}", order, side->caption), ink::dim);
        if (extras.picture) {
            extras.picture(side->world, differing, room);
        }
        ImGui::EndGroup();
        if (extras.picture || side == &kept) {
            ImGui::SameLine();
        }
    }
    draw_differences(subject, kept.world, *differences_);
}

} // namespace carom::inspect
