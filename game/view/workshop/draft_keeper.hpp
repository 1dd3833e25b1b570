// Keeps an editor's unsaved work in `drafts/` in the data directory, a file for each piece, so that it
// outlasts a closed window or a kill. `Work` is RoomWork or SpriteWork.
#pragma once

#include "game/view/storage/user_files.hpp"
#include "game/view/ui/widgets.hpp"
#include "game/workshop/kept_work.hpp"

namespace carom::view {

struct Shell;

template <class Work>
class DraftKeeper {
public:
    using Resume = std::function<void(Work, Claim)>;

    explicit DraftKeeper(Shell& shell) : shell_(&shell) {}

    // One for each draft that no other window has open, the latest first.
    [[nodiscard]] static std::vector<Button> choices(Shell& shell, const Resume& resume);

    // Brings the file up to date, and returns whether it is. A failure is reported, and tried again.
    bool keep(const Work& work);
    // Every frame. In the middle of a stroke, a change waits for its deadline.
    void advance(float seconds, const Work& work, bool in_stroke);
    // The next work is another piece, and goes into `file` or else a new one.
    void turn_to(std::optional<Claim> file = {});
    // Removes the file.
    void discard();

private:
    Shell* shell_;
    std::optional<Claim> file_;
    std::optional<std::uint64_t> written_; // the work's hash
    std::string failure_;
    float seconds_since_attempt_ = 0;
};

// Asks which of the drafts to go on with, if there are any.
void offer_drafts(Shell& shell, std::vector<Button> drafts);

} // namespace carom::view
