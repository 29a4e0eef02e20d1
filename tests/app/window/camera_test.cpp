#include "tests/app/window/harness.h"

#include "app/panes/timeline/camera_watch.h"
#include "app/viewport/scene/lens.h"
#include "app/viewport/viewport.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

TEST_F(WindowTest, FramingZonesAreDraggedOnThePicture) {
    document().set_value("camera.framing.enabled", true);
    auto& view = find<Viewport>();
    view.settle();
    drag(view, {0.5, 0.5}, {0.5, 0.7});
    EXPECT_NEAR(document().preset().camera.framing.place.y, -0.2, 0.011);
    const double edge = 0.7 - document().preset().camera.framing.soft_zone.y / 2;
    drag(view, {0.5, edge}, {0.5, 0.5});
    EXPECT_NEAR(document().preset().camera.framing.soft_zone.y, 0.4, 0.021);
    EXPECT_FALSE(playback().recording());
}

TEST_F(WindowTest, TheTimelineMarksWhereTheCameraLosesTheCharacter) {
    document().open_preset("plain", "gym");
    playback().load_take("back-into-wall");
    const auto& watch = find<CameraWatch>();
    ASSERT_TRUE(wait_until([&] { return !watch.faults().empty(); }));
    EXPECT_EQ(watch.faults()[0].kind, CameraFault::Kind::lost);
    document().set_value("camera.avoid.enabled", true);
    EXPECT_TRUE(wait_until([&] { return watch.faults().empty(); }));
}

TEST_F(WindowTest, ABesideBGivesEachHalfOfTheView) {
    auto& view = find<Viewport>();
    document().pin_file("isometric");
    bench().view_options.set_shown("split", true);
    playback().settle();
    view.settle();
    EXPECT_NEAR(view.lens().size.x, view.width() / 2.0, 2);
}

} // namespace
} // namespace feelbench::testing
