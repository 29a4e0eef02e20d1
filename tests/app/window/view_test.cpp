#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/scene/lens.h"
#include "app/viewport/viewport.h"
#include "core/levels/level_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class TheView : public WindowTest {
protected:
    Viewport& view() { return find<Viewport>(); }

    /// Where a point of the world is seen, as a share of the view.
    QPointF seen(const Vec3& point) {
        view().settle();
        const Vec2 share = view().lens().project(point).value() / view().lens().size;
        return {share.x, share.y};
    }

    QImage picture() {
        view().settle();
        spin(50);
        const QRect area(view().mapTo(&window(), QPoint()), view().size());
        return window().screen()->grabWindow(window().winId()).toImage().copy(area);
    }

    void open_from_above(const char* preset) {
        document().open_preset(preset, "flat");
        bench().view_options.set_camera(ViewCamera::top, 40);
    }
};

TEST_F(TheView, AClickCapturesTheMouseAndEscapeOrLosingFocusLetsGoOfEverything) {
    const std::vector<std::function<void()>> ways_out{[] { press("Escape"); },
                                                      [this] { slider("jump.speed").setFocus(); }};
    for (const auto& leave : ways_out) {
        click(view());
        ASSERT_TRUE(wait_until([&] { return view().captured() && playback().recording(); }));
        xdotool({"keydown", "Up"});
        EXPECT_TRUE(wait_until([&] { return playback().state().player.speed() > 0; }));
        leave();
        EXPECT_FALSE(view().captured());
        playback().record();
        EXPECT_TRUE(wait_until([&] { return playback().state().player.speed() == 0; }));
        xdotool({"keyup", "Up"});
    }
}

TEST_F(TheView, InPlayABoundKeyIsNotAShortcut) {
    int shortcuts = 0;
    window().addAction("", QKeySequence("Ctrl+Up"), &window(), [&] { ++shortcuts; });
    click(view());
    ASSERT_TRUE(wait_until([&] { return view().captured(); }));
    press("ctrl+Up");
    EXPECT_EQ(shortcuts, 0);
    press("Escape");
    press("ctrl+Up");
    EXPECT_EQ(shortcuts, 1);
}

TEST_F(TheView, EveryCountOfTheMouseTurnsTheCameraThoughThePointerIsRecentred) {
    constexpr int moves = 6;
    constexpr int counts = 70;
    click(view());
    ASSERT_TRUE(wait_until([&] { return view().captured(); }));
    for (int move = 0; move < moves; ++move)
        xdotool({"mousemove_relative", QString::number(counts), "0"});
    const double expected = -moves * counts * document().preset().camera.sensitivity;
    EXPECT_TRUE(wait_until([&] { return std::abs(playback().state().camera.view.yaw - expected) < 1e-6; }))
        << playback().state().camera.view.yaw;
}

TEST_F(TheView, AClickSelectsAnAgentOrSendsItWithoutCapturing) {
    open_from_above("plain-arrive");
    click(view(), seen(playback().state().crowd.agents.at(0).position));
    EXPECT_EQ(document().selected_agent(), 0);
    EXPECT_TRUE(playback().paused());

    const Vec2 target{8, -6};
    click(view(), seen(to_3d(target)));
    EXPECT_TRUE(wait_until([&] { return glm::distance(playback().state().input.target, target) < 0.3; }));
    EXPECT_FALSE(view().captured());
}

TEST_F(TheView, AgentsFollowTheCursorOfAFixedCamera) {
    document().open_preset("tutorial-follow", "flat");
    click(view(), seen({-3, 0, -2}));
    point_at(view(), seen({3, 0, 1}));
    EXPECT_TRUE(wait_until([&] { return glm::distance(playback().state().input.cursor, Vec2(3, 1)) < 0.3; }));
    EXPECT_FALSE(view().captured());
}

