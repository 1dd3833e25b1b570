#include "game/sim/simulation.hpp"

#include "engine/ecs/compare.hpp"
#include "game/levels/choices.hpp"
#include "game/rules/adjustments.hpp"
#include "game/rules/arena.hpp"
#include "game/rules/intents.hpp"
#include "game/sim/console.hpp"
#include "game/sim/edit.hpp"
#include "game/turn_schedule.hpp"

#include <stdexcept>

namespace carom {

std::shared_ptr<const schedule::Plan> standard_plan() {
    static const auto plan = std::make_shared<const schedule::Plan>(turn_schedule().build());
    return plan;
}

Simulation::Simulation(std::shared_ptr<const Content> content, ecs::World world,
                       std::shared_ptr<const schedule::Plan> plan)
    : content_(std::move(content)), plan_(std::move(plan)), world_(std::move(world)) {}

void Simulation::set_plan(std::shared_ptr<const schedule::Plan> plan) {
    if (next_step_ != 0) {
        throw std::logic_error("the order of steps cannot change within a tick");
    }
    plan_ = std::move(plan);
}

Tick Simulation::now() const {
    return world_.resource<Clock>().now;
}

bool Simulation::hero_ready() const {
    const HeroTurn& turn = world_.resource<HeroTurn>();
    return next_step_ == 0 && !turn.pending && turn.ready_at <= now();
}

bool Simulation::party_fallen() const {
    const Arena arena(world_);
    const auto fallen = [&](Entity member) { return member && !arena.living(member); };
    return fallen(arena.party().hero) || fallen(arena.party().lantern);
}

std::uint64_t Simulation::hash() const {
    return ecs::hash(world_);
}

std::optional<Refusal> Simulation::check(const Intent& intent) const {
    if (!hero_ready()) {
        return Refusal{"the last action is not over yet"};
    }
    if (std::optional<Refusal> refusal = run_refuses_intents(world_)) {
        return refusal;
    }
    const bool planned = !world_.resource<Adjustments>().planned.empty();
    return planned ? refusal_of(as_adjusted().world_, intent) : refusal_of(world_, intent);
}

std::optional<Refusal> Simulation::check(const Adjustment& adjustment) const {
    if (next_step_ != 0 || world_.resource<HeroTurn>().pending) {
        return Refusal{"adjust first, then act"};
    }
    if (std::optional<Refusal> refusal = run_refuses_intents(world_)) {
        return refusal;
    }
    const bool planned = !world_.resource<Adjustments>().planned.empty();
    if (adjustment.kind == AdjustKind::undo) {
        return planned ? std::nullopt : std::optional(Refusal{"there is no adjustment to take back"});
    }
    if (adjustments_left(world_) == 0) {
        const bool can_adjust = world_.resource<HeroGear>().adjustments > 0;
        return Refusal{can_adjust ? "you have made this turn's adjustment" : "you have no adjustments here"};
    }
    return planned ? refusal_of(as_adjusted().world_, adjustment) : refusal_of(world_, adjustment);
}

bool Simulation::setting_up() const {
    return world_.resource<Adjustments>().setting_up;
}

bool Simulation::takes_time(const Intent& intent) const {
    if (!setting_up()) {
        return true;
    }
    const Arena arena(world_);
    const Body* hero = arena.find<Body>(arena.party().hero);
    const bool steps = intent.action == Action::move && hero != nullptr &&
                       arena.can_enter(hero->tile + offset_of(intent.direction));
    return !steps && intent.action != Action::summon && intent.action != Action::recall;
}

Simulation Simulation::as_adjusted() const {
    Simulation adjusted = *this;
    adjusted.run_now({"adjust"});
    return adjusted;
}

void Simulation::run_now(std::initializer_list<std::string_view> steps) {
    for (const std::string_view name : steps) {
        const schedule::StepId step = plan_->id(name);
        world_.resource<EventLog>().step = plan_->name(step);
        plan_->run(step, world_);
    }
    world_.resource<Commands>().workload = {};
}

std::optional<Refusal> Simulation::accept(const Intent& intent) {
    if (std::optional<Refusal> refusal = check(intent)) {
        return refusal;
    }
    HeroTurn& turn = world_.resource<HeroTurn>();
    if (takes_time(intent)) {
        // The cost is fixed now, so hasting yourself cheapens the next action rather than this one.
        const Arena arena(world_);
        const Entity hero = arena.party().hero;
        turn = {now() + (world_.has<Creature>(hero) ? arena.pace_of(hero) : content()[content().hero].pace),
                true, intent};
    } else {
        turn = {now(), true, intent};
        run_now({"move", "summon", "trap", "death"});
    }
    return std::nullopt;
}

std::optional<Refusal> Simulation::accept(const Adjustment& adjustment) {
    if (std::optional<Refusal> refusal = check(adjustment)) {
        return refusal;
    }
    auto& planned = world_.resource<Adjustments>().planned;
    if (adjustment.kind == AdjustKind::undo) {
        planned = {};
    } else {
        planned.push_back(adjustment);
    }
    if (setting_up()) {
        run_now({"adjust"});
    }
    return std::nullopt;
}

std::optional<Refusal> Simulation::submit(const Input& input) {
    if (next_step_ != 0) {
        const auto* edit = std::get_if<EditInput>(&input);
        const Traced traced = EventLog::Appender(world_.resource<EventLog>()).note([&] { return input; });
        return edit != nullptr ? apply_edit_within_tick(world_, *edit)
                               : Refusal{"a tick is half done: finish it first"};
    }
    const HeroTurn& turn = world_.resource<HeroTurn>();
    EventLog& log = world_.resource<EventLog>();
    log.tick = now();
    log.step = "console";
    const Traced traced = EventLog::Appender(log).note([&] { return input; });
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> std::optional<Refusal> {
            if constexpr (std::is_same_v<Kind, Intent> || std::is_same_v<Kind, Adjustment>) {
                return accept(kind);
            } else if constexpr (std::is_same_v<Kind, Choice>) {
                return choose(world_, kind);
            } else if (turn.pending) {
                // The intent was checked against the world as it stands.
                return Refusal{"an action is waiting: let it happen first"};
            } else if constexpr (std::is_same_v<Kind, EditInput>) {
                return apply_edit(world_, kind);
            } else {
                return run_console_input(world_, kind);
            }
        },
        input);
}

