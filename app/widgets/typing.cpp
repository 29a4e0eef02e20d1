#include "app/widgets/typing.h"

#include <QtWidgets>

namespace feelbench {
namespace {

const QLineEdit* line_edit_of(const QObject* widget) {
    return qobject_cast<const QAbstractSpinBox*>(widget) ? widget->findChild<QLineEdit*>()
                                                         : qobject_cast<const QLineEdit*>(widget);
}

} // namespace

void commit_typing() {
    QWidget* focus = QApplication::focusWidget();
    if (const QLineEdit* field = line_edit_of(focus); field && field->isModified()) {
        focus->clearFocus();
        focus->setFocus();
    }
}

bool leaves_shortcut_to_window(const QObject* receiver, const QKeyEvent& key) {
    const QLineEdit* field = line_edit_of(receiver);
    return field && !field->isModified() && key.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace feelbench
