// The half of input_words.hpp that reads words.
#include "engine/data/problems.hpp"
#include "engine/reflect/text.hpp"
#include "game/content/content_names.hpp"
#include "game/content/limits.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/world_setup.hpp"
#include "game/words/input_words.hpp"
#include "game/words/word_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace carom {
namespace {

// A WordReader that also knows the game's names.
class InputWordReader : public WordReader {
public:
    InputWordReader(std::string_view words, const Content& content, const ActorNames& cast)
        : WordReader(words), content_(&content), cast_(&cast) {}

    [[nodiscard]] const Content& content() const { return *content_; }

    template <class Definition>
    Id<Definition> id(const Table<Definition>& table) {
        return {static_cast<std::uint16_t>(choice(Definition::domain, ids_of(table)))};
    }

    // `KIND`, or `KIND:NUMBER`.
    PieceName piece() {
        const CreatureId kind = id(content_->creatures);
        return {kind, accept(':') ? integer("number of the piece", 1, limits::count) : 0};
    }

    Direction direction() {
        return static_cast<Direction>(choice("direction", reflect::enum_names<Direction>()));
    }

    Entity who() { return entity_named(word("creature's legend key or handle")); }

    [[nodiscard]] Entity entity_named(std::string_view name) const {
        const std::string lowered = lower_case(name);
        if (lowered.find('v', 1) == std::string::npos ||
            lowered.find_first_not_of("0123456789v") != std::string::npos) {
            return find_member(*cast_, name).entity;
        }
        Entity entity;
        try {
            reflect::from_text(reflect::value_of(entity), lowered);
        } catch (const reflect::Error& error) {
            fail(error.what());
        }
        return entity;
    }

