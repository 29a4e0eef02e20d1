#include "app/widgets/param_editor.h"

#include "app/document/document.h"
#include "app/document/picked_modifier.h"
#include "app/document/qt_text.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/icons.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/theme.h"
#include "core/kernel/modifiers.h"

#include <QtWidgets>

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr int slider_steps = 1000;

/// The round step that cuts a slider's range into some hundreds of parts.
double round_step(const Param& param, const Range& range) {
    const double step = std::pow(10.0, std::floor(std::log10(std::max(range.max - range.min, 1e-6) / 60)));
    return param.kind == Param::Kind::integer ? std::max(step, 1.0) : step;
}

double rounded_to(double value, double step) {
    // Dividing by a whole number gives the double nearest the decimal, so that 0.3 is saved as 0.3.
    return step < 1 ? std::round(value / step) / std::round(1 / step) : std::round(value / step) * step;
}

bool names_a_group(const Param& param) {
    return param.key.ends_with(".target_group");
}

bool names_a_condition(const Param& param) {
    return param.key.starts_with("modifiers.") && param.key.ends_with(".when");
}

void offer_conditions(QComboBox& choices, const Level& level, const std::string& present) {
    std::vector<std::string> conditions = modifier_conditions();
    for (const Volume& volume : level.volumes)
        conditions.push_back("volume:" + volume.name);
    conditions.insert(conditions.end(), {"", present});
    choices.clear();
    for (const std::string& condition : conditions) {
        const QString text = qt_text(condition);
        const QString title = choice_text(condition.substr(0, condition.find(':'))) + ": " + text.section(':', 1);
        if (choices.findData(text) < 0)
            choices.addItem(text.isEmpty() ? QObject::tr("The game says so") : title, text);
    }
}

/// The names of those that change the row.
QStringList modifiers_changing(const Preset& preset, const std::string& key) {
    QStringList names;
    for (const Modifier& modifier : preset.modifiers)
        if (std::ranges::count(modifier.overrides, key, &Override::key) > 0)
            names << qt_text(modifier.name);
    return names;
}

QString shown_text(const Param& param, const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return rounded_text(*number);
    return param.kind == Param::Kind::choice ? choice_text(value_text(value)) : qt_text(value_text(value));
}

} // namespace

QString shown_help(const Document& document, const Param& param) {
    return document.is_set_aside() ? QString() : qt_text(param.help);
}

QString choice_text(std::string_view name) {
    const QString text = qt_text(name).replace('_', ' ');
    return text.left(1).toUpper() + text.mid(1);
}

double dragged_value(const Param& param, const Range& range, double raw) {
    return std::clamp(rounded_to(raw, round_step(param, range)), param.valid.min, param.valid.max);
}

QString rounded_text(double value) {
    const bool is_large = std::abs(value) >= 1e4;
    return qt_text(is_large ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value + 0.0));
}

struct ParamEditor::Private {
    void build(const Param& param);
    void build_number(QHBoxLayout& layout);
    void build_field(QHBoxLayout& layout, int stretch);
    void fit_to_font() const;
    int unit_room() const;
    void refresh();
    void show_label(const Param& param) const;
    void show_value(const Param& param) const;
    void commit(const std::function<Value()>& value, Document::Edit edit = Document::Edit::step);
    void commit_typed();
    void nudge(int steps);
    bool handle_key(const QObject* control, const QKeyEvent& event);
    Range range(const Param& param) const { return custom_range.value_or(param.slider); }
    void reset_value();
    const Param* row() const { return modifier ? modifier->rows().find(key) : document.row(key); }
    bool edits_modifier() const { return modifier && modifier->can_change(key); }
    double share_of(const Value& value) const;
    QString name_of(const Param& param) const { return custom_label.isEmpty() ? qt_text(param.label) : custom_label; }

