#include "engine/inspect/step_details.hpp"

#include "engine/inspect/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::inspect {
namespace {

template <class Names>
void list_cell(const Names& names, std::string_view if_none, ImU32 colour = ink::plain) {
    ImGui::TableNextColumn();
    paragraph(names.empty() ? std::string(if_none) : fmt::to_string(fmt::join(names, ", ")),
              names.empty() ? ink::dim : colour);
}

void draw_accesses(const schedule::Step& step, const schedule::ObservedWrites& seen) {
    // What commands may write is listed as a step's own access is.
    const std::vector<std::string> reach = schedule::Step{.accesses = step.reach}.writes();
    cell(step.cascades() ? "Writes itself" : "Writes", ink::dim);
    std::vector<std::string> writes = step.writes();
    if (!step.queue.empty()) {
        writes.push_back(step.queue);
    }
    list_cell(writes, "nothing");
    list_cell(seen.in_step, "nothing", ink::good);
    if (step.sets_off_commands()) {
        cell(step.settles() ? "Settle point" : "Commands", ink::dim);
        list_cell(reach, "nothing");
        list_cell(seen.at_settle_point, step.settles() ? "nothing" : "counted with the step's own",
                  ink::good);
    }
    for (const auto& [verb, names] : {std::pair("Reads", step.reads()), {"Appends", step.appends()}}) {
        if (!names.empty()) {
            ImGui::TableNextRow();
            cell(verb, ink::dim);
            list_cell(names, "");
        }
    }
}

} // namespace

void StepDetails::draw(const Subject& subject) {
    const schedule::Step& step = subject.plan().steps()[step_];
    const Survey& survey = catch_up(subject);
    const std::string time = subject.time_of(step_);
    text(time.empty() ? step.name : step.name + ": " + time, ink::cyan);
    if (step.sets_off_commands()) {
        ImGui::SameLine();
        paragraph(fmt::format("It {}.", step.commands_text()), ink::dim);
    }
    const std::vector<std::string> undeclared =
        schedule::undeclared_writes(step, survey.writes, subject.world().registry());
    if (!undeclared.empty()) {
        paragraph(fmt::format("Written but not declared: {}", fmt::join(undeclared, ", ")), ink::bad);
    }
    if (!ImGui::BeginTable("accesses", 3, ImGuiTableFlags_NoSavedSettings | ImGuiTableFlags_RowBg)) {
        return;
    }
    const int last = survey.to.tick.count - (survey.to.step == 0 ? 1 : 0);
    const std::string seen = survey.from == survey.to
                                 ? "Observed: no play to look at"
                                 : fmt::format("Observed in ticks {} to {}", survey.from.tick.count, last);
    ImGui::TableSetupColumn("##use", ImGuiTableColumnFlags_WidthFixed);
    ImGui::TableSetupColumn("Declared", ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableSetupColumn(seen.c_str(), ImGuiTableColumnFlags_WidthStretch, 2);
    ImGui::TableHeadersRow();
    draw_accesses(step, survey.writes);
    ImGui::EndTable();
}

const StepDetails::Survey& StepDetails::catch_up(const Subject& subject) {
    const Moment now = subject.moment();
    const Moment earliest = std::max(subject.observable_from(), Moment{now.tick + (reach * -1)});
    if (!survey_ || survey_->jumps != subject.jumps() || survey_->to > now || survey_->to < earliest) {
        survey_ = {.from = earliest, .to = earliest, .jumps = subject.jumps()};
    }
    if (survey_->to < now) {
        subject.observe(step_, survey_->to, now, survey_->writes);
        survey_->to = now;
    }
    return *survey_;
}

} // namespace carom::inspect
