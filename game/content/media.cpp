#include "game/content/media.hpp"

#include "game/content/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace carom {
namespace {

using data::Value;

constexpr std::size_t most_sprites = 2048;
constexpr std::size_t most_voices = 8;
constexpr float longest_effect_seconds = 8;
constexpr float longest_music_seconds = 90;
// Bounds the time that synthesis takes: the lengths of all notes, added up.
constexpr float most_note_seconds = 1200;

media::Colour read_colour(const Value& value) {
    const std::string text = value.text("#000000");
    const bool shaped = text.starts_with('#') && (text.size() == 7 || text.size() == 9);
    const char* end = text.data() + text.size();
    std::uint32_t digits = 0;
    if (!shaped || std::from_chars(text.data() + 1, end, digits, 16).ptr != end) {
        value.fail(fmt::format("'{}' is not a colour: write #rrggbb or #rrggbbaa", text));
    }
    if (text.size() != 9) {
        return media::rgb(digits);
    }
    media::Colour colour = media::rgb(digits >> 8U);
    colour.alpha = static_cast<std::uint8_t>(digits);
    return colour;
}

Palette read_palette(const Value& table) {
    Palette palette{{".", media::transparent}};
    for (const Value& entry : table.entries()) {
        const auto starts_a_character = std::not_fn(continues_character);
        if (std::ranges::count_if(entry.key(), starts_a_character) != 1 || entry.key() == ".") {
            entry.fail(
                fmt::format("the palette key '{}' must be one character, other than '.'", entry.key()));
        }
        palette.emplace(entry.key(), read_colour(entry));
    }
    return palette;
}

media::Image read_frame(const Value& frame, const Palette& palette, data::Problems& problems) {
    // Room to spare, so that a frame that is slightly too big gets the clearer message below.
    constexpr std::size_t longest_side = 256;
    const std::vector<data::GridRow> rows = frame.grid(longest_side, longest_side);
    media::Image image(sprite_size, sprite_size);
    if (!rows.empty() && (rows.size() != sprite_size || rows.front().cells.size() != sprite_size)) {
        frame.fail(fmt::format("a frame is {0} x {0} characters, but this is {1} x {2}", sprite_size,
                               rows.front().cells.size(), rows.size()));
        return image;
    }
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].cells.size(); ++x) {
            if (const auto colour = palette.find(rows[y].cells[x]); colour != palette.end()) {
                image.set(static_cast<int>(x), static_cast<int>(y), colour->second);
            } else {
                problems.add(rows[y].origin, fmt::format("'{}' is not in the palette", rows[y].cells[x]));
            }
        }
    }
    return image;
}

