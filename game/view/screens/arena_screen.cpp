#include "game/view/screens/arena_screen.hpp"

#include "engine/platform/page.hpp"
#include "engine/platform/window.hpp"
#include "game/content/load_content.hpp"
#include "game/levels/choices.hpp"
#include "game/model/run.hpp"
#include "game/rules/arena.hpp"
#include "game/sim/outdated.hpp"
#include "game/view/debug_layer.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

// Long enough that a dialog does not open under a run of presses and take the next.
constexpr float settling_seconds = 0.6F;

std::string what_is_played(const Session& session) {
    const Run& run = session.world().resource<Run>();
    const std::vector<std::string> mods = mod_names(session.sources());
    std::string words = mods.empty() ? "No mods" : fmt::format("Mods: {}", fmt::join(mods, ", "));
    if (run.mode == Mode::sandbox) {
        return words;
    }
    const RunContent& content = *session.content().run;
    return fmt::format("{} \u00b7 {} \u00b7 seed {}\n{}", titled(content.kits[run.kit].name),
                       titled(content.difficulties[run.difficulty].name), run.seed, words);
}

} // namespace

ArenaScreen::ArenaScreen(Shell& shell, Session session, const FightOptions& options)
    : shell_(&shell), fight_(shell, std::move(session), options), crate_(shell, fight_, focus) {}

Rect ArenaScreen::draw_banner_frame(Ui& ui, Rect& arena, float height) {
    const Rect banner = cut_top(arena, height);
    ui.fill(banner, stone::panel);
    ui.fill({banner.x, banner.bottom() - 1, banner.width, 1}, stone::edge);
    return padded(banner.inset(gutter), gutter);
}

bool ArenaScreen::crate_open() const {
    return !fight_.world().resource<Levels>().offer.empty() && !fight_.world().resource<Run>().over();
}

bool ArenaScreen::settled() const {
    return fight_.quiet_seconds() >= settling_seconds && !shell_->stage.showing_best_shot();
}

void ArenaScreen::draw(Ui& ui) {
    HudLayout layout = HudLayout::of(ui, fight_.session_view(), fight_.slots().size());
    const bool live = !crate_open() && !has_dialog();
    const Suggestion lesson = live ? suggestion() : Suggestion{};
    std::optional<Slot> hovered;
    if (layout.bar.height > 0 && crate_open() && fight_.clock().real_time() && !ui.phone()) {
        // The crate covers the side panel while the fight goes on, and the bar is of no use meanwhile.
        draw_vitals_bar(ui, layout.bar, fight_.world());
    } else if (layout.bar.height > 0) {
        hovered = draw_action_bar(
            ui, layout.bar, *shell_, fight_,
            {[this](UiCommand command) { give(command); }, lesson.slot, live, lesson.slot || lesson.tile});
    }
    draw_banner(ui, ui.phone() && !ui.upright() ? layout.panel : layout.arena);
    Scene scene = fight_.scene(ui.to_pixels(layout.arena), hovered);
    scene.hint = lesson.tile;
    fight_.session_view().draw(scene);
    if ((fight_.aim().slot() || !live) && fight_.session_view().debugging()) {
        shell_->debug->lend_mouse();
    }
    if (live && fight_.simulation().setting_up()) {
        draw_set_up_banner(ui, layout.arena, *shell_, fight_);
    }

    PanelFacts facts = heading();
    facts.forecast = scene.forecast;
    facts.adjusting = !scene.adjustments.empty();
    facts.log_key = shell_->key(UiCommand::log);
    facts.refusal = fight_.refusal();
    facts.foresees = fight_.session_view().narrated();
    facts.flowing = fight_.clock().real_time() && !fight_.clock().paused();
    if (live) {
        facts.cursor = scene.aiming ? std::optional(scene.aiming->at) : scene.cursor;
        facts.open_log = [this] { give(UiCommand::log); };
    }
    draw_side_panel(ui, layout.panel, fight_.session_view(), facts);
    if (layout.buttons.height > 0) {
        ui.fill(layout.buttons, stone::panel);
        draw_turn_buttons(ui, layout.buttons.inset(6), fight_, live);
    }

    if (!live) {
        ui.cover();
    }
    if (crate_open()) {
        crate_.draw(ui, layout.panel);
    } else {
        draw_dialog(ui, layout.arena);
    }
}

bool ArenaScreen::handle(const Press& press) {
    if (crate_open() && crate_.handle(press)) {
        return true;
    }
    if (!crate_open() && !has_dialog()) {
        return fight_.handle(press) || (!press.repeated && give(press.command));
    }
    const bool about_the_game = press.is(UiCommand::back) || press.is(UiCommand::menu) ||
                                press.is(UiCommand::codex) || press.is(UiCommand::log) ||
                                press.is(UiCommand::pause);
    return about_the_game && !press.repeated && give(press.command);
}

