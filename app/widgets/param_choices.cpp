#include "app/widgets/param_choices.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_text.h"
#include "core/kernel/modifiers.h"

#include <QComboBox>

namespace feelbench {
namespace {

bool names_a_group(const Param& param) {
    return param.key.ends_with(".target_group");
}

void offer_conditions(QComboBox& choices, const Level& level, const std::string& present) {
    std::vector<std::string> conditions = modifier_conditions();
    for (const Volume& volume : level.volumes)
        conditions.push_back("volume:" + volume.name);
    conditions.insert(conditions.end(), {"", present});
    choices.clear();
    for (const std::string& condition : conditions) {
        const QString text = qt_text(condition);
        const QString title = choice_text(condition.substr(0, condition.find(':'))) + ": " + text.section(':', 1);
        if (choices.findData(text) < 0)
            choices.addItem(text.isEmpty() ? QObject::tr("The game says so") : title, text);
    }
}

} // namespace

bool has_choices(const Param& param) {
    return param.kind == Param::Kind::choice || names_a_group(param) || names_a_condition(param);
}

bool names_a_condition(const Param& param) {
    return param.key.starts_with("modifiers.") && param.key.ends_with(".when");
}

void show_choices(QComboBox& choices, const Document& document, const Param& param) {
    const std::string present = value_text(param.get());
    if (names_a_group(param)) {
        choices.clear();
        choices.setPlaceholderText(QObject::tr("Choose a group"));
        for (const AgentGroup& group : document.preset().agents)
            choices.addItem(qt_text(group.name), qt_text(group.name));
    } else if (names_a_condition(param)) {
        offer_conditions(choices, document.level(), present);
    } else if (choices.count() == 0) {
        for (const std::string_view name : param.choices)
            choices.addItem(choice_text(name), qt_text(name));
    }
    choices.setCurrentIndex(choices.findData(qt_text(present)));
}

} // namespace feelbench
