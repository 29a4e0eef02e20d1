#pragma once

#include "core/kernel/formula/expression.h"

#include <QPlainTextEdit>

namespace feelbench {

/// Of even width, and as large as `like`.
QFont code_font(const QFont& like);

/// Where a rule is typed. It is as tall as its text.
class RuleText : public QPlainTextEdit {
public:
    explicit RuleText(QWidget* parent = nullptr);

    std::string text() const { return toPlainText().toStdString(); }
    /// Underlines those bytes of text(), or nothing.
    void point_at(const std::optional<TextSpan>& span, const QColor& color);
    /// Gives each of these names its colour wherever it stands.
    void set_name_colors(QHash<QString, QColor> colors);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Highlighter;
    void fit_height();

    Highlighter* highlighter_;
};

} // namespace feelbench
