#include "engine/inspect/theme.hpp"

#include "engine/inspect/widgets.hpp"

namespace carom::inspect {
namespace {

void paint(std::initializer_list<ImGuiCol> parts, ImU32 colour) {
    for (const ImGuiCol part : parts) {
        ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    }
}

} // namespace

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {6, 5};
    style.FramePadding = {5, 2};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {4, 1};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 10;
    // Square corners are drawn as rectangles, which the software renderer fills far faster than triangles.
    style.ScrollbarRounding = 0;
    style.TabRounding = 0;
    style.AntiAliasedLinesUseTex = false;
    style.ScaleAllSizes(scale);

    paint({ImGuiCol_Text}, ink::plain);
    paint({ImGuiCol_WindowBg}, IM_COL32(21, 22, 29, 255));
    paint({ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TableHeaderBg, ImGuiCol_Tab},
          IM_COL32(32, 34, 45, 255));
    paint({ImGuiCol_FrameBg}, IM_COL32(38, 41, 55, 255));
    paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered}, IM_COL32(54, 58, 76, 255));
    paint({ImGuiCol_Button, ImGuiCol_Header}, IM_COL32(46, 62, 88, 255));
    paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive},
          IM_COL32(60, 88, 126, 255));
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_TitleBgActive,
           ImGuiCol_PlotHistogram, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive},
          IM_COL32(48, 104, 148, 255));
    paint({ImGuiCol_CheckMark, ImGuiCol_PlotLines}, ink::cyan);
    paint({ImGuiCol_TableRowBgAlt}, IM_COL32(27, 29, 38, 255));
    paint({ImGuiCol_ResizeGrip}, 0);
}

} // namespace carom::inspect
