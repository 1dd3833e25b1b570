#include "engine/data/merge.hpp"

#include "engine/core/spelling.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>

namespace carom::data::detail {
namespace {

constexpr int inherited_layer = -1;

Node* child_of(const Node& table, std::string_view key) {
    const auto found = table.index_by_key.find(key);
    return found == table.index_by_key.end() ? nullptr : table.children[found->second].get();
}

std::unique_ptr<Node> copy_of(const Node& node) {
    auto copy = std::make_unique<Node>(Node{.kind = node.kind,
                                            .key = node.key,
                                            .file = node.file,
                                            .line = node.line,
                                            .text_line = node.text_line,
                                            .layer = node.layer,
                                            .text = node.text,
                                            .integer = node.integer,
                                            .decimal = node.decimal,
                                            .index_by_key = node.index_by_key});
    for (const auto& child : node.children) {
        copy->children.push_back(copy_of(*child));
    }
    return copy;
}

// A lone value counts as a list of one, as it does for readers.
Node& as_list(std::unique_ptr<Node>& value) {
    if (value->kind != Kind::list) {
        auto list = std::make_unique<Node>(Node{.kind = Kind::list,
                                                .key = value->key,
                                                .file = value->file,
                                                .line = value->line,
                                                .layer = value->layer});
        list->children.push_back(std::move(value));
        value = std::move(list);
    }
    return *value;
}

void append(Node& earlier, Node& list) {
    std::ranges::move(list.children, std::back_inserter(earlier.children));
    earlier.file = list.file;
    earlier.line = list.line;
    earlier.layer = list.layer;
}

// An item is known by its text or, if it is a table, by its `id` or what it will `do`.
std::string name_of(const Node& item) {
    const Node* id = child_of(item, "id") != nullptr ? child_of(item, "id") : child_of(item, "do");
    return lower_case(id != nullptr ? id->text : item.text);
}

void remove(Node& earlier, const Node& list, Problems& problems) {
    for (const auto& unwanted : list.children) {
        const std::string name = name_of(*unwanted);
        const auto matches = [&](const auto& item) { return !name.empty() && name_of(*item) == name; };
        if (std::erase_if(earlier.children, matches) == 0 && std::ranges::count(earlier.removed, name) == 0) {
            problems.add(origin_of(*unwanted),
                         in_quotes(name) + " is not in the list at " + to_string(origin_of(earlier)));
        }
        earlier.removed.push_back(name);
    }
    // Whoever leaves the list too short is named for it.
    earlier.file = list.file;
    earlier.line = list.line;
}

// With `layer`, every earlier value counts as being of that layer.
void lay_over(Node& into, Node& from, Problems& problems, std::optional<int> layer) {
    for (std::unique_ptr<Node>& child : from.children) {
        const auto [place, fresh] = into.index_by_key.emplace(child->key, into.children.size());
        if (fresh) {
            into.children.push_back(std::move(child));
            continue;
        }
        std::unique_ptr<Node>& earlier = into.children[place->second];
        if (earlier->kind == Kind::table && child->kind == Kind::table) {
            lay_over(*earlier, *child, problems, layer);
        } else if (earlier->removes && (child->appends || child->removes)) {
            problems.add(origin_of(*child), "the list at " + to_string(origin_of(*earlier)) +
                                                " only removes, so write this one out in full");
        } else if (child->appends) {
            append(as_list(earlier), *child);
        } else if (child->removes) {
            remove(as_list(earlier), *child, problems);
        } else if (layer.value_or(earlier->layer) == child->layer) {
            problems.add(origin_of(*child),
                         in_quotes(child->key) + " is already set at " + to_string(origin_of(*earlier)));
        } else if (earlier->kind == Kind::table) {
            problems.add(origin_of(*child), in_quotes(child->key) + " must be a table, as it is at " +
                                                to_string(origin_of(*earlier)));
        } else {
            earlier = std::move(child);
        }
    }
}

class Extender {
public:
    Extender(Node& section, Problems& problems) : section_(section), problems_(problems) {}

    // False if the line comes round in a circle, or is too long.
    bool resolve(Node& entry, int depth = 0) {
        constexpr int longest_line = 16;
        Node* link = child_of(entry, "extends");
        if (link == nullptr || link->kind != Kind::text || resolved_.contains(&entry)) {
            return true;
        }
        Node* parent = child_of(section_, lower_case(link->text));
        if (parent == nullptr || parent->kind != Kind::table) {
            report_unknown(*link);
        } else if (depth < longest_line && resolve(*parent, depth + 1)) {
            inherit(entry, *parent);
        } else {
            if (depth == 0) {
                problems_.add(origin_of(*link),
                              in_quotes(entry.key) + " extends itself, or too long a line of others");
            }
            return false;
        }
        resolved_.insert(&entry);
        return true;
    }

private:
    void report_unknown(const Node& link) {
        std::vector<std::string_view> ids;
        ids.reserve(section_.children.size());
        for (const auto& entry : section_.children) {
            ids.emplace_back(entry->key);
        }
        problems_.add(origin_of(link), unknown_name(section_.key, link.text, ids));
    }

    void inherit(Node& entry, const Node& parent) {
        const Node* ancestor = child_of(parent, "extends");
        Node whole;
        for (const auto& child : parent.children) {
            if (child->key != "name" && child->key != "card" && child->key != "unused") {
                whole.index_by_key.emplace(child->key, whole.children.size());
                whole.children.push_back(copy_of(*child));
            }
        }
        lay_over(whole, entry, problems_, inherited_layer);
        entry.children = std::move(whole.children);
        entry.index_by_key = std::move(whole.index_by_key);
        child_of(entry, "extends")->text = ancestor != nullptr ? ancestor->text : parent.key;
    }

    Node& section_;
    Problems& problems_;
    std::set<const Node*> resolved_;
};

void report_idle_removals(const Node& node, Problems& problems) {
    if (node.removes) {
        problems.add(origin_of(node),
                     "there is no earlier " + in_quotes(node.key) + " to remove anything from");
    }
    for (const auto& child : node.children) {
        report_idle_removals(*child, problems);
    }
}

} // namespace

void merge(Node& into, Node& from, Problems& problems) {
    lay_over(into, from, problems, std::nullopt);
}

void resolve_extensions(Node& root, Problems& problems) {
    for (const auto& section : root.children) {
        Extender extender(*section, problems);
        for (const auto& entry : section->children) {
            extender.resolve(*entry);
        }
    }
    report_idle_removals(root, problems);
}

} // namespace carom::data::detail
