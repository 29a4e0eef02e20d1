#include "app/panes/outcomes/metric_row.h"

#include "app/document/qt_text.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {

QString metric_number(double value) {
    return std::isnan(value) ? QString("–")
                             : QString::number(std::abs(value) < 0.005 ? 0 : value, 'f', value < 100 ? 2 : 0);
}

QString goal_range(const MetricGoal& goal) {
    return qt_text(goal.range_text())
        .replace("<=", "≤")
        .replace(">=", "≥")
        .replace(QRegularExpression("= (.*)\\.\\."), "\\1–");
}

MetricRow::MetricRow(const Metric& metric, QWidget* parent)
    : QWidget(parent), metric_(metric), pinned_(new QLabel), goal_(new QLabel), field_(new QLineEdit),
      unit_(new QLabel), hold_(icon_button("free", tr("Keep this value as a goal, or remove its goal"))),
      sweep_(icon_button("sweep", tr("Plot this against a parameter"))) {
    setObjectName(qt_text(metric.key));
    setToolTip(
        plain_tooltip(tr("%1\nType a goal, such as 2, <0.5, >2 or 1.9..2.1, and the parameters are solved for it.")
                          .arg(qt_text(metric.help))));
    auto* label = new ElidedLabel;
    label->setText(qt_text(metric.label));
    pinned_->setObjectName("pinned");
    set_text_role(*pinned_, TextRole::muted);
    goal_->setObjectName("goal");
    goal_->hide();
    field_->setAlignment(Qt::AlignRight);
    field_->setAccessibleName(label->text());
    field_->installEventFilter(this);
    unit_->setText(qt_text(metric.unit));
    set_text_role(*unit_, TextRole::muted);
    hold_->setObjectName("hold");
    hold_->setCheckable(true);
    sweep_->setObjectName("sweep");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 0, 0, 1);
    layout->setSpacing(4);
    layout->addWidget(label, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{pinned_, goal_, field_, unit_, hold_, sweep_})
        layout->addWidget(widget);
    fit_to_font();

    connect(hold_, &QToolButton::toggled, this, [this](bool on) { hold_->setIcon(icon(on ? "held" : "free")); });
    connect(hold_, &QToolButton::clicked, this, &MetricRow::goal_toggled);
    connect(sweep_, &QToolButton::clicked, this, &MetricRow::sweep_requested);
    connect(field_, &QLineEdit::editingFinished, this, [this] {
        if (!field_->isModified())
            return;
        const QString text = field_->text();
        field_->setText(shown_);
        emit typed(text);
    });
}

MetricRow::~MetricRow() {
    // A field that has the focus reports losing it as it is destroyed.
    field_->removeEventFilter(this);
    field_->disconnect(this);
}

void MetricRow::show_values(double value, std::optional<double> pinned) {
    value_ = value;
    shown_ = metric_number(value);
    if (!field_->isModified() && field_->text() != shown_) {
        field_->setText(shown_);
        if (field_->hasFocus())
            field_->selectAll();
    }
    const bool differs = pinned && metric_number(*pinned) != shown_;
    pinned_->setText(differs ? tr("B %1").arg(metric_number(*pinned)) : QString());
}

void MetricRow::show_goal(const std::optional<MetricGoal>& goal, bool broken) {
    hold_->setChecked(goal.has_value());
    goal_->setVisible(goal.has_value());
    goal_->setText(goal ? (broken ? "✗ " : "✓ ") + goal_range(*goal) : QString());
    goal_->setToolTip(broken ? tr("This goal is broken") : tr("This goal is met"));
    set_text_color(*goal_, broken ? theme().colors().danger : theme().colors().good);
}

void MetricRow::fit_to_font() {
    const QFontMetrics metrics = field_->fontMetrics();
    field_->setFixedWidth(metrics.horizontalAdvance('0') * 5 + 14);
    unit_->setFixedWidth(metrics.horizontalAdvance("m/s") + 2);
    for (QToolButton* button : {hold_, sweep_})
        button->setFixedSize(metrics.height() + 6, metrics.height() + 6);
}

bool MetricRow::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FontChange)
        fit_to_font();
    // A goal replaces the value, so the click that gives the focus selects it all.
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(field_, &QLineEdit::selectAll, Qt::QueuedConnection);
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Escape || !field_->isModified())
        return false;
    field_->setText(shown_);
    return true;
}

} // namespace feelbench
