#include "app/viewport/render/material.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"

#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QStencilOperation>
#include <Qt3DRender/QStencilOperationArguments>
#include <Qt3DRender/QStencilTest>
#include <Qt3DRender/QStencilTestArguments>
#include <Qt3DRender/QTechnique>

namespace feelbench {
namespace {

using namespace Qt3DRender;

QByteArray shader_source(const QString& file, const char* stage, const char* macro) {
    const Path folder = data_folder() / "resources" / "shaders";
    return QByteArray::fromStdString(std::string("#version 330 core\n#define ") + stage + "\n#define " + macro + "\n" +
                                     read_text(folder / "common.glsl", 1) + "#line 1\n" +
                                     read_text(folder / file.toStdString(), 1));
}

void add_blending(QRenderPass& pass) {
    auto* blend = new QBlendEquationArguments;
    blend->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blend->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    // The window itself stays opaque.
    blend->setSourceAlpha(QBlendEquationArguments::Zero);
    blend->setDestinationAlpha(QBlendEquationArguments::One);
    pass.addRenderState(blend);
}

void add_once_a_pixel(QRenderPass& pass) {
    auto* test = new QStencilTest;
    for (QStencilTestArguments* side : {test->front(), test->back()}) {
        side->setStencilFunction(QStencilTestArguments::Equal);
        side->setComparisonMask(0xff);
    }
    auto* operation = new QStencilOperation;
    for (QStencilOperationArguments* side : {operation->front(), operation->back()})
        side->setAllTestsPassOperation(QStencilOperationArguments::Increment);
    pass.addRenderState(test);
    pass.addRenderState(operation);
}

QRenderPass* make_pass(QShaderProgram* program, Pass kind, Cull cull, QDepthTest::DepthFunction depth_function) {
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(pass_key(kind));
    auto* depth = new QDepthTest;
    depth->setDepthFunction(depth_function);
    pass->addRenderState(depth);
    auto* faces = new QCullFace;
    faces->setMode(cull == Cull::back    ? QCullFace::Back
                   : cull == Cull::front ? QCullFace::Front
                                         : QCullFace::NoCulling);
    pass->addRenderState(faces);
    if (kind != Pass::solid)
        add_blending(*pass);
    if (kind != Pass::solid && kind != Pass::body)
        pass->addRenderState(new QNoDepthMask);
    if (kind == Pass::shadow)
        add_once_a_pixel(*pass);
    return pass;
}

} // namespace

QFilterKey* pass_key(Pass pass) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

QMaterial* make_material(Qt3DCore::QNode* parent, const QString& shader, Pass pass, Cull cull, const char* macro) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shader_source(shader + ".vert", "VERTEX", macro));
    program->setFragmentShaderCode(shader_source(shader + ".frag", "FRAGMENT", macro));

    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    QRenderPass* seen = make_pass(program, pass, cull, QDepthTest::LessOrEqual);
    technique->addRenderPass(seen);
    if (pass == Pass::strokes) {
        QRenderPass* hidden = make_pass(program, pass, cull, QDepthTest::Greater);
        technique->addRenderPass(hidden);
        seen->addParameter(new QParameter("strength", 1.0F));
        hidden->addParameter(new QParameter("strength", 0.3F));
    }

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial(parent);
    material->setEffect(effect);
    return material;
}

} // namespace feelbench
