#include "app/panes/compare/difference_row.h"

#include "app/document/qt_text.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"

#include <QHBoxLayout>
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
    a_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {label_, a_, b_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 0, 4, 0);
    layout->setSpacing(0);
    layout->addWidget(label_, 3);
    layout->addWidget(a_, 1);
    layout->addWidget(to_a);
    layout->addWidget(to_b);
    layout->addWidget(b_, 1);
}

void DifferenceRow::show_difference(const Difference& difference) {
    setObjectName(qt_text(difference.key));
    label_->setText(qt_text(difference.label));
    a_->setText(qt_text(difference.a));
    b_->setText(qt_text(difference.b));
    setToolTip(plain_tooltip(tr("%1 (%2)\nA: %3\nB: %4").arg(label_->text(), objectName(), a_->text(), b_->text())));
}

} // namespace feelbench
