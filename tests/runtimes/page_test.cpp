#include "core/playtest/page.h"
#include "tests/core/playtest/players.h"
#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

using PlaytestInChromium = NativeExport;

TEST_F(PlaytestInChromium, TwoVariantsArePlayedAndVotedOnAndTheToolReplaysThemToTheSameBytes) {
    Warnings warnings;
    Playtest playtest{
        .variants = {{"Secret one", load_preset("default", warnings)}, {"Secret two", load_preset("chaser", warnings)}},
        .title = "<img src=x> & \"Zoë\""};
    for (PlaytestVariant& variant : playtest.variants)
        variant.preset.name = variant.preset.description = variant.name;
    playtest.variants[1].preset.tick_rate = 144;
    playtest.variants[1].preset.character.body.kind = BodyKind::rigid;
    // The yaw is one that radians do not keep, and the prop stands in the way.
    playtest.level = {.spawn = {.yaw = 7.5},
                      .solids = {{.center = {0, -0.5, -9}, .size = {30, 1, 20}},
                                 {.center = {3, 0.5, -3}, .motion = {.offset = {0, 1, 0}, .spin = 40}, .label = "<b>"}},
                      .props = {{.center = {0, 0.5, -1.5}}},
                      .volumes = {{.kind = VolumeKind::goal, .center = {0, 1, -4}, .size = {30, 2, 1}}}};
    const std::string html = make_playtest_page(playtest).html;
    EXPECT_LT(html.size(), 5'000'000);
    folder().write("play.html", html);
    create_directory_symlink(source_folder() / "scripts/node/node_modules", folder() / "node_modules");
    add_driver("browser.mjs");
    run({"node", add_driver("page/player.mjs")});

    const Results results = gather_results({folder() / "player.results.json"});
    ASSERT_EQ(results.soundness(), "Counted 1 of 1 file. Replayed 2 of 2 takes exactly.") << results.rows[0].problem;
    const Response& response = results.rows[0].response;
    EXPECT_EQ(response.name, playtest.title);
    EXPECT_EQ(response.comment, "</script>\n=1+1");
    EXPECT_EQ(response.choice, response.takes[1].variant);
    EXPECT_GE(results.tally(response.takes[0].variant).falls, 1);
    EXPECT_EQ(results.tally(response.takes[1].variant).goal_times.size(), 1);
    const auto has = [&](std::size_t take, auto is_it) {
        return std::ranges::any_of(response.takes[take].tape.rows, is_it, &Tape::Row::input);
    };
    EXPECT_TRUE(has(0, [](const Input& input) { return input.look.x != 0; }));
    EXPECT_TRUE(has(0, [](const Input& input) { return input.zoom != 0; }));
    EXPECT_TRUE(has(1, [](const Input& input) { return input.look_stick.x != 0; }));
}

} // namespace
} // namespace feelbench::testing
