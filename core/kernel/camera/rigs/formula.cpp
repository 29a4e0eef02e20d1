#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"
#include "core/kernel/formula/program.h"

namespace feelbench {
namespace {

Arm place_by_formula(const RigContext& context) {
    const CameraState& state = context.state;
    const Subject& subject = context.subject;
    FormulaRigMemory& memory = context.state.rigs.formula;
    if (context.dt == 0)
        memory = {};
    memory.time += context.dt;
    const Rule starter(RuleKind::camera);
    const std::shared_ptr<const Program>& program = (context.rules ? context.rules->camera : starter).program();
    const Vec3 pivot = pivot_point(context.params, state.pivot);
    RuleRun run(program,
                {Quantity::of(memory.steps.key == program->memory_key ? 0 : 1), Quantity::of(pivot),
                 Quantity::of(subject.feet), Quantity::of(subject.velocity), Quantity::of(to_3d(heading(subject.yaw))),
                 Quantity::of(view_direction(state.yaw.value, state.pitch.value)), Quantity::of(up),
                 Quantity::of(state.yaw.value), Quantity::of(state.pitch.value),
                 Quantity::of(zoomed_distance(context.params, state)), Quantity::of(memory.time),
                 Quantity::of(context.dt)});
    const Vec3 eye = run.run(&memory.steps);
    run.explain(context.report, pivot);
    const int look_at = program->find("look_at");
    return {look_at < 0 ? pivot : bounded_result(run.value(look_at).parts), pivot, eye, true};
}

} // namespace

const RigRow formula_rig{
    .name = "formula",
    .tilts = true,
    .has_pitch = true,
    .recenters = true,
    .steers_by_view = true,
    .place = place_by_formula,
};

} // namespace feelbench
