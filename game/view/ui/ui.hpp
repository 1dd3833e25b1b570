// The parts of a screen that can be pointed at, focused and pressed.
//
// A screen lists its hotspots afresh each time that it draws. Presses are then answered from that list,
// between frames, so an action never changes the world under a half-drawn screen.
#pragma once

#include "game/view/input/press.hpp"
#include "game/view/ui/painter.hpp"

#include <functional>
#include <optional>

namespace carom::view {

struct Hotspot {
    Rect area;
    std::string name;
    std::function<void()> activate;
    // Left and right change its value, by -1 or 1, and do not move the focus.
    std::function<void(int)> adjust;
    // If not, only the mouse reaches it.
    bool focusable = true;
    // Lighting it shows what it holds, so a finger's first tap only lights it.
    bool previews = false;
};

// What tells a hotspot from the others, from one frame to the next.
struct HotspotMark {
    Rect area;
    std::string name;

    friend bool operator==(const HotspotMark&, const HotspotMark&) = default;
};

// What a press did, so that it can be given a sound.
enum class Response : std::uint8_t { none, moved, activated };

class Ui : public Painter {
public:
    using Painter::Painter;

    // Starts a screen, forgetting the hotspots of any beneath it. `focus` is the screen's own place among its
    // focusable hotspots, and must last as long as they do.
    void begin_screen(std::size_t& focus, bool on_top);
    // Starts a dialog within a screen: what has been drawn so far can no longer be pressed.
    void cover() { begin_screen(*focus_, on_top_); }
    // Returns whether it is lit: focused or, if it cannot be, under the pointer.
    bool add(Hotspot hotspot);
    // Every dialog gives its title, which is how a change of dialog within one screen is noticed.
    void note_title(std::string_view title) { titles_ += title; }
    // Shown beside `anchor`, over everything else, by `end_frame`.
    void tip(const Rect& anchor, Card card);
    void end_frame();

    Response respond(const Press& press);

    [[nodiscard]] const Hotspot* focused() const;
    // The one that a click at this pixel would activate.
    [[nodiscard]] const Hotspot* under(Vec2 pixel) const;
    [[nodiscard]] bool shows(const HotspotMark& mark) const;
    [[nodiscard]] const std::string& titles() const { return titles_; }
    [[nodiscard]] bool pointing_at(const Rect& area) const;
    [[nodiscard]] const std::vector<Hotspot>& hotspots() const { return hotspots_; }
    // Nothing while the keyboard or a gamepad is in use.
    void set_pointer(std::optional<Vec2> pixel) { pointer_ = pixel; }

private:
    Response point(Vec2 place);
    Response click(Vec2 pixel);
    Response steer(Offset heading);

    std::vector<Hotspot> hotspots_;
    std::vector<std::size_t> focusable_; // indexes into `hotspots_`
    std::string titles_;
    std::size_t* focus_ = nullptr;
    bool on_top_ = true;
    std::optional<Vec2> pointer_;
    std::optional<std::pair<Rect, Card>> tip_;
};

} // namespace carom::view
