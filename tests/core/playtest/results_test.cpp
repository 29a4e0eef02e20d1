#include "core/io/csv.h"
#include "core/io/text.h"
#include "core/playtest/misses.h"
#include "core/playtest/votes.h"
#include "tests/core/playtest/players.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <bit>

namespace feelbench::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class PlaytestResults : public ::testing::Test {
protected:
    void save(const std::string& text) {
        files.push_back(folder.write(std::to_string(files.size()) + ".results.json", text));
    }
    void hand_in(const std::vector<int>& presses, std::optional<int> choice = 0) {
        save(json_text(results_json(playtest, "p" + std::to_string(files.size()), choice, run_and_jump(presses))));
    }

    TempFolder folder;
    Playtest playtest = gap_playtest();
    const int edge = first_tick_off_edge(playtest);
    std::vector<Path> files;
};

TEST(Votes, TheChanceIsTheShareOfAllSplitsThatAreAsUneven) {
    for (int total = 1; total <= 12; ++total)
        for (int first = 0; first <= total; ++first) {
            int as_uneven = 0;
            for (unsigned split = 0; split < 1U << total; ++split)
                as_uneven += std::abs(2 * std::popcount(split) - total) >= std::abs(2 * first - total) ? 1 : 0;
            EXPECT_NEAR(chance_of_split(first, total - first), std::ldexp(as_uneven, -total), 1e-12);
        }
    EXPECT_NEAR(chance_of_split(1000, 1000), 1, 1e-9);
}

TEST(Votes, TheIntervalLeavesOutAHalfOnlyWhenTheTestIsSure) {
    for (int total = 1; total <= 40; ++total) {
        EXPECT_NEAR(std::pow(share_interval(total, total).low, total), 0.025, 1e-9);
        for (int chosen = 0; chosen <= total; ++chosen) {
            const auto [low, high] = share_interval(chosen, total);
            EXPECT_EQ(low > 0.5 || high < 0.5, chance_of_split(chosen, total - chosen) < 0.05)
                << chosen << "/" << total;
        }
    }
}

TEST(Votes, AFewVotesAreNeverCalledAPreference) {
    const std::vector<std::string> names{"A", "B", "C"};
    EXPECT_THAT(votes_text(names, std::array{0, 5, 0}, 0), StartsWith("Not sure yet"));
    EXPECT_THAT(votes_text(names, std::array{0, 6, 0}, 0), StartsWith("Players prefer B"));
    EXPECT_THAT(votes_text(names, std::array{0, 20, 19}, 0), StartsWith("Not sure yet"));
    EXPECT_THAT(votes_text(names, std::array{3, 1, 3}, 2), StartsWith("No favourite: A and C"));
    EXPECT_THAT(votes_text(names, std::array{0, 0, 0}, 2), HasSubstr("2 players felt no difference"));
}

TEST_F(PlaytestResults, AddUpVotesTimesAndFalls) {
    hand_in({edge - 2}, 1);
    hand_in({}, 1);
    hand_in({edge + 3}, std::nullopt);
    const Results results = gather_results(files);
    EXPECT_EQ(results.soundness(), "Counted 3 of 3 files. Replayed 6 of 6 takes exactly.");
    const Tally tally = results.tally(1);
    EXPECT_EQ(tally.votes, 2);
    EXPECT_EQ(tally.goal_times.size(), 1);
    EXPECT_EQ(tally.falls, 2);
    EXPECT_EQ(tally.late, 1);
    const std::vector<TroubleSpot> spots = results.trouble_spots();
    ASSERT_EQ(spots.size(), 1);
    EXPECT_EQ(spots[0].text(), "4 falls, 2 late jumps");
    EXPECT_LT(glm::distance(spots[0].place, Vec3(0, 0, -3)), 0.4);
}