    // The `key=` of an option, each of which may be given once.
    std::string_view option(NameList keys) {
        const std::string_view key = keys[choice("option", keys)];
        if (std::find(given_.begin(), given_.end(), key) != given_.end()) {
            fail(fmt::format("'{}' is given twice", key));
        }
        given_.push_back(key);
        expect('=');
        return key;
    }

private:
    const Content* content_;
    const ActorNames* cast_;
    std::vector<std::string_view> given_;
};

TypedInput read_wait(InputWordReader& words) {
    return {Intent::wait(), words.done() ? 1 : words.integer("number of turns", 0, limits::waits)};
}

TypedInput read_move(InputWordReader& words) {
    return {Intent::move(words.direction())};
}

template <Action Use>
TypedInput read_aimed_item(InputWordReader& words) {
    const ItemId item = words.id(words.content().items);
    return {Intent{.action = Use, .tile = words.tile(), .item = item}};
}

TypedInput read_summon(InputWordReader& words) {
    const PieceName spirit = words.piece();
    const Tile tile = words.tile();
    return {Intent::summon(spirit, tile, words.done() ? Direction::e : words.direction())};
}

TypedInput read_spark(InputWordReader& words) {
    return {Intent::spark(words.direction())};
}

TypedInput read_adjust(InputWordReader& words) {
    Adjustment adjustment{
        static_cast<AdjustKind>(words.choice("adjustment", reflect::enum_names<AdjustKind>()))};
    if (adjustment.kind == AdjustKind::move) {
        adjustment.from = words.tile();
    }
    if (adjustment.kind != AdjustKind::undo) {
        adjustment.tile = words.tile();
        // A mirror has only one other way to lie.
        const bool may_omit = adjustment.kind == AdjustKind::turn && words.done();
        adjustment.facing = may_omit ? adjustment.facing : words.direction();
    }
    if (adjustment.kind == AdjustKind::place && !words.done()) {
        const PieceName pane = words.piece();
        if (words.content()[pane.kind].role != Role::pane) {
            words.fail("only a pane is placed: summon a spirit");
        }
        adjustment.number = pane.number;
    }
    return {adjustment};
}

TypedInput read_recall(InputWordReader& words) {
    return {Intent::recall(words.tile())};
}

TypedInput read_hit(InputWordReader& words) {
    HitInput hit{.victim = words.who()};
    std::vector<std::string_view> keys = ids_of(words.content().damage_kinds);
    keys.emplace_back("by");
    while (!words.done() || hit.damage.empty()) {
        const std::size_t key = words.choice("damage kind", keys);
        words.expect('=');
        if (key + 1 < keys.size()) {
            const Fixed amount = words.number("amount", Fixed(), Fixed(limits::amount));
            hit.damage.push_back({{static_cast<std::uint16_t>(key)}, amount});
        } else if (hit.by) {
            words.fail("'by' is given twice");
        } else {
            hit.by = words.who();
        }
    }
    if (hit.damage.size() > limits::slots) {
        words.fail(fmt::format("a hit has at most {} amounts", limits::slots));
    }
    return {hit};
}

TypedInput read_afflict(InputWordReader& words) {
    AfflictInput afflict{.victim = words.who(), .status = words.id(words.content().statuses)};
    if (!words.done()) {
        afflict.tier = words.integer("tier", 1, limits::tier);
    }
    return {afflict};
}

std::vector<RuneSlot> read_runes(InputWordReader& words) {
    std::vector<RuneSlot> runes;
    do {
        RuneSlot slot{.id = words.id(words.content().runes)};
        if (words.accept(':')) {
            slot.tier = static_cast<std::uint8_t>(words.integer("tier", 1, limits::tier));
        }
        runes.push_back(slot);
    } while (words.accept(','));
    if (runes.size() > limits::slots) {
        words.fail(fmt::format("a shot starts with at most {} runes", limits::slots));
    }
    return runes;
}

TypedInput read_shoot(InputWordReader& words) {
    constexpr std::array<std::string_view, 5> keys{"damage", "speed", "range", "faction", "runes"};
    ShootInput shoot{.from = words.tile(), .toward = words.tile()};
    while (!words.done()) {
        const std::string_view key = words.option(keys);
        if (key == "damage") {
            shoot.damage = words.number(key, Fixed(), Fixed(limits::amount));
        } else if (key == "speed") {
            shoot.speed = words.number(key, Fixed::ratio(1, 100), Fixed(limits::flight));
        } else if (key == "range") {
            shoot.range = words.number(key, Fixed(), Fixed(limits::flight));
        } else if (key == "faction") {
            shoot.side = words.id(words.content().sides);
        } else {
            shoot.runes = read_runes(words);
        }
    }
    return {shoot};
}

TypedInput read_place(InputWordReader& words) {
    constexpr std::array<std::string_view, 3> keys{"creature", "trap", "pool"};
    PlaceInput place{.tile = words.tile()};
    do {
        const std::string_view key = words.option(keys);
        if (key == "creature") {
            place.creature = words.id(words.content().creatures);
        } else if (key == "trap") {
            place.trap = words.id(words.content().traps);
        } else {
            place.pool = words.id(words.content().pools);
        }
    } while (!words.done());
    return {place};
}

TypedInput read_give(InputWordReader& words) {
    constexpr std::array<std::string_view, 4> kinds{"item", "relic", "spirit", "rune"};
    const std::string_view kind = kinds.at(words.choice("gift", kinds));
    const Content& content = words.content();
    GiveInput gift;
    if (kind == "item") {
        gift.item = words.id(content.items);
    } else if (kind == "relic") {
        gift.relic = words.id(content.run->relics);
    } else if (kind == "spirit") {
        gift.piece = words.id(content.creatures);
    } else {
        gift.rune = words.id(content.runes);
        gift.piece = words.piece();
        gift.tier = words.done() ? 1 : words.integer("tier", 1, content[gift.rune].max_tier);
    }
    return {gift};
}

TypedInput read_jump(InputWordReader& words) {
    constexpr std::array<std::string_view, 2> kinds{"boss", "arena"};
    const Content& content = words.content();
    if (kinds.at(words.choice("destination", kinds)) == "arena") {
        return {JumpInput{.arena = words.id(content.run->arenas)}};
    }
    std::vector<std::string_view> bosses = ids_of(content.creatures);
    std::erase_if(bosses, [&](std::string_view id) { return !content[content.creatures.find(id)].boss; });
    return {JumpInput{.boss = content.creatures.find(bosses[words.choice("boss", bosses)])}};
}

TypedInput read_refresh(InputWordReader& words) {
    return {RefreshInput{words.who()}};
}

template <ChoiceKind Kind>
TypedInput read_choice(InputWordReader& words) {
    Choice choice{.kind = Kind};
    if (Kind == ChoiceKind::take_rune || Kind == ChoiceKind::take_route || Kind == ChoiceKind::buy ||
        Kind == ChoiceKind::fuse || !words.done()) {
        choice.index = words.integer("index", 0, limits::distance);
    }
    if (!words.done()) {
        choice.piece = words.piece();
    }
    if (Kind == ChoiceKind::take_rune && !words.done()) {
        choice.replaces = words.id(words.content().runes);
    }
    return {choice};
}

// The registered spelling of a component's or a resource's name.
std::string part_named(std::string_view typed, bool is_resource) {
    const ecs::Registry& registry = game_registry();
    std::vector<std::string_view> names;
    if (is_resource) {
        for (const ecs::ResourceInfo& resource : registry.resources()) {
            names.push_back(resource.name);
        }
    } else {
        for (const ecs::ComponentInfo& component : registry.components()) {
            names.push_back(component.name);
        }
    }
    const std::optional<std::size_t> index = find_name(typed, names);
    if (!index) {
        throw data::BadInput({}, unknown_name(is_resource ? "resource" : "component", typed, names));
    }
    return std::string(names[*index]);
}

TypedInput read_set(InputWordReader& words) {
    const std::string_view owner = words.word("creature, or 'world'");
    const bool of_world = lower_case(owner) == "world";
    EditInput edit{.entity = of_world ? Entity{} : words.entity_named(owner)};
    const std::string_view field = words.word("field");
    const std::size_t dot = field.find('.');
    edit.component = part_named(field.substr(0, dot), !edit.entity);
    edit.path = dot == std::string_view::npos ? "" : lower_case(field.substr(dot + 1));
    words.accept('=');
    const std::string_view value = words.remainder();
    if (value.empty()) {
        words.fail("the value is missing");
    }
    const bool quoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
    edit.value = quoted ? std::string(value.substr(1, value.size() - 2)) : lower_case(value);
    return {edit};
}

template <EditKind Kind>
TypedInput read_edit(InputWordReader& words) {
    EditInput edit{.kind = Kind, .entity = words.who()};
    if (Kind != EditKind::destroy) {
        edit.component = part_named(words.word("component"), false);
    }
    return {edit};
}

// Words copied from a web page may be joined by no-break spaces, which nobody can see.
std::string with_plain_spaces(std::string words) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    for (std::size_t place = 0; (place = words.find(no_break_space, place)) != std::string::npos;) {
        words.erase(place, 1);
        words[place] = ' ';
    }
    return words;
}

