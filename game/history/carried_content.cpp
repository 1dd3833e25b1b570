#include "game/history/carried_content.hpp"

#include <algorithm>
#include <filesystem>

namespace carom {
namespace {

// A small replay could otherwise name one large file a million times.
constexpr std::size_t most_bytes_a_version = 4 * most_bytes_a_layer;

template <class Item>
std::uint32_t place_of(const Item& item, std::vector<Item>& items) {
    const auto place = static_cast<std::uint32_t>(std::ranges::find(items, item) - items.begin());
    if (place == items.size()) {
        items.push_back(item);
    }
    return place;
}

} // namespace

std::uint32_t CarriedContent::add(const Sources& sources) {
    CarriedVersion version;
    for (const SourceLayer& layer : sources.layers) {
        CarriedLayer carried{.name = layer.name, .only_table = layer.only_table};
        for (const SourceFile& file : layer.files) {
            if (!file.bytes.empty()) {
                // A scenario's layer has the whole of its path.
                const std::string path = layer.only_table.empty()
                                             ? file.path
                                             : std::filesystem::path(file.path).filename().string();
                carried.files.push_back({path, place_of(file.bytes, files)});
            }
        }
        version.layers.push_back(std::move(carried));
    }
    return place_of(version, versions);
}

bool CarriedContent::sound() const {
    return std::ranges::all_of(versions, [&](const CarriedVersion& version) {
        std::size_t bytes = 0;
        for (const CarriedLayer& layer : version.layers) {
            for (const CarriedFile& file : layer.files) {
                if (file.bytes >= files.size()) {
                    return false;
                }
                bytes += files[file.bytes].size();
            }
        }
        return bytes <= most_bytes_a_version;
    });
}

Sources CarriedContent::sources(std::size_t version) const {
    Sources sources;
    for (const CarriedLayer& carried : versions.at(version).layers) {
        SourceLayer layer{.name = carried.name, .folder = carried.name, .only_table = carried.only_table};
        for (const CarriedFile& file : carried.files) {
            layer.files.push_back({file.path, files[file.bytes]});
        }
        sources.layers.push_back(std::move(layer));
    }
    return sources;
}

} // namespace carom
