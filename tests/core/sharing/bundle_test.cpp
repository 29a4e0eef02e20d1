#include "core/animation/load_figure.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "core/sharing/bundle.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Bundles : public ::testing::Test {
protected:
    Path write(const std::string& name, std::string_view bytes) const {
        make_folder((here / name).parent_path());
        return here.write(name, bytes);
    }

    /// A square with one texture, whose bytes are its reference.
    Solid textured_square(const std::string& name, const std::string& reference) const {
        const std::string stem = to_text(to_path(name).filename());
        write(name + ".mtl", fmt::format("newmtl m\nmap_Kd {}\n", reference));
        write(name + ".obj", fmt::format("mtllib {}.mtl\nusemtl m\nv -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nvt 0 0\n"
                                         "f 1/1 4/1 3/1 2/1\n",
                                         stem));
        return {.shape = Shape::mesh, .file = name + ".obj"};
    }

    Bundle opened(const std::string& bytes) { return {bytes, "sent.feelbench", warnings}; }
    std::vector<ZipFile> plain_files() { return read_zip(bundle_bytes({{}, {}, flat_level()}, warnings), "made", 1); }
    std::string refusal_with(const ZipFile& file) {
        std::vector<ZipFile> files = plain_files();
        std::erase_if(files, [&](const ZipFile& other) { return other.name == file.name; });
        if (!file.bytes.empty())
            files.push_back(file);
        return error_from([&] { opened(zip_bytes(files)).check(warnings); });
    }

    TempFolder here;
    TempFolder there;
    Warnings warnings;
};

TEST_F(Bundles, OpenWholeWhenTheOriginalsAreGone) {
    const std::vector<std::pair<std::string, std::string>> textures{
        {"art/a/maps/skin.png", "maps\\skin.png"},
        {"art/textures/skin.png", "../textures/skin.png"},
        {"art/b/Textures/Old.PNG", "C:\\gone\\old.png"},
        {"art/b/deep/x.png", to_text(here / "art/b/deep/x.png")}};
    SharedWork work{.level = {.folder = here.path()}};
    for (const auto& [file, reference] : textures) {
        write(file, file);
        const std::size_t count = work.level.solids.size();
        work.level.solids.push_back(
            textured_square(fmt::format("art/{}/é {}", count < 2 ? 'a' : 'b', count % 2), reference));
    }
    const std::string mannequin = read_bytes(built_in_models.file("mannequin"), 16);
    write("hero/hero.glb", mannequin);
    write("clips/more.glb", mannequin);
    work.preset.folder = here / "hero";
    work.preset.model = {.file = "hero.glb", .clip_files = "../clips/more.glb"};
    work.pinned.emplace().character.jump.speed = 3;
    const Tape tape{{{0, {.move = {0.3, 1}, .jump = true}}, {0.5, {}}}};
    work.takes = {{"a: b", tape, Spawn{{1, 2, 3}, 40}}, {"A: B", {{{0, {}}, {1, {}}}}}};
    const Vec3 end = run_tape(work.preset, World(work.level), tape).player.position;
    const std::size_t clips = load_animated_model(work.preset.model, work.preset.folder)->clips.size();

    const std::string bytes = bundle_bytes(work, warnings);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("also holds")));
    warnings.clear();
    for (const char* original : {"art", "hero", "clips"})
        fs::remove_all(here / original);
    const Bundle bundle = opened(bytes);
    EXPECT_EQ(bundle.check(warnings), "a bundle of 2 presets, a level of 4 solids, and 2 takes");
    const Path folder = bundle.unpack(there.path(), "sent");
    const Preset preset = read_preset(folder / bundle_preset, warnings);
    const World world(read_level(level_file_of(preset), warnings));
    for (std::size_t index = 0; index < textures.size(); ++index)
        EXPECT_EQ(load_model(world.level().mesh_file(world.level().solids[index]))->textures.at(0).bytes,
                  textures[index].first);
    EXPECT_EQ(load_animated_model(preset.model, folder)->clips.size(), clips);
    EXPECT_EQ(run_tape(preset, world, read_tape(folder / bundle.takes()[0].name, warnings)).player.position, end);
    EXPECT_EQ(bundle.takes()[0].start, work.takes[0].start);
    EXPECT_EQ(bundle.takes()[1].name, "takes/A_ B 2.csv");
    EXPECT_THAT(differing_keys(read_preset(folder / bundle_pinned, warnings), *work.pinned), ElementsAre("level"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Bundles, AreNotMadeWithoutTheirModels) {
    SharedWork work{{{.model = {.file = "gone.glb"}}, here.path()}};
    EXPECT_THAT(error_from([&] { bundle_bytes(work, warnings); }), HasSubstr("gone.glb: cannot be read"));
    bundle_bytes({.level = {.solids = {textured_square("bare", "gone.png")}, .folder = here.path()}}, warnings);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("gone.png")));
}

