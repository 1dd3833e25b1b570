#include "game/debug/past/occurrence.hpp"

#include "engine/reflect/value.hpp"

#include <algorithm>

namespace carom::debug {
namespace {

template <class T>
void gather(reflect::ConstValue value, std::vector<T>& found) {
    if (value.type == &reflect::type_of<T>()) {
        found.push_back(*static_cast<const T*>(value.data));
        return;
    }
    for (const reflect::Field& field : value.type->fields) {
        gather(value.field(field), found);
    }
}

template <class T>
std::vector<T> all_in(const Event& event) {
    std::vector<T> found;
    gather(std::visit([](const auto& happening) { return reflect::value_of(happening); }, event.what), found);
    return found;
}

} // namespace

std::string_view Occurrence::type() const {
    if (event() != nullptr) {
        return event()->type();
    }
    const Input& input = given()->input;
    if (std::holds_alternative<Intent>(input) || std::holds_alternative<Adjustment>(input)) {
        return "action";
    }
    if (std::holds_alternative<Choice>(input)) {
        return "choice";
    }
    return std::holds_alternative<EditInput>(input) ? "edit" : "console";
}

bool Occurrence::involves(Entity entity) const {
    return std::ranges::count(entities, entity) > 0;
}

std::vector<Entity> entities_of(const Event& event) {
    std::vector<Entity> entities = all_in<Entity>(event);
    std::erase(entities, Entity{});
    return entities;
}

std::vector<Tile> tiles_of(const Event& event) {
    std::vector<Tile> tiles = all_in<Tile>(event);
    for (const Point point : all_in<Point>(event)) {
        tiles.push_back({point.x / units_per_tile, point.y / units_per_tile});
    }
    return tiles;
}

std::vector<Entity> entities_of(const Input& input, Entity hero) {
    std::vector<Entity> entities;
    if (const auto* edit = std::get_if<EditInput>(&input)) {
        entities = {edit->entity};
    } else if (const auto* hit = std::get_if<HitInput>(&input)) {
        entities = {hit->victim, hit->by};
    } else if (const auto* afflict = std::get_if<AfflictInput>(&input)) {
        entities = {afflict->victim};
    } else if (std::holds_alternative<Intent>(input) || std::holds_alternative<Adjustment>(input)) {
        entities = {hero};
    }
    std::erase(entities, Entity{});
    return entities;
}

} // namespace carom::debug