TEST_F(TheView, APathsCornersAreDraggedAddedAndRemovedAnUndoStepEach) {
    open_from_above("patrol");
    const auto path = [&] { return document().preset().agents.at(0).path; };
    const std::vector<Vec2> before = path();

    drag(view(), seen(to_3d(before.at(0))), seen({2, 0, 3}));
    EXPECT_LT(glm::distance(path()[0], Vec2(2, 3)), 0.3);
    drag(view(), seen(to_3d((before.at(1) + before.at(2)) / 2.0)), seen({-5, 0, 0}));
    ASSERT_EQ(path().size(), before.size() + 1);
    EXPECT_LT(glm::distance(path()[2], Vec2(-5, 0)), 0.3);
    point_at(view(), seen(to_3d(before[1])));
    xdotool({"click", "3"});
    EXPECT_THAT(path(), ::testing::Not(::testing::Contains(before[1])));

    for (int step = 0; step < 3; ++step)
        press("ctrl+z");
    EXPECT_EQ(path(), before);
}

TEST_F(TheView, ABoxIsAddedPickedDraggedSizedSavedAndUndone) {
    const Level before = document().level();
    const auto box = [&] { return document().level().solids.back(); };
    press("F4");
    find<QAction>("add_box").trigger();
    ASSERT_EQ(document().level().solids.size(), before.solids.size() + 1);
    const Vec3 start = box().center;
    const Vec3 held = start + Vec3(0.8, 0.5, -0.8);

    press("Escape");
    EXPECT_TRUE(view().editor().selection().empty());
    click(view(), seen(held));
    EXPECT_EQ(view().editor().selected_piece().index, before.solids.size());
    view().editor().set_grid(1);
    const Vec3 corner = start - box().size / 2.0;
    const Vec3 goal = glm::round(corner) + Vec3(3, 0, 2);
    drag(view(), seen(held), seen(held + goal - corner));
    EXPECT_EQ(box().center - box().size / 2.0, goal);

    // With the pointer still over the view, which must leave the keys to the field.
    find("piece_size_y").setFocus();
    press("ctrl+a");
    type("2,5");
    press("Return");
    EXPECT_EQ(box().size.y, 2.5);
    EXPECT_NEAR(document().world()->cast(box().center + up * 9.0, box().center, 0, 0).value().point.y, 2.5, 1e-9);

    document().save_level(folder / "level.json");
    Warnings warnings;
    EXPECT_EQ(read_level(folder / "level.json", warnings).solids, document().level().solids);

    view().setFocus();
    for (int step = 0; step < 3; ++step)
        press("ctrl+z");
    EXPECT_EQ(document().level().solids, before.solids);
}

/// Two boxes ahead of the spawn, 4 m apart, with the second 1.25 m higher.
class TheEditor : public TheView {
protected:
    void SetUp() override {
        TheView::SetUp();
        start.solids.push_back({.center = {3, 0.5, 1}, .size = {2, 1, 2}});
        start.solids.push_back({.center = {3, 1.125, -5}, .size = {2, 2.25, 2}});
        document().open(document().preset(), start);
        press("F4");
    }

    void holding(const QString& key, const std::function<void()>& action) {
        xdotool({"keydown", key});
        action();
        xdotool({"keyup", key});
    }

    const std::vector<Solid>& solids() { return document().level().solids; }

    Level start = flat_level();
    const Pieces both{{PieceId::Kind::solid, 1}, {PieceId::Kind::solid, 2}};
};

TEST_F(TheEditor, SeveralPiecesAreMovedDuplicatedAndDeletedAnUndoStepEach) {
    click(view(), seen({3, 1, 1}));
    holding("shift", [&] { click(view(), seen({3, 2.25, -5})); });
    EXPECT_EQ(view().editor().selection(), both);
    press("Escape");
    press("6");
    holding("ctrl", [&] { drag(view(), seen({1.5, 0, 2.5}), seen({4.5, 0, -6.5})); });
    ASSERT_EQ(view().editor().selection(), both);

    drag(view(), seen({3.6, 1, 1.5}), seen({5.6, 1, 2.5}));
    for (const int index : {1, 2})
        EXPECT_EQ(solids()[index].center, start.solids[index].center + Vec3(2, 0, 1));
    press("ctrl+d");
    ASSERT_EQ(solids().size(), 5);
    EXPECT_EQ(solids()[4].center - solids()[3].center, solids()[2].center - solids()[1].center);
    press("Delete");
    EXPECT_EQ(solids().size(), 3);
    for (int step = 0; step < 3; ++step)
        press("ctrl+z");
    EXPECT_EQ(solids(), start.solids);
}