TEST_F(Bundles, NeverReplaceAFile) {
    const Bundle bundle = opened(zip_bytes(plain_files()));
    there.write("sent", "a file of the user's");
    const Path first = bundle.unpack(there.path(), "sent");
    EXPECT_EQ(first, there / "sent 2");
    EXPECT_EQ(bundle.unpack(there.path(), "sent"), first);
    write_file(first / bundle_preset, "edited");
    EXPECT_EQ(bundle.unpack(there.path(), "sent"), there / "sent 3");
    EXPECT_EQ(read_bytes(first / bundle_preset, 1), "edited");
    EXPECT_EQ(bundle.unpack(there.path(), ".."), there / "bundle");
}

TEST_F(Bundles, WriteNothingOutsideTheirFolderAndLeaveNothingOnFailing) {
    for (const std::string& name :
         {std::string("../out.txt"), std::string("a\\..\\..\\out.txt"), to_text(there / "out.txt"),
          std::string("./preset.json"), std::string("preset.json/out.txt")}) {
        std::vector<ZipFile> files = plain_files();
        files.push_back({name, "text"});
        EXPECT_THROW(opened(zip_bytes(files)).unpack(there.path(), "sent"), Error) << name;
        EXPECT_TRUE(fs::is_empty(there.path())) << name;
    }
}

TEST_F(Bundles, SayWhatIsWrongAndWhere) {
    EXPECT_THAT(error_from([&] { opened("text"); }), HasSubstr("sent.feelbench: this is not a zip"));
    EXPECT_THAT(refusal_with({"level.json", ""}), HasSubstr("has no level.json"));
    EXPECT_THAT(refusal_with({"bundle.json", R"({"format": "feelbench-bundle", "version": 2})"}), HasSubstr("version"));
    EXPECT_THAT(refusal_with({"preset-b.json", R"({"format": "feelbench-preset", "jump": {"speed": "high"}})"}),
                HasSubstr("sent.feelbench: preset-b.json, line 1: jump.speed"));
    const auto level_naming = [](const std::string& mesh) {
        return fmt::format(R"({{"format": "feelbench-level", "solids": [{{"shape": "mesh", "file": "{}"}}]}})", mesh);
    };
    EXPECT_THAT(refusal_with({"level.json", level_naming("gone.obj")}),
                ::testing::MatchesRegex("sent.feelbench: level.json.*there is no file gone.obj"));
    EXPECT_THAT(refusal_with({"level.json", level_naming(to_text(here / textured_square("mine", "a.png").file))}),
                HasSubstr("which is not in the bundle"));
}

TEST_F(Bundles, OpenAfterTheirFolderWasZippedAgain) {
    std::vector<ZipFile> files = plain_files();
    for (ZipFile& file : files)
        file.name = "sent/" + file.name;
    files.push_back({"__MACOSX/sent/._bundle.json", "a resource fork"});
    EXPECT_THAT(opened(zip_bytes(files)).check(warnings), HasSubstr("1 preset"));
}

TEST_F(Bundles, OfVersion1OpenWhole) {
    const Bundle bundle = Bundle::read(source_folder() / "tests/fixtures/bundle-version-1.feelbench", warnings);
    EXPECT_THAT(bundle.check(warnings), ::testing::MatchesRegex("a bundle of 2 presets, .* and 1 take"));
    EXPECT_GT(bundle.takes()[0].tape.duration(), 0);
}

} // namespace
} // namespace feelbench::testing