// A PNG starts with a signature, then its width and height.
void check_png(const Value& path, std::string_view bytes) {
    constexpr std::string_view opening{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
    if (!bytes.starts_with(opening) || bytes.size() < opening.size() + 8) {
        path.fail(fmt::format("'{}' is not a PNG file", path.text()));
        return;
    }
    const auto number_at = [&](std::size_t offset) {
        std::uint32_t number = 0;
        for (const char byte : bytes.substr(opening.size() + offset, 4)) {
            number = (number << 8U) | static_cast<unsigned char>(byte);
        }
        return number;
    };
    const std::uint32_t width = number_at(0);
    const std::uint32_t height = number_at(4);
    if (height != sprite_size || (width != sprite_size && width != sprite_size * most_sprite_frames)) {
        path.fail(fmt::format("'{0}' is {1} x {2} pixels: a sprite is {3} x {3}, or {4} x {3} for two frames",
                              path.text(), width, height, sprite_size, sprite_size * most_sprite_frames));
    }
}

Sprite read_sprite(const Value& entry, const Palette& palette, const Sources& sources,
                   data::Problems& problems) {
    Sprite sprite{.origin = entry.origin()};
    const Value frames = entry["frames"];
    const Value png = entry["png"];
    if (frames && png && frames.layer() == png.layer()) {
        png.fail("a sprite has either 'frames' or 'png', not both");
    }
    // A mod may replace a text sprite with a PNG, or the other way round.
    if (png && (!frames || png.layer() >= frames.layer())) {
        frames.skip();
        sprite.origin = png.origin();
        if (const std::string* bytes = find_attachment(sources, png)) {
            check_png(png, *bytes);
            sprite.png = *bytes;
        }
        return sprite;
    }
    png.skip();
    for (const Value& frame : frames.required().items()) {
        sprite.frames.push_back(read_frame(frame, palette, problems));
    }
    if (frames && (sprite.frames.empty() || sprite.frames.size() > most_sprite_frames)) {
        frames.fail_with(
            {}, fmt::format("a sprite has 1 or {} frames, not {}", most_sprite_frames, sprite.frames.size()));
    }
    return sprite;
}

float read_figure(const Value& value, double least, double most, float fallback) {
    return static_cast<float>(value.real(least, most, fallback));
}

media::Voice read_voice(const Value& entry) {
    constexpr std::array<std::string_view, 6> waves{"sine", "triangle", "square", "saw", "bell", "noise"};
    media::Voice voice;
    voice.wave = static_cast<media::Wave>(entry["wave"].choice("wave", waves).value_or(0));
    voice.volume = read_figure(entry["volume"], 0, 1, voice.volume);
    voice.attack = read_figure(entry["attack"], 0, 8, voice.attack);
    voice.decay = read_figure(entry["decay"], 0, 8, voice.decay);
    voice.release = read_figure(entry["release"], 0, 8, voice.release);
    voice.slide = read_figure(entry["slide"], -48, 48, voice.slide);
    voice.vibrato = read_figure(entry["vibrato"], 0, 12, voice.vibrato);

    const Value notes = entry["notes"].required();
    const std::string text = notes.text();
    std::string_view bad_word;
    if (std::optional<media::Tune> tune = media::parse_tune(text, bad_word)) {
        voice.tune = std::move(*tune);
    } else {
        notes.fail(fmt::format("'{}' is not a note: write c4, f#3, bb2, c4+e4, '-' to hold or '.' to rest",
                               bad_word));
    }
    return voice;
}

float note_seconds(const media::Sound& sound) {
    float total = 0;
    for (const media::Voice& voice : sound.voices) {
        const int repeats = sound.loops ? 1 + ((sound.steps() - 1) / std::max(voice.tune.steps, 1)) : 1;
        for (const media::Note note : voice.tune.notes) {
            total += static_cast<float>(repeats) *
                     ((static_cast<float>(note.length) * sound.step) + voice.release);
        }
    }
    return total;
}

media::Sound read_sound(const Value& entry, bool loops) {
    media::Sound sound{.loops = loops};
    sound.step = read_figure(entry["step"], 0.005, 4, sound.step);
    sound.echo = read_figure(entry["echo"], 0, 0.8, sound.echo);
    sound.echo_delay = read_figure(entry["echo_delay"], 0.005, 2, sound.echo_delay);
    const Value voices = entry["voices"].required();
    for (const Value& voice : voices.items()) {
        sound.voices.push_back(read_voice(voice));
    }
    const float longest = loops ? longest_music_seconds : longest_effect_seconds;
    if (sound.voices.size() > most_voices) {
        data::first_past(voices.items(), most_voices)
            .fail(fmt::format("'{}' has more than {} voices", entry.key(), most_voices));
    } else if (static_cast<float>(sound.steps()) * sound.step > longest) {
        voices.fail_with({entry["step"]},
                         fmt::format("'{}' lasts longer than {} seconds", entry.key(), longest));
    } else if (note_seconds(sound) > most_note_seconds) {
        voices.fail_with({entry["step"]}, fmt::format("the notes of '{}' add up to more than {} seconds",
                                                      entry.key(), most_note_seconds));
    }
    return sound;
}

} // namespace

Media load_media(const Sources& sources) {
    const data::Document document = parse_sources(sources);
    const Value root = document.root();
    Media loaded{.palette = read_palette(root["palette"])};
    for (const Value& entry : root["sprite"].entries()) {
        if (loaded.sprites.size() == most_sprites) {
            entry.fail(fmt::format("there are more than {} sprites", most_sprites));
            document.problems().throw_if_any();
        }
        loaded.sprites.emplace(entry.key(), read_sprite(entry, loaded.palette, sources, document.problems()));
    }
    for (const Value& entry : root["sound"].entries()) {
        loaded.sounds.emplace(entry.key(), read_sound(entry, false));
    }
    for (const Value& entry : root["music"].entries()) {
        loaded.music.emplace(entry.key(), read_sound(entry, true));
    }
    for (const std::string_view table : {"palette", "sprite", "sound", "music"}) {
        root[table].report_unread();
    }
    document.problems().throw_if_any();
    return loaded;
}

} // namespace carom
