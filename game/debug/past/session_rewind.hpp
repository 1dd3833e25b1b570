// A session as the inspect library moves through it. Its past is the recording, played again on a copy with
// tracing on, and an edit is an input, which the rules may refuse.
#pragma once

#include "engine/inspect/rewind.hpp"
#include "game/history/session.hpp"

namespace carom::debug {

class SessionRewind final : public inspect::Rewind {
public:
    // `session` must last until it is given another.
    void look_at(Session& session);
    [[nodiscard]] Session& session() const { return *session_; }
    // Those that stepping and inputs have caused since the last jump, for the game to show.
    [[nodiscard]] std::vector<Event> take_events() { return std::exchange(events_, {}); }

    // As in Session. Both throw std::runtime_error with the reason for a refusal.
    void submit(const Input& input);
    void play(const Input& input);

    [[nodiscard]] const ecs::World& world() const override { return session_->world(); }
    [[nodiscard]] const schedule::Plan& plan() const override { return *session_->simulation().plan(); }
    [[nodiscard]] Instant now() const override;
    [[nodiscard]] Moment first_moment() const override { return session_->first_moment(); }
    [[nodiscard]] Moment last_moment() const override { return session_->last_moment(); }
    [[nodiscard]] Moment horizon() const override;
    [[nodiscard]] std::uint64_t jumps() const override { return earlier_jumps_ + session_->jumps(); }
    [[nodiscard]] const schedule::Profile& profile() const override { return session_->profile(); }
    [[nodiscard]] bool between_turns() const override;
    [[nodiscard]] Moment turn_start() const override;
    void seek(Moment target) override;
    // Past the end of the recording, an idle hero waits, except in a siege, where time needs no action.
    void step() override;
    void apply(const inspect::Edit& edit, const reflect::Names* names) override;
    void reorder(schedule::Plan plan) override;
    void replay(Moment from, Instant to, Detail detail, const Visit& visit) const override;

private:
    [[nodiscard]] bool runs_by_the_clock() const;
    [[nodiscard]] std::size_t first_chapter() const;
    void keep_events(const std::optional<Refusal>& refusal = {});

    Session* session_ = nullptr;
    std::uint64_t earlier_jumps_ = 0; // of other sessions
    std::uint64_t latest_jumps_ = 0;
    std::vector<Event> events_;
    // Finding the first chapter opens snapshots, so it is kept for as long as the chapter and the jumps are.
    mutable std::optional<std::pair<std::size_t, std::uint64_t>> found_for_;
    mutable std::size_t first_chapter_ = 0;
};

// The words of every mark that a SessionRewind can give.
std::vector<std::string_view> mark_words(const Content& content);

} // namespace carom::debug
