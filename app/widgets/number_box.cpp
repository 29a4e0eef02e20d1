#include "app/widgets/number_box.h"

#include "app/document/qt_text.h"
#include "core/runs/param_table.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace feelbench {

NumberBox::NumberBox(QWidget* parent) : QDoubleSpinBox(parent) {
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &NumberBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
}

double NumberBox::parse(QString text) const {
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    double number = 0;
    const Param row{.valid = {minimum(), maximum()}, .field = &number};
    set_param(row, parse_value(row, text.toStdString()));
    return number;
}

QString NumberBox::fault_in(const QString& text) const {
    try {
        parse(text);
        return {};
    } catch (const Error& error) {
        return qt_text(error.what());
    }
}

QString NumberBox::textFromValue(double value) const {
    return QString::number(value, 'g', 12);
}

double NumberBox::valueFromText(const QString& text) const {
    return fault_in(text).isEmpty() ? QString::number(parse(text), 'f', decimals()).toDouble() : value();
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    return fault_in(text).isEmpty() ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const {
    if (const QString fault = fault_in(text); !fault.isEmpty())
        emit refused(accessibleName().trimmed() + ": " + fault);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace feelbench
