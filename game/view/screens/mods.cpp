// The mods of the data directory: switching, exporting, importing and deleting them. The game notices each
// change on disk, as it does any other.

#include "engine/data/files.hpp"
#include "engine/platform/page.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/workshop/mod_shelf.hpp"

#include <fmt/format.h>

namespace carom::view {
namespace {

class ModsScreen final : public DialogScreen {
public:
    using DialogScreen::DialogScreen;

    void draw(Ui& ui) override {
        const std::vector<ShelvedMod> mods =
            shell().files.writable() ? shelved_mods(shell().files.path("")) : std::vector<ShelvedMod>{};
        Rect room = dialog(ui, {"Mods", "A saved game keeps the mods that it began with.", {760, 480}});
        Rect foot = cut_bottom(room, ui.button_height(), gutter);
        const Grid grid = Grid::fitting(room, {room.width, ui.button_height()}, 4);
        pages_.show_in(ui, foot, mods.size(), grid.size());
        for (std::size_t index = pages_.first; index < pages_.last; ++index) {
            draw_mod(ui, grid[index - pages_.first], mods[index]);
        }
        if (mods.empty()) {
            ui.paragraph(centred(room, room.width, 60),
                         "There are none. Make one in the workshop, or import one.",
                         {.tone = Tone::dim, .align = Align::centre});
        }
        button_row(ui, foot, {{"Import", [this] { ask_for_a_file(); }}, close_button()});
    }

private:
    void draw_mod(Ui& ui, Rect row, const ShelvedMod& mod) {
        const auto is_it = [&](const LeftOutMod& left) { return mod_name(left.folder) == mod.name(); };
        const bool broken = mod.on && std::ranges::any_of(shell().library.left_out, is_it);
        ui.label(cut_left(row, row.width * 0.38F, gutter), mod.name() + (broken ? " (at fault)" : ""),
                 {.tone = broken ? Tone::threat : (mod.on ? Tone::plain : Tone::dim), .bold = true});
        button_row(ui, row,
                   {{.label = mod.on ? "On" : "Off",
                     .action = [this, mod] { attempt([&] { switch_mod(mod); }); },
                     .chosen = mod.on,
                     .name = "Switch " + mod.name()},
                    {.label = "Export",
                     .action = [this, mod] { attempt([&] { export_mod(mod); }); },
                     .name = "Export " + mod.name()},
                    {.label = "Delete",
                     .action = [this, mod] { ask_to_delete(mod); },
                     .name = "Delete " + mod.name()}});
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const data::BadInput& error) {
            shell().notices.warn(error.what());
        }
    }

    void export_mod(const ShelvedMod& mod) {
        const std::string name = fmt::format("exports/{}{}", mod.name(), packed_mod_extension);
        const std::string bytes = pack_mod(mod);
        if (shell().files.write(name, [&](const std::string& path) { data::write_durably(path, bytes); })) {
            platform::in_a_page ? platform::show_files()
                                : tell("Exported", "It is in " + shell().files.path(name));
        }
    }

    void ask_for_a_file() {
        platform::in_a_page
            ? platform::show_files()
            : tell("Import a mod", fmt::format("Drop its {} file on this window.", packed_mod_extension));
    }

    void tell(const std::string& title, const std::string& text) {
        shell().open(question_screen(shell(), {.title = title, .text = text, .answers = {{"Back"}}}));
    }

    void ask_to_delete(const ShelvedMod& mod) {
        shell().open(question_screen(
            shell(),
            {.title = "Delete this mod?",
             .text =
                 fmt::format("{} will be gone for good, with its puzzles, rooms and pictures.", mod.name()),
             .answers = {{"Keep it"}, {"Delete it", [this, mod] { attempt([&] { delete_mod(mod); }); }}},
             .tone = Tone::threat}));
    }

    Pages pages_;
};

} // namespace

ScreenPointer mods_screen(Shell& shell) {
    return std::make_shared<ModsScreen>(shell);
}

} // namespace carom::view
