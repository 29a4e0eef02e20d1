#include "app/viewport/edit/piece_form.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/viewport/edit/axes.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/edit/piece_numbers.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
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
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    keep_room_for(*label, "m/s ");
    return label;
}

/// Leaves alone what is being typed, since the form is also refreshed as the pointer crosses the view.
void show_stored_text(QLineEdit& field, const std::string& text) {
    if (!(field.hasFocus() && field.isModified()) && field.text() != qt_text(text))
        field.setText(qt_text(text));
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
    add_volume_rows();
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
            if (boxes[axis]->value() != (*values)[axis]) // which keeps what is being typed
                boxes[axis]->setValue((*values)[axis]);
        }
        return values.has_value();
    });
}

void PieceForm::add_volume_rows() {
    const auto add_row = [this](const QString& label, QWidget* field, const std::function<void(const Volume&)>& show) {
        form_->addRow(label, field);
        refreshers_.emplace_back([this, show] {
            const PieceId piece = editor_.selected_piece();
            if (piece.kind == PieceId::Kind::volume)
                show(document_.level().volumes[piece.index]);
            return piece.kind == PieceId::Kind::volume;
        });
    };
    const auto edit_volume = [this](const QString& action, const std::function<void(Volume&)>& change) {
        if (const PieceId piece = editor_.selected_piece(); piece.kind == PieceId::Kind::volume)
            editor_.edit(action, [&](Level& level) { change(level.volumes[piece.index]); });
    };

    auto* name = new QLineEdit;
    name->setObjectName("piece_name");
    name->setToolTip("A modifier for volume:NAME holds while the character is in any volume of this name.");
    add_row("Name", name, [name](const Volume& volume) { show_stored_text(*name, volume.name); });
    connect(name, &QLineEdit::editingFinished, this, [=] {
        if (name->isModified())
            edit_volume("Rename Volume", [&](Volume& volume) { volume.name = name->text().trimmed().toStdString(); });
        name->setModified(false);
    });

    auto* kind = new QComboBox;
    kind->setObjectName("piece_kind");
    for (const std::string_view each : volume_kind_names)
        kind->addItem(icon("piece-" + qt_text(each)), capitalised(qt_text(each)));
    add_row("Kind", kind, [kind](const Volume& volume) { kind->setCurrentIndex(static_cast<int>(volume.kind)); });
    connect(kind, &QComboBox::activated, this, [=](int index) {
        edit_volume("Set Kind", [=](Volume& volume) { set_volume_kind(volume, static_cast<VolumeKind>(index)); });
    });
}

void PieceForm::add_solid_rows() {
    auto* label = new QLineEdit;
    label->setObjectName("piece_label");
    label->setPlaceholderText("Shown in the view");
    add_solid_row("Label", label, [label](const Solid& solid) { show_stored_text(*label, solid.label); });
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
