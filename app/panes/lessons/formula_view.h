#pragma once

#include "app/widgets/flowing_widget.h"
#include "app/widgets/math_box.h"

namespace feelbench {

/// A formula in letters, again with this tick's numbers, and its result beside what the simulation did.
class FormulaView : public FlowingWidget {
    Q_OBJECT
public:
    /// The formula and the symbols must outlive it.
    FormulaView(const Formula& formula, const Symbols& symbols, QWidget* parent = nullptr);

    /// With `some_hidden`, a value may be unknown only because it waits for the answer to a prediction.
    void set_values(const SymbolValues& values, bool some_hidden = false);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Its room only grows, so that nothing jumps about as the numbers change.
    struct Piece {
        MathBox box;
        MathBox room;
    };
    struct Arrangement {
        std::vector<std::pair<const Piece*, QPointF>> pieces;
        QSizeF size;
    };

    void set_letters();
    void set_numbers();
    bool fill(Piece& piece, const Notation& notation, double share, const QColor& color);
    Arrangement arrange(double width) const;

    const Formula& formula_;
    const Symbols& symbols_;
    SymbolValues values_;
    Piece left_, right_, condition_, working_, result_, verdict_;
    bool applies_ = false;
    bool some_hidden_ = false;
};

/// "= right", or "≈ right".
Notation right_side(const Formula& formula, const Symbols& symbols);
/// "if condition", or an empty row.
Notation condition_of(const Formula& formula, const Symbols& symbols);

} // namespace feelbench
