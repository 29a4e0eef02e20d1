#include "app/panes/inspector/outline.h"

#include "app/document/document.h"
#include "app/document/picked_modifier.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_text.h"

#include <QRegularExpression>
#include <fmt/format.h>

#include <charconv>

namespace feelbench {
namespace {

/// Whether `word` is what other engines and games call the row with that key.
bool is_other_word_for(const QString& word, const std::string& key) {
    static const std::vector<std::pair<QString, QRegularExpression>> keys_by_stem{
        {"sprint", QRegularExpression(R"(\.run(_|$))")},
        {"dodg", QRegularExpression(R"(\bdash\.)")},
        {"decel", QRegularExpression(R"(braking|friction|\.stop_|separate_stop|\.slow)")},
        {"damp", QRegularExpression(R"(\.(law|amount|drag)$|friction)")},
    };
    return std::ranges::any_of(keys_by_stem, [&](const auto& entry) {
        return word.startsWith(entry.first, Qt::CaseInsensitive) && entry.second.match(qt_text(key)).hasMatch();
    });
}

bool has_words(const Param& param, const QString& words, bool in_help) {
    QString text =
        qt_text(fmt::format("{} {} {} {}", param.label, param.key, param.section, in_help ? param.help : ""));
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) || is_other_word_for(word, param.key);
    });
}

bool is_hidden_point(const Document& document, const Param& param) {
    const ParamCurve* curve = curve_with(document, param.key);
    const std::string& selected = document.selected_parameter();
    return curve && param.key != (curve_with(document, selected) == curve ? selected : curve->key_of(0));
}

bool passes(const Document& document, const Param& param, const RowFilter& filter, const PickedModifier* picked,
            bool in_help) {
    if (param.tab == "Goals") // the Outcomes pane edits them
        return false;
    if (!filter.only_changed && param.tab == "Modifiers")
        return param.section == "Modifier" && index_in(param.key, "modifiers.") == filter.modifier &&
               !filter.is_search();
    if (picked && !filter.only_changed && !picked->can_change(param.key))
        return false;
    if (!filter.only_changed && is_hidden_point(document, param))
        return false;
    if (!param.applies || param.key == "level") // the tool bar chooses the level
        return false;
    if (!filter.is_search()) {
        const int group = index_in(param.key, "agents.");
        return param.tab == filter.tab && (group < 0 || group == filter.group);
    }
    // A row that is being dragged must not vanish as it passes its saved value.
    const bool kept = param.key == document.selected_parameter();
    const bool changed = picked ? picked->changes(param.key) : document.saved_value(param.key) != param.get();
    if (filter.only_changed && !kept && !changed)
        return false;
    return has_words(param, filter.words, in_help);
}

RowGroup row_group_of(const Preset& preset, const Param& param, bool with_owner) {
    const int group = index_in(param.key, "agents.");
    const int behaviour = index_in(param.key, "behaviours.");
    QString title =
        behaviour < 0 ? qt_text(param.section) : choice_text(name_of(preset.agents[group].behaviours[behaviour].kind));
    const int modifier = index_in(param.key, "modifiers.");
    if (with_owner)
        title = qt_text(group >= 0      ? preset.agents[group].name
                        : modifier >= 0 ? preset.modifiers[modifier].name
                                        : param.tab) +
                " › " + title;
    return {fmt::format("{} {} {} {}", param.tab, std::max(group, modifier), param.section, behaviour),
            title,
            {},
            behaviour};
}

std::vector<RowGroup> gather(const Document& document, const RowFilter& filter, const PickedModifier* picked,
                             bool in_help) {
    std::vector<RowGroup> row_groups;
    for (const Param& param : (picked ? picked->rows() : document.rows()).params) {
        if (!passes(document, param, filter, picked, in_help))
            continue;
        RowGroup own = row_group_of(document.preset(), param, filter.is_search());
        auto row_group = std::ranges::find(row_groups, own.id, &RowGroup::id);
        if (row_group == row_groups.end())
            row_group =
                row_groups.insert(param.tab == "Modifiers" && picked ? row_groups.begin() : row_group, std::move(own));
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

const ParamCurve* curve_with(const Document& document, std::string_view key) {
    const std::vector<ParamCurve>& curves = document.rows().curves;
    const auto found = std::ranges::find(curves, key.substr(0, key.rfind('.')), &ParamCurve::key);
    return found == curves.end() ? nullptr : &*found;
}

std::vector<RowGroup> outline(const Document& document, const RowFilter& filter, const PickedModifier* picked) {
    // Help mentions so much that it is searched only when the names give nothing.
    std::vector<RowGroup> row_groups = gather(document, filter, picked, false);
    return row_groups.empty() ? gather(document, filter, picked, true) : row_groups;
}

} // namespace feelbench
