#include "game/debug/debugger.hpp"

#include "engine/platform/imgui_layer.hpp"
#include "engine/platform/window.hpp"
#include "game/debug/theme.hpp"
#include "game/debug/toolbar.hpp"
#include "game/debug/workspace.hpp"
#include "game/model/map.hpp"
#include "game/why/labels.hpp"

#include <SDL.h>
#include <imgui_internal.h>

#include <algorithm>

namespace carom::debug {
namespace {

std::string within(const std::string& folder, const std::string& name) {
    return folder.empty() ? name : folder + "/" + name;
}

using inspect::Stride;

Stride stride_for(Uint16 modifiers) {
    if ((modifiers & KMOD_ALT) != 0) {
        return Stride::stop;
    }
    if ((modifiers & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return Stride::turn;
    }
    return (modifiers & KMOD_SHIFT) != 0 ? Stride::step : Stride::tick;
}

// Its tiles and, if a shot led to it, that shot's way there.
void light(const Sketch& sketch, const why::Casebook& book, NoteId lit) {
    for (const Tile tile : why::tiles_of(book[lit])) {
        sketch.fill(tile, ink::plain);
    }
    std::optional<Point> last;
    for (const NoteId link : book.ancestry(lit)) {
        if (const auto* fired = book[link].as<event::Fired>()) {
            last = fired->at;
        } else if (const auto* contact = book[link].as<ContactTrace>(); contact != nullptr && last) {
            sketch.line(*last, centre_of(contact->at), IM_COL32(8, 8, 12, 200), 6);
            sketch.line(*last, centre_of(contact->at), ink::plain, 3);
            last = centre_of(contact->at);
        }
    }
}

} // namespace

struct Debugger::Parts {
    platform::Window* window;
    DebuggerOptions options;
    // These three are made when first opened. ImGui asks the workspace for its settings as it shuts down.
    std::optional<DebugState> state;
    std::optional<Workspace> workspace;
    std::optional<platform::ImGuiLayer> imgui;
    view::Camera camera;    // of the last frame
    bool on_screen = false; // whether there has been a frame since it was opened
    std::optional<Tile> clicked;
    bool took_button = false; // the press was the debugger's, so the release is too
    std::vector<SDL_Event> releases;
    std::vector<platform::Rect> plates;
    // Whether the game wants the mouse: in the frame being made, and in the last one.
    bool lent = false;
    bool was_lent = false;
    bool closing_popup = false;

    const Scenario* scenario = nullptr; // for the frame being made

    void start(Session& session) {
        state.emplace(session, within(options.data_directory, "trace.json"));
        const bool remembers = !options.data_directory.empty() && !options.profiling;
        imgui.emplace(*window, remembers ? within(options.data_directory, "panels.ini") : "");
        constexpr float tallest_unscaled = 1080;
        apply_theme(std::max(1.F, window->bounds().height / density() / tallest_unscaled), density());
        workspace.emplace(within(options.data_directory, "scenarios"), options.profiling);
        state->share = options.share;
        state->mod_folders = [this] { return source_folders(options.mods, options.data_directory).mods; };
    }

    [[nodiscard]] float density() const { return window->to_pixels(1, 1).x; }

    bool press(const SDL_Keysym& key) {
        switch (key.sym) {
        case SDLK_F2:
            workspace->toggle_docks();
            return true;
        case SDLK_ESCAPE:
            // ImGui closes a list or a menu on this key only if it may also take the arrows.
            closing_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
            return closing_popup;
        case SDLK_F8:
            state->subject().run_back(state->subject().break_queries());
            return true;
        case SDLK_F7:
            state->subject().set_paused(!state->subject().paused());
            return true;
        case SDLK_F5:
            state->subject().back(stride_for(key.mod));
            return true;
        case SDLK_F6:
            state->subject().forward(stride_for(key.mod));
            return true;
        default:
            return false;
        }
    }

    bool click(const SDL_MouseButtonEvent& button) {
        if (button.button != SDL_BUTTON_LEFT) {
            return false;
        }
        if (button.type == SDL_MOUSEBUTTONUP) {
            return std::exchange(took_button, false);
        }
        const std::optional<Tile> tile = camera.tile_at(window->to_pixels(button.x, button.y));
        took_button = uses_mouse() && tile;
        clicked = took_button ? tile : clicked;
        return took_button;
    }

    // Without the docks, the debugger is a layer over ordinary play.
    [[nodiscard]] bool uses_mouse() const {
        return state->tool != Tool::play && !(state->tool == Tool::inspect && was_lent) &&
               workspace->free_area();
    }

