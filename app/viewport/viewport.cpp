#include "app/viewport/viewport.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/live_input.h"
#include "app/viewport/edit/figure_editor.h"
#include "app/viewport/edit/framing_editor.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/input/view_input.h"
#include "app/viewport/render/render_window.h"
#include "app/viewport/render/scene_renderer.h"
#include "app/viewport/scene/camera_controller.h"
#include "app/viewport/scene/overlays.h"
#include "app/viewport/scene/reach_overlay.h"
#include "app/viewport/scene/volumes.h"
#include "app/widgets/theme.h"

namespace feelbench {

struct Viewport::Private {
    Private(Viewport& host, Document& document, Playback& playback, ViewOptions& options)
        : document(document), playback(playback), options(options), window(new RenderWindow),
          container(createWindowContainer(window, &host)), renderer(*window, document, playback),
          camera(document, playback), overlays(document, playback), editor(document, camera), paths(document, playback),
          framing(document, playback),
          input(host, *window, {document, playback, options, camera, editor, paths, framing, figure}) {}

    Document& document;
    Playback& playback;
    ViewOptions& options;
    RenderWindow* window; ///< owned by its container
    QWidget* container;
    SceneRenderer renderer;
    CameraController camera;
    OverlayPainter overlays;
    LevelEditor editor;
    PathEditor paths;
    FramingEditor framing;
    FigureEditor figure;
    ViewInput input;
    std::shared_ptr<const ReachDrawing> reach_map;
    std::shared_ptr<const ReachDrawing> failures;
};

Viewport::Viewport(Document& document, Playback& playback, ViewOptions& options, QWidget* parent)
    : QWidget(parent), d_(std::make_unique<Private>(*this, document, playback, options)) {
    setObjectName("viewport");
    setAccessibleName("3D view");
    setMinimumSize(320, 200);
    // An embedded window that can take the focus keeps the keys from the menus and from this widget.
    d_->window->setFlag(Qt::WindowDoesNotAcceptFocus);
    d_->container->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);

    d_->window->prepare_frame = [this] { prepare_frame(); };
    d_->input.takes_click = [this](const Vec2& pixel) {
        if (const auto id = d_->failures ? reach_path_at(*d_->failures, lens(), pixel) : std::nullopt) {
            emit failure_clicked(*id);
            return true;
        }
        const bool is_shown = d_->reach_map && d_->options.settings().shows("reach_map");
        const std::optional<int> id = is_shown ? reach_path_at(*d_->reach_map, lens(), pixel) : std::nullopt;
        if (id)
            emit reach_path_clicked(*id);
        return id.has_value();
    };
    d_->camera.apply(options.settings());

    const auto on = [this](const auto* sender, auto signal, auto... first) {
        connect(sender, signal, this, [this, first...] {
            (first(), ...);
            redraw();
        });
    };
    on(&document, &Document::preset_changed, [this] { d_->overlays.preset_changed(); });
    on(&document, &Document::level_changed, [this] { d_->renderer.level_changed(); });
    on(&document, &Document::world_changed, [this] { d_->renderer.level_changed(); });
    on(&document, &Document::opened, [this] { d_->camera.reset(); });
    on(&theme(), &Theme::changed, [this] { d_->renderer.theme_changed(); });
    on(&options, &ViewOptions::changed, [this] {
        d_->camera.apply(d_->options.settings());
        fit_picture();
        emit d_->editor.changed(); // its view follows the camera
    });
    on(&document, &Document::pinned_changed);
    on(&document, &Document::agent_selected);
    on(&playback, &Playback::moved);
    on(&playback, &Playback::transport_changed);
    on(&playback, &Playback::overlays_changed);
    on(&playback.input(), &LiveInput::bindings_changed);
    on(&d_->editor, &LevelEditor::changed);
    on(&d_->input, &ViewInput::changed);
}

Viewport::~Viewport() {
    d_->window->prepare_frame = {};
}

LevelEditor& Viewport::editor() {
    return d_->editor;
}

const Lens& Viewport::lens() const {
    return d_->camera.shot().lens;
}

bool Viewport::captured() const {
    return d_->input.captured();
}

void Viewport::reset_camera() {
    d_->camera.reset();
    redraw();
}

void Viewport::show_failures(std::shared_ptr<const ReachDrawing> drawing) {
    d_->failures = std::move(drawing);
    redraw();
}

void Viewport::show_reach_map(std::shared_ptr<const ReachDrawing> drawing) {
    d_->reach_map = std::move(drawing);
    redraw();
}

void Viewport::show_figure(ViewFigure& figure) {
    d_->figure.set_figure(&figure);
    connect(&figure, &ViewFigure::changed, this, &Viewport::redraw);
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    fit_picture();
}

void Viewport::fit_picture() {
    const ViewSettings& settings = d_->options.settings();
    QRect picture = rect();
    if (settings.letterbox && settings.camera == ViewCamera::game)
        picture.setSize(QSizeF(picture_aspect, 1).scaled(size(), Qt::KeepAspectRatio).toSize());
    picture.moveTo((width() - picture.width()) / 2, (height() - picture.height()) / 2);
    d_->container->setGeometry(picture);
}

void Viewport::redraw() {
    d_->window->redraw();
}

void Viewport::settle() {
    d_->renderer.settle();
    d_->window->draw_now();
}

void Viewport::prepare_frame() {
    const ViewSettings& settings = d_->options.settings();
    const Shot& shot = d_->camera.frame({std::max(d_->window->width(), 1), std::max(d_->window->height(), 1)});
    d_->input.report_cursor();

    ViewSketch sketch(shot.origin, theme().emphasis());
    d_->overlays.paint(settings, shot, sketch);
    if (d_->reach_map && settings.shows("reach_map"))
        sketch_reach_map(*d_->reach_map, d_->document.level(), shot, sketch);
    if (d_->failures)
        sketch_reach_map(*d_->failures, d_->document.level(), shot, sketch);
    sketch_volumes(d_->document.level(), shot, settings.shows("labels"), sketch);
    if (shot.editing)
        d_->editor.paint(sketch);
    else if (settings.shows("paths"))
        d_->paths.paint(shot, sketch);
    if (settings.shows("framing") && !captured())
        d_->framing.paint(shot, sketch);
    d_->figure.paint(shot, sketch);

    Hud hud = d_->input.hud();
    if (d_->figure.swallows_clicks() && !captured())
        hud = {};
    hud.legend = settings.shows("legend");
    if (!settings.shows("hints"))
        hud = {.prompt = captured() ? hud.prompt : QString(), .legend = hud.legend};
    if (const Mode mode = d_->playback.state().player.mode; settings.shows("state") && !shot.editing)
        hud.state = {.text = qt_text(name_of(mode)), .swatch = theme().mode_color(mode)};

    const Moment* ghost = d_->document.ghost() ? d_->playback.ghost() : nullptr;
    // A reference for an agent or a camera has the same character, which would only blur the real one.
    const bool with_ghost =
        ghost && (settings.shows("ghost") || settings.shows("split")) &&
        !(d_->document.ghost_is_reference() && ghost->current.player.position == d_->playback.state().player.position &&
          interpolated_player(*ghost).yaw == shot.player.yaw);
    std::vector<PlacedChip> chips = lay_out_chips(hud, sketch, shot.lens);
    caption_pictures(shot, chips);
    d_->figure.add_labels(shot.lens, chips);
    d_->renderer.show(shot, with_ghost, sketch, chips);
    if (!d_->camera.settled())
        redraw();
}

} // namespace feelbench
