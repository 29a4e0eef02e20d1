#include "app/panes/timeline/time_bar.h"

#include "app/document/qt_text.h"
#include "app/panes/timeline/camera_watch.h"
#include "app/playback/playback.h"
#include "app/widgets/theme.h"
#include "core/io/round_numbers.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace feelbench {
namespace {

constexpr double grip = 5; // pixels
constexpr double track_inset = grip + 1;

/// Seconds between the ruler's numbers, no less than `least`.
double ruler_step(double least) {
    for (const double step : {0.01, 0.05, 0.1, 0.5, 1., 2., 5., 10., 15., 30., 60., 120., 300., 600., 1800.})
        if (step >= least)
            return step;
    return std::ceil(least / 3600) * 3600;
}

} // namespace

QFont ruler_font(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

QString clock_text(double seconds, int decimals) {
    const double rounded = rounded_to(seconds, decimals);
    if (rounded < 60)
        return QString::number(rounded, 'f', decimals);
    return QString("%1:%2")
        .arg(static_cast<int>(rounded / 60))
        .arg(std::fmod(rounded, 60), decimals > 0 ? decimals + 3 : 2, 'f', decimals, '0');
}

TimeBar::TimeBar(Playback& playback, const CameraWatch& camera, QWidget* parent)
    : QWidget(parent), playback_(playback), camera_(camera) {
    connect(&camera, &CameraWatch::changed, this, qOverload<>(&QWidget::update));
    setObjectName("time_bar");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize TimeBar::sizeHint() const {
    return {400, 2 * QFontMetrics(ruler_font(font())).height() + 12};
}

QRectF TimeBar::track() const {
    return QRectF(rect()).adjusted(track_inset, QFontMetrics(ruler_font(font())).height() + 3, -track_inset, -2);
}

double TimeBar::span() const {
    const double duration = playback_.duration();
    // While recording, the bar doubles when it is full, so that it is not always shrinking.
    if (playback_.recording() || duration == 0)
        return 10 * std::exp2(std::ceil(std::log2(std::max(duration / 10, 1.0))));
    return std::max(duration, recording_span_);
}

double TimeBar::pixel_of(double time) const {
    // Not from track(), which measures a font: a long take asks thousands of times for one paint.
    return track_inset + time / span() * (width() - 2 * track_inset);
}

double TimeBar::time_at(double pixel) const {
    return std::clamp((pixel - track().left()) / track().width() * span(), 0.0, playback_.duration());
}

void TimeBar::skip(int direction) {
    playback_.pause();
    phases_.follow(playback_.history());
    playback_.seek(phases_.next_change(playback_.time(), direction));
}

void TimeBar::paintEvent(QPaintEvent* /*event*/) {
    phases_.follow(playback_.history());
    QPainter painter(this);
    painter.setFont(ruler_font(font()));
    painter.fillRect(track(), theme().colors().base);
    paint_ruler(painter);
    paint_states(painter);
    paint_camera_faults(painter);
    paint_loop(painter);
    painter.setPen(hasFocus() ? theme().colors().accent : theme().colors().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(track());
    paint_cursor(painter);
}

void TimeBar::paint_ruler(QPainter& painter) const {
    const double step = ruler_step(span() / track().width() * painter.fontMetrics().height() * 4);
    const int decimals = step < 0.1 ? 2 : step < 1 ? 1 : 0;
    const double top = track().top();
    painter.setPen(theme().colors().muted);
    for (int mark = 0; mark * step <= span(); ++mark) {
        const double at = pixel_of(mark * step);
        const QString text = clock_text(mark * step, decimals) + (mark * step < 60 ? " s" : "");
        painter.drawLine(QLineF(at, top - 4, at, top));
        if (at + 4 + painter.fontMetrics().horizontalAdvance(text) < width())
            painter.drawText(QRectF(at + 4, 0, width(), top), Qt::AlignVCenter, text);
    }
}

void TimeBar::paint_states(QPainter& painter) const {
    const QRectF lane = track();
    if (playback_.duration() == 0) {
        const QString hint = tr("Whatever you play is recorded here");
        painter.drawText(lane, Qt::AlignCenter, painter.fontMetrics().elidedText(hint, Qt::ElideRight, lane.width()));
        return;
    }
    const double scale = lane.width() / span();
    painter.setPen(theme().colors().text);
    for (const Phases::Phase& phase : phases_.phases(0, span(), 2 / scale)) {
        const QRectF place(lane.left() + phase.start * scale, lane.top(), (phase.end - phase.start) * scale,
                           lane.height());
        QColor color = theme().mode_color(phase.mode);
        color.setAlpha(phase.mode == Mode::idle ? 45 : 110);
        painter.fillRect(place, color);
        const QString name = place.width() > 16 ? qt_text(name_of(phase.mode)) : QString();
        if (!name.isEmpty() && place.width() > painter.fontMetrics().horizontalAdvance(name) + 8)
            painter.drawText(place, Qt::AlignCenter, name);
    }
    painter.setPen(Qt::NoPen);
    for (const Phases::Event& event : phases_.events(0, span(), 4 / scale)) {
        const QPointF foot(lane.left() + event.time * scale, lane.bottom());
        painter.setBrush(theme().mode_color(event.kind->colored_as));
        painter.drawConvexPolygon(QPolygonF{foot + QPointF(-4, 0), foot + QPointF(4, 0), foot + QPointF(0, -7)});
    }
}

void TimeBar::paint_camera_faults(QPainter& painter) const {
    for (const CameraFault& fault : camera_.faults()) {
        const bool lost = fault.kind == CameraFault::Kind::lost;
        const double left = pixel_of(fault.start);
        painter.fillRect(QRectF(left, track().top() - (lost ? 4 : 0), std::max(pixel_of(fault.end) - left, 4.0), 4),
                         lost ? theme().colors().danger : theme().colors().warning);
    }
}

void TimeBar::paint_loop(QPainter& painter) const {
    std::optional<LoopRange> loop = playback_.loop();
    if (loop_anchor_ && loop_end_)
        loop = {std::min(*loop_anchor_, *loop_end_), std::max(*loop_anchor_, *loop_end_)};
    if (!loop)
        return;
    const QRectF lane = track();
    const double left = pixel_of(loop->start);
    const double right = pixel_of(loop->end);
    QColor veil = theme().colors().base;
    veil.setAlpha(170);
    painter.fillRect(QRectF(lane.topLeft(), QPointF(left, lane.bottom())), veil);
    painter.fillRect(QRectF(QPointF(right, lane.top()), lane.bottomRight()), veil);
    QColor tint = theme().colors().accent;
    for (const double end : {left, right})
        painter.fillRect(QRectF(end - 1.5, 1, 3, lane.bottom() - 1), tint);
    tint.setAlpha(60);
    painter.fillRect(QRectF(left, 1, right - left, lane.top() - 1), tint);
}

void TimeBar::paint_cursor(QPainter& painter) const {
    const QColor color = playback_.recording() ? theme().colors().danger : theme().colors().text;
    const QPointF head(std::round(pixel_of(playback_.time())), track().top());
    painter.fillRect(QRectF(head.x() - 1, head.y(), 2, track().height()), color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(QPolygonF{head + QPointF(-5, -5), head + QPointF(5, -5), head + QPointF(0, 2)});
}

std::optional<double> TimeBar::far_end(QPointF point) const {
    const auto& loop = playback_.loop();
    if (!loop || point.y() >= track().top())
        return std::nullopt;
    if (std::abs(point.x() - pixel_of(loop->end)) <= grip)
        return loop->start;
    return std::abs(point.x() - pixel_of(loop->start)) <= grip ? std::optional(loop->end) : std::nullopt;
}

void TimeBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    recording_span_ = span();
    resume_ = playback_.transport() == Playback::Transport::replaying;
    playback_.pause();
    if (event->position().y() < track().top() || event->modifiers() & Qt::ShiftModifier)
        loop_anchor_ = far_end(event->position()).value_or(time_at(event->position().x()));
    mouseMoveEvent(event);
}

void TimeBar::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) {
        const bool on_ruler = event->position().y() < track().top();
        setCursor(far_end(event->position()) ? Qt::SizeHorCursor : on_ruler ? Qt::IBeamCursor : Qt::ArrowCursor);
        return;
    }
    const double time = time_at(event->position().x());
    if (loop_anchor_ && (loop_end_ || std::abs(pixel_of(time) - pixel_of(*loop_anchor_)) > grip))
        loop_end_ = time;
    playback_.seek(time);
    update();
}

void TimeBar::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (loop_anchor_ && loop_end_) {
        playback_.set_loop(LoopRange{std::min(*loop_anchor_, *loop_end_), std::max(*loop_anchor_, *loop_end_)});
        resume_ = true;
    }
    // From the very end, playing would record.
    if (std::exchange(resume_, false) && (playback_.loop() || playback_.time() < playback_.duration()))
        playback_.play();
    loop_anchor_ = loop_end_ = std::nullopt;
    recording_span_ = 0;
    update();
}

