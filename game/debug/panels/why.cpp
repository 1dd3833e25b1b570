// The hits of the arena, the story of one of them or of whatever was asked about, and "why not?".
#include "game/debug/panels/cause_tree.hpp"
#include "game/debug/panels/panels.hpp"
#include "game/debug/panels/past_list.hpp"
#include "game/debug/widgets.hpp"

namespace carom::debug {
namespace {

class WhyPanel {
public:
    void operator()(DebugState& state) {
        if (hits_.draw(state, state.chronicle.hits(), em(9))) {
            state.answer.reset();
        }
        const NoteId hit =
            state.answer ? state.chronicle.book().hit_behind(state.answer->note) : hits_.present(state);
        if (const std::pair key(state.chronicle.edition(), hit); std::exchange(told_for_, key) != key) {
            story_ = hit != 0 ? std::optional(why::story_of(state.facts(), hit)) : std::nullopt;
            inquest_.reset();
        }
        if (hit != 0) {
            draw_question(state, hit);
        }
        if (ImGui::BeginChild("answer")) {
            draw_answers(state);
        }
        ImGui::EndChild();
    }

private:
    void draw_question(DebugState& state, NoteId hit) {
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::BeginCombo("##suspect", "Why not? Pick a relic, a rune or an ability",
                              ImGuiComboFlags_HeightLarge)) {
            int index = 0;
            for (const std::string& suspect : why::suspects_in(state.world())) {
                if (choosable(index++, suspect, suspect == state.suspect)) {
                    state.suspect = suspect;
                }
            }
            ImGui::EndCombo();
        }
        if (!state.suspect.empty() &&
            (std::exchange(asked_about_, state.suspect) != state.suspect || !inquest_)) {
            inquest_ = state.why_not(hit, state.suspect);
        }
    }

    void draw_answers(DebugState& state) {
        if (inquest_) {
            tree_.draw(state, *inquest_);
            ImGui::Separator();
        }
        if (state.answer || story_) {
            tree_.draw(state, state.answer ? *state.answer : *story_);
        } else {
            paragraph("Click a hit, or press \"why\" beside an event in the Timeline or a field in the "
                      "Inspector. Then click any line of the answer to go there.",
                      ink::dim);
        }
    }

    PastList hits_;
    CauseTree tree_;
    std::pair<std::uint64_t, NoteId> told_for_; // the chronicle's edition, and the hit
    std::optional<why::Cause> story_;
    std::string asked_about_;
    std::optional<why::Cause> inquest_;
};

} // namespace

Panel why_panel() {
    return {"Why", Dock::right, WhyPanel{}};
}

} // namespace carom::debug