TEST_F(TheEditor, TheRulerReadsTheGapAndTheRiseFromTheSide) {
    press("7");
    press("4");
    drag(view(), seen({3, 1.1, 0.1}), seen({3, 2.15, -4.1}));
    EXPECT_EQ(find<QLabel>("level_advice").text().toStdString(), "Gap 4.00 m, rise +1.25 m");
    EXPECT_EQ(document().level(), start);
}

TEST_F(TheEditor, PlayStartsAtThePointerAndLeavesTheSpawnAlone) {
    const Vec3 top{3, 2.25, -5};
    const auto is_at = [&](const Vec3& place) {
        return wait_until([&] { return glm::distance(playback().state().player.position, place) < 0.2; });
    };
    point_at(view(), seen(top));
    press("p");
    EXPECT_TRUE(is_at(top));
    EXPECT_TRUE(playback().recording());
    EXPECT_FALSE(view().editor().active());
    EXPECT_EQ(window().dock_layout().workspace(), Workspace::level) << "a trial run must not move the panes";
    EXPECT_FALSE(document().level_modified());

    press("Escape");
    press("F4");
    find<QAction>("add_box").trigger();
    EXPECT_LT(glm::distance(solids().back().center, top), 8) << "a new piece lands near the character";
    press("ctrl+shift+r");
    EXPECT_TRUE(is_at(start.spawn.position));
}

TEST_F(TheEditor, EachKindOfVolumeIsAddedDrawnPickedAndDeleted) {
    const QImage without = picture();
    for (const std::string_view kind : volume_kind_names) {
        find<QAction>("add_" + qt_text(kind)).trigger();
        const Volume volume = document().level().volumes.at(0);
        EXPECT_EQ(volume_kind_names[static_cast<std::size_t>(volume.kind)], kind);
        press("Escape");
        EXPECT_NE(picture(), without) << kind;
        click(view(), seen(volume.center));
        press("Delete");
        EXPECT_EQ(document().level(), start) << kind;
    }
}

TEST_F(TheEditor, APadIsMovedResizedRenamedAimedSavedAndPlayed) {
    const auto pad = [&] { return document().level().volumes.at(0); };
    const auto enter = [&](const char* field, const char* text) {
        find(field).setFocus();
        press("ctrl+a");
        type(text);
        press("Return");
    };
    find<QAction>("add_pad").trigger();
    const Volume added = pad();
    const Vec3 held = added.center + Vec3(-0.85, 0.25, 0.3);
    drag(view(), seen(held), seen(held + Vec3(-2, 0, 0)));
    EXPECT_EQ(pad().center, added.center + Vec3(-2, 0, 0));
    press("2");
    drag(view(), seen(pad().center + Vec3(1, 0, 0)), seen(pad().center + Vec3(2, 0, 0)));
    EXPECT_EQ(pad().size, added.size + Vec3(1, 0, 0));
    enter("piece_name", "spring");
    enter("piece_launch_x", "-3");
    EXPECT_EQ(pad().name, "spring");
    EXPECT_EQ(pad().launch, added.launch + Vec3(-3, 0, 0));
    document().save_level(folder / "level.json");
    Warnings warnings;
    EXPECT_EQ(read_level(folder / "level.json", warnings).volumes, document().level().volumes);

    // A second click reaches what is seen through it.
    view().setFocus();
    press("Escape");
    const QPointF corner = seen(pad().center + Vec3(-0.9, -0.25, -0.6));
    for (const PieceId::Kind kind : {PieceId::Kind::volume, PieceId::Kind::solid}) {
        click(view(), corner);
        EXPECT_EQ(view().editor().selected_piece().kind, kind);
    }
    press("p");
    press("t"); // any input starts the take
    EXPECT_TRUE(wait_until([&] { return playback().state().player.position.y > 2; }));
}

