#include "game/debug/workspace.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace carom::debug {
namespace {

// By Dock, in ems. At 1600 x 900 these leave the game over half of the window.
constexpr std::array<float, 2> usual_depths{30, 15.4F};

std::size_t index_of(Dock dock) {
    return static_cast<std::size_t>(dock);
}

const char* name_of(Dock dock) {
    constexpr std::array names{"Right dock", "Bottom dock"};
    return names[index_of(dock)];
}

// A dock is pinned to its edge of `room`, and only its depth can be dragged. Gives the depth that fits.
float place_dock(Dock dock, const platform::Rect& room, float wanted) {
    const bool bottom = dock == Dock::bottom;

    const float most = bottom ? room.height * 0.75F : room.width * 0.55F;
    const float least = std::min(em(bottom ? 4 : 8), most);
    const float depth = std::round(std::clamp(wanted, least, most));
    const auto size = [&](float deep) {
        return bottom ? ImVec2{room.width, deep} : ImVec2{deep, room.height};
    };
    ImGui::SetNextWindowPos({bottom ? room.x : room.right(), bottom ? room.bottom() : room.y},
                            ImGuiCond_Always, {bottom ? 0.F : 1.F, bottom ? 1.F : 0.F});
    ImGui::SetNextWindowSize(size(depth));
    ImGui::SetNextWindowSizeConstraints(size(least), size(most));
    return depth;
}

} // namespace

Workspace::Workspace(const std::string& scenario_folder, bool profiler_alone)
    : overlays_(all_overlays()), panels_(all_panels(overlays_, scenario_folder)), depths_(usual_depths),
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
        if (ImGui::MenuItem("Reset the layout")) {
            reset();
        }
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

void Workspace::reset() {
    docks_shown_ = true;
    depths_ = usual_depths;
    for (Panel& panel : panels_) {
        panel.floats = false;
    }
}

void Workspace::draw(DebugState& state, float top) {
    free_area_.reset();
    if (docks_shown_) {
        const ImVec2 window = ImGui::GetIO().DisplaySize;
        platform::Rect room{0, top, window.x, window.y - top};
        room.width -= draw_dock(state, Dock::right, room).x;
        room.height -= draw_dock(state, Dock::bottom, room).y;
        free_area_ = room;
    } else {
        draw_legends();
    }
    draw_floating(state);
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
        for (const Dock dock : {Dock::right, Dock::bottom}) {
            const std::string key = std::string(name_of(dock)) + "=";
            if (std::string_view(line).starts_with(key)) {
                static_cast<Workspace*>(workspace)->depths_[index_of(dock)] =
                    static_cast<float>(std::strtol(line + key.size(), nullptr, 10)) / 100;
            }
        }
    };
    handler.WriteAllFn = [](ImGuiContext*, ImGuiSettingsHandler* self, ImGuiTextBuffer* file) {
        file->append("[Carom][Workspace]\n");
        for (const Setting& setting : static_cast<Workspace*>(self->UserData)->settings()) {
            file->appendf("%s=%d\n", setting.name.c_str(), *setting.on ? 1 : 0);
        }
        for (const Dock dock : {Dock::right, Dock::bottom}) {
            file->appendf(
                "%s=%ld\n", name_of(dock),
                std::lround(static_cast<Workspace*>(self->UserData)->depths_[index_of(dock)] * 100));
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
                                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoSavedSettings;
    float& wanted = depths_[index_of(dock)];
    const float placed = place_dock(dock, room, em(wanted));
    if (ImGui::Begin(name_of(dock), nullptr, flags)) {

        if (ImGui::BeginTabBar("tabs")) {
            draw_tabs(state, dock);
            ImGui::EndTabBar();
        }
    }
    const ImVec2 size = ImGui::GetWindowSize();
    // Only a drag changes the depth that is wanted. A small window squeezes a dock just while it is small.
    if (const float depth = dock == Dock::bottom ? size.y : size.x;
        std::abs(depth - placed) > 1 && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        wanted = depth / em(1);
        ImGui::MarkIniSettingsDirty();
    }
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
        ImGui::SetNextWindowSize(wide ? ImVec2{em(60), em(usual_depths[index_of(Dock::bottom)])}
                                      : ImVec2{em(usual_depths[index_of(Dock::right)]), em(34)},
                                 ImGuiCond_FirstUseEver);
        if (state.panel_to_show == panel.title) {
            state.panel_to_show = {};
            ImGui::SetNextWindowFocus();
        }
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
