// The debug panels and overlays, as the one class that main hands to the game. It costs nothing while closed.
#pragma once

#include "game/view/debug_layer.hpp"

#include <functional>
#include <memory>
#include <string>

namespace carom::platform {
class Window;
}

namespace carom::debug {

struct DebuggerOptions {
    // Where the layout is remembered and scenarios are written. If empty, the layout is not kept and
    // scenarios go to the working directory.
    std::string data_directory;
    bool open = false;
    // Opens with the profiler alone, for a battle too large to inspect.
    bool profiling = false;
    std::vector<std::string> mods;                 // as given on the command line
    std::function<void(const std::string&)> share; // is given a scenario's text, to make a link of
};

class Debugger final : public view::DebugLayer {
public:
    // `window` must outlive it.
    Debugger(platform::Window& window, const DebuggerOptions& options);
    ~Debugger() override;

    void toggle() override;
    [[nodiscard]] bool is_open() const override;
    bool handle(const SDL_Event& event) override;
    [[nodiscard]] bool takes_text() const override;
    [[nodiscard]] bool holds_time() const override;
    [[nodiscard]] std::optional<platform::Rect> arena_area() const override;
    void keep_clear(std::vector<platform::Rect> plates) override;
    void lend_mouse() override;
    void show_expectations(const Scenario& scenario) override;
    [[nodiscard]] const ecs::World* world_inside_step() const override;
    [[nodiscard]] std::uint64_t stop_number() const override;
    std::vector<Event> draw(Session& session, const view::Camera& camera) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace carom::debug
