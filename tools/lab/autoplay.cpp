// carom-lab autoplay: a bot plays whole runs, on every core. Results come out in the order of their seeds.
#include "engine/core/spelling.hpp"
#include "engine/data/background.hpp"
#include "game/content/content_names.hpp"
#include "game/content/load_content.hpp"
#include "game/history/save.hpp"
#include "game/levels/progress.hpp"
#include "game/levels/start.hpp"
#include "tools/lab/balance_report.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <charconv>
#include <cmath>
#include <future>
#include <thread>

namespace carom::lab {
namespace {

constexpr std::uint64_t most_seeds = 1'000'000;

[[noreturn]] void refuse(const std::string& cause) {
    throw data::BadInput({"carom-lab"}, cause);
}

struct Seeds {
    std::uint64_t first = 0;
    std::size_t count = 1;
};

Seeds parse_seeds(std::string_view text) {
    const auto number = [&](std::string_view digits) {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size()) {
            refuse("--seeds takes a whole number or a range such as 1..100, not " + in_quotes(text));
        }
        return value;
    };
    const std::size_t dots = text.find("..");
    const std::uint64_t first = number(text.substr(0, dots));
    const std::uint64_t last = dots == std::string_view::npos ? first : number(text.substr(dots + 2));
    if (last < first || last - first >= most_seeds) {
        refuse(fmt::format("--seeds must run upward, over at most {} seeds", most_seeds));
    }
    return {first, static_cast<std::size_t>(last - first + 1)};
}

std::size_t index_among(std::string_view what, const std::string& typed, NameList names) {
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        refuse(unknown_name(what, typed, names));
    }
    return *index;
}

Json damage_json(const DamageDealt& damage) {
    return {{"all", std::llround(damage.all)},
            {"routed", std::llround(damage.routed)},
            {"captured", std::llround(damage.captured)},
            {"long", std::llround(damage.long_routed)}};
}

Json actions_json(const Measures& measures) {
    using enum Action;
    Json counts;
    for (const Action action : {wait, move, zap, throw_, summon, recall, spark}) {
        counts[std::string(reflect::name_of(action))] = measures.count(action);
    }
    counts["adjust"] = measures.adjusted_turns;
    return counts;
}

Json acts_json(const Measures& measures) {
    Json acts = Json::array();
    for (const auto& [act, turns] : measures.acts) {
        acts.push_back({{"legs", turns.legs}, {"wounds", turns.wounds}});
    }
    return acts;
}

std::string measures_text(const Playthrough& play) {
    const Measures& measures = play.measures;
    const DamageDealt& damage = measures.damage;
    const auto of_damage = [&](double part) { return percentage(part, damage.all).value_or(0); };
    const auto of_turns = [&](int part) { return percentage(part, measures.turns()).value_or(0); };
    return fmt::format(
        "damage {}% routed, {}% captured, {}% long; turns {}% idle, {}% adjusted{}", of_damage(damage.routed),
        of_damage(damage.captured), of_damage(damage.long_routed), of_turns(idle_turns(measures)),
        of_turns(measures.adjusted_turns),
        play.measured_from > 0
            ? fmt::format(" (waits and shares count from the load, at turn {})", play.measured_from)
            : "");
}

class Autoplay {
public:
    Autoplay(const CommonOptions& common, const AutoplayOptions& options)
        : options_(options), json_(common.json),
          bot_(bot_names()[index_among("bot", options.bot, bot_names())]),
          seeds_(options.seeds.empty() ? Seeds{} : parse_seeds(options.seeds)),
          sources_(read_sources(source_folders(common.mods))), content_(load_content(sources_)) {
        const RunContent& tables = *content_->run;
        if (options.seeds.empty() && options.load.empty()) {
            refuse("autoplay needs --seeds or --load");
        }
        if (keeps_files() && seeds_.count > 1) {
            refuse("--save and --record take one seed");
        }
        if (!options.load.empty() && (!options.kit.empty() || options.difficulty != 0)) {
            refuse("a save has its own kit and difficulty");
        }
        if (options.difficulty >= std::ssize(tables.difficulties)) {
            refuse(fmt::format("--difficulty is from 0 to {}", tables.difficulties.size() - 1));
        }
        if (!options.kit.empty()) {
            kit_ = index_among("kit", options.kit, ids_of(tables.kits));
        }
        if (!options.load.empty()) {
            // A save may bring a mod of its own, and the results must be named by that content.
            const Session loaded = open_session(0);
            content_ = loaded.simulation().shared_content();
            sources_ = loaded.sources();
            for (const std::string& conversion : loaded.conversions()) {
                print_error(fmt::format("{}: {}", options.load, conversion));
            }
        }
    }

