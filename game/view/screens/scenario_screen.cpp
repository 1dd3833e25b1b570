#include "game/history/mid_tick.hpp"
#include "game/levels/progress.hpp"
#include "game/scenario/puzzle.hpp"
#include "game/view/controller/targets.hpp"
#include "game/view/hud/slot_faces.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/arena_screen.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/screens/saved_games.hpp"
#include "game/view/share.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/today.hpp"
#include "game/words/input_words.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace carom::view {
namespace {

std::vector<Input> inputs_of(const std::vector<ScriptLine>& script) {
    std::vector<Input> inputs;
    for (const ScriptLine& line : script) {
        inputs.insert(inputs.end(), static_cast<std::size_t>(line.times), line.input);
    }
    return inputs;
}

bool takes_a_turn(const Input& input) {
    return std::holds_alternative<Intent>(input);
}

class LessonScreen final : public ArenaScreen {
public:
    LessonScreen(Shell& shell, Scenario scenario, const Simulation& start)
        : ArenaScreen(shell, Session(scenario.sources, start), {}), scenario_(std::move(scenario)),
          solution_(inputs_of(scenario_.solution)), began_(start.now()),
          set_up_(start.events().begin(), start.events().end()) {
        for (const Course course : {Course::tutorial, Course::puzzles}) {
            const std::vector<Lesson> lessons = lessons_of(course, shell.library.sources);
            if (std::ranges::count(lessons, scenario_.file, &Lesson::file) > 0) {
                siblings_ = lessons;
                tutorial_ = course == Course::tutorial;
            }
        }
        place_ = static_cast<std::size_t>(std::ranges::find(siblings_, scenario_.file, &Lesson::file) -
                                          siblings_.begin());
        turns_allowed_ = static_cast<int>(std::ranges::count_if(solution_, takes_a_turn));
    }

    bool handle(const Press& press) override {
        if (press.gesture != Gesture::point) {
            fight().clock().hurry();
            judge();
        }
        // Between the deciding turn and its dialog, nothing more may be played.
        return (verdict_ != Verdict::open && !has_dialog()) || ArenaScreen::handle(press);
    }

    void advance(float seconds) override {
        ArenaScreen::advance(seconds);
        judge();
        announced_ = announced_ || (verdict_ != Verdict::open && settled());
    }

    // Its solution is in terms of the content that it began with.
    void reload(const Library& /*library*/) override {}

private:
    using Verdict = PuzzleVerdict;

    [[nodiscard]] int turns_taken() const {
        const std::vector<RecordedInput>& inputs = session()->recording().chapters().back().inputs;
        int turns = 0;
        // An input that takes no time shares its tick with the one that follows it.
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const Tick next = index + 1 < inputs.size() ? inputs[index + 1].tick : fight().simulation().now();
            turns += next > inputs[index].tick ? 1 : 0;
        }
        return turns;
    }

    void judge() {
        const Simulation& now = fight().simulation();
        if (verdict_ != Verdict::open || !now.hero_ready() || now.now() == began_ ||
            std::exchange(judged_, now.now()) == now.now()) {
            return;
        }
        std::vector<Event> events = set_up_;
        std::ranges::copy(fight().session_view().history(), std::back_inserter(events));
        verdict_ = judge_puzzle(scenario_, now, events);
        if (verdict_ == Verdict::solved) {
            if (!siblings_.empty() && !session()->marked()) {
                shell().profile.solved.insert(siblings_[place_].id);
                shell().files.save(shell().profile);
            }
        } else if (turns_taken() >= turns_allowed_) {
            verdict_ = Verdict::failed;
        }
        if (verdict_ != Verdict::open) {
            fight().give(UiCommand::back);
            shell().audio.play(verdict_ == Verdict::solved ? "victory" : "defeat");
            focus = 0;
        }
    }

    [[nodiscard]] PanelFacts heading() const override {
        const std::string course =
            siblings_.empty()
                ? "Puzzle"
                : fmt::format("{} {} of {}", tutorial_ ? "Lesson" : "Puzzle", place_ + 1, siblings_.size());
        return {scenario_.title.empty() ? "Puzzle" : scenario_.title,
                fmt::format("{} \u00b7 {} left", course,
                            counted(std::max(0, turns_allowed_ - turns_taken()), "turn"))};
    }

    // The tutorial's next step, for as long as the player has taken only as many as it has. An adjustment
    // that was taken back does not count.
    [[nodiscard]] const Input* next_step() const {
        const std::vector<RecordedInput>& inputs = session()->recording().chapters().back().inputs;
        const Tick now = fight().simulation().now();
        const std::string undo = to_words(Adjustment::undo(), session()->content());
        std::size_t done = fight().world().resource<Adjustments>().planned.size();
        // With one adjustment a turn, each undo cancels the input before it.
        for (const RecordedInput& input : inputs) {
            if (input.tick < now) {
                done = input.input == undo ? done - 1 : done + 1;
            }
        }
        const bool guiding =
            tutorial_ && verdict_ == Verdict::open && done < solution_.size() && !fight().busy();
        return guiding ? &solution_[done] : nullptr;
    }

