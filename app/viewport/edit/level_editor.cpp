#include "app/viewport/edit/level_editor.h"

#include "app/document/document.h"
#include "app/playback/key_bindings.h"

#include <QKeyEvent>

namespace feelbench {
namespace {

/// "ramp" or "3 pieces", for the name of an undo step.
QString name_in_action(const Level& level, const Pieces& pieces) {
    return pieces.size() == 1 ? piece_name(level, pieces.front()).toLower() : QString("%1 pieces").arg(pieces.size());
}

/// A still, upright box that is too high to step onto.
bool is_wall(const Level& level, const PieceId& piece) {
    const Solid* solid = piece.kind == PieceId::Kind::solid ? &level.solids[piece.index] : nullptr;
    return solid && solid->shape == Shape::box && !solid->moves() && solid->rotation.x == 0 && solid->rotation.z == 0 &&
           solid->size.y >= 1 && solid->center.y + solid->size.y / 2 > level.spawn.position.y + 0.5;
}

/// The ground in the middle of the view, unless that is far beyond what the camera turns about.
Vec3 ground_in_view(const World& world, const Lens& lens, const Vec3& focus) {
    const std::optional<Vec3> place = standing_place_at(world, lens, lens.size / 2.0, focus);
    return place && lens.depth_of(*place) < 1.5 * lens.depth_of(focus) ? *place : focus;
}

} // namespace

QString piece_name(const Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::volume)
        return std::array{"Zone", "Water", "Ladder", "Pad", "Goal"}[static_cast<int>(level.volumes[piece.index].kind)];
    if (piece.kind != PieceId::Kind::solid)
        return piece.kind == PieceId::Kind::prop ? "Crate" : "Spawn";
    return kind_of(level.solids[piece.index]);
}

LevelEditor::LevelEditor(Document& document, CameraController& camera) : document_(document), camera_(camera) {
    connect(&document, &Document::opened, this, [this] {
        release();
        ruler_.reset();
        selection_.clear();
        emit changed();
    });
}

void LevelEditor::set_active(bool active) {
    if (active == std::exchange(active_, active))
        return;
    release();
    if (mode_ == Mode::play)
        mode_ = Mode::pieces;
    camera_.set_editing(active);
    emit changed();
}

void LevelEditor::set_mode(Mode mode) {
    release();
    mode_ = mode;
    hovered_.reset();
    emit changed();
}

void LevelEditor::set_tool(GizmoTool tool) {
    tool_ = tool;
    set_mode(Mode::pieces);
}

void LevelEditor::set_view(EditView view) {
    set_active(true);
    release();
    camera_.set_edit_view(view);
    emit changed();
}

Pieces LevelEditor::selection() const {
    Pieces pieces = selection_;
    std::erase_if(pieces, [&](const PieceId& piece) { return !exists(document_.level(), piece); });
    return pieces;
}

PieceId LevelEditor::selected_piece() const {
    const Pieces pieces = selection();
    return pieces.size() == 1 ? pieces.front() : PieceId{};
}

void LevelEditor::select(Pieces pieces) {
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    if (pieces == selection_)
        return;
    if (std::holds_alternative<PieceDrag>(held_))
        release();
    selection_ = std::move(pieces);
    hovered_.reset();
    emit changed();
}

void LevelEditor::show_selection() {
    if (selection().empty())
        return;
    const PiecePose pose = gizmo_pose();
    camera_.outside().look_at(pose.center, std::clamp(2 * glm::length(pose.size), 10.0, 150.0));
    emit changed();
}

bool LevelEditor::edit(const QString& action, const std::function<void(Level&)>& change, bool merges) {
    Level level = document_.level();
    change(level);
    try {
        document_.set_level(level, action, merges ? Document::Edit::drag : Document::Edit::step);
        return true;
    } catch (const Error& error) {
        document_.notify(error.what(), Document::Severity::warning);
        return false;
    }
}

void LevelEditor::add(NewPiece kind) {
    set_active(true);
    set_mode(Mode::pieces);
    const Shot& shot = camera_.frame(lens().size);
    const World& world = *document_.world();
    const Vec3 focus = camera_.outside().focus();
    const Spawn anchor = shot.ground && is_in_view(shot.lens, *shot.ground)
                             ? Spawn{*shot.ground, shot.player.yaw}
                             : Spawn{ground_in_view(world, shot.lens, focus), shot.lens.yaw};
    const double yaw = snapped(wrap_degrees(anchor.yaw), 90);
    Level trial;
    const Vec3 size = 2.0 * piece_pose(trial, add_piece(trial, kind, Vec3(0), yaw)).half_bounds();
    Level level = document_.level();
    const PieceId piece =
        add_piece(level, kind, free_ground_near(world, shot.lens, {anchor.position, yaw}, size, grid_), yaw);
    if (const PieceId wall = selected_piece(); kind == NewPiece::ladder && is_wall(level, wall))
        lean_ladder(level.volumes.back(), piece_pose(level, wall), -to_3d(heading(shot.lens.yaw)));
    if (edit("Add " + name_in_action(level, {piece}), [&](Level& edited) { edited = level; }))
        select({piece});
}

