// The notes of a trace, in words.
#pragma once

#include "game/model/content.hpp"
#include "game/model/trace.hpp"

#include <string>
#include <vector>

namespace carom::why {

// An event's type, or "action", "edit", "hook", "contact" and so on.
std::string_view type_of(const Note& note);
// What happened, in one line.
std::string sentence_of(const Content& content, const Note& note);
// What a contact did to its shot: a line for each change of side, turner, rune, heading and multiplier.
std::vector<std::string> changes_at(const Content& content, const ContactTrace& contact);
// What stopped a reaction; empty if it ran.
std::string reason_of(const Content& content, const HookTrace& hook);
// Why a candidate won or lost.
std::string sentence_of(const Content& content, const SearchTrace& search,
                        const SearchTrace::Candidate& candidate);

} // namespace carom::why
