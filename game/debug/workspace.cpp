#include "game/debug/workspace.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace carom::debug {
namespace {

// At 1280 x 720 these leave room for a whole arena at twice its size.
constexpr float left_ems = 20;
constexpr float right_ems = 22.6F;
constexpr float bottom_ems = 18.4F;

const char* name_of(Dock dock) {
    constexpr std::array names{"Left dock", "Right dock", "Bottom dock"};
    return names[static_cast<std::size_t>(dock)];
}

// A dock is pinned to its edge of `room`, and only its depth can be dragged.
void place_dock(Dock dock, const platform::Rect& room, ImGuiCond when_sized) {
    if (dock == Dock::bottom) {
        ImGui::SetNextWindowPos({room.x, room.bottom()}, ImGuiCond_Always, {0, 1});
        ImGui::SetNextWindowSize({room.width, em(bottom_ems)}, when_sized);
        ImGui::SetNextWindowSizeConstraints({room.width, em(4)}, {room.width, room.height * 0.75F});
        return;
    }
    const bool right = dock == Dock::right;
    ImGui::SetNextWindowPos({right ? room.right() : room.x, room.y}, ImGuiCond_Always,
                            {right ? 1.F : 0.F, 0});
    ImGui::SetNextWindowSize({em(right ? right_ems : left_ems), room.height}, when_sized);
    ImGui::SetNextWindowSizeConstraints({em(8), room.height}, {room.width * 0.55F, room.height});
}

} // namespace

Workspace::Workspace(const std::string& scenario_folder, bool profiler_alone)
    : overlays_(all_overlays()), panels_(all_panels(overlays_, scenario_folder)),
      docks_shown_(!profiler_alone) {
    if (!profiler_alone) {
        remember_settings();
        return;
    }
    for (Overlay& overlay : overlays_) {
        overlay.on = false;
    }
    std::ranges::find(panels_, std::string_view("Profiler"), &Panel::title)->floats = true;
}

void Workspace::draw_menus() {
    if (ImGui::BeginMenu("Panels")) {
        if (ImGui::MenuItem("Show the docks", "F2", docks_shown_)) {
            toggle_docks();
        }
        resetting_ = ImGui::MenuItem("Reset the layout");
        ImGui::Separator();
        text("In a window of its own:", ink::dim);
        for (Panel& panel : panels_) {
            ImGui::MenuItem(panel.title, nullptr, &panel.floats);
        }
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Overlays")) {
        for (Overlay& overlay : overlays_) {
            ImGui::Checkbox(overlay.title, &overlay.on);
        }
        ImGui::EndMenu();
    }
}

void Workspace::draw(DebugState& state, float top) {
    if (resetting_) {
        docks_shown_ = true;
        for (Panel& panel : panels_) {
            panel.floats = false;
        }
    }
    free_area_.reset();
    if (docks_shown_) {
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        platform::Rect room{0, top, window.x, window.y - top};
        room.width -= draw_dock(state, Dock::right, room).x;
        room.height -= draw_dock(state, Dock::bottom, room).y;
        const float left = draw_dock(state, Dock::left, room).x;
        free_area_ = {left, top, room.width - left, room.height};
    } else {
        draw_legends();
    }
    draw_floating(state);
    resetting_ = false;
}

void Workspace::draw_overlays(const DebugState& state, const Sketch& sketch) const {
    for (const Overlay& overlay : overlays_) {
        if (overlay.on) {
            overlay.draw(state, sketch);
        }
    }
}

void Workspace::toggle_docks() {
    docks_shown_ = !docks_shown_;
}

std::vector<Workspace::Setting> Workspace::settings() {
    std::vector<Setting> all{{"docks", &docks_shown_}};
    for (Panel& panel : panels_) {
        all.push_back({std::string("floats ") + panel.title, &panel.floats});
    }
    for (Overlay& overlay : overlays_) {
        all.push_back({std::string("overlay ") + overlay.title, &overlay.on});
    }
    return all;
}

void Workspace::remember_settings() {
    ImGuiSettingsHandler handler;
    handler.TypeName = "Carom";
    handler.TypeHash = ImHashStr(handler.TypeName);
    handler.UserData = this;
    handler.ReadOpenFn = [](ImGuiContext*, ImGuiSettingsHandler* self, const char*) {
        return self->UserData;
    };
    handler.ReadLineFn = [](ImGuiContext*, ImGuiSettingsHandler*, void* workspace, const char* line) {
        for (const Setting& setting : static_cast<Workspace*>(workspace)->settings()) {
            if (std::string_view(line).starts_with(setting.name + "=")) {
                *setting.on = std::string_view(line).ends_with('1');
            }
        }
    };
    handler.WriteAllFn = [](ImGuiContext*, ImGuiSettingsHandler* self, ImGuiTextBuffer* file) {
        file->append("[Carom][Workspace]\n");
        for (const Setting& setting : static_cast<Workspace*>(self->UserData)->settings()) {
            file->appendf("%s=%d\n", setting.name.c_str(), *setting.on ? 1 : 0);
        }
    };
    ImGui::GetCurrentContext()->SettingsHandlers.push_back(handler);
}

ImVec2 Workspace::draw_dock(DebugState& state, Dock dock, const platform::Rect& room) {
    if (std::ranges::none_of(panels_,
                             [dock](const Panel& panel) { return panel.dock == dock && !panel.floats; })) {
        return {};
    }
    constexpr ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                       ImGuiWindowFlags_NoScrollbar;
    place_dock(dock, room, resetting_ ? ImGuiCond_Always : ImGuiCond_FirstUseEver);
    if (ImGui::Begin(name_of(dock), nullptr, flags) && ImGui::BeginTabBar("tabs")) {
        draw_tabs(state, dock);
        ImGui::EndTabBar();
    }
    const ImVec2 size = ImGui::GetWindowSize();
    ImGui::End();
    return size;
}

void Workspace::draw_tabs(DebugState& state, Dock dock) {
    for (const Panel& panel : panels_) {
        if (panel.dock != dock || panel.floats) {
            continue;
        }
        const bool wanted = state.panel_to_show == panel.title;
        state.panel_to_show = wanted ? "" : state.panel_to_show;
        if (ImGui::BeginTabItem(panel.title, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0)) {
            if (ImGui::BeginChild("panel")) {
                panel.draw(state);
            }
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
    }
}

void Workspace::draw_floating(DebugState& state) {
    for (Panel& panel : panels_) {
        if (!panel.floats) {
            continue;
        }
        const bool wide = panel.dock == Dock::bottom && docks_shown_;
        ImGui::SetNextWindowPos({em(1), em(3)}, ImGuiCond_FirstUseEver);
        ImGui::SetNextWindowSize(wide ? ImVec2{em(60), em(bottom_ems)} : ImVec2{em(right_ems), em(34)},
                                 ImGuiCond_FirstUseEver);
        if (ImGui::Begin(panel.title, &panel.floats)) {
            panel.draw(state);
        }
        ImGui::End();
    }
}

void Workspace::draw_legends() const {
    if (std::ranges::none_of(overlays_, &Overlay::on)) {
        return;
    }
    ImGui::SetNextWindowPos({em(0.5F), em(2)}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({em(17), 0});
    if (ImGui::Begin("Legend", nullptr, ImGuiWindowFlags_NoResize)) {
        for (const Overlay& overlay : overlays_) {
            if (overlay.on) {
                text(overlay.title);
                draw_legend(overlay);
            }
        }
    }
    ImGui::End();
}

} // namespace carom::debug
