#include "app/panes/compare/difference_row.h"

#include "app/document/qt_text.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"

#include <QGridLayout>
#include <QToolButton>

namespace feelbench {

DifferenceRow::DifferenceRow(QWidget* parent)
    : QWidget(parent), label_(new ElidedLabel), a_(new ElidedLabel), b_(new ElidedLabel) {
    QToolButton* to_a = icon_button("copy-left", tr("Copy B's value to A"));
    QToolButton* to_b = icon_button("copy-right", tr("Copy A's value to B"));
    to_a->setObjectName("to_a");
    to_b->setObjectName("to_b");
    connect(to_a, &QToolButton::clicked, this, &DifferenceRow::copied_to_a);
    connect(to_b, &QToolButton::clicked, this, &DifferenceRow::copied_to_b);
    label_->setProperty("role", "muted");
    b_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {label_, a_, b_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(9, 3, 9, 1);
    layout->setSpacing(0);
    layout->addWidget(label_, 0, 0, 1, 4);
    layout->addWidget(a_, 1, 0);
    layout->addWidget(to_a, 1, 1);
    layout->addWidget(to_b, 1, 2);
    layout->addWidget(b_, 1, 3);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(3, 1);
}

void DifferenceRow::show_difference(const Difference& difference) {
    setObjectName(qt_text(difference.key));
    label_->setText(qt_text(difference.label));
    a_->setText(qt_text(difference.a));
    b_->setText(qt_text(difference.b));
    setToolTip(plain_tooltip(tr("%1\nA: %2\nB: %3").arg(objectName(), a_->text(), b_->text())));
}

} // namespace feelbench
