#include "game/why/casebook.hpp"

#include "engine/reflect/value.hpp"

#include <algorithm>

namespace carom::why {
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

// Every T in the event, or in the creatures that another kind of note is about.
template <class T>
std::vector<T> all_in(const Note& note) {
    std::vector<T> found;
    const auto look_in = [&](const auto&... parts) { (gather(reflect::value_of(parts), found), ...); };
    if (const auto* event = note.as<Event>()) {
        std::visit(look_in, event->what);
    } else if (const auto* mind = note.as<MindTrace>()) {
        look_in(mind->who);
    } else if (const auto* search = note.as<SearchTrace>()) {
        look_in(search->attacker, search->foe);
    } else if (const auto* contact = note.as<ContactTrace>()) {
        look_in(contact->shot, contact->body.entity, contact->at);
    } else if (const auto* hook = note.as<HookTrace>()) {
        look_in(hook->owner);
    } else if (const auto* hit = note.as<AssaultTrace>()) {
        look_in(hit->victim, hit->source, hit->shot);
    } else if (const auto* edit = std::get_if<EditInput>(note.as<Input>())) {
        look_in(edit->entity);
    } else if (const auto* blow = std::get_if<HitInput>(note.as<Input>())) {
        look_in(blow->victim, blow->by);
    } else if (const auto* affliction = std::get_if<AfflictInput>(note.as<Input>())) {
        look_in(affliction->victim);
    }
    return found;
}

} // namespace

void Casebook::add_step(std::span<const Note> notes, Moment before) {
    for (const Note& note : notes) {
        add(note, {before, note.stop});
    }
}

void Casebook::add_input(std::span<const Note> notes, Instant after) {
    for (const Note& note : notes) {
        add(note, after);
    }
}

void Casebook::add(const Note& note, Instant when) {
    notes_.push_back(note);
    places_.push_back({when});
    if (note.parent != 0 && !note.sequel) {
        places_.at(note.parent - 1).parts.push_back(note.id);
    }
}

std::vector<NoteId> Casebook::ancestry(NoteId id) const {
    std::vector<NoteId> line;
    for (; id != 0; id = (*this)[id].parent) {
        line.push_back(id);
    }
    std::ranges::reverse(line);
    return line;
}

NoteId Casebook::hit_behind(NoteId id) const {
    while (id != 0 && !(*this)[id].is<AssaultTrace>()) {
        id = (*this)[id].parent;
    }
    return id;
}

std::vector<Entity> entities_of(const Note& note) {
    std::vector<Entity> entities = all_in<Entity>(note);
    std::erase(entities, Entity{});
    return entities;
}

std::vector<Tile> tiles_of(const Note& note) {
    std::vector<Tile> tiles = all_in<Tile>(note);
    for (const Point point : all_in<Point>(note)) {
        tiles.push_back({point.x / units_per_tile, point.y / units_per_tile});
    }
    return tiles;
}

} // namespace carom::why
