#include "app/panes/playtest/results_summary.h"

#include "app/document/qt_text.h"
#include "app/widgets/labels.h"
#include "core/io/counted.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QLabel* results_label(const std::string& text, const char* name, TextRole role = TextRole::body) {
    QLabel* label = text_label(qt_text(text), role);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A word with no spaces in it must not widen the pane.
    label->setMinimumWidth(1);
    return label;
}

void add_results_heading(QVBoxLayout& column, const QString& text) {
    column.addSpacing(6);
    column.addWidget(text_label(text, TextRole::heading));
}

void add_variant_figures(QVBoxLayout& column, const Results& results, std::size_t variant) {
    const Tally tally = results.tally(variant);
    auto* top = new QHBoxLayout;
    top->addWidget(results_label(results.playtest.variants[variant].name, "variant", TextRole::heading), 1);
    column.addSpacing(2);
    column.addLayout(top);
    if (results.playtest.is_blind()) {
        top->addWidget(new QLabel(qt_text(counted(tally.votes, "vote"))));
        auto* bar = new QProgressBar;
        bar->setRange(0, results.players());
        bar->setValue(tally.votes);
        bar->setTextVisible(false);
        bar->setFixedHeight(6);
        column.addWidget(bar);
    }
    column.addWidget(results_label(results.figures(variant), "figures", TextRole::muted));
}

void add_file_problems(QVBoxLayout& column, const Results& results) {
    bool has_heading = false;
    for (const ResultsRow& row : results.rows) {
        if (row.problem.empty())
            continue;
        if (!std::exchange(has_heading, true))
            add_results_heading(column, QObject::tr("Problems with files"));
        column.addWidget(results_label(row.problem_text(), "problem", TextRole::warning));
    }
}

} // namespace

ResultsSummary::ResultsSummary() {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ResultsSummary::show_results(const Results& results) {
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins(4, 6, 4, 6);
    column_->setSpacing(4);
    if (results.rows.empty())
        column_->addWidget(text_label(tr("Drop the files that your players sent back on this window. File > Export > "
                                         "Playtest Page makes the page that they play."),
                                      TextRole::muted));
    if (results.playtest.is_blind())
        column_->addWidget(results_label(results.verdict(), "verdict"));
    for (std::size_t variant = 0; variant < results.playtest.variants.size(); ++variant)
        add_variant_figures(*column_, results, variant);
    column_->addWidget(remedies_ = new QWidget);

    bool has_comments = false;
    for (const ResultsRow& row : results.rows) {
        if (row.status != ResultsRow::Status::counted || trimmed(row.response.comment).empty())
            continue;
        if (!std::exchange(has_comments, true))
            add_results_heading(*column_, tr("Comments"));
        column_->addWidget(results_label(results.byline(row), "player", TextRole::muted));
        column_->addWidget(results_label(row.response.comment, "comment"));
    }
    add_file_problems(*column_, results);
    column_->addStretch();
    setWidget(page);
}

void ResultsSummary::show_remedies(const QString& preset, const std::vector<Remedy>& remedies) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 0, 0, 0);
    add_results_heading(*column, tr("Learn from the misses"));
    column->addWidget(text_label(remedies.empty() ? tr("No take that replays has a late, early or short jump.")
                                                  : tr("Each was run again under %1, as it is now.").arg(preset),
                                 TextRole::muted));
    for (const Remedy& remedy : remedies) {
        column->addWidget(results_label(remedy.text, "remedy"));
        if (!remedy.advised)
            continue;
        auto* use = new QPushButton(tr("Set the %1 to %2 s").arg(qt_text(remedy.setting)).arg(remedy.advised->value));
        use->setObjectName("use_" + qt_text(remedy.key));
        connect(use, &QPushButton::clicked, this,
                [this, key = qt_text(remedy.key), value = remedy.advised->value] { emit value_wanted(key, value); });
        column->addWidget(use, 0, Qt::AlignLeft);
    }
    delete column_->replaceWidget(remedies_, box);
    delete std::exchange(remedies_, box);
}

} // namespace feelbench
