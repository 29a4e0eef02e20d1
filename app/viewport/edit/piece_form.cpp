#include "app/viewport/edit/piece_form.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/viewport/edit/axes.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/edit/piece_numbers.h"
#include "app/widgets/messages.h"
#include "app/widgets/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace feelbench {
namespace {

/// Narrow enough for three in a row.
NumberBox* dimension_box(const PieceNumbers& numbers) {
    auto* box = new NumberBox;
    box->setDecimals(numbers.decimals);
    box->setRange(numbers.least, numbers.most);
    box->setSingleStep(numbers.step);
    box->setButtonSymbols(NumberBox::NoButtons);
    box->setAlignment(Qt::AlignRight);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setToolTip(numbers.help);
    return box;
}

/// All are as wide, so that the columns line up.
QLabel* unit_label(const QString& unit) {
    QLabel* label = text_label(unit, TextRole::muted);
    label->setWordWrap(false);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("m/s "));
    return label;
}

QComboBox* solid_color_box() {
    auto* box = new QComboBox;
    box->addItem("By its kind", QString());
    for (const auto& [name, code] : {std::pair{"Teal", "#5f9ea8"},
                                     {"Slate", "#8797b2"},
                                     {"Amber", "#e0a458"},
                                     {"Coral", "#d9786a"},
                                     {"Moss", "#7fa66b"},
                                     {"Plum", "#a582b8"}}) {
        QPixmap swatch(12, 12);
        swatch.fill(QColor(code));
        box->addItem(swatch, name, QString(code));
    }
    box->setPlaceholderText("From the file");
    return box;
}

} // namespace

PieceForm::PieceForm(Document& document, LevelEditor& editor, QWidget* parent)
    : QWidget(parent), document_(document), editor_(editor), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    add_axis_names();
    for (const PieceNumbers& numbers : piece_numbers())
        add_numbers(numbers);
    add_solid_rows();
    refresh();
}

void PieceForm::refresh() {
    for (int row = 0; row < form_->rowCount(); ++row)
        form_->setRowVisible(row, editor_.selected_piece() && refreshers_[row]());
}

void PieceForm::add_axis_names() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        auto* name =
            new QLabel(QString("<span style='color: %1'>●</span> %2").arg(axis_color(axis).name(), axis_name(axis)));
        name->setAlignment(Qt::AlignCenter);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(name, 1);
    }
    row->addWidget(unit_label({}));
    form_->addRow(" ", row);
    refreshers_.emplace_back([] { return true; });
}

void PieceForm::add_numbers(const PieceNumbers& numbers) {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    std::vector<QDoubleSpinBox*> boxes;
    for (int axis = 0; axis < numbers.count; ++axis) {
        NumberBox* box = dimension_box(numbers);
        const QString letter = numbers.count > 1 ? QString(QChar('x' + axis)) : QString();
        box->setObjectName(QString("piece_") + numbers.key + (letter.isEmpty() ? "" : "_") + letter);
        box->setAccessibleName(numbers.label + (' ' + letter));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, &numbers, axis](double value) {
            const PieceId piece = editor_.selected_piece();
            std::optional<Vec3> values = piece ? numbers.get(document_.level(), piece) : std::nullopt;
            if (!values)
                return;
            (*values)[axis] = value;
            editor_.edit(QString("Set ") + numbers.label, [&](Level& level) { numbers.set(level, piece, *values); });
            refresh(); // the edit may have been refused
        });
        connect(box, &NumberBox::refused, &document_, &Document::notify_warning);
        row->addWidget(box, 1);
        boxes.push_back(box);
    }
    row->addWidget(unit_label(numbers.unit));
    form_->addRow(numbers.label, row);
    refreshers_.emplace_back([this, &numbers, boxes] {
        const std::optional<Vec3> values = numbers.get(document_.level(), editor_.selected_piece());
        for (int axis = 0; values && axis < numbers.count; ++axis) {
            const QSignalBlocker quiet(boxes[axis]);
            boxes[axis]->setValue((*values)[axis]);
        }
        return values.has_value();
    });
}

void PieceForm::add_solid_rows() {
    auto* label = new QLineEdit;
    label->setObjectName("piece_label");
    label->setPlaceholderText("Shown in the view");
    add_solid_row("Label", label, [label](const Solid& solid) {
        if (label->text() != qt_text(solid.label))
            label->setText(qt_text(solid.label));
    });
    connect(label, &QLineEdit::editingFinished, this, [=, this] {
        label->setModified(false);
        edit_solid("Set Label", [=](Solid& solid) { solid.label = label->text().toStdString(); });
    });

    QComboBox* color = solid_color_box();
    add_solid_row("Colour", color,
                  [color](const Solid& solid) { color->setCurrentIndex(color->findData(qt_text(solid.color))); });
    connect(color, &QComboBox::activated, this, [=, this] {
        edit_solid("Set Colour", [=](Solid& solid) { solid.color = color->currentData().toString().toStdString(); });
    });

    auto* ground = new QCheckBox("Tagged as ground");
    ground->setToolTip("A jump that looks for the ground with a ray starts only from solids that have this tag.");
    add_solid_row({}, ground, [ground](const Solid& solid) { ground->setChecked(solid.ground); });
    connect(ground, &QCheckBox::clicked, this,
            [this](bool on) { edit_solid("Set Ground Tag", [on](Solid& solid) { solid.ground = on; }); });
}

void PieceForm::add_solid_row(const QString& label, QWidget* field, const std::function<void(const Solid&)>& show) {
    form_->addRow(label, field);
    refreshers_.emplace_back([this, show] {
        const PieceId piece = editor_.selected_piece();
        if (piece.kind == PieceId::Kind::solid)
            show(document_.level().solids[piece.index]);
        return piece.kind == PieceId::Kind::solid;
    });
}

void PieceForm::edit_solid(const QString& action, const std::function<void(Solid&)>& change) {
    const PieceId piece = editor_.selected_piece();
    if (piece.kind == PieceId::Kind::solid)
        editor_.edit(action, [&](Level& level) { change(level.solids[piece.index]); });
}

} // namespace feelbench
