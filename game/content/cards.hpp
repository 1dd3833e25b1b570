// The two things that an entry's card is made of: a written sentence, whose figures come from the entry's
// data, and a scenario that shows the claim.
#pragma once

#include "engine/data/document.hpp"
#include "game/content/sources.hpp"
#include "game/model/content.hpp"

#include <map>
#include <string>
#include <vector>

namespace carom {

// Reads each entry's `card`. It looks through whole entries, so it comes after unknown keys have been
// reported.
void read_sentences(const data::Value& root, Content& content);

// The path of each file in a `scenarios/cards` folder of the game or a mod, by its name. The last mod wins.
std::map<std::string, std::string> card_scenarios(const Sources& sources);

// The names of the entries that a run can show, and that lack a sentence or a scenario.
std::vector<std::string> without_card(const data::Value& root, const Content& content,
                                      const Sources& sources);

} // namespace carom
