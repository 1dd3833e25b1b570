#include "game/history/save.hpp"
#include "game/levels/choices.hpp"
#include "game/model/run.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/screens/between_arenas.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

// Saving waits for the disk, so it happens while the player thinks, and seldom in real time.
constexpr float seconds_between_saves = 4;
constexpr float seconds_between_siege_saves = 30;
constexpr float seconds_to_see_the_end = 1.2F;

FightOptions options_for(const Session& session) {
    if (session.world().resource<Run>().mode == Mode::siege) {
        return {.ticks_a_second = RealTime::siege_ticks_a_second};
    }
    return {};
}

class RunScreen final : public ArenaScreen {
public:
    RunScreen(Shell& shell, Session session, const FightOptions& options)
        : ArenaScreen(shell, std::move(session), options), slot_(shell.files.path(save_name(run().mode))) {
        if (fight().clock().real_time() && fight().simulation().now() > Tick()) {
            fight().clock().toggle_pause();
        }
    }

    void advance(float seconds) override {
        ArenaScreen::advance(seconds);
        const bool real_time = fight().clock().real_time();
        unsaved_seconds_ += seconds;
        if (run().over()) {
            if (fight().quiet_seconds() >= seconds_to_see_the_end && !fight().session_view().debug_area()) {
                shell().go_to(ending_screen(shell(), *session(), fight().session_view().history()));
            }
        } else if (real_time ? unsaved_seconds_ > seconds_between_siege_saves
                             : unsaved_seconds_ > seconds_between_saves && !moving()) {
            save();
        }
    }

    void suspend() override {
        fight().clock().hurry();
        save();
        if (fight().clock().real_time() && !fight().clock().paused()) {
            fight().clock().toggle_pause();
        }
        shell().files.write("last.replay",
                            [this](const std::string& path) { write_replay(path, *session()); });
    }

private:
    [[nodiscard]] const Run& run() const { return fight().world().resource<Run>(); }

    [[nodiscard]] PanelFacts heading() const override {
        PanelFacts facts = run_heading(fight().world());
        if (session()->marked()) {
            facts.title += " (unranked)";
        } else if (run().mode == Mode::siege && shell().profile.best_siege > 0) {
            facts.subtitle += " \u00b7 best " + std::to_string(shell().profile.best_siege);
        }
        return facts;
    }

    [[nodiscard]] bool has_dialog() const override {
        return run().phase == Phase::spoils || run().phase == Phase::fork || run().phase == Phase::shop;
    }

    void draw_dialog(Ui& ui, const Rect& arena) override {
        if (has_dialog()) {
            draw_between_arenas(ui, fight().world(), [this](const Choice& choice) { choose(choice); });
        } else if (run().phase == Phase::cleared && !fight().busy()) {
            Rect room = centred(arena.inset(12), 380, arena.height);
            const Rect inside = frame(ui, cut_top(room, 114), {.title = "Arena cleared"});
            button(ui, inside,
                   {.label = "Go on",
                    .action = [this] { choose({ChoiceKind::proceed}); },
                    .key = shell().key(UiCommand::confirm),
                    .chosen = true,
                    .focusable = false});
        }
    }

    bool handle(const Press& press) override {
        const bool going_on = run().phase == Phase::cleared && press.is(UiCommand::confirm) &&
                              !press.repeated && !fight().aim().holds(SlotKind::tool) &&
                              fight().world().resource<Levels>().offer.empty();
        if (going_on) {
            choose({ChoiceKind::proceed});
            return true;
        }
        return ArenaScreen::handle(press);
    }

    void choose(const Choice& choice) {
        fight().give(UiCommand::none);
        fight().aim().drop();
        const Phase before = run().phase;
        const Choice next = with_crates_first(fight().world(), choice);
        if (!fight().submit(next)) {
            shell().notices.tell(fight().refusal());
        } else if (run().phase != before || next.kind == ChoiceKind::open_crate) {
            focus = 0;
        } else {
            shell().audio.play("coin");
        }
    }

    void save() {
        unsaved_seconds_ = 0;
        // Within a tick, as the debugger may leave it, there is no state to save.
        const bool between_ticks = fight().simulation().next_step() == 0;
        if (!between_ticks || saved_revision_ == fight().session_view().revision()) {
            return;
        }
        saved_revision_ = fight().session_view().revision();
        shell().files.write(save_name(run().mode), [this](const std::string&) {
            if (const std::optional<std::string> notice = slot_.write(*session())) {
                shell().notices.warn(*notice);
            }
        });
    }

    SaveSlot slot_;
    std::optional<std::uint64_t> saved_revision_;
    float unsaved_seconds_ = 0;
};

} // namespace

ScreenPointer run_screen(Shell& shell, Session session) {
    const FightOptions options = options_for(session);
    return std::make_shared<RunScreen>(shell, std::move(session), options);
}

} // namespace carom::view
