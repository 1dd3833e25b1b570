// Inputs typed in the words of a scenario.
#include "engine/data/problems.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/widgets.hpp"
#include "game/model/resources.hpp"
#include "game/words/input_words.hpp"

#include <imgui_stdlib.h>

namespace carom::debug {
namespace {

class Console {
public:
    void operator()(DebugState& state) {
        const float height = -ImGui::GetFrameHeightWithSpacing();
        if (ImGui::BeginChild("log", {ImGui::GetContentRegionAvail().x * 0.5F, height})) {
            draw_log();
        }
        ImGui::EndChild();
        ImGui::SameLine();
        if (ImGui::BeginChild("forms", {0, height}, true)) {
            paragraph("WHO is hero, lantern, it (the selected entity) or a handle such as 12v1.", ink::cyan);
            for (const std::string& form : input_forms()) {
                paragraph(form, ink::dim);
            }
        }
        ImGui::EndChild();
        draw_prompt(state);
    }

private:
    struct Line {
        std::string text;
        ImU32 colour = ink::plain;
    };

    void draw_log() {
        for (const Line& line : lines_) {
            paragraph(line.text, line.colour);
        }
        if (std::exchange(lines_shown_, lines_.size()) != lines_.size()) {
            ImGui::SetScrollHereY(1);
        }
    }

    void draw_prompt(DebugState& state) {
        constexpr ImGuiInputTextFlags flags =
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory;
        const auto browse = [](ImGuiInputTextCallbackData* field) {
            static_cast<Console*>(field->UserData)->recall(*field);
            return 0;
        };
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (!ImGui::InputTextWithHint("##words", "hit it fire=20", &words_, flags, browse, this) ||
            words_.empty()) {
            return;
        }
        ImGui::SetKeyboardFocusHere(-1);
        lines_.push_back({"> " + words_});
        history_.push_back(words_);
        recalled_ = history_.size();
        state.later([this, &state, words = std::exchange(words_, {})](SessionRewind& rewind) {
            lines_.push_back(run(state, rewind, words));
        });
    }

    void recall(ImGuiInputTextCallbackData& field) {
        if (field.EventKey == ImGuiKey_UpArrow) {
            recalled_ -= recalled_ > 0 ? 1 : 0;
        } else {
            recalled_ += recalled_ < history_.size() ? 1 : 0;
        }
        field.DeleteChars(0, field.BufTextLen);
        field.InsertChars(0, recalled_ < history_.size() ? history_[recalled_].c_str() : "");
    }

    static Line run(const DebugState& state, SessionRewind& rewind, const std::string& words) {
        const auto& party = state.world().resource<Party>();
        ActorNames cast{{"hero", party.hero}, {"lantern", party.lantern}, {"it", state.selected()}};
        std::erase_if(cast, [](const ActorName& member) { return !member.entity; });
        try {
            const TypedInput typed = parse_input(words, state.content(), cast);
            const bool holds =
                state.subject().paused() && typed.times == 1 && std::holds_alternative<Intent>(typed.input);
            for (int time = 0; time < typed.times; ++time) {
                holds ? rewind.submit(typed.input) : rewind.play(typed.input);
            }
            return {holds ? "Accepted. It happens as you step forwards." : "Done.", ink::good};
        } catch (const data::BadInput& unreadable) {
            return {unreadable.what(), ink::bad};
        } catch (const std::runtime_error& refusal) {
            return {std::string("Refused: ") + refusal.what(), ink::bad};
        }
    }

    std::string words_;
    std::vector<Line> lines_;
    std::size_t lines_shown_ = 0;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
};

} // namespace

Panel console_panel() {
    return {"Console", Dock::bottom, Console{}};
}

} // namespace carom::debug
