#include "game/content/content_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace carom {
namespace {

constexpr std::array<std::string_view, 8> drawn_domains{"creature", "rune",   "item",  "trap",
                                                        "pool",     "status", "relic", "kit"};
constexpr int angle_step = 15;

bool is_valid_id(std::string_view id) {
    return !id.empty() && id.size() <= limits::id_length && id != "none" &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

std::string spaced(std::string_view id) {
    std::string words(id);
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

template <class Slot, class Definition>
std::vector<Slot> read_slots(const ContentReader& reader, const data::Value& list,
                             const Table<Definition>& table) {
    std::vector<Slot> slots;
    for (const data::Value& item : ContentReader::bounded(list, list.items(), limits::slots)) {
        const Slot slot{reader.id(ContentReader::id_part(item), table), ContentReader::tier_part(item), {}};
        if (std::any_of(slots.begin(), slots.end(),
                        [&](const Slot& earlier) { return earlier.id == slot.id; })) {
            item.fail(
                fmt::format("{} is listed twice; give it a tier instead", in_quotes(table[slot.id].id)));
        } else if (slot.id) {
            slots.push_back(slot);
        }
    }
    return slots;
}

} // namespace

std::optional<std::size_t> ContentReader::index(const data::Value& value, std::string_view domain) const {
    const std::string typed = value.text();
    if (!value.is_text()) {
        return std::nullopt;
    }
    const ContentNames& names = names_ ? *names_ : names_.emplace(*content_);
    const std::optional<std::size_t> found = find_name(lower_case(typed), names.ids(domain));
    if (!found) {
        report_unknown(value, domain, typed, names.ids(domain));
    }
    return found;
}

std::vector<AbilitySlot> ContentReader::abilities(const data::Value& list) const {
    return read_slots<AbilitySlot>(*this, list, content_->abilities);
}

std::vector<RuneSlot> ContentReader::runes(const data::Value& list) const {
    std::vector<RuneSlot> slots = read_slots<RuneSlot>(*this, list, content_->runes);
    std::stable_sort(slots.begin(), slots.end(), [this](const RuneSlot& left, const RuneSlot& right) {
        return content_->runes[left.id].priority < content_->runes[right.id].priority;
    });
    return slots;
}

std::vector<KindAmount> ContentReader::kind_amounts(const data::Value& table, int least, int most) const {
    std::vector<KindAmount> amounts;
    for (const data::Value& entry : bounded(table, table.entries(), limits::slots)) {
        const KindAmount amount{key_id(entry, content_->damage_kinds), entry.fixed(least, most)};
        if (amount.kind) {
            amounts.push_back(amount);
        }
    }
    return amounts;
}

data::Value ContentReader::id_part(const data::Value& item) {
    return item.is_table() ? item["id"].required() : item;
}

std::uint8_t ContentReader::tier_part(const data::Value& item) {
    return static_cast<std::uint8_t>(item.is_table() ? item["tier"].integer(1, limits::tier, 1) : 1);
}

std::vector<data::Value> ContentReader::bounded(const data::Value& whole, std::vector<data::Value> values,
                                                std::size_t most) {
    if (values.size() > most) {
        const data::Value extra = data::first_past(values, most);
        (extra.layer() == whole.layer() ? whole : extra)
            .fail(
                fmt::format("{} has {} items; the limit is {}", in_quotes(whole.key()), values.size(), most));
        whole.skip();
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(most), values.end());
    }
    return values;
}

void ContentReader::report_unknown(const data::Value& place, std::string_view domain, std::string_view typed,
                                   NameList valid) const {
    if (!document_->problems().full() && !document_->unparsed_file_mentions(typed)) {
        place.fail(unknown_name(spaced(domain), typed, valid));
    }
}

std::optional<Formula> read_formula(const data::Value& value, int least, int most) {
    if (!value) {
        return std::nullopt;
    }
    if (!value.is_table()) {
        return Formula{value.fixed(least, most), Fixed()};
    }
    const Formula formula{value["base"].fixed(-most, most), value["per_tier"].fixed(-most, most)};
    if (formula.at(1) < Fixed(least) || formula.at(1) > Fixed(most)) {
        value.fail_with({}, fmt::format("{} must be from {} to {} at tier 1, not {}", in_quotes(value.key()),
                                        least, most, to_string(formula.at(1))));
    }
    return formula;
}

std::vector<int> read_angles(const data::Value& list) {
    std::vector<int> angles;
    for (const data::Value& item : ContentReader::bounded(list, list.items(), limits::angles)) {
        angles.push_back(item.integer(-360, 360));
        if (angles.back() % angle_step != 0) {
            item.fail(
                fmt::format("an angle must be a multiple of {} degrees, not {}", angle_step, angles.back()));
        }
    }
    if (list && angles.empty()) {
        list.fail(fmt::format("{} needs at least one angle", in_quotes(list.key())));
    }
    return angles;
}

void require_room(std::initializer_list<data::Value> sections, std::string_view domain) {
    std::vector<data::Value> entries;
    for (const data::Value& section : sections) {
        std::ranges::copy(section.entries(), std::back_inserter(entries));
    }
    const std::size_t most = domain == SideDef::domain ? limits::sides : limits::entries;
    if (entries.size() > most) {
        throw data::BadInput(data::first_past(std::move(entries), most).origin(),
                             fmt::format("there may be at most {} entries of the kind '{}'", most, domain));
    }
}

bool declare_entry(Entry& entry, const data::Value& value, std::string_view domain,
                   Table<OriginDef>& origins) {
    if (!is_valid_id(value.key())) {
        value.fail(fmt::format(
            "{} cannot be an id: use up to {} of a-z, 0-9, _ and -, other than 'none', and put the "
            "name to show in 'name'",
            in_quotes(value.key()), limits::id_length));
    }
    if (!is_valid_id(value.key()) || !value.expect_table()) {
        value.skip();
        return false;
    }
    entry.id = value.key();
    entry.name = value["name"].text(spaced(entry.id));
    std::ignore = value["unused"].flag(); // for `check`: see reach.hpp
    std::ignore = value["card"].text();   // read last: see cards.hpp
    entry.card_name = fmt::format("{}_{}", domain, entry.id);
    entry.flavour = value["flavour"].text();
    const std::string looks_like = value["extends"].text(entry.id);
    entry.sprite = value["sprite"].text(
        find_name(domain, drawn_domains) ? fmt::format("{}_{}", domain, looks_like) : "");
    entry.origin = {static_cast<std::uint16_t>(origins.size())};
    OriginDef origin{entry};
    origin.id = fmt::format("{}:{}", domain, entry.id);
    origins.entries.push_back(std::move(origin));
    return true;
}

} // namespace carom
