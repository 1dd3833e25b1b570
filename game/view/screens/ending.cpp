#include "game/model/run_content.hpp"
#include "game/view/controller/real_time.hpp"
#include "game/view/drops.hpp"
#include "game/view/narration/post_mortem.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/run_record.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/screens/shot_picture.hpp"
#include "game/view/session_view.hpp"
#include "game/view/share.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

constexpr Ticks recap_length = one_turn * 5;
constexpr float recap_ticks_a_second = 16;

// As many of its last lines as fit.
void draw_account(Ui& ui, Rect& room, std::string_view title, const std::vector<std::string>& account,
                  Tone tone) {
    constexpr float heading = 24;
    std::vector<Line> lines;
    std::ranges::transform(account, std::back_inserter(lines),
                           [tone](const std::string& text) { return Line{text, tone}; });
    while (!lines.empty() && heading + ui.height(lines, room.width, 14) > room.height) {
        lines.erase(lines.begin());
    }
    if (!lines.empty()) {
        section(ui, cut_top(room, heading - 4, 4), title);
        cut_top(room, ui.paragraphs(room, lines, 14), 10);
    }
}

class EndingScreen final : public Screen {
public:
    EndingScreen(Shell& shell, const Session& session, std::span<const Event> history,
                 const RunRecord& record)
        : shell_(&shell), record_(record.run), chain_(chain_of_causes(session.content(), history)),
          hits_(hits_of_the_fatal_turn(session.content(), history)),
          damage_(damage_by_source(session.world(), true)), standing_(record.standing),
          farewell_(record.farewell), link_(link_to(session)),
          recap_(shell, Session::watching(session.recording(), {.rewind_bytes = 0})) {
        const Chapter& last = session.recording().chapters().back();
        recap_from_ = std::max(last.begins, session.simulation().now() + (recap_length * -1));
        replay();
        finest_ = record_.won ? find_finest_shot(session.recording()) : std::nullopt;
        showing_finest_ = finest_.has_value();
    }

    void draw(Ui& ui) override {
        Rect arena = ui.screen();
        const float buttons_height = ui.upright() ? (2 * finger_size) + gutter : ui.button_height();
        const float bar_height = ui.phone() ? buttons_height + 46 : 96 / ui.text_scale();
        Rect bar = ui.upright() ? cut_bottom(arena, bar_height) : Rect();
        const Rect panel =
            ui.upright() ? cut_bottom(arena, arena.height / 2) : cut_right(arena, ui.phone() ? 280 : 320);
        bar = ui.upright() ? bar : cut_bottom(arena, bar_height);
        if (showing_finest_) {
            draw_finest_shot(ui, arena, *finest_);
        } else {
            Scene scene = shell_->scene(recap_.world(), ui.to_pixels(arena));
            scene.tick_fraction = recap_.session().at_end() ? 1 : clock_.tick_fraction();
            recap_.draw(scene);
        }
        ui.fill(bar, stone::panel);
        ui.fill({bar.x, bar.y, bar.width, 1}, stone::edge);
        bar = bar.inset(gutter);
        const Rect buttons = cut_bottom(bar, buttons_height);
        ui.label(bar, !playing() ? farewell_ : fmt::format("The last turns: turn {}", shown_turn()),
                 {.size = 14, .tone = Tone::dim, .align = Align::centre});
        std::vector<Button> ways{{record_.siege ? "New siege" : "New run", [this] { begin(); }},
                                 {"Same seed", [this] { follow(*shell_, link_); }},
                                 {"Share", [this] { share(*shell_, link_); }},
                                 {"Watch again", [this] { replay(); }}};
        if (finest_) {
            ways.push_back({.label = "Best shot",
                            .action = [this] { showing_finest_ = true; },
                            .chosen = showing_finest_});
        }
        ways.push_back({"Title", [this] { shell_->go_to(title_screen(*shell_)); }});
        button_row(ui, buttons, std::move(ways));
        draw_verdict(ui, panel);
    }

    bool handle(const Press& press) override {
        if (press.cancels()) {
            shell_->go_to(title_screen(*shell_));
        }
        // The key that waits may still be being tapped from the fight, and must not begin another run.
        return press.cancels() || press.is(UiCommand::wait);
    }

