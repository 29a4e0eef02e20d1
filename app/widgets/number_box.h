#pragma once

#include <QDoubleSpinBox>

namespace feelbench {

/// A spin box that reads a number as a parameter's field does: "2,5" is 2.5, and "1,200" is refused as ambiguous.
/// It takes a value when the typing ends, shows no trailing zeros, and leaves the wheel to the pane that it scrolls in.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT
public:
    explicit NumberBox(QWidget* parent = nullptr);

signals:
    /// What was typed is dropped. The message starts with the box's accessible name.
    void refused(const QString& message) const;

protected:
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// Throws an Error unless it is a number within the range.
    double parse(QString text) const;
    /// Empty if parse() takes it.
    QString fault_in(const QString& text) const;
};

} // namespace feelbench
