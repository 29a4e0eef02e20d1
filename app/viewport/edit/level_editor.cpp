#include "app/viewport/edit/level_editor.h"

#include "app/document/document.h"
#include "app/playback/key_bindings.h"
#include "app/viewport/scene/camera_controller.h"
#include "app/widgets/theme.h"

#include <QKeyEvent>

namespace feelbench {
namespace {

constexpr double spawn_radius = 0.6;

QColor axis_color(int axis) {
    // Vermilion, green and blue from the Okabe-Ito palette.
    return std::array<QRgb, 3>{0xf0702a, 0x1fc493, 0x3f9cf0}[axis];
}

QString readout(const PiecePose& pose, const GizmoHandle& handle) {
    const auto three = [](const Vec3& v, const char* between) {
        return QString::number(v.x) + between + QString::number(v.y) + between + QString::number(v.z);
    };
    if (handle.tool == GizmoTool::turn)
        return QString("%1°").arg(pose.rotation[handle.axis]);
    return handle.tool == GizmoTool::move ? three(pose.center, ",  ") : three(pose.size, " × ") + " m";
}

} // namespace

QString piece_name(const Level& level, const PieceId& piece) {
    if (piece.kind != PieceId::Kind::solid)
        return piece.kind == PieceId::Kind::prop ? "Crate" : "Spawn";
    const Solid& solid = level.solids[piece.index];
    return solid.moves() ? "Moving platform"
                         : std::array{"Box", "Post", "Ramp", "Stairs", "Model"}[static_cast<int>(solid.shape)];
}

LevelEditor::LevelEditor(Document& document, CameraController& camera) : document_(document), camera_(camera) {
    connect(&document, &Document::opened, this, [this] { select({}); });
}

void LevelEditor::set_active(bool active) {
    if (active == std::exchange(active_, active))
        return;
    release();
    camera_.set_editing(active);
    emit changed();
}

void LevelEditor::set_tool(GizmoTool tool) {
    tool_ = tool;
    hovered_.reset();
    emit changed();
}

PieceId LevelEditor::selection() const {
    return exists(document_.level(), selection_) ? selection_ : PieceId{};
}

void LevelEditor::select(const PieceId& piece) {
    if (piece == std::exchange(selection_, piece))
        return;
    release();
    emit changed();
}

void LevelEditor::show_selection() {
    if (!selection())
        return;
    const PiecePose pose = piece_pose(document_.level(), selection());
    camera_.outside().look_at(pose.center, std::clamp(2 * glm::length(pose.size), 10.0, 150.0));
    emit changed();
}

void LevelEditor::edit(const QString& action, const std::function<void(Level&)>& change, bool merges) {
    Level level = document_.level();
    change(level);
    if (level == document_.level())
        return;
    try {
        document_.set_level(level, action, merges ? Document::Edit::drag : Document::Edit::step);
    } catch (const Error& error) {
        document_.notify(error.what(), Document::Severity::warning);
    }
}

void LevelEditor::add(NewPiece kind) {
    set_active(true);
    const Shot& shot = camera_.frame(camera_.shot().lens.size);
    // Above the middle, where the character is not.
    const Ray ray = shot.lens.ray(shot.lens.size * Vec2(0.5, 0.38));
    const Vec3 aimed =
        ground_along(*document_.world(), ray, document_.level().spawn.position.y, 0).value_or(ray.at(10));
    const Vec3 over{snapped(aimed.x, grid_), aimed.y, snapped(aimed.z, grid_)};
    const Vec3 ground = to_3d(flat(over), snapped(ground_under(*document_.world(), over, 20, 0).value_or(over).y, 0));
    Level level = document_.level();
    const PieceId piece = add_piece(level, kind, ground, snapped(wrap_degrees(shot.lens.yaw), 90));
    edit("Add " + piece_name(level, piece).toLower(), [&](Level& edited) { edited = level; });
    if (exists(document_.level(), piece))
        select(piece);
}

void LevelEditor::duplicate() {
    PieceId piece = selection();
    if (!piece)
        return;
    edit("Duplicate " + piece_name(document_.level(), piece).toLower(),
         [&](Level& level) { piece = duplicate_piece(level, piece, grid_); });
    select(piece);
}

void LevelEditor::remove() {
    const PieceId piece = selection();
    if (!piece)
        return;
    select({});
    edit("Delete " + piece_name(document_.level(), piece).toLower(), [&](Level& level) { remove_piece(level, piece); });
}

LevelEditor::Pick LevelEditor::piece_at(const Vec2& pixel) const {
    const Level& level = document_.level();
    const Lens& lens = camera_.shot().lens;
    const Ray ray = lens.ray(pixel);
    const std::optional<Vec3> beside_spawn = ray.on_plane(level.spawn.position, up);
    const double spawn_reach = std::max(spawn_radius, 10 * lens.metres_per_pixel(level.spawn.position));
    if (beside_spawn && glm::distance(*beside_spawn, level.spawn.position) < spawn_reach)
        return {{PieceId::Kind::spawn}, *beside_spawn};

    Pick nearest{{}, ray.at(lens.far_plane)};
    if (const std::optional<Hit> hit = document_.world()->cast(ray.origin, nearest.point, 0, 0))
        nearest = {{PieceId::Kind::solid, hit->solid}, hit->point};
    for (int index = 0; index < std::ssize(level.props); ++index) {
        const PieceId prop{PieceId::Kind::prop, index};
        const PiecePose pose = piece_pose(level, prop);
        const std::optional<double> distance = distance_to_box(ray, pose);
        if (distance && *distance < glm::distance(ray.origin, nearest.point) + 1e-6)
            nearest = {prop, ray.at(*distance)};
    }
    return nearest;
}

std::vector<GizmoPart> LevelEditor::parts() const {
    if (!selection())
        return {};
    return gizmo_parts(piece_pose(document_.level(), selection()), tool_, camera_.shot().lens);
}

void LevelEditor::hover(const Vec2& pixel) {
    const std::optional<GizmoHandle> handle = handle_at(parts(), camera_.shot().lens, pixel);
    if (handle != std::exchange(hovered_, handle))
        emit changed();
}

bool LevelEditor::can_be_carried(const Pick& pick) const {
    // A floor or a model fills the view, and a drag on it is meant for the camera.
    const Lens& lens = camera_.shot().lens;
    const Vec3 size = piece_pose(document_.level(), pick.piece).size;
    const double pixels = std::min(size.x, size.z) / lens.metres_per_pixel(pick.point);
    return pick.piece.kind == PieceId::Kind::spawn || (pixels > 0 && pixels < lens.size.x);
}

void LevelEditor::press(const Vec2& pixel) {
    hover(pixel);
    const Pick pick = piece_at(pixel);
    if (!hovered_ && !(selection() && pick.piece == selection() && can_be_carried(pick)))
        return;
    drag_ = {piece_pose(document_.level(), selection()), hovered_.value_or(GizmoHandle{}),
             camera_.shot().lens.ray(pixel), pick.point};
}

bool LevelEditor::drag(const Vec2& pixel, bool snapping) {
    if (!drag_ || !selection())
        return false;
    const Ray ray = camera_.shot().lens.ray(pixel);
    const double grid = snapping ? grid_ : 0;
    std::optional<PiecePose> pose = drag_->pose_at(ray, grid);
    if (selection().kind == PieceId::Kind::spawn && drag_->handle.axis == GizmoHandle::over_ground) {
        // The spawn climbs onto whatever is under the pointer.
        if (const std::optional<Vec3> point = ground_along(*document_.world(), ray, drag_->start.center.y, 0)) {
            const Vec3 over{snapped(point->x, grid), point->y, snapped(point->z, grid)};
            pose = drag_->start;
            pose->center =
                to_3d(flat(over), snapped(ground_under(*document_.world(), over, 0.5, 0).value_or(over).y, 0));
        }
    }
    const QString verb = std::array{"Move ", "Resize ", "Turn "}[static_cast<int>(drag_->handle.tool)];
    if (pose)
        edit(
            verb + piece_name(document_.level(), selection()).toLower(),
            [&](Level& level) { set_piece_pose(level, selection(), *pose); }, true);
    return true;
}

void LevelEditor::click(const Vec2& pixel) {
    if (!hovered_)
        select(piece_at(pixel).piece);
}

void LevelEditor::release() {
    if (!std::exchange(drag_, std::nullopt))
        return;
    document_.end_drag();
    emit changed();
}

bool LevelEditor::press_key(const QKeyEvent& event) {
    const int key = physical_key(event);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (event.key() == Qt::Key_D)
            duplicate();
        return event.key() == Qt::Key_D;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_3)
        set_tool(static_cast<GizmoTool>(key - Qt::Key_1));
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        remove();
    else if (event.key() == Qt::Key_F)
        show_selection();
    else if (key == Qt::Key_Escape && selection())
        select({});
    else if (key == Qt::Key_Escape)
        set_active(false);
    else
        return false;
    return true;
}

