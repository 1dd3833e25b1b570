#include "game/view/app.hpp"

#include "engine/platform/window.hpp"
#include "game/view/content_warnings.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/drops.hpp"

#include <SDL_events.h>

namespace carom::view {
namespace {

constexpr float seconds_between_looks = 0.5F;
constexpr const char* keeps_its_content = "\nThe game keeps the content that it had.";
constexpr float seconds_awake_after_gamepad = 120;

bool takes_control_away(const SDL_Event& event) {
    return event.type == SDL_CONTROLLERDEVICEREMOVED ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

} // namespace

App::App(platform::Window& window, Library library, const ShellOptions& options)
    : shell_(window, std::move(library), options), ui_(shell_.canvas, shell_.type, shell_.sprites),
      reader_(window, shell_.settings.bindings), options_(options),
      content_stamp_(disk_stamp(options.folders())) {
    warn_of_content(content_warnings(shell_.library, shell_.type));
}

void App::suspend() {
    for (const ScreenPointer& screen : shell_.screens) {
        screen->suspend();
    }
}

platform::Activity App::activity() const {
    if (hidden_) {
        return platform::Activity::hidden;
    }
    // ImGui takes a few frames to answer an input.
    const bool debugging = shell_.debug != nullptr && shell_.debug->is_open() && seconds_since_event_ < 1;
    return debugging || reader_.holding() || shell_.screens.back()->moving() ? platform::Activity::moving
                                                                             : platform::Activity::still;
}

void App::update(float seconds) {
    // Time passes before the presses that ended it, or a long sleep would swallow the animation that they
    // start.
    shell_.notices.advance(seconds);
    if (!hidden_) {
        shell_.stage.advance(seconds);
        const ScreenPointer top = shell_.screens.back();
        top->advance(seconds);
    }
    watch_content(seconds);
    seconds_since_event_ += seconds;
    take_events();
    reader_.advance(seconds);
    shell_.device = reader_.device();
    for (const Press& press : reader_.take()) {
        dispatch(press);
    }
    for (const ScreenPointer& screen : shell_.screens) {
        screen->persist(seconds);
    }
    shell_.window.set_text_input(shell_.screens.back()->takes_text() ||
                                 (panels_shown() && shell_.debug->takes_text()));
    shell_.window.keep_screen_awake(shell_.device == Device::gamepad &&
                                    seconds_since_event_ < seconds_awake_after_gamepad);
}

// The panels are drawn only over an arena.
bool App::panels_shown() const {
    return shell_.debug != nullptr && shell_.screens.back()->session() != nullptr;
}

void App::take_events() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        seconds_since_event_ = 0;
        if (event.type == SDL_QUIT) {
            shell_.quitting = true;
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, &SDL_free);
            event.type == SDL_DROPFILE ? open_file(shell_, dropped.get()) : open_link(shell_, dropped.get());
        } else if (event.type == SDL_WINDOWEVENT) {
            const int what = event.window.event;
            if (what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN) {
                hidden_ = true;
                shell_.screens.front()->suspend();
            } else if (what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_SHOWN ||
                       what == SDL_WINDOWEVENT_MAXIMIZED) {
                hidden_ = false;
            }
        }
        if (takes_control_away(event)) {
            shell_.screens.front()->lose_control();
        }
        if (!panels_shown() || !shell_.debug->handle(event)) {
            reader_.read(event);
        }
    }
}

void App::dispatch(const Press& press) {
    if (press.gesture != Gesture::text && press.gesture != Gesture::drag) {
        ui_.set_pointer(press.control.device == Device::mouse ? std::optional(press.pixel) : std::nullopt);
    }
    const ScreenPointer top = shell_.screens.back();
    if (drawn_ != top && press.gesture != Gesture::text) {
        draw();
    }
    if (press.gesture == Gesture::click) {
        // A widget may lie over the arena, so it has the first claim on a click.
        if (!(reader_.tapped() && top->session() != nullptr && tap_picks_out_widget(press)) &&
            !offer_to_widgets(press)) {
            top->handle(press);
        }
    } else if ((top->takes_every_key() || !handle_everywhere(press)) && !top->handle(press)) {
        offer_to_widgets(press);
    }
    if (press.gesture != Gesture::point && press.gesture != Gesture::text) {
        drawn_.reset();
    }
}

