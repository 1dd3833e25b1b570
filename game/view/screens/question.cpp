#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"

namespace carom::view {
namespace {

class QuestionScreen final : public DialogScreen {
public:
    QuestionScreen(Shell& shell, Question question) : DialogScreen(shell), question_(std::move(question)) {}

    void draw(Ui& ui) override {
        const std::size_t count = question_.answers.size();
        const float step = ui.button_height() + gutter;
        const bool stacked = question_.listed || ui.upright();
        const bool too_tall = (static_cast<float>(count) * step) + 150 > ui.screen().height;
        const std::size_t columns = stacked ? (too_tall ? (ui.phone() && !ui.upright() ? 3 : 2) : 1) : count;
        const std::size_t rows = (count + columns - 1) / columns;
        const float width = std::min(std::max(stacked ? 380.0F : 520.0F, static_cast<float>(columns) * 210),
                                     ui.screen().width - 20);
        const std::array text{Line{question_.text}};
        const float text_height = question_.text.empty() ? 0 : ui.height(text, width - 40, 16) + 16;
        const float answers_height = (static_cast<float>(rows) * step) - gutter;
        const Vec2 size{width, (ui.phone() ? 52 : 76) + text_height + answers_height};
        ui.fill(ui.screen(), stone::night.faded(0.72F));
        Rect room = frame(ui, centred(ui.screen().inset(3), size.x, size.y),
                          {.title = question_.title, .accent = question_.tone});
        const Rect foot = cut_bottom(room, answers_height);
        const Grid grid{stacked ? foot : centred(foot, static_cast<float>(count) * 230, foot.height), columns,
                        rows};
        ui.paragraphs(room, text, 16, Align::centre);
        std::vector<Button> answers = question_.answers;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            answers[index].action = [this, index] { answer(index); };
            button(ui, grid[index], std::move(answers[index]));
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
