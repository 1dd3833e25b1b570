// The game in a window: events become presses, the top screen answers them, time passes and a frame is drawn.
#pragma once

#include "engine/platform/frame_pacer.hpp"
#include "game/view/input/input_reader.hpp"
#include "game/view/input/press_guard.hpp"
#include "game/view/narration/card_pictures.hpp"
#include "game/view/shell.hpp"
#include "game/view/ui/ui.hpp"

#include <deque>

namespace carom::view {

class App {
public:
    // `library` was loaded from `options.folders()`. Give the shell a screen before the first frame.
    App(platform::Window& window, Library library, const ShellOptions& options);

    // Puts on disk what must outlast the window.
    void suspend();
    // Takes SDL's pending events and lets `seconds` pass.
    void update(float seconds);
    // Draws, without presenting.
    void draw();
    // How soon the next frame is needed.
    [[nodiscard]] platform::Activity activity() const;

    [[nodiscard]] Shell& shell() { return shell_; }
    [[nodiscard]] const Ui& ui() const { return ui_; }

private:
    struct TimedPress {
        Press press;
        PressGuard::Seconds time = 0;
    };

    void take_events();
    void queue_presses(PressGuard::Seconds time);
    void answer_presses();
    void follow_full_screen();
    [[nodiscard]] bool is_editing() const;
    [[nodiscard]] bool panels_shown() const;
    void dispatch(const Press& press, PressGuard::Seconds time);
    void notice_change();
    bool offer_to_widgets(const Press& press);
    bool tap_picks_out_widget(Press press);
    bool handle_everywhere(const Press& press);
    void watch_content(float seconds);
    void reload_content();
    void warn_of_content(std::vector<std::string> warnings);

    Shell shell_;
    Ui ui_;
    CardPictures pictures_{shell_.library};
    InputReader reader_;
    PressGuard guard_;
    std::deque<TimedPress> backlog_;
    ShellOptions options_;
    std::uint64_t content_stamp_;
    float next_look_ = 0;
    std::vector<std::string> content_warnings_;
    // The screen whose hotspots `ui_` holds, kept alive for them; null once a press may have outdated them.
    ScreenPointer drawn_;
    // What the last frame showed, and what has been pressed since.
    std::optional<std::pair<std::weak_ptr<Screen>, std::string>> shown_;
    std::optional<Press> request_;
    std::optional<HotspotMark> activated_;
    std::optional<HotspotMark> tapped_;
    float seconds_since_event_ = 0;
    bool hidden_ = false;
    bool was_full_screen_ = false;
};

} // namespace carom::view
