#include "app/panes/lessons/lesson_pane.h"

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/challenge_view.h"
#include "app/panes/lessons/contents_page.h"
#include "app/panes/lessons/glossary_dialog.h"
#include "app/panes/lessons/lesson_figure.h"
#include "app/panes/lessons/lesson_scene.h"
#include "app/panes/lessons/progress.h"
#include "app/panes/lessons/step_page.h"
#include "app/panes/lessons/student_bar.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/theme.h"
#include "core/io/built_ins.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/proofread.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <ranges>

namespace feelbench {

LessonPane::LessonPane(Document& document, Playback& playback, ViewOptions& view, QWidget* parent)
    : QWidget(parent), scene_(new LessonScene(document, playback, view, this)), proofreading_(new Job(this)),
      column_(new QVBoxLayout(this)) {
    setObjectName("lesson_pane");
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(header_ = make_header());
    column_->addWidget(student_bar_ = new StudentBar);
    column_->addWidget(footer_ = make_footer());
    header_->hide();
    footer_->hide();
    connect(student_bar_, &StudentBar::named, this, &LessonPane::set_student);
    connect(scene_, &LessonScene::taken_over, this, &LessonPane::leave);
    connect(&playback, &Playback::transport_changed, this, &LessonPane::show_transport);
    connect(&playback, &Playback::moved, this, [this, &playback] {
        if (lesson_)
            tick_->setText(tr("Tick %1").arg(playback.state().tick));
    });
    connect(proofreading_, &Job::failed, this, [this](const QString& why) { report_mistakes({why.toStdString()}); });
}

LessonPane::~LessonPane() {
    delete page_; // before the scene that it uses
}

ViewFigure& LessonPane::figure() const {
    return scene_->figure();
}

QWidget* LessonPane::make_header() {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(12, 6, 8, 2);
    position_ = text_label("", TextRole::muted);
    position_->setObjectName("lesson_position");
    auto* leave_button = new QPushButton(tr("Leave"));
    leave_button->setObjectName("leave_lesson");
    leave_button->setToolTip(tr("Back to the list of lessons, and to your own preset"));
    row->addWidget(position_, 1);
    auto* glossary = new QPushButton(tr("Glossary"));
    glossary->setObjectName("open_glossary");
    row->addWidget(glossary);
    row->addWidget(leave_button);
    connect(glossary, &QPushButton::clicked, this, [this] { show_glossary(*window()); });
    connect(leave_button, &QPushButton::clicked, this, &LessonPane::leave);
    return header;
}

QWidget* LessonPane::make_footer() {
    Playback& playback = scene_->playback();
    transport_ = new QWidget;
    auto* controls = new QHBoxLayout(transport_);
    controls->setContentsMargins({});
    controls->setSpacing(0);
    const auto add_control = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        QToolButton* button = icon_button(name, text);
        button->setObjectName("lesson_" + name);
        button->setFocusPolicy(Qt::TabFocus);
        controls->addWidget(button);
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    add_control("restart", tr("Replay the lesson's input from the start"), [this] { scene_->replay(); });
    add_control("step-back", tr("One tick back"), [&playback] { playback.step(-1); })->setAutoRepeat(true);
    play_ = add_control("play", tr("Replay or pause"),
                        [&playback] { playback.paused() ? playback.play() : playback.pause(); });
    add_control("step-forward", tr("One tick on"), [&playback] { playback.step(1); })->setAutoRepeat(true);
    tick_ = text_label("", TextRole::muted);
    tick_->setWordWrap(false);
    tick_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls->addSpacing(6);
    controls->addWidget(tick_, 1);

    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(8, 6, 8, 8);
    row->addWidget(transport_, 1);
    row->addWidget(back_ = new QPushButton(tr("Back")));
    row->addWidget(next_ = new QPushButton);
    back_->setObjectName("previous_step");
    next_->setObjectName("next_step");
    connect(back_, &QPushButton::clicked, this, &LessonPane::previous_step);
    connect(next_, &QPushButton::clicked, this, &LessonPane::next_step);
    return footer;
}

void LessonPane::open(std::string_view path_or_id) {
    Warnings warnings;
    std::shared_ptr<const Lesson> lesson = course_.open(path_or_id, warnings);
    set_lesson(std::make_shared<Lesson>(lesson_for(*lesson, LessonProgress(*lesson).student())));
    const LessonProgress progress(*lesson_);
    show_step(std::max(progress.step(), 0));
    if (lesson_->is_assignment && lesson_->student.empty())
        student_bar_->ask();
    if (is_built_in(lesson_->folder) || lesson_->is_assignment)
        return;
    proofreading_->start([lesson](JobControl&) { return proofread(*lesson); },
                         [this, warnings](Warnings mistakes) {
                             mistakes.insert(mistakes.begin(), warnings.begin(), warnings.end());
                             report_mistakes(mistakes);
                         });
}

void LessonPane::replay(std::shared_ptr<const Lesson> lesson) {
    set_lesson(std::move(lesson));
    show_step(static_cast<int>(lesson_->steps.size()) - 1);
}

void LessonPane::set_lesson(std::shared_ptr<const Lesson> lesson) {
    proofreading_->cancel();
    if (!std::exchange(lesson_, std::move(lesson)))
        emit teaching_changed(true);
}

void LessonPane::set_student(const QString& student) {
    if (!lesson_)
        return;
    try_or_show_error(this, tr("The lesson cannot be opened"), [&] {
        lesson_ = std::make_shared<Lesson>(lesson_for(*lesson_, student.toStdString()));
        LessonProgress(*lesson_).set_student(lesson_->student);
        show_step(step_);
    });
}

bool LessonPane::save_hand_in() {
    auto* challenge = page_ ? page_->findChild<ChallengeView*>() : nullptr;
    if (!challenge || lesson_->replay || (!lesson_->is_assignment && lesson_->student.empty()))
        return false;
    challenge->save_answer();
    return true;
}

void LessonPane::report_mistakes(const Warnings& warnings) {
    QStringList lines;
    for (const std::string& warning : warnings | std::views::take(8))
        lines << qt_text(warning);
    if (!lines.empty())
        show_error(this, tr("This lesson has mistakes"), lines.join("\n\n"));
}

void LessonPane::leave() {
    if (!lesson_)
        return;
    drop_page();
    proofreading_->cancel();
    scene_->leave();
    lesson_.reset();
    show_contents();
    emit teaching_changed(false);
}

void LessonPane::show_step(int index) {
    if (!lesson_ || index < 0 || index >= std::ssize(lesson_->steps))
        return;
    drop_page();
    step_ = index;
    LessonProgress(*lesson_).set_step(index);
    auto* page = new StepPage(lesson_, index, *scene_);
    connect(page, &StepPage::progressed, this, &LessonPane::show_position);
    connect(page, &StepPage::asked_again, this, &LessonPane::ask_again);
    set_page(page);
    show_position();
    page->setFocus();
    QList<QStringList> graphs;
    for (const std::vector<std::string>& channels : lesson_->steps[index].view.graphs)
        std::ranges::transform(channels, std::back_inserter(graphs.emplace_back()), qt_text);
    emit step_shown(graphs);
}

void LessonPane::next_step() {
    if (!lesson_)
        return;
    if (step_ + 1 < std::ssize(lesson_->steps))
        show_step(step_ + 1);
    else if (const auto following = course_.after(*lesson_))
        try_or_show_error(this, tr("The lesson cannot be opened"), [&] { open(to_text(following->folder)); });
    else
        leave();
}

void LessonPane::previous_step() {
    show_step(step_ - 1);
}

void LessonPane::page_forward() {
    auto* page = qobject_cast<StepPage*>(page_);
    if (!page || page->turn(1))
        return;
    if (page->waiting() && theme().presenting())
        page->reveal_answer();
    else
        next_step();
}

void LessonPane::page_back() {
    auto* page = qobject_cast<StepPage*>(page_);
    if (!page || page->turn(-1))
        return;
    if (lesson_->steps[step_].prediction() && !page->waiting() && theme().presenting())
        ask_again();
    else
        previous_step();
}

void LessonPane::ask_again() {
    LessonProgress(*lesson_).set_answer(lesson_->steps[step_], -1);
    show_step(step_);
}

void LessonPane::reset_predictions() {
    LessonProgress::forget_all_predictions();
    lesson_ ? show_step(0) : show_contents();
}

void LessonPane::start_over() {
    if (!lesson_)
        return;
    LessonProgress(*lesson_).forget();
    show_step(0);
}

void LessonPane::settle() {
    for (Job* job : findChildren<Job*>())
        job->wait();
}

void LessonPane::drop_page() {
    if (!page_)
        return;
    // It may be in the middle of a click, so it cannot go at once; but it must not hear of the next scene.
    for (QObject* listener : page_->findChildren<QObject*>() + QObjectList{page_}) {
        scene_->document().disconnect(listener);
        scene_->playback().disconnect(listener);
        scene_->figure().disconnect(listener);
    }
    for (Job* job : page_->findChildren<Job*>())
        job->cancel();
    page_->setParent(&discarded_);
    std::exchange(page_, nullptr)->deleteLater();
}

void LessonPane::set_page(QWidget* page) {
    page_ = page;
    column_->insertWidget(column_->indexOf(student_bar_) + 1, page, 1);
    student_bar_->show_for(lesson_.get(), step_);
    page->show();
    setFocusProxy(page);
    header_->setVisible(lesson_ != nullptr);
    footer_->setVisible(lesson_ != nullptr);
}

void LessonPane::show_contents() {
    drop_page();
    auto* contents = new ContentsPage(course_);
    connect(contents, &ContentsPage::chosen, this, [this](const QString& folder) {
        try_or_show_error(this, tr("The lesson cannot be opened"), [&] { open(folder.toStdString()); });
    });
    set_page(contents);
}

void LessonPane::show_position() {
    const bool last = step_ + 1 == std::ssize(lesson_->steps);
    const bool waiting = static_cast<StepPage*>(page_)->waiting();
    position_->setText(tr("%1  ·  step %2 of %3%4")
                           .arg(qt_text(numbered_title(*lesson_)), QString::number(step_ + 1),
                                QString::number(lesson_->steps.size()),
                                LessonProgress(*lesson_).passed() ? "  ✓" : ""));
    back_->setEnabled(step_ > 0);
    next_->setText(waiting                   ? tr("Skip")
                   : !last                   ? tr("Next")
                   : course_.after(*lesson_) ? tr("Next lesson")
                                             : tr("Finish"));
    next_->setDefault(!waiting && (!last || LessonProgress(*lesson_).passed()));
    transport_->setEnabled(!waiting);
    show_transport();
    emit graphs_wanted(!waiting && lesson_->steps[step_].view.shows_graphs);

    // Tab runs down the page and on to the footer, whenever the page's widgets were made.
    QWidget* previous = header_->findChild<QPushButton*>("leave_lesson");
    for (QWidget* widget : student_bar_->findChildren<QWidget*>() + QWidgetList{page_} +
                               page_->findChildren<QWidget*>() + footer_->findChildren<QWidget*>())
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && widget->window() == window())
            setTabOrder(std::exchange(previous, widget), widget);
}

void LessonPane::show_transport() {
    play_->setIcon(icon(scene_->playback().paused() ? "play" : "pause"));
}

void LessonPane::prepare() {
    if (!page_ && !lesson_)
        show_contents();
}

} // namespace feelbench
