#include "app/panes/lessons/learn_menu.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/lessons/glossary_dialog.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/lessons/marking_dialog.h"
#include "app/panes/lessons/progress.h"
#include "app/panes/lessons/worksheet.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/theme.h"
#include "core/lessons/assignment.h"
#include "core/lessons/lesson_file.h"

#include <QCheckBox>
#include <QMenu>
#include <QMessageBox>

namespace feelbench {
namespace {

void list_lessons(QMenu& menu, LessonPane& pane) {
    menu.clear();
    for (const auto& lesson : pane.course().lessons()) {
        const QString title = qt_text(numbered_title(*lesson)).replace('&', "&&");
        menu.addAction(LessonProgress(*lesson).passed() ? title + "\t✓" : title, &pane,
                       [&pane, folder = lesson->folder] {
                           try_or_show_error(&pane, LessonPane::tr("The lesson cannot be opened"),
                                             [&] { pane.open(to_text(folder)); });
                       });
    }
}

void ask_for_worksheet(LessonPane& pane, Document& document, Copy copy) {
    if (copy == Copy::teacher && pane.lesson()->is_assignment)
        return show_error(&pane, LessonPane::tr("Print to PDF"),
                          LessonPane::tr("An assignment has no teacher's copy."));
    // The solution is for the plain numbers.
    const Lesson lesson = copy == Copy::teacher ? lesson_for(*pane.lesson(), "") : *pane.lesson();
    const QString name = qt_text(lesson.id) + (copy == Copy::teacher ? "-answers.pdf" : ".pdf");
    ask_to_save(&pane, LessonPane::tr("Print to PDF"), name, [&document, lesson, copy](const Path& file) {
        write_worksheet(lesson, copy, file);
        document.notify(LessonPane::tr("Saved %1").arg(qt_path(file)));
    });
}

void ask_for_assignment(LessonPane& pane, Document& document) {
    const QString title = LessonPane::tr("Hand out as an assignment");
    auto* box = new QMessageBox(QMessageBox::NoIcon, title,
                                LessonPane::tr("Students get one zip file, which has the lesson without its solution. "
                                               "They open it with Learn > Open Assignment."),
                                QMessageBox::Save | QMessageBox::Cancel, &pane);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setCheckBox(new QCheckBox(LessonPane::tr("Keep the challenge's hints, which may give the answer away")));
    QObject::connect(
        box, &QDialog::finished, &pane,
        [&pane, &document, box, title, lesson = lesson_for(*pane.lesson(), "")](int pressed) {
            if (pressed != QMessageBox::Save)
                return;
            const Hints hints = box->checkBox()->isChecked() ? Hints::kept : Hints::left_out;
            ask_to_save(&pane, title, qt_text(lesson.id) + ".zip", [&document, lesson, hints](const Path& file) {
                const Warnings warnings = write_assignment(lesson, hints, file);
                document.notify(LessonPane::tr("Saved %1").arg(qt_path(file)));
                for (const std::string& warning : warnings)
                    document.notify(LessonPane::tr("Saved, but %1").arg(qt_text(warning)), Document::Severity::warning);
            });
        });
    box->open();
}

void show_marking(LessonPane& pane) {
    if (pane.course().lessons().empty())
        return;
    auto* dialog = new MarkingDialog(pane.course().lessons(), pane.lesson(), pane.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &MarkingDialog::replay_requested, &pane, [&pane](const std::shared_ptr<const Lesson>& lesson) {
            try_or_show_error(&pane, LessonPane::tr("This run cannot be shown"), [&] { pane.replay(lesson); });
        });
    dialog->show();
}

} // namespace

void fill_learn_menu(QMenu& menu, LessonPane& pane, Document& document, const std::function<void()>& bring_up) {
    const auto add = [&](const char* name, const QString& text, const char* keys, const std::function<void()>& act) {
        QAction* action = menu.addAction(text, QKeySequence(keys), &pane, act);
        action->setObjectName(name);
        return action;
    };
    const auto in_a_lesson = [&pane](QAction* action) {
        action->setEnabled(false);
        QObject::connect(&pane, &LessonPane::teaching_changed, action, &QAction::setEnabled);
    };
    const auto tr = [](const char* text) { return LessonPane::tr(text); };

    add("show_lessons", tr("&Go to the Lessons"), "Ctrl+L", bring_up);
    QMenu* lessons = menu.addMenu(tr("&Start a Lesson"));
    QObject::connect(lessons, &QMenu::aboutToShow, &pane, [lessons, &pane] { list_lessons(*lessons, pane); });
    add("show_glossary", tr("Glossar&y"), "", [&pane] { show_glossary(*pane.window()); });
    add("open_lesson", tr("&Open Lesson Folder…"), "", [&pane, tr] {
        ask_for_folder(&pane, tr("Open a lesson"), [&pane](const Path& folder) { pane.open(to_text(folder)); });
    });
    add("open_assignment", tr("Open &Assignment…"), "", [&pane, tr] {
        ask_for_file(&pane, tr("Open an assignment"), tr("Assignments (*.zip lesson.json)"),
                     [&pane](const Path& file) { pane.open(to_text(file)); });
    });
    menu.addSeparator();
    in_a_lesson(add("lesson_next", tr("&Next Step"), "Alt+Right", [&pane] { pane.next_step(); }));
    in_a_lesson(add("lesson_previous", tr("Pre&vious Step"), "Alt+Left", [&pane] { pane.previous_step(); }));
    in_a_lesson(add("lesson_forward", tr("A&dvance"), "PgDown", [&pane] { pane.page_forward(); }));
    in_a_lesson(add("lesson_back", tr("Go &Back"), "PgUp", [&pane] { pane.page_back(); }));
    add("reset_predictions", tr("Reset the Answers to All Predi&ctions"), "", [&pane] { pane.reset_predictions(); });
    in_a_lesson(add("lesson_start_over", tr("&Forget My Answers and Start Over"), "", [&pane] { pane.start_over(); }));
    in_a_lesson(add("lesson_reload", tr("&Reload Lesson Files"), "", [&pane, tr] {
        try_or_show_error(&pane, tr("The lesson cannot be opened"), [&] { pane.open(to_text(pane.lesson()->folder)); });
    }));
    in_a_lesson(add("lesson_leave", tr("&Leave Lesson"), "Ctrl+Shift+L", [&pane] { pane.leave(); }));
    menu.addSeparator();
    in_a_lesson(add("print_worksheet", tr("Print &Worksheet to PDF…"), "Ctrl+P",
                    [&] { ask_for_worksheet(pane, document, Copy::student); }));
    in_a_lesson(add("print_answers", tr("Print &Teacher's Copy to PDF…"), "",
                    [&] { ask_for_worksheet(pane, document, Copy::teacher); }));
    in_a_lesson(add("hand_out", tr("&Hand Out as an Assignment…"), "", [&] { ask_for_assignment(pane, document); }));
    add("mark_class", tr("&Mark a Class…"), "", [&pane] { show_marking(pane); });
    QAction* presenting =
        add("lesson_presenting", tr("&Presentation Mode"), "", [] { theme().set_presenting(!theme().presenting()); });
    presenting->setCheckable(true);
    presenting->setChecked(theme().presenting());
    QObject::connect(&theme(), &Theme::changed, presenting,
                     [presenting] { presenting->setChecked(theme().presenting()); });
}

} // namespace feelbench
