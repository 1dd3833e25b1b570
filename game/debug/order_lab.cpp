#include "game/debug/order_lab.hpp"

#include "engine/data/files.hpp"
#include "game/content/load_content.hpp"
#include "game/ordering/lockstep.hpp"
#include "game/scenario/witnesses.hpp"

#include <fmt/format.h>

namespace carom::debug {
namespace {

inspect::Trial::Side side_of(const Simulation& simulation) {
    const schedule::Plan& plan = *simulation.plan();
    const std::size_t next = simulation.next_step();
    return {simulation.world(), next == 0 ? fmt::format("before tick {}", simulation.now().count)
                                          : fmt::format("tick {}, after {}", simulation.now().count,
                                                        plan.name(plan.order()[next - 1]))};
}

} // namespace

void OrderLab::attempt(const std::function<void()>& work) {
    search_.reset();
    found_.reset();
    try {
        work();
    } catch (const data::BadInput& error) {
        panel_->say(error.what());
    } catch (const std::logic_error& error) {
        panel_->say(std::string("Out of order, a step cannot run: ") + error.what());
    }
}

void OrderLab::show(const std::string& title, ordering::Stretch stretch, std::string source) {
    const ordering::Comparison comparison = compare_orders(stretch, first(), second());
    const auto steps_until = [&](Tick tick) {
        return (tick - stretch.start.now()).count * static_cast<int>(plan_->order().size());
    };
    inspect::Trial trial{.account = title + ". " + comparison.text(),
                         .length = steps_until(stretch.ends),
                         .source = std::move(source)};
    std::ranges::replace(trial.account, '\n', ' ');
    if (comparison.parting) {
        trial.parting = steps_until(comparison.parting->tick + Ticks{1});
    }
    // The stretch keeps alive the content that its worlds point to.
    trial.after = [played = std::move(stretch), one = first(), other = second()](int steps) {
        ordering::Lockstep both(played, one, other);
        for (int step = 0; step < steps; ++step) {
            both.step();
        }
        return std::pair(side_of(both.kept()), side_of(both.swapped()));
    };
    panel_->show(std::move(trial));
}

void OrderLab::compare_last_turn(const Session& session) {
    attempt([&] {
        if (!session.records()) {
            panel_->say("This game is not recorded, so it has no last turn.");
            return;
        }
        ordering::Stretch stretch = ordering::last_turn_of(session);
        stretch.start.set_plan(plan_);
        show("The last turn", std::move(stretch));
    });
}

void OrderLab::run_witness(const Session& session) {
    attempt([&] {
        const Witnesses witnesses = load_witnesses(*plan_, (data::installed_assets() / "scenarios").string(),
                                                   session.sources(), load_content(session.sources()));
        if (const auto witness = witnesses.find(edge().witness); witness != witnesses.end()) {
            show(witness->first, ordering::stretch_of(witness->second, plan_));
        } else {
            panel_->say("No witness of this edge is installed.");
        }
    });
}

void OrderLab::begin_search(const Session& session) {
    attempt([&] {
        // A witness that is saved must pass alone, so it may not rest on a scenario's own content.
        Sources sources = session.sources();
        std::erase_if(sources.layers, [](const SourceLayer& layer) { return !layer.only_table.empty(); });
        searched_edge_ = panel_->edge();
        search_.emplace(
            ordering::Rooms{sources, load_content(sources), std::string(first()), std::string(second())},
            *plan_, first(), second(), 0);
    });
}

void OrderLab::continue_search(std::chrono::milliseconds time) {
    if (!search_ || panel_->edge() != searched_edge_) {
        search_.reset();
        return;
    }
    const auto until = std::chrono::steady_clock::now() + time;
    while (!search_->finished() && std::chrono::steady_clock::now() < until) {
        search_->advance();
    }
    const std::string effort = ordering::effort_text(search_->effort());
    if (!search_->finished()) {
        panel_->say("Tried " + effort + ".");
    } else if (const auto witness = ordering::found_witness(*search_, first(), second())) {
        const Scenario scenario = search_->subject().read(witness->text);
        attempt([&] {
            show("The witness found", ordering::stretch_of(scenario, plan_), witness->doctest_case(*plan_));
        });
        found_ = witness;
    } else {
        search_.reset();
        panel_->say("No witness found in " + effort +
                    ". That is not proof that the order makes no difference.");
    }
}

void OrderLab::stop_search() {
    if (search_) {
        search_->stop_looking();
    }
}

} // namespace carom::debug
