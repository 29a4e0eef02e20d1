#include "core/io/csv.h"
#include "tests/app/cli/terminal.h"

#include <algorithm>
#include <csignal>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Commands : public Terminal {
protected:
    Commands() { folder.write("take.csv", "time,move_y,jump\n0,1,0\n0.5,1,1\n2,0,0\n"); }

    static std::vector<double> column(const std::string& text, std::string_view name) {
        CsvReader csv(text, "output", "time");
        std::vector<double> values;
        while (csv.next_row())
            values.push_back(csv.number(*csv.column(name)));
        return values;
    }

    static double json_number(const std::string& json, const std::string& key) {
        const std::size_t start = json.find(": ", json.find('"' + key + '"')) + 2;
        return parse_number(json.substr(start, json.find_first_of(",\n", start) - start)).value();
    }
};

TEST_F(Commands, RunWritesARowForTheStartAndEachTick) {
    const std::string trace = output_of("cli run plain --level flat --tape take.csv --rate 50 --set move.walk_speed=3");
    EXPECT_THAT(trace, StartsWith("time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,"));
    ASSERT_EQ(column(trace, "z").size(), 2 * 50 + 1U);
    EXPECT_NEAR(column(trace, "z").back(), -3 * 2, 1e-9);
    EXPECT_NEAR(std::ranges::max(column(trace, "y")), 7.0 * 7 / (2 * 20), 0.005);
    EXPECT_EQ(column(output_of("cli run plain --tape take.csv --every 40"), "time").size(), 120 / 40 + 1U);
}

TEST_F(Commands, AgentsAreOrderedAndTheSameOnAnyNumberOfThreads) {
    const std::string run = "cli run flock --tape take.csv --set agents.0.count=1500 --every 60 --agents";
    EXPECT_EQ(output_of(fmt::format("OMP_NUM_THREADS=1 {0} one.csv && OMP_NUM_THREADS=3 {0} three.csv", run)), "");
    EXPECT_TRUE(read("one.csv") == read("three.csv"));
    const std::vector<double> numbers = column(read("one.csv"), "agent");
    ASSERT_EQ(numbers.size(), 3 * 1500U);
    for (std::size_t row = 0; row < numbers.size(); ++row)
        ASSERT_EQ(numbers[row], row % 1500);
}

TEST_F(Commands, PipesServeForInputAndOutput) {
    const std::string trace = output_of("cli run plain --tape take.csv");
    EXPECT_EQ(output_of("cat take.csv | cli run plain --tape /dev/stdin"), trace);
    EXPECT_EQ(output_of("mkfifo pipe; cat pipe & cli run plain --tape take.csv --out pipe; wait; test -p pipe"), trace);
    EXPECT_THAT(output_of("cli solve plain --want top_speed=4 --out - | cli check /dev/stdin"), HasSubstr("preset"));
    folder.write("day.csv", "time\n0\n86400\n");
    const Finished cut_short = shell("cli run plain --tape day.csv | head -n 1");
    EXPECT_THAT(cut_short.out, StartsWith("time,"));
}

TEST_F(Commands, AFailedWriteLeavesTheOldFileWhole) {
    folder.write("old.csv", "precious");
    expect_refusal("ulimit -f 4; cli run plain --tape take.csv --out old.csv", {"old.csv"});
    expect_refusal("cli run plain-arrive --tape take.csv --out old.csv --agents absent/agents.csv", {"agents.csv"});
    EXPECT_EQ(read("old.csv"), "precious");
    EXPECT_THAT(output_of("ls -A"), Not(HasSubstr(".tmp")));
    expect_refusal("cli run plain --tape take.csv --out take.csv", {"take.csv", "overwrite"});
    expect_refusal("cli run flock --tape take.csv --out a.csv --agents ./a.csv", {"same file"});
    expect_refusal("cli params >&-", {"standard output"});
    if (std::filesystem::exists("/dev/full"))
        expect_refusal("cli metrics plain > /dev/full", {"standard output"});
}

