#include "app/panes/lessons/marking_dialog.h"

#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/theme.h"
#include "core/io/output_file.h"
#include "core/lessons/scenario.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTableWidget>

namespace feelbench {
namespace {

std::vector<Attempt> mark_folder(const Lesson& lesson, const Path& folder, JobControl& control) {
    const std::vector<Submission> submissions = find_submissions({&folder, 1});
    std::vector<Attempt> attempts;
    for (const Submission& submission : submissions)
        if (control.report(static_cast<double>(attempts.size()) / std::ssize(submissions)))
            attempts.push_back(mark_submission(lesson, submission));
    return attempts;
}

void fill_row(QTableWidget& table, int row, const Lesson& lesson, const Attempt& attempt) {
    const Colors& colors = theme().colors();
    int column = 0;
    for (const std::string& cell : mark_cells(lesson, attempt)) {
        auto* item = new QTableWidgetItem(qt_text(cell));
        if (!cell.empty())
            item->setToolTip(plain_tooltip(item->text()));
        table.setItem(row, column++, item);
    }
    table.item(row, 1)->setForeground(attempt.passed()          ? colors.good
                                      : attempt.problem.empty() ? colors.danger
                                                                : colors.warning);
    for (int goal = 0; goal < std::ssize(attempt.measured); ++goal) {
        if (is_met(lesson.challenge().measures[goal], attempt.measured[goal]))
            continue;
        QTableWidgetItem* item = table.item(row, first_goal_column + goal);
        item->setText(item->text() + " ✕");
        item->setForeground(colors.danger);
    }
}

} // namespace

MarkingDialog::MarkingDialog(Course::Lessons lessons, const Lesson* chosen, QWidget* parent)
    : QDialog(parent), lessons_(std::move(lessons)), job_(new Job(this)), lesson_box_(new QComboBox),
      folder_(new QLineEdit), table_(new QTableWidget), summary_(text_label("")),
      save_(new QPushButton(tr("&Save CSV…"))) {
    setObjectName("marking");
    setWindowTitle(tr("Mark a class"));
    resize(QSize(1280, 520).boundedTo(screen()->availableSize()));
    for (const auto& lesson : lessons_) {
        lesson_box_->addItem(qt_text(numbered_title(*lesson)));
        if (lesson.get() == chosen)
            lesson_box_->setCurrentIndex(lesson_box_->count() - 1);
    }
    folder_->setObjectName("marking_folder");
    folder_->setPlaceholderText(tr("The folder of presets that the students handed in"));
    summary_->setObjectName("marking_summary");
    table_->setAccessibleName(tr("Marks"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    auto* browse = new QPushButton(tr("&Browse…"));
    auto* mark_button = new QPushButton(tr("&Mark"));
    mark_button->setObjectName("mark");
    save_->setObjectName("save_marks");
    auto* folder_row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{folder_, browse, mark_button})
        folder_row->addWidget(widget);
    auto* folder_label = new QLabel(tr("&Folder"));
    folder_label->setBuddy(folder_);
    auto* form = new QFormLayout;
    form->addRow(tr("&Lesson"), lesson_box_);
    form->addRow(folder_label, folder_row);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(table_, 1);
    column->addWidget(new JobBar(*job_, tr("Marking")));
    column->addWidget(summary_);
    column->addWidget(buttons);
    mark_button->setDefault(true);

    connect(browse, &QPushButton::clicked, this, [this] {
        ask_for_folder(this, tr("Choose the students' folder"), [this](const Path& folder) {
            folder_->setText(qt_path(folder));
            mark();
        });
    });
    connect(save_, &QPushButton::clicked, this, [this] {
        ask_to_save(this, tr("Save the marks"), "marks.csv", [this](const Path& file) { save_marks(file); });
    });
    connect(mark_button, &QPushButton::clicked, this, &MarkingDialog::mark);
    connect(lesson_box_, &QComboBox::currentIndexChanged, this, &MarkingDialog::mark);
    connect(job_, &Job::failed, summary_, &QLabel::setText);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    mark();
}

const Lesson& MarkingDialog::lesson() const {
    return *lessons_.at(lesson_box_->currentIndex());
}

void MarkingDialog::mark() {
    job_->cancel();
    show_marks({});
    summary_->setText(tr("Each file is run with only the parameters that the challenge lets a student change."));
    if (!folder_->text().isEmpty())
        job_->start([lesson = lessons_.at(lesson_box_->currentIndex()), folder = path_of(folder_->text())](
                        JobControl& control) { return mark_folder(*lesson, folder, control); },
                    [this](std::vector<Attempt> attempts) { show_marks(std::move(attempts)); });
}

void MarkingDialog::show_marks(std::vector<Attempt> attempts) {
    attempts_ = std::move(attempts);
    QStringList headings;
    for (const std::string& heading : mark_columns(lesson()))
        headings << qt_text(heading).replace(" (", "\n(");
    table_->clear();
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setRowCount(static_cast<int>(attempts_.size()));
    for (int row = 0; row < table_->rowCount(); ++row)
        fill_row(*table_, row, lesson(), attempts_[row]);
    table_->resizeColumnsToContents();
    // A long note must not push the other columns out of sight; its tooltip has all of it.
    for (int column = 0; column < table_->columnCount(); ++column)
        table_->setColumnWidth(column, std::min(table_->columnWidth(column), 40 * fontMetrics().averageCharWidth()));
    save_->setEnabled(!attempts_.empty());
    summary_->setText(attempts_.empty() ? tr("There are no files to mark in that folder.")
                                        : tr("Passed: %1. Failed: %2. Could not be run: %3.")
                                              .arg(std::ranges::count(attempts_, "pass", &Attempt::result))
                                              .arg(std::ranges::count(attempts_, "fail", &Attempt::result))
                                              .arg(std::ranges::count(attempts_, "error", &Attempt::result)));
}

void MarkingDialog::save_marks(const Path& file) const {
    std::vector<Submission> submissions(attempts_.size());
    std::ranges::transform(attempts_, submissions.begin(), [](const Attempt& a) { return Submission{a.file}; });
    require_not_submitted(file, submissions);
    write_file(file, marks_csv(lesson(), attempts_));
    summary_->setText(tr("Saved %1").arg(qt_path(file)));
}

} // namespace feelbench
