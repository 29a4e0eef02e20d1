#include "tests/app/window/the_view.h"

#include "app/document/qt_text.h"
#include "app/viewport/edit/level_editor.h"
#include "core/levels/level_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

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

} // namespace
} // namespace feelbench::testing
