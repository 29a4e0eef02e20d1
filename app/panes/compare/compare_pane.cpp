#include "app/panes/compare/compare_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/compare/difference_row.h"
#include "app/panes/compare/pin_actions.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/slider.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QToolButton* button_for(QAction* action) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    return button;
}

} // namespace

ComparePane::ComparePane(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), commands_(new PinActions(document, this)), pages_(new QStackedLayout(this)),
      a_name_(new ElidedLabel), b_name_(new ElidedLabel),
      same_(text_label(tr("A and B are the same. Change a parameter, and B keeps the old value."), TextRole::muted)),
      list_(new QVBoxLayout), blend_(new Slider) {
    setObjectName("compare");
    pages_->addWidget(build_invitation());
    pages_->addWidget(build_comparison());
    connect(&document, &Document::preset_changed, this, &ComparePane::follow_document);
    connect(&document, &Document::pinned_changed, this, &ComparePane::follow_document);
}

QWidget* ComparePane::build_invitation() {
    auto* pin = new QPushButton(commands_->pin->icon(), tr("Pin This Preset"));
    connect(pin, &QPushButton::clicked, commands_->pin, &QAction::trigger);
    auto* other = new QPushButton(tr("Pin Another"));
    other->setMenu(commands_->pin_other);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pin);
    buttons->addWidget(other);
    buttons->addStretch();
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(text_label(tr("A pinned preset, B, runs beside yours as a ghost on the same input, and is dashed "
                                    "in the graphs. F3 swaps the two."),
                                 TextRole::muted));
    layout->addLayout(buttons);
    layout->addStretch();
    return page;
}

QWidget* ComparePane::build_comparison() {
    b_name_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* name : {a_name_, b_name_}) {
        set_text_role(*name, TextRole::heading);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* header = new QHBoxLayout;
    header->setContentsMargins(9, 0, 4, 0);
    header->addWidget(a_name_, 1);
    header->addWidget(button_for(commands_->swap));
    header->addWidget(b_name_, 1);
    header->addWidget(button_for(commands_->unpin));

    same_->setContentsMargins(9, 6, 9, 0);
    list_->setContentsMargins(0, 0, 0, 0);
    list_->setSpacing(0);
    list_->addWidget(same_);
    list_->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    auto* rows = new QWidget;
    rows->setLayout(list_);
    scroll->setWidget(rows);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(header);
    layout->addWidget(scroll, 1);
    layout->addLayout(build_blend());
    return page;
}

QLayout* ComparePane::build_blend() {
    blend_->setObjectName("blend");
    blend_->setRange(0, 100);
    blend_->setAccessibleName(tr("Blend toward B"));
    blend_->setToolTip(tr("Moves every parameter of A toward B's. Choices switch half way."));
    auto* share = new QLabel("0%");
    keep_room_for(*share, "100%");
    share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(blend_, &QSlider::valueChanged, this, [this, share](int percent) {
        share->setText(QString("%1%").arg(percent));
        if (percent > 0 || blend_start_)
            blend(percent);
    });
    connect(blend_, &QSlider::sliderPressed, &document_, &Document::end_drag);
    connect(blend_, &QSlider::sliderReleased, &document_, &Document::end_drag);
    auto* line = new QHBoxLayout;
    line->setContentsMargins(9, 0, 9, 3);
    line->setSpacing(6);
    line->addWidget(new QLabel(tr("Blend to B")));
    line->addWidget(blend_, 1);
    line->addWidget(share);
    return line;
}

void ComparePane::showEvent(QShowEvent*) {
    list_differences();
}

void ComparePane::follow_document() {
    // Any other edit makes a new A to blend from.
    if (!blending_) {
        blend_start_.reset();
        blend_->setValue(0);
    }
    if (isVisible())
        list_differences();
}

void ComparePane::list_differences() {
    const std::optional<Preset>& pinned = document_.pinned();
    pages_->setCurrentIndex(pinned ? 1 : 0);
    if (!pinned)
        return;
    a_name_->setText(tr("A  %1").arg(qt_text(document_.preset().name)));
    b_name_->setText(tr("B  %1").arg(qt_text(pinned->name)));
    const std::vector<Difference> found = differences(document_.preset(), *pinned);
    while (rows_.size() < found.size()) {
        DifferenceRow* row = rows_.emplace_back(new DifferenceRow);
        list_->insertWidget(list_->count() - 1, row);
        connect(row, &DifferenceRow::copied_to_a, this, [this, row] { copy(row->objectName(), true); });
        connect(row, &DifferenceRow::copied_to_b, this, [this, row] { copy(row->objectName(), false); });
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->show_difference(index < found.size() ? found[index] : Difference{});
        rows_[index]->setVisible(index < found.size());
    }
    same_->setVisible(found.empty() && !blend_start_);
    blend_->setEnabled(!found.empty() || blend_start_);
}

void ComparePane::copy(const QString& key, bool to_a) {
    try_or_show_error(this, tr("The value could not be copied"), [&] {
        Preset a = document_.preset();
        Preset b = *document_.pinned();
        copy_difference(to_a ? b : a, to_a ? a : b, key.toStdString());
        if (to_a)
            document_.set_preset(a, tr("Copy %1 from B").arg(key));
        else
            document_.set_pinned(b);
    });
}

void ComparePane::blend(int percent) {
    if (!document_.pinned())
        return;
    if (!blend_start_)
        blend_start_ = document_.preset();
    const QScopedValueRollback guard(blending_, true);
    document_.set_preset(blended(*blend_start_, *document_.pinned(), percent / 100.0), tr("Blend toward B"),
                         Document::Edit::drag);
}

} // namespace feelbench
