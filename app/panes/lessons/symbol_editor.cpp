#include "app/panes/lessons/symbol_editor.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/lesson_figure.h"
#include "app/panes/lessons/prose_view.h"
#include "app/widgets/labels.h"
#include "app/widgets/number_box.h"
#include "core/lessons/handles.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace feelbench {
namespace {

/// A hundredth of a metre is too small a step for a key.
double key_step(const Symbol& symbol, Range range) {
    if (symbol.step > 0)
        return symbol.step;
    const double round = std::pow(10.0, std::ceil(std::log10((range.max - range.min) / 400)));
    return std::max(symbol.grid(), drag_target(symbol) == DragTarget::target  ? 0.5
                                   : drag_target(symbol) == DragTarget::stick ? 0.1
                                                                              : round);
}

} // namespace

SymbolEditor::SymbolEditor(const Lesson& lesson, int symbol, LessonFigure& figure, QWidget* parent)
    : QWidget(parent), symbol_(symbol), figure_(figure) {
    const Symbol& shown = lesson.symbols.at(symbol);
    const Range range = figure.range_of(symbol);
    const double step = key_step(shown, range);
    setObjectName("symbol_" + qt_text(shown.name));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(9, 1, 0, 1);
    row->setSpacing(4);
    const bool label_names_it = shown.name.size() > 1 && qt_text(shown.label).split(' ').contains(qt_text(shown.name));
    auto* label = new ProseView((label_names_it ? "" : "$" + shown.name + "$\u2002") + literal_markdown(shown.label),
                                lesson.symbols);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(label, 4);
    if (shown.size == 1) {
        constexpr double most_positions = 1e6;
        const double gap = std::max(step, std::max(-range.min, range.max) / most_positions);
        row->addWidget(slider_ = new QSlider(Qt::Horizontal), 3);
        slider_->setRange(qFloor(range.min / gap + 1e-9), qCeil(range.max / gap - 1e-9));
        slider_gap_ = gap;
        slider_->setAccessibleName(label->accessibleName());
        connect(slider_, &QSlider::valueChanged, this,
                [this, gap, range](int position) { set_part(0, std::clamp(position * gap, range.min, range.max)); });
    }
    for (int part = 0; part < shown.size; ++part) {
        NumberBox* box = boxes_.emplace_back(new NumberBox);
        box->setDecimals(6);
        box->setRange(range.min, range.max);
        box->setSingleStep(step);
        box->setAccessibleName(shown.size == 1 ? label->accessibleName()
                                               : tr("%1, part %2").arg(label->accessibleName()).arg(part + 1));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        keep_room_for(*box, "00000000");
        row->addWidget(box, 2);
        connect(box, &NumberBox::valueChanged, this, [this, part](double number) { set_part(part, number); });
        connect(box, &NumberBox::refused, this, &SymbolEditor::refused);
    }
    QLabel* unit = text_label(qt_text(shown.unit), TextRole::muted);
    unit->setWordWrap(false);
    keep_room_for(*unit, "m/s²");
    row->addWidget(unit);
    refresh();
}

void SymbolEditor::set_part(int part, double number) {
    Quantity value = figure_.values().at(symbol_);
    value.parts[part] = number;
    figure_.move(symbol_, value);
}

void SymbolEditor::refresh() {
    const Quantity value = figure_.values().at(symbol_);
    for (int part = 0; part < value.size; ++part) {
        const QSignalBlocker quiet(boxes_[part]);
        // Setting the same value again would wipe out what is being typed.
        if (std::abs(boxes_[part]->value() - value.parts[part]) > 1e-6)
            boxes_[part]->setValue(value.parts[part]);
    }
    if (slider_) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(qRound(value.number() / slider_gap_));
    }
}

} // namespace feelbench