TEST_F(PlaytestResults, ABadFileGetsARowAndTheRestAreCounted) {
    const Json good = results_json(playtest, "Kim", 0, run_and_jump({}));
    const auto with = [&](const char* key, const Json& value) {
        Json changed = good;
        changed[Json::json_pointer(key)] = value;
        return json_text(changed);
    };
    save(json_text(results_json(gap_playtest(3), "Other", 0, run_and_jump({}))));
    save(json_text(good));
    save(with("/saved", 2000));
    save(json_text(good).substr(0, 900));
    save(preset_text({}));
    save(with("/version", 2));
    save(with("/choice", 2));
    save(with("/takes/1/variant", 0));
    save(with("/takes/0/tape", "AAAA"));
    save(with("/playtest", packed("{}")));
    save("\xEF\xBB\xBF" + with("/player", "Lee"));
    files.push_back(folder / "absent.json");
    const Results results = gather_results(files);
    std::vector<std::string_view> statuses;
    for (const ResultsRow& row : results.rows) {
        statuses.push_back(row.status_text());
        EXPECT_EQ(row.problem.empty(), row.status == ResultsRow::Status::counted) << row.problem;
    }
    EXPECT_THAT(statuses, ElementsAre("foreign", "repeated", "counted", "damaged", "foreign", "damaged", "damaged",
                                      "damaged", "damaged", "damaged", "counted", "damaged"));
    EXPECT_THAT(results.rows[3].problem_text(), StartsWith("3.results.json is damaged: line "));
    EXPECT_THAT(results.rows[5].problem, HasSubstr("version"));
    EXPECT_EQ(results.tally(0).votes, 2);

    const std::string table = results_csv(results);
    CsvReader csv(table, "table", "status");
    for (const std::string_view status : statuses) {
        ASSERT_TRUE(csv.next_row());
        EXPECT_EQ(csv.cell(1), status);
    }
}

TEST_F(PlaytestResults, AChangedTakeKeepsItsVoteButIsNotCalledExact) {
    Json json = results_json(playtest, "=cmd()", 1, run_and_jump({}));
    json["takes"][0]["tape"] = packed(tape_text(run_and_jump({3})));
    json["takes"][1]["frame_rate"] = 12;
    json["comment"] = "@a, \"b\"\nc";
    save(json_text(json));
    const Results results = gather_results(files);
    EXPECT_EQ(results.soundness(), "Counted 1 of 1 file. Replayed 1 of 2 takes exactly.");
    EXPECT_EQ(results.tally(1).votes, 1);
    EXPECT_EQ(results.tally(0).slow_takes, 0);
    EXPECT_THAT(results.figures(0), HasSubstr("Missed jumps are unknown for 1 take"));
    EXPECT_THAT(results.figures(1), ::testing::Not(HasSubstr("unknown")));
    EXPECT_THAT(results.figures(1), HasSubstr("1 of 1 take ran at under 30 frames"));
    EXPECT_THAT(results_csv(results),
                HasSubstr(",'=cmd(),\"A was Stiff, B was Springy\",Springy,\"'@a, \"\"b\"\"\nc\","));
}

TEST_F(PlaytestResults, AMeshThatHasMovedIsFoundBesideThem) {
    const TempFolder elsewhere;
    const std::string tile = read_bytes(source_folder() / "tests/fixtures/version-1/tile.obj", 1);
    playtest.level.solids.push_back({.shape = Shape::mesh, .center = {20, 0, 0}, .file = "tile.obj"});
    playtest.level.folder = elsewhere.path();
    elsewhere.write("tile.obj", tile);
    hand_in({});
    EXPECT_EQ(gather_results(files).rows[0].problem, "");
    remove(elsewhere / "tile.obj");
    const Results without = gather_results(files);
    EXPECT_THAT(without.rows[0].problem, HasSubstr("tile.obj"));
    EXPECT_EQ(without.tally(0).falls, 1);
    folder.write("tile.obj", tile);
    elsewhere.write("tile.obj", "edited since");
    EXPECT_EQ(gather_results(files).rows[0].problem, "");
}