void LevelEditor::duplicate() {
    release();
    Level level = document_.level();
    const Pieces copies = duplicate_pieces(level, selection(), grid_);
    if (!copies.empty() && edit("Duplicate " + name_in_action(level, copies), [&](Level& edited) { edited = level; }))
        select(copies);
}

void LevelEditor::remove() {
    Pieces pieces = selection();
    std::erase(pieces, PieceId{PieceId::Kind::spawn});
    if (pieces.empty())
        return;
    select({});
    edit("Delete " + name_in_action(document_.level(), pieces), [&](Level& level) { remove_pieces(level, pieces); });
}

std::vector<PiecePick> LevelEditor::picks_at(const Vec2& pixel) const {
    return pieces_at(document_.level(), *document_.world(), lens(), pixel);
}

PiecePose LevelEditor::gizmo_pose() const {
    // The box round several pieces changes as they turn, and the gizmo must not.
    const auto* drag = std::get_if<PieceDrag>(&held_);
    return drag ? drag->pose : joint_pose(document_.level(), selection());
}

std::vector<GizmoPart> LevelEditor::parts() const {
    if (selection().empty() || mode_ != Mode::pieces)
        return {};
    return gizmo_parts(gizmo_pose(), tool_ == GizmoTool::resize && !selected_piece() ? GizmoTool::move : tool_, lens());
}

std::optional<Vec3> LevelEditor::ruler_end(const Vec2& pixel, const std::optional<Vec3>& other_end,
                                           bool snapping) const {
    return ruler_point(*document_.world(), lens(), pixel, other_end, camera_.outside().focus(), snapping);
}

std::optional<Spawn> LevelEditor::start_at(const Vec2& pixel) const {
    const std::optional<Vec3> place = standing_place_at(*document_.world(), lens(), pixel, camera_.outside().focus());
    // Away from the camera, or in the side view to its right, which is the way that the spawn faces.
    const double yaw = snapped(wrap_degrees(lens().yaw - (view() == EditView::side ? 90 : 0)), grid_ > 0 ? 90 : 0);
    return place ? std::optional(Spawn{*place, yaw}) : std::nullopt;
}

void LevelEditor::play_from(const Vec2& pixel) {
    if (const std::optional<Spawn> start = start_at(pixel))
        emit play_wanted(*start);
    else
        document_.notify(tr("There is nothing to stand on there."));
}

void LevelEditor::hover(const std::optional<Vec2>& pixel) {
    pointer_ = pixel;
    if (!active_)
        return;
    const std::optional<GizmoHandle> handle = pixel ? handle_at(parts(), lens(), *pixel) : std::nullopt;
    if (handle != std::exchange(hovered_, handle) || mode_ != Mode::pieces)
        emit changed();
}

bool LevelEditor::can_be_carried(const PiecePick& pick) const {
    // A floor or a model fills the view, and a drag on it is meant for the camera.
    const Vec3 size = piece_pose(document_.level(), pick.piece).size;
    const double pixels = std::min(size.x, size.z) / lens().metres_per_pixel(pick.point);
    return std::ranges::binary_search(selection_, pick.piece) &&
           (pick.piece.kind == PieceId::Kind::spawn || (pixels > 0 && pixels < lens().size.x));
}

void LevelEditor::press(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    hover(pixel);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    if (mode_ == Mode::play || modifiers.testFlag(Qt::ShiftModifier))
        return;
    if (mode_ == Mode::ruler) {
        if (const std::optional<Vec3> end = ruler_end(pixel, std::nullopt, !control))
            held_ = *end;
        return;
    }
    const std::vector<PiecePick> picks = picks_at(pixel);
    const auto carried = std::ranges::find_if(picks, [&](const PiecePick& pick) { return can_be_carried(pick); });
    if ((hovered_ && !selection().empty()) || carried != picks.end()) {
        const int depth_axis = std::abs(lens().forward().x) > 0.5 ? 0 : 2;
        const GizmoDrag gizmo{gizmo_pose(), hovered_.value_or(GizmoHandle{}), lens().ray(pixel),
                              hovered_ ? Vec3(0) : carried->point, lens().is_elevation() ? depth_axis : 1};
        held_ = PieceDrag{gizmo, document_.level(), gizmo.start};
    } else if (control) {
        held_ = Marquee{pixel, pixel, selection()};
    }
}

