// The keys of each kind of entry, beyond those that all share. This is the one place that names them and
// their ranges.
#pragma once

#include "game/content/content_reader.hpp"

namespace carom {

void read_entry(const ContentReader& reader, const data::Value& value, AbilityDef& ability);
// Its role is already `spirit` if it came from [spirit.ID].
void read_entry(const ContentReader& reader, const data::Value& value, CreatureDef& creature);
// Its kind is already set.
void read_entry(const ContentReader& reader, const data::Value& value, ItemDef& item);
void read_entry(const ContentReader& reader, const data::Value& value, LawDef& law);
void read_entry(const ContentReader& reader, const data::Value& value, PersonalityDef& personality);
void read_entry(const ContentReader& reader, const data::Value& value, PoolDef& pool);
void read_entry(const ContentReader& reader, const data::Value& value, RuneDef& rune);
void read_entry(const ContentReader& reader, const data::Value& value, StatusDef& status);
void read_entry(const ContentReader& reader, const data::Value& value, TrapDef& trap);
void read_entry(const ContentReader& reader, const data::Value& value, WeaponDef& weapon);

// `values` are those of `sides`, in order. Relations are mutual, so all are read together.
void read_relations(const ContentReader& reader, const std::vector<data::Value>& values,
                    Table<SideDef>& sides);

RuleFigures read_rule_figures(const ContentReader& reader, const data::Value& value);

} // namespace carom
