#include "game/view/app.hpp"

#include "engine/platform/page.hpp"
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
// Each may cost a turn and a drawing. The rest wait, so that saving and quitting are never kept waiting.
constexpr int most_presses_a_frame = 4;

// Whether it may change which hotspots there are.
bool outdates_frame(const Press& press) {
    return press.gesture != Gesture::point && press.gesture != Gesture::text;
}

std::optional<HotspotMark> mark_of(const Hotspot* hotspot) {
    return hotspot != nullptr ? std::optional(HotspotMark{hotspot->area, hotspot->name}) : std::nullopt;
}

bool takes_control_away(const SDL_Event& event) {
    return event.type == SDL_CONTROLLERDEVICEREMOVED ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

} // namespace

App::App(platform::Window& window, Library library, const ShellOptions& options)
    : shell_(window, std::move(library), options), ui_(shell_.canvas, shell_.type, shell_.sprites),
      reader_(window, shell_.settings.bindings), guard_(options.seconds_to_see), options_(options),
      content_stamp_(disk_stamp(options.folders())) {
    ui_.illustrate = [this](const std::string& name, const Rect& area) { pictures_.draw(ui_, name, area); };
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
    const bool pressing = reader_.holding() || !backlog_.empty() || guard_.on_guard();
    return debugging || pressing || pictures_.moving() || shell_.screens.back()->moving()
               ? platform::Activity::moving
               : platform::Activity::still;
}

void App::update(float seconds) {
    // Time passes before the presses that ended it, or a long sleep would swallow the animation that they
    // start.
    shell_.notices.advance(seconds);
    pictures_.advance(seconds);
    if (!hidden_) {
        shell_.stage.advance(seconds);
        const ScreenPointer top = shell_.screens.back();
        top->advance(seconds);
    }
    watch_content(seconds);
    seconds_since_event_ += seconds;
    const PressGuard::Seconds time = guard_.advance(seconds);
    take_events();
    reader_.advance(seconds);
    shell_.device = reader_.device();
    shell_.touch = reader_.by_touch();
    follow_full_screen();
    queue_presses(time);
    answer_presses();
    for (const ScreenPointer& screen : shell_.screens) {
        screen->persist(seconds);
    }
    shell_.window.set_text_input(shell_.screens.back()->takes_text() ||
                                 (panels_shown() && shell_.debug->takes_text()));
    platform::claim_shortcuts(is_editing());
    shell_.window.keep_screen_awake(shell_.device == Device::gamepad &&
                                    seconds_since_event_ < seconds_awake_after_gamepad);
}

// The browser or the desktop may leave full screen without the game's asking.
void App::follow_full_screen() {
    const bool full = shell_.window.full_screen();
    if (std::exchange(was_full_screen_, full) != full &&
        std::exchange(shell_.settings.full_screen, full) != full) {
        shell_.files.save(shell_.settings);
    }
}

