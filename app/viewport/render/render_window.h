#pragma once

#include <QHash>
#include <QTimer>
#include <QVariant>
#include <QWindow>

#include <array>
#include <functional>
#include <memory>

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore
namespace Qt3DRender {
class QFrameGraphNode;
class QParameter;
class QScissorTest;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace feelbench {

/// A window that Qt 3D draws in, one frame for each request, so that it costs nothing while nothing changes.
class RenderWindow : public QWindow {
public:
    RenderWindow();
    ~RenderWindow() override;

    Qt3DCore::QEntity* root() const { return root_; }
    static constexpr std::size_t picture_limit = 3;
    /// The scene is drawn once in each of these, which are in pixels. Sprites are drawn once, over them all.
    void set_pictures(const std::vector<QRectF>& areas);
    /// Sets a uniform for every shader in one picture.
    void set_uniform(std::size_t picture, const QString& name, const QVariant& value);

    /// Asks for a frame soon. Any number of calls before it give one.
    void redraw();
    /// Has the scene on screen before it returns.
    void draw_now();
    /// Called before each frame, to bring the scene up to date.
    std::function<void()> prepare_frame;

protected:
    bool event(QEvent* event) override;

private:
    struct PictureNodes {
        Qt3DRender::QFrameGraphNode* enabler = nullptr;
        Qt3DRender::QViewport* viewport = nullptr;
        Qt3DRender::QScissorTest* scissor = nullptr;
        Qt3DRender::QTechniqueFilter* uniform_holder = nullptr;
        QHash<QString, Qt3DRender::QParameter*> uniforms;
    };

    void build_frame_graph();
    void draw_frame();

    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    std::array<PictureNodes, picture_limit> pictures_;
    QTimer next_frame_;
    std::int64_t frames_drawn_ = 0;
    int frames_owed_ = 0;
};

} // namespace feelbench
