#include "game/ordering/random_inputs.hpp"

#include "game/model/resources.hpp"
#include "game/model/run.hpp"
#include "game/model/run_content.hpp"
#include "game/rules/pieces.hpp"

#include <fmt/format.h>

namespace carom::ordering {
namespace {

// A function's arguments are evaluated in no fixed order, so each roll here has a statement of its own.
class InputMaker {
public:
    InputMaker(TrialRoom& room, Scenario& scenario, Random& dice)
        : room_(room), now_(scenario.start), cast_(scenario.cast), dice_(dice) {}

    void make(bool lingers) {
        const bool waves = !now_.world().resource<Waves>().coming.empty();
        for (int runes = dice_.below(3); runes > 0; --runes) {
            play_one(&InputMaker::gift_of_a_rune);
        }
        if (chance(30)) {
            play_one(&InputMaker::gift_of_a_relic);
        }
        for (int turns = dice_.between(1, 2); turns > 0; --turns) {
            if (chance(40)) {
                play_one(&InputMaker::console_input);
            }
            if (now_.world().resource<HeroGear>().adjustments > 0 && chance(70)) {
                play_one(&InputMaker::adjustment);
            }
            if (chance(35) || !play_one(&InputMaker::action)) {
                wait();
            }
        }
        for (int waits = dice_.below(waves ? 5 : 2); lingers && waits > 0; --waits) {
            wait();
        }
        if (chance(25)) {
            // Whatever repeats by the turn falls due on a turn's first tick.
            room_.idle = chance(60) ? 1 : dice_.between(2, one_turn.count);
        }
    }

private:
    bool chance(int percent) { return dice_.below(100) < percent; }

    bool play_one(TiledText (InputMaker::*propose)()) {
        for (int tries = 0; tries < 5; ++tries) {
            const TiledText words = (this->*propose)();
            if (!now_.play(parse_input(words.text(), now_.content(), cast_).input)) {
                room_.inputs.push_back(words);
                named_.insert(named_.end(), words.tiles.begin(), words.tiles.end());
                return true;
            }
        }
        return false;
    }

    // It is refused once the hero has fallen, but a scenario's `wait` goes on all the same.
    void wait() {
        (void)now_.play(Intent::wait());
        room_.inputs.push_back({"wait"});
    }

    Tile any_tile() { return {dice_.below(room_.width), dice_.below(room_.height)}; }

    Tile body_tile() {
        const Body* body = now_.world().find<Body>(dice_.pick(cast_).entity);
        return body != nullptr ? body->tile : any_tile();
    }

    // Mostly where something is, or is about to be.
    Tile tile() {
        const int roll = dice_.below(100);
        if (roll < 25 && !named_.empty()) {
            return dice_.pick(named_);
        }
        if (roll < 55) {
            return body_tile();
        }
        const Tile near = body_tile();
        const Tile beside = near + offset_of(dice_.pick(all_directions));
        return roll < 80 && now_.world().resource<Map>().contains(beside) ? beside : any_tile();
    }

    std::string direction() { return std::string(reflect::name_of(dice_.pick(all_directions))); }

    // For the spark, or for a spirit that stands in the room. A rune that would do nothing there is refused.
    TiledText gift_of_a_rune() {
        const Content& content = now_.content();
        const Creature* creature = now_.world().find<Creature>(dice_.pick(cast_).entity);
        const bool is_spirit = creature != nullptr && content[creature->kind].role == Role::spirit;
        const CreatureId holder = is_spirit ? creature->kind : content.hero;
        return {"give rune " + dice_.pick(content.runes.entries).id + " " + content[holder].id};
    }

    TiledText gift_of_a_relic() {
        return {"give relic " + dice_.pick(now_.content().run->relics.entries).id};
    }

    TiledText action() {
        const Content& content = now_.content();
        const Pack& pack = now_.world().resource<Pack>();
        const int roll = dice_.below(100);
        if (roll < 20) {
            return {"move " + direction()};
        }
        if (roll < 35) {
            return {"spark " + direction()};
        }
        if (roll < 55 || pack.items.empty()) {
            const std::vector<CreatureId> kinds = spirit_kinds(Arena(now_.world()));
            const std::string spirit = content[dice_.pick(kinds)].id;
            return {"summon " + spirit + " {},{} " + direction(), {tile()}};
        }
        const ItemDef& item = content[dice_.pick(pack.items).id];
        const bool zaps = item.kind == ItemKind::wand && chance(70);
        return {(zaps ? "zap " : "throw ") + item.id + " {},{}", {tile()}};
    }

    TiledText adjustment() {
        const std::string setting(reflect::name_of(dice_.pick(pane_settings)));
        const int roll = dice_.below(100);
        if (roll < 60) {
            return {"adjust place {},{} " + setting, {tile()}};
        }
        if (roll < 80) {
            return {"adjust move {},{} {},{} " + setting, {body_tile(), tile()}};
        }
        return {"adjust turn {},{} " + direction(), {body_tile()}};
    }

    TiledText console_input() {
        const Content& content = now_.content();
        const std::string who = dice_.pick(cast_).name;
        const int roll = dice_.below(100);
        if (roll < 15) {
            return {"afflict " + who + " " + dice_.pick(content.statuses.entries).id};
        }
        if (roll < 25) {
            return {fmt::format("hit {} {}={}", who, content[content.rules.plain_damage].id,
                                dice_.between(1, 30))};
        }
        std::string words = "shoot {},{} {},{}";
        if (chance(30)) {
            words += " runes=" + dice_.pick(content.runes.entries).id;
        }
        if (chance(25)) {
            words += " faction=" + dice_.pick(content.sides.entries).id;
        }
        return {words, {any_tile(), body_tile()}};
    }

    TrialRoom& room_;
    Simulation& now_;
    const ActorNames& cast_;
    Random& dice_;
    std::vector<Tile> named_;
};

} // namespace

Simulation add_random_inputs(TrialRoom& room, Scenario scenario, Random& dice, bool lingers) {
    InputMaker(room, scenario, dice).make(lingers);
    return std::move(scenario.start);
}

} // namespace carom::ordering