    void draw_arena_marks() const {
        const Map& map = state->world().resource<Map>();
        const Sketch sketch(camera, plates);
        sketch.clip_to({map.width, map.height});
        state->world().each<Body>([&](Entity, const Body& body) {
            if (sketch.shows(body.tile)) {
                sketch.spare(body.tile);
            }
        });
        workspace->draw_overlays(*state, sketch);
        if (state->lit != 0) {
            light(sketch, state->chronicle.book(), state->lit);
        }
        for (const Entity match : state->inspector.entities.matches()) {
            if (const std::optional<Tile> tile = tile_of(state->world(), match)) {
                sketch.fill(*tile, ink::violet);
            }
        }
        if (const std::optional<Tile> tile = tile_of(state->world(), state->selected())) {
            sketch.outline(*tile, ink::gold);
        }
        const ImVec2 mouse = ImGui::GetMousePos();
        const std::optional<Tile> hovered = ImGui::IsMousePosValid() && !ImGui::GetIO().WantCaptureMouse
                                                ? camera.tile_at(platform::Vec2{mouse.x, mouse.y} * density())
                                                : std::nullopt;
        if (hovered && uses_mouse()) {
            sketch.outline(*hovered, ink::plain, 1);
            sketch.label(*hovered, Sketch::Edge::bottom, label_of(*hovered), ink::plain);
        }
    }

    void draw() {
        imgui->begin_frame();
        if (std::exchange(closing_popup, false) && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            ImGui::ClosePopupToLevel(0, true);
        }
        const float top = ImGui::GetFrameHeight();
        if (ImGui::BeginMainMenuBar()) {
            workspace->draw_menus();
            draw_toolbar(*state);
            ImGui::EndMainMenuBar();
        }
        workspace->draw(*state, top);
        draw_arena_marks();
        draw_notice(*state, camera.viewport().centre().x / density(), top + em(0.3F));
        imgui->end_frame();
    }

    // ImGui looks at the keys once a frame, and would miss one pressed and released between two.
    void pass_on_releases() {
        for (const SDL_Event& release : std::exchange(releases, {})) {
            imgui->capture(release);
        }
    }
};

Debugger::Debugger(platform::Window& window, const DebuggerOptions& options)
    : parts_(std::make_unique<Parts>(&window, options)) {}

Debugger::~Debugger() = default;

void Debugger::toggle() {
    parts_->options.open = !parts_->options.open;
    parts_->on_screen = false;
    if (parts_->state) {
        parts_->state->subject().overlook();
    }
    if (parts_->imgui) {
        ImGui::GetIO().ClearInputKeys();
    }
}

bool Debugger::is_open() const {
    return parts_->options.open;
}

bool Debugger::handle(const SDL_Event& event) {
    if (!parts_->on_screen || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F1)) {
        return false;
    }
    if (event.type == SDL_KEYUP) {
        parts_->releases.push_back(event);
        return false;
    }
    if (event.type == SDL_KEYDOWN && parts_->press(event.key.keysym)) {
        return true;
    }
    if (parts_->imgui->capture(event)) {
        return true;
    }
    return (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
           parts_->click(event.button);
}

bool Debugger::takes_text() const {
    return parts_->on_screen && ImGui::GetIO().WantTextInput;
}

bool Debugger::holds_time() const {
    return is_open() && parts_->state && parts_->state->subject().paused();
}

const ecs::World* Debugger::world_inside_step() const {
    return parts_->on_screen && parts_->state->subject().inside() ? &parts_->state->world() : nullptr;
}

std::uint64_t Debugger::stop_number() const {
    return world_inside_step() != nullptr ? static_cast<std::uint64_t>(parts_->state->subject().now().stop)
                                          : 0;
}

void Debugger::show_expectations(const Scenario& scenario) {
    parts_->scenario = &scenario;
}

std::optional<platform::Rect> Debugger::arena_area() const {
    if (!parts_->on_screen || !parts_->workspace->free_area()) {
        return std::nullopt;
    }
    const platform::Rect& area = *parts_->workspace->free_area();
    return platform::Rect::at(area.corner() * parts_->density(), area.size() * parts_->density());
}

void Debugger::keep_clear(std::vector<platform::Rect> plates) {
    parts_->plates = std::move(plates);
}

void Debugger::lend_mouse() {
    parts_->lent = true;
}

std::vector<Event> Debugger::draw(Session& session, const view::Camera& camera) {
    Parts& parts = *parts_;
    session.set_timing(is_open());
    if (!is_open()) {
        parts.scenario = nullptr;
        return {};
    }
    if (!parts.imgui) {
        parts.start(session);
    }
    parts.camera = camera;
    parts.on_screen = true;
    parts.was_lent = std::exchange(parts.lent, false);
    if (parts.scenario != nullptr && parts.state->scenario == nullptr) {
        parts.state->panel_to_show = "Scenario";
    }
    parts.state->scenario = std::exchange(parts.scenario, nullptr);
    parts.state->look_at(session);
    if (const std::optional<Tile> tile = std::exchange(parts.clicked, std::nullopt)) {
        parts.state->click(*tile);
    }
    parts.draw();
    parts.pass_on_releases();
    return parts.state->finish();
}

} // namespace carom::debug