    [[nodiscard]] bool opens_crates() const override { return false; }

    [[nodiscard]] Suggestion suggestion() const override {
        if (const auto* adjustment = std::get_if<Adjustment>(next_step())) {
            return {pane_slot, adjustment->tile};
        }
        const auto* step = std::get_if<Intent>(next_step());
        const std::optional<Tile> hero = hero_tile(fight().world());
        if (step == nullptr || !hero) {
            return {};
        }
        if (step->action == Action::wait) {
            return {.slot = Slot{.command = UiCommand::wait}};
        }
        if (const auto& planned = fight().world().resource<Adjustments>().planned;
            step->action == Action::spark) {
            return {.tile = planned.empty() ? std::nullopt : std::optional(planned.begin()->tile)};
        }
        return {slot_for(fight().world(), *step),
                step->action == Action::move ? *hero + offset_of(step->direction) : step->tile};
    }

    [[nodiscard]] KeyHint instruction() const {
        const Shell& game = shell();
        const bool mouse = game.device == Device::mouse;
        const std::string confirm = mouse ? (game.touch ? "Tap" : "Click") : game.key(UiCommand::confirm);
        if (std::get_if<Adjustment>(next_step()) != nullptr) {
            if (mouse) {
                return {"Drag", "Press on the marked tile, and drag toward where the shot should go."};
            }
            if (fight().aim().holds(SlotKind::pane)) {
                return {confirm, fmt::format("Aim at the marked tile, turn the pane with {}, and place it.",
                                             game.key(pane_slot.command))};
            }
            return {game.key(pane_slot.command), "Take a pane, or press on the marked tile and drag."};
        }
        const auto* step = std::get_if<Intent>(next_step());
        if (step == nullptr) {
            return {};
        }
        const std::optional<Slot> slot = slot_for(fight().world(), *step);
        if (step->action == Action::wait) {
            return {game.key(UiCommand::wait),
                    "Now act, and watch it happen. Waiting will do, and so will a spark."};
        }
        if (step->action == Action::spark) {
            return {confirm, mouse ? "Press Fire, or the pane that you have placed."
                                   : "Fire the spark at the pane that you have placed."};
        }
        if (!slot) {
            return {game.key(static_cast<UiCommand>(step->direction)),
                    game.touch ? "Tap the marked tile, and tap it again to step."
                               : "Step onto the marked tile, or click it."};
        }
        if (fight().aim().slot() != slot) {
            return {game.key(game.device == Device::gamepad ? UiCommand::next_slot : slot->command),
                    fmt::format("Choose {} on the bar.", face_of(fight().world(), *slot).name)};
        }
        return {confirm, "Aim at the marked tile, read the forecast, and confirm."};
    }

    // The menu has the buttons that this has no room for.
    void draw_phone_banner(Ui& ui, Rect& area) {
        std::vector<Line> lines{{titled(scenario_.name), Tone::gold, true},
                                {tutorial_ || hinted_ ? scenario_.hint : allowance()}};
        const float width = area.width - (4 * gutter);
        const float step_height = tutorial_ ? ui.line_height(13) * (ui.upright() ? 2 : 3) : finger_size;
        Rect room = draw_banner_frame(ui, area, ui.height(lines, width, 13) + step_height + (2 * gutter) + 4);
        const Rect foot = cut_bottom(room, step_height, 4);
        ui.paragraphs(room, lines, 13);
        if (tutorial_) {
            ui.paragraph(foot, instruction().does, {.size = 13, .tone = Tone::ours, .bold = true});
            return;
        }
        button_row(ui, foot,
                   {{.label = "Start again", .action = [this] { retry(); }, .focusable = false},
                    {.label = "Hint",
                     .action = hinted_ ? nullptr : std::function([this] { second_choice(); }),
                     .focusable = false}});
    }

    [[nodiscard]] std::string allowance() const {
        return "You have " + counted(turns_allowed_, "turn") + ". " + score();
    }

