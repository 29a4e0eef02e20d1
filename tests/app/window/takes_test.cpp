#include "tests/app/window/harness.h"

#include "app/panes/graphs/graph.h"
#include "app/panes/graphs/graphs_pane.h"
#include "app/panes/timeline/time_bar.h"
#include "core/io/built_ins.h"
#include "core/io/csv.h"
#include "core/io/text.h"
#include "core/runs/run.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

class Takes : public WindowTest {
protected:
    GraphsPane& graphs() { return find<GraphsPane>(); }

    void load(const char* take) {
        playback().load_take(take);
        bench().settle();
        spin(100);
    }

    /// `height` is a share of the widget's.
    static QPointF place_of(const auto& widget, double time, double height) {
        return {widget.pixel_of(time) / (widget.width() - 1), height};
    }

    bool cursor_reaches(double time) {
        return wait_until([&] { return std::abs(playback().time() - time) < 0.03; });
    }

    void choose(const char* menu, const QString& text) {
        for (QAction* action : find<QMenu>(menu).actions())
            if (action->text().section('\t', 0, 0) == text)
                return action->trigger();
        FAIL() << "no item " << text.toStdString();
    }
};

TEST_F(Takes, TheTimelineScrubsStepsSlowsAndLoops) {
    load("jump");
    auto& bar = find<TimeBar>();
    click(bar, place_of(bar, 0.3, 0.8));
    ASSERT_TRUE(cursor_reaches(0.3));
    press("Down");
    ASSERT_TRUE(wait_until([&] { return playback().state().player.events.jumped; }));
    const std::int64_t take_off = playback().state().tick;
    press("shift+Right");
    EXPECT_TRUE(wait_until([&] { return playback().state().tick == take_off + 10; }));
    press("minus");
    EXPECT_TRUE(wait_until([&] { return playback().speed() == 0.5; }));

    drag(bar, place_of(bar, 1, 0.1), place_of(bar, 2, 0.1));
    ASSERT_TRUE(playback().loop());
    EXPECT_EQ(playback().transport(), Playback::Transport::replaying);
    drag(bar, place_of(bar, playback().loop()->end, 0.1), place_of(bar, 3, 0.1));
    EXPECT_NEAR(playback().loop()->start, 1, 0.03);
    EXPECT_NEAR(playback().loop()->end, 3, 0.03);
    graphs().refresh();
    EXPECT_EQ(find<Graph>("graph_speed").x_range(), (Interval{playback().loop()->start, playback().loop()->end}));
    press("F8");
    EXPECT_TRUE(wait_until([&] { return !playback().loop(); }));
}

TEST_F(Takes, AStandardTakeLoopsAndASavedOneReadsBack) {
    choose("takes_menu", "Start and stop");
    Warnings warnings;
    EXPECT_EQ(playback().take(), read_tape(built_in_tapes.file("start-and-stop"), warnings));
    EXPECT_EQ(playback().loop(), (LoopRange{0, playback().duration()}));
    answer_file_dialog(folder / "mine.csv");
    choose("takes_menu", "Save…");
    EXPECT_EQ(read_tape(folder / "mine.csv", warnings), playback().take());
}

TEST_F(Takes, GraphsShareTheCursorZoomAndPause) {
    load("start-and-stop");
    auto& graph = find<Graph>("graph_speed");
    click(graph, place_of(graph, 1.2, 0.5));
    ASSERT_TRUE(cursor_reaches(1.2));
    const QString moving = QString("Speed %1 m/s").arg(document().preset().character.move.walk_speed, 0, 'f', 2);
    EXPECT_TRUE(wait_until([&] { return graph.readout().contains(moving); }));
    point_at(graph, place_of(graph, 3, 0.5));
    EXPECT_TRUE(wait_until([&] { return graph.readout().contains("Speed 0.00 m/s"); }));

    xdotool({"click", "--repeat", "4", "--delay", "10", "4"});
    ASSERT_TRUE(wait_until([&] { return graph.x_range().length() < playback().duration() * 0.45; }));
    EXPECT_TRUE(graph.x_range().contains(3));
    EXPECT_EQ(find<Graph>("graph_camera_distance").x_range(), graph.x_range());

    find<QAction>("freeze_graphs").trigger();
    const Interval frozen = graph.x_range();
    playback().seek(0);
    graphs().refresh();
    EXPECT_EQ(graph.x_range(), frozen);
    find<QAction>("freeze_graphs").trigger();
    graphs().refresh();
    EXPECT_TRUE(graph.x_range().contains(0));
}

TEST_F(Takes, AShortTakeIsNotASliverInTheGraphs) {
    playback().revise_take({.rows = {{0, {.move = {0, 1}}}, {0.5, {}}}});
    bench().settle();
    graphs().refresh();
    EXPECT_EQ(find<Graph>("graph_speed").x_range(), (Interval{0, 1}));
}