    Exit run() const {
        std::vector<std::promise<RunRecord>> promises(seeds_.count);
        std::vector<std::future<RunRecord>> futures;
        futures.reserve(promises.size());
        for (std::promise<RunRecord>& promise : promises) {
            futures.push_back(promise.get_future());
        }
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < seeds_.count; index = next++) {
                try {
                    promises[index].set_value(play(seeds_.first + index));
                } catch (...) {
                    promises[index].set_exception(std::current_exception());
                }
            }
        };
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        std::vector<std::future<void>> workers(
            std::min<std::size_t>(options_.jobs > 0 ? options_.jobs : cores, seeds_.count));
        for (std::future<void>& worker : workers) {
            worker = std::async(data::in_background, work);
        }
        if (workers.front().wait_for(std::chrono::seconds(0)) == std::future_status::deferred) {
            workers.front().get();
        }
        try {
            return gather(futures);
        } catch (...) {
            // The workers are waited for on the way out, so they are left nothing more to start.
            next = seeds_.count;
            throw;
        }
    }

private:
    [[nodiscard]] bool keeps_files() const { return !options_.save.empty() || !options_.record.empty(); }

    [[nodiscard]] Session open_session(std::uint64_t seed) const {
        const SessionOptions recording{.records = keeps_files() || !options_.load.empty(), .rewind_bytes = 0};
        if (!options_.load.empty()) {
            return SaveSlot(options_.load).load(sources_, content_, recording);
        }
        const std::size_t kit = kit_.value_or(seed % content_->run->kits.size());
        const RunSetup setup{.mode = options_.siege ? Mode::siege : Mode::run,
                             .seed = seed,
                             .kit = {static_cast<std::uint16_t>(kit)},
                             .difficulty = {static_cast<std::uint16_t>(options_.difficulty)}};
        return {sources_, Simulation(content_, start_run(*content_, setup)), recording};
    }

    [[nodiscard]] RunRecord play(std::uint64_t seed) const {
        Session session = open_session(seed);
        const ecs::World& world = session.world();
        if (options_.siege && world.resource<Run>().mode != Mode::siege) {
            throw data::BadInput({options_.load}, "this save is not of a siege");
        }
        Playthrough play = play_through(session, *make_bot(bot_), {options_.turns, options_.verify});
        if (!options_.save.empty()) {
            if (const std::optional<std::string> notice = SaveSlot(options_.save).write(session)) {
                print_error(*notice);
            }
        }
        if (!options_.record.empty()) {
            write_replay(options_.record, session);
        }
        return {std::move(play),
                world.resource<Run>(),
                run_turn(world),
                world.resource<Waves>().arrived,
                score(world),
                session.simulation().hash(),
                world.resource<Pieces>()};
    }

    Exit gather(std::vector<std::future<RunRecord>>& futures) const {
        std::vector<RunRecord> records;
        bool fine = true;
        for (std::future<RunRecord>& future : futures) {
            const RunRecord& record = records.emplace_back(future.get());
            print(record);
            for (const std::string& fault : record.play.faults) {
                print_error(fmt::format("seed {}, {}", record.run.seed, fault));
            }
            fine = fine && record.play.faults.empty() && record.play.forecast_mismatches == 0 &&
                   record.play.result != RunResult::stalled;
            // About twenty times in all.
            if (records.size() % ((futures.size() / 20) + 1) == 0 || records.size() == futures.size()) {
                print_error(fmt::format("played {} of {}", records.size(), futures.size()));
            }
        }
        if (options_.report) {
            print_balance_report(*content_, records, json_);
        }
        return fine ? Exit::fine : Exit::check_failed;
    }

    void print(const RunRecord& record) const {
        const std::string_view result = reflect::name_of(record.play.result);
        const std::string kit = record.run.kit ? content_->run->kits[record.run.kit].id : "none";
        const Measures& measures = record.play.measures;
        if (json_) {
            print_json({{"seed", record.run.seed},
                        {"bot", bot_},
                        {"result", result},
                        {"arena", record.run.arena},
                        {"turns", record.turns},
                        {"waits", measures.count(Action::wait)},
                        {"hash", hash_text(record.hash)},
                        {"forecast_mismatches", record.play.forecast_mismatches},
                        {"kit", kit},
                        {"waves", record.waves},
                        {"score", record.score},
                        {"damage", damage_json(measures.damage)},
                        {"actions", actions_json(measures)},
                        {"acts", acts_json(measures)},
                        {"overflows", measures.overflows},
                        {"measured_from_turn", record.play.measured_from}});
            return;
        }
        const std::string place = record.run.mode == Mode::siege
                                      ? fmt::format("on wave {}", record.waves)
                                      : fmt::format("in arena {}", record.run.arena);
        const int mismatches = record.play.forecast_mismatches;
        print_line(
            fmt::format("seed {}: {} with {} {} {} after {} turns, {} of them waits; score {}, hash {}; {}{}",
                        record.run.seed, bot_, kit, result, place, record.turns, measures.count(Action::wait),
                        record.score, hash_text(record.hash), measures_text(record.play),
                        mismatches > 0 ? fmt::format("; {} forecasts were wrong", mismatches) : ""));
    }

    const AutoplayOptions& options_;
    bool json_;
    std::string_view bot_;
    Seeds seeds_;
    Sources sources_;
    std::shared_ptr<const Content> content_;
    std::optional<std::size_t> kit_; // with none, the seed picks it
};

} // namespace

Exit autoplay(const CommonOptions& common, const AutoplayOptions& options) {
    return Autoplay(common, options).run();
}

} // namespace carom::lab
