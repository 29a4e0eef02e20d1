#include "app/document/rearranged.h"

#include <fmt/format.h>

namespace feelbench {

Preset rearranged(Preset preset, std::string_view list_key, const std::vector<int>& order) {
    const ParamTable table = parameters(preset);
    const auto list = std::ranges::find(table.lists, list_key, &ParamList::key);
    if (list == table.lists.end())
        throw Error(fmt::format("{}: there is no such list", list_key));
    if (order.size() > list->limit)
        throw Error(fmt::format("{}: the limit is {} {}s", list_key, list->limit, list->noun));
    list->rearrange(order);
    return preset;
}

} // namespace feelbench