bool LevelEditor::drag(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    const bool snapping = !modifiers.testFlag(Qt::ControlModifier);
    pointer_ = pixel;
    if (std::holds_alternative<PieceDrag>(held_)) {
        drag_pieces(pixel, snapping ? grid_ : 0);
    } else if (auto* marquee = std::get_if<Marquee>(&held_)) {
        marquee->to = pixel;
        Pieces pieces = pieces_within(document_.level(), lens(), marquee->from, pixel);
        std::ranges::copy(marquee->before, std::back_inserter(pieces));
        select(std::move(pieces));
    } else if (const auto* from = std::get_if<Vec3>(&held_)) {
        ruler_ = {*from, ruler_end(pixel, *from, snapping).value_or(*from)};
    } else {
        return false;
    }
    emit changed();
    return true;
}

void LevelEditor::drag_pieces(const Vec2& pixel, double grid) {
    auto& drag = std::get<PieceDrag>(held_);
    const Pieces pieces = selection();
    // An undo in the middle of the drag may have changed what there is.
    if (pieces.empty() || all_pieces(drag.before) != all_pieces(document_.level()))
        return release();
    const Ray ray = lens().ray(pixel);
    std::optional<PiecePose> pose = drag.gizmo.pose_at(ray, grid);
    if (selected_piece().kind == PieceId::Kind::spawn && drag.gizmo.handle.axis == GizmoHandle::over_ground &&
        !lens().is_elevation()) {
        // The spawn climbs onto whatever is under the pointer.
        if (const std::optional<Vec3> point = ground_along(*document_.world(), ray, drag.gizmo.start.center.y, 0)) {
            const Vec3 over{snapped(point->x, grid), point->y, snapped(point->z, grid)};
            pose = drag.gizmo.start;
            pose->center =
                to_3d(flat(over), snapped(ground_under(*document_.world(), over, 0.5, 0).value_or(over).y, 0));
        }
    }
    if (!pose)
        return;
    drag.pose = *pose;
    const QString verb = std::array{"Move ", "Resize ", "Turn "}[static_cast<int>(drag.gizmo.handle.tool)];
    const auto change = [&](Level& level) {
        level = drag.before;
        set_joint_pose(level, pieces, *pose);
    };
    edit(verb + name_in_action(document_.level(), pieces), change, true);
}

void LevelEditor::click(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    if (mode_ == Mode::play)
        return play_from(pixel);
    const bool toggles = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (mode_ == Mode::ruler || (hovered_ && !toggles))
        return;
    const std::vector<PiecePick> picks = picks_at(pixel);
    Pieces pieces = toggles ? selection() : Pieces();
    if (!picks.empty()) {
        // Clicking again goes on to what is seen through it.
        const auto current = std::ranges::find(picks, selected_piece(), &PiecePick::piece);
        const PieceId piece = (toggles || picks.end() - current < 2 ? picks.front() : current[1]).piece;
        if (std::erase(pieces, piece) == 0)
            pieces.push_back(piece);
    }
    select(std::move(pieces));
}

void LevelEditor::release() {
    if (std::holds_alternative<std::monostate>(held_))
        return;
    if (std::holds_alternative<PieceDrag>(std::exchange(held_, std::monostate())))
        document_.end_drag();
    emit changed();
}

void LevelEditor::escape() {
    if (mode_ != Mode::pieces)
        set_mode(Mode::pieces);
    else if (!selection().empty())
        select({});
    else if (std::exchange(ruler_, std::nullopt))
        emit changed();
    else
        set_active(false);
}

bool LevelEditor::claims_key(const QKeyEvent& event) {
    return event.key() == Qt::Key_Escape ||
           (event.modifiers() == Qt::ControlModifier && (event.key() == Qt::Key_D || event.key() == Qt::Key_A));
}

bool LevelEditor::press_key(const QKeyEvent& event) {
    const int key = physical_key(event);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (event.key() == Qt::Key_D)
            duplicate();
        else if (event.key() == Qt::Key_A)
            select(all_pieces(document_.level()));
        return event.key() == Qt::Key_D || event.key() == Qt::Key_A;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_3)
        set_tool(static_cast<GizmoTool>(key - Qt::Key_1));
    else if (key == Qt::Key_4)
        set_mode(Mode::ruler);
    else if (key >= Qt::Key_5 && key <= Qt::Key_8)
        set_view(static_cast<EditView>(key - Qt::Key_5));
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        remove();
    else if (event.key() == Qt::Key_F)
        show_selection();
    else if (event.key() == Qt::Key_P)
        pointer_ ? play_from(*pointer_) : set_mode(Mode::play);
    else if (key == Qt::Key_Escape)
        escape();
    else
        return false;
    return true;
}

} // namespace feelbench
