// Every entity, searched by its label and filtered by component.
#pragma once

#include "engine/inspect/subject.hpp"

#include <functional>

namespace carom::inspect {

struct EntityColumn {
    const char* title = "";
    float ems = 0; // its width
    std::function<std::string(const ecs::World&, ecs::Entity)> text;
};

class EntityList {
public:
    // The columns follow the label, and `hint` follows the count.
    explicit EntityList(std::vector<EntityColumn> columns = {}, std::string hint = {})
        : columns_(std::move(columns)), hint_(std::move(hint)) {}

    // True if a line was clicked, which selects it.
    bool draw(Subject& subject);

private:
    void draw_filters(const ecs::Registry& registry);
    [[nodiscard]] bool passes(const Subject& subject, ecs::Entity entity) const;

    std::vector<EntityColumn> columns_;
    std::string hint_;
    std::string search_;
    std::string_view component_; // empty for any
};

} // namespace carom::inspect