TEST_F(Takes, GraphsAreAddedRemovedRememberedAndFollowTheSelectedAgent) {
    choose("add_graph_menu", "Jerk");
    find<Graph>("graph_speed").findChild<QToolButton*>("close")->click();
    const GraphsPane::Channels chosen{{"camera_distance", "camera_wanted_distance"}, {"jerk"}};
    EXPECT_EQ(GraphsPane(document(), playback()).channels(), chosen);
    graphs().set_channels({{"height", "no_such_channel"}});
    EXPECT_EQ(graphs().channels(), GraphsPane::Channels{{"height"}});
    graphs().restore_channels();

    document().open_preset("plain-arrive", "flat");
    document().select_agent(0);
    load("start-and-stop");
    const PlotCurve& agent = find<Graph>("graph_agent_speed").curves().at(0);
    EXPECT_GT(std::ranges::max(agent.points, {}, &QPointF::y).y(), 0);
    document().select_agent(-1);
    EXPECT_EQ(graphs().channels(), chosen);
}

TEST_F(Takes, GraphsAreSavedWithTheGhost) {
    const double pinned_speed = document().preset().character.move.walk_speed;
    document().set_pinned(document().preset());
    document().set_value("move.walk_speed", 2.0);
    load("jump");
    EXPECT_EQ(find<Graph>("graph_speed").curves().at(1).stroke, Stroke::dashed);

    answer_file_dialog(folder / "graphs.csv");
    graphs().save_action()->trigger();
    const std::string table = read_text(folder / "graphs.csv", 10);
    CsvReader csv(table, "graphs.csv", "time");
    int jumps = 0;
    Vec2 fastest(0);
    while (csv.next_row()) {
        jumps += csv.cell(*csv.column("events")) == "jumped" ? 1 : 0;
        fastest = glm::max(fastest, Vec2(csv.number(*csv.column("speed")), csv.number(*csv.column("speed_b"))));
    }
    EXPECT_EQ(jumps, 3);
    EXPECT_EQ(fastest, Vec2(2, pinned_speed));

    graphs().save(folder / "graphs.PNG");
    const QImage picture = QImage::fromData(QByteArray::fromStdString(read_bytes(folder / "graphs.PNG", 10)));
    const QRgb ink = find<Graph>("graph_camera_distance").curves().at(0).color.rgb();
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    const int count = picture.width() * picture.height();
    EXPECT_GT(std::count(pixels + count / 2, pixels + count, ink), picture.width() / 2);
    graphs().save(folder / "graphs.pdf");
    EXPECT_TRUE(read_bytes(folder / "graphs.pdf", 10).starts_with("%PDF"));
    EXPECT_THAT(error_from([&] { graphs().save(folder / "graphs.gif"); }), HasSubstr(".png, .pdf or .csv"));
}

TEST(LongTake, AnHourIsAFewPointsAPixelAndKeepsASpike) {
    constexpr int ticks = 60 * 3600;
    constexpr int pixels = 500;
    History history;
    Downsampler downsampler;
    Phases phases;
    for (int tick = 0; tick < ticks; ++tick) {
        const bool jumps = tick % 50 == 0;
        history.append({.time = tick / 60.0, .mode = jumps ? Mode::jump : Mode::walk, .events = {.jumped = jumps}});
        history.set_last(0, tick == 123'457 ? 9 : tick == ticks - 2 ? -4 : 1);
        if (tick == 200'000) { // so that the rest is read as an addition
            downsampler.points(history, 0, {0, 3600}, pixels);
            phases.follow(history);
        }
    }
    const std::vector<QPointF> points = downsampler.points(history, 0, {0, 3600}, pixels);
    EXPECT_LE(points.size(), 2 * pixels + 4);
    EXPECT_EQ(std::ranges::max(points, {}, &QPointF::y), QPointF(123'457 / 60.0, 9));
    EXPECT_EQ(std::ranges::min(points, {}, &QPointF::y).y(), -4);
    phases.follow(history);
    EXPECT_EQ(phases.events(0, 3600, 0).size(), ticks / 50);
    EXPECT_LE(phases.events(0, 3600, 3600.0 / pixels).size(), pixels + 1);
    EXPECT_LE(phases.phases(0, 3600, 3600.0 / pixels).size(), pixels + 1);
    EXPECT_EQ(clock_text(59.999).toStdString(), "1:00.00");
}

TEST(StandardTakes, OnlyTheWallTakeMeetsAnything) {
    Warnings warnings;
    Document document;
    for (const char* level : {"playground", "gym"}) {
        document.open_preset("plain", level);
        const World open_ground(flat_level());
        for (const std::string& name : built_in_tapes.names()) {
            if (name == "course-run")
                continue;
            const Tape tape = read_tape(built_in_tapes.file(name), warnings);
            const Vec3 end = run_tape(document.preset(), *document.world(), tape).player.position;
            const Vec3 free_end = run_tape(document.preset(), open_ground, tape).player.position;
            EXPECT_EQ(glm::distance(end, free_end) > 0.01, name == "back-into-wall") << name << " on " << level;
        }
    }
    EXPECT_THAT(warnings, ::testing::IsEmpty());
}

} // namespace
} // namespace feelbench::testing