void LevelEditor::paint(ViewSketch& sketch) const {
    const Level& level = document_.level();
    const SketchPen spawn_pen{theme().colors().good, 2.5};
    sketch.circle(level.spawn.position, spawn_radius, spawn_pen);
    sketch.arrow(level.spawn.position, level.spawn.position + to_3d(heading(level.spawn.yaw)) * 1.5, spawn_pen);
    sketch.explain("Spawn", spawn_pen.color, DebugShape::Kind::circle);
    for (const Solid& solid : level.solids)
        sketch.arrow(solid.center, solid.center + solid.motion.offset, {theme().colors().warning, 1.5});
    if (selection())
        paint_selection(sketch);
}

void LevelEditor::paint_selection(ViewSketch& sketch) const {
    const PiecePose pose = piece_pose(document_.level(), selection());
    sketch.box(pose.placement(), pose.size, {theme().colors().text, 2});
    if (selection().kind == PieceId::Kind::solid && document_.level().solids[selection().index].moves()) {
        const Vec3 far_end = pose.center + document_.level().solids[selection().index].motion.offset;
        sketch.box({pose.placement().axes, far_end}, pose.size, {theme().colors().warning, 1.5, true});
    }
    for (const GizmoPart& part : parts()) {
        const bool hot = part.handle == hovered_;
        const QColor color = hot ? theme().colors().text : axis_color(part.handle.axis);
        if (tool_ == GizmoTool::move)
            sketch.arrow(part.outline[0], part.outline[1], {color, 4, false, true});
        else if (tool_ == GizmoTool::resize)
            sketch.dot(part.outline[0], {color, hot ? 17.0 : 14.0, false, true});
        else
            sketch.polyline(part.outline, {color, 3, false, true});
    }
    if (drag_)
        sketch.label({pose.center + up * (pose.half_bounds().y + 0.3), readout(pose, drag_->handle)});
}

} // namespace feelbench
