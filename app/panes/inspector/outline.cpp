#include "app/panes/inspector/outline.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_editor.h"

#include <fmt/format.h>

#include <charconv>

namespace feelbench {
namespace {

bool has_words(const Param& param, const QString& words, bool in_help) {
    QString text =
        qt_text(fmt::format("{} {} {} {}", param.label, param.key, param.section, in_help ? param.help : ""));
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

bool passes(const Document& document, const Param& param, const RowFilter& filter, bool in_help) {
    if (!param.applies || param.key == "level") // the tool bar chooses the level
        return false;
    if (!filter.is_search()) {
        const int group = index_in(param.key, "agents.");
        return param.tab == filter.tab && (group < 0 || group == filter.group);
    }
    // A row that is being dragged must not vanish as it passes its saved value.
    const bool kept = param.key == document.selected_parameter();
    if (filter.only_changed && !kept && document.saved_value(param.key) == param.get())
        return false;
    return has_words(param, filter.words, in_help);
}

RowGroup row_group_of(const Preset& preset, const Param& param, bool with_owner) {
    const int group = index_in(param.key, "agents.");
    const int behaviour = index_in(param.key, "behaviours.");
    QString title =
        behaviour < 0 ? qt_text(param.section) : choice_text(name_of(preset.agents[group].behaviours[behaviour].kind));
    if (with_owner)
        title = qt_text(group < 0 ? param.tab : preset.agents[group].name) + " › " + title;
    return {fmt::format("{} {} {} {}", param.tab, group, param.section, behaviour), title, {}, behaviour};
}

std::vector<RowGroup> gather(const Document& document, const RowFilter& filter, bool in_help) {
    std::vector<RowGroup> row_groups;
    for (const Param& param : document.rows().params) {
        if (!passes(document, param, filter, in_help))
            continue;
        RowGroup own = row_group_of(document.preset(), param, filter.is_search());
        auto row_group = std::ranges::find(row_groups, own.id, &RowGroup::id);
        if (row_group == row_groups.end())
            row_group = row_groups.insert(row_group, std::move(own));
        row_group->keys.push_back(param.key);
    }
    return row_groups;
}

} // namespace

int index_in(std::string_view key, std::string_view list) {
    int index = -1;
    if (const auto at = key.find(list); at != std::string_view::npos)
        std::from_chars(key.data() + at + list.size(), key.data() + key.size(), index);
    return index;
}

std::vector<RowGroup> outline(const Document& document, const RowFilter& filter) {
    // Help mentions so much that it is searched only when the names give nothing.
    std::vector<RowGroup> row_groups = gather(document, filter, false);
    return row_groups.empty() ? gather(document, filter, true) : row_groups;
}

} // namespace feelbench
