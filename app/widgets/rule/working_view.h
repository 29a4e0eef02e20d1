#pragma once

#include "app/widgets/flowing_widget.h"
#include "app/widgets/math_box.h"
#include "core/rules/working.h"

namespace feelbench {

/// A rule in print: each line in letters, and again with one tick's numbers. Long lines are broken before a sign.
class WorkingView : public FlowingWidget {
    Q_OBJECT
public:
    explicit WorkingView(QWidget* parent = nullptr);

    /// `values` is empty if it did not run on this tick.
    void show_rule(const std::shared_ptr<const Program>& program, const SymbolValues& values);
    /// Of the rule on show.
    const Symbols& symbols() const { return symbols_; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Pieces that follow one another, with a break between any two if need be.
    struct Paragraph {
        std::vector<MathBox> pieces;
        bool indented = false;
        double room = 0; ///< it only grows, so that nothing jumps about as the numbers change
    };

    void start_afresh();
    void set_type();
    std::vector<MathBox> lines_of(const Paragraph& paragraph, double width) const;
    double height_of(const Paragraph& paragraph, double width) const;

    std::shared_ptr<const Program> program_;
    Symbols symbols_;
    SymbolValues values_;
    std::vector<Paragraph> paragraphs_;
};

} // namespace feelbench
