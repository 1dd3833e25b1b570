#include "engine/inspect/debugger.hpp"
#include "engine/inspect/theme.hpp"
#include "pong.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl.h>

int main(int, char**) {
    ecs::World world = new_match();
    carom::inspect::Debugger debugger(world, make_plan());

    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Pong", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL2_Init();
    carom::inspect::apply_theme();

    for (bool open = true; open; SDL_Delay(16)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            ImGui_ImplSDL2_ProcessEvent(&event);
            open = open && event.type != SDL_QUIT;
        }
        debugger.tick(); // in place of plan.run(world)

        ImGui_ImplOpenGL2_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        ImDrawList& court = *ImGui::GetBackgroundDrawList();
        court.AddRect({430, 110}, {430 + width, 110 + height}, IM_COL32_WHITE);
        world.each<Position>([&](ecs::Entity entity, const Position& at) {
            const float half = world.has<Paddle>(entity) ? 40 : 3;
            court.AddRectFilled({427 + at.x, 110 + at.y - half}, {433 + at.x, 110 + at.y + half},
                                IM_COL32_WHITE);
        });
        debugger.draw();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);
    }
}
