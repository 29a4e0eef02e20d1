#include "app/viewport/render/render_window.h"

#include "app/viewport/render/material.h"

#include <QCoreApplication>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QTechniqueFilter>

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
            next_frame_.start(settling_interval_ms);
        draw_frame();
    });
}

RenderWindow::~RenderWindow() {
    if (!started_)
        delete root_;
}

void RenderWindow::build_frame_graph() {
    using namespace Qt3DRender;
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    uniform_holder_ = new QTechniqueFilter(surface);
    for (int index = 0; index <= static_cast<int>(Pass::sprites); ++index) {
        auto* filter = new QRenderPassFilter(uniform_holder_);
        filter->addMatch(pass_key(static_cast<Pass>(index)));
        if (index == 0)
            (new QClearBuffers(filter))->setBuffers(QClearBuffers::ColorDepthStencilBuffer);
    }
    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(surface);
    settings->setRenderPolicy(QRenderSettings::Always);
    root_->addComponent(settings);
}

void RenderWindow::set_uniform(const QString& name, const QVariant& value) {
    Qt3DRender::QParameter*& parameter = uniforms_[name];
    if (!parameter) {
        parameter = new Qt3DRender::QParameter(name, value);
        uniform_holder_->addParameter(parameter);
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
    if (!std::exchange(started_, true))
        engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
    engine_->processFrame();
}

bool RenderWindow::event(QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize)
        redraw();
    return QWindow::event(event);
}

} // namespace feelbench