void Simulation::step() {
    const schedule::StepId step = plan_->order()[next_step_];
    EventLog& log = world_.resource<EventLog>();
    Clock& clock = world_.resource<Clock>();
    log.tick = clock.now;
    log.step = plan_->name(step);
    plan_->run(step, world_);
    if (++next_step_ == plan_->order().size()) {
        next_step_ = 0;
        clock.now = clock.now + Ticks{1};
    }
}

void Simulation::tick() {
    do {
        step();
    } while (next_step_ != 0);
}

void Simulation::finish_turn() {
    while (!hero_ready()) {
        tick();
    }
}

std::optional<Refusal> Simulation::play(const Input& input) {
    std::optional<Refusal> refusal = submit(input);
    if (!refusal && std::holds_alternative<Intent>(input)) {
        finish_turn();
    }
    return refusal;
}

std::span<const Event> Simulation::events() const {
    return world_.resource<EventLog>().events;
}

const Trace& Simulation::trace() const {
    return world_.resource<EventLog>().trace;
}

void Simulation::clear_events() {
    world_.resource<EventLog>().events.clear();
    world_.resource<EventLog>().trace.clear();
}

void Simulation::set_explaining(bool on) {
    world_.resource<EventLog>().explains = on;
}

void Simulation::set_tracing(bool on) {
    world_.resource<EventLog>().trace.on = on;
}

Trace& Simulation::trace() {
    return world_.resource<EventLog>().trace;
}

void Simulation::forget_dice() {
    world_.resource<Dice>() = {};
}

} // namespace carom
