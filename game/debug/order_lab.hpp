// What the "What if" panel works on: one edge, a stretch of play under both orders, and a search for a
// witness. It plays copies, so the game and its recorded inputs are left as they are.
#pragma once

#include "game/ordering/lockstep.hpp"
#include "game/ordering/witness_search.hpp"

#include <chrono>

namespace carom::debug {

class OrderLab {
public:
    // A stretch under both orders, stopped after some number of steps.
    class Comparison {
    public:
        // Throws std::logic_error if a step cannot run out of its order.
        Comparison(std::string title, ordering::Stretch stretch, std::string_view first,
                   std::string_view second);
        Comparison(const Comparison&) = delete;
        Comparison& operator=(const Comparison&) = delete;
        ~Comparison() = default;

        void go_to(int steps);
        [[nodiscard]] int position() const { return position_; }
        [[nodiscard]] int steps_a_tick() const;
        [[nodiscard]] int length() const;
        // The end of the first tick that differs.
        [[nodiscard]] std::optional<int> parting_position() const;

        [[nodiscard]] const std::string& title() const { return title_; }
        [[nodiscard]] const ActorNames& cast() const { return stretch_.cast; }
        [[nodiscard]] const ordering::Comparison& comparison() const { return comparison_; }
        [[nodiscard]] const ordering::Lockstep& now() const { return now_; }
        [[nodiscard]] const std::vector<ecs::Change>& differences() const { return differences_; }

    private:
        std::string title_;
        ordering::Stretch stretch_;
        ordering::Comparison comparison_;
        ordering::Lockstep start_;
        ordering::Lockstep now_;
        std::vector<ecs::Change> differences_;
        int position_ = 0;
    };

    // An index into the edges of the standard plan. It drops whatever was shown.
    void choose(std::size_t edge);
    [[nodiscard]] const schedule::Edge& edge() const { return plan_->edges()[edge_]; }
    [[nodiscard]] const schedule::Plan& plan() const { return *plan_; }

    // Where one of these cannot be done, `trouble` says why.
    void compare_last_turn(const Session& session);
    void run_witness(const Session& session);
    void begin_search(const Session& session);

    // Works for about so long. What it finds becomes the trial.
    void continue_search(std::chrono::milliseconds time);
    void stop_search();
    [[nodiscard]] bool searching() const { return search_ && !search_->finished(); }
    [[nodiscard]] const std::optional<ordering::WitnessSearch>& search() const { return search_; }
    [[nodiscard]] const std::optional<ordering::FoundWitness>& found() const { return found_; }

    [[nodiscard]] Comparison* trial() { return trial_ ? &*trial_ : nullptr; }
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    [[nodiscard]] std::string_view first() const { return plan_->name(edge().before); }
    [[nodiscard]] std::string_view second() const { return plan_->name(edge().after); }
    void attempt(const std::function<void()>& work);

    std::shared_ptr<const schedule::Plan> plan_ = standard_plan();
    std::size_t edge_ = 0;
    std::optional<Comparison> trial_;
    std::optional<ordering::WitnessSearch> search_;
    std::optional<ordering::FoundWitness> found_;
    std::string trouble_;
};

} // namespace carom::debug
