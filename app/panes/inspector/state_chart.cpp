#include "app/panes/inspector/state_chart.h"

#include "app/playback/playback.h"
#include "app/widgets/param_editor.h"
#include "app/widgets/theme.h"

#include <QPainter>

namespace feelbench {
namespace {

constexpr int chart_rows = 2;
constexpr int chart_columns = (modes.size() + chart_rows - 1) / chart_rows;

} // namespace

StateChart::StateChart(Playback& playback, QWidget* parent) : QWidget(parent), playback_(playback) {
    setObjectName("state_chart");
    setAccessibleName(tr("State machine"));
    setToolTip(tr("The character's state. The one it came from is outlined."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&playback, &Playback::moved, this, &StateChart::follow);
}

QSize StateChart::sizeHint() const {
    return {0, chart_rows * (fontMetrics().height() + 8)};
}

void StateChart::showEvent(QShowEvent*) {
    follow();
}

void StateChart::follow() {
    if (!isVisible())
        return;
    const State& state = playback_.state();
    const History& history = playback_.history();
    const double just_before_it_began = state.time - state.player.mode_time - 1e-4;
    std::size_t earlier = history.index_at(just_before_it_began);
    if (earlier > 0 && history.samples()[earlier].mode == state.player.mode)
        --earlier;
    const Mode came_from = history.samples()[earlier].mode;
    if (mode_ == state.player.mode && came_from_ == came_from)
        return;
    mode_ = state.player.mode;
    came_from_ = came_from;
    setAccessibleDescription(choice_text(name_of(mode_)));
    update();
}

QRectF StateChart::box_of(Mode mode) const {
    const auto [row, column] = std::div(static_cast<int>(mode), chart_columns);
    const QSizeF cell((width() - 12.0) / chart_columns, static_cast<double>(height()) / chart_rows);
    return QRectF(QPointF(7 + column * cell.width(), row * cell.height()), cell).adjusted(2, 2, -2, -2);
}

void StateChart::paintEvent(QPaintEvent*) {
    const Colors& colors = theme().colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < modes.size(); ++index) {
        const auto mode = static_cast<Mode>(index);
        const QRectF box = box_of(mode);
        painter.setPen(mode == came_from_ && mode != mode_ ? QPen(theme().mode_color(mode), 1.2) : QPen(Qt::NoPen));
        painter.setBrush(mode == mode_ ? theme().mode_color(mode) : colors.base);
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.setPen(mode == mode_ ? colors.on_accent : colors.muted);
        painter.drawText(box, Qt::AlignCenter, choice_text(name_of(mode)));
    }
}

} // namespace feelbench
