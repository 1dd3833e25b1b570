// Words about one thing, ready to be shown as a tooltip, an offer or a page of the codex.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace carom::view {

// What a colour means. The theme chooses the colour.
enum class Tone : std::uint8_t { plain, dim, ours, gold, threat, good };

struct Line {
    std::string text;
    Tone tone = Tone::plain;
    bool bold = false;
};

struct Card {
    std::string sprite;
    std::string title;
    std::string subtitle;
    std::vector<Line> lines;
    Tone accent = Tone::gold;
    std::string picture; // the name of the scenario that is shown beneath it, where there is room

    void add(std::string text, Tone tone = Tone::plain) {
        // Built in place, because g++ 12 wrongly finds an overflow in moving a Line made from a literal.
        Line& line = lines.emplace_back();
        line.text = std::move(text);
        line.tone = tone;
    }
    void add(const std::vector<std::string>& sentences, Tone tone = Tone::plain) {
        for (const std::string& sentence : sentences) {
            add(sentence, tone);
        }
    }
    void add_heading(std::string text, Tone tone = Tone::gold) {
        add(std::move(text), tone);
        lines.back().bold = true;
    }
};

} // namespace carom::view
