// Where the panels are. Two docks of tabs lie beside the arena, and any panel can float in a window of its
// own. What floats, what is shown and every size are remembered in ImGui's layout file.
#pragma once

#include "game/debug/overlays/overlays.hpp"
#include "game/debug/panels/panels.hpp"

namespace carom::debug {

class Workspace {
public:
    // After ImGui's context is made and before its first frame. It must outlive the context.
    Workspace(const std::string& scenario_folder, bool profiler_alone);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    void draw_menus();
    // `top` is where the menu bar ends.
    void draw(DebugState& state, float top);
    void draw_overlays(const DebugState& state, const Sketch& sketch) const;

    // In window points; nothing while the docks are hidden.
    [[nodiscard]] const std::optional<platform::Rect>& free_area() const { return free_area_; }
    void toggle_docks();

private:
    struct Setting {
        std::string name;
        bool* on;
    };

    void reset();
    std::vector<Setting> settings();
    void remember_settings();
    // Gives its size.
    ImVec2 draw_dock(DebugState& state, Dock dock, const platform::Rect& room);
    void draw_tabs(DebugState& state, Dock dock);
    void draw_floating(DebugState& state);
    void draw_legends() const;

    std::vector<Overlay> overlays_;
    std::vector<Panel> panels_;
    std::optional<platform::Rect> free_area_;
    std::array<float, 2> depths_; // by Dock, in ems: as they were dragged, whatever the window has room for
    bool docks_shown_ = true;
};

} // namespace carom::debug
