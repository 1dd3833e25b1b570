#include "game/view/hud/panel_sections.hpp"
#include "game/view/narration/wording.hpp"
#include "game/view/stage/shot_tally.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace carom::view {
namespace {

constexpr float threat_height = 20;

// All that one attacker does to one of the hero's side in the turn.
struct Blow {
    Source source;
    Actor victim;
    bool lingers = false;
    Fixed damage;
};

std::vector<Blow> blows_of(const Content& content, const Forecast& forecast) {
    std::vector<Blow> blows;
    for (const Event& event : forecast.events) {
        const auto* wounded = event.as<event::Wounded>();
        if (wounded == nullptr || wounded->who.side != content.hero_side) {
            continue;
        }
        const auto same = std::ranges::find_if(blows, [&](const Blow& blow) {
            return blow.victim.entity == wounded->who.entity &&
                   blow.source.origin == wounded->source.origin &&
                   name_of(content, blow.source) == name_of(content, wounded->source);
        });
        (same != blows.end()
             ? *same
             : blows.emplace_back(Blow{wounded->source, wounded->who, detail::lingers(*wounded)}))
            .damage += wounded->wound.taken();
    }
    std::ranges::stable_sort(blows, std::greater{}, &Blow::damage);
    return blows;
}

void draw_threats(Ui& ui, Rect room, const Content& content, const Forecast& forecast) {
    const std::vector<Blow> blows = blows_of(content, forecast);
    for (std::size_t index = 0; index < blows.size() && room.height >= threat_height; ++index) {
        Rect row = cut_top(room, threat_height);
        if (index > 0 && room.height < threat_height && index + 1 < blows.size()) {
            ui.text(row, counted(static_cast<int>(blows.size() - index), "more hit"),
                    {.size = 14, .tone = Tone::dim});
            return;
        }
        const Blow& blow = blows[index];
        const Rect icon = cut_left(row, threat_height, 4);
        if (blow.source.creature) {
            ui.sprite(content[blow.source.creature].sprite, icon);
        }
        ui.text(cut_right(row, 40), figure(blow.damage), {15, Tone::threat, true, Align::right});
        std::string attacker = name_of(content, blow.source);
        if (blow.lingers && blow.source.origin) {
            attacker = content[blow.source.origin].name;
        } else if (blow.source.creature && blow.source.creature != content.hero) {
            attacker = content[blow.source.creature].name;
        }
        const std::string victim = name_of(content, blow.victim.creature);
        const bool own_doing =
            blow.source.owner == blow.victim.entity && blow.source.creature != content.hero;
        const std::string deed = fmt::format("{} {}", blow.lingers ? "hurts" : "hits", victim);
        const std::string whole = titled(attacker) + " " + deed;
        // The portrait says who strikes, where there is room for only one name.
        const bool cramped = blow.source.creature && ui.width(whole, {.size = least_text_size}) > row.width;
        ui.text(row, own_doing ? titled(name_of(content, blow.source)) : (cramped ? titled(deed) : whole),
                {.size = 14});
    }
}

std::string heading_of(const Forecast& forecast, bool adjusting) {
    // By Action.
    constexpr std::array verbs{"WAIT", "STEP", "ZAP", "THROW", "SUMMON", "RECALL", "SPARK"};
    static_assert(verbs.size() == reflect::enum_names<Action>().size());
    return fmt::format("IF YOU {}{}", adjusting ? "ADJUST AND " : "",
                       verbs.at(static_cast<std::size_t>(forecast.intent.action)));
}

std::vector<Line> outlook(const Content& content, const Forecast& forecast) {
    if (forecast.refusal) {
        return {{titled(forecast.refusal->reason), Tone::threat}};
    }
    std::array<int, 2> deaths{};
    Fixed dealt;
    for (const Event& event : forecast.events) {
        if (const auto* wounded = event.as<event::Wounded>();
            wounded != nullptr && wounded->who.side != content.hero_side) {
            dealt += wounded->wound.taken();
        } else if (const auto* killed = event.as<event::Killed>()) {
            deaths[0] += killed->who.side != content.hero_side ? 1 : 0;
            deaths[1] += content[killed->who.creature].role == Role::spirit ? 1 : 0;
        }
    }
    std::vector<std::string> harms;
    std::vector<std::string> gains;
    const auto add_if = [](bool holds, std::vector<std::string>& list, std::string text) {
        if (holds) {
            list.push_back(std::move(text));
        }
    };
    add_if(forecast.hero_damage > Fixed(), harms, "you take " + figure(forecast.hero_damage));
    add_if(forecast.lantern_damage > Fixed(), harms, "lantern takes " + figure(forecast.lantern_damage));
    add_if(deaths[1] > 0, harms, counted(deaths[1], "spirit") + " lost");
    add_if(dealt > Fixed(), gains, figure(dealt) + " dealt");
    add_if(deaths[0] > 0, gains, counted(deaths[0], "foe") + " slain");
    add_if(forecast.unknown_from.has_value(), gains, "then the dice decide");
    const auto joined = [](const std::vector<std::string>& list) {
        return fmt::format("{}", fmt::join(list, ", "));
    };
    const Line first =
        harms.empty()
            ? Line{"No harm to you or the lantern", Tone::good}
            : Line{forecast.loses ? "FATAL: " + joined(harms) : titled(joined(harms)), Tone::threat, true};
    if (forecast.wins) {
        return {first, {"This wins the room!", Tone::gold, true}};
    }
    return gains.empty() ? std::vector{first}
                         : std::vector{first, Line{titled(joined(gains)), Tone::gold, true}};
}

} // namespace

void draw_outlook(Ui& ui, Rect& room, const Content& content, const PanelFacts& facts) {
    const Forecast* forecast = facts.refusal.empty() ? facts.forecast : nullptr;
    section(ui, cut_top(room, heading_height, 2),
            forecast != nullptr ? heading_of(*forecast, facts.adjusting) : "FORECAST");
    const Rect box = cut_top(room, 44, 2);
    // Its height does not depend on the forecast, so that nothing beneath it jumps as the pointer moves.
    const Rect threats = cut_top(
        room, std::min(room.height, (ui.phone() ? 5 : (room.height > 220 ? 3 : 2)) * threat_height), 2);
    if (forecast != nullptr) {
        ui.paragraphs(box, outlook(content, *forecast), 15);
        draw_threats(ui, threats, content, *forecast);
    } else if (facts.flowing && facts.refusal.empty()) {
        ui.paragraph(box, "Pause or aim to see it", {.size = 15, .tone = Tone::dim});
    } else {
        ui.paragraph(box, facts.refusal, {.size = 15, .tone = Tone::threat});
    }
}

} // namespace carom::view
