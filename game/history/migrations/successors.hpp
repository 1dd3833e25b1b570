// What an id of a stored file means today.
#pragma once

#include "game/content/content_names.hpp"
#include "game/content/sources.hpp"

#include <optional>
#include <span>

namespace carom::migrations {

struct Succession {
    std::string_view domain;
    std::string_view was;
    std::string_view now;
};

// The ids that have been renamed or replaced by hand.
[[nodiscard]] std::span<const Succession> successions();

class Successors {
public:
    // Both must outlive it. `played_with` need not load, and may be empty.
    Successors(const Content& today, const Sources& played_with)
        : today_(&today), names_(today), played_with_(&played_with) {}

    // The id itself if it still exists; else its successor in the table; else, for a foe, a boss, a kit or a
    // difficulty, today's nearest. Empty if there is none.
    [[nodiscard]] std::string of(std::string_view domain, std::string_view id);

private:
    [[nodiscard]] std::string of_origin(std::string_view origin);
    [[nodiscard]] std::string nearest_foe(std::string_view id);
    [[nodiscard]] std::string nearest_rung(std::string_view id);
    [[nodiscard]] data::Value old_content();

    const Content* today_;
    ContentNames names_;
    const Sources* played_with_;
    std::optional<data::Document> document_; // of `played_with_`, once it has been needed
};

} // namespace carom::migrations
