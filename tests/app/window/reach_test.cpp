#include "tests/app/window/harness.h"

#include "app/panes/reach/name_delegate.h"
#include "app/panes/reach/reach_pane.h"
#include "app/panes/reach/sheet_pdf.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class ReachWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        document().set_level(
            {.solids = {{.center = {0, -0.5, 0}, .size = {6, 1, 16}}, {.center = {0, -0.5, -15}, .size = {6, 1, 8}}}},
            "Gap");
        find<QAction>("show_reach_map").trigger();
        ASSERT_TRUE(wait_until([&] { return watch().map() != nullptr; }));
        bench().settle();
    }

    ReachWatch& watch() { return find<ReachPane>().watch(); }
    std::string changes() { return find<ReachPane>().findChild<QLabel*>("changes")->text().toStdString(); }
};

TEST_F(ReachWindow, ADragBreaksAJumpAndAnotherMendsIt) {
    for (const double gravity : {24.0, 30.0, 40.0}) {
        document().set_value("jump.gravity", gravity, Document::Edit::drag);
        bench().settle();
    }
    document().end_drag();
    EXPECT_EQ(changes(), "2 jumps broke.");
    document().set_value("jump.speed", 15.0);
    bench().settle();
    EXPECT_EQ(changes(), "2 jumps opened.");

    find<ReachPane>().pick(0);
    bench().settle();
    ASSERT_GT(playback().duration(), 0);
    playback().seek(playback().duration());
    EXPECT_EQ(playback().state().player.ground.solid, 1);
}

TEST_F(ReachWindow, ACancelledSearchSaysSoAndCanBeStartedAgain) {
    document().set_value("body.radius", 0.5);
    watch().search_again();
    watch().job().cancel();
    auto& again = find<QPushButton>("search_again");
    ASSERT_TRUE(wait_until([&] { return again.isVisible(); }));
    again.click();
    bench().settle();
    EXPECT_EQ(watch().map()->preset.character.body.radius, 0.5);
}

TEST_F(ReachWindow, OfVeryManyJumpsThoseNearestTheSpawnAreListed) {
    constexpr int pillars = 520;
    Level level;
    for (int pillar = pillars - 1; pillar >= 0; --pillar)
        level.solids.push_back({.center = {3 * pillar, -0.5, 0}, .size = {2, 1, 2}});
    document().open(document().preset(), level);
    ASSERT_TRUE(wait_until([&] { return watch().map() != nullptr; }));
    const QTreeWidgetItem& easy =
        *find<ReachPane>().findChild<QTreeWidget*>()->topLevelItem(static_cast<int>(Finding::Group::easy));
    EXPECT_EQ(easy.text(0), QString("Easy (1000 of %1)").arg(2 * (pillars - 1)));
    EXPECT_EQ(easy.child(0)->text(0), "Box 520 to Box 519");
}

TEST(ReachNames, KeepBothTheirNumbersWhenShortened) {
    const QFontMetrics font(QApplication::font());
    const int width = font.horizontalAdvance("Model 1 to part 82 and");
    for (const char* way :
         {"Model 1 part 17 to part 82", "Box 17 to The long wall, part 82", "Model 1 part 17 to Model 2 part 82"}) {
        const QString shown = elided_way(way, font, width);
        EXPECT_THAT(shown.toStdString(), ::testing::MatchesRegex(".*17 to .*82"));
        EXPECT_LE(font.horizontalAdvance(shown), width + 2) << way;
    }
}

TEST_F(ReachWindow, TheSheetIsAPdfAndAGym) {
    const MetricsSheet sheet = measure_sheet(document().preset());
    EXPECT_THAT(sheet_pdf(sheet), ::testing::StartsWith("%PDF"));
    answer_message("Discard");
    find<QAction>("build_gym").trigger();
    EXPECT_TRUE(wait_until([&] { return document().level() == gym_for(sheet); }));
}

} // namespace
} // namespace feelbench::testing
