#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

class QuestionScreen final : public DialogScreen {
public:
    QuestionScreen(Shell& shell, Question question) : DialogScreen(shell), question_(std::move(question)) {}

    void draw(Ui& ui) override {
        const auto count = static_cast<float>(question_.answers.size());
        const float width = question_.listed ? 380 : std::max(520.0F, count * 210);
        const std::array text{Line{question_.text}};
        const float text_height = question_.text.empty() ? 0 : ui.height(text, width - 40, 16) + 16;
        const float answers_height = ((question_.listed ? count : 1) * (button_height + gutter)) - gutter;
        Rect room =
            dialog(ui, {question_.title, "", {width, 76 + text_height + answers_height}, question_.tone});
        Rect answers_area = cut_bottom(room, answers_height + 4);
        ui.paragraphs(room, text, 16, Align::centre);
        std::vector<Button> answers = question_.answers;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            answers[index].action = [this, index] { answer(index); };
        }
        if (question_.listed) {
            button_column(ui, answers_area, std::move(answers));
        } else {
            button_row(ui, cut_top(answers_area, button_height), std::move(answers));
        }
    }

private:
    void close() override { answer(0); }

    void answer(std::size_t index) {
        shell().close();
        if (const auto& action = question_.answers[index].action) {
            action();
        }
    }

    Question question_;
};

} // namespace

ScreenPointer question_screen(Shell& shell, Question question) {
    return std::make_shared<QuestionScreen>(shell, std::move(question));
}

bool DialogScreen::handle(const Press& press) {
    const bool leaving = press.cancels() || (press.is(UiCommand::menu) && !press.repeated);
    if (leaving) {
        shell_->audio.play("back");
        close();
    }
    return leaving;
}

Button DialogScreen::close_button(std::string label) {
    return {.label = std::move(label), .action = [this] { close(); }, .key = shell_->key(UiCommand::back)};
}

void DialogScreen::close() {
    shell_->close();
}

} // namespace carom::view
