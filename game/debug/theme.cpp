#include "game/debug/theme.hpp"

#include "engine/data/files.hpp"
#include "engine/inspect/theme.hpp"

#include <imgui.h>

#include <array>
#include <cmath>

namespace carom::debug {
namespace {

void load_font(float scale, float density) {
    // Latin, Greek and Cyrillic, punctuation, and arrows.
    static constexpr std::array<ImWchar, 9> ranges{0x20,   0x24F,  0x370,  0x4FF, 0x2010,
                                                   0x2027, 0x2190, 0x2193, 0};
    const std::filesystem::path file = data::installed_assets().parent_path() / "fonts" / "Lato-Regular.ttf";
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.25F;
    ImGui::GetIO().Fonts->AddFontFromFileTTF(file.string().c_str(), std::round(15 * scale * density), &config,
                                             ranges.data());
    // The panels are laid out in points, and their letters are drawn in pixels.
    ImGui::GetIO().FontGlobalScale = 1 / density;
}

} // namespace

void apply_theme(float scale, float density) {
    load_font(scale, density);
    inspect::apply_theme(scale);
}

} // namespace carom::debug