void TimeBar::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->position().y() < track().top())
        playback_.set_loop(std::nullopt);
    else
        mousePressEvent(event);
}

void TimeBar::wheelEvent(QWheelEvent* event) {
    wheel_ += event->angleDelta().y();
    const int ticks = -wheel_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_ %= QWheelEvent::DefaultDeltasPerStep;
    for (int tick = 0; tick < std::abs(ticks) && (ticks < 0 || playback_.time() < playback_.duration()); ++tick)
        playback_.step(ticks < 0 ? -1 : 1);
}

bool TimeBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const double time = time_at(help->x());
    const double reach = grip * span() / track().width();
    QStringList words{clock_text(time) + (time < 60 ? " s" : "")};
    for (const Phases::Phase& phase : phases_.phases(time, time + 1e-9, 0))
        words << tr("%1 for %2 s").arg(qt_text(name_of(phase.mode))).arg(phase.end - phase.start, 0, 'f', 2);
    for (const Phases::Event& nearby : phases_.events(time - reach, time + reach, 0))
        words << qt_text(nearby.kind->label);
    for (const CameraFault& fault : camera_.faults())
        if (fault.start - reach <= time && time <= fault.end + reach)
            words << qt_text(fault.cause);
    words.removeDuplicates();
    QToolTip::showText(help->globalPos(),
                       help->y() < track().top() - 4
                           ? tr("Drag along the ruler to loop a range; double-click to end it")
                           : words.join(" · "),
                       this);
    return true;
}

} // namespace feelbench
