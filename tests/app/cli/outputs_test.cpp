#include "tests/app/cli/terminal.h"

namespace feelbench::testing {
namespace {

class Outputs : public Terminal {
protected:
    Outputs() {
        folder.write("take.csv", "time,move_y\n0,1\n0.5,0\n");
        folder.write("floor.obj", "mtllib floor.mtl\nv -9 0 9\nv 9 0 9\nv 0 0 -9\nusemtl a\nf 1 2 3\n");
        folder.write("floor.mtl", "newmtl a\nKd 1 0 0\n");
        folder.write("body.glb", "a model");
        folder.write("walk.fbx", "a clip");
        folder.write("level.json",
                     R"({"format": "feelbench-level", "solids": [{"shape": "mesh", "file": "floor.obj"}]})");
        folder.write("hero.json", R"({"format": "feelbench-preset", "level": "level.json",
                                      "model": {"file": "body.glb", "clip_files": "walk.fbx"}})");
    }

    void expect_kept(const std::string& name, const std::string& script) const {
        const std::string before = read(name);
        expect_refusal(script, {"would overwrite"});
        EXPECT_EQ(read(name), before) << script;
    }
};

TEST_F(Outputs, NoCommandReplacesWhatItsPresetNames) {
    output_of("cli run hero.json --tape take.csv --out trace.csv");
    for (const std::string name : {"level.json", "floor.obj", "floor.mtl", "body.glb", "walk.fbx"})
        for (const std::string command :
             {"run hero.json --tape take.csv --out ", "run hero.json --tape take.csv --level flat --agents ",
              "run hero.json --tape take.csv --set level=flat --set model.file= --out ",
              "solve hero.json --want top_speed=3 --out ", "audit hero.json --fix --out ",
              "fit hero.json --vary move.walk_speed --tape take.csv --trace trace.csv --out "})
            expect_kept(name, fmt::format("cli {}{}", command, name));
}

TEST_F(Outputs, AnotherSpellingIsTheSameFile) {
    output_of("ln -s hero.json soft.csv; ln hero.json hard.csv; ln -s . here; ln -s new.csv to-new.csv; touch new.csv");
    for (const std::string path : {"hero.json", "./hero.json", "\"$PWD/hero.json\"", "soft.csv", "hard.csv",
                                   "here/hero.json", "absent/../hero.json"})
        expect_kept("hero.json", "cli run hero.json --tape take.csv --out " + path);
    expect_refusal("cli run flock --tape take.csv --out a.csv --agents here/a.csv", {"same file"});
    expect_refusal("cli run flock --tape take.csv --out new.csv --agents to-new.csv", {"same file"});
}

TEST_F(Outputs, TuningMayReplaceItsOwnPreset) {
    output_of("cli solve hero.json --want top_speed=3 --out hero.json && cli audit hero.json --fix --out hero.json");
    EXPECT_THAT(output_of("cli metrics hero.json"), ::testing::ContainsRegex("top_speed +3.00"));
}

TEST_F(Outputs, APresetWithCommentsIsCopiedBeforeItIsReplaced) {
    const std::string noted = R"({"format": "feelbench-preset"} // why)";
    for (const std::string copy : {"noted.json.bak", "noted.json.bak2"}) {
        folder.write("noted.json", noted + copy);
        expect_refusal("cli solve noted.json --want top_speed=3 --out ./noted.json", {"comments", copy}, 0);
        EXPECT_EQ(read(copy), noted + copy);
    }
    output_of("cli audit noted.json --fix --out noted.json");
    EXPECT_FALSE(exists(folder / "noted.json.bak3")) << "it has no comments now";
}

TEST_F(Outputs, AnExportReplacesOnlyTheInputsThatAnExportWrote) {
    expect_kept("level.json", "cli export hero.json --to three --out . --force");
    expect_kept("level.json", "cli export hero.json --to three --out absent/..");
    output_of("cp hero.json preset.json");
    expect_kept("preset.json", "cli export preset.json --to json --out . --force");
    output_of("cli export hero.json --to json --out game && cli export game/preset.json --to three --out game");
}

TEST_F(Outputs, MarksNeverReplaceTheLesson) {
    std::filesystem::copy(source_folder() / "tests/fixtures/version-1/lesson", folder / "lesson");
    for (const std::string name : {"lesson.md", "start.json", "solution.json", "stick.csv", "yard.json"})
        expect_kept("lesson/" + name, "cli grade lesson hero.json --out lesson/" + name);
    output_of("touch lesson/marks.csv; cli grade lesson lesson/solution.json --out lesson/marks.csv");
}

TEST_F(Outputs, ANumberThatCouldMeanTwoThingsWritesNothing) {
    for (const std::string typed : {"--want top_speed=1,200", "--want top_speed=3 --set jump.gravity=1,200",
                                    "--want top_speed=3 --rate 1,000", "--want 'top_speed=1,200 m/s'"})
        expect_refusal("cli solve plain --out new.json " + typed, {"\"1,", "could mean 1"});
    EXPECT_FALSE(exists(folder / "new.json"));
}

} // namespace
} // namespace feelbench::testing
