#include "game/view/hud/hud.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr std::array<float, 6> speeds{0.25F, 0.5F, 1, 2, 4, 16};
constexpr float usual_ticks_a_second = 36;
constexpr int long_seek_turns = 25;

class ReplayViewer final : public Screen {
public:
    ReplayViewer(Shell& shell, Recording recording)
        : shell_(&shell), view_(shell, Session::watching(std::move(recording))) {}

    void draw(Ui& ui) override {
        HudLayout layout = HudLayout::of(ui, view_, 0);
        if (ui.phone()) {
            layout.arena = ui.screen();
            layout.bar = cut_bottom(layout.arena, ui.upright() ? 108 : 56);
            layout.panel = ui.upright() ? cut_top(layout.arena, layout.panel.height)
                                        : cut_left(layout.arena, layout.panel.width);
        }
        Scene scene = shell_->scene(view_.world(), ui.to_pixels(layout.arena));
        scene.tick_fraction = playing() ? clock_.tick_fraction() : 1;
        scene.cursor = cursor_;
        view_.draw(scene);
        if (layout.bar.height > 0) {
            draw_bar(ui, layout.bar);
        } else {
            track_ = {};
        }
        PanelFacts facts = run_heading(view_.world());
        facts.cursor = cursor_;
        facts.foresees = false;
        facts.open_log = [this] { give(UiCommand::log); };
        draw_side_panel(ui, layout.panel, view_, facts);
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
            give(press.accepts() ? UiCommand::pause : press.command);
        }
        return true;
    }

    void advance(float seconds) override {
        if (!playing()) {
            return;
        }
        for (int due = clock_.advance(seconds, usual_ticks_a_second * speeds.at(speed_));
             due > 0 && playing(); --due) {
            view_.tick();
        }
        report_divergence();
    }

    [[nodiscard]] bool moving() const override { return playing() || shell_->stage.animating(); }
    [[nodiscard]] bool opaque() const override { return true; }
    void draw_over() override { view_.draw_debugger(); }
    [[nodiscard]] const Session* session() const override { return &view_.session(); }

private:
    [[nodiscard]] Tick first() const { return view_.session().first_moment().tick; }
    [[nodiscard]] Tick last() const { return view_.session().last_moment().tick; }
    [[nodiscard]] Tick now() const { return view_.simulation().now(); }
    [[nodiscard]] bool playing() const {
        return !paused_ && !scrubbing_ && !view_.session().at_end() && !view_.held_by_debugger();
    }

    // Only the first has to be dismissed, since a corrected rule may show in every turn.
    void report_divergence() {
        const std::optional<Divergence>& divergence = view_.session().divergence();
        if (!divergence || divergence->tick == reported_) {
            return;
        }
        if (std::exchange(reported_, divergence->tick)) {
            shell_->notices.tell(
                fmt::format("Turn {} does not go as it was recorded.", turn_of(divergence->tick)));
        } else {
            shell_->notices.warn(fmt::format("Turn {} does not go as it was recorded: the replay {}.\n"
                                             "It plays on, and is put right at its next snapshot.",
                                             turn_of(divergence->tick), divergence->text()));
        }
    }

    void seek(Tick tick) { view_.seek({std::clamp(tick, first(), last())}); }

    void give(UiCommand command) {
        if (command == UiCommand::pause || command == UiCommand::wait) {
            paused_ = !paused_ && !view_.session().at_end();
            if (view_.session().at_end()) {
                seek(first());
            }
        } else if (command == UiCommand::west || command == UiCommand::east) {
            seek(now() + (one_turn * (command == UiCommand::east ? 1 : -1)));
        } else if (command == UiCommand::previous_slot || command == UiCommand::next_slot) {
            seek(now() + (one_turn * (command == UiCommand::next_slot ? long_seek_turns : -long_seek_turns)));
        } else if (command == UiCommand::north) {
            speed_ = std::min(speed_ + 1, speeds.size() - 1);
        } else if (command == UiCommand::south) {
            speed_ -= speed_ > 0 ? 1 : 0;
        } else if (command == UiCommand::log) {
            shell_->open(log_screen(*shell_, view_.log()));
        } else if (command == UiCommand::back || command == UiCommand::menu) {
            shell_->go_to(title_screen(*shell_));
        }
    }

    void draw_bar(Ui& ui, const Rect& area) {
        ui.fill(area, stone::panel);
        ui.fill({area.x, area.y, area.width, 1}, stone::edge);
        Rect room = padded(area.inset(6), 6);
        const auto hint = [this](UiCommand command, std::string does) {
            return KeyHint{shell_->key(command), std::move(does), [this, command] { give(command); }};
        };
        const std::array hints{hint(UiCommand::wait, playing() ? "Pause" : "Play"),
                               hint(UiCommand::back, "Leave"),
                               hint(UiCommand::north, "Faster"),
                               hint(UiCommand::south, "Slower"),
                               hint(UiCommand::west, "Turn back"),
                               hint(UiCommand::east, "Turn on"),
                               hint(UiCommand::previous_slot, "Far back"),
                               hint(UiCommand::next_slot, "Far on")};
        if (ui.phone() || shell_->touch) {
            std::vector<Button> buttons;
            for (const KeyHint& each : std::span(hints).first(4)) {
                buttons.push_back({.label = each.does, .action = each.action, .focusable = false});
            }
            button_row(ui, ui.upright() ? cut_bottom(room, finger_size) : cut_left(room, 300, gutter),
                       std::move(buttons));
        } else {
            key_hints(ui, cut_bottom(room, 24), hints);
        }
        ui.text(cut_left(room, ui.phone() ? 92 : 120),
                fmt::format("{} \u00d7{}", paused_ ? "Paused" : "Replay", speeds.at(speed_)),
                {.tone = Tone::ours, .bold = true});
        const int last_turn = turn_of(last() + Ticks{-1});
        ui.text(cut_right(room, ui.phone() ? 80 : 110),
                fmt::format("{} of {}", std::min(turn_of(now()), last_turn), last_turn),
                {.size = 15, .align = Align::right});
        track_ = ui.to_pixels(room);
        const auto place = [&](Tick tick) {
            return share_of(Fixed((tick - first()).count), Fixed((last() - first()).count));
        };
        meter(ui, centred(room, room.width, 12), place(now()), 0, ui.colour(Tone::ours));
        for (const Chapter& chapter : view_.session().recording().chapters()) {
            ui.fill(Rect::around({room.x + (room.width * place(chapter.begins)), room.centre().y}, {2, 20}),
                    ui.colour(Tone::dim));
        }
        ui.diamond({room.x + (room.width * place(now())), room.centre().y}, 10, ui.colour(Tone::gold));
    }

    Shell* shell_;
    SessionView view_;
    RealTime clock_;
    std::size_t speed_ = 2;
    bool paused_ = false;
    bool scrubbing_ = false;
    Rect track_; // in pixels
    std::optional<Tile> cursor_;
    std::optional<Tick> reported_;
};

} // namespace

ScreenPointer replay_screen(Shell& shell, Recording recording) {
    if (const Sources sources = recording.sources(recording.end().chapter); !mod_names(sources).empty()) {
        shell.borrow_media(sources);
    }
    return std::make_shared<ReplayViewer>(shell, std::move(recording));
}

} // namespace carom::view
