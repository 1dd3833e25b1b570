#include "game/view/workshop/save_dialog.hpp"

#include "engine/data/files.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace carom::view {
namespace {

class SaveDialog final : public DialogScreen {
public:
    SaveDialog(Shell& shell, SaveRequest request) : DialogScreen(shell), request_(std::move(request)) {
        request_.fields.push_back({"Mod", request_.mod});
    }

    void draw(Ui& ui) override {
        const auto rows = static_cast<float>(request_.fields.size());
        Rect room = dialog(ui, {request_.title, "Tab goes to the next field", {820, 236 + (rows * 42)}});
        for (std::size_t index = 0; index < request_.fields.size(); ++index) {
            draw_field(ui, cut_top(room, 36, 6), index);
        }
        button_row(ui, cut_bottom(room, ui.button_height(), gutter),
                   {{"Save", [this] { save(); }, shell().key(UiCommand::confirm)}, close_button()});
        const std::vector<std::string> mods = mod_names(shell().library.sources);
        const std::string advice =
            fmt::format("Name a mod that is loaded ({}), or a new one to be made in {}.",
                        mods.empty() ? "there are none" : fmt::to_string(fmt::join(mods, ", ")),
                        shell().files.path("mods"));
        ui.paragraph(room, error_.empty() ? advice : error_,
                     {.size = 15, .tone = error_.empty() ? Tone::dim : Tone::threat});
    }

    bool handle(const Press& press) override {
        if (press.control.device != Device::keyboard || press.is(UiCommand::back)) {
            return DialogScreen::handle(press);
        }
        if (press.gesture == Gesture::text) {
            edited_text() += press.text;
        } else if (press.control == control_named(Device::keyboard, "Backspace")) {
            erase_character(edited_text());
        } else if (press.is(UiCommand::next_target) || press.is(UiCommand::previous_target)) {
            choose_field(cycled(field_, press.is(UiCommand::next_target) ? 1 : -1, request_.fields.size()));
        } else if (press.is(UiCommand::confirm) && !press.repeated) {
            save();
        }
        return true;
    }

    [[nodiscard]] bool takes_text() const override { return true; }

private:
    static void erase_character(std::string& text) {
        while (!text.empty()) {
            const bool more = continues_character(text.back());
            text.pop_back();
            if (!more) {
                return;
            }
        }
    }

    void draw_field(Ui& ui, Rect row, std::size_t index) {
        const SaveRequest::Field& field = request_.fields[index];
        const bool typing = index == field_;
        ui.add({.area = row,
                .name = field.label,
                .activate = [this, index] { choose_field(index); },
                .focusable = false});
        ui.text(cut_left(row, 80), field.label, {});
        ui.slab(row, stone::night, typing ? ui.colour(Tone::ours) : stone::edge);
        const Type type{.tone = typing ? Tone::gold : Tone::plain};
        row = padded(row, gutter);
        if (typing && selected_) {
            ui.fill(Rect{row.x, row.y + 6, std::min(ui.width(*field.text, type), row.width), row.height - 12},
                    ui.colour(Tone::ours).faded(0.25F));
        }
        ui.text(row, *field.text + (typing ? "_" : ""), type);
    }

    void choose_field(std::size_t index) { selected_ = std::exchange(field_, index) != index; }

    std::string& edited_text() {
        std::string& text = *request_.fields[field_].text;
        if (std::exchange(selected_, false)) {
            text.clear();
        }
        return text;
    }

    // Whatever goes wrong is shown, and the dialog stays.
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const data::BadInput& error) {
            error_ = error.what();
        } catch (const data::WriteFailed& error) {
            error_ = error.what();
        }
    }

    void save() {
        if (!shell().files.writable()) {
            error_ = "The game has no folder that it may write in.";
            return;
        }
        attempt([this] {
            const ModFile file = request_.make_file(
                folder_of_mod(shell().library.sources, *request_.mod, shell().files.path("mods")));
            if (!request_.writer->would_replace(file)) {
                write(file);
                return;
            }
            const auto replace = [this, file] { attempt([&] { write(file); }); };
            shell().open(question_screen(
                shell(), {.title = "That file is there already",
                          .text = file.whole_path().string() +
                                  "\nIf you change it, a copy of it as it is now is kept beside it.",
                          .answers = {{"Leave it"}, {"Change it", replace}},
                          .tone = Tone::threat}));
        });
    }

    void write(const ModFile& file) {
        const std::optional<std::filesystem::path> kept = request_.writer->write(file);
        request_.when_saved(fmt::format("Saved as {} in the mod {}.{}", file.path, *request_.mod,
                                        kept ? " The old file is " + kept->filename().string() + "." : ""));
        // Closing may destroy this dialog, so it comes last.
        close();
    }

    SaveRequest request_;
    std::size_t field_ = 0;
    bool selected_ = true; // the whole of its text, so that typing replaces it
    std::string error_;
};

} // namespace

ScreenPointer save_dialog(Shell& shell, SaveRequest request) {
    return std::make_shared<SaveDialog>(shell, std::move(request));
}

} // namespace carom::view
