#include "app/panes/lessons/measures_view.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/prose_view.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"
#include "core/lessons/scenario.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace feelbench {

MeasuresView::MeasuresView(const LessonStep& step, const Symbols& symbols, bool judged, QWidget* parent)
    : Card(parent), step_(step), judged_(judged) {
    const Scenario on_show{.level = step.scenario.level, .tape = step.scenario.tape, .agent = step.scenario.agent};
    const bool other_runs = std::ranges::count(step.measures, on_show, &Measure::scenario) < std::ssize(step.measures);
    for (const Measure& measure : step.measures) {
        const QString label = qt_text(measure.label);
        auto* line = new QHBoxLayout;
        if (other_runs) {
            QToolButton* watch = icon_button("play", tr("Watch this run"));
            watch->setObjectName(QString("watch_%1").arg(rows_.size()));
            watch->setAccessibleDescription(label);
            watch->setFocusPolicy(Qt::TabFocus);
            line->addWidget(watch);
            connect(watch, &QToolButton::clicked, this, [this, &measure] { emit watch_requested(measure.scenario); });
        }
        const QString wanted = qt_text(wanted_text(measure)).replace(' ', QChar::Nbsp);
        line->addWidget(text_label(judged ? label + ": " + wanted : label), 1);
        const Row row{text_label({}, TextRole::heading), new ProseView("", symbols, ProseView::Tone::aside)};
        row.value->setObjectName(QString("measured_%1").arg(rows_.size()));
        row.advice->setObjectName(QString("advice_%1").arg(rows_.size()));
        line->addWidget(row.value);
        column().addLayout(line);
        column().addWidget(row.advice);
        rows_.push_back(row);
    }
    connect(&theme(), &Theme::changed, this, &MeasuresView::show_values);
    show_values();
}

void MeasuresView::set_values(std::vector<double> values, std::vector<int> missed_unseen) {
    missed_unseen_ = std::move(missed_unseen);
    values_ = std::move(values);
    show_values();
}

void MeasuresView::show_values() {
    const Colors& colors = theme().colors();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Measure& measure = step_.measures[index];
        const bool known = index < values_.size();
        QString text = known ? qt_text(measured_text(measure, values_[index])) : "–";
        QColor color = known ? colors.text : colors.muted;
        std::string advice;
        if (known && judged_) {
            const bool met = is_met(measure, values_[index]);
            text += met ? " ✓" : " ✕";
            color = met ? colors.good : colors.danger;
            advice = advice_for(measure, values_[index]);
            if (index < missed_unseen_.size() && missed_unseen_[index] >= 0)
                advice.insert(
                    0, tr("It is met on the run that you see, but not on one with another target, input or setting. ")
                           .toStdString());
        }
        rows_[index].value->setText(text);
        set_text_color(*rows_[index].value, color);
        rows_[index].advice->setVisible(!advice.empty());
        rows_[index].advice->set_markdown(advice);
    }
}

} // namespace feelbench
