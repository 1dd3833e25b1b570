#include "game/view/library.hpp"

#include "game/content/load_content.hpp"

namespace carom::view {

Library Library::load(const SourceFolders& folders) {
    Library library{.sources = read_sources(folders)};
    library.content = load_content(library.sources);
    library.media = load_media(library.sources);
    return library;
}

} // namespace carom::view
