#include "app/panes/lessons/challenge_view.h"

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/lesson_scene.h"
#include "app/panes/lessons/measures_view.h"
#include "app/panes/lessons/prose_view.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/save_dialog.h"
#include "core/lessons/class_marks.h"
#include "core/lessons/lesson_files_in_use.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace feelbench {

ChallengeView::ChallengeView(std::shared_ptr<const Lesson> lesson, LessonScene& scene, QWidget* parent)
    : QWidget(parent), lesson_(std::move(lesson)), scene_(scene), progress_(*lesson_), job_(new Job(this)),
      saved_check_(new Job(this)), goals_(new MeasuresView(lesson_->challenge(), lesson_->symbols, true)),
      verdict_(text_label("")), hint_button_(new QPushButton), hints_(new QVBoxLayout) {
    auto* check_button = new QPushButton(tr("Check"));
    auto* save_button = new QPushButton(tr("Save to hand in…"));
    check_button->setObjectName("check");
    check_button->setDefault(true);
    save_button->setObjectName("hand_in");
    hint_button_->setObjectName("hint");
    verdict_->setObjectName("verdict");

    auto* buttons = new QHBoxLayout;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(goals_);
    column->addLayout(buttons);
    column->addWidget(verdict_);
    column->addLayout(hints_);
    for (QPushButton* button : {check_button, hint_button_, save_button})
        buttons->addWidget(button);
    verdict_->hide();
    show_hints(progress_.hints_shown());

    connect(check_button, &QPushButton::clicked, this, &ChallengeView::check);
    connect(save_button, &QPushButton::clicked, this, &ChallengeView::save_answer);
    connect(hint_button_, &QPushButton::clicked, this, [this] {
        progress_.set_hints_shown(hints_->count() + 1);
        show_hints(progress_.hints_shown());
        emit revealed(hints_->itemAt(hints_->count() - 1)->widget());
    });
    connect(goals_, &MeasuresView::watch_requested, this, [this](const Scenario& scenario) {
        try_or_show_error(this, tr("This run cannot be shown"), [&] { scene_.watch(scenario); });
    });
    connect(&scene.document(), &Document::preset_changed, this, &ChallengeView::forget_attempt);
    for (Job* job : {job_, saved_check_})
        connect(job, &Job::failed, this, &ChallengeView::show_verdict);
    if (lesson_->replay) {
        hint_button_->hide();
        save_button->hide();
        check();
    }
}

bool ChallengeView::rule_has_mistake() {
    if (!parentWidget() || std::ranges::none_of(parentWidget()->findChildren<RuleEditor*>(), &RuleEditor::has_mistake))
        return false;
    goals_->set_values({});
    show_verdict(tr("Your rule has a mistake, which is shown under it. Correct that first."));
    return true;
}

void ChallengeView::check() {
    if (rule_has_mistake())
        return;
    checked_ = scene_.own_preset();
    job_->start([lesson = lesson_, preset = *checked_](JobControl&) { return attempt_challenge(*lesson, preset); },
                [this](const Attempt& attempt) { show_attempt(attempt); });
}

void ChallengeView::show_attempt(const Attempt& attempt) {
    goals_->set_values(attempt.measured, attempt.missed_unseen);
    QString text = tr("Not yet: %1 of %2 goals met.").arg(attempt.goals_met).arg(attempt.measured.size());
    if (attempt.passed())
        text = lesson_->replay || lesson_->is_assignment ? tr("✓ Challenge met.")
                                                         : tr("✓ Challenge met. This lesson is complete.");
    if (!attempt.problem.empty())
        text = tr("Not checked: %1.").arg(qt_text(attempt.problem));
    std::vector<std::string> put_back = attempt.other_changes;
    for (std::string& name : put_back)
        if (const Param* row = scene_.document().row(name))
            name = row->label;
    if (!put_back.empty())
        text += tr(" These may not change, so the check put them back: %1.").arg(qt_text(key_list(put_back)));
    show_verdict(text);
    if (attempt.passed()) {
        progress_.set_passed();
        emit passed();
    }
}

void ChallengeView::show_verdict(const QString& text) {
    verdict_->setText(text);
    verdict_->show();
    emit revealed(verdict_);
}

void ChallengeView::forget_attempt() {
    // The last of these signals comes from the user's own preset, on its way back.
    if (!scene_.document().is_set_aside())
        return;
    const Preset preset = scene_.own_preset();
    progress_.set_attempt(preset);
    if (checked_ == preset)
        return;
    checked_.reset();
    job_->cancel();
    goals_->set_values({});
    verdict_->hide();
}

void ChallengeView::show_hints(int count) {
    const std::vector<std::string>& hints = lesson_->challenge().hints;
    while (hints_->count() < count) {
        const int index = hints_->count();
        hints_->addWidget(
            new ProseView(tr("**Hint %1.** ").arg(index + 1).toStdString() + hints.at(index), lesson_->symbols));
    }
    const auto left = std::ssize(hints) - count;
    hint_button_->setText(left > 0 ? tr("Hint (%1 left)").arg(left) : tr("No more hints"));
    hint_button_->setEnabled(left > 0);
    if (hints.empty())
        hint_button_->hide();
}

void ChallengeView::save_answer() {
    if (rule_has_mistake())
        return;
    if (lesson_->is_assignment && lesson_->student.empty())
        return show_verdict(tr("Enter your name first, with the button at the top."));
    QString name = qt_text((lesson_->student.empty() ? "my-name" : lesson_->student) + " - " + lesson_->id);
    name.remove(QRegularExpression(R"([\\/:*?"<>|.])"));
    ask_to_save(this, tr("Save your answer under your own name"), name + ".json", [this](const Path& file) {
        FilesInUse own_files;
        add_lesson_files(*lesson_, own_files);
        own_files.require_not_among(file, "your answer");
        checked_ = scene_.own_preset();
        write_hand_in(file, *lesson_, *checked_);
        show_verdict(tr("Checking the saved file…"));
        saved_check_->start([lesson = lesson_, file](JobControl&) { return mark_file(*lesson, file); },
                            [this](const StudentMark& mark) { show_saved(mark); });
    });
}

void ChallengeView::show_saved(const StudentMark& mark) {
    const Attempt& attempt = mark.attempt;
    if (checked_)
        show_attempt(attempt);
    const QString points = tr("%1 of %2 points").arg(mark.points).arg(full_points(*lesson_));
    QString text = attempt.passed() ? tr("✓ The saved file passes: %1.").arg(points)
                   : attempt.problem.empty()
                       ? tr("✕ The saved file does not pass yet: %1.").arg(points)
                       : tr("✕ The saved file cannot be marked: %1.").arg(qt_text(attempt.problem));
    text += tr(" %1 is for the lesson “%2”").arg(qt_text(attempt.name), qt_text(lesson_->title));
    text += mark.saved_as.empty() ? tr(", and has no name in it.") : tr(", by %1.").arg(qt_text(mark.saved_as));
    show_verdict(text);
    scene_.document().notify(tr("Saved %1").arg(qt_path(attempt.file)));
}

} // namespace feelbench