TEST_F(Commands, AnInterruptedRunLeavesNothingBehind) {
    folder.write("day.csv", "time\n0\n86400\n");
    const Finished killed = shell("\"" FEELBENCH_CLI "\" run flock --tape day.csv --every 600 --out long.csv &\n"
                                  "while kill -0 $! && ! ls -A | grep -q tmp; do sleep 0.1; done; kill $!; wait $!");
    EXPECT_EQ(killed.status, 128 + SIGTERM);
    EXPECT_THAT(output_of("ls -A"), Not(::testing::ContainsRegex("tmp|long")));
}

TEST_F(Commands, ATypedPathStartsFromTheWorkingFolder) {
    folder.write("high.json", R"({"format": "feelbench-level", "version": 1, "spawn": {"position": [0, 9, 0]}})");
    EXPECT_EQ(column(output_of("cli run plain --tape take.csv --set level=high.json"), "y").front(), 9);
}

TEST_F(Commands, MistakesAreNamed) {
    expect_refusal("cli", {"Examples"});
    expect_refusal("cli metrcs plain", {"metrics"});
    expect_refusal("cli run plain --tap take.csv", {"--tape"});
    expect_refusal("cli run plain", {"--tape"});
    expect_refusal("cli run plian --tape take.csv", {"plian", "plain"});
    expect_refusal("cli run plain --tape take.csv --every 0", {"--every"});
    expect_refusal("cli run plain --tape take.csv --rate 30 --rate 60", {"--rate"});
    expect_refusal("cli metrics plain --set jump.sped=3", {"jump.sped", "jump.speed"});
    expect_refusal("cli metrics plain --set body.radius=-1", {"body.radius"});
    expect_refusal("cli run plain --tape take.csv --set camera.lag.law=rate --set camera.lag.amount=70 --rate 30",
                   {"camera.lag.amount", "diverges"});
    expect_refusal("cli metrics plain --set move.friction=3", {"move.friction", "no effect"}, 0);
}

TEST_F(Commands, AMisspeltBoundOrKeptKeyDoesNotPass) {
    folder.write("hero.json", R"({"format": "feelbench-preset", "goals": [{"metric": "jump_height", "mn": 3}],
                                  "solver_keeps": "jump.speed jump.gravty"})");
    expect_refusal("cli verify hero.json", {"hero.json", "goals.0", "no bound"});
    expect_refusal("cli check hero.json", {"no bound", "solver_keeps", "jump.gravty"}, 0);
}

TEST_F(Commands, APresetsMissingLevelOrModelIsLaidAtItsDoor) {
    folder.write("hero.json", R"({"format": "feelbench-preset", "level": "moon", "model": {"file": "gone.glb"}})");
    expect_refusal("cli check hero.json", {"hero.json", "moon", "model.file", "gone.glb"}, 0);
    expect_refusal("cli run hero.json --tape take.csv", {"hero.json", "moon"});
}

TEST_F(Commands, CheckTellsTheKindsApartAndLoadsMeshes) {
    const std::string report = output_of("cli check default playground take.csv");
    for (const char* kind : {"a preset", "a level", "a take of 2 s"})
        EXPECT_THAT(report, HasSubstr(kind));
    folder.write("level.json",
                 R"({"format": "feelbench-level", "version": 1, "solids": [{"shape": "mesh", "file": "cave.obj"}]})");
    expect_refusal("cli check take.csv level.json", {"cave.obj"});
    folder.write("cave.obj", "v 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n");
    output_of("cli check level.json cave.obj");
    folder.write("other.json", R"({"name": "package"})");
    expect_refusal("cli check other.json", {"other.json", "format"});
}

TEST_F(Commands, EveryCommandHasHelpWithExamples) {
    EXPECT_THAT(output_of("cli --version"), ::testing::ContainsRegex("[0-9]+\\.[0-9]+"));
    for (const std::string command :
         {"run", "check", "params", "metrics", "solve", "fit", "compare", "audit", "reach", "verify", "sheet"})
        EXPECT_THAT(output_of("cli " + command + " --help"), HasSubstr("  feelbench-cli " + command));
}

