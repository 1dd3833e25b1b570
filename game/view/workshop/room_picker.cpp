#include "game/view/workshop/room_picker.hpp"

#include "engine/data/files.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/workshop/room_copy.hpp"

namespace carom::view {
namespace {

// One that has a file to itself in a mod is saved there again. Any other is a copy, and needs an id of its
// own.
OpenedRoom opened_arena(const Library& library, const ArenaDef& arena) {
    OpenedRoom room{draft_of(*library.content, arena), {"my_" + arena.id, "", arena.flavour}};
    for (const SourceLayer& mod : std::span(library.sources.layers).subspan(1)) {
        if (std::ranges::count(mod.files, "arenas/" + arena.id + ".toml", &SourceFile::path) > 0) {
            room.caption = {arena.id, arena.name, arena.flavour};
            room.mod = mod.name;
        }
    }
    return room;
}

OpenedRoom opened_puzzle(Shell& shell, const std::string& file, const std::string& mod) {
    const std::string text = data::read_file(file);
    const Scenario puzzle = parse_scenario(file, text, shell.library.sources, shell.library.content);
    OpenedRoom room{
        draft_of(puzzle), {std::filesystem::path(file).stem().string(), puzzle.title, puzzle.hint}, mod};
    std::ranges::transform(puzzle.solution, std::back_inserter(room.solution), &ScriptLine::words);
    const std::optional<ParSolution> solution =
        room.solution.empty() ? std::nullopt : std::optional(ParSolution{room.solution, puzzle.par});
    if (puzzle_text(shell.content(), as_saved(room.draft, shell.content()), room.caption, solution) != text) {
        shell.notices.tell(
            "This file was not written by the workshop, which has kept only what it can paint.");
    }
    return room;
}

} // namespace

ScreenPointer room_picker(Shell& shell, const std::function<void(OpenedRoom)>& open) {
    const Library& library = shell.library;
    const auto opens = [open](OpenedRoom room) { return [open, room = std::move(room)] { open(room); }; };
    const auto puzzle_button = [&](const std::string& file, const std::string& mod) {
        const auto read = [&shell, open, file, mod] {
            try {
                open(opened_puzzle(shell, file, mod));
            } catch (const data::BadInput& error) {
                shell.notices.warn(error.what());
            }
        };
        const std::string name = std::filesystem::path(file).stem().string();
        return Button{.label = mod.empty() ? name : mod + ": " + name, .action = read, .sprite = "icon_orb"};
    };

    std::vector<Button> choices{{"A blank room", opens({blank_room(*library.content)})}};
    for (const SourceLayer& mod : std::span(library.sources.layers).subspan(1)) {
        for (const std::string& file : mod_scenarios(mod.folder)) {
            choices.push_back(puzzle_button(file, mod.name));
        }
    }
    for (const ArenaDef& arena : library.content->run->arenas) {
        OpenedRoom room = opened_arena(library, arena);
        // A mod's own arenas come before the game's.
        const auto place = room.mod.empty() ? choices.end() : choices.begin() + 1;
        const std::string label = room.mod.empty() ? titled(arena.name) : room.mod + ": " + arena.id;
        choices.insert(place, {.label = label, .action = opens(std::move(room)), .sprite = "icon_battle"});
    }
    for (const std::string& file : lesson_files(Course::puzzles)) {
        choices.push_back(puzzle_button(file, ""));
    }
    return picker_screen(shell, "Open a room", std::move(choices));
}

} // namespace carom::view
