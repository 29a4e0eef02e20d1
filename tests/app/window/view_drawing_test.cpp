#include "tests/app/window/the_view.h"

#include "core/levels/level_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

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