struct Verb {
    std::string_view word;
    std::string_view arguments;
    TypedInput (*read)(InputWordReader&);

    [[nodiscard]] std::string form() const {
        return arguments.empty() ? std::string(word) : fmt::format("{} {}", word, arguments);
    }
};

constexpr auto verbs = std::to_array<Verb>({
    {"wait", "[N]", read_wait},
    {"move", "DIR", read_move},
    {"zap", "WAND X,Y", read_aimed_item<Action::zap>},
    {"throw", "ITEM X,Y", read_aimed_item<Action::throw_>},
    {"summon", "SPIRIT X,Y [DIR]", read_summon},
    {"recall", "X,Y", read_recall},
    {"spark", "DIR", read_spark},
    {"adjust", "place X,Y DIR [PIECE], move X,Y TX,TY DIR, turn X,Y [DIR] or undo", read_adjust},
    {"hit", "WHO KIND=AMOUNT... [by=WHO]", read_hit},
    {"afflict", "WHO STATUS [TIER]", read_afflict},
    {"shoot", "X,Y TX,TY [damage=10] [speed=8] [range=24] [faction=hero] [runes=a,b:TIER]", read_shoot},
    {"place", "X,Y [creature=ID] [trap=ID] [pool=ID]", read_place},
    {"give", "item ID, relic ID, spirit ID or rune ID PIECE [TIER]", read_give},
    {"jump", "boss ID or arena ID", read_jump},
    {"refresh", "WHO", read_refresh},
    {"set", "WHO COMPONENT.FIELD VALUE", read_set},
    {"add", "WHO COMPONENT", read_edit<EditKind::add>},
    {"remove", "WHO COMPONENT", read_edit<EditKind::remove>},
    {"destroy", "WHO", read_edit<EditKind::destroy>},
    {"open_crate", "", read_choice<ChoiceKind::open_crate>},
    {"take_rune", "INDEX PIECE [REPLACED_RUNE]", read_choice<ChoiceKind::take_rune>},
    {"take_piece", "", read_choice<ChoiceKind::take_piece>},
    {"fuse", "INDEX", read_choice<ChoiceKind::fuse>},
    {"skip_crate", "", read_choice<ChoiceKind::skip_crate>},
    {"take_route", "INDEX", read_choice<ChoiceKind::take_route>},
    {"buy", "INDEX [SPIRIT]", read_choice<ChoiceKind::buy>},
    {"call_wave", "", read_choice<ChoiceKind::call_wave>},
    {"hint", "", read_choice<ChoiceKind::hint>},
    {"proceed", "", read_choice<ChoiceKind::proceed>},
});

} // namespace

TypedInput parse_input(std::string_view words, const Content& content, const ActorNames& cast) {
    if (words.size() > limits::input_length) {
        throw data::BadInput({}, fmt::format("an input may be at most {} bytes long", limits::input_length));
    }
    const std::string plain = with_plain_spaces(std::string(words));
    InputWordReader reader(plain, content, cast);
    std::array<std::string_view, verbs.size()> names;
    std::transform(verbs.begin(), verbs.end(), names.begin(), [](const Verb& verb) { return verb.word; });
    const Verb& verb = verbs.at(reader.choice("input", names));
    reader.set_form(verb.form());
    TypedInput typed = verb.read(reader);
    reader.expect_end();
    return typed;
}

std::vector<std::string> input_forms() {
    std::vector<std::string> forms(verbs.size());
    std::transform(verbs.begin(), verbs.end(), forms.begin(), [](const Verb& verb) { return verb.form(); });
    return forms;
}

const ActorName& find_member(const ActorNames& cast, std::string_view name) {
    std::vector<std::string_view> names;
    for (const ActorName& member : cast) {
        if (member.name == name) {
            return member;
        }
        names.emplace_back(member.name);
    }
    if (std::find(names.begin(), names.end(), std::string(name) + "1") != names.end()) {
        throw data::BadInput(
            {}, fmt::format("'{0}' is on several tiles: say {0}1, {0}2 and so on, in reading order", name));
    }
    const std::optional<std::size_t> index = find_name(name, names);
    if (!index || find_name(name, NameList(names).subspan(*index + 1))) {
        throw data::BadInput({}, unknown_name(cast.empty() ? "handle (such as 12v1)" : "actor", name, names));
    }
    return cast[*index];
}

} // namespace carom
