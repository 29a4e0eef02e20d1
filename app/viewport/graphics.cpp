#include "app/viewport/graphics.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace feelbench {

void prepare_graphics() {
    qputenv("QT3D_RENDERER", "opengl");
    // Wayland does not let a program move the pointer, which capturing it takes; XWayland does.
    if (qEnvironmentVariableIsSet("WAYLAND_DISPLAY") && qEnvironmentVariableIsSet("DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

QString graphics_problem() {
    QOffscreenSurface surface;
    QOpenGLContext context;
    if (context.create())
        surface.create();
    if (!context.isValid() || context.format().version() < qMakePair(3, 3) || !context.makeCurrent(&surface))
        return "Feelbench needs OpenGL 3.3, which this display does not offer. Install your graphics driver, or Mesa "
               "(libgl1-mesa-dri on Debian). feelbench-cli works without it.";

    const QString renderer(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    if (!renderer.contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"))) {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setSamples(4);
        QSurfaceFormat::setDefaultFormat(format);
    }
    return {};
}

} // namespace feelbench
