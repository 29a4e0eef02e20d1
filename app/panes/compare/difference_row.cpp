#include "app/panes/compare/difference_row.h"

#include "app/document/qt_text.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"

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
    set_text_role(*label_, TextRole::muted);
    a_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // The values are shown whole if they can be, and the label takes what is left.
    const int digit = fontMetrics().horizontalAdvance('0');
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setMinimumWidth(digit * 11);
    b_->setMinimumWidth(digit * 8);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 0, 4, 0);
    layout->setSpacing(0);
    layout->addWidget(label_, 1);
    layout->addWidget(a_);
    layout->addWidget(to_a);
    layout->addWidget(to_b);
    layout->addWidget(b_);
}

void DifferenceRow::show_difference(const Difference& difference) {
    setObjectName(qt_text(difference.key));
    label_->setText(qt_text(difference.label));
    a_->setText(qt_text(difference.a));
    b_->setText(qt_text(difference.b));
    setToolTip(plain_tooltip(tr("%1 (%2)\nA: %3\nB: %4").arg(label_->text(), objectName(), a_->text(), b_->text())));
}

} // namespace feelbench
