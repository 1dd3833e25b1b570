#include "tools/lab/each_scenario.hpp"

#include "game/content/load_content.hpp"
#include "tools/lab/output.hpp"

#include <algorithm>

namespace carom::lab {
namespace {

std::vector<std::string> files_in(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        const std::vector<std::string> inside = scenario_files(path);
        files.insert(files.end(), inside.begin(), inside.end());
        if (inside.empty()) {
            files.push_back(path);
        }
    }
    return files;
}

} // namespace

Exit for_each_scenario(const CommonOptions& common, const std::vector<std::string>& paths,
                       const std::function<Exit(const Scenario&)>& use) {
    const Sources sources = read_sources(source_folders(common.mods));
    const std::shared_ptr<const Content> content = load_content(sources);
    Exit worst = Exit::fine;
    for (const std::string& file : files_in(paths)) {
        try {
            worst = std::max(worst, use(load_scenario(file, sources, content)));
        } catch (const data::BadInput& error) {
            print_error(error.what());
            worst = Exit::bad_input;
        }
    }
    return worst;
}

} // namespace carom::lab
