// A palette, sprites, sounds and music. Short sounds are synthesised too.
#include "game/content/media.hpp"

#include "tests/fuzz/harness.hpp"

#include <algorithm>
#include <cmath>

namespace carom::fuzz {

void try_input(const std::string& input) {
    Sources sources = with_text({}, "fuzz.toml", input);
    // Only a PNG's header is read here; SDL_image decodes the rest.
    sources.layers.front().files.push_back({"picture.png", input.substr(input.rfind('#') + 1)});
    for (const auto& [name, sound] : load_media(sources).sounds) {
        if (static_cast<float>(sound.steps()) * sound.step < 1) {
            const std::vector<float> samples = media::synthesise(sound);
            require(std::all_of(samples.begin(), samples.end(),
                                [](float sample) { return std::abs(sample) <= 1; }),
                    name + " has a sample out of range");
        }
    }
}

} // namespace carom::fuzz
