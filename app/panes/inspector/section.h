#pragma once

#include <QWidget>

class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace feelbench {

/// A heading that folds away the rows under it.
class Section : public QWidget {
    Q_OBJECT
public:
    explicit Section(QWidget* parent = nullptr);

    void set_title(const QString& title);
    void set_open(bool open);
    /// Goes at the right of the heading.
    void add_tool(QWidget* tool);
    /// Shows these, in this order, and hides those it had before.
    void set_rows(const std::vector<QWidget*>& rows);
    QWidget* body() const { return body_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout* heading_;
    QToolButton* fold_;
    QWidget* body_;
};

/// Makes `layout` hold and show exactly these widgets, in this order.
void arrange(QVBoxLayout& layout, const std::vector<QWidget*>& widgets);

} // namespace feelbench