// The whole take is played again here, which the remedies never do.
TEST_F(PlaytestResults, EachCoyoteTimeSavesThePlayersWhoWouldHaveFinishedWithIt) {
    for (const double gap : {2.0, 4.25}) {
        playtest = gap_playtest(gap);
        files.clear();
        const std::array lateness{0, 1, 2, 3, 3, 5, 8, 13};
        for (const int ticks : lateness)
            hand_in({edge + ticks});
        Preset preset = playtest.variants[0].preset;
        const std::vector<Remedy> remedies = find_remedies(gather_results(files), preset, 0);
        ASSERT_EQ(remedies.size(), 1);
        EXPECT_THAT(remedies[0].text, HasSubstr("6 of 8 were under 90 ms late"));
        for (const auto& [value, saved] : remedies[0].trials) {
            preset.character.jump.coyote_time = value;
            const auto gets_across = [&](int ticks) {
                return replay_take(preset, World(playtest.level), run_and_jump({edge + ticks}, 220)).falls == 0;
            };
            EXPECT_EQ(saved, std::ranges::count_if(lateness, gets_across)) << gap << " m, " << value << " s";
        }
        ASSERT_TRUE(remedies[0].advised);
        EXPECT_EQ(remedies[0].trials.back().saved == std::ssize(lateness), gap == 2);
    }
}

TEST_F(PlaytestResults, ABufferSavesAnEarlyPressUnlessThePlayerPressedAgainInTime) {
    playtest.level = flat_level();
    const int landing = static_cast<int>(2 * 7.0 / 20 * 60);
    hand_in({0, landing - 7});
    hand_in({0, landing - 7, landing + 2});
    hand_in({0, landing - 25});
    const Results results = gather_results(files);
    ASSERT_EQ(results.mishaps(0).size(), 1);
    EXPECT_NEAR(results.mishaps(0)[0].mishap->off_by, 7 / 60.0, 0.02);

    Preset preset = playtest.variants[0].preset;
    const std::vector<Remedy> remedies = find_remedies(results, preset, 0);
    ASSERT_EQ(remedies.size(), 1);
    ASSERT_TRUE(remedies[0].advised);
    for (const auto& [value, saved] : remedies[0].trials) {
        set_value(preset, remedies[0].key, value);
        int jumps = 0;
        run_tape(preset, *results.world, run_and_jump({0, landing - 7}),
                 [&](const State& state) { jumps += state.player.events.jumped ? 1 : 0; });
        EXPECT_EQ(saved, jumps - 1) << value;
    }
}

TEST_F(PlaytestResults, AJumpIntoAGapFellShortWhetherOrNotTheGapHasAFloor) {
    for (const bool has_floor : {false, true}) {
        playtest = gap_playtest(3);
        if (has_floor)
            playtest.level.solids.push_back({.center = {0, -2.5, -5}, .size = {8, 1, 30}});
        files.clear();
        hand_in({edge - 2});
        hand_in({edge - 20});
        const Results results = gather_results(files);
        ASSERT_EQ(results.mishaps(0).size(), 1);
        EXPECT_EQ(results.mishaps(0)[0].row, &results.rows[1]);
        EXPECT_EQ(results.mishaps(0)[0].mishap->text(), has_floor ? "jumped short" : "jumped short and fell");

        Preset preset = playtest.variants[0].preset;
        EXPECT_EQ(find_remedies(results, preset).at(0).trials.at(0).saved, 0);
        preset.character.jump.speed = 10;
        EXPECT_EQ(find_remedies(results, preset).at(0).trials.at(0).saved, results.mishaps().size());
    }
}

TEST_F(PlaytestResults, AJumpDownIsNoFailure) {
    playtest.level.solids[1] = {.center = {0, -2.5, -5}, .size = {8, 1, 30}};
    hand_in({edge - 2});
    playtest.level.solids[1] = {.center = {0, -2.5, -6}, .rotation = {-30, 0, 0}, .size = {8, 1, 30}};
    save(json_text(results_json(playtest, "downhill", 0, run_and_jump({edge - 2}, 130))));
    for (const Path& file : files)
        EXPECT_EQ(gather_results({file}).mishaps().size(), 0) << file;
}

