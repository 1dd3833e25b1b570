#include "engine/data/compression.hpp"
#include "game/content/load_content.hpp"
#include "game/history/archive.hpp"
#include "game/history/save.hpp"
#include "game/model/resources.hpp"
#include "game/rules/invariants.hpp"
#include "tests/paths.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/played.hpp"

#include <doctest/doctest.h>

#include <cerrno>

namespace carom {
namespace {

using test::base_content;
using test::base_sources;
using test::new_run;
using test::play;
using test::play_bot;

Session resume(std::string_view bytes) {
    return unpack_save(bytes, "run.save", base_sources(), base_content());
}

std::string refusal_to_resume(std::string_view bytes) {
    try {
        resume(bytes);
    } catch (const data::BadInput& refusal) {
        return refusal.what();
    }
    return "loaded";
}

void check_refused(std::string_view bytes, std::string_view cause) {
    const std::string refusal = refusal_to_resume(bytes);
    CHECK_MESSAGE(refusal.starts_with("run.save: "), refusal);
    CHECK_MESSAGE(refusal.find(cause) != std::string::npos, refusal);
}

std::string text_of(const std::string& save) {
    return data::decompress(save, 64 * data::mebibyte, "test");
}

// With a valid checksum. The save's own snapshot is the last thing in it but its version.
std::string tampered(const std::string& save, const std::string& from, const std::string& to) {
    std::string text = text_of(save);
    REQUIRE_MESSAGE(text.find(from) != std::string::npos, from);
    return data::compress(text.replace(text.rfind(from), from.size(), to));
}

std::string skirmish_save() {
    Session session = test::session_from(test::skirmish);
    play(session, "wait 3");
    return pack_save(session);
}

TEST_CASE("a restored world stays in lockstep with its original") {
    Session session = test::session_from(test::skirmish);
    play(session, "wait 5");
    REQUIRE(session.world().count<Shot>() + session.world().count<Statuses>() > 0);
    Simulation original = session.simulation();
    Simulation restored(base_content(), restore_snapshot(take_snapshot(original.world()), *base_content()));
    for (int tick = 0; tick < 120; ++tick) {
        REQUIRE(restored.hash() == original.hash());
        original.tick();
        restored.tick();
    }
    CHECK(!broken_invariant(restored.world()));
}

TEST_CASE("saving and resuming at every turn ends with the same hash as playing straight through") {
    Session straight = new_run(7);
    Session broken = new_run(7);
    for (int turn = 0; turn < 25; ++turn) {
        play_bot(straight, 1);
        play_bot(broken, 1);
        broken = resume(pack_save(broken));
        REQUIRE(broken.simulation().hash() == straight.simulation().hash());
    }
    CHECK(!broken.marked());
    const Recording replay = unpack_replay(pack_replay(broken), "test");
    CHECK(replay.chapters().front().begins == Tick{});
    CHECK(verify(replay).divergences.empty());
    Session watched = Session::watching(replay);
    while (!watched.at_end()) {
        watched.tick();
    }
    CHECK(watched.simulation().hash() == straight.simulation().hash());
}

TEST_CASE("a siege resumes in the middle of an action, and keeps its marks") {
    Session session = new_run(7, Mode::siege);
    play(session, "hit hero fire=1");
    REQUIRE(!session.submit(Intent::wait()));
    for (int tick = 0; tick < 3; ++tick) {
        const Session resumed = resume(pack_save(session));
        CHECK(resumed.simulation().hash() == session.simulation().hash());
        CHECK(resumed.marks().edited);
        session.tick();
    }
    const std::uint64_t before_the_tick = session.simulation().hash();
    session.step();
    CHECK(resume(pack_save(session)).simulation().hash() == before_the_tick);
}

TEST_CASE("a save survives a change of balance, and its replay keeps the old content") {
    Sources changed = base_sources();
    std::vector<SourceFile>& files = changed.layers.front().files;
    files.insert(files.begin(),
                 {"content/a.toml", "# \xC3\xA9\n[creature.aardvark]\nside = 'vermin'\nhull = 1\n"});
    const std::shared_ptr<const Content> content = load_content(changed);
    REQUIRE(content->creatures.find("orc") != base_content()->creatures.find("orc"));

    Session session = unpack_save(skirmish_save(), "run.save", changed, content);
    CHECK((*content)[session.world().get<Creature>(session.world().resource<Party>().hero).kind].id ==
          "hero");
    play(session, "wait 3");
    const Recording replay = unpack_replay(pack_replay(session), "test");
    const auto files_of = [](const Sources& sources) {
        std::vector<std::vector<SourceFile>> layers;
        std::ranges::transform(sources.layers, std::back_inserter(layers), &SourceLayer::files);
        return layers;
    };
    REQUIRE(replay.replay().carried.versions.size() == 2);
    // The scenario's own layer stays on top of either base game.
    Sources expected = test::scenario_from(test::skirmish).sources;
    CHECK(files_of(replay.sources(0)) == files_of(expected));
    expected.layers.front() = changed.layers.front();
    CHECK(files_of(replay.sources(1)) == files_of(expected));
    CHECK(verify(replay).divergences.empty());
}

TEST_CASE("a save holds each distinct file once, and no picture that is unused") {
    const test::ScratchFolder mod;
    mod.write("preview.png", "unused picture" + std::string(5 * data::mebibyte, 'x'));
    mod.write("used.png", "used picture");
    mod.write("art.toml", "[sprite.x]\npng = 'used.png'");
    Session session = new_run(1);
    const std::size_t plain = text_of(pack_save(session)).size();
    for (int hull = 1; hull <= 4; ++hull) {
        mod.write("mod.toml", "[creature.orc]\nhull = " + std::to_string(hull));
        const Sources sources = read_sources(source_folders({mod.path()}));
        REQUIRE(!session.reload(sources, load_content(sources)));
    }
    const std::string text = text_of(pack_save(session));
    const std::size_t chapter = to_archive(reflect::value_of(session.recording().chapters().back())).size();
    CHECK(text.size() < plain + (4 * (chapter + 8000)));
    CHECK(text.find("unused picture") == std::string::npos);
    REQUIRE(text.find("used picture") != std::string::npos);
    CHECK(text.find("used picture") == text.rfind("used picture"));
    const std::shared_ptr<const Content> second = unpack_replay(pack_replay(session), "test").content(2);
    CHECK((*second)[second->creatures.find("orc")].hull == Fixed(2));
}

TEST_CASE("a save does not say where the game is installed") {
    const std::string folder = base_sources().layers.at(0).folder;
    // This leaves out the drive's letter on Windows.
    const std::string within = "/" + std::filesystem::path(folder).relative_path().generic_string();
    REQUIRE(within.starts_with(test::build_dir()));
    CHECK(text_of(pack_save(new_run(1))).find(within) == std::string::npos);
}

TEST_CASE("a field that a save lacks takes its default") {
    const Session session = resume(
        tampered(skirmish_save(), R"(,\"orbs\":)" + std::to_string(base_content()->rules.scenario_orbs), ""));
    REQUIRE(base_content()->rules.scenario_orbs != 0);
    CHECK(session.world().resource<Pack>().orbs == 0);
}

TEST_CASE("a damaged save is refused with its cause") {
    const std::string save = skirmish_save();
    check_refused("", "empty");
    check_refused("hello, this is not a save", "another kind of file");
    check_refused(save.substr(0, save.size() / 2), "cut short");
    check_refused(save + "x", "length is wrong");
    int harmless = 0;
    for (std::size_t place = 0; place < save.size(); place += save.size() / 40) {
        std::string flipped = save;
        flipped[place] ^= 0x10;
        // The checksum is of the text, and a flip may only point a match at another copy of the same words.
        if (refusal_to_resume(flipped) == "loaded") {
            CHECK(text_of(flipped) == text_of(save));
            ++harmless;
        } else {
            check_refused(flipped, "damaged");
        }
    }
    CHECK(harmless < 4);
    check_refused(pack_replay(resume(save)), "is a replay, not a save");
    check_refused(data::compress(std::string((64 * data::mebibyte) + 1, ' ')), "the limit is");
}

TEST_CASE("a newer version is named") {
    check_refused(tampered(skirmish_save(), R"("format":3)", R"("format":4,"wings":[])"), "newer Carom");
}

TEST_CASE("a save with a valid checksum and impossible contents is refused") {
    const std::string save = skirmish_save();
    check_refused(tampered(save, R"(\"tile\":{\"x\":1,\"y\":1})", R"(\"tile\":{\"x\":0,\"y\":0})"), "floor");
    check_refused(tampered(save, R"(\"width\":12)", R"(\"width\":13)"), "map");
    check_refused(tampered(save, R"(\"width\":12)", R"(\"width\":1e99)"), "Map: width");
    check_refused(tampered(save, R"(\"generations\":[)", R"(\"generations\":[0,)"), "generation 0");
    check_refused(tampered(save, R"(\"now\":36)", R"(\"now\":48)"), "does not end where");
    check_refused(tampered(save, R"("ends":36)", R"("ends":9)"), "do not fit together");
    check_refused(tampered(save, R"("content":0)", R"("content":5)"), "do not fit together");
    check_refused(tampered(save, R"("bytes":0)", R"("bytes":9999)"), "do not fit together");
    check_refused(data::compress(std::string(100'000, '[')), "not a JSON object");
    check_refused(data::compress(std::string(most_archived_values + 1, '[')), "more than");
}

TEST_CASE("a save slot keeps the previous save as its backup") {
    const test::ScratchFolder folder;
    SaveSlot slot(folder / "run.save");
    Session session = new_run(1);
    const std::uint64_t first = session.simulation().hash();
    CHECK(!slot.exists());
    CHECK(!slot.write(session));
    play(session, "wait");
    const std::uint64_t second = session.simulation().hash();
    CHECK(!SaveSlot(slot.path()).write(session));
    REQUIRE(slot.load(base_sources(), base_content()).simulation().hash() == second);
    REQUIRE(slot.load_backup(base_sources(), base_content()).simulation().hash() == first);
    play(session, "wait");

    SUBCASE("a short write or a failed close keeps the old save, and is reported") {
        data::DiskCalls full;
        full.write = [](const void* bytes, std::size_t size, std::size_t count, std::FILE* file) {
            const std::size_t written = std::fwrite(bytes, size, count / 2, file);
            errno = ENOSPC;
            return written;
        };
        data::DiskCalls unclosable;
        unclosable.close = [](std::FILE* file) { return std::fclose(file) - 1; };
        for (const data::DiskCalls& disk : {full, unclosable}) {
            CHECK_THROWS_AS(slot.write(save_point(session), disk), data::WriteFailed);
            CHECK(slot.load(base_sources(), base_content()).simulation().hash() == second);
            CHECK(slot.load_backup(base_sources(), base_content()).simulation().hash() == first);
        }
    }
    SUBCASE("a damaged save leaves the backup on offer, and is set aside rather than overwritten") {
        for (const std::string name : {"run.save.refused", "run.save.refused2"}) {
            folder.write("run.save", "damaged " + name);
            CHECK_THROWS_AS(std::ignore = slot.load(base_sources(), base_content()), data::BadInput);
            CHECK(slot.write(session).value().find(name) != std::string::npos);
            CHECK(data::read_file(folder / name) == "damaged " + name);
            CHECK(slot.load_backup(base_sources(), base_content()).simulation().hash() == first);
        }
    }
    SUBCASE("erasing removes both") {
        slot.erase();
        CHECK((!slot.exists() && !slot.has_backup()));
    }
}

} // namespace
} // namespace carom