TEST_F(Commands, TheParameterReferenceIsCurrent) {
    EXPECT_TRUE(output_of("cli params --markdown") == read_text(source_folder() / "docs/parameters.md", 1))
        << "Run: build/bin/feelbench-cli params --markdown > docs/parameters.md";
}

TEST_F(Commands, SolveWritesOnlyWhatMeetsItsGoals) {
    output_of("cli solve --want jump_height=3 air_time=1 --vary jump.speed --vary jump.gravity --out a.json plain");
    EXPECT_NEAR(json_number(read("a.json"), "gravity"), 8 * 3, 0.05);
    EXPECT_NEAR(json_number(output_of("cli metrics a.json --json"), "jump_height"), 3, 0.005);
    expect_refusal("cli solve plain --want jump_height=3 --vary move.run_speed --out b.json",
                   {"cannot be reached", "jump.speed"}, 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "b.json"));
    expect_refusal("cli solve plain --want camera_jump=0", {"--tape"});
}

TEST_F(Commands, SavedGoalsAreVerifiedAndMended) {
    output_of(
        "cli solve plain --want 'jump_height>=2' 'jump_height<=2.2' --keep jump.gravity --save-goals --out a.json");
    output_of("cli verify a.json");
    const Finished broken = shell("cli verify a.json --set jump.gravity=40");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.out, HasSubstr("BROKEN  jump_height"));
    output_of("cli solve a.json --set jump.gravity=40 --out b.json && cli verify b.json");
    EXPECT_EQ(json_number(read("b.json"), "gravity"), 40);
    expect_refusal("cli verify a.json --set goals.0.metric=jump_hight", {"a.json", "goals.0", "jump_height"});
    expect_refusal("cli solve plain --want jump_height=2 --keep jump.sped", {"jump.speed"});
    expect_refusal("cli solve plain", {"--want"});
}

TEST_F(Commands, ReachWritesATapeOnlyIfItFindsAWay) {
    EXPECT_THAT(output_of("cli sheet plain --gym gym.json --out sizes.csv && cli reach plain --level gym.json"),
                HasSubstr("Jump, tight"));
    output_of("cli reach plain --level gym.json --to -3,0,2 --out way.csv && cli check way.csv");
    expect_refusal("cli reach plain --level gym.json --to 0,30,0 --out no.csv", {"no way"}, 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "no.csv"));
    expect_refusal("cli reach plain --to 1,2", {"--to", "X,Y,Z"});
    expect_refusal("cli reach plain --level gym.json --to 0,0,0 --out gym.json", {"gym.json"});
}

TEST_F(Commands, AFittedPresetComparesAlikeWithItsRecording) {
    output_of("cli run plain --tape take.csv --set jump.gravity=31 --set move.walk_speed=3.5 --out game.csv");
    const Finished before = shell("cli run plain --tape take.csv --out a.csv; cli compare a.csv game.csv");
    EXPECT_EQ(before.status, 1);
    EXPECT_THAT(before.out, HasSubstr(fmt::format("first part at {:.3f} s", 1.0 / 60)));
    const std::string fit = "cli fit plain --tape take.csv --trace game.csv --tolerance 0.01 --vary jump.gravity";
    EXPECT_EQ(shell(fit).status, 1);
    output_of(fit + " move.walk_speed --out fit.json");
    output_of("cli run fit.json --tape take.csv --out b.csv && cli compare b.csv game.csv --tolerance 0.001");
    expect_refusal("cli compare take.csv game.csv", {"take.csv", "columns"});
}

TEST_F(Commands, AuditBlamesAndFixes) {
    output_of("cli audit default");
    const Finished found = shell("cli audit tutorial-follow");
    EXPECT_EQ(found.status, 1);
    EXPECT_THAT(found.out, HasSubstr("agents.0.mass"));
    output_of("cli audit tutorial-follow --fix --out steady.json && cli audit steady.json");
    expect_refusal("cli audit plain --fix", {"--out"});
}

} // namespace
} // namespace feelbench::testing
