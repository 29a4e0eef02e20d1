#include "app/panes/inspector/state_chart.h"

#include "app/playback/playback.h"
#include "app/widgets/param_text.h"
#include "app/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace feelbench {
namespace {

const std::set first_states{Mode::idle, Mode::walk, Mode::jump, Mode::fall};

/// These go on the left, and the states off the ground on the right.
bool is_on_the_ground(Mode mode) {
    using enum Mode;
    return std::set{idle, walk, run, back, crouch, land, skid, ground_slide}.contains(mode);
}

} // namespace

StateChart::StateChart(Playback& playback, QWidget* parent)
    : QWidget(parent), playback_(playback), shown_(first_states) {
    setObjectName("state_chart");
    setAccessibleName(tr("State machine"));
    setToolTip(tr("The states of this take, and each change between them. The bold arrow led to the present state."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&playback, &Playback::moved, this, &StateChart::follow);
    connect(&playback, &Playback::take_replaced, this, [this] {
        shown_ = first_states;
        revision_ = 0;
        follow();
    });
}

QSize StateChart::sizeHint() const {
    const auto left = std::ranges::count_if(shown_, is_on_the_ground);
    return {0, static_cast<int>(std::max(left, std::ssize(shown_) - left)) * (fontMetrics().height() + 5)};
}

void StateChart::showEvent(QShowEvent*) {
    follow();
}

void StateChart::follow() {
    if (!isVisible())
        return;
    const State& state = playback_.state();
    phases_.follow(playback_.history());
    const Mode came_from = phases_.mode_before(state.time);
    if (mode_ == state.player.mode && came_from_ == came_from && revision_ == playback_.history().revision())
        return;
    mode_ = state.player.mode;
    came_from_ = came_from;
    revision_ = playback_.history().revision();
    shown_.insert(mode_);
    for (const auto& [change, count] : phases_.transitions())
        shown_.insert({change.first, change.second});
    setAccessibleDescription(choice_text(name_of(mode_)));
    if (height() != sizeHint().height())
        updateGeometry();
    update();
}

QRectF StateChart::box_of(Mode mode) const {
    const bool left = is_on_the_ground(mode);
    const auto row =
        std::count_if(shown_.begin(), shown_.find(mode), [&](Mode other) { return is_on_the_ground(other) == left; });
    const QSizeF size(fontMetrics().horizontalAdvance("Ground slide") + 14, fontMetrics().height() + 2);
    return {QPointF(left ? 9 : width() - 9 - size.width(), 1 + static_cast<double>(row) * (size.height() + 3)), size};
}

void StateChart::paint_arrow(QPainter& painter, Mode from, Mode to, const QPen& pen) const {
    const auto inward = [](Mode mode) { return is_on_the_ground(mode) ? 1.0 : -1.0; };
    // Arrows leave a state low and reach it high, so that a pair of opposite ones can be told apart.
    const auto port = [&](Mode mode, double down) {
        return box_of(mode).center() + QPointF(inward(mode) * box_of(mode).width() / 2, down);
    };
    const QPointF start = port(from, 3);
    const QPointF tip = port(to, -3);
    const QPointF base = tip + QPointF(inward(to) * 7, 0);
    const double bow =
        inward(from) == inward(to) ? 12 + std::abs(tip.y() - start.y()) / 3 : std::abs(tip.x() - start.x()) / 2.5;
    QPainterPath path(start);
    path.cubicTo(start + QPointF(inward(from) * bow, 0), base + QPointF(inward(to) * bow, 0), base);
    painter.strokePath(path, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(QPolygonF{tip, base + QPointF(0, -3), base + QPointF(0, 3)});
}

void StateChart::paintEvent(QPaintEvent*) {
    const Colors& colors = theme().colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [change, count] : phases_.transitions())
        paint_arrow(painter, change.first, change.second,
                    QPen(change.first == mode_ ? colors.muted : colors.border, 1));
    if (came_from_ != mode_)
        paint_arrow(painter, came_from_, mode_, QPen(theme().mode_color(mode_), 2));
    for (const Mode mode : shown_) {
        const QRectF box = box_of(mode);
        painter.setPen(mode == came_from_ && mode != mode_ ? QPen(theme().mode_color(mode), 1.2) : QPen(Qt::NoPen));
        painter.setBrush(mode == mode_ ? theme().mode_color(mode) : colors.base);
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.setPen(mode == mode_ ? colors.on_accent : colors.muted);
        painter.drawText(box, Qt::AlignCenter, choice_text(name_of(mode)));
    }
}

} // namespace feelbench