TEST_F(TheView, DrawsASolidInItsColourAndAlikeFiveKilometresOut) {
    const auto picture_at = [&](const Vec3& place) {
        Level level = flat_level();
        level.spawn.position = place;
        level.solids.push_back({.center = place + Vec3(2.5, 1.5, -4), .size = Vec3(3), .color = "#ff0000"});
        document().open(document().preset(), level);
        playback().restart();
        return picture();
    };
    const QImage at_home = picture_at(Vec3(0));
    const QPointF face = seen({2.5, 1.5, -2.5});
    const QColor color = at_home.pixelColor(qRound(face.x() * at_home.width()), qRound(face.y() * at_home.height()));
    EXPECT_GT(color.red(), 3 * color.green());

    const QImage far_out = picture_at({5020, 0, -4985});
    ASSERT_EQ(far_out.size(), at_home.size());
    int differing = 0;
    for (int y = 0; y < far_out.height(); ++y)
        for (int x = 0; x < far_out.width(); ++x)
            differing += int{std::abs(qGray(far_out.pixel(x, y)) - qGray(at_home.pixel(x, y))) > 6};
    EXPECT_LT(differing, far_out.width() * far_out.height() / 200);
}

TEST_F(TheView, DrawsALargeLevelAfterEditsAsIfItWereJustOpened) {
    Level level = flat_level();
    for (int row = 0; row < 40; ++row)
        for (int column = 0; column < 26; ++column)
            level.solids.push_back({.center = {column - 13, 0.2, row - 41}, .size = Vec3(0.4)});
    const auto open = [&](const Level& opened) {
        document().open(document().preset(), opened);
        playback().pause();
        return picture();
    };
    const std::vector<std::function<void()>> edits{
        [&] { level.solids[1026].color = "#ff0000"; }, [&] { level.solids[1029].center.y = 1; },
        [&] { std::erase_if(level.solids, [](const Solid& solid) { return solid.center.x == -1; }); },
        [&] { level.solids[0].center.y -= 1; }, [&] { level.solids.resize(40); }};
    for (const auto& edit : edits) {
        const QImage before = open(level);
        edit();
        document().set_level(level, "Edit");
        const QImage edited = picture();
        EXPECT_NE(edited, before);
        open({.solids = {{.size = Vec3(20)}}});
        EXPECT_EQ(edited, open(level));
    }
}

TEST_F(TheView, DrawsEveryOneOfManyLongLabels) {
    Level level = flat_level();
    for (int row = 0; row < 12; ++row)
        for (const int x : {-11, 11})
            level.solids.push_back({.center = {x, 0.1, 2 * row - 11},
                                    .size = Vec3(0.2),
                                    .label = std::to_string(level.solids.size()) + std::string(48, 'W')});
    document().open(document().preset(), level);
    bench().view_options.set_camera(ViewCamera::top, 30);
    bench().view_options.set_shown("inset", false);
    QImage last = picture();
    for (std::size_t index = 1; index < level.solids.size(); ++index) {
        level.solids[index].label[3] = 'M';
        document().set_level(level, "Edit");
        const QImage edited = picture();
        EXPECT_NE(std::exchange(last, edited), edited) << index;
    }
}

TEST_F(TheView, OutlinesAnInsetEvenlyAtAnySize) {
    bench().view_options.set_camera(ViewCamera::side);
    for (int step = 0; step < 8; ++step) {
        view().setFixedSize(700 + 37 * step, 400 + 11 * step);
        spin(50);
        const QImage mask = picture().createMaskFromColor(qRgb(0, 0, 0), Qt::MaskOutColor);
        const QRegion black(QBitmap::fromImage(mask));
        const QRect inset = black.boundingRect();
        EXPECT_GT(inset.height(), 50) << step;
        EXPECT_TRUE((black ^ inset ^ inset.adjusted(1, 1, -1, -1)).isEmpty()) << step;
    }
}

