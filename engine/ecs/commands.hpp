// Spawning, destroying, adding and removing, put off until a loop is over.
//
// A step that takes an ecs::Commands has them carried out as soon as it returns, in the order that they were
// given. Elsewhere, make one and call `apply`. Copies share one list.
#pragma once

#include "engine/ecs/scope.hpp"

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace carom::ecs {

class Commands {
public:
    using Scope = ecs::Scope<Structure>;

    template <class... Ts>
    void spawn(Ts... components) const {
        waiting_->emplace_back([... parts = std::move(components)](World& world) { world.spawn(parts...); });
    }
    // These three do nothing to an entity that is dead by then.
    void destroy(Entity entity) const {
        waiting_->emplace_back([entity](World& world) { world.destroy(entity); });
    }
    template <class T>
    void add(Entity entity, T component) const {
        waiting_->emplace_back([entity, part = std::move(component)](World& world) {
            if (world.alive(entity)) {
                world.add(entity, part);
            }
        });
    }
    template <class T>
    void remove(Entity entity) const {
        waiting_->emplace_back([entity](World& world) { world.remove<T>(entity); });
    }

    void apply(World& world) const {
        for (const auto& command : std::exchange(*waiting_, {})) {
            command(world);
        }
    }

private:
    using List = std::vector<std::function<void(World&)>>;

    std::shared_ptr<List> waiting_ = std::make_shared<List>();
};

} // namespace carom::ecs