bool App::is_editing() const {
    return (panels_shown() && shell_.debug->is_open()) ||
           std::ranges::any_of(shell_.screens, &Screen::is_an_editor);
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

void App::queue_presses(PressGuard::Seconds time) {
    for (Press& press : reader_.take()) {
        // Repeats do not pile up, so the hero stops when the key is let go.
        if (!press.repeated || std::cmp_less(backlog_.size(), most_presses_a_frame)) {
            backlog_.push_back({std::move(press), time});
        }
    }
}

void App::answer_presses() {
    for (int answered = 0; answered < most_presses_a_frame && !backlog_.empty();) {
        const TimedPress next = std::move(backlog_.front());
        backlog_.pop_front();
        dispatch(next.press, next.time);
        // A press that leaves the frame as it was costs next to nothing.
        answered += drawn_ == nullptr ? 1 : 0;
    }
}

void App::dispatch(const Press& press, PressGuard::Seconds time) {
    if (press.gesture != Gesture::text && press.gesture != Gesture::drag) {
        ui_.set_pointer(press.control.device == Device::mouse ? std::optional(press.pixel) : std::nullopt);
    }
    const ScreenPointer top = shell_.screens.back();
    if (drawn_ != top && press.gesture != Gesture::text) {
        draw();
    }
    if (!guard_.admits(press, time)) {
        return;
    }
    if (press.cancels() || press.is(UiCommand::menu)) {
        request_ = press;
    }
    if (press.gesture == Gesture::click) {
        // A widget may lie over the arena, so it has the first claim on a click.
        if (!(press.tapped && tap_picks_out_widget(press)) && !offer_to_widgets(press)) {
            top->handle(press);
        }
    } else if ((top->takes_every_key() || !handle_everywhere(press)) && !top->handle(press)) {
        offer_to_widgets(press);
    }
    if (outdates_frame(press)) {
        drawn_.reset();
    }
}

// The screen has changed if another is on top, or its dialog is another, or what was pressed has gone.
void App::notice_change() {
    const std::optional<Press> request = std::exchange(request_, std::nullopt);
    const std::optional<HotspotMark> activated = std::exchange(activated_, std::nullopt);
    const auto before = std::exchange(shown_, std::pair(std::weak_ptr(drawn_), ui_.titles()));
    if (before && (before->first.lock() != drawn_ || before->second != ui_.titles() ||
                   (activated && !ui_.shows(*activated)))) {
        guard_.note_change(request);
        tapped_.reset();
        // A finger is not left pointing at whatever has come up under it.
        if (reader_.by_touch()) {
            ui_.set_pointer(std::nullopt);
        }
    }
}

bool App::offer_to_widgets(const Press& press) {
    std::optional<HotspotMark> target =
        mark_of(press.gesture == Gesture::click ? ui_.under(press.pixel) : ui_.focused());
    const Response response = ui_.respond(press);
    if (response == Response::activated) {
        request_ = press;
        activated_ = std::move(target);
    }
    if (response != Response::none) {
        shell_.audio.play(response == Response::moved ? "select" : "confirm");
    }
    return response != Response::none;
}

// A finger cannot hover, so the first tap on a card of a crate, a shop or a route only shows what it holds.
bool App::tap_picks_out_widget(Press press) {
    const Hotspot* hotspot = ui_.under(press.pixel);
    const bool again = std::exchange(tapped_, mark_of(hotspot)) == mark_of(hotspot);
    if (hotspot == nullptr || !hotspot->previews ||
        (again && (!hotspot->focusable || hotspot == ui_.focused()))) {
        tapped_.reset();
        return false;
    }
    press.gesture = Gesture::point;
    ui_.respond(press);
    shell_.audio.play("select");
    shell_.notices.tell("Tap it again to choose it.");
    return true;
}

bool App::handle_everywhere(const Press& press) {
    if (press.repeated) {
        return false;
    }
    if (press.gesture == Gesture::shortcut && press.text == "v" && !shell_.screens.back()->takes_text()) {
        if (const std::string pasted = platform::clipboard_text(); pasted.find('#') != std::string::npos) {
            open_link(shell_, pasted);
        } else if (!platform::in_a_page) {
            shell_.notices.tell("There is no link to paste.");
        }
        return true;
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
    pictures_.begin_frame();
    ui_.begin_frame({.text_scale = static_cast<float>(shell_.settings.text_scale) / 100,
                     .colour_blind = shell_.settings.colour_blind,
                     .pixels_a_point = shell_.window.to_pixels(1, 0).x,
                     .keeps_desktop = is_editing()});
    shell_.stage.camera().set_tight(ui_.phone());
    for (std::size_t index = first; index < screens.size(); ++index) {
        ui_.begin_screen(screens[index]->focus, index + 1 == screens.size());
        screens[index]->draw(ui_);
    }
    ui_.end_frame();
    shell_.notices.draw(ui_, shell_.key(UiCommand::back));
    drawn_ = screens.back();
    notice_change();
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
