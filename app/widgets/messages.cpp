#include "app/widgets/messages.h"

#include <QMessageBox>

namespace feelbench {

void show_error(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setObjectName("error");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(title + "\n\n" + message);
    box->open();
}

bool try_or_show_error(QWidget* parent, const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        show_error(parent, title, QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace feelbench
