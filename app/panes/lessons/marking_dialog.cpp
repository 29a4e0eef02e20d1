#include "app/panes/lessons/marking_dialog.h"

#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/marks_view.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/save_dialog.h"
#include "core/io/output_file.h"
#include "core/lessons/lesson_files_in_use.h"
#include "core/lessons/marks_table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace feelbench {

MarkingDialog::MarkingDialog(Course::Lessons lessons, const Lesson* chosen, QWidget* parent)
    : QDialog(parent), lessons_(std::move(lessons)), job_(new Job(this)), lesson_box_(new QComboBox),
      work_(new QLineEdit), class_list_(new QLineEdit), due_(new QLineEdit), table_(new MarksView),
      summary_(text_label("")), save_(new QPushButton(tr("&Save CSV…"))), expand_(new QPushButton(tr("&Enlarge"))) {
    setObjectName("marking");
    setWindowTitle(tr("Mark a class"));
    resize(QSize(1280, 600).boundedTo(screen()->availableSize()));
    for (const auto& lesson : lessons_) {
        lesson_box_->addItem(qt_text(numbered_title(*lesson)) + (lesson->is_assignment ? tr(" (assignment)") : ""));
        if (chosen && lesson->folder == chosen->folder)
            lesson_box_->setCurrentIndex(lesson_box_->count() - 1);
    }
    summary_->setObjectName("marking_summary");
    save_->setObjectName("save_marks");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(expand_, QDialogButtonBox::ActionRole);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    auto* foot = new QHBoxLayout;
    foot->addWidget(summary_, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(form_ = make_form());
    column->addWidget(table_, 1);
    column->addWidget(new JobBar(*job_, tr("Marking")));
    column->addLayout(foot);
    findChild<QPushButton*>("mark")->setDefault(true);
    expand_->hide();

    connect(save_, &QPushButton::clicked, this, [this] {
        ask_to_save(this, tr("Save the marks"), "marks.csv", [this](const Path& file) { save_marks(file); });
    });
    connect(expand_, &QPushButton::clicked, this, [this] {
        show_form(true);
        show_summary();
    });
    connect(table_, &MarksView::row_chosen, this, &MarkingDialog::replay);
    connect(lesson_box_, &QComboBox::currentIndexChanged, this, &MarkingDialog::mark);
    connect(job_, &Job::failed, summary_, &QLabel::setText);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    mark();
}

QWidget* MarkingDialog::make_form() {
    work_->setObjectName("marking_folder");
    work_->setPlaceholderText(tr("The zip file from your course site, or a folder of hand-ins"));
    class_list_->setObjectName("marking_class");
    class_list_->setPlaceholderText(tr("Optional: a name or an ID on each line, or your course site's CSV file"));
    due_->setObjectName("marking_due");
    due_->setPlaceholderText(tr("Optional: 2026-03-01 17:00"));
    const auto fill = [this](QLineEdit* field) {
        return [this, field](const Path& path) {
            field->setText(qt_path(path));
            mark();
        };
    };
    const auto button = [this](const QString& text, const std::function<void()>& act) {
        auto* made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins({});
    const auto add_row = [form](const QString& text, const QWidgetList& widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        auto* label = new QLabel(text);
        label->setBuddy(widgets[0]);
        form->addRow(label, row);
    };
    QPushButton* mark_button = button(tr("&Mark"), [this] { mark(); });
    mark_button->setObjectName("mark");
    add_row(tr("&Lesson"), {lesson_box_});
    add_row(tr("&Work"), {work_,
                          button(tr("&Zip File…"),
                                 [this, fill] {
                                     ask_for_file(this, tr("Choose the students' work"),
                                                  tr("Zip files and hand-ins (*.zip *.json)"), fill(work_));
                                 }),
                          button(tr("&Folder…"), [this, fill] {
                              ask_for_folder(this, tr("Choose the students' folder"), fill(work_));
                          })});
    add_row(tr("Class l&ist"), {class_list_, button(tr("&Browse…"), [this, fill] {
                                    ask_for_file(this, tr("Choose the class list"), tr("Lists (*.csv *.tsv *.txt)"),
                                                 fill(class_list_));
                                })});
    add_row(tr("&Due"), {due_, mark_button});
    return sheet;
}

const Lesson& MarkingDialog::lesson() const {
    return *lessons_.at(lesson_box_->currentIndex());
}

void MarkingDialog::mark() {
    job_->cancel();
    show_marks({});
    summary_->setText(tr("Each file is run with only the parameters that the challenge lets a student change."));
    if (work_->text().isEmpty())
        return;
    job_->start(
        [lesson = lessons_.at(lesson_box_->currentIndex()), work = path_of(work_->text()),
         class_list = path_of(class_list_->text()), due = due_->text().trimmed().toStdString()](JobControl& control) {
            MarkingRules rules;
            if (!due.empty())
                rules.due = parse_due_time(due);
            Marked marked{find_handed_files({&work, 1}), class_list};
            if (!class_list.empty()) {
                rules.class_list = read_class_list(class_list);
                leave_out(class_list, marked.files);
            }
            marked.marks = mark_class(*lesson, marked.files, rules, [&](double done) { return control.report(done); });
            return marked;
        },
        [this](Marked marked) { show_marks(std::move(marked)); });
}

void MarkingDialog::show_marks(Marked marked) {
    marked_ = std::move(marked);
    table_->show_marks(lesson(), marked_.marks);
    save_->setEnabled(!marked_.marks.empty());
    show_summary();
}

void MarkingDialog::show_summary() {
    const std::vector<StudentMark>& marks = marked_.marks;
    const auto count = [&](std::string_view result) { return std::ranges::count(marks, result, &StudentMark::result); };
    const std::string flags = flag_counts(marks);
    summary_->setText(
        marks.empty() ? tr("There are no files to mark there.")
                      : tr("Students: %1. Passed: %2. Failed: %3. Could not be run: %4.%5 Click a row to replay it.")
                            .arg(marks.size())
                            .arg(count("pass"))
                            .arg(count("fail"))
                            .arg(count("error"))
                            .arg(flags.empty() ? "" : tr(" Flags: %1.").arg(qt_text(flags))));
}

void MarkingDialog::replay(int row) {
    const StudentMark& mark = marked_.marks.at(row);
    if (mark.attempt.measured.empty()) {
        summary_->setText(tr("%1 has no run to replay. %2").arg(qt_text(mark.student), qt_text(mark.attempt.problem)));
        return;
    }
    auto lesson = std::make_shared<Lesson>(*mark.lesson);
    lesson->student = mark.student;
    lesson->replay = mark.attempt.values;
    // The teacher may watch the unseen run that a goal was missed on.
    auto missed = mark.attempt.missed_unseen.begin();
    for (Measure& goal : lesson->steps.back().measures) {
        if (const int run = *missed++; run >= 0) {
            std::swap(goal.scenario, goal.unseen.at(run));
            goal.label = tr("%1 (unseen run %2)").arg(qt_text(goal.label), QString::number(run + 1)).toStdString();
        }
    }
    emit replay_requested(lesson);
    summary_->setText(tr("Replaying %1.").arg(qt_text(mark.student)));
    show_form(false);
    table_->scrollToItem(table_->item(row, 0));
}

/// Without its form, the dialog goes to the lower right of the window, and leaves the lesson and the view in sight.
void MarkingDialog::show_form(bool shown) {
    if (shown == form_->isVisible() || !parentWidget())
        return;
    form_->setVisible(shown);
    expand_->setVisible(!shown);
    layout()->activate();
    if (shown)
        return setGeometry(full_geometry_);
    full_geometry_ = geometry();
    const QRect behind = parentWidget()->geometry().intersected(screen()->availableGeometry());
    QRect corner(0, 0, behind.width() * 3 / 5, std::max(behind.height() * 3 / 10, minimumSizeHint().height()));
    corner.moveBottomRight(behind.bottomRight() - QPoint(4, 8));
    setGeometry(corner);
    layout()->activate();
}

void MarkingDialog::save_marks(const Path& file) const {
    FilesInUse inputs;
    add_lesson_files(lesson(), inputs);
    inputs.add(marked_.class_list, "the class list");
    inputs.require_not_among(file, "the marks");
    require_not_submitted(file, marked_.files);
    write_file(file, marks_csv(lesson(), marked_.marks));
    summary_->setText(tr("Saved %1").arg(qt_path(file)));
}

} // namespace feelbench
