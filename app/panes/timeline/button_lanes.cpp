#include "app/panes/timeline/button_lanes.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/timeline/time_bar.h"
#include "app/playback/playback.h"
#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace feelbench {
namespace {

/// A tick is far narrower than a pixel in a long take, so a drag has a scale of its own.
constexpr double pixels_a_tick = 4;

QColor press_color(Verdict verdict) {
    const Colors& colors = theme().colors();
    return verdict == Verdict::none ? colors.accent : verdict == Verdict::buffered ? colors.good : colors.danger;
}

} // namespace

ButtonLanes::ButtonLanes(Document& document, Playback& playback, const TimeBar& bar, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), bar_(bar) {
    setObjectName("button_lanes");
    setAccessibleName(tr("Button presses"));
    setMouseTracking(true);
    connect(&playback, &Playback::moved, this, &ButtonLanes::follow);
    connect(&theme(), &Theme::changed, this, &ButtonLanes::follow, Qt::QueuedConnection);
    follow();
}

void ButtonLanes::follow() {
    lanes_.clear();
    for (std::size_t button = 0; button < buttons.size(); ++button)
        if (button == 0 || !playback_.history().presses_of(button).presses().empty())
            lanes_.push_back(button);
    setFixedHeight(static_cast<int>(lanes_.size()) * lane_height());
    update();
}

int ButtonLanes::lane_height() const {
    return QFontMetrics(ruler_font(font())).height() + 1;
}

double ButtonLanes::pixel_of(double time) const {
    return bar_.pixel_of(time) + bar_.x() - x();
}

QRectF ButtonLanes::box_of(std::size_t button, std::size_t press) const {
    const auto [start, end] = playback_.history().presses_of(button).presses()[press];
    const auto lane = static_cast<double>(std::ranges::find(lanes_, button) - lanes_.begin());
    return {pixel_of(start), lane * lane_height() + 2, std::max(pixel_of(end) - pixel_of(start), 3.0),
            lane_height() - 4.0};
}

std::optional<ButtonLanes::Place> ButtonLanes::press_at(QPointF point) const {
    constexpr double near_enough = 4;
    const auto lane = static_cast<std::size_t>(std::max(point.y(), 0.0) / lane_height());
    std::optional<Place> nearest;
    double least = near_enough;
    for (std::size_t press = 0;
         lane < lanes_.size() && press < playback_.history().presses_of(lanes_[lane]).presses().size(); ++press) {
        const QRectF box = box_of(lanes_[lane], press);
        if (const double gap = std::max(box.left() - point.x(), point.x() - box.right()); gap < least) {
            least = gap;
            nearest = Place{lanes_[lane], press};
        }
    }
    return nearest;
}

QString ButtonLanes::describe(const Place& place) const {
    const PressLog& log = playback_.history().presses_of(place.button);
    const auto [start, end] = log.presses()[place.press];
    const QString why = qt_text(note_text(log.note_on(place.press)));
    return tr("%1 at %2 s, held for %3 ms")
               .arg(qt_text(buttons[place.button].label), clock_text(start))
               .arg(qRound((end - start) * 1000)) +
           (why.isEmpty() ? "." : ": " + why + ".");
}

void ButtonLanes::paint_lane(QPainter& painter, std::size_t button) const {
    const PressLog& log = playback_.history().presses_of(button);
    const double right = bar_.geometry().right() - x();
    double drawn_to = 0;
    for (std::size_t press = 0; press < log.presses().size(); ++press) {
        const QRectF box = box_of(button, press);
        const PressNote note = log.note_on(press);
        if (box.right() < drawn_to + 1 && note.verdict == Verdict::none)
            continue;
        drawn_to = box.right();
        painter.fillRect(box, press_color(note.verdict));
        const double until = press + 1 < log.presses().size() ? box_of(button, press + 1).left() : right;
        const QRectF room(QPointF(box.right() + 3, box.top() - 2), QPointF(until - 2, box.bottom() + 2));
        if (note.verdict == Verdict::none || room.width() < 5 * lane_height())
            continue;
        painter.setPen(press_color(note.verdict));
        painter.drawText(
            room, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(qt_text(note_text(note)), Qt::ElideRight, qRound(room.width())));
    }
}

void ButtonLanes::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = theme().colors();
    QPainter painter(this);
    painter.setFont(ruler_font(font()));
    const double left = pixel_of(0);
    int top = 0;
    for (const std::size_t button : lanes_) {
        painter.fillRect(QRectF(left, top + 1, bar_.width() - 2 * bar_.pixel_of(0), lane_height() - 1), colors.base);
        painter.setPen(colors.muted);
        painter.drawText(QRectF(0, top, left - 6, lane_height()), Qt::AlignRight | Qt::AlignVCenter,
                         qt_text(buttons[button].label));
        paint_lane(painter, button);
        top += lane_height();
    }
    painter.fillRect(QRectF(std::round(pixel_of(playback_.time())) - 0.5, 0, 1, height()), colors.text);
}

void ButtonLanes::mousePressEvent(QMouseEvent* event) {
    const auto place = press_at(event->position());
    if (event->button() != Qt::LeftButton || !place)
        return;
    const double start = playback_.history().presses_of(place->button).presses()[place->press].start;
    drag_ = Drag{place->button, start, event->position().x(), playback_.take()};
    document_.notify(describe(*place));
}

void ButtonLanes::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return setCursor(press_at(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    const int ticks = static_cast<int>((event->position().x() - drag_->from_x) / pixels_a_tick);
    if (std::exchange(drag_->ticks, ticks) == ticks)
        return;
    if (!std::exchange(drag_->moved, true)) {
        drag_->original = playback_.take();
        playback_.keep_as_earlier_take();
    }
    const double dt = document_.preset().dt();
    Tape take = drag_->original;
    const double shift = take.move_press(buttons[drag_->button].held, drag_->start, ticks * dt, dt);
    playback_.revise_take(std::move(take));
    document_.notify((shift < 0 ? tr("%1 is %2 ms earlier.") : tr("%1 is %2 ms later."))
                         .arg(qt_text(buttons[drag_->button].label))
                         .arg(qRound(std::abs(shift) * 1000)) +
                     tr(" Takes can bring back the earlier take."));
}

void ButtonLanes::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (drag_ && !drag_->moved)
        playback_.seek(drag_->start + document_.preset().dt());
    drag_.reset();
}

bool ButtonLanes::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto place = press_at(help->pos());
    QToolTip::showText(help->globalPos(),
                       place ? describe(*place) + tr(" Drag it to move it by ticks.")
                             : tr("Each press of a button. Red did nothing, and green was kept by a buffer."),
                       this);
    return true;
}

} // namespace feelbench
