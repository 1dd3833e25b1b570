#include "game/debug/panels/past_list.hpp"

#include "game/debug/widgets.hpp"
#include "game/why/note_words.hpp"

#include <fmt/format.h>

#include <ranges>

namespace carom::debug {
namespace {

ImU32 colour_of(const Note& note) {
    if (note.is<Input>()) {
        return ink::gold;
    }
    return note.is<event::Wounded>() || note.is<event::Killed>() ? ink::bad : ink::plain;
}

} // namespace

bool PastList::draw(DebugState& state, const std::vector<NoteId>& notes, float height) {
    inspect::filter_box(filter, "Filter: damage orc -shot", -em(9));
    ImGui::SameLine();
    ImGui::Checkbox("Only the selected", &only_selected);
    update(state, notes);
    if (!begin_table("past", {{"Tick", 2.4F}, {"What happened"}, {"", 1.8F}}, height)) {
        return false;
    }
    const why::Casebook& book = state.chronicle.book();
    const NoteId here = present(state);
    bool clicked = false;
    visible_rows(shown_.size(), [&](int index) {
        const Row& row = rows_[shown_[shown_.size() - 1 - static_cast<std::size_t>(index)]];
        const ImU32 colour = colour_of(book[row.note]);
        ImGui::PushID(index);
        cell(std::to_string(book[row.note].tick.count), ink::dim);
        ImGui::TableNextColumn();
        const float left = ImGui::GetCursorPosX();
        if (ImGui::Selectable("##row", row.note == here)) {
            state.go_to(row.note);
            clicked = true;
        }
        tooltip(row.text);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left);
        text(row.text, row.note > here ? ink::faded(colour, 110) : colour);
        ImGui::TableNextColumn();
        if (quiet_button("why", "What led to this")) {
            state.ask_why(row.note);
        }
        ImGui::PopID();
    });
    ImGui::EndTable();
    return clicked;
}

NoteId PastList::present(const DebugState& state) const {
    const why::Casebook& book = state.chronicle.book();
    for (const std::size_t index : std::views::reverse(shown_)) {
        // A hit is present from its first step.
        const NoteId note = rows_[index].note;
        if (book.when(book[note].is<AssaultTrace>() ? note + 1 : note) <= state.subject().now() ||
            note == state.lit) {
            return note;
        }
    }
    return 0;
}

void PastList::update(const DebugState& state, const std::vector<NoteId>& notes) {
    const std::pair wanted(filter, only_selected ? std::optional(state.selected()) : std::nullopt);
    const bool retracted = std::exchange(edition_, state.chronicle.edition()) != state.chronicle.edition();
    if (std::exchange(filtered_by_, wanted) != wanted || retracted) {
        rows_.resize(retracted ? 0 : rows_.size());
        shown_.clear();
        filtered_ = 0;
    }
    const why::Casebook& book = state.chronicle.book();
    for (const NoteId id : std::span(notes).subspan(rows_.size())) {
        rows_.push_back({id, why::sentence_of(state.content(), book[id]), why::entities_of(book[id])});
        if (why::type_of(book[id]) == "action") {
            rows_.back().entities.push_back(state.world().resource<Party>().hero);
        }
    }
    for (; filtered_ < rows_.size(); ++filtered_) {
        const Row& row = rows_[filtered_];
        if ((!only_selected || std::ranges::count(row.entities, state.selected()) > 0) &&
            inspect::passes_filter(fmt::format("{} {}", why::type_of(book[row.note]), row.text), filter)) {
            shown_.push_back(filtered_);
        }
    }
}

} // namespace carom::debug
