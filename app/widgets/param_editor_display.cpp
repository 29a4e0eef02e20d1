#include "app/widgets/param_editor_private.h"

#include "app/widgets/icons.h"
#include "app/widgets/param_choices.h"
#include "app/widgets/param_text.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/slider.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

#include <fmt/format.h>

namespace feelbench {
namespace {

/// The names of those that change the row.
QStringList modifiers_changing(const Preset& preset, const std::string& key) {
    QStringList names;
    for (const Modifier& modifier : preset.modifiers)
        if (std::ranges::count(modifier.overrides, key, &Override::key) > 0)
            names << qt_text(modifier.name);
    return names;
}

} // namespace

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
    editor.setToolTip(
        plain_tooltip((shows_key ? QString("%1 (%2)").arg(name, qt_text(key)) : name) +
                      (help.isEmpty() ? "" : "\n" + help) + (slider ? tr("\nHold Shift for a fine drag.") : QString()) +
                      (changing.isEmpty() ? QString() : tr("\nModified by: %1").arg(changing.join(", ")))));
}

void ParamEditor::Private::show_value(const Param& param) const {
    const Value value = param.get();
    if (rule)
        rule->refresh();
    if (check)
        check->setChecked(std::get<bool>(value));
    if (choices)
        show_choices(*choices, document, param);
    if (field && !field->isModified() && field->text() != shown_text(param, value)) {
        field->setText(shown_text(param, value));
        field->setCursorPosition(0);
    }
    if (slider && !slider->isSliderDown()) {
        const QSignalBlocker quiet(slider);
        slider->setValue(static_cast<int>(std::lround(share_of(value) * slider_steps)));
    }
}

void ParamEditor::Private::fit_to_font() const {
    if (!label)
        return;
    const QFontMetrics metrics = editor.fontMetrics();
    const int digit = metrics.horizontalAdvance('0');
    // The label takes the same share of every row, so that the controls line up.
    if (!rule && !slider)
        label->setMaximumWidth(std::clamp(editor.width() * 42 / 100, digit * 8, digit * 24));
    reset->setFixedSize(metrics.height() + 5, metrics.height() + 5);
    if (unit) {
        field->setFixedWidth(digit * 5 + 12);
        unit->setFixedWidth(unit_room() - (reset->isHidden() ? 0 : reset->width() + editor.layout()->spacing()));
    }
}

int ParamEditor::Private::unit_room() const {
    return editor.fontMetrics().horizontalAdvance("m/s²") + 2 + editor.layout()->spacing() + reset->width();
}

double ParamEditor::Private::share_of(const Value& value) const {
    const Range span = range(*row());
    return std::clamp((std::get<double>(value) - span.min) / std::max(span.max - span.min, 1e-9), 0.0, 1.0);
}

void ParamEditor::Private::paint_fine_hint(QPainter& painter) const {
    const QString hint = tr("Shift: fine");
    if (editor.fontMetrics().horizontalAdvance(label->text() + "  " + hint) > label->width())
        return;
    painter.setPen(theme().colors().muted);
    painter.drawText(label->geometry(), Qt::AlignRight | Qt::AlignVCenter, hint);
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
        const QPointF tip(track.left() + d_->share_of(*d_->live) * track.width(), track.center().y() + 2);
        painter.drawConvexPolygon(QPolygonF{tip, tip + QPointF(-5, 6), tip + QPointF(5, 6)});
    }
    if (d_->slider && (d_->slider->underMouse() || d_->slider->isSliderDown()))
        d_->paint_fine_hint(painter);
}

} // namespace feelbench
