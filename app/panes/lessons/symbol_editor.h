#pragma once

#include <QWidget>

class QSlider;

namespace feelbench {

class LessonFigure;
class NumberBox;
struct Lesson;

/// A free symbol, the target or the stick on one line: a slider and a box for a number, and a box for each part of a
/// vector. Its object name is "symbol_" and the symbol's.
class SymbolEditor : public QWidget {
    Q_OBJECT
public:
    /// The lesson must outlive it.
    SymbolEditor(const Lesson& lesson, int symbol, LessonFigure& figure, QWidget* parent = nullptr);

    /// Shows the symbol's present value.
    void refresh();

signals:
    void refused(const QString& message);

private:
    void set_part(int part, double number);

    int symbol_;
    LessonFigure& figure_;
    QSlider* slider_ = nullptr;
    double slider_gap_ = 1; ///< between two of its positions
    std::vector<NumberBox*> boxes_;
};

} // namespace feelbench
