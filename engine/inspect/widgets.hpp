// ImGui's widgets, for text that may come from a mod. ImGui reads `%` in a format and `##` in a label as
// instructions, so such text is only ever shown through these.
#pragma once

#ifdef CAROM_LACKS_IMGUI
#error "Carom::inspect needs your ImGui: name its target imgui, or set CAROM_IMGUI_TARGET"
#endif
#include <imgui.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom::inspect {

namespace ink {
inline constexpr ImU32 plain = IM_COL32(226, 226, 232, 255);
inline constexpr ImU32 dim = IM_COL32(140, 144, 160, 255);
inline constexpr ImU32 good = IM_COL32(130, 226, 120, 255);
inline constexpr ImU32 bad = IM_COL32(255, 112, 100, 255);
inline constexpr ImU32 gold = IM_COL32(255, 208, 84, 255);
inline constexpr ImU32 cyan = IM_COL32(96, 214, 240, 255);
inline constexpr ImU32 violet = IM_COL32(208, 150, 255, 255);
inline constexpr ImU32 orange = IM_COL32(255, 160, 64, 255);

constexpr ImU32 faded(ImU32 colour, ImU32 alpha) {
    return (colour & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}
} // namespace ink

// A length in multiples of the font's size, so that layouts scale with it.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

void text(std::string_view words, ImU32 colour = ink::plain);
void paragraph(std::string_view words, ImU32 colour = ink::plain);
// For the last item, while it is hovered.
void tooltip(std::string_view words);

// A line that can be chosen. In a table it spans the row. `id` is unique among its neighbours.
bool choosable(int id, std::string_view words, bool chosen, ImU32 colour = ink::plain);
// The same, wrapped so that it ends `margin` short of the right edge.
bool choosable_paragraph(int id, std::string_view words, bool chosen, ImU32 colour, float margin = 0);
// A button that is dim text until it is hovered, and one line of text high.
bool quiet_button(const char* label, std::string_view help);
// A drop-down list showing `present`. Gives the index of an option when one is picked.
std::optional<std::size_t> drop_down(const char* id, std::string_view present,
                                     std::span<const std::string_view> options);
// A field showing `present`. Gives what was typed when Enter is pressed.
std::optional<std::string> typed(const char* id, std::string present);
// ImGui::InputTextWithHint, for a std::string.
bool text_field(const char* id, const char* hint, std::string& words, ImGuiInputTextFlags flags = 0);
void search_box(std::string& wanted);
// A field for the words that `passes_filter` takes.
void filter_box(std::string& filter, const char* hint, float width);
// Whether `words` has every word of the filter, and none of those that begin with a minus.
bool passes_filter(std::string_view words, const std::string& filter);
// Whether `words` has `wanted` in it, whatever the case.
bool mentions(std::string_view words, std::string_view wanted);

void draw_arrow(ImDrawList& list, ImVec2 from, ImVec2 to, ImU32 colour, float thickness);

struct Column {
    const char* title = "";
    float ems = 0; // its width; with none it shares what is left
};

// A scrolling table with a header, `height` tall or else filling the window. Call ImGui::EndTable if true.
bool begin_table(const char* id, const std::vector<Column>& columns, float height = 0);
// Text in the next column, with a tooltip if it does not fit.
void cell(std::string_view words, ImU32 colour = ink::plain);

// Calls `draw(index)` for just those of `count` rows of equal height that can be seen.
template <class Draw>
void visible_rows(std::size_t count, Draw draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw(row);
        }
    }
}

} // namespace carom::inspect