    ParamEditor& editor;
    Document& document;
    std::string key;
    bool shows_key = true;
    QString custom_label;
    std::optional<std::string> custom_unit;
    std::optional<Range> custom_range;
    std::shared_ptr<const PickedModifier> modifier;
    std::optional<Value> live;
    bool differs = false;    ///< from the saved value, or in a modifier from the preset's own
    bool modifiable = false; ///< some modifier changes it
    QLabel* label = nullptr;
    QSlider* slider = nullptr;
    QLineEdit* field = nullptr;
    QLabel* unit = nullptr;
    QCheckBox* check = nullptr;
    QComboBox* choices = nullptr;
    RuleEditor* rule = nullptr;
    QToolButton* reset = nullptr;
};

void ParamEditor::Private::build(const Param& param) {
    auto* column = new QVBoxLayout(&editor);
    column->setContentsMargins(9, 1, 0, 1);
    column->setSpacing(4);
    auto* layout = new QHBoxLayout;
    column->addLayout(layout);
    label = new ElidedLabel;
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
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
    } else if (param.kind == Param::Kind::choice || names_a_group(param) || names_a_condition(param)) {
        layout->addWidget(choices = new QComboBox, 1);
        choices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choices->setMaxVisibleItems(20);
        for (const std::string_view name : param.choices)
            choices->addItem(choice_text(name), qt_text(name));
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
    layout.addWidget(slider = new QSlider(Qt::Horizontal), 1);
    slider->setRange(0, slider_steps);
    slider->setMinimumWidth(40);
    connect(slider, &QSlider::valueChanged, &editor, [this](int position) {
        const auto value = [&] {
            const Range span = range(*row());
            const double raw = std::lerp(span.min, span.max, static_cast<double>(position) / slider_steps);
            return dragged_value(*row(), span, raw);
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
    unit->setProperty("role", "muted");
}

void ParamEditor::Private::build_field(QHBoxLayout& layout, int stretch) {
    layout.addWidget(field = new QLineEdit, stretch);
    connect(field, &QLineEdit::editingFinished, &editor, [this] { commit_typed(); });
}

void ParamEditor::Private::fit_to_font() const {
    if (!label)
        return;
    const QFontMetrics metrics = editor.fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    // The label takes the same share of every row, so that the controls line up.
    label->setMaximumWidth(rule ? editor.width() : std::clamp(editor.width() * 38 / 100, digit * 8, digit * 24));
    reset->setFixedSize(metrics.height() + 5, metrics.height() + 5);
    if (unit) {
        field->setFixedWidth(digit * 5 + 12);
        unit->setFixedWidth(unit_room() - (reset->isHidden() ? 0 : reset->width() + editor.layout()->spacing()));
    }
}

int ParamEditor::Private::unit_room() const {
    return editor.fontMetrics().horizontalAdvance("m/s²") + 2 + editor.layout()->spacing() + reset->width();
}

void ParamEditor::Private::refresh() {
    const Param* param = row();
    editor.setEnabled(param != nullptr);
    if (!param)
        return;
    if (!label)
        build(*param);
    show_value(*param);

    const std::optional<Value> saved = edits_modifier() ? document.row(key)->get() : document.saved_value(key);
    differs = edits_modifier() ? modifier->changes(key) : saved != param->get();
    differs = differs || (rule && rule->has_mistake());
    modifiable = !modifiers_changing(document.preset(), key).isEmpty();
    if (reset->hasFocus() && !differs)
        reset->previousInFocusChain()->setFocus();
    reset->setVisible(differs && saved);
    show_label(*param);
    fit_to_font();
    if (differs && saved)
        reset->setToolTip(plain_tooltip(
            (edits_modifier() ? tr("Leave it at the preset's own value: %1") : tr("Reset to the saved value: %1"))
                .arg(shown_text(*param, *saved))));
    editor.update();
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

double ParamEditor::Private::share_of(const Value& value) const {
    const Range span = range(*row());
    return std::clamp((std::get<double>(value) - span.min) / std::max(span.max - span.min, 1e-9), 0.0, 1.0);
}

void ParamEditor::Private::show_label(const Param& param) const {
    const QString name = name_of(param);
    // A unit too long for its column is read with the label.
    const QString unit_text = qt_text(custom_unit.value_or(std::string(param.unit)));
    const bool unit_fits = unit && editor.fontMetrics().horizontalAdvance(unit_text) <= unit_room();
    const QString now = live && live != param.get() ? shown_text(param, *live) : QString();
    const bool beside_unit = unit && reset->isHidden();
    if (!now.isEmpty() && unit && !beside_unit)
        label->setText(QString("→%1 %2").arg(qt_text(fmt::format("{:.3g}", std::get<double>(*live))), name));
    else if (!now.isEmpty() && !unit)
        label->setText(QString("%1: %2").arg(name, now));
    else
        label->setText(unit_fits || unit_text.isEmpty() ? name : QString("%1 (%2)").arg(name, unit_text));
    if (beside_unit && !now.isEmpty())
        unit->setText("→" + qt_text(fmt::format("{:.3g}", std::get<double>(*live))));
    else if (unit)
        unit->setText(unit_fits ? unit_text.section(' ', 0, reset->isHidden() ? -1 : 0) : QString());
    const QStringList changing = modifiers_changing(document.preset(), key);
    // With another unit it has another meaning, which the row's help does not describe.
    const QString help = custom_unit ? QString() : shown_help(document, param);
    editor.setToolTip(plain_tooltip(
        (shows_key ? QString("%1 (%2)").arg(name, qt_text(key)) : name) + (help.isEmpty() ? "" : "\n" + help) +
        (changing.isEmpty() ? QString() : tr("\nModified by: %1").arg(changing.join(", ")))));
}

void ParamEditor::Private::show_value(const Param& param) const {
    const Value value = param.get();
    if (rule)
        rule->refresh();
    if (check)
        check->setChecked(std::get<bool>(value));
    if (names_a_group(param)) {
        choices->clear();
        choices->setPlaceholderText(tr("Choose a group"));
        for (const AgentGroup& group : document.preset().agents)
            choices->addItem(qt_text(group.name), qt_text(group.name));
    }
    if (names_a_condition(param))
        offer_conditions(*choices, document.level(), value_text(value));
    if (choices)
        choices->setCurrentIndex(choices->findData(qt_text(value_text(value))));
    if (field && !field->isModified() && field->text() != shown_text(param, value)) {
        field->setText(shown_text(param, value));
        field->setCursorPosition(0);
    }
    if (slider && !slider->isSliderDown()) {
        const QSignalBlocker quiet(slider);
        slider->setValue(static_cast<int>(std::lround(share_of(value) * slider_steps)));
    }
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

void ParamEditor::Private::nudge(int steps) {
    commit_typed();
    const auto value = [&] {
        const double step = round_step(*row(), range(*row()));
        return dragged_value(*row(), range(*row()), std::get<double>(row()->get()) + steps * step);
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
    nudge(steps.value(event.key()));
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

void ParamEditor::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (d_->document.selected_parameter() == d_->key && !d_->rule) {
        painter.setBrush(theme().colors().grid);
        painter.drawRoundedRect(rect(), 4, 4);
    }
    if (d_->differs) {
        painter.setBrush(d_->edits_modifier() ? theme().colors().good : theme().colors().warning);
        painter.drawRoundedRect(QRectF(2, 5, 3, height() - 10), 1.5, 1.5);
    }
    painter.setBrush(theme().colors().good);
    if (d_->modifiable && !(d_->differs && d_->edits_modifier()))
        painter.drawEllipse(QPointF(3.5, height() / 2.0), 2.5, 2.5);
    if (const Param* row = d_->row(); row && d_->slider && d_->live && d_->live != row->get()) {
        const QRect track = d_->slider->geometry().adjusted(6, 0, -6, 0);
        const QPointF tip(track.left() + d_->share_of(*d_->live) * track.width(), height() / 2.0 + 3);
        painter.drawConvexPolygon(QPolygonF{tip, tip + QPointF(-5, 8), tip + QPointF(5, 8)});
    }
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
