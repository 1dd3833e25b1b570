#include "game/view/workshop/room_picker.hpp"

#include "engine/data/files.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/screens/lessons.hpp"
#include "game/view/shell.hpp"
#include "game/view/workshop/editing.hpp"
#include "game/workshop/room_copy.hpp"

namespace carom::view {
namespace {

// A mod's own arena is saved there again. Any other is a copy, and needs an id of its own.
RoomWork opened_arena(const Library& library, const ArenaDef& arena, const data::Value& entry) {
    RoomWork room{draft_of(*library.content, arena, entry), {"my_" + arena.id, "", arena.flavour}};
    if (const int layer = std::max(entry.layer(), entry["map"].layer()); layer > 0) {
        const SourceLayer& mod = library.sources.layers[static_cast<std::size_t>(layer)];
        room.caption = {arena.id, arena.name, arena.flavour};
        room.mod = mod.name;
        room.writer.last = {.mod = mod.folder,
                            .entry = "arena." + arena.id,
                            .work = arena_text(*library.content, room.draft, room.caption)};
    }
    return room;
}

// `mod` has no name for a puzzle of the game's own.
RoomWork opened_puzzle(const Library& library, const std::filesystem::path& file, const SourceLayer& mod) {
    const std::string text = data::read_file(file);
    const Scenario puzzle = parse_scenario(file.string(), text, library.sources, library.content);
    RoomWork room{draft_of(puzzle, text), {file.stem().string(), puzzle.title, puzzle.hint}, mod.name};
    std::ranges::transform(puzzle.solution, std::back_inserter(room.solution), &ScriptLine::words);
    room.writer.last = {.mod = mod.folder,
                        .path = file.lexically_relative(mod.folder).generic_string(),
                        .entry = "puzzle." + room.caption.id,
                        .work = text};
    return room;
}

} // namespace

ScreenPointer room_picker(Shell& shell, std::vector<Button> drafts,
                          const std::function<void(RoomWork)>& open) {
    const Library& library = shell.library;
    const auto opens = [open](RoomWork room) { return [open, room = std::move(room)] { open(room); }; };
    const auto puzzle_button = [&](const std::string& file, const SourceLayer& mod) {
        const auto read = [&shell, open, file, mod] {
            try {
                open(opened_puzzle(shell.library, file, mod));
            } catch (const data::BadInput& error) {
                shell.notices.warn(error.what());
            }
        };
        const std::string name = std::filesystem::path(file).stem().string();
        return Button{
            .label = mod.name.empty() ? name : mod.name + ": " + name, .action = read, .sprite = "icon_orb"};
    };

    std::vector<Button> choices{{"A blank room", opens({blank_room(*library.content)})}};
    for (const SourceLayer& mod : std::span(library.sources.layers).subspan(1)) {
        for (const std::string& file : mod_scenarios(mod.folder)) {
            choices.push_back(puzzle_button(file, {mod.name, mod.folder}));
        }
    }
    const data::Document files = parse_sources(library.sources);
    for (const ArenaDef& arena : library.content->run->arenas) {
        RoomWork room = opened_arena(library, arena, files.root()["arena"][arena.id]);
        // A mod's own arenas come before the game's.
        const auto place = room.mod.empty() ? choices.end() : choices.begin() + 1;
        const std::string label = room.mod.empty() ? titled(arena.name) : room.mod + ": " + arena.id;
        choices.insert(place, {.label = label, .action = opens(std::move(room)), .sprite = "icon_battle"});
    }
    for (const std::string& file : lesson_files(Course::puzzles)) {
        choices.push_back(puzzle_button(file, {}));
    }
    choices.insert(choices.begin() + 1, drafts.begin(), drafts.end());
    return picker_screen(shell, "Open a room", std::move(choices));
}

} // namespace carom::view
