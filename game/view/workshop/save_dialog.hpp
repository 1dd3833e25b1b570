// Saving into a mod: a few fields to type in, the reason if it cannot be done, and a question before anything
// is replaced.
#pragma once

#include "game/view/screen.hpp"
#include "game/workshop/mod_file.hpp"

#include <functional>

namespace carom::view {

struct Shell;

// What the pointers lead to must outlive the dialog.
struct SaveRequest {
    struct Field {
        std::string label;
        std::string* text;
    };

    std::string title;
    std::string* mod; // its name, which is the last field
    std::vector<Field> fields;
    // Is given the mod's folder. Throws data::BadInput.
    std::function<ModFile(const std::string&)> make_file;
    ModWriter* writer;
    // Is given a sentence that says where.
    std::function<void(std::string)> when_saved;
};

ScreenPointer save_dialog(Shell& shell, SaveRequest request);

} // namespace carom::view
