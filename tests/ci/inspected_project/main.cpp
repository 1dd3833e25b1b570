// Bouncing balls, with every panel and rewind. It prints the tick and the balls' heights when it is closed.
#include "engine/inspect/debugger.hpp"
#include "engine/inspect/theme.hpp"
#include "schedule/schedule.hpp"

#include <SDL.h>
#include <SDL_opengl.h>
#include <backends/imgui_impl_opengl2.h>
#include <backends/imgui_impl_sdl.h>

#include <iostream>

namespace ecs = carom::ecs;
namespace inspect = carom::inspect;
namespace schedule = carom::schedule;

struct Ball {
    float x = 640, height = 400, speed = 0;
};
CAROM_REFLECT(Ball, x, height, speed)

struct Physics {
    double gravity = 0.25;
};
CAROM_REFLECT(Physics, gravity)

schedule::Plan make_plan(const ecs::Registry& registry, float springiness) {
    schedule::Schedule steps(registry);
    steps.add("pull", [](ecs::Query<Ball> balls, ecs::Res<const Physics> physics) {
        balls.each([&](ecs::Entity, Ball& ball) { ball.speed -= static_cast<float>(physics->gravity); });
    });
    const auto fly = [](ecs::Query<Ball> balls) {
        balls.each([](ecs::Entity, Ball& ball) { ball.height += ball.speed; });
    };
    steps.add("fly", fly).after("pull", "a ball flies at its new speed", schedule::Witness{"first_tick"});
    const auto bounce = [springiness](ecs::Query<Ball> balls) {
        balls.each([&](ecs::Entity, Ball& ball) {
            ball = ball.height < 0 ? Ball{ball.x, 0, -ball.speed * springiness} : ball;
        });
    };
    steps.add("bounce", bounce)
        .after("fly", "no ball is drawn below the floor", schedule::Witness{"landing"})
        .after("pull", "a ball rebounds at its full speed", schedule::Witness{"rebound"});
    return steps.build();
}

int main(int, char**) {
    const ecs::Registry registry = ecs::Registry().component<Ball>().resource<Physics>();
    ecs::World world(registry);
    for (const float x : {450.F, 630.F, 810.F}) {
        world.spawn(Ball{.x = x, .height = x / 2});
    }
    inspect::Debugger debugger(world, make_plan(registry, 0.98F), {.kept = carom::Ticks{36'000}});

    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Bouncing", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (context == nullptr) {
        std::cerr << "cannot open a window: " << SDL_GetError() << '\n';
        return 1;
    }
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL2_Init();
    inspect::apply_theme();

    for (bool open = true; open; SDL_Delay(16)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            ImGui_ImplSDL2_ProcessEvent(&event);
            open = open && event.type != SDL_QUIT;
        }
        debugger.tick();

        ImGui_ImplOpenGL2_NewFrame();
        ImGui_ImplSDL2_NewFrame();
        ImGui::NewFrame();
        world.each<const Ball>([](ecs::Entity, const Ball& ball) {
            ImGui::GetBackgroundDrawList()->AddCircleFilled({ball.x, 460 - ball.height}, 14, 0xFF54D0FF);
        });
        debugger.draw();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);
    }
    std::cout << "tick " << debugger.subject().moment().tick.count << ':';
    world.each<const Ball>([](ecs::Entity, const Ball& ball) { std::cout << ' ' << ball.height; });
    std::cout << '\n';
}
