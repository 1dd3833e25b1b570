// Every entity, searched by its label or by a query, and filtered by component.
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

    // Those that the search found when the list was last drawn. There are none while it is empty.
    [[nodiscard]] const std::vector<ecs::Entity>& matches() const { return matches_; }
    void search_for(std::string words) { search_ = std::move(words); }

private:
    [[nodiscard]] std::vector<ecs::Entity> found_in(const Subject& subject) const;
    void draw_filters(const ecs::Registry& registry);

    std::vector<EntityColumn> columns_;
    std::string hint_;
    std::string search_;
    std::vector<ecs::Entity> matches_;
    std::string_view component_; // empty for any
};

} // namespace carom::inspect
