// Described values, and whole worlds, as JSON keyed by names. A field that the text lacks keeps its default,
// so a later version can add some; a field that this version lacks is an error.
//
// Everything here throws reflect::Error, whose message gives the path to the fault.
#pragma once

#include "engine/ecs/world.hpp"
#include "engine/reflect/value.hpp"
#include "game/model/content.hpp"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string>

namespace carom {

// Of saves, replays and the snapshots within them.
inline constexpr std::int32_t newest_format = 3;

// Counted as commas and opening brackets, before anything is allocated for them.
inline constexpr std::size_t most_archived_values = 4'000'000;

// For values that hold no ids.
std::string to_archive(reflect::ConstValue value);

// The text must be an object, within the limit.
nlohmann::json parse_archive(std::string_view text);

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

// The world just as the snapshot has it: unchecked, and with no indexes.
ecs::World decode_snapshot(const nlohmann::json& snapshot, const Content& content);

} // namespace carom
