#include "game/debug/panels/past_list.hpp"

#include "engine/data/names.hpp"
#include "game/debug/labels.hpp"
#include "game/debug/why/why.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <iterator>
#include <ranges>
#include <sstream>

namespace carom::debug {
namespace {

constexpr float tick_ems = 2.8F;
constexpr float tag_ems = 5;
constexpr float why_ems = 2.2F;

float indent_of(const PastRow& row) {
    return em(tick_ems + (row.tag.empty() ? 0 : tag_ems));
}

bool has_words(const std::string& searched, std::span<const std::string> words) {
    return std::ranges::all_of(words, [&](const std::string& word) {
        const bool unwanted = word.size() > 1 && word.front() == '-';
        return (searched.find(word.substr(unwanted ? 1 : 0)) == std::string::npos) == unwanted;
    });
}

void draw_reach(DebugState& state, bool empty) {
    const Tick begins = state.chronicle.begins();
    const std::string since =
        fmt::format("{} since tick {}", empty ? "Nothing" : "That is all", begins.count);
    paragraph(since + (state.chronicle.is_whole() ? ", where this arena's record begins." : "."), ink::dim);
    if (state.chronicle.is_whole()) {
        return;
    }
    if (ImGui::SmallButton("Farther back")) {
        state.reach_back(begins + (std::max(state.now() - begins, Chronicle::usual_reach) * -1));
    }
    ImGui::SameLine();
    if (ImGui::SmallButton("The whole arena")) {
        state.reach_back({});
    }
}

ImU32 occurrence_colour(const Occurrence& occurrence) {
    if (occurrence.given() != nullptr) {
        return occurrence.type() == "action" || occurrence.type() == "choice" ? ink::gold : ink::orange;
    }
    return occurrence.as<event::Wounded>() != nullptr || occurrence.as<event::Killed>() != nullptr
               ? ink::bad
               : ink::cyan;
}

} // namespace

PastList::Clicks PastList::draw(DebugState& state, std::size_t count,
                                const std::function<PastRow(std::size_t)>& describe, const Filter& filter,
                                float height) {
    update(state, count, describe, filter);
    Clicks clicks;
    if (ImGui::BeginChild("past", {0, height}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar)) {
        const bool resized =
            std::exchange(width_, ImGui::GetContentRegionAvail().x) != ImGui::GetContentRegionAvail().x;
        const float top = ImGui::GetScrollY();
        const float bottom = top + ImGui::GetWindowHeight();
        float y = ImGui::GetCursorPosY();
        for (std::size_t index = 0; resized && index < lines_.size(); ++index) {
            lines_[index].height = 0;
        }
        for (const std::size_t index : std::views::reverse(shown_)) {
            Line& line = lines_[index];
            if (line.height == 0) {
                const float room =
                    std::max(width_ - indent_of(line.row) - (line.row.has_why ? em(why_ems) : 0), em(1));
                line.height = ImGui::CalcTextSize(line.row.text.c_str(), nullptr, false, room).y + em(0.15F);
            }
            if (y + line.height >= top && y <= bottom) {
                ImGui::SetCursorPosY(y);
                draw_row(state, index, clicks);
            }
            y += line.height;
        }
        ImGui::SetCursorPosY(y);
        draw_reach(state, shown_.empty());
    }
    ImGui::EndChild();
    clicked_ = clicks.row ? clicks.row : clicked_;
    return clicks;
}

std::optional<std::size_t> PastList::chosen(Moment present) const {
    if (clicked_ && std::ranges::binary_search(shown_, *clicked_)) {
        return clicked_;
    }
    const auto later = std::ranges::upper_bound(
        shown_, present, {}, [this](std::size_t index) { return lines_[index].row.after; });
    return later == shown_.begin() ? std::nullopt : std::optional(*std::prev(later));
}

void PastList::update(const DebugState& state, std::size_t count,
                      const std::function<PastRow(std::size_t)>& describe, const Filter& filter) {
    if (edition_ != state.chronicle.edition()) {
        *this = {};
        edition_ = state.chronicle.edition();
    }
    while (lines_.size() < count) {
        PastRow row = describe(lines_.size());
        std::string searched = data::lower_case(fmt::format("{} {}", row.tag, row.text));
        lines_.push_back({std::move(row), std::move(searched)});
    }
    if (std::exchange(filter_, filter) != filter) {
        shown_.clear();
        filtered_ = 0;
    }
    std::istringstream stream(data::lower_case(filter.words));
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    for (; filtered_ < lines_.size(); ++filtered_) {
        const Line& line = lines_[filtered_];
        if ((!filter.entity || std::ranges::count(line.row.entities, *filter.entity) > 0) &&
            has_words(line.searched, words)) {
            shown_.push_back(filtered_);
        }
    }
}

void PastList::draw_row(const DebugState& state, std::size_t index, Clicks& clicks) {
    const PastRow& row = lines_[index].row;
    const ImVec2 corner = ImGui::GetCursorPos();
    const float margin = row.has_why ? em(why_ems) : 0;
    const auto column = [&](float x) { ImGui::SetCursorPos({corner.x + x, corner.y}); };
    const auto shade = [&](ImU32 colour) {
        return row.after > state.session().moment() ? ink::faded(colour, 110) : colour;
    };
    ImGui::PushID(static_cast<int>(index));
    if (ImGui::Selectable("##row", index == chosen(state.session().moment()), 0,
                          {width_ - margin, lines_[index].height - em(0.25F)})) {
        clicks.row = index;
    }
    column(0);
    text(std::to_string(row.tick.count), shade(ink::dim));
    column(em(tick_ems));
    text(row.tag, shade(row.colour));
    column(indent_of(row));
    ImGui::PushTextWrapPos(corner.x + std::max(width_ - margin, indent_of(row) + em(1)));
    text(row.text, shade(row.tag.empty() ? row.colour : ink::plain));
    ImGui::PopTextWrapPos();
    column(width_ - margin + em(0.2F));
    if (row.has_why && quiet_button("why", "What led to this")) {
        clicks.why = index;
    }
    ImGui::SetCursorPosX(corner.x);
    ImGui::PopID();
}

void draw_occurrences(DebugState& state, PastList& list, const PastList::Filter& filter) {
    const std::vector<Occurrence>& all = state.chronicle.occurrences();
    const auto describe = [&](std::size_t index) {
        const Occurrence& it = all[index];
        const Event* event = it.event();
        return PastRow{
            it.tick,         it.after,  event != nullptr ? label_of(state, *event) : it.given()->words,
            it.entities,     it.type(), occurrence_colour(it),
            event != nullptr};
    };
    const PastList::Clicks clicks = list.draw(state, all.size(), describe, filter);
    if (clicks.row) {
        state.go_to(spot_of(state.chronicle, all[*clicks.row]));
    }
    if (clicks.why) {
        state.ask_why(all[*clicks.why]);
    }
}

void filter_box(std::string& words, float width) {
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##filter", "Filter: damage orc -shot", &words);
    tooltip("A row must have every word, and none that begins with a minus.");
}

} // namespace carom::debug