    void draw_banner(Ui& ui, Rect& arena) override {
        if (ui.phone()) {
            draw_phone_banner(ui, arena);
            return;
        }
        Rect room = draw_banner_frame(ui, arena, tutorial_ ? 112 : 78);
        Rect side = cut_right(room, 130, 12);
        button(ui, cut_top(side, 28, 4),
               {.label = "Start again", .action = [this] { retry(); }, .focusable = false});
        if (tutorial_ || !hinted_) {
            button(ui, cut_top(side, 28),
                   {.label = tutorial_ ? "Skip tutorial" : "Hint",
                    .action = [this] { second_choice(); },
                    .focusable = false});
        }
        ui.text(cut_top(room, 26), titled(scenario_.name), {.size = 20, .tone = Tone::gold, .bold = true});
        if (const KeyHint step = instruction(); tutorial_) {
            Rect line = cut_bottom(room, 24);
            if (!step.key.empty()) {
                keycap(ui, line, step.key);
            }
            ui.text(padded(line, 3), step.does, {.tone = Tone::ours, .bold = true});
        }

        ui.paragraph(room, tutorial_ || hinted_ ? scenario_.hint : allowance(), {});
    }

    [[nodiscard]] std::string score() const {
        return scenario_.par ? fmt::format("Par is {}, and you have taken {}.", *scenario_.par, turns_taken())
                             : "";
    }

    [[nodiscard]] bool has_dialog() const override { return announced_; }

    void draw_dialog(Ui& ui, const Rect& arena) override {
        if (!announced_) {
            return;
        }
        const bool solved = verdict_ == Verdict::solved;
        const bool last = place_ + 1 >= siblings_.size();
        Rect room = centred(arena.inset(10), 560, arena.height - 20);
        const Dialog spec{solved ? "Well played" : "Not this time",
                          solved && last && tutorial_ ? "Now guard the lantern through twelve arenas."
                                                      : score(),
                          {},
                          solved ? Tone::gold : Tone::threat};
        const Rect inside = frame(ui, cut_bottom(room, spec.subtitle.empty() ? 112 : 134), spec);
        const Button again{"Try again", [this] { retry(); }};
        const Button onward{tutorial_ && last ? "Begin a run" : (last ? "Title" : "Next"),
                            [this] { go_on(); }};
        std::vector<Button> ways =
            solved ? std::vector{onward, again} : std::vector{again, Button{"Skip it", onward.action}};
        if (solved && !tutorial_) {
            ways.push_back(share_button());
        } else if (onward.label != "Title" || !solved) {
            ways.push_back({"Leave", [this] { leave(); }});
        }
        button_row(ui, centred(inside, inside.width, ui.button_height()), std::move(ways));
    }

    std::vector<Button> menu_entries() override {
        return {{"Start again", [this] { retry(); }},
                {tutorial_ ? "Skip tutorial" : "Hint", [this] { second_choice(); }},
                share_button()};
    }

    void retry() {
        // A puzzle from a link keeps to the mods that the link named.
        if (mod_names(scenario_.sources) == mod_names(shell().library.sources)) {
            begin_lesson(shell(), scenario_.file);
        } else {
            shell().go_to(scenario_screen(shell(), scenario_));
        }
    }

    [[nodiscard]] Button share_button() const {
        return {"Share", [this] {
                    if (!tutorial_ && !siblings_.empty() && siblings_[place_].mod.empty()) {
                        share(shell(), {.puzzle = std::filesystem::path(scenario_.file).stem().string()});
                    } else {
                        share_puzzle(shell(), scenario_.sources.layers.back().files.front().bytes,
                                     scenario_.sources);
                    }
                }};
    }

    void second_choice() {
        hinted_ = true;
        if (tutorial_) {
            graduate();
        }
    }

    void go_on() {
        if (place_ + 1 < siblings_.size()) {
            begin_lesson(shell(), siblings_[place_ + 1].file);
        } else if (tutorial_) {
            graduate();
        } else {
            leave();
        }
    }

    void graduate() {
        shell().profile.taught = true;
        shell().files.save(shell().profile);
        offer_new_game(shell(), usual_setup(shell(), Mode::run, fresh_seed()));
    }

    Scenario scenario_;
    std::vector<Input> solution_;
    Tick began_;
    std::vector<Event> set_up_;
    std::vector<Lesson> siblings_; // those of its course, if it is in one
    std::size_t place_ = 0;
    bool tutorial_ = false;
    bool hinted_ = false;
    int turns_allowed_ = 0;
    Verdict verdict_ = Verdict::open;
    bool announced_ = false;
    Tick judged_;
};

} // namespace

ScreenPointer scenario_screen(Shell& shell, const std::string& file) {
    return scenario_screen(shell, load_scenario(file, shell.library.sources, shell.library.content));
}

ScreenPointer scenario_screen(Shell& shell, Scenario scenario) {
    if (scenario.solution.empty()) {
        return sandbox_screen(shell, std::move(scenario));
    }
    const Simulation start = puzzle_start(scenario);
    return std::make_shared<LessonScreen>(shell, std::move(scenario), start);
}

} // namespace carom::view
