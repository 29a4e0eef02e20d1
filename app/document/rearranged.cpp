#include "app/document/rearranged.h"

#include "app/document/qt_text.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace feelbench {
namespace {

/// The keys of an item go where it goes.
std::string moved_keys(const std::string& keys, std::string_view list_key, const std::vector<int>& order) {
    const QString prefix = qt_text(list_key) + '.';
    QStringList moved;
    for (const QString& key : qt_text(keys).split(QRegularExpression("[,\\s]"), Qt::SkipEmptyParts)) {
        const QString rest = key.mid(prefix.size());
        if (!key.startsWith(prefix))
            moved << key;
        else if (const auto place = std::ranges::find(order, rest.section('.', 0, 0).toInt()); place != order.end())
            moved << prefix + QString::number(place - order.begin()) + '.' + rest.section('.', 1);
    }
    return moved.join(' ').toStdString();
}

} // namespace

Preset rearranged(Preset preset, std::string_view list_key, const std::vector<int>& order) {
    const ParamTable table = parameters(preset);
    const auto list = std::ranges::find(table.lists, list_key, &ParamList::key);
    if (list == table.lists.end())
        throw Error(fmt::format("{}: there is no such list", list_key));
    if (order.size() > list->limit)
        throw Error(fmt::format("{}: the limit is {} {}s", list_key, list->limit, list->noun));
    list->rearrange(order);
    preset.solver_keeps = moved_keys(preset.solver_keeps, list_key, order);
    return preset;
}

} // namespace feelbench
