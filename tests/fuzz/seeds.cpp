// Writes the inputs that each target starts from into FOLDER/TARGET, all made from the game's own files and
// play.
#include "engine/data/compression.hpp"
#include "engine/data/files.hpp"
#include "game/history/save.hpp"
#include "game/levels/start.hpp"
#include "tests/fuzz/harness.hpp"

namespace carom::fuzz {
namespace {

class Corpus {
public:
    explicit Corpus(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void add(const std::string& target, std::string_view input) {
        data::write_durably(folder_ / target / ("seed" + std::to_string(++count_)), input);
    }

    // A few entries at a time, so that a mutation is likely to change something that is then played.
    void add_entries(const std::string& target, const std::string& preface, std::string_view file) {
        constexpr std::size_t least_bytes = 500;
        while (!file.empty()) {
            const std::string_view entries = file.substr(0, file.find("\n\n[", least_bytes));
            add(target, preface + std::string(entries));
            file.remove_prefix(entries.size());
        }
    }

    void add_game(Session session, int turns) {
        play_on(session, turns);
        constexpr std::size_t most_bytes = 64 * data::mebibyte;
        add("save", data::decompress(pack_save(session), most_bytes, "save"));
        add("replay", data::decompress(pack_replay(session), most_bytes, "replay"));
    }

private:
    std::filesystem::path folder_;
    int count_ = 0;
};

void write_seeds(Corpus corpus) {
    const std::string assets = data::installed_assets().string();
    const std::string palette = data::read_file(assets + "/sprites/palette.toml");
    corpus.add_entries("media", palette, data::read_file(assets + "/sprites/pools.toml"));
    corpus.add_entries("media", "", data::read_file(assets + "/sounds/effects.toml"));
    corpus.add("media", "sprite.x.png = 'picture.png' #PNG");
    for (const SourceFile& file : slim_sources().layers.front().files) {
        if (!file.path.starts_with("sprites/")) {
            corpus.add_entries("content", "", file.bytes);
        }
    }
    for (const std::string& file : scenario_files(assets + "/scenarios")) {
        corpus.add("scenario", data::read_file(file));
    }
    for (const char* words :
         {"move e\nwait 2", "zap bolt 7,2\nhit o fire=5 physical=1 by=@", "throw dagger 5,1",
          "summon prism 2,1 e\nzap swap 2,1", "recall 3,1\nafflict o charm 2",
          "shoot 2,1 8,3 damage=5 speed=8 range=24 faction=horde runes=bounce:2,split",
          "place 4,1 creature=rat trap=mine pool=acid", "set o Body.tile.x 6\nset o Mind.ready_at 3",
          "set a WeaponHand.aim.x 1\nset a WeaponHand.due 2\nset a WeaponHand.winding_up true",
          "set world Clock.now 5\nset world Purse.amounts[1] 5\nset world Levels.crates 1\nopen_crate",
          "add d Shield\nremove o Mind\ndestroy a", "take_rune 0 archer\nbuy 1\ntake_route 0\nproceed"}) {
        corpus.add("words", words);
    }
    Session room({}, busy_room().start);
    for (const ScriptLine& line : busy_room().inputs) {
        std::ignore = room.play(line.input);
    }
    corpus.add_game(std::move(room), 0);
    for (const Mode mode : {Mode::run, Mode::siege}) {
        corpus.add_game(Session({}, Simulation(slim_content(), start_run(*slim_content(), {mode, 1}))), 5);
    }
}

} // namespace
} // namespace carom::fuzz

int main(int argc, char** argv) {
    if (argc != 2) {
        return 2;
    }
    carom::fuzz::write_seeds(carom::fuzz::Corpus(argv[1]));
}
