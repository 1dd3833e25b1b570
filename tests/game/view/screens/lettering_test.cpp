#include "game/model/run_content.hpp"
#include "game/view/narration/cards.hpp"
#include "game/view/screens/lessons.hpp"
#include "tests/game/view/proofread.hpp"
#include "tests/game/view/situations.hpp"

#include <doctest/doctest.h>

namespace carom::test {
namespace {

using view::Device;

void visit(Player& player, const std::string& button, const std::string& name) {
    player.choose(button);
    proofread(player, name);
    player.key(SDL_SCANCODE_ESCAPE);
}

void tour_the_menus(Player& player) {
    proofread(player, "title");
    visit(player, "New run", "new-run");
    visit(player, "Puzzles", "puzzles");
    visit(player, "Codex", "codex");
    visit(player, "Feats", "feats");
    visit(player, "Mods", "mods");
    player.choose("New run");
    open_the_seed_dialog(player);
    proofread(player, "seed");
    player.key(SDL_SCANCODE_ESCAPE);
    player.key(SDL_SCANCODE_ESCAPE);
    player.choose("Settings");
    proofread(player, "settings");
    visit(player, "Controls", "controls");
    visit(player, "Site for links", "site");
    player.key(SDL_SCANCODE_ESCAPE);
    view::begin_lesson(player.shell(), view::lesson_files(view::Course::tutorial).at(1));
    player.choose("Pane");
    proofread(player, "lesson");
    view::begin_lesson(player.shell(), view::lesson_files(view::Course::puzzles).at(11));
    player.choose("Hint");
    proofread(player, "puzzle");
}

void tour_a_run(Player& player) {
    view::open_first_screen(player.shell(), {.seed = 1});
    view::play_for_screenshot(player.app(), 9);
    proofread(player, "fight");
    player.fight().aim().drop();
    player.key(SDL_SCANCODE_TAB);
    proofread(player, "look");
    player.key(SDL_SCANCODE_RETURN);
    proofread(player, "examine");
    player.key(SDL_SCANCODE_ESCAPE);
    player.key(SDL_SCANCODE_F10);
    proofread(player, "menu");
    visit(player, "Log", "log");
    player.key(SDL_SCANCODE_ESCAPE);
    lose(player);
    player.idle(5);
    proofread(player, "defeat");
    player.choose("Title");
    visit(player, "History", "history");
    view::open_first_screen(player.shell(),
                            {.replay = player.shell().files.path(player.shell().profile.runs.at(0).replay)});
    player.idle(3);
    proofread(player, "replay");
}

void tour_the_choices(Player& player, bool siege) {
    view::open_first_screen(player.shell(), {.seed = 1, .siege = siege});
    cheat(player, "set world Levels.crates 1");
    player.key(SDL_SCANCODE_O);
    proofread(player, siege ? "siege-crate" : "crate");
    player.key(SDL_SCANCODE_RETURN);
    proofread(player, siege ? "siege-socket" : "socket");
    player.key(SDL_SCANCODE_RETURN);
    if (siege) {
        return;
    }
    cheat(player, "set world Run.route.perk elite");
    win_the_arena(player);
    for (const std::string name : {"cleared", "spoils"}) {
        proofread(player, name);
        player.key(SDL_SCANCODE_RETURN);
    }
    REQUIRE(run_of(player).phase == Phase::fork);
    cheat(player, "set world Run.fork[0].perk shop");
    proofread(player, "fork");
    player.key(SDL_SCANCODE_RETURN);
    REQUIRE(run_of(player).phase == Phase::shop);
    proofread(player, "shop");
}

// An act opens on a fork with one route or several, and says what it gives.
void tour_the_acts(Player& player) {
    view::open_first_screen(player.shell(), {.seed = 1});
    win_the_arena(player);
    player.key(SDL_SCANCODE_RETURN);
    cheat(player, "set world Run.fork[0].opens_act true");
    for (const std::string routes : {"2", "1"}) {
        cheat(player, "set world Run.fork.size " + routes);
        for (const ActDef& act : player.session().content().run->acts) {
            cheat(player, "set world Run.fork[0].act " + act.id);
            proofread(player, "act-" + act.id + "-" + routes);
        }
    }
}

TEST_CASE("no text on any screen is cut short or overlaps, at any size or text scale") {
    struct Case {
        int width;
        int height;
        int text_scale;
    };
    for (const Case& each : {Case{1280, 720, 100}, Case{1280, 720, view::Settings::largest_text},
                             Case{3840, 2160, 120}, Case{390, 844, 100}, Case{844, 390, 100}}) {
        CAPTURE(each.height);
        CAPTURE(each.text_scale);
        const ScratchFolder data;
        data.write("mods-off/a_den/den.toml", "");
        Player player({.data_directory = data.path(), .width = each.width, .height = each.height});
        CAPTURE(each.width);
        player.shell().settings.text_scale = each.text_scale;
        player.use(Device::mouse);
        if (each.height < 2160) {
            tour_the_menus(player);
            tour_a_run(player);
            tour_the_acts(player);
            tour_the_choices(player, true);
        }
        tour_the_choices(player, false);
    }
}

TEST_CASE("every entry of the codex fits a phone") {
    for (const auto& [width, height] : {std::pair(390, 844), std::pair(844, 390)}) {
        Player player({.width = width, .height = height});
        player.choose("Codex");
        const view::Ui& ui = player.app().ui();
        for (int chapter = 0; chapter < 12; ++chapter) {
            player.app().draw();
            for (const view::Hotspot& entry : std::vector(ui.hotspots())) {
                if (!entry.activate) {
                    player.tap(ui.to_pixels(entry.area).centre());
                    player.app().draw();
                    CHECK_MESSAGE(std::ranges::none_of(ui.lettering(), &view::Lettering::cut_short),
                                  entry.name);
                }
            }
            player.give(view::UiCommand::next_slot);
        }
    }
}

TEST_CASE("every entry of the codex fits its page") {
    Player player({});
    player.shell().settings.text_scale = view::Settings::largest_text;
    player.choose("Codex");
    for (const std::string chapter :
         {"Basics", "Your side", "Foes", "Runes", "Items", "Relics", "Fusions", "Bosses", "Goals", "Laws"}) {
        player.choose(chapter);
        player.app().draw();
        for (const view::Hotspot& entry : std::vector(player.app().ui().hotspots())) {
            if (!entry.activate) {
                player.point(player.app().ui().to_pixels(entry.area).centre());
                proofread(player, "codex-" + entry.name);
            }
        }
    }
}

} // namespace
} // namespace carom::test