TEST_F(PlaytestResults, ALateJumpThatWouldStillEndInTheGapIsNotSaved) {
    playtest = gap_playtest(6);
    playtest.level.solids.push_back({.center = {0, -2.5, -5}, .size = {8, 1, 30}});
    hand_in({edge + 2});
    const std::vector<Remedy> remedies = find_remedies(gather_results(files), playtest.variants[0].preset, 0);
    ASSERT_EQ(remedies.size(), 1);
    EXPECT_FALSE(remedies[0].advised) << remedies[0].text;
}

TEST_F(PlaytestResults, AFolderGivesItsResultsWhateverTheyAreCalled) {
    EXPECT_FALSE(holds_results(folder.path()));
    const Path photo = folder.write("photo.png", "\x89PNG");
    const Path renamed = folder.write("kim.txt", json_text(results_json(playtest, "Kim", 0, run_and_jump({}))));
    EXPECT_TRUE(holds_results(folder.path()));
    EXPECT_THAT(results_files({folder.path()}), ElementsAre(renamed));
    const Results results = gather_results({photo, renamed});
    EXPECT_EQ(results.rows[0].status_text(), "foreign");
    EXPECT_EQ(results.players(), 1);
    EXPECT_FALSE(looks_like_results(folder.write("tuned.results.json", preset_text({}))));
}

TEST_F(PlaytestResults, OfALargeLevelReplay) {
    playtest.level.solids.resize(500, {.center = {50, 0, 0}});
    hand_in({edge - 2});
    EXPECT_EQ(gather_results(files).soundness(), "Counted 1 of 1 file. Replayed 2 of 2 takes exactly.");
}

TEST_F(PlaytestResults, HaveALimitOfTakesAndOfRows) {
    Json json = results_json(playtest, "Kim", 0, run_and_jump({}, 1));
    const auto problem = [&] { return error_from([&] { parse_response(JsonFile(json_text(json), "kim.json")); }); };
    while (json["takes"].size() < 1 + results_take_limit)
        json["takes"].push_back(json["takes"][1]);
    EXPECT_EQ(problem(), "no error");
    json["takes"].push_back(json["takes"][1]);
    EXPECT_THAT(problem(), HasSubstr("takes.9: its variant has more than the limit of 8 takes"));

    json["takes"][0]["tape"] = json["takes"][1]["tape"] = packed("time\n0" + std::string(1'000'000, '\n'));
    EXPECT_THAT(problem(), HasSubstr("takes.1.tape: with it, the takes pass the limit of 2000000 rows"));
}

TEST(PlaytestFixture, AFileOfVersion1OpensAndReplays) {
    const Results results = gather_results(results_files({source_folder() / "tests/fixtures/results-1"}));
    EXPECT_EQ(results.soundness(), "Counted 1 of 1 file. Replayed 2 of 2 takes exactly.");
    EXPECT_THAT(results.byline(results.rows.at(0)), HasSubstr("Zoë"));
}

TEST(PlaytestLimits, AreNamed) {
    const auto refusal = [](const std::function<void(Playtest&)>& change) {
        Playtest playtest = gap_playtest();
        change(playtest);
        Warnings left_out;
        return error_from([&] { playable(playtest, left_out); });
    };
    EXPECT_THAT(refusal([](Playtest& p) { p.variants.resize(7); }), HasSubstr("limit"));
    EXPECT_THAT(refusal([](Playtest& p) { p.seconds = 601; }), HasSubstr("limit"));
    EXPECT_THAT(refusal([](Playtest& p) { p.task.resize(1001, 'a'); }), HasSubstr("limit"));
    EXPECT_THAT(refusal([](Playtest& p) { p.variants[0].preset.agents = {{.count = 1001}}; }), HasSubstr("limit"));
    EXPECT_THAT(error_from([] { unpacked(packed(std::string(17U << 20U, ' '))); }), HasSubstr("limit"));
}

} // namespace
} // namespace feelbench::testing
