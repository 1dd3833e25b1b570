// Described values, and whole worlds, as JSON keyed by names. A field that the text lacks keeps its default,
// so a later version can add some; a field that this version lacks is an error.
//
// Everything here throws reflect::Error, whose message gives the path to the fault.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/reflect/value.hpp"
#include "game/model/content.hpp"

#include <memory>
#include <string>

namespace carom {

// Counted as commas and opening brackets, before anything is allocated for them.
inline constexpr std::size_t most_archived_values = 4'000'000;

// For values that hold no ids.
std::string to_archive(reflect::ConstValue value);

// Parsed text, from which several things can be read.
class Archive {
public:
    explicit Archive(std::string_view text);
    ~Archive();

    void read(reflect::Value value) const;
    void read(std::string_view member, reflect::Value value) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

// Between ticks. It keeps handles and the order of iteration, so the restored world has the same future.
std::string take_snapshot(const ecs::World& world);

// The world is sound, and its indexes are built. `content` need only have the names that the snapshot uses.
ecs::World restore_snapshot(std::string_view snapshot, const Content& content);

} // namespace carom
