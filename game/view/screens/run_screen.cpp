#include "game/history/save.hpp"
#include "game/levels/choices.hpp"
#include "game/levels/goals.hpp"
#include "game/levels/sockets.hpp"
#include "game/model/run.hpp"
#include "game/view/hud/goal_panel.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/records/feat_tracker.hpp"
#include "game/view/records/unlocks.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/screens/between_arenas.hpp"
#include "game/view/screens/run_record.hpp"
#include "game/view/share.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/autosaver.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr float seconds_to_see_the_end = 1.2F;

FightOptions options_for(const Session& session) {
    if (session.world().resource<Run>().mode == Mode::siege) {
        return {.ticks_a_second = RealTime::siege_ticks_a_second};
    }
    return {};
}

class RunScreen final : public ArenaScreen {
public:
    RunScreen(Shell& shell, Session session, const FightOptions& options, Claim save)
        : ArenaScreen(shell, std::move(session), options),
          saver_(shell.files, shell.notices, std::move(save)), feats_(shell.library.feats) {
        follow_feats();
        if (fight().clock().real_time() && fight().simulation().now() > Tick()) {
            fight().clock().toggle_pause();
        }
    }

    void advance(float seconds) override {
        ArenaScreen::advance(seconds);
        record_if_over();
        const bool won = (run().phase == Phase::cleared || run().phase == Phase::won) && !fight().busy();
        if (won && std::exchange(celebrated_, run().arena) != run().arena) {
            shell().stage.show_best_shot();
        }
        if (record_ && fight().quiet_seconds() >= seconds_to_see_the_end &&
            !shell().stage.showing_best_shot() && !fight().session_view().debug_area()) {
            shell().go_to(ending_screen(shell(), *session(), fight().session_view().history(), *record_));
        }
    }

    void persist(float seconds) override {
        record_if_over();
        if (!record_) {
            const bool covered = shell().screens.back().get() != this;
            saver_.advance(seconds, *session(), fight().session_view().revision(), covered);
        }
    }

    void suspend() override {
        if (fight().clock().real_time() && !fight().clock().paused()) {
            fight().clock().toggle_pause();
        }
        save_now();
    }

private:
    [[nodiscard]] const Run& run() const { return fight().world().resource<Run>(); }

    // Feats are earned only where they can be kept, which also keeps them out of screenshots.
    void follow_feats() {
        const auto eligible = [this] {
            return run().mode == Mode::run && !session()->marked() && shell().files.writable();
        };
        if (eligible()) {
            feats_.catch_up(session()->recording());
        }
        fight().session_view().listen([this, eligible](std::span<const Event> events) {
            if (eligible()) {
                feats_.observe(fight().world(), events);
                // The notice waits until a boss has finished dying.
                const bool fallen =
                    run().route.boss && (run().phase != Phase::fight || goal_wins_room(fight().world()));
                earn_feats(shell(), feats_.achieved(), fallen ? 3.0F : 0.0F);
            }
        });
    }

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

    // They are in the menu too, where keys and a pad reach them.
    [[nodiscard]] std::vector<Button> fusion_buttons() {
        constexpr std::size_t most_shown = 4;
        const std::vector<Pairing> all = pairings(fight().world());
        const Content& content = session()->content();
        std::vector<Button> buttons;
        for (std::size_t index = 0; index < std::min(all.size(), most_shown); ++index) {
            const RuneId made = content.run->fusions[all[index].fusion].makes;
            buttons.push_back(
                {.label = fmt::format("Fuse {} in the {}", content[made].name,
                                      holder_name(content, all[index].keeper)),
                 .action = [this, index] { choose({ChoiceKind::fuse, static_cast<int>(index)}); },
                 .sprite = content[made].sprite,
                 .focusable = false});
        }
        return buttons;
    }

    std::vector<Button> menu_entries() override {
        std::vector<Button> entries = run().phase == Phase::cleared || run().mode == Mode::siege
                                          ? fusion_buttons()
                                          : std::vector<Button>{};
        for (Button& entry : entries) {
            entry.focusable = true;
        }
        if (run().phase == Phase::fight && run().mode == Mode::run) {
            entries.push_back({"Hint", [this] { fight().hint(); }});
        }
        entries.push_back({"Share", [this] { share(shell(), link_to(*session())); }});
        return entries;
    }

    void draw_dialog(Ui& ui, const Rect& arena) override {
        way_on_shown_ = run().phase == Phase::cleared && !fight().busy();
        if (has_dialog()) {
            draw_between_arenas(ui, *session(), [this](const Choice& choice) { choose(choice); });
            Rect corner = ui.screen().inset(ui.phone() ? 10 : 26);
            corner = cut_right(corner, ui.phone() ? 64 : 96);
            button(ui, cut_top(corner, ui.pressable(30)),
                   {.label = "Menu", .action = [this] { give(UiCommand::menu); }, .focusable = false});
        } else if (way_on_shown_) {
            Rect room = centred(arena.inset(12), 380, arena.height);
            const std::vector<Line> paid = goal_payments(fight().world());
            const float paid_height = paid.empty() ? 0 : ui.height(paid, room.width - 40, 16) + gutter;
            std::vector<Button> fusions = fusion_buttons();
            const float fusions_height = static_cast<float>(fusions.size()) * (ui.button_height() + gutter);
            Rect inside =
                frame(ui, cut_top(room, 122 + paid_height + fusions_height), {.title = "Arena cleared"});
            ui.paragraphs(cut_top(inside, paid_height), paid, 16, Align::centre);
            button_column(ui, inside, std::move(fusions));
            button(ui, inside,
                   {.label = "Go on",
                    .action = [this] { choose({ChoiceKind::proceed}); },
                    .key = shell().key(UiCommand::confirm),
                    .chosen = true,
                    .focusable = false});
        }
    }

    bool handle(const Press& press) override {
        const bool going_on = way_on_shown_ && run().phase == Phase::cleared &&
                              press.is(UiCommand::confirm) && !press.repeated &&
                              !fight().aim().holds(SlotKind::tool) &&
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

    void leave() override {
        const auto go = [this] { shell().go_to(title_screen(shell())); };
        if (save_now()) {
            go();
            return;
        }
        shell().open(question_screen(
            shell(), {.title = "The game could not be saved",
                      .text = "If you leave now, you lose what you have played since the last save.",
                      .answers = {{"Stay"}, {"Try again", [this] { leave(); }}, {"Leave anyway", go}},
                      .tone = Tone::threat}));
    }

    // Returns whether nothing would be lost by leaving.
    bool save_now() {
        fight().clock().hurry();
        record_if_over();
        if (record_) {
            return true;
        }
        if (!saver_.save_now(*session(), fight().session_view().revision())) {
            return false;
        }
        shell().files.write("last.replay",
                            [this](const std::string& path) { write_replay(path, *session()); });
        return true;
    }

    // The end is on disk before it is on the screen, so that no kill can undo it. The debugger can, and
    // then the run goes on unranked.
    void record_if_over() {
        if (!run().over()) {
            record_.reset();
        } else if (!record_) {
            record_ = record_run(shell(), saver_, *session(), fight().session_view().history());
        }
    }

    Autosaver saver_;
    FeatTracker feats_;
    std::optional<RunRecord> record_;
    bool way_on_shown_ = false;
    int celebrated_ = 0; // the last arena whose best shot has been shown again
};

} // namespace

ScreenPointer run_screen(Shell& shell, Session session, Claim save) {
    const FightOptions options = options_for(session);
    return std::make_shared<RunScreen>(shell, std::move(session), options, std::move(save));
}

} // namespace carom::view
