#pragma once

#include <QString>

namespace Qt3DCore {
class QNode;
}
namespace Qt3DRender {
class QFilterKey;
class QMaterial;
} // namespace Qt3DRender

namespace feelbench {

/// When something is drawn and how it meets what is there, in the order of drawing.
enum class Pass {
    solid,
    shadow,  ///< blended, and at most once a pixel
    decal,   ///< blended, leaving the depth as it is
    body,    ///< blended, and hides what is behind it
    glass,   ///< as a decal, over the bodies too
    strokes, ///< as a decal, and faintly where it is hidden
    sprites, ///< as a decal, after everything else
};

enum class Cull { back, front, none };

/// What the frame graph matches a pass by.
Qt3DRender::QFilterKey* pass_key(Pass pass);

/// From resources/shaders/`shader`.vert and .frag, each with common.glsl before it, and `macro` defined.
Qt3DRender::QMaterial* make_material(Qt3DCore::QNode* parent, const QString& shader, Pass pass, Cull cull = Cull::back,
                                     const char* macro = "PLAIN");

} // namespace feelbench
