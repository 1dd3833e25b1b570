#include "game/view/workshop/draft_keeper.hpp"

#include "engine/data/files.hpp"
#include "engine/reflect/compare.hpp"
#include "game/history/archive.hpp"
#include "game/view/screens/screens.hpp"
#include "game/view/shell.hpp"
#include "game/view/storage/autosaver.hpp"

#include <fmt/format.h>

namespace carom::view {

template <class Work>
std::vector<Button> DraftKeeper<Work>::choices(Shell& shell, const Resume& resume) {
    std::multimap<std::filesystem::file_time_type, Button, std::greater<>> found;
    std::error_code absent;
    const std::string folder = shell.files.exists("drafts") ? shell.files.path("drafts") : "";
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        const std::string stem = entry.path().stem().string();
        const bool ours = stem.starts_with(Work::kind) && entry.path().extension() == ".draft";
        const std::optional<Claim> claim =
            ours ? shell.files.claim("drafts/" + stem + ".draft") : std::nullopt;
        Work work;
        const auto reader = [&](const std::string& file, std::string_view text) {
            try {
                Archive(text).read(reflect::value_of(work));
            } catch (const reflect::Error& error) {
                throw data::BadInput({file}, error.what());
            }
            if (!work.sound()) {
                throw data::BadInput({file}, "is damaged");
            }
        };
        if (claim && shell.files.read(claim->name, reader)) {
            found.emplace(
                entry.last_write_time(absent),
                Button{fmt::format("Draft {}: {}", stem, work.name()), [=] { resume(work, *claim); }});
        }
    }
    std::vector<Button> buttons;
    std::ranges::transform(found, std::back_inserter(buttons), [](const auto& each) { return each.second; });
    return buttons;
}

template <class Work>
bool DraftKeeper<Work>::keep(const Work& work) {
    const UserFiles& files = shell_->files;
    const std::uint64_t hash = reflect::hash(reflect::value_of(work));
    if (written_ == hash || !files.writable()) {
        return written_ == hash;
    }
    for (int number = 1; !file_; ++number) {
        const std::string name = fmt::format("drafts/{}-{}.draft", Work::kind, number);
        file_ = files.exists(name) ? std::nullopt : files.claim(name);
    }
    seconds_since_attempt_ = 0;
    try {
        data::write_durably(files.path(file_->name), to_archive(reflect::value_of(work)));
        shell_->notices.withdraw(std::exchange(failure_, {}));
        written_ = hash;
    } catch (const data::WriteFailed& error) {
        if (failure_.empty()) {
            failure_ = fmt::format("{}\nThe draft was not kept. The game keeps trying.", error.what());
            shell_->notices.warn(failure_);
        }
    }
    return written_ == hash;
}

template <class Work>
void DraftKeeper<Work>::advance(float seconds, const Work& work, bool in_stroke) {
    seconds_since_attempt_ += seconds;
    if (seconds_since_attempt_ >= Autosaver::seconds_between_saves || (!in_stroke && failure_.empty())) {
        keep(work);
    }
}

template <class Work>
void DraftKeeper<Work>::turn_to(std::optional<Claim> file) {
    file_ = std::move(file);
    written_.reset();
    shell_->notices.withdraw(std::exchange(failure_, {}));
}

template <class Work>
void DraftKeeper<Work>::discard() {
    if (file_ && shell_->files.writable()) {
        data::remove_file(shell_->files.path(file_->name));
    }
    turn_to();
}

template class DraftKeeper<RoomWork>;
template class DraftKeeper<SpriteWork>;

void offer_drafts(Shell& shell, std::vector<Button> drafts) {
    constexpr std::size_t most_offered = 6;
    if (!drafts.empty()) {
        drafts.resize(std::min(drafts.size(), most_offered));
        drafts.insert(drafts.begin(), {"Start something new"});
        shell.open(question_screen(shell, {.title = "Go on with a draft?",
                                           .text = "Drafts are also under Open.",
                                           .answers = std::move(drafts),
                                           .listed = true}));
        shell.screens.back()->focus = 1;
    }
}

} // namespace carom::view
