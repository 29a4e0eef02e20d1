#pragma once

#include "app/viewport/scene/lens.h"
#include "app/viewport/viewport.h"
#include "tests/app/window/harness.h"

#include <QScreen>

namespace feelbench::testing {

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

} // namespace feelbench::testing
