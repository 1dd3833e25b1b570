#include "game/view/play/hud.hpp"
#include "game/view/play/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/core.h>

namespace carom::view {
namespace {

constexpr std::array<float, 6> speeds{0.25F, 0.5F, 1, 2, 4, 16};
constexpr float usual_ticks_a_second = 36;
constexpr int long_seek_turns = 25;

class ReplayViewer final : public Screen {
public:
    ReplayViewer(Shell& shell, Recording recording)
        : shell_(&shell), showing_(shell, Session::watching(std::move(recording))) {}

    void draw(Ui& ui) override {
        const HudLayout layout = HudLayout::of(ui, showing_);
        Scene scene = shell_->scene(showing_.world(), ui.to_pixels(layout.arena));
        scene.tick_fraction = playing() ? clock_.tick_fraction() : 1;
        scene.cursor = cursor_;
        showing_.draw(scene);
        if (layout.bar.height > 0) {
            draw_bar(ui, layout.bar);
        } else {
            track_ = {};
        }
        PanelFacts facts = standing(showing_.world());
        facts.cursor = cursor_;
        facts.foresees = false;
        facts.open_log = [this] { give(Command::log); };
        draw_side_panel(ui, layout.panel, showing_, facts);
    }

    bool handle(const Press& press) override {
        if (press.gesture == Gesture::click || press.gesture == Gesture::release) {
            scrubbing_ = press.gesture == Gesture::click && track_.contains(press.pixel);
        }
        if (press.control.device == Device::mouse && press.gesture != Gesture::drag) {
            cursor_ = shell_->stage.camera().tile_at(press.pixel);
            if (scrubbing_) {
                const float share = std::clamp((press.pixel.x - track_.x) / track_.width, 0.0F, 1.0F);
                seek(first() + Ticks{static_cast<int>(share * static_cast<float>((last() - first()).count))});
            }
        }
        if (!press.repeated || press.direction()) {
            give(press.accepts() ? Command::pause : press.command);
        }
        return true;
    }

    void advance(float seconds) override {
        if (!playing()) {
            return;
        }
        for (int due = clock_.advance(seconds, usual_ticks_a_second * speeds.at(speed_));
             due > 0 && playing(); --due) {
            showing_.tick();
        }
        const std::optional<Divergence>& divergence = showing_.session().divergence();
        if (divergence && std::exchange(reported_, divergence->text()) != divergence->text()) {
            shell_->notices.warn(reported_ + "\nThe replay goes on from its next snapshot, if it has one.");
        }
    }

    [[nodiscard]] bool moving() const override { return playing() || shell_->stage.animating(); }
    [[nodiscard]] bool opaque() const override { return true; }
    void draw_over() override { showing_.draw_debugger(); }
    [[nodiscard]] const Session* session() const override { return &showing_.session(); }

private:
    [[nodiscard]] Tick first() const { return showing_.session().first_moment().tick; }
    [[nodiscard]] Tick last() const { return showing_.session().last_moment().tick; }
    [[nodiscard]] Tick now() const { return showing_.simulation().now(); }
    [[nodiscard]] bool playing() const {
        return !paused_ && !scrubbing_ && !showing_.session().at_end() && !showing_.held_by_debugger();
    }

    void seek(Tick tick) { showing_.seek({std::clamp(tick, first(), last())}); }

    void give(Command command) {
        if (command == Command::pause || command == Command::wait) {
            paused_ = !paused_ && !showing_.session().at_end();
            if (showing_.session().at_end()) {
                seek(first());
            }
        } else if (command == Command::west || command == Command::east) {
            seek(now() + (one_turn * (command == Command::east ? 1 : -1)));
        } else if (command == Command::previous_slot || command == Command::next_slot) {
            seek(now() + (one_turn * (command == Command::next_slot ? long_seek_turns : -long_seek_turns)));
        } else if (command == Command::north) {
            speed_ = std::min(speed_ + 1, speeds.size() - 1);
        } else if (command == Command::south) {
            speed_ -= speed_ > 0 ? 1 : 0;
        } else if (command == Command::log) {
            shell_->open(log_screen(*shell_, showing_.log()));
        } else if (command == Command::back || command == Command::menu) {
            shell_->go_to(title_screen(*shell_));
        }
    }

    void draw_bar(Ui& ui, const Rect& area) {
        ui.fill(area, stone::panel);
        ui.fill({area.x, area.y, area.width, 1}, stone::edge);
        Rect room = padded(area.inset(6), 6);
        const auto hint = [this](Command command, std::string does) {
            return KeyHint{shell_->key(command), std::move(does), [this, command] { give(command); }};
        };
        key_hints(ui, cut_bottom(room, 24),
                  std::array{hint(Command::wait, playing() ? "Pause" : "Play"), hint(Command::back, "Leave"),
                             hint(Command::north, "Faster"), hint(Command::south, "Slower"),
                             hint(Command::west, "Turn back"), hint(Command::east, "Turn on"),
                             hint(Command::previous_slot, "Far back"), hint(Command::next_slot, "Far on")});
        ui.text(cut_left(room, 120),
                fmt::format("{} \u00d7{}", paused_ ? "Paused" : "Replay", speeds.at(speed_)),
                {.tone = Tone::ours, .bold = true});
        ui.text(cut_right(room, 110),
                fmt::format("{} of {}", now().count / one_turn.count, last().count / one_turn.count),
                {.size = 15, .align = Align::right});
        track_ = ui.to_pixels(room);
        const auto place = [&](Tick tick) {
            return share_of(Fixed((tick - first()).count), Fixed((last() - first()).count));
        };
        meter(ui, centred(room, room.width, 12), place(now()), 0, ui.colour(Tone::ours));
        for (const Chapter& chapter : showing_.session().recording().chapters()) {
            ui.fill(Rect::around({room.x + (room.width * place(chapter.begins)), room.centre().y}, {2, 20}),
                    ui.colour(Tone::dim));
        }
        ui.diamond({room.x + (room.width * place(now())), room.centre().y}, 10, ui.colour(Tone::gold));
    }

    Shell* shell_;
    Showing showing_;
    RealTime clock_;
    std::size_t speed_ = 2;
    bool paused_ = false;
    bool scrubbing_ = false;
    Rect track_; // in pixels
    std::optional<Tile> cursor_;
    std::string reported_;
};

} // namespace

ScreenPointer replay_screen(Shell& shell, Recording recording) {
    return std::make_shared<ReplayViewer>(shell, std::move(recording));
}

} // namespace carom::view
