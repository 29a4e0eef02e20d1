#include "app/panes/lessons/student_bar.h"

#include "app/document/qt_text.h"
#include "app/widgets/labels.h"
#include "core/io/names.h"
#include "core/lessons/student_numbers.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace feelbench {

StudentBar::StudentBar(QWidget* parent)
    : QWidget(parent), label_(text_label("", TextRole::muted)), button_(new QPushButton) {
    label_->setObjectName("student");
    button_->setObjectName("name_student");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 2);
    row->addWidget(label_, 1);
    row->addWidget(button_);
    connect(button_, &QPushButton::clicked, this, &StudentBar::ask);
    hide();
}

void StudentBar::show_for(const Lesson* lesson, int step) {
    setVisible(lesson && (lesson->is_assignment || lesson->replay || step + 1 == std::ssize(lesson->steps)));
    if (!lesson)
        return;
    student_ = qt_text(lesson->student);
    has_numbers_ = !lesson->numbers.empty();
    label_->setText(lesson->replay ? tr("Handed in by %1").arg(student_)
                    : !student_.isEmpty()
                        ? student_ + (has_numbers_ ? tr("  ·  The challenge has your own numbers.") : "")
                    : has_numbers_ ? tr("These are practice numbers. Your name gives you your own.")
                                   : tr("Your name goes into the file that you hand in."));
    button_->setText(student_.isEmpty() ? tr("Enter name…") : tr("Change…"));
    button_->setVisible(!lesson->replay);
}

void StudentBar::ask() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Who are you?"));
    dialog->setMinimumWidth(52 * fontMetrics().averageCharWidth());
    auto* name = new QLineEdit(student_);
    name->setObjectName("student_name");
    name->setAccessibleName(tr("Your name or ID"));
    name->setMaxLength(student_name_limit / 3); // in letters, which may take three bytes
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text_label(tr("Type your full name, or your student ID if your teacher asks for that.") +
                                 (has_numbers_ ? tr(" The numbers in your challenge come from it.") : "")));
    column->addWidget(name);
    column->addWidget(buttons);
    const auto follow = [name, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!name_words(name->text().toStdString()).empty());
    };
    follow();
    connect(name, &QLineEdit::textChanged, dialog, follow);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, name] { emit named(name->text().simplified()); });
    dialog->open();
}

} // namespace feelbench
