#include "game/debug/order_lab.hpp"

#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/scenario/witnesses.hpp"

#include <stdexcept>

namespace carom::debug {

OrderLab::Comparison::Comparison(std::string title, ordering::Stretch stretch, std::string_view first,
                                 std::string_view second)
    : title_(std::move(title)), stretch_(std::move(stretch)),
      comparison_(compare_orders(stretch_, first, second)), start_(stretch_, first, second), now_(start_) {
    go_to(length());
    if (differences_.empty()) {
        go_to(parting_position().value_or(length()));
    }
}

std::optional<int> OrderLab::Comparison::parting_position() const {
    if (!comparison_.parting) {
        return std::nullopt;
    }
    return ((comparison_.parting->tick - stretch_.start.now()).count + 1) * steps_a_tick();
}

int OrderLab::Comparison::steps_a_tick() const {
    return static_cast<int>(stretch_.start.plan()->order().size());
}

int OrderLab::Comparison::length() const {
    return (stretch_.ends - stretch_.start.now()).count * steps_a_tick();
}

void OrderLab::Comparison::go_to(int steps) {
    steps = std::clamp(steps, 0, length());
    if (steps < position_) {
        now_ = start_;
        position_ = 0;
    }
    for (; position_ < steps; ++position_) {
        now_.step();
    }
    differences_ = ordering::changes_between(now_.kept(), now_.swapped());
}

void OrderLab::choose(std::size_t edge) {
    edge_ = edge;
    trial_.reset();
    search_.reset();
    found_.reset();
    trouble_.clear();
}

void OrderLab::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const data::BadInput& error) {
        trouble_ = error.what();
    } catch (const std::logic_error& error) {
        trouble_ = std::string("Out of order, a step cannot run: ") + error.what();
    }
}

void OrderLab::compare_last_turn(const Session& session) {
    choose(edge_);
    if (!session.records()) {
        trouble_ = "This game is not recorded, so it has no last turn.";
        return;
    }
    attempt([&] {
        ordering::Stretch stretch = ordering::last_turn_of(session);
        stretch.start.set_plan(plan_);
        trial_.emplace("The last turn", std::move(stretch), first(), second());
    });
}

void OrderLab::run_witness(const Session& session) {
    choose(edge_);
    attempt([&] {
        const Witnesses witnesses = load_witnesses(*plan_, (data::installed_assets() / "scenarios").string(),
                                                   session.sources(), load_content(session.sources()));
        const auto witness = witnesses.find(edge().witness);
        if (witness == witnesses.end()) {
            trouble_ = "No witness of this edge is installed.";
            return;
        }
        trial_.emplace(witness->first, ordering::stretch_of(witness->second, plan_), first(), second());
    });
}

void OrderLab::begin_search(const Session& session) {
    choose(edge_);
    attempt([&] {
        // A witness that is saved must pass alone, so it may not rest on a scenario's own content.
        Sources sources = session.sources();
        std::erase_if(sources.layers, [](const SourceLayer& layer) { return !layer.only_table.empty(); });
        search_.emplace(ordering::Rooms{sources, load_content(sources)}, *plan_, first(), second(), 0);
    });
}

void OrderLab::continue_search(std::chrono::milliseconds time) {
    if (!search_ || found_) {
        return;
    }
    const auto until = std::chrono::steady_clock::now() + time;
    while (!search_->finished() && std::chrono::steady_clock::now() < until) {
        search_->advance();
    }
    if (!search_->finished()) {
        return;
    }
    found_ = ordering::found_witness(*search_, first(), second());
    if (found_) {
        const Scenario scenario = search_->subject().read(found_->text);
        attempt([&] {
            trial_.emplace("The witness found", ordering::stretch_of(scenario, plan_), first(), second());
        });
    }
}

void OrderLab::stop_search() {
    if (search_) {
        search_->stop_looking();
    }
}

} // namespace carom::debug
