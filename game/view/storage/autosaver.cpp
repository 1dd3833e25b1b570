#include "game/view/storage/autosaver.hpp"

#include "engine/data/background.hpp"
#include "engine/data/files.hpp"
#include "game/view/notices.hpp"

#include <fmt/format.h>

namespace carom::view {

Autosaver::Autosaver(const UserFiles& files, Notices& notices, Claim claim)
    : files_(&files), notices_(&notices), claim_(std::move(claim)), slot_(files.path(claim_.name)) {}

void Autosaver::advance(float seconds, const Session& session, std::uint64_t revision, bool urgent) {
    seconds_since_attempt_ += seconds;
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
        return;
    }
    finish();
    if (seconds_since_attempt_ >= seconds_between_saves || (urgent && attempted_ != revision)) {
        start(session, revision);
    }
}

bool Autosaver::save_now(const Session& session, std::uint64_t revision) {
    finish();
    // The player has asked, so a failure is reported even if the last was dismissed.
    notices_->withdraw(std::exchange(failure_, {}));
    start(session, revision);
    finish();
    return failure_.empty();
}

void Autosaver::erase() {
    finish();
    notices_->withdraw(std::exchange(failure_, {}));
    written_.reset();
    if (files_->writable()) {
        slot_.erase();
    }
}

void Autosaver::start(const Session& session, std::uint64_t revision) {
    if (written_ == revision || !files_->writable()) {
        return;
    }
    attempted_ = revision;
    seconds_since_attempt_ = 0;
    writing_ = std::async(data::in_background,
                          [this, point = save_point(session)] { return slot_.write(point, {}); });
}

void Autosaver::finish() {
    if (!writing_.valid()) {
        return;
    }
    try {
        if (const std::optional<std::string> notice = writing_.get()) {
            notices_->warn(*notice);
        }
        written_ = attempted_;
        notices_->withdraw(std::exchange(failure_, {}));
    } catch (const data::WriteFailed& error) {
        std::string failure = fmt::format(
            "{}\nIt was not saved. Any earlier copy is intact, and the game keeps trying.", error.what());
        if (failure != failure_) {
            notices_->withdraw(std::exchange(failure_, std::move(failure)));
            notices_->warn(failure_);
        }
    }
}

} // namespace carom::view
