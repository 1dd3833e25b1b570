// Keeps the save of a game in play less than a second behind it, whatever is moving.
//
// The game is copied between frames, and another thread packs and writes the copy, so play never waits for
// the disk. A save counts only once it is written: one that fails is reported, and tried again.
#pragma once

#include "game/history/save.hpp"
#include "game/view/storage/user_files.hpp"

#include <future>

namespace carom::view {

// A `revision` is any number that changes whenever the session may have.
class Autosaver {
public:
    // With a still frame's quarter of a second, this leaves a third of a second for the disk.
    static constexpr float seconds_between_saves = 0.4F;

    // `files` and `notices` must outlive it.
    Autosaver(const UserFiles& files, Notices& notices, Claim claim);

    // Every frame. When `urgent`, a change does not wait for its deadline.
    void advance(float seconds, const Session& session, std::uint64_t revision, bool urgent);
    // Waits for the disk. Returns false if the game could not be saved.
    bool save_now(const Session& session, std::uint64_t revision);
    // Removes the save and its backup, once no write can bring them back.
    void erase();

private:
    void start(const Session& session, std::uint64_t revision);
    void finish();

    const UserFiles* files_;
    Notices* notices_;
    Claim claim_;
    SaveSlot slot_; // the other thread's, while `writing_` is valid
    std::optional<std::uint64_t> attempted_;
    std::optional<std::uint64_t> written_;
    std::string failure_;
    float seconds_since_attempt_ = seconds_between_saves;
    // Last, because destroying it waits for the thread, which uses the slot.
    std::future<std::optional<std::string>> writing_;
};

} // namespace carom::view
