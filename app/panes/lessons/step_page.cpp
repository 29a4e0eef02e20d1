#include "app/panes/lessons/step_page.h"

#include "app/document/document.h"
#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/challenge_view.h"
#include "app/panes/lessons/formula_view.h"
#include "app/panes/lessons/lesson_figure.h"
#include "app/panes/lessons/lesson_scene.h"
#include "app/panes/lessons/measures_view.h"
#include "app/panes/lessons/picture_view.h"
#include "app/panes/lessons/prediction_view.h"
#include "app/panes/lessons/prose_view.h"
#include "app/panes/lessons/symbol_editor.h"
#include "app/playback/playback.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_editor.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/rule/working_view.h"
#include "core/lessons/scenario.h"
#include "core/lessons/still.h"

#include <QLabel>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace feelbench {

StepPage::StepPage(std::shared_ptr<const Lesson> lesson, int index, LessonScene& scene, QWidget* parent)
    : QScrollArea(parent), lesson_(std::move(lesson)), step_(lesson_->steps.at(index)), scene_(scene),
      column_(new QVBoxLayout), job_(new Job(this)) {
    const bool is_challenge = &step_ == &lesson_->challenge();
    scene.show(lesson_, step_,
               is_challenge ? LessonProgress(*lesson_).attempt() : preset_for(lesson_->start, step_.scenario));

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
    connect(&scene.figure(), &LessonFigure::free_symbol_moved, this, &StepPage::follow_preset);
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
        else if (passage.kind == LessonPassage::Kind::picture)
            add_picture(passage);
        else
            column_->addWidget(new ProseView(passage.text, lesson_->symbols));
    }
    if (waiting_) {
        hold_still();
    } else {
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

void StepPage::add_picture(const LessonPassage& picture) {
    if (const QImage image = image_of(picture); !image.isNull())
        column_->addWidget(new PictureView(image, qt_text(picture.text)));
    else
        column_->addWidget(text_label(qt_text(picture.text), TextRole::muted));
}

void StepPage::add_prediction(const LessonPassage& prediction) {
    column_->addWidget(prediction_ = new PredictionView(prediction, lesson_->symbols));
    const int choice = LessonProgress(*lesson_).answer(step_);
    waiting_ = choice < 0;
    if (!waiting_)
        prediction_->show_answer(choice);
    connect(prediction_, &PredictionView::chosen, this, &StepPage::answer);
    connect(prediction_, &PredictionView::asked_again, this, &StepPage::asked_again);
}

void StepPage::hold_still() {
    const double time = find_still(*lesson_, step_, false).time;
    scene_.hold_still(time);
    // Later, so that whatever started play has finished doing so.
    connect(
        &scene_.playback(), &Playback::transport_changed, this,
        [this, time] {
            if (!waiting_ || scene_.playback().paused() || !isVisible())
                return;
            scene_.hold_still(time);
            scene_.document().notify(tr("Choose an answer first. Then the scene will play."));
        },
        Qt::QueuedConnection);
}

void StepPage::answer(int choice) {
    setFocus();
    LessonProgress(*lesson_).set_answer(step_, choice);
    prediction_->show_answer(choice);
    waiting_ = false;
    add_passages();
    emit progressed();
}

void StepPage::reveal_answer() {
    if (!waiting_)
        return;
    const std::vector<Choice>& choices = step_.prediction()->choices;
    answer(static_cast<int>(std::ranges::find(choices, true, &Choice::correct) - choices.begin()));
}

bool StepPage::turn(int direction) {
    QScrollBar& bar = *verticalScrollBar();
    const int before = bar.value();
    bar.setValue(before + direction * viewport()->height() * 4 / 5);
    // The page's margin alone is not worth a press.
    return std::abs(bar.value() - before) > 12;
}

void StepPage::add_controls() {
    auto* controls = new QVBoxLayout;
    controls->setSpacing(2);
    column_->addLayout(controls);
    for (const LessonControl& control : step_.controls) {
        ParamEditor* editor = param_editors_.emplace_back(new ParamEditor(scene_.document(), control.key));
        editor->set_wording(qt_text(control.label), control.unit);
        if (control.range)
            editor->set_slider_range(*control.range);
        controls->addWidget(editor);
        if (auto* rule = editor->findChild<RuleEditor*>())
            keep_draft(*rule, control.key);
    }
    for (const int symbol : step_.symbol_controls) {
        SymbolEditor* editor = symbol_editors_.emplace_back(new SymbolEditor(*lesson_, symbol, scene_.figure()));
        controls->addWidget(editor);
        connect(editor, &SymbolEditor::refused, &scene_.document(), &Document::notify_warning);
    }
}

void StepPage::keep_draft(RuleEditor& editor, const std::string& key) {
    const auto own_text = [this, key] { return qt_text(value_text(get_value(scene_.own_preset(), key))); };
    // A challenge keeps its own attempt, so there only a text with a mistake needs keeping.
    const bool is_challenge = &step_ == &lesson_->challenge();
    const auto keep = [this, &editor, key, own_text, is_challenge, given = own_text()] {
        if (!scene_.document().is_set_aside() || !scene_.document().row(key))
            return;
        const QString text = editor.has_mistake() ? editor.text() : own_text();
        const bool is_draft = editor.has_mistake() || (!is_challenge && text != given);
        LessonProgress(*lesson_).set_draft(step_, key, is_draft ? std::optional(text) : std::nullopt);
    };
    if (const std::optional<QString> draft = LessonProgress(*lesson_).draft(step_, key))
        editor.set_text(*draft);
    connect(&editor, &RuleEditor::typed, this, keep);
    connect(&scene_.document(), &Document::preset_changed, this, keep);
}

void StepPage::add_results() {
    if (&step_ == &lesson_->challenge()) {
        auto* challenge = new ChallengeView(lesson_, scene_);
        column_->addWidget(challenge);
        // So that a rule, its goals and the buttons can be seen together.
        for (WorkingView* working : findChildren<WorkingView*>())
            column_->addWidget(working);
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
    show_numbers();
    if (measures_ && scene_.document().is_set_aside())
        job_->start(
            [lesson = lesson_, &step = step_, symbols = scene_.figure().symbols(),
             preset = scene_.own_preset()](JobControl&) { return run_measures(symbols, preset, step.measures); },
            [this](std::vector<double> values) { measures_->set_values(std::move(values)); });
}

void StepPage::show_numbers() {
    if (!isVisible())
        return;
    for (SymbolEditor* editor : symbol_editors_)
        editor->refresh();
    for (ParamEditor* editor : param_editors_)
        editor->show_tick(scene_.playback().report());
    const SymbolValues values = scene_.figure().values_to_tell();
    for (FormulaView* formula : formulas_)
        formula->set_values(values, waiting_);
}

void StepPage::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    show_numbers();
}

} // namespace feelbench