TEST_F(TheView, ShowsTheLedgeAndTheHeightOfAOneColourModel) {
    // Two floors, seen from straight above, where the light alone cannot tell them apart.
    const Path model = folder.write("floors.obj", "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n"
                                                  "v 2.5 1 -9\nv 2.5 1 9\nv 9 1 9\nv 9 1 -9\nf 5 6 7 8\n");
    document().open(document().preset(), Level{.solids = {{.shape = Shape::mesh, .file = to_text(model)}}});
    bench().settle();
    bench().view_options.set_camera(ViewCamera::top, 12);
    const QImage image = picture();
    const auto grey_at = [&](const Vec3& point, int pixels_right = 0) {
        const QPointF share = seen(point);
        return qGray(image.pixel(qRound(share.x() * image.width()) + pixels_right, qRound(share.y() * image.height())));
    };
    const int lower = grey_at({1.5, 0, 1.5});
    EXPECT_GT(grey_at({3.5, 1, 1.5}), lower + 8);
    int darkest = 255;
    for (int pixels = -3; pixels <= 3; ++pixels)
        darkest = std::min(darkest, grey_at({2.5, 1, 1.5}, pixels));
    EXPECT_LT(darkest, lower * 3 / 4);
}

TEST_F(TheView, FadesAWallBeforeTheCharacterOnlyWhileThePresetAsks) {
    Level level = flat_level();
    level.solids.push_back({.center = {0, 3, 1}, .size = {8, 6, 0.2}, .color = "#ff0000"});
    document().open(document().preset(), level);
    document().set_value("camera.collide", false);
    const auto picture_with = [&](bool fades) {
        document().set_value("camera.fade_occluders", fades);
        bench().settle();
        return picture();
    };
    const auto share_of_wall = [&](const QImage& image) {
        const QPointF chest = seen({0, 1, 0});
        const QPoint middle(qRound(chest.x() * image.width()), qRound(chest.y() * image.height()));
        int red = 0;
        for (int pixel = 0; pixel < 100; ++pixel) {
            const QColor color = image.pixelColor(middle + QPoint(pixel % 10, pixel / 10));
            red += int{color.red() > 2 * color.green() && color.green() < 90};
        }
        return red / 100.0;
    };
    EXPECT_GT(share_of_wall(picture_with(false)), 0.6);
    EXPECT_LT(share_of_wall(picture_with(true)), 0.4);
    EXPECT_GT(share_of_wall(picture_with(false)), 0.6);
}

TEST_F(TheView, DoesNotFadeTheLedgeThatTheCharacterStandsOn) {
    Level level = flat_level();
    level.spawn.position = {0, 3, 0};
    level.solids.push_back({.center = {0, 1.5, -2.5}, .size = {8, 3, 6}, .color = "#ff0000"});
    document().open(document().preset(), level);
    const auto picture_with = [&](bool fades) {
        document().set_value("camera.fade_occluders", fades);
        bench().settle();
        return picture();
    };
    EXPECT_EQ(picture_with(true), picture_with(false));
}

TEST_F(TheView, DrawsAModelThatArrivesAfterTheFirstFrames) {
    const auto picture_with = [&](const std::string& model) {
        document().set_value("model.file", model);
        bench().settle();
        return picture();
    };
    const QImage capsule = picture_with("");
    EXPECT_NE(picture_with("mannequin"), capsule);
    EXPECT_EQ(picture_with(""), capsule);
}

TEST_F(TheView, AnOverlayIsSwitchedByTheMenuOrByName) {
    bench().view_options.set_camera(ViewCamera::free);
    playback().step(2);
    const QImage without = picture();
    find<QAction>("overlay_ground_normal").trigger();
    EXPECT_NE(picture(), without);
    bench().view_options.set_shown("ground_normal", false);
    EXPECT_FALSE(find<QAction>("overlay_ground_normal").isChecked());
    EXPECT_EQ(picture(), without);
}

} // namespace
} // namespace feelbench::testing
