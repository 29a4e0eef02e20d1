#include "app/panes/lessons/step_page.h"

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/challenge_view.h"
#include "app/panes/lessons/formula_view.h"
#include "app/panes/lessons/lesson_scene.h"
#include "app/panes/lessons/measures_view.h"
#include "app/panes/lessons/prediction_view.h"
#include "app/panes/lessons/prose_view.h"
#include "app/playback/playback.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_editor.h"
#include "core/lessons/scenario.h"

#include <QLabel>
#include <QTimer>
#include <QVBoxLayout>

namespace feelbench {

StepPage::StepPage(std::shared_ptr<const Lesson> lesson, int index, LessonScene& scene, QWidget* parent)
    : QScrollArea(parent), lesson_(std::move(lesson)), step_(lesson_->steps.at(index)), scene_(scene),
      column_(new QVBoxLayout), job_(new Job(this)) {
    const bool is_challenge = &step_ == &lesson_->challenge();
    scene.show(step_, is_challenge ? LessonProgress(*lesson_).attempt() : preset_for(lesson_->start, step_.scenario));

    auto* sheet = new QWidget;
    auto* outer = new QVBoxLayout(sheet);
    outer->setContentsMargins(12, 6, 12, 10);
    outer->addLayout(column_);
    outer->addStretch(1);
    column_->setSpacing(9);
    setObjectName("lesson_step");
    setAccessibleName(qt_text(step_.title));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(sheet);

    QLabel* title = text_label(qt_text(step_.title), TextRole::title);
    title->setWordWrap(true);
    column_->addWidget(title);
    connect(&scene.document(), &Document::preset_changed, this, &StepPage::follow_preset);
    connect(&scene.playback(), &Playback::moved, this, &StepPage::show_numbers);
    connect(job_, &Job::failed, this, [this](const QString& message) {
        measures_->set_values({});
        scene_.document().notify(tr("Not measured: %1").arg(message), Document::Severity::warning);
    });
    add_passages();
}

void StepPage::add_passages() {
    while (passages_shown_ < step_.passages.size() && !waiting_) {
        const LessonPassage& passage = step_.passages[passages_shown_++];
        if (passage.kind == LessonPassage::Kind::formula)
            add_formula(passage.formula);
        else if (passage.kind == LessonPassage::Kind::prediction)
            add_prediction(passage);
        else
            column_->addWidget(new ProseView(passage.text, lesson_->symbols));
    }
    if (!waiting_) {
        add_controls();
        add_results();
        scene_.replay();
    }
    follow_preset();
}

void StepPage::add_formula(const Formula& formula) {
    auto* card = new Card;
    card->column().addWidget(formulas_.emplace_back(new FormulaView(formula, lesson_->symbols)));
    if (std::string legend = legend_markdown(formula, lesson_->symbols, explained_); !legend.empty())
        card->column().addWidget(new ProseView(std::move(legend), lesson_->symbols, ProseView::Tone::aside));
    column_->addWidget(card);
}

void StepPage::add_prediction(const LessonPassage& prediction) {
    auto* view = new PredictionView(prediction, lesson_->symbols);
    column_->addWidget(view);
    const int answer = LessonProgress(*lesson_).answer(step_);
    waiting_ = answer < 0;
    if (!waiting_)
        view->show_answer(answer);
    connect(view, &PredictionView::chosen, this, [this, view](int choice) {
        setFocus();
        LessonProgress(*lesson_).set_answer(step_, choice);
        view->show_answer(choice);
        waiting_ = false;
        add_passages();
        emit progressed();
    });
}

void StepPage::add_controls() {
    auto* controls = new QVBoxLayout;
    controls->setSpacing(2);
    column_->addLayout(controls);
    for (const LessonControl& control : step_.controls) {
        auto* editor = new ParamEditor(scene_.document(), control.key);
        if (!control.label.empty())
            editor->set_label(qt_text(control.label));
        if (control.range)
            editor->set_slider_range(*control.range);
        controls->addWidget(editor);
    }
}

void StepPage::add_results() {
    if (&step_ == &lesson_->challenge()) {
        auto* challenge = new ChallengeView(lesson_, scene_);
        column_->addWidget(challenge);
        connect(challenge, &ChallengeView::passed, this, &StepPage::progressed);
        connect(challenge, &ChallengeView::revealed, this, &StepPage::reveal);
        return;
    }
    if (!step_.measures.empty()) {
        measures_ = new MeasuresView(step_, lesson_->symbols, false);
        column_->addWidget(measures_);
        connect(measures_, &MeasuresView::watch_requested, this, [this](const Scenario& scenario) {
            try_or_show_error(this, tr("This run cannot be shown"), [&] { scene_.watch(scenario); });
        });
    }
    for (const std::string& hint : step_.hints)
        column_->addWidget(new ProseView(hint, lesson_->symbols, ProseView::Tone::aside));
}

void StepPage::reveal(QWidget* widget) {
    // It has no place until the layouts have run.
    QTimer::singleShot(50, widget, [this, widget] { ensureWidgetVisible(widget, 0, widget->height() / 2 + 12); });
}

void StepPage::follow_preset() {
    reader_.emplace(lesson_->symbols, scene_.document().preset());
    show_numbers();
    if (measures_ && scene_.document().is_set_aside())
        job_->start([lesson = lesson_, &step = step_, preset = scene_.own_preset()](
                        JobControl&) { return run_measures(lesson->symbols, preset, step.measures); },
                    [this](std::vector<double> values) { measures_->set_values(std::move(values)); });
}

void StepPage::show_numbers() {
    if (!reader_ || formulas_.empty() || !isVisible())
        return;
    const Moment& moment = scene_.playback().moment();
    SymbolValues values = reader_->read(moment.previous, moment.current, moment.report);
    // Before the first tick, nothing has been worked out.
    for (std::size_t index = 0; index < values.size() && moment.current.tick == 0; ++index)
        if (lesson_->symbols[index].source != Symbol::Source::param)
            values[index] = Quantity::unknown(values[index].size);
    for (FormulaView* formula : formulas_)
        formula->set_values(values);
}

void StepPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    show_numbers();
}

} // namespace feelbench