    void advance(float seconds) override {
        for (int due = clock_.advance(seconds, recap_ticks_a_second); due > 0 && playing(); --due) {
            recap_.tick();
        }
    }

    [[nodiscard]] bool moving() const override { return playing() || shell_->stage.animating(); }
    [[nodiscard]] bool opaque() const override { return true; }

private:
    [[nodiscard]] bool playing() const { return !showing_finest_ && !recap_.session().at_end(); }
    [[nodiscard]] Mode mode() const { return record_.siege ? Mode::siege : Mode::run; }
    [[nodiscard]] int shown_turn() const {
        return std::min(turn_of(recap_.simulation().now()), record_.turns);
    }
    void begin() {
        const KitId kit = recap_.world().resource<Run>().kit;
        shell_->profile.kit = recap_.content().run->kits[kit].id;
        shell_->profile.rung = record_.rung;
        RunSetup setup = usual_setup(*shell_, mode(), fresh_seed());
        // The same kit again, even a locked one that was asked for on the command line.
        setup.kit = shell_->content().run->kits.find(shell_->profile.kit);
        begin_game(*shell_, setup);
    }
    void replay() {
        showing_finest_ = false;
        recap_.seek({recap_from_});
    }

    void draw_verdict(Ui& ui, const Rect& panel) const {
        const Tone tone = record_.won ? Tone::gold : Tone::threat;
        ui.fill(panel, stone::panel);
        ui.fill({panel.x, panel.y, 1, panel.height}, stone::edge);
        Rect room = panel.inset(14);
        ui.glow(Rect::around({panel.centre().x, room.y + 26}, {panel.width, 130}),
                ui.colour(tone).faded(0.3F));
        ui.text(cut_top(room, ui.phone() ? 32 : 50), record_.won ? "Victory" : "Defeat",
                {ui.phone() ? 26.0F : 40.0F, tone, true, Align::centre});
        ui.label(cut_top(room, ui.phone() ? 30 : 22), record_.ending, {.size = 16, .align = Align::centre});
        ui.text(cut_top(room, 20, 4),
                fmt::format("{} {} \u00b7 {} \u00b7 seed {}", record_.siege ? "Wave" : "Arena",
                            record_.reached, counted(record_.turns, "turn"), record_.seed),
                {.size = 14, .tone = Tone::dim, .align = Align::centre});
        ui.text(cut_top(room, 30), fmt::format("Score {}", record_.score),
                {24, Tone::gold, true, Align::centre});
        ui.text(cut_top(room, 20, 10), standing_, {.size = 14, .tone = Tone::ours, .align = Align::centre});
        if (!record_.won) {
            draw_account(ui, room, "THE LAST TURN'S HITS", hits_, Tone::threat);
            draw_account(ui, room, "HOW IT ENDED", chain_, Tone::plain);
        }
        if (!damage_.empty() && room.height >= 52) {
            section(ui, cut_top(room, 20, 4), "YOUR DAMAGE");
        }
        for (const auto& [source, damage] : damage_) {
            if (room.height < 28) {
                break;
            }
            Rect row = cut_top(room, 28, 3);
            meter(ui, cut_bottom(row, 8), share_of(damage, damage_.front().damage), 0, ui.colour(Tone::ours));
            ui.text(cut_right(row, 70), std::to_string(damage.whole()), {14, Tone::gold, true, Align::right});
            ui.text(row, titled(source), {.size = 14});
        }
    }

    Shell* shell_;
    PastRun record_;
    std::vector<std::string> chain_;
    std::vector<std::string> hits_;
    std::vector<DamageTotal> damage_;
    std::string standing_;
    std::string farewell_;
    Link link_;
    SessionView recap_;
    Tick recap_from_;
    RealTime clock_;
    std::optional<FinestShot> finest_; // of a run that was won
    bool showing_finest_ = false;
};

} // namespace

ScreenPointer ending_screen(Shell& shell, const Session& session, std::span<const Event> history,
                            const RunRecord& record) {
    return std::make_shared<EndingScreen>(shell, session, history, record);
}

} // namespace carom::view
