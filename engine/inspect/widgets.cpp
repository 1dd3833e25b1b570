#include "engine/inspect/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

namespace carom::inspect {

void text(std::string_view words, ImU32 colour) {
    const std::string_view shown = words.empty() ? "" : words;
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 colour) {
    ImGui::PushTextWrapPos();
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void tooltip(std::string_view words) {
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(28));
        text(words);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool choosable(int id, std::string_view words, bool chosen, ImU32 colour) {
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(id);
    const bool picked = ImGui::Selectable("##line", chosen, ImGuiSelectableFlags_SpanAllColumns);
    ImGui::PopID();
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    text(words, colour);
    return picked;
}

bool choosable_paragraph(int id, std::string_view words, bool chosen, ImU32 colour, float margin) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float width = std::max(ImGui::GetContentRegionAvail().x - margin, em(1));
    const float height = ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, width).y;
    ImGui::PushID(id);
    const bool picked = ImGui::Selectable("##paragraph", chosen, 0, {width, height});
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    ImGui::PushTextWrapPos(corner.x + width);
    text(words, colour);
    ImGui::PopTextWrapPos();
    return picked;
}

bool quiet_button(const char* label, std::string_view help) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, ink::dim);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.15F), 0});
    const bool pressed = ImGui::SmallButton(label);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tooltip(help);
    return pressed;
}

std::optional<std::size_t> drop_down(const char* id, std::string_view present,
                                     std::span<const std::string_view> options) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec4 room{corner.x, corner.y, corner.x + ImGui::CalcItemWidth() - ImGui::GetFrameHeight(),
                      corner.y + ImGui::GetFrameHeight()};
    std::optional<std::size_t> picked;
    if (ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge)) {
        for (std::size_t index = 0; index < options.size(); ++index) {
            if (choosable(static_cast<int>(index), options[index], options[index] == present)) {
                picked = index;
            }
        }
        ImGui::EndCombo();
    }
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x + padding.x, corner.y + padding.y}, ink::plain,
                                        present.data(), present.data() + present.size(), 0, &room);
    return picked;
}

std::optional<std::string> typed(const char* id, std::string present) {
    if (text_field(id, "", present,
                   ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        return present;
    }
    return std::nullopt;
}

// ImGui's own wrapper is in a file that a game's ImGui target need not compile.
bool text_field(const char* id, const char* hint, std::string& words, ImGuiInputTextFlags flags) {
    const auto grow = [](ImGuiInputTextCallbackData* field) {
        auto& grown = *static_cast<std::string*>(field->UserData);
        grown.resize(static_cast<std::size_t>(field->BufTextLen));
        field->Buf = grown.data();
        return 0;
    };
    return ImGui::InputTextWithHint(id, hint, words.data(), words.capacity() + 1,
                                    flags | ImGuiInputTextFlags_CallbackResize, grow, &words);
}

void search_box(std::string& wanted) {
    text_field("##search", "Search", wanted);
}

void filter_box(std::string& filter, const char* hint, float width) {
    ImGui::SetNextItemWidth(width);
    text_field("##filter", hint, filter);
    tooltip("A row must have every word, and none that begins with a minus.");
}

bool passes_filter(std::string_view words, const std::string& filter) {
    std::istringstream stream(filter);
    return std::all_of(std::istream_iterator<std::string>(stream), {}, [&](const std::string& word) {
        const bool unwanted = word.size() > 1 && word.front() == '-';
        return mentions(words, word.substr(unwanted ? 1 : 0)) != unwanted;
    });
}

bool mentions(std::string_view words, std::string_view wanted) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return wanted.empty() || !std::ranges::search(words, wanted, {}, lower, lower).empty();
}

void draw_arrow(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
    const float angle = std::atan2(from.y - to.y, from.x - to.x);
    const float length = 4 + (thickness * 2);
    const ImVec2 back{std::cos(angle) * length, std::sin(angle) * length};
    const ImVec2 neck{to.x + back.x, to.y + back.y};
    list.AddLine(from, neck, colour, thickness);
    list.AddTriangleFilled(to, {neck.x - (back.y / 2), neck.y + (back.x / 2)},
                           {neck.x + (back.y / 2), neck.y - (back.x / 2)}, colour);
}

bool begin_table(const char* id, const std::vector<Column>& columns, float height) {
    constexpr ImGuiTableFlags flags =
        ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_NoSavedSettings;
    if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), flags, {0, height})) {
        return false;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const Column& column : columns) {
        ImGui::TableSetupColumn(column.title,
                                column.ems > 0 ? ImGuiTableColumnFlags_WidthFixed
                                               : ImGuiTableColumnFlags_WidthStretch,
                                column.ems > 0 ? em(column.ems) : 1);
    }
    ImGui::TableHeadersRow();
    return true;
}

void cell(std::string_view words, ImU32 colour) {
    ImGui::TableNextColumn();
    const float room = ImGui::GetContentRegionAvail().x;
    text(words, colour);
    if (ImGui::GetItemRectSize().x > room) {
        tooltip(words);
    }
}

} // namespace carom::inspect
