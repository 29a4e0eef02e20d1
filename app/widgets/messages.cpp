#include "app/widgets/messages.h"

#include <QLabel>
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

QLabel* text_label(const QString& text, TextRole role, QWidget* parent) {
    constexpr std::array role_names{"body", "muted", "heading", "title", "warning"};
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(role != TextRole::heading);
    label->setProperty("role", role_names.at(static_cast<std::size_t>(role)));
    return label;
}

} // namespace feelbench
