// ImGui with no window, to read what panels say.
#pragma once

#include <imgui_internal.h>

#include <functional>
#include <string>

namespace carom::test {

class PanelReader {
public:
    PanelReader() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {1280, 720};
        ImGui::GetIO().Fonts->Build();
    }
    PanelReader(const PanelReader&) = delete;
    PanelReader& operator=(const PanelReader&) = delete;
    ~PanelReader() { ImGui::DestroyContext(); }

    static std::string read(const char* title, const std::function<void()>& draw) {
        std::string words;
        // A table takes a few frames to find its sizes.
        for (int frames = 0; frames < 3; ++frames) {
            ImGui::NewFrame();
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({1200, 700});
            ImGui::Begin(title);
            ImGui::LogToBuffer();
            draw();
            words = ImGui::GetCurrentContext()->LogBuffer.c_str();
            ImGui::End();
            ImGui::Render();
        }
        std::erase(words, '\r'); // ImGui's line ends on Windows
        return words;
    }
};

} // namespace carom::test
