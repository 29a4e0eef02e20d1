#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/playtest/playtest_dialog.h"
#include "app/panes/playtest/results_pane.h"
#include "core/io/built_ins.h"
#include "tests/core/playtest/players.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class PlaytestWindow : public WindowTest {
protected:
    void drop_results() {
        Json json = results_json(playtest, "<b>Kim</b>", 1, late_jump);
        json["comment"] = "<i>heavy</i>";
        emit window().files_dropped(
            {qt_path(folder.write("cut.json", "{")), qt_path(folder.write("kim.json", json_text(json)))});
        bench().settle();
    }
    std::string label(const char* name) { return find<ResultsPane>().findChild<QLabel*>(name)->text().toStdString(); }

    const Playtest playtest = gap_playtest();
    const Tape late_jump = run_and_jump({first_tick_off_edge(playtest) + 4});
};

TEST_F(PlaytestWindow, DroppedResultsReplayOnTheTimelineAndLeaveTheUsersWorkWhole) {
    document().set_value("move.walk_speed", 4.5);
    const Preset own = document().preset();
    std::shared_ptr<const ReachDrawing> drawing;
    const QObject listener;
    QObject::connect(&find<ResultsPane>(), &ResultsPane::drawing_changed, &listener, [&](auto now) { drawing = now; });
    drop_results();
    EXPECT_EQ(label("soundness"), "Counted 1 of 2 files. Replayed 2 of 2 takes exactly.");
    EXPECT_EQ(label("comment"), "<i>heavy</i>");
    EXPECT_EQ(find<ResultsPane>().findChild<QLabel*>("comment")->textFormat(), Qt::PlainText);
    ASSERT_TRUE(drawing);
    EXPECT_EQ(drawing->paths.at(0).label, "2 falls, 2 late jumps");

    find<ResultsPane>().pick(1);
    bench().settle();
    playback().seek(playback().duration());
    bench().settle();
    EXPECT_TRUE(playback().state() == run_tape(playtest.variants[1].preset, World(playtest.level), late_jump));

    answer_banner("Back to My Work");
    EXPECT_TRUE(wait_until([&] { return document().preset() == own; }));
    EXPECT_FALSE(drawing);
}

TEST_F(PlaytestWindow, TheAdvisedCoyoteTimeGoesIntoTheUsersPresetAndThenSavesTheJumps) {
    drop_results();
    EXPECT_THAT(label("remedy"), ::testing::HasSubstr("present coyote time of 0 s saves 0."));
    find<QPushButton>("use_jump.coyote_time").click();
    bench().settle();
    EXPECT_FALSE(document().is_set_aside());
    EXPECT_THAT(label("remedy"), ::testing::HasSubstr("present coyote time of 0.08 s saves 2."));
}

TEST_F(PlaytestWindow, TheDialogWritesABlindTestOfAAndB) {
    if (!exists(data_folder() / "native/web"))
        GTEST_SKIP() << "this build has no kernel for the web";
    document().pin_file("floaty");
    find<QAction>("playtest_page").trigger();
    answer_file_dialog(folder / "test.html");
    find<QPushButton>("save_page").click();
    ASSERT_TRUE(wait_until([&] { return exists(folder / "test.html"); }));
    find<PlaytestDialog>().job().wait();
    const std::string html = read_bytes(folder / "test.html", 5);
    const std::size_t start = html.find('>', html.find("\"playtest.json\"")) + 1;
    const Json listed = Json::parse(unpacked(html.substr(start, html.find('<', start) - start)));
    const Playtest written = unsealed(listed["sealed"].get<std::string>(), {}).playtest;
    ASSERT_EQ(written.variants.size(), 2);
    EXPECT_EQ(written.variants[1].preset.character, document().pinned()->character);
}

} // namespace
} // namespace feelbench::testing
