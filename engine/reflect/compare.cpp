#include "engine/reflect/compare.hpp"

#include "engine/reflect/text.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace carom::reflect {

static_assert(std::endian::native == std::endian::little, "stored hashes are of little-endian numbers");

namespace {

void collect(ConstValue before, ConstValue after, const std::string& path, const Names* names,
             std::vector<Change>& changes) {
    if (equal(before, after)) {
        return;
    }
    if (before.type->kind == Kind::record) {
        for (const Field& field : before.type->fields) {
            const std::string inner = fmt::format("{}{}{}", path, path.empty() ? "" : ".", field.name);
            collect(before.field(field), after.field(field), inner, names, changes);
        }
        return;
    }
    if (before.type->kind != Kind::sequence) {
        changes.push_back({path, to_text(before, names), to_text(after, names)});
        return;
    }
    const Elements old_ones(before);
    const Elements new_ones(after);
    for (std::size_t index = 0; index < std::max(old_ones.size(), new_ones.size()); ++index) {
        const std::string inner = fmt::format("{}[{}]", path, index);
        if (index >= old_ones.size()) {
            changes.push_back({inner, "", to_text(new_ones[index], names)});
        } else if (index >= new_ones.size()) {
            changes.push_back({inner, to_text(old_ones[index], names), ""});
        } else {
            collect(old_ones[index], new_ones[index], inner, names, changes);
        }
    }
}

} // namespace

void Hasher::add_number(std::uint64_t number) {
    if (count_ == pending_.size()) {
        flush();
    }
    pending_[count_++] = number;
}

void Hasher::add_text(std::string_view text) {
    add_number(XXH3_64bits(text.data(), text.size()));
}

void Hasher::add(ConstValue value) {
    const Type& type = *value.type;
    if (type.is_scalar()) {
        add_number(static_cast<std::uint64_t>(value.number()));
    } else if (type.kind == Kind::text) {
        add_text(value.text());
    } else if (type.kind == Kind::record) {
        for (const Field& field : type.fields) {
            add(value.field(field));
        }
    } else {
        const Elements elements(value);
        add_number(elements.size());
        for (std::size_t index = 0; index < elements.size(); ++index) {
            add(elements[index]);
        }
    }
}

std::uint64_t Hasher::digest() const {
    return XXH3_64bits_withSeed(pending_.data(), count_ * sizeof(std::uint64_t), state_);
}

void Hasher::flush() {
    state_ = digest();
    count_ = 0;
}

std::uint64_t hash(ConstValue value) {
    Hasher hasher;
    hasher.add(value);
    return hasher.digest();
}

bool equal(ConstValue a, ConstValue b) {
    const Type& type = *a.type;
    if (type.is_scalar()) {
        return a.number() == b.number();
    }
    if (type.kind == Kind::text) {
        return a.text() == b.text();
    }
    if (type.kind == Kind::record) {
        return std::all_of(type.fields.begin(), type.fields.end(),
                           [&](const Field& field) { return equal(a.field(field), b.field(field)); });
    }
    const Elements first(a);
    const Elements second(b);
    bool same = first.size() == second.size();
    for (std::size_t index = 0; same && index < first.size(); ++index) {
        same = equal(first[index], second[index]);
    }
    return same;
}

std::vector<Change> diff(ConstValue before, ConstValue after, const Names* names) {
    std::vector<Change> changes;
    collect(before, after, "", names, changes);
    return changes;
}

} // namespace carom::reflect
