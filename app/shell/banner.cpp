#include "app/shell/banner.h"

#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {

Banner::Banner() : rows_(new QVBoxLayout(this)) {
    setObjectName("banner");
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setSpacing(0);
}

void Banner::ask(const QString& id, const QString& question, const std::vector<Answer>& answers) {
    withdraw(id);
    auto* row = new QWidget(this);
    row->setObjectName(id);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(14, 5, 6, 5);
    QLabel* label = text_label(question);
    label->setMinimumWidth(1);
    layout->addWidget(label, 1);
    const auto add = [&](QAbstractButton* button, const std::function<void()>& action) {
        layout->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, id, action] {
            withdraw(id);
            if (action)
                QTimer::singleShot(0, this, action);
        });
    };
    for (const Answer& answer : answers)
        add(new QPushButton(answer.text), answer.action);
    add(icon_button("close", tr("Not now")), {});
    rows_->addWidget(row);
}

void Banner::withdraw(const QString& id) {
    if (auto* row = findChild<QWidget*>(id, Qt::FindDirectChildrenOnly)) {
        row->setObjectName({});
        row->hide();
        row->deleteLater();
    }
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().colors().panel);
    painter.fillRect(0, 0, 4, height(), theme().colors().warning);
}

} // namespace feelbench
