#include "app/widgets/param_editor_private.h"

#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_choices.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/slider.h"
#include "core/kernel/modifiers.h"

#include <QtWidgets>

namespace feelbench {

void ParamEditor::Private::build(const Param& param) {
    auto* column = new QVBoxLayout(&editor);
    column->setContentsMargins(9, 1, 0, 1);
    column->setSpacing(4);
    auto* layout = new QHBoxLayout;
    column->addLayout(layout);
    label = new ElidedLabel;
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    if (!param.is_numeric())
        layout->addWidget(label, 100);
    if (param.is_numeric()) {
        build_number(*layout);
    } else if (param.is_formula) {
        column->addWidget(rule = new RuleEditor(document, key));
        layout->addStretch();
        layout->addWidget(rule->tools());
        connect(rule, &RuleEditor::typed, &editor, [this] { refresh(); });
    } else if (param.kind == Param::Kind::flag) {
        layout->addWidget(check = new QCheckBox, 1);
        connect(check, &QCheckBox::clicked, &editor, [this](bool on) { commit([on] { return on; }); });
    } else if (has_choices(param)) {
        layout->addWidget(choices = new QComboBox, 1);
        choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choices->setMaxVisibleItems(20);
        connect(choices, &QComboBox::activated, &editor,
                [this] { commit([this] { return choices->currentData().toString().toStdString(); }); });
    } else {
        build_field(*layout, 1);
    }

    layout->addWidget(reset = icon_button("reset", tr("Reset")));
    reset->setObjectName("reset");
    QSizePolicy policy = reset->sizePolicy();
    policy.setRetainSizeWhenHidden(!unit); // a unit takes its room instead
    reset->setSizePolicy(policy);
    connect(reset, &QToolButton::clicked, &editor, [this] { reset_value(); });

    for (QWidget* control : std::initializer_list<QWidget*>{slider, field, check, choices}) {
        if (control) {
            control->setFocusPolicy(Qt::StrongFocus);
            control->setAccessibleName(qt_text(param.label));
            control->installEventFilter(&editor);
        }
    }
    label->installEventFilter(&editor);
    fit_to_font();
}

void ParamEditor::Private::build_number(QHBoxLayout& layout) {
    // The slider runs under the label, and so has most of the row's length.
    auto* stack = new QVBoxLayout;
    stack->setSpacing(0);
    stack->addWidget(label);
    stack->addWidget(slider = new Slider);
    layout.addLayout(stack, 1);
    slider->setRange(0, slider_steps);
    connect(slider, &QSlider::valueChanged, &editor, [this](int position) {
        const auto value = [&] {
            const Range span = range(*row());
            const double raw = std::lerp(span.min, span.max, static_cast<double>(position) / slider_steps);
            return dragged_value(*row(), span, raw, slider->is_fine() ? Precision::fine : Precision::normal);
        };
        commit(value, Document::Edit::drag);
    });
    connect(slider, &QSlider::sliderReleased, &editor, [this] {
        document.end_drag();
        refresh();
    });
    build_field(layout, 0);
    field->setAlignment(Qt::AlignRight);
    layout.addWidget(unit = new ElidedLabel);
    set_text_role(*unit, TextRole::muted);
}

void ParamEditor::Private::build_field(QHBoxLayout& layout, int stretch) {
    layout.addWidget(field = new QLineEdit, stretch);
    connect(field, &QLineEdit::editingFinished, &editor, [this] { commit_typed(); });
}

void ParamEditor::Private::reset_value() {
    if (rule)
        rule->refresh(true);
    if (!edits_modifier())
        return commit([this] { return *document.saved_value(key); });
    Preset preset = document.preset();
    remove_override(preset, modifier->index(), key);
    document.set_preset(preset, tr("Stop Modifying %1").arg(qt_text(row()->label)));
}

void ParamEditor::Private::commit(const std::function<Value()>& value, Document::Edit edit) {
    if (!row())
        return;
    try {
        document.set_value(modifier ? modifier->key_to_edit(key) : key, value(), edit);
    } catch (const Error& error) {
        const QString cause = qt_text(error.what());
        const QString message = (shows_key ? qt_text(key) : name_of(*row())) +
                                (cause.startsWith(qt_text(key)) ? cause.mid(qt_text(key).size()) : ": " + cause);
        document.notify(message, Document::Severity::warning);
        QToolTip::showText(editor.mapToGlobal(editor.rect().bottomLeft()), plain_tooltip(message));
    }
    refresh();
}

void ParamEditor::Private::commit_typed() {
    // The field shows a rounded value, which must not replace the exact one unless the user typed it.
    if (!field->isModified())
        return;
    field->setModified(false);
    commit([this] { return parse_value(*row(), field->text().toStdString()); });
}

void ParamEditor::Private::nudge(int steps, Precision precision) {
    commit_typed();
    const auto value = [&] {
        const double step = round_step(*row(), range(*row()), precision);
        return dragged_value(*row(), range(*row()), std::get<double>(row()->get()) + steps * step, precision);
    };
    commit(value, Document::Edit::drag);
}

bool ParamEditor::Private::handle_key(const QObject* control, const QKeyEvent& event) {
    if (control == field && event.key() == Qt::Key_Escape && field->isModified()) {
        field->setModified(false);
        refresh();
        return true;
    }
    const int sideways = control == slider ? 1 : 0;
    const QHash<int, int> steps{{Qt::Key_Up, 1},      {Qt::Key_Down, -1},      {Qt::Key_Right, sideways},
                                {Qt::Key_PageUp, 10}, {Qt::Key_PageDown, -10}, {Qt::Key_Left, -sideways}};
    if (!slider || steps.value(event.key()) == 0)
        return false;
    nudge(steps.value(event.key()),
          event.modifiers().testFlag(Qt::ShiftModifier) ? Precision::fine : Precision::normal);
    return true;
}

ParamEditor::ParamEditor(Document& document, std::string key, QWidget* parent)
    : QWidget(parent), d_(std::make_unique<Private>(Private{*this, document, std::move(key)})) {
    setObjectName(qt_text(d_->key));
    const auto refresh = [this] {
        if (isVisible() || !d_->label)
            d_->refresh();
    };
    connect(&document, &Document::preset_changed, this, refresh);
    connect(&document, &Document::files_changed, this, refresh);
    if (const Param* row = d_->row(); row && names_a_condition(*row))
        connect(&document, &Document::level_changed, this, refresh);
    connect(&document, &Document::parameter_selected, this, qOverload<>(&QWidget::update));
    installEventFilter(this);
    d_->refresh();
}

ParamEditor::~ParamEditor() {
    // A field that has the focus reports losing it as it is destroyed.
    removeEventFilter(this);
    for (QWidget* child : findChildren<QWidget*>()) {
        child->removeEventFilter(this);
        child->disconnect(this);
    }
}

const std::string& ParamEditor::key() const {
    return d_->key;
}

void ParamEditor::set_wording(const QString& label, const std::optional<std::string>& unit) {
    d_->shows_key = false;
    d_->custom_unit = unit;
    d_->custom_label = label;
    d_->refresh();
}

void ParamEditor::set_slider_range(Range range) {
    d_->custom_range = range;
    d_->refresh();
}

void ParamEditor::set_modifier(std::shared_ptr<const PickedModifier> modifier) {
    const bool another = modifier != d_->modifier;
    d_->modifier = std::move(modifier);
    if (another && isVisible())
        d_->refresh();
}

void ParamEditor::set_live_value(const std::optional<Value>& value) {
    if (std::exchange(d_->live, value) == value || !d_->row())
        return;
    d_->show_label(*d_->row());
    update();
}

void ParamEditor::show_tick(const Report& report) {
    if (d_->rule)
        d_->rule->show_tick(report);
}

bool ParamEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == this) {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
            d_->fit_to_font();
        if (event->type() == QEvent::Show)
            d_->refresh();
        return false;
    }
    switch (event->type()) {
    case QEvent::Wheel: // left for the scroll area round it
        event->ignore();
        return true;
    case QEvent::Enter:
    case QEvent::Leave:
        update();
        return false;
    case QEvent::FocusIn:
    case QEvent::MouseButtonPress:
        d_->document.end_drag();
        d_->document.select_parameter(d_->key);
        return false;
    case QEvent::KeyPress:
        return d_->handle_key(watched, *static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

} // namespace feelbench
