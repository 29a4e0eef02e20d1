#include "app/viewport/render/render_window.h"

#include "app/viewport/render/material.h"

#include <QCoreApplication>
#include <QTransform>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h> // Qt 6.8 lacks the header of the class's name

namespace feelbench {
namespace {

// Qt 3D compiles a shader in one frame, binds it in the next, and draws with it in the third.
constexpr int frames_to_settle = 3;
constexpr int settling_interval_ms = 40;

} // namespace

RenderWindow::RenderWindow() : engine_(std::make_unique<Qt3DCore::QAspectEngine>()), root_(new Qt3DCore::QEntity) {
    setSurfaceType(QSurface::OpenGLSurface);
    setFormat(QSurfaceFormat::defaultFormat());
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new Qt3DRender::QRenderAspect);
    build_frame_graph();
    next_frame_.setSingleShot(true);
    connect(&next_frame_, &QTimer::timeout, this, [this] {
        if (--frames_owed_ > 0)
            next_frame_.start(frames_drawn_ < frames_to_settle ? 0 : settling_interval_ms);
        draw_frame();
    });
}

RenderWindow::~RenderWindow() {
    if (frames_drawn_ == 0)
        delete root_;
}

void RenderWindow::build_frame_graph() {
    using namespace Qt3DRender;
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    const auto add_pass = [](QFrameGraphNode* parent, Pass pass) {
        auto* filter = new QRenderPassFilter(parent);
        filter->addMatch(pass_key(pass));
        return filter;
    };
    for (PictureNodes& picture : pictures_) {
        const bool is_main = &picture == pictures_.data();
        picture.enabler = new QSubtreeEnabler(surface);
        picture.enabler->setEnabled(is_main);
        picture.viewport = new QViewport(picture.enabler);
        picture.uniform_holder = new QTechniqueFilter(picture.viewport);
        QFrameGraphNode* clearing = add_pass(picture.uniform_holder, Pass::solid);
        if (!is_main) {
            // Clearing takes no notice of a viewport.
            auto* states = new QRenderStateSet(clearing);
            states->addRenderState(picture.scissor = new QScissorTest);
            clearing = states;
        }
        (new QClearBuffers(clearing))->setBuffers(QClearBuffers::ColorDepthStencilBuffer);
        for (int pass = 1; pass < static_cast<int>(is_main ? Pass::sprites : Pass::strokes); ++pass)
            add_pass(picture.uniform_holder, static_cast<Pass>(pass));
    }
    add_pass(new QViewport(surface), Pass::sprites);
    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(surface);
    settings->setRenderPolicy(QRenderSettings::Always);
    root_->addComponent(settings);
}

void RenderWindow::set_pictures(const std::vector<QRectF>& areas) {
    const QSize pixels = size() * devicePixelRatio();
    for (std::size_t index = 0; index < picture_limit; ++index) {
        const PictureNodes& picture = pictures_[index];
        picture.enabler->setEnabled(index < areas.size());
        if (index >= areas.size())
            continue;
        const QRect area((areas[index].topLeft() * devicePixelRatio()).toPoint(),
                         (areas[index].size() * devicePixelRatio()).toSize());
        // Qt 3D cuts the fraction off the left, the bottom, the width and the height, so each gets 0.25 more.
        const QRectF padded = QRectF(area).adjusted(0.25, -0.5, 0.5, -0.25);
        picture.viewport->setNormalizedRect(
            QTransform::fromScale(1.0 / pixels.width(), 1.0 / pixels.height()).mapRect(padded));
        if (!picture.scissor)
            continue;
        // What is cleared and not drawn over is the picture's outline.
        const QRect cleared = area.adjusted(-1, -1, 1, 1);
        picture.scissor->setLeft(cleared.x());
        picture.scissor->setBottom(pixels.height() - cleared.y() - cleared.height());
        picture.scissor->setWidth(cleared.width());
        picture.scissor->setHeight(cleared.height());
    }
}

void RenderWindow::set_uniform(std::size_t picture, const QString& name, const QVariant& value) {
    Qt3DRender::QParameter*& parameter = pictures_[picture].uniforms[name];
    if (!parameter) {
        parameter = new Qt3DRender::QParameter(name, value);
        pictures_[picture].uniform_holder->addParameter(parameter);
    }
    parameter->setValue(value);
}

void RenderWindow::redraw() {
    if (std::exchange(frames_owed_, frames_to_settle) != frames_to_settle)
        next_frame_.start(0);
}

void RenderWindow::draw_now() {
    for (int frame = 0; frame < frames_to_settle; ++frame) {
        QCoreApplication::sendPostedEvents();
        draw_frame();
    }
}

void RenderWindow::draw_frame() {
    if (!isExposed())
        return;
    if (prepare_frame)
        prepare_frame();
    if (frames_drawn_++ == 0)
        engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
    engine_->processFrame();
}

bool RenderWindow::event(QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        redraw();
    return QWindow::event(event);
}

} // namespace feelbench
