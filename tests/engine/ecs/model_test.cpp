// The ECS against a plain model: a map from handles to optional values.
#include "engine/ecs/compare.hpp"
#include "engine/ecs/inspect.hpp"
#include "engine/ecs/layout.hpp"
#include "engine/reflect/text.hpp"
#include "tests/engine/ecs/sample_types.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

namespace carom::ecs {
namespace {

using sample::Mark;
using sample::Place;
using sample::Weight;

struct Plain {
    std::optional<std::int16_t> place;
    std::optional<std::int16_t> weight;
    std::optional<std::int16_t> mark;
};

using Slot = std::optional<std::int16_t> Plain::*;

// What a save and a load do.
World reloaded(const World& world) {
    World loaded = import_layout(world.registry(), export_layout(world));
    for (const Entity entity : entities(world)) {
        for (const reflect::ConstValue part : components(world, entity)) {
            reflect::set(*find_component(loaded, entity, part.type->name), "value",
                         reflect::get(part, "value"));
        }
    }
    return loaded;
}

// `twin_` gets the same operations, but is now and then replaced by a copy or a reload of `world_`.
class Trial {
public:
    void apply(std::uint16_t dice) {
        const auto value = static_cast<std::int16_t>(dice / 16);
        const Entity entity = handles_[value % handles_.size()];
        switch (dice % 16) {
        case 0:
            return spawn(Plain{.place = value}, Place{value});
        case 1:
            return spawn(Plain{value, value, value}, Place{value}, Weight{value}, Mark{value});
        case 2:
            return spawn(Plain{});
        case 3:
        case 4:
            world_.destroy(entity);
            twin_.destroy(entity);
            model_.erase(entity);
            return;
        case 5:
        case 6:
            return change<Place>(&Plain::place, entity, value, dice % 2 == 0);
        case 7:
        case 8:
            return change<Weight>(&Plain::weight, entity, value, dice % 2 == 0);
        case 9:
        case 10:
            return change<Mark>(&Plain::mark, entity, value, dice % 2 == 0);
        case 11:
            twin_ = reloaded(world_);
            return;
        case 12:
            // Over a world of another shape, whose memory must be reused correctly.
            twin_ = World(sample::registry());
            twin_.spawn(Weight{}, sample::Flag{}, Mark{});
            twin_.spawn(sample::Flag{});
            twin_ = world_;
            return;
        default:
            return spawn(Plain{.weight = value}, Weight{value});
        }
    }

    void verify() const {
        RC_ASSERT(world_.size() == model_.size());
        RC_ASSERT(hash(world_) == hash(twin_));
        verify_component<Place>(&Plain::place);
        verify_component<Weight>(&Plain::weight);
        verify_component<Mark>(&Plain::mark);
        verify_loop<Place, Weight>([](const Plain& plain) { return plain.place && plain.weight; });
        verify_loop<Weight, Mark>([](const Plain& plain) { return plain.weight && plain.mark; });
    }

private:
    template <class... Ts>
    void spawn(const Plain& plain, Ts... parts) {
        const Entity entity = world_.spawn(parts...);
        RC_ASSERT(twin_.spawn(parts...) == entity);
        RC_ASSERT(std::count(handles_.begin(), handles_.end(), entity) == 0);
        handles_.push_back(entity);
        model_[entity] = plain;
    }

    template <class T>
    void change(Slot slot, Entity entity, std::int16_t value, bool adding) {
        const bool alive = model_.contains(entity);
        for (World* world : {&world_, &twin_}) {
            if (!adding) {
                world->remove<T>(entity);
            } else if (alive) {
                world->add(entity, T{value});
            } else {
                RC_ASSERT_THROWS_AS(world->add(entity, T{value}), std::logic_error);
            }
        }
        if (alive) {
            model_[entity].*slot = adding ? std::optional(value) : std::nullopt;
        }
    }

    template <class T>
    void verify_component(Slot slot) const {
        std::size_t count = 0;
        for (const Entity entity : handles_) {
            const auto known = model_.find(entity);
            const auto wanted = known == model_.end() ? std::nullopt : known->second.*slot;
            const T* found = world_.find<T>(entity);
            RC_ASSERT(world_.alive(entity) == (known != model_.end()));
            RC_ASSERT((found == nullptr ? !wanted : wanted == found->value));
            count += wanted ? 1 : 0;
        }
        RC_ASSERT(world_.count<T>() == count);
    }

    template <class... Ts, class Matches>
    void verify_loop(Matches matches) const {
        const auto order_in = [](const World& world) {
            std::vector<Entity> order;
            world.each<Ts...>([&](Entity entity, const Ts&... parts) {
                RC_ASSERT((((&parts == world.find<Ts>(entity)) && ...)));
                order.push_back(entity);
            });
            return order;
        };
        std::vector<Entity> met = order_in(world_);
        RC_ASSERT(met == order_in(twin_));
        std::sort(met.begin(), met.end());
        std::vector<Entity> wanted;
        for (const auto& [entity, plain] : model_) {
            if (matches(plain)) {
                wanted.push_back(entity);
            }
        }
        RC_ASSERT(met == wanted);
    }

    World world_{sample::registry()};
    World twin_{sample::registry()};
    std::map<Entity, Plain> model_;
    std::vector<Entity> handles_{Entity{}}; // every one ever issued, and null
};

TEST_CASE("a world agrees with a plain model, and its copies and reloads stay in lockstep") {
    const auto property = [] {
        const auto dice = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint16_t>());
        Trial trial;
        for (const std::uint16_t operation : *rc::gen::container<std::vector<std::uint16_t>>(dice)) {
            trial.apply(operation);
            trial.verify();
        }
    };
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = 30;
    parameters.maxSize = 200;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), report.str());
}

} // namespace
} // namespace carom::ecs
