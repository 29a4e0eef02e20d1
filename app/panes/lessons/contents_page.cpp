#include "app/panes/lessons/contents_page.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/card_button.h"
#include "app/panes/lessons/progress.h"
#include "app/panes/lessons/prose.h"
#include "app/widgets/labels.h"

#include <QLabel>
#include <QVBoxLayout>

namespace feelbench {
namespace {

CardButton* lesson_button(const Lesson& lesson) {
    auto* button = new CardButton(lesson.number > 0 ? QString::number(lesson.number) : "•");
    button->setObjectName("lesson_" + qt_path(lesson.folder.filename()));
    button->setAccessibleName(qt_text(lesson.title));
    button->add(text_label(qt_text(lesson.title)));
    const std::string about = lesson.summary.substr(0, lesson.summary.find("\n\n"));
    if (!about.empty())
        button->setToolTip(plain_tooltip(Prose(about, lesson.symbols, button->font(), theme_symbol_colors()).spoken()));
    if (const LessonProgress progress(lesson); progress.passed()) {
        button->set_look(CardButton::Look::right);
        button->setAccessibleDescription(ContentsPage::tr("Complete"));
    } else if (progress.step() >= 0) {
        const QString place = ContentsPage::tr("At step %1 of %2").arg(progress.step() + 1).arg(lesson.steps.size());
        button->set_look(CardButton::Look::begun);
        button->setAccessibleDescription(place);
        button->add(text_label(place, TextRole::muted));
    }
    return button;
}

} // namespace

ContentsPage::ContentsPage(Course& course, QWidget* parent) : QScrollArea(parent), lessons_(course.lessons()) {
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    const auto complete =
        std::ranges::count_if(lessons_, [](const auto& lesson) { return LessonProgress(*lesson).passed(); });
    QLabel* summary = text_label(
        tr("%1 of %2 complete. Your own preset comes back when you leave.").arg(complete).arg(lessons_.size()),
        TextRole::muted);
    summary->setObjectName("course_summary");
    column->addWidget(summary);
    for (const auto& lesson : lessons_) {
        CardButton* button = lesson_button(*lesson);
        column->addWidget(button);
        connect(button, &CardButton::clicked, this, [this, lesson] { emit chosen(qt_path(lesson->folder)); });
        if (!focusProxy() && button->look() != CardButton::Look::right)
            setFocusProxy(button);
    }
    for (const std::string& problem : course.problems())
        column->addWidget(text_label(qt_text(problem), TextRole::warning));
    column->addStretch(1);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(sheet);
}

} // namespace feelbench
