#pragma once

#include <QStyledItemDelegate>

namespace feelbench {

/// Shortens both names in "FROM to TO", where one cut in the middle would take the number off the first.
QString elided_way(const QString& way, const QFontMetrics& font, int width);

/// Shows a column's text by elided_way().
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace feelbench
