#include "engine/platform/imgui_layer.hpp"

#include "engine/platform/window.hpp"

#include <SDL.h>
#include <imgui.h>

#include <cmath>
#include <utility>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#if __has_include(<imgui_impl_sdlrenderer2.h>)
#include <imgui_impl_sdlrenderer2.h>
#else
#include <imgui_impl_sdlrenderer.h>
#endif

namespace carom::platform {
namespace {

#if __has_include(<imgui_impl_sdlrenderer2.h>)
constexpr auto start_renderer = ImGui_ImplSDLRenderer2_Init;
constexpr auto stop_renderer = ImGui_ImplSDLRenderer2_Shutdown;
constexpr auto prepare_renderer = ImGui_ImplSDLRenderer2_NewFrame;
constexpr auto render_panels = ImGui_ImplSDLRenderer2_RenderDrawData;
#else
constexpr auto start_renderer = ImGui_ImplSDLRenderer_Init;
constexpr auto stop_renderer = ImGui_ImplSDLRenderer_Shutdown;
constexpr auto prepare_renderer = ImGui_ImplSDLRenderer_NewFrame;
constexpr auto render_panels = ImGui_ImplSDLRenderer_RenderDrawData;
#endif

// Later releases of both backends take the renderer as a second argument.
template <class Function, class First>
void call_backend(Function function, First first, SDL_Renderer* renderer) {
    if constexpr (requires { function(first, renderer); }) {
        function(first, renderer);
    } else {
        function(first);
    }
}

// At a density such as 1.5, half of the letters lie exactly between two pixels and would lose a row.
void nudge_off_pixel_edges(const ImDrawData& panels, float density) {
    if (density == std::floor(density)) {
        return;
    }
    const float nudge = 0.1F / density;
    for (int list = 0; list < panels.CmdListsCount; ++list) {
        for (ImDrawVert& vertex : panels.CmdLists[list]->VtxBuffer) {
            vertex.pos = {vertex.pos.x + nudge, vertex.pos.y + nudge};
        }
    }
}

} // namespace

ImGuiLayer::ImGuiLayer(Window& window, std::string layout_file)
    : window_(&window), layout_file_(std::move(layout_file)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = layout_file_.empty() ? nullptr : layout_file_.c_str();
    call_backend(ImGui_ImplSDL2_InitForSDLRenderer, window.handle(), window.renderer());
    start_renderer(window.renderer());
}

ImGuiLayer::~ImGuiLayer() {
    stop_renderer();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool ImGuiLayer::capture(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
        return ImGui::GetIO().WantCaptureKeyboard;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        return ImGui::GetIO().WantCaptureMouse;
    default:
        return false;
    }
}

void ImGuiLayer::begin_frame() {
    prepare_renderer();
    ImGui_ImplSDL2_NewFrame();
    // The backend asks for the desktop's pointer, which SDL on X11 caches until a device itself moves. After
    // a warp, as from a remote desktop or xdotool, that is stale. The window's own is not.
    if (SDL_GetMouseFocus() == window_->handle()) {
        SDL_Point pointer{};
        SDL_GetMouseState(&pointer.x, &pointer.y);
        ImGui::GetIO().MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    }
    ImGui::NewFrame();
}

void ImGuiLayer::end_frame() {
    ImGui::Render();
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    nudge_off_pixel_edges(*ImGui::GetDrawData(), density.x);
    SDL_RenderSetScale(window_->renderer(), density.x, density.y);
    call_backend(render_panels, ImGui::GetDrawData(), window_->renderer());
    SDL_RenderSetScale(window_->renderer(), 1, 1);
}

} // namespace carom::platform