bool ArenaScreen::give(UiCommand command) {
    if (command == UiCommand::none) {
        return false;
    }
    if (fight_.give(command)) {
        return true;
    }
    if (command == UiCommand::menu || command == UiCommand::back) {
        open_menu();
    } else if (command == UiCommand::codex) {
        shell_->open(codex_screen(*shell_));
    } else if (command == UiCommand::log) {
        shell_->open(log_screen(*shell_, fight_.session_view().log()));
    } else if (command == UiCommand::debug && shell_->debug != nullptr) {
        shell_->debug->toggle();
    } else {
        return false;
    }
    return true;
}

void ArenaScreen::advance(float seconds) {
    fight_.advance(seconds);
    offer_refresh();
    const Choice open{.kind = ChoiceKind::open_crate};
    // A crate that opened by itself would end a rewind's future, or take a siege by surprise.
    // Once the room is won, going on opens it, or the press that was meant for that would choose a rune.
    const bool may_open = fight_.world().resource<Run>().phase == Phase::fight &&
                          !fight_.clock().real_time() && session()->at_end() &&
                          !fight_.session_view().held_by_debugger();
    if (may_open && opens_crates() && settled() && !fight_.aim().slot() &&
        !check_choice(fight_.world(), open) && fight_.submit(open)) {
        shell_->audio.play("crate");
        focus = 0;
    }
}

bool ArenaScreen::moving() const {
    return fight_.busy() || shell_->stage.animating();
}

void ArenaScreen::lose_control() {
    if (fight_.world().resource<Run>().mode == Mode::siege) {
        fight_.clock().pause();
    }
}

void ArenaScreen::reload(const Library& library) {
    // A scenario's own content stays on top of what has been read again.
    const Sources in_play = session()->sources();
    auto [sources, content] = library.in_place_of(shell_->library, in_play);
    const std::size_t layers = sources.layers.size();
    std::ranges::copy_if(in_play.layers, std::back_inserter(sources.layers),
                         [](const SourceLayer& layer) { return !layer.only_table.empty(); });
    fight_.clock().hurry();
    const Simulation before = fight_.simulation();
    fight_.session_view().reload(sources, sources.layers.size() == layers ? content : load_content(sources));
    std::ranges::copy(outdated_creatures(before.world(), fight_.world()), std::back_inserter(outdated_));
    fight_.aim().drop();
}

void ArenaScreen::offer_refresh() {
    // A refresh is an input, so it must wait for a moment at which one is taken.
    if (outdated_.empty() || !fight_.simulation().hero_ready()) {
        return;
    }
    std::vector<Entity> living;
    std::set<std::string> kinds;
    const Arena arena(fight_.world());
    for (const Entity creature : std::exchange(outdated_, {})) {
        if (arena.living(creature)) {
            living.push_back(creature);
            kinds.insert(arena.kind_of(creature).name);
        }
    }
    if (living.empty()) {
        return;
    }
    const auto refresh = [this, living] {
        for (const Entity creature : living) {
            fight_.submit(RefreshInput{creature});
        }
    };
    shell_->open(question_screen(
        *shell_,
        {.title = "Refresh the living?",
         .text = fmt::format("Creatures that are already here keep their old figures: {}.\nRefreshing gives "
                             "them the new ones, and leaves them as wounded as they are.",
                             fmt::join(kinds, ", ")),
         .answers = {{"Leave them"}, {"Refresh them", refresh}}}));
}

std::string ArenaScreen::way_out() const {
    return fight_.world().resource<Run>().mode == Mode::sandbox ? "Leave" : "Save and leave";
}

void ArenaScreen::leave() {
    suspend();
    shell_->go_to(title_screen(*shell_));
}

void ArenaScreen::open_menu() {
    Question menu{.title = "Paused", .text = what_is_played(*session()), .listed = true};
    // Leaving one of these comes back to the menu, so that the next press does not land in the room.
    const auto over_the_menu = [this](auto open) {
        return [this, open] {
            open_menu();
            open();
        };
    };
    menu.answers = {{"Resume"},
                    {"Settings", over_the_menu([this] { shell_->open(settings_screen(*shell_)); })},
                    {"Controls", over_the_menu([this] { shell_->open(controls_screen(*shell_)); })},
                    {"Codex", over_the_menu([this] { give(UiCommand::codex); })},
                    {"Log", over_the_menu([this] { give(UiCommand::log); })}};
    std::ranges::move(menu_entries(), std::back_inserter(menu.answers));
    if (platform::in_a_page) {
        menu.answers.push_back({"Files", platform::show_files});
    }
    menu.answers.push_back({way_out(), [this] { leave(); }});
    shell_->open(question_screen(*shell_, std::move(menu)));
}

} // namespace carom::view
