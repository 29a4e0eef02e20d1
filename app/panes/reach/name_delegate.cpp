#include "app/panes/reach/name_delegate.h"

namespace feelbench {

QString elided_way(const QString& way, const QFontMetrics& font, int width) {
    const QString joint = " to ";
    if (!way.contains(joint))
        return way;
    const QString from = way.section(joint, 0, 0);
    const int room = width - font.horizontalAdvance(joint);
    const QString to = font.elidedText(way.section(joint, 1), Qt::ElideMiddle,
                                       std::max(room / 2, room - font.horizontalAdvance(from)));
    return font.elidedText(from, Qt::ElideMiddle, room - font.horizontalAdvance(to)) + joint + to;
}

void NameDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    constexpr int margins = 8;
    QStyledItemDelegate::initStyleOption(option, index);
    if (option->fontMetrics.horizontalAdvance(option->text) > option->rect.width() - margins)
        option->text = elided_way(option->text, option->fontMetrics, option->rect.width() - margins);
}

} // namespace feelbench
