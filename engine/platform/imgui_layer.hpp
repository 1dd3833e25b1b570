// Dear ImGui on a window. This is the only code that knows what ImGui's SDL backends are called.
#pragma once

#include <string>

union SDL_Event;

namespace carom::platform {

class Window;

class ImGuiLayer {
public:
    // Panels remember their places in `layout_file`, unless it is empty. Only one layer may exist at a time.
    ImGuiLayer(Window& window, std::string layout_file);
    ~ImGuiLayer();
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer(ImGuiLayer&&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(ImGuiLayer&&) = delete;

    // Shows ImGui an event. Returns true if it was meant for a panel, and must go no further.
    // The answer comes from the last frame, so ask only while panels are being drawn.
    bool capture(const SDL_Event& event);
    // ImGui's functions may be called between these two. It measures in window points.
    void begin_frame();
    void end_frame();

private:
    Window* window_;
    std::string layout_file_;
};

} // namespace carom::platform