bool App::offer_to_widgets(const Press& press) {
    const Response response = ui_.respond(press);
    if (response != Response::none) {
        shell_.audio.play(response == Response::moved ? "select" : "confirm");
    }
    return response != Response::none;
}

// A finger cannot hover, so the first tap on a card of a crate, a shop or a route only shows what it holds.
bool App::tap_picks_out_widget(Press press) {
    press.gesture = Gesture::point;
    return offer_to_widgets(press);
}

bool App::handle_everywhere(const Press& press) {
    if (press.repeated) {
        return false;
    }
    if (press.is(UiCommand::full_screen)) {
        shell_.settings.full_screen = !shell_.window.full_screen();
        shell_.apply_settings();
        shell_.files.save(shell_.settings);
        return true;
    }
    if (press.is(UiCommand::debug) && shell_.debug != nullptr) {
        if (shell_.screens.back()->session() == nullptr) {
            shell_.notices.tell("The debug panels open over an arena.");
        } else {
            shell_.debug->toggle();
        }
        return true;
    }
    return press.is(UiCommand::back) && shell_.notices.dismiss();
}

void App::draw() {
    const std::vector<ScreenPointer> screens = shell_.screens;
    std::size_t first = screens.size() - 1;
    while (first > 0 && !screens[first]->opaque()) {
        --first;
    }
    ui_.begin_frame(static_cast<float>(shell_.settings.text_scale) / 100, shell_.settings.colour_blind);
    for (std::size_t index = first; index < screens.size(); ++index) {
        ui_.begin_screen(screens[index]->focus, index + 1 == screens.size());
        screens[index]->draw(ui_);
    }
    ui_.end_frame();
    shell_.notices.draw(ui_, shell_.key(UiCommand::back));
    drawn_ = screens.back();
    drawn_->draw_over();
}

void App::watch_content(float seconds) {
    next_look_ -= seconds;
    if (next_look_ > 0) {
        return;
    }
    next_look_ = seconds_between_looks;
    const std::uint64_t stamp = disk_stamp(options_.folders());
    if (std::exchange(content_stamp_, stamp) != stamp) {
        reload_content();
    }
}

void App::reload_content() {
    try {
        Library library = Library::load(options_.folders());
        // A slip in a mod that is in play must not take the whole mod from under the game.
        for (const LeftOutMod& mod : library.left_out) {
            if (std::ranges::count(shell_.library.sources.layers, mod.folder, &SourceLayer::folder) > 0) {
                warn_of_content({mod.cause + keeps_its_content});
                return;
            }
        }
        warn_of_content(content_warnings(library, shell_.type));
        if (library.sources == shell_.library.sources) {
            return;
        }
        for (const ScreenPointer& screen : shell_.screens) {
            screen->reload(library);
        }
        shell_.library = std::move(library);
        shell_.refresh_media();
        shell_.notices.tell("Content reloaded");
        drawn_.reset();
    } catch (const data::BadInput& error) {
        warn_of_content({std::string(error.what()) + keeps_its_content});
    }
}

// A warning that has been dismissed is not repeated, unless it is why an edit has had no effect.
void App::warn_of_content(std::vector<std::string> warnings) {
    for (const std::string& old : content_warnings_) {
        if (std::ranges::count(warnings, old) == 0) {
            shell_.notices.withdraw(old);
        }
    }
    for (const std::string& warning : warnings) {
        if (std::ranges::count(content_warnings_, warning) == 0 || warning.ends_with(keeps_its_content)) {
            shell_.notices.warn(warning);
        }
    }
    content_warnings_ = std::move(warnings);
}

} // namespace carom::view
